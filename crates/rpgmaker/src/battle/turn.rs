//! A turn, from the commands to its end.

use joute_engine::{Chance, Log, MAX_TEAM, Outcome, Seat, Side};

use super::{Action, Cause, Event, Move, Phase, Run};
use crate::data::Expiry;
use crate::numbers::floor;
use crate::traits::{Marks, Sort, Stat};
use crate::{Gauge, Param};

/// A battle starts with fewer TP than this.
const FIRST_TP: usize = 25;
const REGENERATION: Marks =
    Stat::HP_REGENERATION.mark() | Stat::MP_REGENERATION.mark() | Stat::TP_REGENERATION.mark();

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    pub(super) fn begin(&mut self) {
        for seat in self.fight.combatants.everyone() {
            if !self.who(seat).has_any(Sort::PreserveTp) {
                self.battler(seat).tp = self.chance.pick(FIRST_TP) as i32;
            }
        }
    }

    pub(super) fn open_turn(&mut self) {
        for seat in self.fight.party() {
            self.open_agenda(seat);
            let who = self.who(seat);
            let (is_auto, is_confused) = (who.has_any(Sort::AutoBattle), who.battler.is_confused());
            while (is_auto || is_confused) && self.battler(seat).agenda.needs_a_choice() {
                let attack = Action { slot: self.who(seat).attack(), target: None };
                let action = if is_auto { self.auto_action(seat) } else { attack };
                self.choose(seat, action);
            }
        }
        self.ask_or_go_on();
    }

    /// Gives a battler as many actions as it has in this turn, all still to be chosen.
    #[inline]
    pub(super) fn open_agenda(&mut self, seat: Seat) {
        let who = self.fight.who(self.state, seat);
        let mut count = usize::from(who.battler.can_move() && self.state.is_present(seat));
        if count > 0 && who.has_any(Sort::ExtraAction) {
            who.each(Sort::ExtraAction, |own| count += usize::from(self.chance.happens(own.value)));
        }
        self.battler(seat).agenda.open(count);
    }

    /// A formula that Auto Battle tried may have cost the actor its actions meanwhile.
    #[inline]
    fn choose(&mut self, seat: Seat, action: Action) {
        let agenda = &mut self.battler(seat).agenda;
        if agenda.needs_a_choice() {
            agenda.choose(action);
        }
    }

    #[inline]
    pub(super) fn command(&mut self, seat: Seat, chosen: Move) {
        let action = match chosen {
            Move::Auto => self.auto_action(seat),
            Move::Use { skill, target } => {
                Action { slot: self.fight.repertoires[seat.index()].slot_of(skill), target }
            }
        };
        self.choose(seat, action);
        self.ask_or_go_on();
    }

    #[inline]
    fn ask_or_go_on(&mut self) {
        match self.fight.party().find(|&seat| self.state.battler(seat).agenda.needs_a_choice()) {
            Some(seat) => self.state.phase = Phase::Input(seat),
            None => self.play_turn(),
        }
    }

    /// Enemies choose only now, so that a search can't see their choice. Nothing has changed since
    /// the turn opened.
    fn play_turn(&mut self) {
        let everyone = self.fight.combatants.everyone();
        self.fight.troop().for_each(|seat| self.follow_patterns(seat));
        self.state.turns += 1;

        let mut queue = [0; 2 * MAX_TEAM];
        self.state.alive.for_each(|seat| queue[seat.index()] = self.rank(seat));
        for seat in self.state.dead {
            // Only where the state of death lets one move can the dead act, once revived.
            if !self.state.battler(seat).agenda.chosen().is_empty() {
                queue[seat.index()] = self.rank(seat);
            }
        }
        while self.outcome().is_none() {
            let first =
                queue[..self.state.battlers.len()].iter().fold(0, |best, &rank| rank.max(best));
            if first == 0 {
                everyone.for_each(|seat| self.end_turn(seat));
                break;
            }
            let seat = Seat::new(usize::from(!first as u8));
            queue[seat.index()] = 0;
            if self.state.alive.contains(seat) {
                self.take_turn(seat);
            }
        }
        self.state.phase = self.outcome().map_or(Phase::BetweenTurns, Phase::Over);
    }

    /// If both sides are out, the party loses.
    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.state.alive.among(self.fight.party()).is_empty() {
            Some(Outcome::Win(Side::Right))
        } else {
            self.state
                .alive
                .among(self.fight.troop())
                .is_empty()
                .then_some(Outcome::Win(Side::Left))
        }
    }

    /// The highest rank acts first. It holds the speed of the battler's slowest action, and then
    /// its seat, by which ties go to the earlier one. Whoever has no action comes before all.
    #[inline]
    fn rank(&mut self, seat: Seat) -> u64 {
        let who = self.fight.who(self.state, seat);
        let (agility, mut slowest) = (who.battler.param(Param::Agi), i64::from(u32::MAX));
        for action in who.battler.agenda.chosen() {
            let mut speed = i64::from(agility) + self.chance.pick(5 + agility as usize / 4) as i64;
            if let Some(slot) = action.slot {
                speed += i64::from(self.fight.technique(seat, slot).skill.speed);
                if who.attack() == Some(slot) {
                    speed += i64::from(who.stat(Stat::ATTACK_SPEED) as i32);
                }
            }
            slowest = slowest.min(speed);
        }
        ((slowest + (1 << 40)) as u64) << 8 | u64::from(!(seat.index() as u8))
    }

    #[inline]
    fn take_turn(&mut self, seat: Seat) {
        if self.state.battler(seat).agenda.chosen().is_empty() {
            self.log.record(Event::Waits { who: seat });
        }
        while let Some(action) = self.battler(seat).agenda.take_next() {
            self.act(seat, action);
            if self.outcome().is_some() {
                return;
            }
        }
        self.expire_states(seat, Expiry::AfterActions);
        self.expire_buffs(seat);
    }

    #[inline]
    fn end_turn(&mut self, seat: Seat) {
        let who = self.who(seat);
        let regenerates = (who.battler.marks | who.build.traits.marks) & REGENERATION != 0;
        self.removed.clear();
        if self.state.alive.contains(seat) {
            if regenerates {
                self.regenerate(seat);
            }
            self.settle(seat);
        }
        let battler = self.battler(seat);
        battler.states.iter_mut().for_each(|borne| borne.turns = borne.turns.saturating_sub(1));
        battler.buff_turns = battler.buff_turns.map(|turns| turns.saturating_sub(1));
        self.expire_states(seat, Expiry::AfterTurn);
    }

    fn regenerate(&mut self, seat: Seat) {
        let amount = |run: &Self, gauge, stat| {
            let who = run.who(seat);
            floor(f64::from(who.battler.most(gauge)) * who.stat(stat))
        };
        let (hp, spared) =
            (self.state.battler(seat).hp, i32::from(!self.fight.project.system.slip_kills));
        let healed = amount(self, Gauge::Hp, Stat::HP_REGENERATION).max(-(hp - spared).max(0));
        self.gain(seat, Gauge::Hp, healed, Cause::Regeneration);
        self.gain(
            seat,
            Gauge::Mp,
            amount(self, Gauge::Mp, Stat::MP_REGENERATION),
            Cause::Regeneration,
        );
        self.charge(seat, amount(self, Gauge::Tp, Stat::TP_REGENERATION));
    }
}
