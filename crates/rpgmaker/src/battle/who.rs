//! What a battler's traits come to, at one moment.

use joute_engine::Seat;

use super::Battler;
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

    seat: Seat,
}

impl Fight {
    #[inline(always)]
    pub(crate) fn who<'a>(&'a self, state: &'a State, seat: Seat) -> Who<'a> {
        self.who_is(state.battler(seat), seat)
    }

    #[inline(always)]
    pub(crate) fn who_is<'a>(&'a self, battler: &'a Battler, seat: Seat) -> Who<'a> {
        Who { fight: self, battler, seat }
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

    #[inline]
    pub(crate) fn build(self) -> &'a Build {
        &self.fight.builds[usize::from(self.battler.build)]
    }

    #[inline(always)]
    pub(crate) fn stat(self, stat: Stat) -> f64 {
        self.battler.stats.0.get(stat.index()).copied().unwrap_or_else(|| self.work_out_stat(stat))
    }

    fn work_out_stat(self, stat: Stat) -> f64 {
        let own = self.build().stats[stat.index()];
        if self.battler.marks & stat.mark() == 0 {
            return own;
        }
        self.traits_of_states().fold(own, |so_far, traits| traits.apply(stat, so_far))
    }

    /// Whether it has any trait of this sort.
    #[inline(always)]
    pub(crate) fn has_any(self, sort: Sort) -> bool {
        self.battler.all_marks & sort.mark() != 0
    }

    /// Its states' traits come first.
    #[inline]
    pub(crate) fn each(self, sort: Sort, mut visit: impl FnMut(&Trait)) {
        if self.battler.marks & sort.mark() != 0 {
            self.traits_of_states().for_each(|traits| traits.of(sort).iter().for_each(&mut visit));
        }
        self.build().traits.of(sort).iter().for_each(visit);
    }

    #[inline]
    pub(crate) fn has(self, sort: Sort, id: Id) -> bool {
        self.has_any(sort) && self.has_among_many(sort, id)
    }

    fn has_among_many(self, sort: Sort, id: Id) -> bool {
        self.build().traits.has(sort, id)
            || (self.battler.marks & sort.mark() != 0
                && self.traits_of_states().any(|it| it.has(sort, id)))
    }

    /// Its rate for an element or a state.
    #[inline]
    pub(crate) fn rate(self, sort: Sort, id: Id) -> f64 {
        let mut rate = 1.0;
        if self.has_any(sort) {
            self.each(sort, |own| rate *= if own.id == id { own.value } else { 1.0 });
        }
        rate
    }

    pub(crate) fn work_out(self, param: Param) -> i32 {
        let (at, engine) = (param as usize, self.fight.project.engine);
        let growth = self.battler.gains.as_ref().map_or(0, |gains| gains.params[at]);
        let mut plain = self.build().params[at] + f64::from(growth);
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

    /// Of several traits that replace the attack, the one with the highest id counts.
    pub(crate) fn find_attack(self) -> Option<Slot> {
        let mut highest = None;
        self.each(Sort::AttackSkill, |own| highest = highest.max(Some(own.id)));
        self.fight.repertoires[self.seat].slot_of(highest.unwrap_or(ATTACK))
    }

    #[inline]
    pub(crate) fn attack(self) -> Option<Slot> {
        self.battler.attack
    }

    /// How many times a technique hits each target.
    #[inline]
    pub(crate) fn repeats(self, slot: Slot, skill: &Skill) -> u32 {
        let more = self.stat(Stat::ATTACK_TIMES);
        if more >= 1.0 && self.attack() == Some(slot) {
            return (skill.repeats + floor(more) as u32).min(crate::MAX_REPEATS);
        }
        skill.repeats
    }

    pub(crate) fn knows_skill(self, skill: Id) -> bool {
        self.build().learnt.contains(&skill)
            || self.battler.gains.as_ref().is_some_and(|gains| gains.skills.contains(&skill))
            || self.has(Sort::AddSkill, skill)
    }

    /// Whether it could use the skill, if it could move and pay. The party never flees.
    pub(crate) fn is_allowed(self, id: Id, skill: &Skill) -> bool {
        let has_weapon = skill.weapon_types == [0, 0]
            || skill
                .weapon_types
                .iter()
                .any(|own| *own > 0 && self.build().weapon_types.contains(own));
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
        let (battler, skill) = (self.battler, &*technique.skill);
        let (is_allowed, mp_cost) = if self.has_usual_access() {
            (technique.is_allowed, technique.mp_cost)
        } else {
            (self.is_allowed(technique.id, skill), self.mp_cost_of(skill))
        };
        is_allowed & battler.can_move() & (battler.mp >= mp_cost) & (battler.tp >= skill.tp_cost)
    }
}
