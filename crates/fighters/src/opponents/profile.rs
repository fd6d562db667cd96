//! A rough measure of a fighter against the team that it faces. Amounts are in hundredths of a PV.

use joute_engine::Seat;

use crate::battle::Profile;
use crate::{Action, Blow, Kind, Matchup, Stat};

/// A zone skill is taken to find this share of a team still standing.
const STANDING: f32 = 0.65;
/// Ultimate points won in a turn, by and large.
const USUAL_GAIN: f32 = 22.0;
/// A turn that an enemy may lose to a reaction still to come, in turns of one's own.
const FROZEN_TURN: f32 = 0.33;

impl Profile {
    pub(super) fn of(game: &Matchup, seat: Seat) -> Self {
        let (card, rules) = (game.card(seat), game.rules());
        let usual = |stat: Stat| {
            card.enemies.map(|enemy| u64::from(game.card(enemy).stats[stat as usize])).sum::<u64>()
                / card.enemies.len() as u64
        };
        let own = |stat: Stat| card.stats[stat as usize];
        let luck = 1.0
            + card.crit_rate.probability() as f32 * (card.critical.percent() as f32 / 100.0 - 1.0);
        let on_one = Action::ALL.map(|action| {
            let technique = card.technique(action);
            let blow = Blow {
                attack: own(Stat::Attack).into(),
                defense: usual(Stat::Defense),
                power: technique.power,
                critical: None,
                reaction: None,
                affinity: technique.affinity,
            };
            if technique.kind == Kind::Boost {
                0.0
            } else {
                luck * blow.damage().hundredths() as f32
            }
        });
        let on_all = |action: Action| {
            let reach = (STANDING * card.enemies.len() as f32).max(1.0);
            on_one[action.index()] * if card.technique(action).zone { reach } else { 1.0 }
        };
        let period = |action| {
            let technique = card.technique(action);
            f32::from(technique.cooldown).max(1.0 + technique.cost as f32 / USUAL_GAIN)
        };
        let staple = Action::ALL
            .into_iter()
            .filter(|&action| period(action) <= 1.0)
            .map(on_all)
            .fold(0.0, f32::max);
        let extra = |action| (on_all(action) - staple).max(0.0);
        let threat = staple
            + Action::ALL.into_iter().map(|action| extra(action) / period(action)).sum::<f32>();

        let payoff = |aura, action: Action| {
            let technique = card.technique(action);
            let reaction = rules
                .contact(Some(aura), technique.element)
                .reaction()
                .filter(|_| technique.kind == Kind::Hit);
            reaction.map(|id| rules.reaction(id)).map_or(0.0, |reaction| {
                let frozen = FROZEN_TURN * f32::from(reaction.freeze);
                on_one[action.index()] * (reaction.multiplier.percent() as f32 / 100.0 - 1.0)
                    + threat * frozen
            })
        };
        let attack = usual(Stat::Attack).max(1) as f32;
        Self {
            threat: threat.max(1.0),
            point_worth: extra(Action::ULTIMATE)
                / card.technique(Action::ULTIMATE).cost.max(1) as f32,
            softness: attack / (attack + own(Stat::Defense) as f32)
                * (1.01 - own(Stat::Dodge) as f32 / 100.0),
            payoffs: rules
                .element_ids()
                .map(|aura| Action::ALL.map(|action| payoff(aura, action)))
                .collect(),
        }
    }
}
