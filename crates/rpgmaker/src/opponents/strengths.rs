//! How hard each battler hits, as `hard` reckons it before the battle.

use joute_engine::{MAX_TEAM, Seat};

use crate::data::{Pattern, Scope};
use crate::fight::Slot;
use crate::traits::Sort;
use crate::{Fight, Gauge, State};

#[derive(Clone, Debug, Default)]
pub(crate) struct Strengths {
    /// The HP that each seat takes from the other side in a turn. It is at least 1.
    pub(super) output: [f64; 2 * MAX_TEAM],
    /// The most that one action of each seat takes from one target.
    pub(super) peak: [f64; 2 * MAX_TEAM],
}

impl Strengths {
    pub(crate) fn of(fight: &Fight) -> Self {
        let mut strengths = Self::default();
        for seat in fight.combatants.everyone() {
            let (who, repertoire) = (fight.who(&fight.start, seat), &fight.repertoires[seat]);
            let harm = |slot| harm(fight, seat, slot);
            let output = if fight.party().contains(seat) {
                // MP run out, so the attack counts as much as the best skill.
                let best = fight
                    .menu(&fight.start, seat)
                    .map(|(slot, _)| harm(slot).0)
                    .fold(0.0, f64::max);
                (best + who.attack().map_or(0.0, |slot| harm(slot).0)) / 2.0
            } else {
                let best = repertoire.patterns.iter().map(|(own, _)| own.rating).max().unwrap_or(0);
                let (mut total, mut weights) = (0.0, 0.0);
                for &(pattern, slot) in &repertoire.patterns {
                    let weight = f64::from((pattern.rating - best + Pattern::RATING_SPAN).max(1));
                    let (to_all, to_one) = harm(slot);
                    (total, weights) = (total + weight * to_all, weights + weight);
                    strengths.peak[seat.index()] = strengths.peak[seat.index()].max(to_one);
                }
                total / f64::max(weights, 1.0)
            };
            let mut actions = 1.0;
            who.each(Sort::ExtraAction, |own| actions += own.value.clamp(0.0, 1.0));
            strengths.output[seat.index()] = (output * actions).max(1.0);
        }
        strengths
    }
}

/// What a technique takes from the other side in all, and from one target.
fn harm(fight: &Fight, user: Seat, slot: Slot) -> (f64, f64) {
    let (skill, opponents) = (&fight.technique(user, slot).skill, fight.opponents_of(user));
    if !skill.is_damaging() {
        return (0.0, 0.0);
    }
    let loss = |target| fight.hits(&fight.start, user, slot, target).1.max(0.0);
    let each = opponents.map(loss).sum::<f64>() / opponents.len() as f64;
    let targets = match skill.scope {
        Scope::RandomOpponents(count) => usize::from(count),
        scope if scope.is_for_all() => opponents.len(),
        _ => 1,
    };
    (each * targets as f64, each)
}

impl Fight {
    /// How many of a technique's hits land on a target on average, and the HP that they take.
    #[inline]
    pub(super) fn hits(&self, state: &State, user: Seat, slot: Slot, target: Seat) -> (f64, f64) {
        let technique = self.technique(user, slot);
        let (skill, giver, taker) =
            (&*technique.skill, self.who(state, user), self.who(state, target));
        let share = |chance: f64| chance.clamp(0.0, 1.0);
        let lands = share(giver.accuracy(skill))
            * share(1.0 - taker.evasion(skill))
            * share(1.0 - taker.riposte(skill));
        let hits = lands * f64::from(giver.repeats(slot, skill));
        let damage = skill.damage.as_ref().filter(|damage| damage.gauge == Gauge::Hp);
        (
            hits,
            damage.map_or(0.0, |damage| {
                hits * self.mean_damage(state, user, technique, damage, target)
            }),
        )
    }
}
