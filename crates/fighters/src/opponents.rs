//! The built-in opponents' knowledge of this game.

use joute_engine::{Opponents, Seat};

use crate::{Action, Kind, Matchup, Move, State};

impl Opponents for Matchup {
    /// Rescues whoever is below half health if it can; otherwise hits the weakest enemy hardest.
    #[inline]
    fn normal_move(&self, state: &State) -> Move {
        let actor = state.actor().expect("a policy is only asked when someone has a move");
        let side = self.teams().side_of(actor);
        let kind = |action| self.skill(actor, action).kind;
        let usable =
            || Action::ALL.into_iter().filter(|&action| self.usable(state, actor, action).is_ok());
        // `min_by_key` keeps the earliest of equals, and `max_by_key` the latest.
        let hp = |seat: &Seat| state[*seat].hp;

        if let Some(rescue) =
            usable().find(|&action| matches!(kind(action), Kind::Heal | Kind::Shield))
        {
            let below_half = |seat: &Seat| hp(seat) + hp(seat) < self.teams()[*seat].max_hp;
            if let Some(ally) = self.living(state, side).filter(below_half).min_by_key(hp) {
                return self.aim(actor, rescue, ally);
            }
        }
        let hits = usable().filter(|&action| kind(action) == Kind::Hit);
        let hardest = hits.max_by_key(|&action| self.skill(actor, action).power);
        let weakest = self.living(state, side.other()).min_by_key(hp);
        self.aim(actor, hardest.unwrap_or(Action::Strike), weakest.expect("the battle is not over"))
    }
}
