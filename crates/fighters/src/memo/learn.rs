//! A battle played by the rules, to add to the memo what it lacks.

use joute_engine::{Battle, Ending, Generator, Next, Opponents, Outcome, Silence};

use super::Memo;
use super::notes::Notes;
use super::tree::Step;

impl Memo<'_> {
    /// Plays through `unknown_round`, where the memo is lost, and on until it knows its way again.
    /// Returns whether anything was learnt.
    #[inline(never)]
    pub(super) fn learn(&mut self, mut dice: Generator, unknown_round: u32) -> bool {
        let (game, tree, first) =
            (self.game, &mut self.tree, self.game.draw_first(&mut dice.clone()));
        let mut battle = Battle::start(game, &mut dice, &mut Silence);
        let Next::Turn(_) = battle.next() else { return false };
        while battle.round() < unknown_round {
            battle.play(game, game.normal_move(battle.state()), &mut dice, &mut Silence);
        }
        let mut notes = Notes::new(game, battle.state());
        let key = notes.key(battle.state());
        let mut place = tree.root(key).unwrap_or_else(|| tree.add_root(key));
        self.openings[first].get_or_insert(place);

        loop {
            let round = battle.round();
            let is_whole = notes.take(&mut battle, &mut dice).is_some();
            let (key, rounds) = (notes.key(battle.state()), battle.round() - round);
            let is_new = tree.graft(place, &notes.steps);
            let has_room = !tree.is_full() && battle.round() <= self.last_round;
            let last = match (battle.next(), tree.root(key)) {
                (Next::Turn(_), Some(known)) if !is_new => {
                    place = known;
                    continue;
                }
                _ if !is_new => return false,
                _ if !is_whole => Step::Abandon,
                (Next::Turn(_), Some(place)) => Step::Jump { rounds, place },
                (Next::Turn(_), None) if has_room => {
                    if rounds > 0 {
                        tree.push(Step::Jump { rounds, place: tree.end() + 1 });
                    }
                    place = tree.add_root(key);
                    continue;
                }
                (Next::End(Ending::Decided(Outcome::Win(side))), _) => Step::Win { rounds, side },
                _ => Step::Abandon,
            };
            tree.push(last);
            return true;
        }
    }
}
