//! A character as it is played: the total that each attribute and skill rolls.

use std::collections::HashMap;

use joute_dice::DiceCode;
use joute_files::{Term, excerpt, fold, nearest};
use schemars::JsonSchema;
use serde::Serialize;

use crate::glossary;
use crate::{
    Armour, Books, Catalogue, Identity, Labels, Play, Problem, Rank, Record, Role, Setting, Sheet,
    Weapon,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character {
    pub identity: Identity,
    /// All that the catalogue or the sheet names, trained or not, in a sheet's order.
    abilities: Vec<Ability>,
    pub play: Play,
    pub setting: Setting,
}

/// An attribute, a skill or a specialisation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Ability {
    pub name: String,
    /// The attribute that it is, or is under.
    pub attribute: String,
    #[serde(rename = "kind")]
    pub rank: Rank,
    /// Its own value, advances included.
    pub bonus: DiceCode,
    /// With its attribute's value and its skill's bonus.
    pub pool: DiceCode,
}

impl Ability {
    /// An attribute's name, or `Attribut/Nom`.
    pub fn full_name(&self) -> String {
        match self.rank {
            Rank::Attribute => self.name.clone(),
            _ => format!("{}/{}", self.attribute, self.name),
        }
    }

    pub fn is_trained(&self) -> bool {
        self.bonus > DiceCode::ZERO
    }
}

impl Character {
    /// In the shipped setting that its sheet names. [`Books::character`] serves any setting.
    pub fn of(sheet: &Sheet, catalogue: &Catalogue) -> Self {
        Self::in_setting(sheet, catalogue, &Books::shipped_or_default(sheet.play.setting()).setting)
    }

    pub(crate) fn in_setting(sheet: &Sheet, catalogue: &Catalogue, setting: &Setting) -> Self {
        let catalogue = sheet.widen(catalogue);
        let mut own: HashMap<_, _> = sheet.values(&catalogue).collect();
        for advance in sheet.play.advances() {
            if let Some(id) = catalogue.locate(&advance.name) {
                let value = own.entry(id).or_default();
                *value = *value + advance.raise;
            }
        }
        let value = |id| own.get(&id).copied().unwrap_or_default();
        let ability = |id| {
            let entry = &catalogue[id];
            let above = [Some(entry.attribute), entry.skill].into_iter().flatten();
            Ability {
                name: entry.name.clone(),
                attribute: catalogue[entry.attribute].name.clone(),
                rank: entry.rank,
                bonus: value(id),
                pool: value(id) + above.filter(|&other| other != id).map(value).sum(),
            }
        };
        let abilities = catalogue.ids().map(ability).collect();
        Self {
            identity: sheet.identity.clone(),
            abilities,
            play: sheet.play.clone(),
            setting: setting.clone(),
        }
    }

    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// All the text that its sheet and its catalogue bring to a document, end to end.
    pub fn own_words(&self) -> String {
        let Identity { name, archetype, .. } = &self.identity;
        let names = [name, archetype].into_iter().chain(self.abilities.iter().map(|it| &it.name));
        let is_shown = |record: &&Record| {
            !matches!(record, Record::Kept(_) | Record::Import(_) | Record::Setting(_))
        };
        let records = self.play.records().iter().filter(is_shown).map(Record::to_string);
        let Labels { title, fate_points, honour, bare_hands } = &self.setting.labels;
        let labels = [title, fate_points, honour].into_iter().flat_map(Term::spellings);
        names.chain([bare_hands]).cloned().chain(labels.map(str::to_owned)).chain(records).collect()
    }

    /// Each attribute, with what is under it.
    pub fn attributes(&self) -> impl Iterator<Item = (&Ability, &[Ability])> {
        let groups = self.abilities.chunk_by(|_, next| next.rank != Rank::Attribute);
        groups.filter_map(<[Ability]>::split_first)
    }

    /// By its name, `Attribut/Nom`, its name in another language or game, or a start that no other has.
    pub fn find(&self, name: &str) -> Result<&Ability, Problem> {
        let typed = fold(name).replace(" /", "/").replace("/ ", "/");
        let matching = |matches: &dyn Fn(&str) -> bool| {
            let is_meant = |ability: &&Ability| {
                matches(&fold(&ability.name))
                    || (typed.contains('/') && matches(&fold(&ability.full_name())))
            };
            Some(self.abilities.iter().filter(is_meant).collect::<Vec<_>>())
                .filter(|found| !found.is_empty())
        };
        let found = matching(&|name| name == typed)
            .or_else(|| matching(&|name| !typed.is_empty() && name.starts_with(&typed)))
            .or_else(|| matching(&|name| glossary::synonyms(&typed).any(|it| fold(it) == name)));
        match found.as_deref() {
            Some(&[only]) => Ok(only),
            Some(several) => {
                Err(Problem::ambiguous(name, several.iter().map(|one| one.full_name())))
            }
            None => {
                let french = self.abilities.iter().map(|ability| &*ability.name);
                let known = french
                    .clone()
                    .chain(french.filter_map(|it| -> Option<&str> { glossary::english(it) }));
                Err(Problem::UnknownAbility { name: excerpt(name), nearest: nearest(name, known) })
            }
        }
    }

    /// The attribute or skill that its setting has play this role.
    pub fn role(&self, role: Role) -> Result<&Ability, Problem> {
        self.playing(role).next().ok_or_else(|| Problem::FightNeeds {
            name: self.setting.names(role).next().unwrap_or_default().to_owned(),
            key: role.key(),
        })
    }

    /// All that could play it, the first being preferred.
    pub(crate) fn playing(&self, role: Role) -> impl Iterator<Item = &Ability> {
        self.setting.names(role).map(fold).filter_map(|name| {
            self.abilities.iter().find(|one| {
                fold(&one.name) == name || (name.contains('/') && fold(&one.full_name()) == name)
            })
        })
    }

    /// The sheet's, then bare hands.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        self.play.weapons().cloned().chain([self.bare_hands()])
    }

    /// Armours do not add up: the best one is worn.
    pub fn armour(&self) -> Option<&Armour> {
        self.play.armours().min_by_key(|armour| std::cmp::Reverse(armour.protection))
    }

    /// What it rolls against damage.
    pub fn resistance(&self) -> Result<DiceCode, Problem> {
        let protection = self.armour().map(|armour| armour.protection).unwrap_or_default();
        let toughness = |is_penalty| -> DiceCode {
            self.play.toughness().filter(|it| it.is_penalty == is_penalty).map(|it| it.amount).sum()
        };
        Ok(self.role(Role::Resistance)?.pool + protection + toughness(false) - toughness(true))
    }
}
