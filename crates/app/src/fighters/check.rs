//! A roster as it was read.

use std::collections::BTreeMap;

use joute_fighters::{Does, Effect, Fighter, Hp, Kind, Rules, Skill, StatusId};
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
    #[serde(skip)]
    pub warnings_of_rules: usize,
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
    /// These are the rules' own, by their ids.
    stats: BTreeMap<String, u32>,
    /// This is the most that it holds of each.
    resources: BTreeMap<String, u32>,
    resistances: BTreeMap<String, i16>,
    /// Each is written as after `passif=`.
    passives: Vec<String>,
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
    /// This is all else that its line lists, as a roster writes it.
    effects: Vec<String>,
    ultimate: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct Burn {
    /// Of the caster's attack, each turn.
    percent: u32,
    turns: u8,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
struct StatChange {
    #[schemars(extend("enum" = ["attack", "defense", "speed", "dodge"]))]
    stat: String,
    /// A share of the base stat; for dodge, points.
    percent: i16,
    turns: u8,
}

impl Use for CheckRosterRequest {
    type Response = CheckedRoster;
    const IS_CHECK: bool = true;

    fn run(self, context: &mut Context) -> Result<CheckedRoster> {
        let rules = self.rules.load(context)?;
        let warnings_of_rules = context.told();
        let read = Fighters::read(self.file.as_deref(), rules, context)?;
        context.tell(Notice::all_of(read.warnings.clone()));
        let fighters =
            read.roster.fighters().iter().map(|fighter| FighterCard::of(fighter, &read.rules));
        Ok(CheckedRoster { fighters: fighters.collect(), read, warnings_of_rules })
    }
}

impl Response for CheckedRoster {}

impl FighterCard {
    pub fn of(fighter: &Fighter, rules: &Rules) -> Self {
        let &Fighter { hp, max_hp, attack, defense, crit_damage, rarity, speed, .. } = fighter;
        let (name, crit_rate, dodge) =
            (fighter.name.clone(), fighter.crit_rate.get(), fighter.dodge.get());
        let resistance = |&(element, percent)| (rules.element(element).names.id.clone(), percent);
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
            stats: rules
                .own_stats()
                .iter()
                .map(|it| it.names.id.clone())
                .zip(fighter.own_stats)
                .collect(),
            resources: rules
                .resources()
                .iter()
                .map(|it| it.names.id.clone())
                .zip(fighter.resources)
                .collect(),
            resistances: fighter.resistances.iter().map(resistance).collect(),
            passives: fighter.passives.iter().map(|passive| passive.text(rules)).collect(),
            skills,
        }
    }
}

impl SkillCard {
    pub fn of(skill: &Skill, rules: &Rules) -> Self {
        let (classic, others): (Vec<&Effect>, Vec<_>) =
            skill.effects.iter().partition(|it| it.is_classic());
        let marked =
            (skill.is_ultimate && rules.has_any_skills()).then(|| Effect::from(Does::Ultimate));
        let burn = |effect: &&Effect| match effect.does {
            Does::Status(grant) if grant.status == StatusId::BURN => {
                Some(Burn { percent: grant.amount, turns: grant.turns })
            }
            _ => None,
        };
        let modifier = |effect: &&Effect| {
            let Does::Change(joute_fighters::StatChange { stat, percent, turns }) = effect.does
            else {
                return None;
            };
            Some(StatChange { stat: stat.id(rules).to_owned(), percent, turns })
        };
        Self {
            name: skill.name.clone(),
            description: skill.description.clone(),
            power: skill.power,
            element: skill.element.map(|element| rules.element(element).names.id.clone()),
            cooldown: skill.cooldown.into(),
            points: skill.points,
            kind: skill.kind,
            zone: skill.zone,
            burn: classic.iter().find_map(burn),
            modifiers: classic.iter().filter_map(modifier).collect(),
            effects: marked.iter().chain(others).map(|effect| effect.text(rules)).collect(),
            ultimate: skill.is_ultimate,
        }
    }
}
