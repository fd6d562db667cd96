//! What an attack would do, before it is played.

use joute_engine::Branches;

use crate::{Matchup, Move, State};

/// What one of the two warriors stands to lose.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    pub mean: f64,
    pub most: u32,
    pub knock_out: f64,
}

impl Matchup {
    /// The target's loss, then the attacker's, from every way in which the blows can fall.
    pub fn forecast(&self, state: &State, chosen: Move) -> [Loss; 2] {
        let (attacker, target) =
            (self.warrior(state, chosen.attacker), self.warrior(state, chosen.target));
        // The riposte only depends on whether the target stands, so the two volleys are taken apart.
        let loss = |striker: crate::Warrior, victim: crate::Warrior, reach: f64| {
            let (mut loss, mut survival) = (Loss::default(), 0.0);
            let volley = |chance: &mut Branches| striker.volley(&mut victim.clone(), chance).damage;
            Branches::default().explore(volley, |damage, weight| {
                loss.mean += reach * weight * f64::from(damage);
                loss.most = loss.most.max(if reach > 0.0 { damage } else { 0 });
                *if damage == victim.hp { &mut loss.knock_out } else { &mut survival } +=
                    reach * weight;
            });
            (loss, survival)
        };
        let (assault, survival) = loss(attacker, target, 1.0);
        [assault, loss(target, attacker, survival).0]
    }
}
