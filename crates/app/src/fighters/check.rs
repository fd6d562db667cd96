//! A roster as it was read.

use joute_fighters::{Burn, Fighter, Hp, Kind, Rules, Skill, StatChange};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::{Fighters, RulesFile};
use crate::values::File;
use crate::{Context, Notice, Response, Result, Use, request};

request! {
    pub struct CheckRosterRequest {
        file: Option<File> => positional(),
        rules: RulesFile,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct CheckedRoster {
    pub fighters: Vec<FighterCard>,
    #[serde(skip)]
    pub read: Fighters,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FighterCard {
    name: String,
    #[schemars(with = "u64")]
    hp: Hp,
    #[schemars(with = "u64")]
    max_hp: Hp,
    attack: u32,
    defense: u32,
    crit_rate: u32,
    crit_damage: u32,
    rarity: Option<u32>,
    speed: u32,
    dodge: u32,
    skills: Vec<SkillCard>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SkillCard {
    name: String,
    description: String,
    power: u32,
    element: Option<String>,
    cooldown: u32,
    points: u32,
    kind: Kind,
    zone: bool,
    burn: Option<Burn>,
    modifiers: Vec<StatChange>,
}

impl Use for CheckRosterRequest {
    type Response = CheckedRoster;
    const IS_CHECK: bool = true;

    fn run(self, context: &mut Context) -> Result<CheckedRoster> {
        let rules = self.rules.load(context)?;
        let read = Fighters::read(self.file.as_deref(), rules, context)?;
        context.tell(Notice::all_of(read.warnings.clone()));
        let fighters =
            read.roster.fighters().iter().map(|fighter| FighterCard::of(fighter, &read.rules));
        Ok(CheckedRoster { fighters: fighters.collect(), read })
    }
}

impl Response for CheckedRoster {}

impl FighterCard {
    pub fn of(fighter: &Fighter, rules: &Rules) -> Self {
        let &Fighter { hp, max_hp, attack, defense, crit_damage, rarity, speed, .. } = fighter;
        let (name, crit_rate, dodge) =
            (fighter.name.clone(), fighter.crit_rate.get(), fighter.dodge.get());
        let skills = fighter.skills.iter().map(|skill| SkillCard::of(skill, rules)).collect();
        Self {
            name,
            hp,
            max_hp,
            attack,
            defense,
            crit_rate,
            crit_damage,
            rarity,
            speed,
            dodge,
            skills,
        }
    }
}

impl SkillCard {
    pub fn of(skill: &Skill, rules: &Rules) -> Self {
        Self {
            name: skill.name.clone(),
            description: skill.description.clone(),
            power: skill.power,
            element: skill.element.map(|element| rules.element(element).names.id.clone()),
            cooldown: skill.cooldown.into(),
            points: skill.points,
            kind: skill.kind,
            zone: skill.zone,
            burn: skill.effects.burn,
            modifiers: skill
                .effects
                .penalties
                .iter()
                .chain(&skill.effects.boosts)
                .copied()
                .collect(),
        }
    }
}
