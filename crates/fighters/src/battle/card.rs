//! What the rules read of a fighter at every turn, worked out once and kept side by side.

use joute_engine::{Percent, Seats, Side};

use super::{Action, Condition};
use crate::rules::MAX_RESOURCES;
use crate::stat::MAX_STATS;
use crate::{
    Does, Effect, ElementId, Fighter, FormulaId, Hp, Kind, Multiplier, Rules, Skill, Target,
};

#[derive(Clone, Debug)]
pub(crate) struct Card {
    /// In the order of [`Rules::stats`].
    pub(crate) stats: [u32; MAX_STATS],
    pub(crate) max_hp: Hp,
    pub(crate) resources: [u32; MAX_RESOURCES],
    /// Never, where dc allows no critical hit.
    pub(crate) crit_rate: Percent,
    pub(crate) critical: Multiplier,
    pub(crate) points_ceiling: u32,
    pub(crate) side: Side,
    pub(crate) allies: Seats,
    pub(crate) enemies: Seats,
    pub(super) is_classic: bool,
    pub(crate) has_resistances: bool,
    /// It starts the battle so.
    pub(super) fresh: Condition,
    /// They are in the order of [`Action::index`].
    pub(crate) techniques: Vec<Technique>,
    /// Those that hit enemies.
    pub(crate) attacks: Places,
    /// Those that heal, shield or revive.
    pub(crate) rescues: Places,
    /// Those that need more than their cooldown and their points.
    pub(super) demanding: Places,
    /// Those that the rules offer at all.
    pub(super) offered: Places,
    /// Its ultimate, if it has one, and the points that this takes.
    pub(super) ultimate: (Places, u32),
}

/// Some of a fighter's actions, with a bit for each [`Action::index`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Places(pub(super) u32);

impl Places {
    #[inline]
    fn of(techniques: &[Technique], is_one: impl Fn(&Technique) -> bool) -> Self {
        Self(techniques.iter().rfold(0, |later, own| later << 1 | u32::from(is_one(own))))
    }

    #[inline]
    pub(crate) fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub fn contains(self, place: usize) -> bool {
        self.0 >> place & 1 == 1
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let first = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(first as usize)
    }
}

/// A skill without its words, as its owner's artefacts make it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Technique {
    pub(crate) action: Action,
    pub(crate) kind: Kind,
    pub(crate) power: u32,
    pub(crate) formula: Option<FormulaId>,
    pub(crate) element: Option<ElementId>,
    pub(crate) affinity: Option<Multiplier>,
    pub(crate) reach: Reach,
    pub(crate) spread: Spread,
    pub(crate) accuracy: Percent,
    pub(crate) hits: u8,
    pub(crate) drain: u16,
    /// A fallen receiver returns with this share of its PV, unless it is 0.
    pub(crate) revival: u8,
    pub(crate) cooldown: u8,
    pub(crate) is_ultimate: bool,
    pub(crate) gain: u32,
    pub(crate) cost: u32,
    pub(crate) costs: [u32; MAX_RESOURCES],
    pub(crate) spends: bool,
    /// It gives something harmful, or something helpful.
    pub(crate) harms: bool,
    pub(crate) helps: bool,
    /// One of its terms only holds by chance.
    pub(crate) is_chancy: bool,
}

/// Whom a skill can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Enemies,
    Allies,
    Caster,
    FallenAllies,
    /// They may be standing or fallen.
    Team,
}

/// Which of those it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spread {
    Chosen,
    Random,
    All,
}

impl Technique {
    /// Only the terms for which `holds` is true are counted.
    pub(super) fn new(
        fighter: &Fighter,
        action: Action,
        skill: &Skill,
        rules: &Rules,
        mut holds: impl FnMut(&Effect) -> bool,
    ) -> Self {
        let (kind, is_ultimate, mut target) = (skill.kind, skill.is_ultimate, None);
        let mut own = Self {
            action,
            kind,
            power: skill.power,
            formula: rules.default_formula().filter(|_| kind == Kind::Hit),
            element: skill.element,
            affinity: skill.element.and_then(|element| fighter.affinity(element)),
            reach: Reach::Allies,
            spread: Spread::Chosen,
            accuracy: Percent::ALWAYS,
            hits: 1,
            drain: 0,
            revival: 0,
            cooldown: skill.cooldown,
            is_ultimate,
            gain: if is_ultimate { 0 } else { fighter.charged(skill.points) },
            cost: if is_ultimate { skill.points } else { 0 },
            costs: [0; MAX_RESOURCES],
            spends: false,
            harms: false,
            helps: false,
            is_chancy: false,
        };
        for effect in &skill.effects {
            own.is_chancy |= !effect.is_given() && effect.chance < Percent::ALWAYS;
            match effect.does {
                _ if effect.is_harmful() => own.harms = true,
                _ if effect.is_given() => own.helps = true,
                _ if !holds(effect) => {}
                Does::Formula(id) => own.formula = Some(id),
                Does::Cost(id, cost) => (own.costs[id.index()], own.spends) = (cost, true),
                Does::Accuracy(percent) => own.accuracy = Percent::clamped(percent),
                Does::Hits(hits) => own.hits = hits as u8,
                Does::Drain(percent) => own.drain = percent as u16,
                Does::Revive(percent) => own.revival = percent as u8,
                Does::Target(named) => target = Some(named),
                _ => {}
            }
        }
        let revives = skill.effects.iter().any(|effect| matches!(effect.does, Does::Revive(_)));
        own.reach = match (target, kind) {
            (_, Kind::Boost) if revives => Reach::FallenAllies,
            _ if revives => Reach::Team,
            (Some(Target::Enemy), _) | (None | Some(Target::Random), Kind::Hit) => Reach::Enemies,
            (Some(Target::Caster), _) => Reach::Caster,
            (None, Kind::Boost) if !skill.zone => Reach::Caster,
            _ => Reach::Allies,
        };
        own.spread = match target {
            Some(Target::Random) => Spread::Random,
            _ if skill.zone || own.reach == Reach::Caster => Spread::All,
            _ => Spread::Chosen,
        };
        own
    }

    fn rescues(&self) -> bool {
        !matches!(
            (self.kind, self.reach),
            (Kind::Hit, _) | (_, Reach::Enemies) | (Kind::Boost, Reach::Allies | Reach::Caster)
        )
    }

    #[inline]
    pub(super) fn is_demanding(&self) -> bool {
        self.spends | (self.reach == Reach::FallenAllies)
    }
}

/// The basic strike is a skill without a name.
pub(super) fn basic_strike(rules: &Rules) -> Skill {
    Skill { power: rules.basic_strike.unwrap_or(0), ..Skill::default() }
}

impl Card {
    /// It has no side and no team until it is seated.
    pub(super) fn new(fighter: &Fighter, rules: &Rules) -> Self {
        let strike = &basic_strike(rules);
        let critical = Multiplier::critical(fighter.crit_damage);
        // A move is offered as if its terms held, but for a target that it only strays to.
        let holds =
            |it: &Effect| it.chance == Percent::ALWAYS || !matches!(it.does, Does::Target(_));
        let technique = |index: usize| {
            let skill = index.checked_sub(1).map_or(strike, |at| &fighter.skills[at]);
            Technique::new(fighter, Action::from_index(index), skill, rules, holds)
        };
        let (mut stats, mut fresh) =
            ([0; MAX_STATS], Condition { hp: fighter.hp, ..Condition::default() });
        rules.stats().for_each(|stat| stats[stat.index()] = fighter.stat(stat));
        for id in rules.resource_ids() {
            fresh.resources[id.index()] = rules.resource(id).at_start(fighter.resource(id));
        }
        let techniques: Vec<_> = (0..=fighter.skills.len()).map(technique).collect();
        let cost = fighter.ultimate().map_or(0, |at| fighter.skills[at].points);
        Self {
            stats,
            max_hp: fighter.max_hp,
            resources: fighter.resources,
            crit_rate: critical.map_or(Percent::NEVER, |_| fighter.crit_rate),
            critical: critical.unwrap_or(Multiplier::ONE),
            points_ceiling: cost * rules.points_ceiling / 100,
            side: Side::Left,
            allies: Seats::default(),
            enemies: Seats::default(),
            is_classic: fighter.is_classic(),
            has_resistances: !fighter.resistances.is_empty(),
            fresh,
            attacks: Places::of(&techniques, |own| {
                (own.kind, own.reach) == (Kind::Hit, Reach::Enemies)
            }),
            rescues: Places::of(&techniques, Technique::rescues),
            demanding: Places::of(&techniques, Technique::is_demanding),
            offered: Places::of(&techniques, |own| {
                own.action != Action::Strike || rules.basic_strike.is_some()
            }),
            ultimate: (Places::of(&techniques, |own| own.is_ultimate), cost),
            techniques,
        }
    }

    #[inline]
    pub(crate) fn technique(&self, action: Action) -> &Technique {
        &self.techniques[action.index()]
    }
}
