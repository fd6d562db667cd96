//! A file of artefacts as it was read, with the sets that they belong to.

use joute_fighters::Rules;
use joute_fighters::artefacts::{Artefact, Aspect, Bonus, Inventory, SetId, Slot};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::RulesFile;
use crate::values::File;
use crate::{Context, Format, Response, Result, Use, request};

request! {
    pub struct ArtefactsRequest {
        file: Option<File> => positional(),
        rules: RulesFile,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct CheckedArtefacts {
    artefacts: Vec<ArtefactCard>,
    sets: Vec<SetCard>,
    #[serde(skip)]
    pub file: String,
    #[serde(skip)]
    pub inventory: Inventory,
    #[serde(skip)]
    pub set_ids: Vec<SetId>,
    #[serde(skip)]
    pub rules: Rules,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ArtefactCard {
    name: String,
    slot: Slot,
    set: Option<String>,
    bonuses: Vec<BonusCard>,
}

/// What two pieces of a set give, and what four add.
#[derive(Serialize, JsonSchema)]
struct SetCard {
    id: String,
    two: Vec<BonusCard>,
    four: Vec<BonusCard>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct BonusCard {
    stat: String,
    element: Option<String>,
    /// Only a passive has one.
    status: Option<String>,
    amount: u32,
    percent: bool,
}

impl Use for ArtefactsRequest {
    type Response = CheckedArtefacts;
    const IS_CHECK: bool = true;

    fn run(self, context: &mut Context) -> Result<CheckedArtefacts> {
        let rules = self.rules.load(context)?;
        let inventory = context.load(self.file.as_deref(), Format::Artefacts, |source| {
            Inventory::read(source, &rules)
        })?;
        let all = inventory.artefacts();
        let set_ids: Vec<_> = rules
            .set_ids()
            .filter(|&set| all.iter().any(|artefact| artefact.set == Some(set)))
            .collect();
        let set = |&set: &SetId| {
            let set = rules.set(set);
            SetCard {
                id: set.names.id.clone(),
                two: bonuses(&set.two, &rules),
                four: bonuses(&set.four, &rules),
            }
        };
        Ok(CheckedArtefacts {
            artefacts: all.iter().map(|artefact| ArtefactCard::of(artefact, &rules)).collect(),
            sets: set_ids.iter().map(set).collect(),
            file: self
                .file
                .map_or_else(|| Format::Artefacts.embedded().name().to_owned(), |file| file.0),
            inventory,
            set_ids,
            rules,
        })
    }
}

impl Response for CheckedArtefacts {}

impl ArtefactCard {
    pub fn of(artefact: &Artefact, rules: &Rules) -> Self {
        let set = artefact.set.map(|set| rules.set(set).names.id.clone());
        Self {
            name: artefact.name.clone(),
            slot: artefact.slot,
            set,
            bonuses: bonuses(&artefact.bonuses, rules),
        }
    }
}

fn bonuses(bonuses: &[Bonus], rules: &Rules) -> Vec<BonusCard> {
    let card = |bonus: &Bonus| {
        let (stat, element) = match bonus.aspect {
            Aspect::Hp => ("hp", None),
            Aspect::Attack => ("attack", None),
            Aspect::Defense => ("defense", None),
            Aspect::CritRate => ("crit_rate", None),
            Aspect::CritDamage => ("crit_damage", None),
            Aspect::Speed => ("speed", None),
            Aspect::Dodge => ("dodge", None),
            Aspect::Charge => ("charge", None),
            Aspect::Element(element) => ("element", Some(rules.element(element).names.id.clone())),
            Aspect::Own(_) | Aspect::Resource(_) => (bonus.aspect.keyword(rules), None),
            Aspect::Passive(_) => ("passive", None),
        };
        let status = match bonus.aspect {
            Aspect::Passive(status) => Some(rules.status(status).names.id.clone()),
            _ => None,
        };
        BonusCard {
            stat: stat.to_owned(),
            element,
            status,
            amount: bonus.amount,
            percent: bonus.is_percent,
        }
    };
    bonuses.iter().map(card).collect()
}
