//! Several characters, side by side.

use std::collections::BTreeMap;

use joute_dice::DiceCode;
use joute_metabaron::{Ability, Rank, Standing, compare};
use schemars::JsonSchema;
use serde::Serialize;

use super::advance::award;
use super::edit::Points;
use super::files::{Concern, Opened, SheetFiles};
use crate::{Context, Response, Result, Use, request};

request! {
    pub struct PartyRequest {
        files: SheetFiles,
        /// Character points for each member.
        award: Option<Points>,
        reason: Option<String> => label("TEXT").needs("award"),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Party {
    pub members: Vec<String>,
    /// Each attribute, and each skill that somebody has trained.
    pub abilities: Vec<PartyAbility>,
    /// The full names of the skills that nobody has trained.
    missing: Vec<String>,
    /// What each member has just been given.
    pub awarded: Option<u64>,
    #[serde(skip)]
    pub gaps: Vec<Ability>,
}

#[derive(Serialize, JsonSchema)]
pub struct PartyAbility {
    pub name: String,
    attribute: String,
    pub kind: Rank,
    /// What each member rolls.
    pub pools: Vec<DiceCode>,
    /// The names of the members who roll the most.
    pub best: Vec<String>,
    /// The places of the same members, whose names may repeat.
    #[serde(skip)]
    pub leaders: Vec<usize>,
}

impl PartyRequest {
    /// Every sheet is read before any is changed, and one that is named twice is awarded once.
    fn award_all(&self, points: Points, context: &mut Context) -> Result<()> {
        let (record, mut party) = (award(points, self.reason.as_deref())?, BTreeMap::new());
        for file in &self.files.sheets {
            party.insert(
                &**file,
                Opened::open(file, &self.files.catalogue, Concern::Play, context)?,
            );
        }
        party.into_iter().try_for_each(|(file, mut opened)| {
            opened.sheet.play.add(record.clone());
            opened.save(file, None, context)
        })
    }
}

impl Use for PartyRequest {
    type Response = Party;

    fn run(self, context: &mut Context) -> Result<Party> {
        let party: Vec<_> =
            self.files.load(context)?.into_iter().map(|(_, character)| character).collect();
        if let Some(points) = self.award {
            context.without_repeats(|context| self.award_all(points, context))?;
        }
        let members: Vec<_> = party.iter().map(|member| member.identity.name.clone()).collect();
        let row = |standing: &Standing| PartyAbility {
            name: standing.ability.name.clone(),
            attribute: standing.ability.attribute.clone(),
            kind: standing.ability.rank,
            pools: standing.pools.clone(),
            best: standing.best().map(|member| members[member].clone()).collect(),
            leaders: standing.best().collect(),
        };
        let standings = compare(&party);
        let listed =
            standings.iter().filter(|it| it.is_trained || it.ability.rank == Rank::Attribute);
        let gaps: Vec<_> =
            standings.iter().filter(|it| it.is_gap()).map(|it| it.ability.clone()).collect();
        let (abilities, missing) =
            (listed.map(row).collect(), gaps.iter().map(Ability::full_name).collect());
        Ok(Party { members, abilities, missing, gaps, awarded: self.award.map(|points| points.0) })
    }
}

impl Response for Party {}
