//! How an enemy chooses its actions.

use joute_engine::{Chance, Log, Seat};
use smallvec::SmallVec;

use super::{Action, Battler, Event, Run};
use crate::data::{Condition, Pattern};
use crate::fight::Slot;
use crate::{Engine, Gauge};

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    /// Of the patterns that it can follow, one with the best rating has three chances, one a point
    /// below has two, and one two points below has one.
    #[inline]
    pub(super) fn follow_patterns(&mut self, seat: Seat) {
        self.open_agenda(seat);
        let (fight, who) = (self.fight, self.who(seat));
        if !who.battler.agenda.needs_a_choice() {
            return;
        }
        let (mut open, mut best) = (SmallVec::<[(i32, Slot); 12]>::new(), i32::MIN);
        for &(pattern, slot) in &fight.repertoires[seat].patterns {
            if self.holds(pattern.condition, who.battler)
                && who.can_use(fight.technique(seat, slot))
            {
                open.push((pattern.rating, slot));
                best = best.max(pattern.rating);
            }
        }
        let (open, mut total) = (&mut open[..], 0);
        for (chances, _) in open.iter_mut() {
            total += (*chances - best + Pattern::RATING_SPAN).max(0);
            *chances = total;
        }
        while self.battler(seat).agenda.needs_a_choice() {
            let roll = self.chance.pick(total as usize) as i32;
            let passed = open.iter().filter(|(reach, _)| *reach <= roll).count();
            let slot = open.get(passed).map(|(_, slot)| *slot);
            self.battler(seat).agenda.choose(Action { slot, target: None });
        }
    }

    #[inline]
    fn holds(&self, condition: Condition, battler: &Battler) -> bool {
        match condition {
            Condition::Always => true,
            Condition::Turn { first, every } => {
                // MV calls the first turn 0 here, and MZ calls it 1.
                let turn = self.state.turns + u32::from(self.fight.project.engine == Engine::Mz);
                match every {
                    0 => turn == first,
                    _ => turn > 0 && turn >= first && (turn - first).is_multiple_of(every),
                }
            }
            Condition::Hp { least, most } => (least..=most).contains(&battler.share(Gauge::Hp)),
            Condition::Mp { least, most } => (least..=most).contains(&battler.share(Gauge::Mp)),
            Condition::State(state) => battler.has_state(state),
            Condition::PartyLevel(level) => self.fight.party().any(|seat| {
                self.state.is_present(seat) && self.fight.combatants[seat].level >= Some(level)
            }),
            Condition::Switch(switch) => self.fight.setup.switches.contains(&switch),
        }
    }
}
