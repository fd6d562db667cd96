//! How a status comes, ages and goes.

use joute_engine::{Chance, Log, Seat};

use super::{Borne, Event, Matchup, Scope, State, Turn};
use crate::statuses::Marks;
use crate::{Grant, Hp, Rounding, StatusId};

impl Matchup {
    /// Without the immunity, two fighters could keep a third frozen for ever.
    #[inline]
    pub fn is_proof_against(&self, state: &State, seat: Seat, status: StatusId) -> bool {
        self.rules.status(status).immunity.is_some() && state.status(seat, status).is_some()
    }

    /// What a fighter would bear once given a status, or None if that would change nothing.
    pub(crate) fn granted(
        &self,
        state: &State,
        giver: Seat,
        bearer: Seat,
        grant: Grant,
    ) -> Option<Borne> {
        let (status, old) = (self.rules.status(grant.status), state.status(bearer, grant.status));
        if self.is_proof_against(state, bearer, grant.status) {
            return None;
        }
        let stacks = old.map_or(1, |old| (old.stacks + 1).min(status.most_stacks));
        if let Some(&passive) = old.filter(|old| old.is_for_good()) {
            return (stacks > passive.stacks).then_some(Borne { stacks, ..passive });
        }
        let (amount, immunity) = (Hp::whole(grant.amount), status.immunity.unwrap_or(0));
        let Grant { status: id, turns, .. } = grant;
        let mut new = Borne { bearer, status: id, giver, amount, stacks, turns, immunity };
        if let Some(formula) = &status.amount {
            let value = self.value(state, formula, &Scope::of(&new, giver));
            new.amount = Rounding::Hundredth.of_points(value);
        }
        Some(new)
    }

    pub(crate) fn put(&self, state: &mut State, new: Borne) {
        let key = |borne: &Borne| (borne.bearer, borne.status);
        match state.statuses.binary_search_by_key(&key(&new), key) {
            Ok(index) => state.statuses[index] = new,
            Err(index) => state.statuses.insert(index, new),
        }
        let marks = self.marks_of(&new);
        state[new.bearer].marks = state[new.bearer].marks.and(marks);
        state.marks = state.marks.and(marks);
    }

    #[inline]
    pub(super) fn give_passives(&self, state: &mut State, seat: Seat) {
        for &crate::Passive { status, amount } in &self.teams[seat].passives {
            let grant = Grant { status, amount, turns: Borne::FOR_GOOD, is_harmful: false };
            self.granted(state, seat, seat, grant).inspect(|&new| self.put(state, new));
        }
    }

    /// How things would stand if a fighter did not bear a status.
    pub(crate) fn without(&self, state: &State, borne: &Borne) -> State {
        let mut state = state.clone();
        state.statuses.retain(|own| (own.bearer, own.status) != (borne.bearer, borne.status));
        self.settle(&mut state, borne.bearer);
        state
    }

    #[inline]
    fn marks_of(&self, borne: &Borne) -> Marks {
        match borne.turns {
            0 => Marks::IMMUNE,
            Borne::FOR_GOOD => self.rules.status(borne.status).marks,
            _ => self.rules.status(borne.status).marks.and(Marks::AGES),
        }
    }

    /// Drops what is left of nothing, and marks a fighter with the rest.
    fn settle(&self, state: &mut State, seat: Seat) {
        state.statuses.retain(|borne| borne.is_in_force() || borne.immunity > 0);
        let marks = state.statuses(seat).map(|borne| self.marks_of(borne));
        let marks = marks.fold(Marks::default(), Marks::and);
        state.set_marks(seat, marks);
    }

    /// In how many more of its bearer's turns a status will act. None is for good.
    pub fn turns_left(&self, state: &State, borne: &Borne) -> Option<u8> {
        let has_acted = state.actor() == Some(borne.bearer)
            && self.rules.status(borne.status).only_opens_turns();
        (!borne.is_for_good()).then(|| borne.turns.saturating_sub(has_acted.into()))
    }
}

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    pub(super) fn give_status(&mut self, actor: Seat, target: Seat, grant: Grant) {
        let (status, turns) = (grant.status, self.lasting(target, grant.turns));
        let Some(new) = self.game.granted(self.state, actor, target, Grant { turns, ..grant })
        else {
            return self.log.record(Event::StatusResisted { target, status });
        };
        self.game.put(self.state, new);
        let Borne { amount, stacks, .. } = new;
        let turns = (!new.is_for_good()).then_some(grant.turns);
        self.log.record(Event::StatusGiven { actor, target, status, amount, turns, stacks });
    }

    /// Leaves each status in force on a fighter with the turns that `left` gives it.
    #[inline]
    fn shorten(&mut self, target: Seat, is_early: bool, left: impl Fn(&Borne) -> u8) {
        let mut has_ended = false;
        for borne in
            self.state.statuses.iter_mut().filter(|it| it.bearer == target && it.is_in_force())
        {
            borne.turns = left(borne);
            has_ended |= borne.turns == 0;
            if borne.turns == 0 && (is_early || !self.game.rules.status(borne.status).is_quiet) {
                self.log.record(Event::StatusEnded { target, status: borne.status });
            }
        }
        if has_ended {
            self.game.settle(self.state, target);
        }
    }

    pub(super) fn age_statuses(&mut self, target: Seat) {
        self.shorten(target, false, |borne| borne.turns - u8::from(!borne.is_for_good()));
    }

    pub(crate) fn end_status(&mut self, target: Seat, status: StatusId) {
        self.shorten(target, true, |borne| if borne.status == status { 0 } else { borne.turns });
    }

    /// Passives stay.
    pub(super) fn purge(&mut self, target: Seat) {
        let rules = &self.game.rules;
        let goes = |borne: &Borne| rules.status(borne.status).is_harmful && !borne.is_for_good();
        self.shorten(target, true, |borne| if goes(borne) { 0 } else { borne.turns });
        self.keep_modifiers(target, |modifier| modifier.percent > 0);
    }

    pub(super) fn wear_immunities(&mut self, seat: Seat) {
        let ended =
            self.state.statuses.iter_mut().filter(|it| it.bearer == seat && !it.is_in_force());
        ended.for_each(|borne| borne.immunity -= 1);
        self.game.settle(self.state, seat);
    }
}
