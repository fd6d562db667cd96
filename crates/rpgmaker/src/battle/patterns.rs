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
        // The patterns come from the best rating down, so the first that is open sets the bar.
        let (mut open, mut total, mut bar) = (SmallVec::<[(i32, Slot); 8]>::new(), 0, i32::MIN);
        for &(pattern, slot) in &fight.repertoires[seat].patterns {
            if pattern.rating <= bar {
                break;
            }
            let holds = matches!(pattern.condition, Condition::Always)
                || self.holds(pattern.condition, who.battler);
            if holds && who.can_use(fight.technique(seat, slot)) {
                bar = bar.max(pattern.rating - Pattern::RATING_SPAN);
                total += pattern.rating - bar;
                open.push((total, slot));
            }
        }
        while self.battler(seat).agenda.needs_a_choice() {
            let roll = if open.len() > 1 { self.chance.pick(total as usize) as i32 } else { 0 };
            let mut passed = 0;
            open.iter().for_each(|&(reach, _)| passed += usize::from(reach <= roll));
            let slot = open.get(passed).map(|(_, slot)| *slot);
            self.battler(seat).agenda.choose(Action { slot, target: None });
        }
    }

    #[inline]
    fn holds(&self, condition: Condition, battler: &Battler) -> bool {
        match condition {
            // The fight has dropped the patterns whose level or switch is lacking.
            Condition::Always | Condition::PartyLevel(_) | Condition::Switch(_) => true,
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
        }
    }
}
