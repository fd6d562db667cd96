//! What a battler's traits come to, at one moment.

use joute_engine::Seat;

use super::{Battler, STRIPPED};
use crate::data::{ATTACK, Effect};
use crate::fight::{Build, Slot, Technique};
use crate::numbers::{floor, round};
use crate::traits::{Sort, Stat, Trait, Traits};
use crate::{Engine, Fight, Id, Param, Skill, State};

/// Each level of a buff adds this share of a parameter.
const BUFF_STEP: f64 = 0.25;

#[derive(Clone, Copy)]
pub(crate) struct Who<'a> {
    fight: &'a Fight,
    pub(crate) battler: &'a Battler,
    pub(crate) build: &'a Build,
    seat: Seat,
}

impl Fight {
    #[inline(always)]
    pub(crate) fn who<'a>(&'a self, state: &'a State, seat: Seat) -> Who<'a> {
        self.who_is(state.battler(seat), seat)
    }

    #[inline(always)]
    pub(crate) fn who_is<'a>(&'a self, battler: &'a Battler, seat: Seat) -> Who<'a> {
        Who { fight: self, battler, build: &self.builds[usize::from(battler.build)], seat }
    }
}

impl<'a> Who<'a> {
    #[inline]
    fn is_actor(self) -> bool {
        self.fight.party().contains(self.seat)
    }

    fn traits_of_states(self) -> impl Iterator<Item = &'a Traits> {
        let states = &self.fight.project.states;
        self.battler.states.iter().filter_map(|borne| Some(&states.get(borne.id)?.traits))
    }

    #[inline(always)]
    pub(crate) fn stat(self, stat: Stat) -> f64 {
        let own = self.build.stats[stat.index()];
        if self.battler.marks & stat.mark() == 0 { own } else { self.stat_with_states(stat, own) }
    }

    #[inline(never)]
    fn stat_with_states(self, stat: Stat, own: f64) -> f64 {
        self.traits_of_states().fold(own, |so_far, traits| traits.apply(stat, so_far))
    }

    /// Whether it has any trait of this sort.
    #[inline(always)]
    pub(crate) fn has_any(self, sort: Sort) -> bool {
        (self.battler.marks | self.build.traits.marks) & sort.mark() != 0
    }

    /// Its states' traits come first.
    #[inline]
    pub(crate) fn each(self, sort: Sort, mut visit: impl FnMut(&Trait)) {
        if self.battler.marks & sort.mark() != 0 {
            self.traits_of_states().for_each(|traits| traits.of(sort).iter().for_each(&mut visit));
        }
        self.build.traits.of(sort).iter().for_each(visit);
    }

    #[inline]
    pub(crate) fn has(self, sort: Sort, id: Id) -> bool {
        self.build.traits.has(sort, id)
            || (self.battler.marks & sort.mark() != 0
                && self.traits_of_states().any(|it| it.has(sort, id)))
    }

    /// Its rate for an element or a state.
    #[inline]
    pub(crate) fn rate(self, sort: Sort, id: Id) -> f64 {
        let mut rate = 1.0;
        self.each(sort, |own| rate *= if own.id == id { own.value } else { 1.0 });
        rate
    }

    pub(crate) fn work_out(self, param: Param) -> i32 {
        let (at, engine) = (param as usize, self.fight.project.engine);
        let growth = self.battler.gains.as_ref().map_or(0, |gains| gains.params[at]);
        let mut plain = self.build.params[at] + f64::from(growth);
        if engine == Engine::Mz {
            plain = plain.max(0.0);
        }
        let rate =
            self.stat(Stat::rate_of(param)) * (f64::from(self.battler.buffs[at]) * BUFF_STEP + 1.0);
        let [least, most] = engine.bounds(param, self.is_actor());
        round(plain * rate).clamp(least, most)
    }

    #[inline]
    pub(crate) fn is_guarding(self) -> bool {
        self.has_any(Sort::Guard) && self.battler.can_move()
    }

    pub(crate) fn attack_skill(self) -> Id {
        let mut highest = None;
        self.each(Sort::AttackSkill, |own| highest = highest.max(Some(own.id)));
        highest.unwrap_or(ATTACK)
    }

    /// There is none if the project lacks that skill.
    #[inline]
    pub(crate) fn attack(self) -> Option<Slot> {
        let repertoire = &self.fight.repertoires[self.seat.index()];
        if self.battler.marks & (Sort::AttackSkill.mark() | STRIPPED) == 0 {
            return repertoire.attack;
        }
        repertoire.slot_of(self.attack_skill())
    }

    /// How many times a technique hits each target.
    #[inline]
    pub(crate) fn repeats(self, slot: Slot, skill: &Skill) -> u32 {
        let more = if self.attack() == Some(slot) { self.stat(Stat::ATTACK_TIMES) } else { 0.0 };
        skill.repeats.saturating_add(more as u32).min(crate::MAX_REPEATS)
    }

    pub(crate) fn knows_skill(self, skill: Id) -> bool {
        self.build.learnt.contains(&skill)
            || self.battler.gains.as_ref().is_some_and(|gains| gains.skills.contains(&skill))
            || self.has(Sort::AddSkill, skill)
    }

    /// Whether it could use the skill, if it could move and pay. The party never flees.
    pub(crate) fn is_allowed(self, id: Id, skill: &Skill) -> bool {
        let has_weapon = skill.weapon_types == [0, 0]
            || skill
                .weapon_types
                .iter()
                .any(|own| *own > 0 && self.build.weapon_types.contains(own));
        skill.is_for_battle
            && (!self.is_actor() || (has_weapon && !skill.effects.contains(&Effect::Escape)))
            && !self.has(Sort::SealSkill, id)
            && !self.has(Sort::SealSkillType, skill.family)
    }

    pub(crate) fn mp_cost_of(self, skill: &Skill) -> i32 {
        floor(f64::from(skill.mp_cost) * self.stat(Stat::MP_COST))
    }

    #[inline(always)]
    fn has_usual_access(self) -> bool {
        self.battler.marks & Technique::ACCESS == 0
    }

    #[inline(always)]
    pub(crate) fn knows(self, technique: &Technique) -> bool {
        if self.has_usual_access() { technique.is_known } else { self.knows_skill(technique.id) }
    }

    #[inline(always)]
    pub(crate) fn mp_cost(self, technique: &Technique) -> i32 {
        if self.has_usual_access() { technique.mp_cost } else { self.mp_cost_of(&technique.skill) }
    }

    #[inline(always)]
    pub(crate) fn can_use(self, technique: &Technique) -> bool {
        let is_allowed = if self.has_usual_access() {
            technique.is_allowed
        } else {
            self.is_allowed(technique.id, &technique.skill)
        };
        is_allowed
            && self.battler.can_move()
            && self.battler.mp >= self.mp_cost(technique)
            && self.battler.tp >= technique.skill.tp_cost
    }
}
