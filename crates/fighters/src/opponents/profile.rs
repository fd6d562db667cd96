//! A rough measure of each fighter against the team that it faces. Amounts are in hundredths of a PV.

use joute_engine::{MAX_TEAM, Seat, Seats, Side, Teams};

use super::hard::amount;
use crate::battle::{Leverage, Payoff, Profile, Reach, Spread, Technique};
use crate::{Action, Blow, ElementId, Kind, MAX_SKILLS, Matchup, Stat, State, TurnOrder};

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

/// A number for each of a fighter's techniques.
type Amounts = [f32; MAX_SKILLS + 1];

pub(super) fn profiles(game: &Matchup) -> Teams<Profile> {
    let auras = auras(game);
    if game.is_classic() {
        return game.teams().map(|seat, _| Profile::of(game, None, &auras, seat));
    }
    let (fresh, mut taken) = (game.fresh_state(Side::Left), [0.0; 2 * MAX_TEAM]);
    let amounts = game.teams().map(|seat, _| measured(game, &fresh, seat, &mut taken));
    amounts.map(|seat, amounts| {
        let own = taken[seat.index()];
        let most = game.card(seat).allies.map(|ally| taken[ally.index()]).fold(1.0, f32::max);
        let lands = 1.01 - game.dodge(&fresh, seat).probability() as f32;
        Profile {
            softness: (own / most).max(0.01) * lands,
            trial: (amounts.iter().sum(), own),
            ..Profile::of(game, Some(amounts), &auras, seat)
        }
    })
}

/// The auras that this battle can see.
fn auras(game: &Matchup) -> Vec<ElementId> {
    let techniques = game.teams().everyone().flat_map(|seat| &game.card(seat).techniques);
    let used =
        techniques.filter_map(|own| own.element).fold(0_u64, |all, id| all | 1 << id.index());
    let is_seen = |id: &ElementId| used >> id.index() & 1 == 1 && game.rules().element(*id).lingers;
    game.rules().element_ids().filter(is_seen).collect()
}

/// The mean amount of each skill on one of those it is meant for, by the rules' own formulas. What
/// its hits deal to each enemy is added to `taken`.
fn measured(game: &Matchup, state: &State, seat: Seat, taken: &mut [f32]) -> Amounts {
    let (card, mut amounts) = (game.card(seat), Amounts::default());
    for enemy in card.enemies {
        taken[enemy.index()] += dealt(game, state, seat, enemy, &mut amounts);
    }
    for (own, technique) in amounts.iter_mut().zip(&card.techniques) {
        let lands = technique.accuracy.probability() as f32 * f32::from(technique.hits);
        *own = match technique.kind {
            Kind::Hit => lands * *own / card.enemies.len() as f32,
            Kind::Heal | Kind::Shield => amount(game.support(state, seat, technique, seat)) / 2.0,
            Kind::Boost => 0.0,
        };
    }
    amounts
}

/// What all of a fighter's hits would deal to one target. Each is also added to its own amount.
fn dealt(game: &Matchup, state: &State, seat: Seat, target: Seat, amounts: &mut Amounts) -> f32 {
    let (facing, mut total) = (game.facing(state, seat, target), 0.0);
    for (own, technique) in amounts.iter_mut().zip(&game.card(seat).techniques) {
        if technique.kind == Kind::Hit {
            let damage = amount(facing.blow(technique).0.damage());
            (*own, total) = (*own + damage, total + damage);
        }
    }
    total
}

impl Profile {
    /// The classic game's one formula needs no `measured` amounts.
    fn of(game: &Matchup, measured: Option<&Amounts>, auras: &[ElementId], seat: Seat) -> Self {
        let (card, rules) = (game.card(seat), game.rules());
        let usual = |stat: Stat| {
            card.enemies.map(|enemy| u64::from(game.card(enemy).stats[stat.index()])).sum::<u64>()
                / card.enemies.len() as u64
        };
        let own = |stat: Stat| card.stats[stat.index()];
        let luck = 1.0
            + card.crit_rate.probability() as f32 * (card.critical.percent() as f32 / 100.0 - 1.0);
        let (attack, defense) = (own(Stat::Attack).into(), usual(Stat::Defense));
        let reach = (STANDING * card.enemies.len() as f32).max(1.0);
        let [mut on_one, mut on_all] = [Amounts::default(); 2];
        for (at, technique) in card.techniques.iter().enumerate() {
            let Technique { power, affinity, .. } = *technique;
            let blow = Blow { attack, defense, power, affinity, ..Blow::default() };
            on_one[at] = luck
                * match measured {
                    _ if technique.kind == Kind::Boost => 0.0,
                    _ if technique.action == Action::Strike && rules.basic_strike().is_none() => {
                        0.0
                    }
                    Some(amounts) => amounts[at],
                    None => amount(blow.damage()),
                };
            let is_zone = technique.spread == Spread::All && technique.reach != Reach::Caster;
            on_all[at] = on_one[at] * if is_zone { reach } else { 1.0 };
        }
        let on_all = |technique: &Technique| on_all[technique.action.index()];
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

        let mut payoffs = Vec::with_capacity(2 * auras.len());
        for technique in card.techniques.iter().filter(|own| own.kind == Kind::Hit) {
            let (Action::Skill(skill), false) = (technique.action, technique.is_ultimate) else {
                continue;
            };
            for &aura in auras {
                let reaction = rules.contact(Some(aura), technique.element).reaction();
                payoffs.extend(reaction.map(|id| rules.reaction(id)).map(|reaction| {
                    let more = reaction.multiplier.percent() as f32 / 100.0 - 1.0;
                    let frozen = FROZEN_TURN * f32::from(reaction.freeze);
                    let gain = on_one[technique.action.index()] * more + threat * frozen;
                    Payoff { skill, aura, gain }
                }));
            }
        }
        let strays = |own: &Technique| own.kind == Kind::Hit && own.reach != Reach::Enemies;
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
            payoffs,
            also_hits: if card.techniques.iter().any(strays) {
                card.allies
            } else {
                Seats::default()
            },
            trial: (0.0, 0.0),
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
                _ => self.tried(game, seat, stat),
            };
            Leverage { offence, defence }
        })
    }

    /// Raises the stat, and sees what the rules' formulas make of it.
    fn tried(&self, game: &Matchup, seat: Seat, stat: Stat) -> (f32, f32) {
        let (mut state, unread) = (game.fresh_state(Side::Left), &mut Amounts::default());
        state[seat].shifts[stat.index()] = NUDGE;
        let done = measured(game, &state, seat, &mut [0.0; 2 * MAX_TEAM]).iter().sum();
        let enemies = game.card(seat).enemies;
        let taken = enemies.map(|enemy| dealt(game, &state, enemy, seat, unread)).sum();
        let change = |old: f32, new: f32| (new - old) / old.max(1.0) * 100.0 / f32::from(NUDGE);
        (change(self.trial.0, done), -change(self.trial.1, taken))
    }
}
