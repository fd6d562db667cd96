//! The built-in opponents' knowledge of this game.

use std::cmp::Reverse;

use joute_engine::{Game, Opponents, Seat};

use crate::{Matchup, Move, State, Warrior};

impl Opponents for Matchup {
    /// The hardest hitter attacks the weakest enemy; ties go to the earlier in the team.
    #[inline]
    fn normal_move(&self, state: &State) -> Move {
        let threat = |seat: &Seat| {
            let Warrior { strength, accuracy, blows, .. } = self.teams()[*seat].warrior;
            Reverse(u64::from(strength) * u64::from(accuracy.get() * blows))
        };
        let attacker = self.living(state, state.attackers).min_by_key(threat);
        let target = self.living(state, state.attackers.other()).min_by_key(|&seat| state.hp(seat));
        let (attacker, target) = attacker.zip(target).expect("the battle is not over");
        Move { attacker, target }
    }

    /// The best exchange. A warrior deals damage for as long as it lasts, so each of its ptsVie is
    /// worth its own damage over the damage that it would take from the other team.
    fn hard_move(&self, state: &State) -> Move {
        let mut worths = [0.0; 2 * joute_engine::MAX_TEAM];
        for seat in self.teams().everyone().filter(|&seat| state.hp(seat) > 0) {
            let own = self.warrior(state, seat);
            let enemies = self
                .living(state, self.teams().side_of(seat).other())
                .map(|enemy| self.warrior(state, enemy));
            let (dealt, taken) = enemies.fold((0.0, 0.0), |(dealt, taken), enemy| {
                (dealt + mean_volley(&own, &enemy), taken + mean_volley(&enemy, &own))
            });
            worths[seat.index()] = dealt / f64::max(taken, 0.01);
        }
        let gain = |Move { attacker, target }| {
            let (one, other) = (self.warrior(state, attacker), self.warrior(state, target));
            let assault = mean_volley(&one, &other);
            // It may riposte only if it stands, which is about even when the volley is just enough.
            let stands = (1.5 - assault / f64::from(other.hp)).clamp(0.0, 1.0);
            let riposte = stands * mean_volley(&other, &one).min(one.hp.into());
            assault.min(other.hp.into()) * worths[target.index()]
                - riposte * worths[attacker.index()]
        };
        let ranked = self.moves(state).map(|legal| (gain(legal), legal));
        ranked.max_by(|one, other| one.0.total_cmp(&other.0)).expect("the battle is not over").1
    }
}

fn mean_volley(striker: &Warrior, target: &Warrior) -> f64 {
    f64::from(target.soften(striker.strength))
        * f64::from(striker.blows)
        * striker.accuracy.probability()
}
