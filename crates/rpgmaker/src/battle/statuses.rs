//! Gauges, states, buffs and death.

use joute_engine::{Chance, Log, Seat};
use smallvec::SmallVec;

use super::state::Borne;
use super::{Cause, Event, Run, STRIPPED, TAUGHT};
use crate::data::{DEATH, Expiry, MAX_TP, Restriction};
use crate::traits::{Sort, Stat};
use crate::{Engine, Fight, Gauge, Id, Param, State, StateEntry};

const MAX_BUFF: i8 = 2;

impl Fight {
    /// Brings up to date all that follows from a battler's states, buffs and gains.
    fn recount(&self, state: &mut State, seat: Seat) {
        let battler = &mut state.battlers[seat];
        let mut marks = if usize::from(battler.build) == seat.index() { 0 } else { STRIPPED };
        let build = &self.builds[usize::from(battler.build)];
        battler.restriction = Restriction::Free;
        battler.take_stats(build);
        for entry in battler.states.iter().filter_map(|borne| self.project.states.get(borne.id)) {
            marks |= entry.traits.marks;
            entry.traits.apply_to(&mut battler.stats.0);
            battler.restriction = battler.restriction.max(entry.restriction);
        }
        if battler.buffs != [0; 8] || battler.gains.is_some() {
            let gains = battler.gains.as_deref();
            marks |= if gains.is_some_and(|gains| !gains.skills.is_empty()) { TAUGHT } else { 0 };
            for param in Param::ALL {
                let is_changed = battler.buffs[param as usize] != 0
                    || gains.is_some_and(|it| it.params[param as usize] != 0);
                marks |= if is_changed { Stat::rate_of(param).mark() } else { 0 };
            }
        }
        let touched = marks | std::mem::replace(&mut battler.marks, marks);
        battler.all_marks = marks | build.traits.marks;
        if touched & (Sort::AttackSkill.mark() | STRIPPED) != 0 {
            battler.attack = self.who_is(battler, seat).find_attack();
        }
        if touched & (Stat::PARAM_MARKS | STRIPPED) != 0 {
            for param in Param::ALL {
                if touched & (Stat::rate_of(param).mark() | STRIPPED) != 0 {
                    battler.params[param as usize] = self.who_is(battler, seat).work_out(param);
                }
            }
            battler.hp = battler.hp.min(battler.most(Gauge::Hp));
            battler.mp = battler.mp.min(battler.most(Gauge::Mp));
        }
    }
}

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    pub(super) fn refresh(&mut self, seat: Seat) {
        self.fight.recount(self.state, seat);
        self.settle(seat);
    }

    /// Whoever has no HP dies, unless it resists death, and whoever gets some back lives.
    #[inline(always)]
    pub(super) fn settle(&mut self, seat: Seat) {
        match (self.state.battler(seat).hp == 0, self.state.dead.contains(seat)) {
            (true, false) => self.add_state(seat, DEATH),
            (false, true) => self.remove_state(seat, DEATH),
            _ => {}
        }
    }

    #[inline]
    pub(super) fn gain(&mut self, who: Seat, gauge: Gauge, amount: i32, cause: Cause) {
        if amount == 0 {
            return;
        }
        let battler = self.battler(who);
        let before = battler.gauge(gauge);
        let after = (before + amount).min(battler.most(gauge)).max(0);
        *battler.gauge_mut(gauge) = after;
        self.log.record(Event::Gains { who, gauge, amount, cause, before, after });
        self.settle(who);
    }

    /// Gives TP in silence.
    #[inline]
    pub(super) fn charge(&mut self, seat: Seat, amount: i32) {
        let battler = self.battler(seat);
        battler.tp = (battler.tp + amount).clamp(0, MAX_TP);
    }

    /// A state that is already there has its turns drawn anew.
    #[inline(never)]
    pub(super) fn add_state(&mut self, seat: Seat, id: Id) {
        let (project, who) = (&self.fight.project, self.who(seat));
        let Some(entry) = project.states.get(id) else { return };
        if !self.state.alive.contains(seat)
            || who.has(Sort::StateResist, id)
            || (entry.is_removed_by_restriction && who.battler.restriction != Restriction::Free)
            || (project.engine == Engine::Mv && self.removed.contains(&(seat, id)))
        {
            return;
        }
        let [least, most] = entry.turns;
        let spread = if entry.expiry == Expiry::Never { 0 } else { most.saturating_sub(least) };
        let turns = least + self.chance.pick(usize::from(spread) + 1) as u16;
        match self.battler(seat).states.iter_mut().find(|borne| borne.id == id) {
            Some(borne) => borne.turns = turns,
            None => self.add_new_state(seat, Borne { id, turns, expiry: entry.expiry }, entry),
        }
    }

    fn add_new_state(&mut self, who: Seat, borne: Borne, entry: &StateEntry) {
        let (fight, battler) = (self.fight, &mut self.state.battlers[who]);
        let was_free = battler.restriction == Restriction::Free || borne.id == DEATH;
        if borne.id == DEATH {
            (battler.hp, battler.buffs, battler.buff_turns) = (0, [0; 8], [0; 8]);
            battler.states.clear();
            self.state.alive.remove(who);
            self.state.dead.insert(who);
            self.log.record(Event::Falls { who });
        } else {
            self.log.record(Event::GetsState { who, state: borne.id });
        }
        let rank = |id| (fight.project.states.get(id).map(|it| -it.priority), id);
        let at = battler.states.iter().take_while(|other| rank(other.id) < rank(borne.id)).count();
        battler.states.insert(at, borne);
        fight.recount(self.state, who);

        if was_free && entry.restriction != Restriction::Free {
            self.battler(who).agenda.open(0);
            for state in self.states_where(who, |entry| entry.is_removed_by_restriction) {
                self.remove_state(who, state);
            }
        }
        let ousting = Sort::StateResist.mark() | Sort::BARRING;
        if entry.traits.marks & ousting != 0 && self.state.battler(who).has_state(borne.id) {
            self.oust(who, borne.id, entry);
        }
        self.settle(who);
    }

    /// A new state erases those that it resists, and takes off for good the equipment that it bars.
    fn oust(&mut self, who: Seat, id: Id, entry: &StateEntry) {
        let battler = &mut self.state.battlers[who];
        let losses = &self.fight.builds[usize::from(battler.build)].losses;
        if let Some(&(_, build)) = losses.iter().find(|(state, _)| *state == id) {
            battler.build = build;
        }
        battler.states.retain(|borne| {
            let is_resisted = entry.traits.has(Sort::StateResist, borne.id);
            if is_resisted {
                self.log.record(Event::LosesState { who, state: borne.id });
            }
            !is_resisted
        });
        self.fight.recount(self.state, who);
    }

    #[inline]
    fn states_where(&self, seat: Seat, test: impl Fn(&StateEntry) -> bool) -> SmallVec<[Id; 4]> {
        let mut found = SmallVec::new();
        for id in self.state.states(seat) {
            if self.fight.project.states.get(id).is_some_and(&test) {
                found.push(id);
            }
        }
        found
    }

    #[inline(never)]
    pub(super) fn remove_state(&mut self, who: Seat, state: Id) {
        let battler = &mut self.state.battlers[who];
        let Some(at) = battler.states.iter().position(|borne| borne.id == state) else { return };
        battler.states.remove(at);
        if state == DEATH {
            battler.hp = battler.hp.max(1);
            self.state.dead.remove(who);
            self.state.alive.insert(who);
        }
        self.log.record(if state == DEATH {
            Event::Revives { who }
        } else {
            Event::LosesState { who, state }
        });
        self.refresh(who);
        self.removed.push((who, state));
    }

    #[inline]
    pub(super) fn shake_off_states(&mut self, seat: Seat) {
        if self.state.battler(seat).states.is_empty() {
            return;
        }
        for state in self.states_where(seat, |entry| entry.fragility > 0.0) {
            if self
                .chance
                .happens(self.fight.project.states.get(state).map_or(0.0, |it| it.fragility))
            {
                self.remove_state(seat, state);
            }
        }
    }

    #[inline(always)]
    pub(super) fn expire_states(&mut self, seat: Seat, moment: Expiry) {
        let is_over = |borne: &&Borne| borne.turns == 0 && borne.expiry == moment;
        for _ in 0..self.state.battler(seat).states.len() {
            let Some(&Borne { id, .. }) = self.state.battler(seat).states.iter().find(is_over)
            else {
                return;
            };
            self.removed.retain(|removed| *removed != (seat, DEATH));
            self.remove_state(seat, id);
        }
    }

    /// `step` is 1 for a buff and -1 for a debuff, which cancel each other.
    pub(super) fn shift_buff(&mut self, who: Seat, param: Param, step: i8, turns: u16) {
        if !self.state.alive.contains(who) {
            return;
        }
        let (battler, at) = (self.battler(who), param as usize);
        let level = (battler.buffs[at] + step).clamp(-MAX_BUFF, MAX_BUFF);
        battler.buffs[at] = level;
        if level.signum() == step {
            battler.buff_turns[at] = battler.buff_turns[at].max(turns);
        }
        self.log.record(Event::Buffed { who, param, level });
        self.refresh(who);
    }

    pub(super) fn remove_buff(&mut self, who: Seat, param: Param) {
        let at = param as usize;
        if self.state.alive.contains(who) && self.state.battler(who).buffs[at] != 0 {
            let battler = self.battler(who);
            (battler.buffs[at], battler.buff_turns[at]) = (0, 0);
            self.log.record(Event::Buffed { who, param, level: 0 });
            self.refresh(who);
        }
    }

    #[inline]
    pub(super) fn expire_buffs(&mut self, seat: Seat) {
        if self.state.battler(seat).buffs == [0; 8] {
            return;
        }
        for param in Param::ALL {
            let battler = self.state.battler(seat);
            if battler.buffs[param as usize] != 0 && battler.buff_turns[param as usize] == 0 {
                self.remove_buff(seat, param);
            }
        }
    }
}
