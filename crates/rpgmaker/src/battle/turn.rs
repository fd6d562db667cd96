//! A turn, from the commands to its end.

use joute_engine::{Chance, Log, MAX_TEAM, Outcome, Seat, Side};

use super::{Action, Cause, Event, Move, Phase, Run};
use crate::data::Expiry;
use crate::numbers::floor;
use crate::traits::{Marks, Sort, Stat};
use crate::{Gauge, Param};

/// A battle starts with fewer TP than this.
const FIRST_TP: usize = 25;
/// Speeds beyond this are equal.
const MAX_SPEED: i32 = 100_000_000;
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
                if is_auto {
                    self.choose_by_itself(seat);
                } else {
                    let attack = Action { slot: self.who(seat).attack(), target: None };
                    self.battler(seat).agenda.choose(attack);
                }
            }
        }
        self.ask_or_go_on();
    }

    /// Gives a battler as many actions as it has in this turn, all still to be chosen.
    #[inline(always)]
    pub(super) fn open_agenda(&mut self, seat: Seat) {
        let who = self.fight.who(self.state, seat);
        let mut count = usize::from(who.battler.can_move() && self.state.is_present(seat));
        if count > 0 && who.has_any(Sort::ExtraAction) {
            who.each(Sort::ExtraAction, |own| count += usize::from(self.chance.happens(own.value)));
        }
        self.battler(seat).agenda.open(count);
    }

    #[inline]
    pub(super) fn command(&mut self, seat: Seat, chosen: Move) {
        match chosen {
            Move::Auto => self.choose_by_itself(seat),
            Move::Use { skill, target } => {
                let slot = self.fight.repertoires[seat].slot_of(skill);
                self.battler(seat).agenda.choose(Action { slot, target });
            }
        }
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
    #[inline(never)]
    fn play_turn(&mut self) {
        let everyone = self.fight.combatants.everyone();
        self.fight.troop().for_each(|seat| self.follow_patterns(seat));
        self.state.turns += 1;

        let (order, count) = self.order();
        for &seat in &order[..count] {
            if self.state.alive.contains(seat)
                && let Some(outcome) = self.take_turn(seat)
            {
                self.state.phase = Phase::Over(outcome);
                return;
            }
        }
        everyone.for_each(|seat| self.end_turn(seat));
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

    /// The seats from the fastest, and how many they are. Ties go to the earlier seat.
    #[inline]
    fn order(&mut self) -> ([Seat; 2 * MAX_TEAM], usize) {
        let (mut seats, mut count) = (self.state.alive, 0);
        // Only where the state of death lets one move can the dead act, once revived.
        let has_actions = |&seat: &Seat| !self.state.battler(seat).agenda.chosen().is_empty();
        self.state.dead.filter(has_actions).for_each(|seat| seats.insert(seat));
        let mut ranks = [i32::MIN; 2 * MAX_TEAM];
        for seat in seats {
            ranks[seat.index()] = self.speed(seat) * ranks.len() as i32 - seat.index() as i32;
        }
        // Counting who is faster takes no branch, and luck would make a sort's hard to predict.
        let mut order = [Seat::default(); 2 * MAX_TEAM];
        for seat in seats {
            let faster: u32 =
                ranks.iter().map(|&other| u32::from(other > ranks[seat.index()])).sum();
            order[faster as usize % order.len()] = seat;
            count += 1;
        }
        (order, count)
    }

    /// It is that of the battler's slowest action. Whoever has no action comes before all.
    #[inline]
    fn speed(&mut self, seat: Seat) -> i32 {
        let who = self.fight.who(self.state, seat);
        let (agility, mut slowest) = (who.battler.param(Param::Agi), MAX_SPEED);
        for action in who.battler.agenda.chosen() {
            let mut speed = agility + self.chance.pick(5 + agility as usize / 4) as i32;
            if let Some(slot) = action.slot {
                speed = speed.saturating_add(self.fight.technique(seat, slot).skill.speed);
                if who.battler.all_marks & Stat::ATTACK_SPEED.mark() != 0
                    && who.attack() == Some(slot)
                {
                    speed = speed.saturating_add(floor(who.stat(Stat::ATTACK_SPEED)));
                }
            }
            slowest = slowest.min(speed);
        }
        slowest.max(-MAX_SPEED)
    }

    /// Gives the outcome, if the battle ends there.
    #[inline]
    fn take_turn(&mut self, seat: Seat) -> Option<Outcome> {
        if self.state.battler(seat).agenda.chosen().is_empty() {
            self.log.record(Event::Waits { who: seat });
        }
        while let Some(action) = self.battler(seat).agenda.take_next() {
            self.act(seat, action);
            if let Some(outcome) = self.outcome() {
                return Some(outcome);
            }
        }
        let battler = self.state.battler(seat);
        if battler.states.is_empty() && battler.buffs == [0; 8] {
            return None;
        }
        self.expire_states(seat, Expiry::AfterActions);
        self.expire_buffs(seat);
        self.outcome()
    }

    #[inline]
    fn end_turn(&mut self, seat: Seat) {
        let regenerates = self.state.battler(seat).all_marks & REGENERATION != 0;
        self.removed.clear();
        if self.state.alive.contains(seat) {
            if regenerates {
                self.regenerate(seat);
            }
            self.settle(seat);
        }
        let battler = self.battler(seat);
        battler.buff_turns = battler.buff_turns.map(|turns| turns.saturating_sub(1));
        if !battler.states.is_empty() {
            battler.states.iter_mut().for_each(|borne| borne.turns = borne.turns.saturating_sub(1));
            self.expire_states(seat, Expiry::AfterTurn);
        }
    }

    fn regenerate(&mut self, seat: Seat) {
        let amount = |run: &Self, gauge, stat| {
            let (who, rate) = (run.who(seat), run.who(seat).stat(stat));
            if rate == 0.0 { 0 } else { floor(f64::from(who.battler.most(gauge)) * rate) }
        };
        let healed = amount(self, Gauge::Hp, Stat::HP_REGENERATION);
        let spared = i32::from(!self.fight.project.system.slip_kills);
        let most_lost = (self.state.battler(seat).hp - spared).max(0);
        self.gain(seat, Gauge::Hp, healed.max(-most_lost), Cause::Regeneration);
        self.gain(
            seat,
            Gauge::Mp,
            amount(self, Gauge::Mp, Stat::MP_REGENERATION),
            Cause::Regeneration,
        );
        self.charge(seat, amount(self, Gauge::Tp, Stat::TP_REGENERATION));
    }
}
