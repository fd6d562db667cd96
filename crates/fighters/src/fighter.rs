//! A fighter as its roster gives it.

use std::sync::Arc;

use joute_engine::Percent;
use schemars::JsonSchema;
use serde::Serialize;

use crate::artefacts::Outfit;
use crate::rules::MAX_RESOURCES;
use crate::stat::MAX_OWN_STATS;
use crate::{Does, Effect, ElementId, FormulaId, Hp, ResourceId, Rules, Stat, StatusId};

/// Unless the rules allow any number. The last of them is then the ultimate.
pub const USUAL_SKILLS: usize = 4;
pub const MAX_SKILLS: usize = 16;
/// Of a fighter whose line gives none.
pub(crate) const USUAL_SPEED: u32 = 100;

/// The numbers of a roster, by the file's names, with their ranges.
pub mod fields {
    use joute_files::NumberField;

    const MAX_STAT: u32 = 10_000_000;

    pub const HP: NumberField = NumberField::new("pv", 1, MAX_STAT);
    pub const MAX_HP: NumberField = NumberField::new("pvmax", 1, MAX_STAT);
    pub const ATTACK: NumberField = NumberField::new("atk", 0, MAX_STAT);
    pub const DEFENSE: NumberField = NumberField::new("def", 0, MAX_STAT);
    pub const CRIT_RATE: NumberField = NumberField::percent("tc", 0, 100);
    pub const CRIT_DAMAGE: NumberField = NumberField::percent("dc", 0, 10_000);
    pub(crate) const RARITY: NumberField = NumberField::new("rareté", 0, 9);
    pub const SPEED: NumberField = NumberField::new("vit", 1, 10_000);
    pub const DODGE: NumberField = NumberField::percent("esq", 0, 100);
    pub const POWER: NumberField = NumberField::percent("damage", 0, 10_000);
    pub const COOLDOWN: NumberField = NumberField::new("cd", 0, 100);
    pub const POINTS: NumberField = NumberField::new("points", 0, 10_000);
    pub const OWN_STAT: NumberField = NumberField::new("", 0, MAX_STAT);
    pub const RESOURCE: NumberField = NumberField::new("", 0, MAX_STAT);
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fighter {
    pub name: String,
    pub hp: Hp,
    pub max_hp: Hp,
    pub attack: u32,
    pub defense: u32,
    pub crit_rate: Percent,
    /// In % of an ordinary hit.
    pub crit_damage: u32,
    /// Stars, for show only.
    pub rarity: Option<u32>,
    pub speed: u32,
    pub dodge: Percent,
    /// In the order of [`Rules::own_stats`].
    pub own_stats: [u32; MAX_OWN_STATS],
    /// The most that it holds of each of [`Rules::resources`].
    pub resources: [u32; MAX_RESOURCES],
    /// The share taken off an element's damage, in %. A weakness is below 0.
    pub resistances: Vec<(ElementId, i16)>,
    pub passives: Vec<Passive>,
    /// They are shared, since the lab copies its fighters for each battle.
    pub skills: Arc<[Skill]>,
    /// The stats above count its artefacts already.
    pub(crate) outfit: Option<Arc<Outfit>>,
}

/// A status that a fighter bears for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Passive {
    pub status: StatusId,
    /// Its P, or 0 if it takes none.
    pub amount: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    pub name: String,
    pub description: String,
    /// In % of the caster's attack.
    pub power: u32,
    pub element: Option<ElementId>,
    /// It can be used again this many own turns later.
    pub cooldown: u8,
    /// Ultimate points gained; for the ultimate, spent.
    pub points: u32,
    pub kind: Kind,
    /// The line lists no effect, and the description says that it heals.
    pub kind_is_guessed: bool,
    /// It takes a whole team.
    pub zone: bool,
    pub is_ultimate: bool,
    /// They are in the order in which they take place.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Hit,
    Heal,
    Shield,
    /// Only gives its effects.
    Boost,
}

impl Fighter {
    /// A fighter without a name or a skill, whose own stats and resources are the rules' defaults.
    pub fn blank(rules: &Rules) -> Self {
        let stat = |at| rules.own_stats().get(at).map_or(0, |stat: &crate::OwnStat| stat.default);
        let most = |at| rules.resources().get(at).map_or(0, |own: &crate::Resource| own.max);
        Self {
            name: String::new(),
            hp: Hp::whole(1),
            max_hp: Hp::whole(1),
            attack: 0,
            defense: 0,
            crit_rate: Percent::NEVER,
            crit_damage: 0,
            rarity: None,
            speed: USUAL_SPEED,
            dodge: Percent::NEVER,
            own_stats: std::array::from_fn(stat),
            resources: std::array::from_fn(most),
            resistances: Vec::new(),
            passives: Vec::new(),
            skills: Arc::default(),
            outfit: None,
        }
    }

    pub fn stat(&self, stat: Stat) -> u32 {
        match stat {
            Stat::Attack => self.attack,
            Stat::Defense => self.defense,
            Stat::Speed => self.speed,
            Stat::Dodge => self.dodge.get(),
            Stat::Own(index) => self.own_stats[usize::from(index)],
        }
    }

    pub fn resource(&self, id: ResourceId) -> u32 {
        self.resources[id.index()]
    }

    #[inline]
    pub fn resistance(&self, element: ElementId) -> Option<i16> {
        self.resistances.iter().find(|(own, _)| *own == element).map(|(_, percent)| *percent)
    }

    /// The place of its ultimate among its skills, if it has one.
    pub fn ultimate(&self) -> Option<usize> {
        self.skills.iter().position(|skill| skill.is_ultimate)
    }

    pub fn skills_mut(&mut self) -> &mut [Skill] {
        Arc::make_mut(&mut self.skills)
    }

    /// Whether the classic game could have it: see [`Rules::is_classic`].
    pub fn is_classic(&self) -> bool {
        let is_classic = |skill: &Skill| skill.effects.iter().all(Effect::is_classic);
        self.resistances.is_empty()
            && self.passives.is_empty()
            && self.skills.iter().all(is_classic)
    }
}

impl Skill {
    /// None stands for Joute's own formula.
    pub fn formula(&self, rules: &Rules) -> Option<FormulaId> {
        let named = |effect: &Effect| match effect.does {
            Does::Formula(id) => Some(id),
            _ => None,
        };
        let default = rules.default_formula().filter(|_| self.kind == Kind::Hit);
        self.effects.iter().find_map(named).or(default)
    }
}
