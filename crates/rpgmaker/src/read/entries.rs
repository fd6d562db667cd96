//! Each kind of entry, from the keys and codes that the editors write.

use super::events;
use super::fields::Fields;
use crate::data::{
    Condition, DEATH, Damage, Effect, Expiry, Flow, HitType, Pattern, Restriction, Scope,
};
use crate::formula::Formula;
use crate::numbers::floor;
use crate::traits::{Sort, Trait, Traits};
use crate::{
    Actor, Class, CommonEvent, Enemy, Engine, Equipment, Gauge, Id, Item, Kind, MAX_REPEATS, Param,
    Skill, StateEntry, Troop, TroopMember,
};

const LEVELS: [f64; 2] = [1.0, 9_999.0];

fn traits_where(fields: &mut Fields, is_kept: &dyn Fn(&Trait) -> bool) -> Traits {
    let read = |own: &mut Fields| {
        Trait::from_code(own.id("code"), own.id("dataId"), own.number("value", 0.0))
    };
    let (mut traits, is_mz) = (Traits::default(), fields.engine == Engine::Mz);
    for own in fields.each("traits", read) {
        if is_kept(&own) && (is_mz || own.sort != Sort::AttackSkill) {
            traits.push(own);
        }
    }
    traits
}

fn traits(fields: &mut Fields) -> Traits {
    traits_where(fields, &|_| true)
}

pub(super) fn actor(fields: &mut Fields, _: Id) -> Actor {
    Actor {
        name: fields.name("name"),
        class: fields.id("classId"),
        initial_level: fields.within("initialLevel", 1.0, LEVELS) as u32,
        max_level: fields.within("maxLevel", 99.0, LEVELS) as u32,
        equipment: fields.ids("equips"),
        traits: traits(fields),
    }
}

pub(super) fn class(fields: &mut Fields, _: Id) -> Class {
    let curves = fields.list("params", 100);
    Class {
        name: fields.name("name"),
        learnings: fields.each("learnings", |own| Some((own.id("level"), own.id("skillId")))),
        curves: std::array::from_fn(|at| {
            curves.get(at).map_or_else(Vec::new, |curve| fields.numbers("params", curve))
        }),
        traits: traits(fields),
    }
}

pub(super) fn equipment(fields: &mut Fields, family: &str) -> Equipment {
    Equipment {
        name: fields.name("name"),
        params: fields.params(),
        slot: fields.id("etypeId"),
        family: fields.id(family),
        traits: traits(fields),
    }
}

pub(super) fn skill(fields: &mut Fields, _: Id) -> Skill {
    Skill {
        name: fields.name("name"),
        mp_cost: fields.whole("mpCost"),
        tp_cost: fields.whole("tpCost"),
        family: fields.id("stypeId"),
        weapon_types: [fields.id("requiredWtypeId1"), fields.id("requiredWtypeId2")],
        is_for_battle: fields.id("occasion") <= 1,
        scope: scope(fields.id("scope"), fields.engine),
        hit_type: match fields.id("hitType") {
            0 => HitType::Certain,
            1 => HitType::Physical,
            2 => HitType::Magical,
            _ => HitType::Other,
        },
        speed: fields.whole("speed"),
        success: fields.number("successRate", 100.0) * 0.01,
        repeats: fields.within("repeats", 1.0, [0.0, MAX_REPEATS.into()]) as u32,
        tp_gain: fields.whole("tpGain"),
        damage: fields.part("damage", damage),
        effects: fields.each("effects", effect),
    }
}

pub(super) fn item(fields: &mut Fields, _: Id) -> Item {
    let (name, damage) = (fields.name("name"), fields.part("damage", damage));
    Item { name, damage, effects: fields.each("effects", effect) }
}

fn scope(code: u32, engine: Engine) -> Scope {
    match (code, engine) {
        (1, _) => Scope::Opponent,
        (2, _) => Scope::Opponents,
        (3..=6, _) => Scope::RandomOpponents(code as u8 - 2),
        (7, _) => Scope::Friend,
        (8, _) => Scope::Friends,
        (9, _) => Scope::DeadFriend,
        (10, _) => Scope::DeadFriends,
        (11, _) => Scope::User,
        (12, Engine::Mz) => Scope::AnyFriend,
        (13, Engine::Mz) => Scope::AllFriends,
        (14, Engine::Mz) => Scope::Everyone,
        _ => Scope::Nobody,
    }
}

fn damage(fields: &mut Fields) -> Option<Damage> {
    let code = fields.id("type").checked_sub(1)? as usize;
    Some(Damage {
        flow: *[Flow::Harm, Flow::Recover, Flow::Drain].get(code / 2)?,
        gauge: [Gauge::Hp, Gauge::Mp][code % 2],
        element: Id::try_from(fields.whole("elementId")).ok(),
        formula: Formula::new(fields.text("formula")),
        variance: fields.number("variance", 0.0),
        may_be_critical: fields.flag("critical"),
    })
}

fn effect(fields: &mut Fields) -> Option<Effect> {
    let (id, value) = (fields.id("dataId"), fields.number("value1", 0.0));
    let (param, turns) = (Param::from_id(id), value as u16);
    Some(match (fields.id("code"), id) {
        (code @ (11 | 12), _) => {
            let gauge = if code == 11 { Gauge::Hp } else { Gauge::Mp };
            Effect::Recover { gauge, share: value, amount: fields.number("value2", 0.0) }
        }
        (13, _) => Effect::GainTp(floor(value)),
        (21, 0) => Effect::AttackStates { chance: value },
        (21, _) => Effect::AddState { state: id, chance: value },
        (22, _) => Effect::RemoveState { state: id, chance: value },
        (31, _) => Effect::Buff { param: param?, turns },
        (32, _) => Effect::Debuff { param: param?, turns },
        (33, _) => Effect::RemoveBuff(param?),
        (34, _) => Effect::RemoveDebuff(param?),
        (41, 0) => Effect::Escape,
        (42, _) => Effect::Grow { param: param?, amount: floor(value) },
        (43, _) => Effect::Learn(id),
        (44, _) => Effect::CommonEvent(id),
        _ => return None,
    })
}

pub(super) fn state(fields: &mut Fields, id: Id) -> StateEntry {
    let is_fragile = fields.flag("removeByDamage");
    StateEntry {
        name: fields.name("name"),
        restriction: match fields.id("restriction") {
            0 => Restriction::Free,
            1 => Restriction::AttacksOpponent,
            2 => Restriction::AttacksAnyone,
            3 => Restriction::AttacksFriend,
            _ => Restriction::CannotMove,
        },
        priority: fields.whole("priority"),
        expiry: match fields.id("autoRemovalTiming") {
            1 => Expiry::AfterActions,
            2 => Expiry::AfterTurn,
            _ => Expiry::Never,
        },
        turns: [fields.turns("minTurns"), fields.turns("maxTurns")],
        fragility: if is_fragile { fields.number("chanceByDamage", 100.0) / 100.0 } else { 0.0 },
        is_removed_by_restriction: fields.flag("removeByRestriction"),
        // A death that resists itself would be added and removed for ever. The engines crash on it.
        traits: traits_where(fields, &|own| {
            (id, own.sort, own.id) != (DEATH, Sort::StateResist, DEATH)
        }),
    }
}

pub(super) fn enemy(fields: &mut Fields, _: Id) -> Enemy {
    let drop = |own: &mut Fields| {
        let kind =
            [Kind::Item, Kind::Weapon, Kind::Armor].get(own.id("kind").checked_sub(1)? as usize)?;
        Some((*kind, own.id("dataId")))
    };
    Enemy {
        name: fields.name("name"),
        params: fields.params(),
        patterns: fields.each("actions", pattern),
        drops: fields.each("dropItems", drop),
        traits: traits(fields),
    }
}

fn pattern(fields: &mut Fields) -> Option<Pattern> {
    let (one, other) =
        (fields.number("conditionParam1", 0.0), fields.number("conditionParam2", 0.0));
    let condition = match fields.id("conditionType") {
        1 => Condition::Turn { first: one as u32, every: other as u32 },
        2 => Condition::Hp { least: one, most: other },
        3 => Condition::Mp { least: one, most: other },
        4 => Condition::State(one as Id),
        5 => Condition::PartyLevel(one as u32),
        6 => Condition::Switch(one as Id),
        _ => Condition::Always,
    };
    Some(Pattern {
        skill: fields.id("skillId"),
        rating: fields.number("rating", 5.0) as i32,
        condition,
    })
}

pub(super) fn troop(fields: &mut Fields, _: Id) -> Troop {
    let member = |own: &mut Fields| {
        Some(TroopMember { enemy: own.id("enemyId"), is_hidden: own.flag("hidden") })
    };
    let page = |page: &mut Fields| {
        let conditions = ["turnEnding", "turnValid", "enemyValid", "actorValid", "switchValid"];
        let may_run = page.part("conditions", |own| conditions.iter().any(|key| own.flag(key)));
        Some(if may_run { events::commands(page.raw("list")) } else { Vec::new() })
    };
    Troop {
        name: fields.name("name"),
        members: fields.each("members", member),
        pages: fields.each("pages", page),
    }
}

pub(super) fn common_event(fields: &mut Fields, _: Id) -> CommonEvent {
    CommonEvent { name: fields.name("name"), commands: events::commands(fields.raw("list")) }
}
