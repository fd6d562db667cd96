//! What a page needs to draw a combatant, whatever its roster.

use joute_fighters::{Does, Fighter, Kind, Rules, Skill};
use joute_warriors::Member;
use schemars::JsonSchema;
use serde::Serialize;

/// Speeds are in % of the usual one.
const SLOW: u32 = 85;
const QUICK: u32 = 120;
/// From this share stopped, a warrior's armour shows.
const ARMOURED: u32 = 33;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Look {
    /// The id of the element that most of its skills have.
    pub element: Option<String>,
    pub role: Role,
    /// It is the same for the same name, and picks among the parts that suit the role.
    pub number: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Striker,
    Guardian,
    Healer,
    Caster,
    Scout,
}

impl Look {
    /// Artefacts do not change it.
    pub fn of_fighter(fighter: &Fighter, rules: &Rules) -> Self {
        let fighter = fighter.bare();
        let elements = || fighter.skills.iter().filter_map(|skill| skill.element);
        // The earliest skill wins a tie.
        let main = elements().rev().max_by_key(|&own| elements().filter(|&it| it == own).count());
        Self {
            element: main.map(|id| rules.element(id).names.id.clone()),
            role: role(fighter, rules),
            number: number_of(joute_fighters::from_english(&fighter.name).unwrap_or(&fighter.name)),
        }
    }

    pub fn of_warrior(Member { name, warrior, .. }: &Member) -> Self {
        let role = match () {
            () if warrior.armour.get() >= ARMOURED => Role::Guardian,
            () if warrior.blows > warrior.strength / 2 && warrior.blows > 2 => Role::Scout,
            () => Role::Striker,
        };
        Self { element: None, role, number: number_of(name) }
    }
}

fn role(fighter: &Fighter, rules: &Rules) -> Role {
    let has = |test: &dyn Fn(&Skill) -> bool| fighter.skills.iter().any(test);
    let taunts = |skill: &Skill| {
        let mut effects = skill.effects.iter();
        effects
            .any(|it| matches!(it.does, Does::Status(own) if rules.status(own.status).is_taunting))
    };
    let is_spell = |skill: &Skill| {
        let has_formula = skill.formula(rules) != rules.default_formula();
        skill.kind == Kind::Hit && skill.element.is_some() && (skill.zone || has_formula)
    };
    match () {
        () if has(&|skill| skill.kind == Kind::Heal) => Role::Healer,
        () if fighter.speed <= SLOW || has(&taunts) => Role::Guardian,
        () if fighter.speed >= QUICK || fighter.dodge.get() > 0 => Role::Scout,
        () if has(&is_spell) => Role::Caster,
        () if has(&|skill| skill.kind == Kind::Shield) => Role::Guardian,
        () => Role::Striker,
    }
}

/// FNV-1a, which is the same on every machine and in every version.
fn number_of(name: &str) -> u32 {
    let step = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    name.bytes().fold(0x811c_9dc5, step)
}
