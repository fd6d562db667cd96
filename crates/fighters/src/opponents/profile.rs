//! A rough measure of each fighter against the team that it faces. Amounts are in hundredths of a PV.

use joute_engine::{Seat, Side, Teams};

use crate::battle::{Leverage, Profile, Reach, Spread, Technique};
use crate::{Action, Blow, Kind, Matchup, Stat, State, TurnOrder};

/// A zone skill is taken to find this share of a team still standing.
const STANDING: f32 = 0.65;
/// Ultimate points won in a turn, by and large.
const USUAL_GAIN: f32 = 22.0;
/// A full resource is taken to be spent over this many turns.
const USUAL_TURNS: f32 = 8.0;
/// A turn that an enemy may lose to a reaction still to come, in turns of one's own.
const FROZEN_TURN: f32 = 0.33;
/// Where each fighter has one turn a round, speed only brings that turn earlier.
const EARLINESS: f32 = 0.2;
/// A stat is raised by this many % to measure its leverage.
const NUDGE: i16 = 25;

pub(super) fn profiles(game: &Matchup) -> Teams<Profile> {
    let fresh = (!game.is_classic()).then(|| game.fresh_state(Side::Left));
    let mut profiles = game.teams().map(|seat, _| Profile::of(game, fresh.as_ref(), seat));
    if let Some(fresh) = &fresh {
        let taken = game.teams().map(|seat, _| taken(game, fresh, seat));
        profiles = profiles.map(|seat, own| {
            let most = game.card(seat).allies.map(|ally| taken[ally]).fold(1.0, f32::max);
            let lands = 1.01 - game.dodge(fresh, seat).probability() as f32;
            Profile { softness: (taken[seat] / most).max(0.01) * lands, ..own.clone() }
        });
    }
    profiles
}

/// The mean amount of a skill on one of those it is meant for, by the rules' own formulas.
fn measured(game: &Matchup, state: &State, seat: Seat, technique: &Technique) -> f32 {
    let enemies = game.card(seat).enemies;
    let on = |enemy| game.blow(state, seat, technique, enemy).0.damage().hundredths() as f32;
    let lands = technique.accuracy.probability() as f32 * f32::from(technique.hits);
    match technique.kind {
        Kind::Hit => lands * enemies.map(on).sum::<f32>() / enemies.len() as f32,
        Kind::Heal | Kind::Shield => {
            game.support(state, seat, technique, seat).hundredths() as f32 / 2.0
        }
        Kind::Boost => 0.0,
    }
}

/// What a fighter would take from each of its enemies' hits, in all.
fn taken(game: &Matchup, state: &State, seat: Seat) -> f32 {
    let from = |enemy| {
        let hits = game.card(enemy).techniques.iter().filter(|own| own.kind == Kind::Hit);
        hits.map(|own| game.blow(state, enemy, own, seat).0.damage().hundredths() as f32)
            .sum::<f32>()
    };
    game.card(seat).enemies.map(from).sum()
}

impl Profile {
    /// The classic game's one formula needs no `fresh` state to try skills in.
    fn of(game: &Matchup, fresh: Option<&State>, seat: Seat) -> Self {
        let (card, rules) = (game.card(seat), game.rules());
        let usual = |stat: Stat| {
            card.enemies.map(|enemy| u64::from(game.card(enemy).stats[stat.index()])).sum::<u64>()
                / card.enemies.len() as u64
        };
        let own = |stat: Stat| card.stats[stat.index()];
        let luck = 1.0
            + card.crit_rate.probability() as f32 * (card.critical.percent() as f32 / 100.0 - 1.0);
        let on_one = |technique: &Technique| {
            let (attack, defense) = (own(Stat::Attack).into(), usual(Stat::Defense));
            let Technique { power, affinity, .. } = *technique;
            let blow = Blow { attack, defense, power, affinity, ..Blow::default() };
            luck * match fresh {
                _ if technique.kind == Kind::Boost => 0.0,
                _ if technique.action == Action::Strike && rules.basic_strike().is_none() => 0.0,
                Some(fresh) => measured(game, fresh, seat, technique),
                None => blow.damage().hundredths() as f32,
            }
        };
        let on_one: Vec<f32> = card.techniques.iter().map(on_one).collect();
        let on_all = |technique: &Technique| {
            let is_zone = technique.spread == Spread::All && technique.reach != Reach::Caster;
            let reach = (STANDING * card.enemies.len() as f32).max(1.0);
            on_one[technique.action.index()] * if is_zone { reach } else { 1.0 }
        };
        let period = |technique: &Technique| {
            let saving = rules.resource_ids().map(|id| {
                let income = rules.resource(id).regen as f32
                    + card.resources[id.index()] as f32 / USUAL_TURNS;
                technique.costs[id.index()] as f32 / income.max(0.01)
            });
            saving.fold(
                f32::from(technique.cooldown).max(1.0 + technique.cost as f32 / USUAL_GAIN),
                f32::max,
            )
        };
        let staples = card.techniques.iter().filter(|own| period(own) <= 1.0 && !own.spends);
        let staple = staples.map(on_all).fold(0.0, f32::max);
        let extra = |technique| (on_all(technique) - staple).max(0.0);
        // Skills that spend draw on the same resources, so only the best of them counts.
        let gains = |spends| {
            let alike = card.techniques.iter().filter(move |own| own.spends == spends);
            alike.map(|own| extra(own) / period(own))
        };
        let threat = staple + gains(false).sum::<f32>() + gains(true).fold(0.0, f32::max);

        let payoff = |aura, technique: &Technique| {
            let Action::Skill(index) = technique.action else { return None };
            let id = rules.contact(Some(aura), technique.element).reaction()?;
            let (reaction, amount) = (rules.reaction(id), on_one[technique.action.index()]);
            let frozen = FROZEN_TURN * f32::from(reaction.freeze);
            let payoff =
                amount * (reaction.multiplier.percent() as f32 / 100.0 - 1.0) + threat * frozen;
            (technique.kind == Kind::Hit && !technique.is_ultimate).then_some((index, payoff))
        };
        let payoffs = |aura| card.techniques.iter().filter_map(|own| payoff(aura, own)).collect();
        let resource = |at: usize| {
            let spending = card.techniques.iter().filter(|own| own.costs[at] > 0);
            spending.fold((0.0_f32, 0.0_f32), |(worth, appetite), own| {
                let cost = own.costs[at] as f32;
                (worth.max(extra(own) / cost), appetite.max(cost / f32::from(own.cooldown.max(1))))
            })
        };
        let ultimate = card.techniques.iter().find(|own| own.is_ultimate);
        let attack = usual(Stat::Attack).max(1) as f32;
        let pace =
            if rules.order() == TurnOrder::Gauge { own(Stat::Speed) as f32 / 100.0 } else { 1.0 };
        Self {
            threat: (threat * pace).max(1.0),
            pace,
            point_worth: ultimate.map_or(0.0, |own| extra(own) / own.cost.max(1) as f32),
            resources: std::array::from_fn(resource),
            softness: attack / (attack + own(Stat::Defense) as f32)
                * (1.01 - own(Stat::Dodge) as f32 / 100.0),
            payoffs: rules.element_ids().map(payoffs).collect(),
            leverages: Default::default(),
        }
    }

    #[inline]
    pub(super) fn leverage(&self, game: &Matchup, seat: Seat, stat: Stat) -> Leverage {
        *self.leverages[stat.index()].get_or_init(|| {
            let (offence, defence) = match stat {
                Stat::Dodge => (0.0, 1.0),
                Stat::Speed if game.rules().order() == TurnOrder::Gauge => (1.0, 0.0),
                Stat::Speed => (EARLINESS, 0.0),
                Stat::Attack if game.is_classic() => (1.0, 0.0),
                Stat::Defense if game.is_classic() => (0.0, 1.0 - self.softness),
                _ => tried(game, seat, stat),
            };
            Leverage { offence, defence }
        })
    }
}

/// Raises the stat, and sees what the rules' formulas make of it.
fn tried(game: &Matchup, seat: Seat, stat: Stat) -> (f32, f32) {
    let mut state = game.fresh_state(Side::Left);
    let [before, after] = [0, NUDGE].map(|shift| {
        state[seat].shifts[stat.index()] = shift;
        let each = game.card(seat).techniques.iter().map(|own| measured(game, &state, seat, own));
        (each.sum::<f32>(), taken(game, &state, seat))
    });
    let change = |old: f32, new: f32| (new - old) / old.max(1.0) * 100.0 / f32::from(NUDGE);
    (change(before.0, after.0), -change(before.1, after.1))
}
