//! One action: its cost, its targets, and who steps in.

use joute_engine::{Chance, Log, Seat, Seats};

use super::{Action, Event, Run, Who};
use crate::data::{HitType, Restriction, Scope};
use crate::fight::Technique;
use crate::numbers::floor;
use crate::traits::{Marks, Sort, Stat};
use crate::{Engine, Skill};

const RIPOSTES: Marks = Stat::COUNTER.mark() | Stat::REFLECTION.mark();

/// The targets of an action, which are all chosen before the first is hit. Each takes four bits, so
/// that the list stays in a register.
#[derive(Clone, Copy, Default)]
struct Targets {
    seats: u64,
    count: u32,
}

impl Targets {
    #[inline]
    fn add(&mut self, seats: impl IntoIterator<Item = Seat>) {
        for seat in seats {
            self.seats |= (seat.index() as u64) << (4 * self.count);
            self.count += 1;
        }
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = Seat> {
        (0..self.count).map(move |at| self.get(at))
    }

    #[inline]
    fn get(self, at: u32) -> Seat {
        Seat::new((self.seats >> (4 * at)) as usize & 0xf)
    }
}

impl Who<'_> {
    /// The chance that its skill does not miss.
    #[inline]
    pub(crate) fn accuracy(self, skill: &Skill) -> f64 {
        skill.success * if skill.hit_type == HitType::Physical { self.stat(Stat::HIT) } else { 1.0 }
    }

    #[inline]
    pub(crate) fn evasion(self, skill: &Skill) -> f64 {
        match skill.hit_type {
            HitType::Physical => self.stat(Stat::EVASION),
            HitType::Magical => self.stat(Stat::MAGIC_EVASION),
            HitType::Certain | HitType::Other => 0.0,
        }
    }

    /// The chance that it counters a blow, or reflects a spell.
    #[inline]
    pub(crate) fn riposte(self, skill: &Skill) -> f64 {
        match skill.hit_type {
            HitType::Physical if self.battler.can_move() => self.stat(Stat::COUNTER),
            HitType::Magical => self.stat(Stat::REFLECTION),
            _ => 0.0,
        }
    }
}

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    pub(super) fn act(&mut self, user: Seat, action: Action) {
        let (fight, who) = (self.fight, self.who(user));
        let is_confused = who.battler.is_confused();
        let Some(slot) = (if is_confused { who.attack() } else { action.slot }) else {
            return self.log.record(Event::Waits { who: user });
        };
        let technique = fight.technique(user, slot);
        let skill = &*technique.skill;
        if !who.can_use(technique) {
            return self.log.record(Event::CannotUse { user, skill: technique.id });
        }
        let (repeats, mp_cost, tp_cost) =
            (who.repeats(slot, skill), who.mp_cost(technique), skill.tp_cost);
        let mut targets = Targets::default();
        if is_confused {
            targets.add(self.confused_target(user));
        } else {
            self.find_targets(user, skill.scope, action.target, &mut targets);
        }
        let battler = self.battler(user);
        battler.mp = (battler.mp - mp_cost).min(battler.most(crate::Gauge::Mp));
        battler.tp = (battler.tp - tp_cost).min(crate::data::MAX_TP);
        self.log.record(Event::Uses { user, skill: technique.id, mp_cost, tp_cost, is_confused });

        // Once a spell is reflected, all that it drains from then on goes to the reflector.
        let mut drinker = user;
        for target in targets.iter() {
            for _ in 0..repeats {
                let who = self.fight.who(self.state, target);
                if who.battler.all_marks & RIPOSTES == 0 || !self.chance.happens(who.riposte(skill))
                {
                    let target = self.cover(target, skill);
                    self.apply(user, technique, target, drinker);
                } else if skill.hit_type == HitType::Physical {
                    self.counter(target, user);
                } else {
                    drinker = target;
                    self.log.record(Event::Reflects { who: target, caster: user });
                    self.apply(user, technique, user, drinker);
                }
            }
        }
    }

    #[inline]
    fn find_targets(&mut self, user: Seat, scope: Scope, aim: Option<Seat>, targets: &mut Targets) {
        let mut candidates = self.fight.candidates(self.state, user, scope);
        match (scope, aim) {
            (Scope::RandomOpponents(count), _) => {
                (0..count).for_each(|_| targets.add(self.random_target(candidates)));
            }
            (Scope::Opponent | Scope::Friend, None) => targets.add(self.random_target(candidates)),
            // A target that is no longer fit gives way to the first that is.
            (Scope::Opponent | Scope::Friend | Scope::DeadFriend, _) => {
                targets
                    .add(aim.filter(|&aim| candidates.contains(aim)).or_else(|| candidates.next()));
            }
            // An enemy never aims, so such a skill of its own reaches nobody.
            (Scope::AnyFriend, _) => targets.add(aim.filter(|&aim| candidates.contains(aim))),
            (Scope::Everyone, _) => {
                targets.add(candidates.among(self.fight.opponents_of(user)));
                targets.add(candidates.among(self.fight.friends_of(user)));
            }
            _ => targets.add(candidates),
        }
    }

    fn confused_target(&mut self, user: Seat) -> Option<Seat> {
        let hits_a_friend = match self.state.battler(user).restriction {
            Restriction::AttacksOpponent => false,
            Restriction::AttacksAnyone => self.chance.pick(2) == 1,
            _ => true,
        };
        let side =
            if hits_a_friend { self.fight.friends_of(user) } else { self.fight.opponents_of(user) };
        self.random_target(side.among(self.state.alive))
    }

    /// Each has a chance in proportion to its target rate.
    #[inline]
    fn random_target(&mut self, mut among: Seats) -> Option<Seat> {
        let first = among.next()?;
        if among.is_empty() {
            return Some(first);
        }
        among.insert(first);
        self.one_of_several(among)
    }

    fn one_of_several(&mut self, mut among: Seats) -> Option<Seat> {
        let rate = |seat| self.fight.who(self.state, seat).stat(Stat::TARGET_RATE);
        let (first, mut all) = (rate(among.clone().next()?), Targets::default());
        if first > 0.0 && among.clone().all(|seat| rate(seat) == first) {
            all.add(among);
            return Some(all.get(self.chance.pick(all.count as usize) as u32));
        }
        let mut total: f64 = among.map(rate).sum();
        loop {
            let seat = among.next()?;
            if among.is_empty() || total <= 0.0 || self.chance.happens(rate(seat) / total) {
                return Some(seat);
            }
            total -= rate(seat);
        }
    }

    /// The first substitute of a side takes what is aimed at a dying friend, unless it is certain.
    /// If that is the target itself, nobody steps in. MZ asks the next one from 1.8.1 on.
    #[inline]
    fn cover(&mut self, target: Seat, skill: &Skill) -> Seat {
        if !self.fight.has_substitutes
            || skill.hit_type == HitType::Certain
            || !self.state.is_dying(target)
        {
            return target;
        }
        let substitute = self.fight.friends_of(target).find(|&seat| {
            let who = self.who(seat);
            who.has_any(Sort::Substitute) && who.battler.can_move() && self.state.is_present(seat)
        });
        let Some(who) = substitute.filter(|&who| who != target) else { return target };
        self.log.record(Event::Covers { who, friend: target });
        who
    }

    /// A counter is one hit of the attack, and costs nothing.
    fn counter(&mut self, who: Seat, attacker: Seat) {
        self.log.record(Event::Counters { who, attacker });
        if let Some(slot) = self.who(who).attack() {
            self.apply(who, self.fight.technique(who, slot), attacker, who);
        }
    }

    fn apply(&mut self, user: Seat, technique: &Technique, target: Seat, drinker: Seat) {
        let skill = &*technique.skill;
        self.removed.clear();
        if !self.reaches(skill.scope, target) {
            return;
        }
        let (accuracy, evasion) = (self.who(user).accuracy(skill), self.who(target).evasion(skill));
        // Most hits land, so one roll serves for both until it fails.
        let (accuracy, evasion) = (accuracy.clamp(0.0, 1.0), evasion.clamp(0.0, 1.0));
        let lands = accuracy * (1.0 - evasion);
        if !self.chance.happens(lands) {
            let is_missed = self.chance.happens((1.0 - accuracy) / (1.0 - lands));
            return self.log.record(if is_missed {
                Event::Misses { user, target }
            } else {
                Event::Evades { user, target }
            });
        }
        if let Some(damage) = &skill.damage {
            self.strike(user, technique, damage, target, drinker);
        }
        for effect in &skill.effects {
            self.take_effect(user, skill, effect, target);
        }
        let rate = self.who(user).stat(Stat::TP_CHARGE);
        let charge =
            if rate == 1.0 { skill.tp_gain } else { floor(f64::from(skill.tp_gain) * rate) };
        self.charge(user, charge);
    }

    /// What is for the living does nothing to those who died of an earlier hit, and the reverse.
    #[inline]
    fn reaches(&self, scope: Scope, target: Seat) -> bool {
        match (self.fight.project.engine, scope) {
            _ if scope.is_for_the_dead() => self.state.dead.contains(target),
            (Engine::Mv, _) => !self.state.dead.contains(target),
            (Engine::Mz, Scope::Nobody | Scope::AnyFriend | Scope::AllFriends) => true,
            (Engine::Mz, _) => self.state.alive.contains(target),
        }
    }
}
