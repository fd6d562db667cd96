//! A battle played from the memo alone.

use joute_engine::{Chance, Generator, Victory};

use super::Memo;
use super::tree::{Outcome, Step};
use crate::{Condition, Matchup};

/// Why the memo can't finish a battle.
pub(super) enum Detour {
    Unknown { round: u32 },
    Abandoned,
}

impl Memo<'_> {
    pub(super) fn follow(&mut self, mut dice: Generator) -> Result<Victory, Detour> {
        let Self { game, ref tree, ref mut conditions, last_round, .. } = *self;
        let mut round = 1;
        let mut place =
            self.openings[game.draw_first(&mut dice)].ok_or(Detour::Unknown { round })?;
        conditions[..self.fresh.len()].copy_from_slice(&self.fresh);
        // Only the commonest steps have an arm: more would make a jump table, which is slower.
        let last = loop {
            let node = tree.node(place);
            let after =
                |outcome| tree.after(node, place, outcome).or(Err(Detour::Unknown { round }));
            place = match node.step {
                Step::Hit { dodge, .. } if dice.percent(dodge) => after(Outcome::DODGED)?,
                Step::Hit { target, crit_rate, ref damage, .. } => {
                    let condition = &mut conditions[target.index()];
                    condition.take_hit(damage[usize::from(dice.percent(crit_rate))].hp());
                    after(Outcome::left_with(condition.hp))?
                }
                Step::Pick(candidates) => {
                    after(Outcome::picked(candidates.pick(game, conditions)))?
                }
                Step::Jump { rounds, place } if round + rounds <= last_round => {
                    round += rounds;
                    place
                }
                _ => match apply_rare(game, &node.step, conditions) {
                    Some(outcome) => after(outcome)?,
                    None => break &node.step,
                },
            };
        };
        match *last {
            Step::Win { rounds, side } if round + rounds <= last_round => {
                let hp = game.teams().seats(side).map(|seat| conditions[seat.index()].hp);
                Ok(Victory {
                    side,
                    rounds: round + rounds,
                    health: hp.map(|hp| hp.hundredths()).sum(),
                })
            }
            _ => Err(Detour::Abandoned),
        }
    }
}

/// None if the battle goes no further in the memo.
#[inline(never)]
fn apply_rare(game: &Matchup, step: &Step, conditions: &mut [Condition]) -> Option<Outcome> {
    let (Step::Burn(target, amount) | Step::Heal(target, amount) | Step::Shield(target, amount)) =
        *step
    else {
        return None;
    };
    let condition = &mut conditions[target.index()];
    match step {
        Step::Burn(..) => condition.lose(amount.hp()),
        Step::Heal(..) => condition.heal(amount.hp(), game.card(target).max_hp),
        _ => condition.raise_shield(amount.hp()),
    };
    Some(Outcome::left_with(condition.hp))
}
