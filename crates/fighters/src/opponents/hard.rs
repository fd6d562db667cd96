//! `hard`: gives each move a worth, in PV that the enemy will not get to deal, and plays the best.
//!
//! A team loses least by felling its enemies in the order of their threat over their health. So a PV
//! taken from a fighter counts for the threat of all those who should fall after it, and its own.
//! The weights were tuned by playing: change one only with a result of `joute fighters arena`.

use joute_engine::{MAX_TEAM, Seat, Seats, Teams};

use crate::battle::Profile;
use crate::{
    Action, Contact, Effects, ElementId, Hp, Kind, Matchup, Move, Stat, StatChange, State,
};

const POINTS: f32 = 0.95;
const RESCUE: f32 = 0.95;
const FREEZE: f32 = 0.9;
/// In turns of the fallen fighter.
const KNOCK_OUT: f32 = 1.2;
const AURA: f32 = 0.4;
/// An aura may be gone by the time its own setter plays again.
const OWN_AURA: f32 = 0.4;
const PENALTY: f32 = 1.45;
const BOOST: f32 = 1.6;
const DEFENCE: f32 = 0.4;
const SPEED: f32 = 0.2;

pub(super) fn choose(
    game: &Matchup,
    profiles: &Teams<Profile>,
    state: &State,
    actor: Seat,
) -> Move {
    let judge = Judge::new(game, profiles, state, actor);
    let mut best = (f32::NEG_INFINITY, Action::Strike, actor);
    for action in
        Action::ALL.into_iter().filter(|&action| game.usable(state, actor, action).is_ok())
    {
        let (for_itself, targets) =
            (judge.for_the_actor(action), game.within_reach(state, actor, action));
        let mut consider = |worth: f32, target| {
            if for_itself + worth >= best.0 {
                best = (for_itself + worth, action, target);
            }
        };
        if game.card(actor).technique(action).zone {
            consider(targets.map(|target| judge.on(action, target)).sum(), actor);
        } else {
            targets.for_each(|target| consider(judge.on(action, target), target));
        }
    }
    game.aim(actor, best.1, best.2)
}

struct Judge<'a> {
    game: &'a Matchup,
    profiles: &'a Teams<Profile>,
    state: &'a State,
    actor: Seat,
    prospects: [Prospect; 2 * MAX_TEAM],
}

#[derive(Clone, Copy, Default)]
struct Prospect {
    /// What one of its PV counts for.
    weight: f32,
    /// How many more turns it should live.
    turns: f32,
    /// The damage that the other team can aim at it in a round.
    exposure: f32,
}

fn amount(hp: Hp) -> f32 {
    hp.hundredths() as i64 as f32
}

impl<'a> Judge<'a> {
    fn new(game: &'a Matchup, profiles: &'a Teams<Profile>, state: &'a State, actor: Seat) -> Self {
        let card = game.card(actor);
        let teams = [card.allies, card.enemies].map(|team| state.living().among(team));
        let threats = teams.map(|team| team.map(|seat| profiles[seat].threat).sum::<f32>());
        let mut prospects = [Prospect::default(); 2 * MAX_TEAM];
        for (team, threat, exposure) in
            [(teams[0], threats[0], threats[1]), (teams[1], threats[1], threats[0])]
        {
            let mut members = [(0.0, 0.0, 0.0); MAX_TEAM];
            for (member, seat) in members.iter_mut().zip(team) {
                let (health, profile) =
                    (amount(state[seat].hp + state[seat].shield), &profiles[seat]);
                *member = (profile.threat * profile.softness / health, profile.threat, health);
            }
            let members = &members[..team.len()];
            for (&(urgency, ..), seat) in members.iter().zip(team) {
                let (mut behind, mut ahead) = (0.0, 0.0);
                for &(other, threat, health) in members {
                    behind += if other <= urgency { threat } else { 0.0 };
                    ahead += if other >= urgency { health } else { 0.0 };
                }
                prospects[seat.index()] =
                    Prospect { weight: behind / threat, turns: ahead / exposure, exposure };
            }
        }
        Self { game, profiles, state, actor, prospects }
    }

    /// Ultimate points, and the boosts that come with a hit.
    fn for_the_actor(&self, action: Action) -> f32 {
        let Self { game, actor, .. } = *self;
        let (card, points) = (game.card(actor), self.state[actor].points);
        let technique = card.technique(action);
        let gained = POINTS * technique.gain.min(card.points_ceiling - points) as f32;
        let time_to_spend = (self.prospects[actor.index()].turns / 3.0).min(1.0);
        let boosts = if technique.boosts && technique.kind == Kind::Hit {
            self.boosts(action, actor)
        } else {
            0.0
        };
        gained * self.profiles[actor].point_worth * time_to_spend + boosts
    }

    #[inline]
    fn on(&self, action: Action, target: Seat) -> f32 {
        let Self { game, state, actor, .. } = *self;
        let technique = game.card(actor).technique(action);
        let restored = match technique.kind {
            Kind::Hit => return self.hit(action, target),
            Kind::Heal => game.healing(state, actor, action, target),
            Kind::Shield => game.shielding(state, actor, action, target) - state[target].shield,
            Kind::Boost => Hp::ZERO,
        };
        let boosts = if technique.boosts { self.boosts(action, target) } else { 0.0 };
        RESCUE * amount(restored) * self.prospects[target.index()].weight + boosts
    }

    #[inline]
    fn hit(&self, action: Action, target: Seat) -> f32 {
        let Self { game, state, actor, .. } = *self;
        let (card, condition, prospect) =
            (game.card(actor), &state[target], self.prospects[target.index()]);
        let (blow, contact) = game.blow(state, actor, action, target);
        let mut aftermath = match contact {
            Contact::Nothing => 0.0,
            Contact::SetsAura(aura) => {
                self.aura(Some(aura), target) - self.aura(condition.aura, target)
            }
            Contact::Reacts(id) => {
                let reaction = game.rules().reaction(id);
                let can_freeze = condition.frozen_turns == 0 && condition.freeze_immunity == 0;
                let turns_lost = if can_freeze {
                    f32::from(reaction.freeze).min(prospect.turns + 1.0)
                } else {
                    0.0
                };
                FREEZE * turns_lost * self.profiles[target].threat
                    + self.harm(&reaction.effects, target)
                    - self.aura(condition.aura, target)
            }
        };
        if card.technique(action).inflicts {
            aftermath += self.harm(&game.skill(actor, action).effects, target);
        }
        let health = amount(condition.hp + condition.shield);
        let worth = |damage: f32| {
            if damage >= health {
                health * prospect.weight + KNOCK_OUT * self.profiles[target].threat
            } else {
                damage * prospect.weight + aftermath
            }
        };
        let (damage, luck) = (amount(blow.damage()), card.crit_rate.get() as f32 / 100.0);
        let critical = damage * card.critical.percent() as f32 / 100.0;
        let lands = game.dodge(state, target).complement().get() as f32 / 100.0;
        lands * ((1.0 - luck) * worth(damage) + luck * worth(critical))
    }

    /// The best reaction that an ally could set off on this aura at its next turn.
    #[inline]
    fn aura(&self, aura: Option<ElementId>, target: Seat) -> f32 {
        let Some(aura) = aura else { return 0.0 };
        let allies: Seats = self.state.living().among(self.game.card(self.actor).allies);
        let payoff = |ally: Seat| {
            let (payoffs, cooldowns) =
                (&self.profiles[ally].payoffs[aura.index()], self.state[ally].cooldowns);
            let ready = |index: usize| if cooldowns[index] <= 1 { payoffs[index + 1] } else { 0.0 };
            ready(0).max(ready(1)).max(ready(2)) * if ally == self.actor { OWN_AURA } else { 1.0 }
        };
        AURA * allies.map(payoff).fold(0.0, f32::max) * self.prospects[target.index()].weight
    }

    #[inline]
    fn harm(&self, effects: &Effects, target: Seat) -> f32 {
        let (condition, prospect) = (&self.state[target], self.prospects[target.index()]);
        let burning = |damage, turns: u8| amount(damage) * f32::from(turns).min(prospect.turns);
        let burn = effects.burn.map_or(0.0, |burn| {
            let attack = self.game.stat(self.state, self.actor, Stat::Attack);
            burning(Hp::percent_of(attack, burn.percent), burn.turns)
                - burning(condition.burn, condition.burn_turns)
        });
        burn * prospect.weight + PENALTY * self.changes(&effects.penalties, target)
    }

    fn boosts(&self, action: Action, receiver: Seat) -> f32 {
        BOOST * self.changes(&self.game.skill(self.actor, action).effects.boosts, receiver)
    }

    /// How much they matter, whoever they favour.
    #[inline]
    fn changes(&self, changes: &[StatChange], bearer: Seat) -> f32 {
        let (profile, prospect) = (&self.profiles[bearer], self.prospects[bearer.index()]);
        let suffered = prospect.exposure * prospect.weight * prospect.weight;
        let worth = |change: &StatChange| {
            let at_stake = match change.stat {
                Stat::Attack => profile.threat,
                Stat::Defense => DEFENCE * suffered * (1.0 - profile.softness),
                Stat::Dodge => DEFENCE * suffered,
                Stat::Speed => SPEED * profile.threat,
            };
            at_stake * f32::from(change.percent.abs()) / 100.0
                * f32::from(change.turns).min(prospect.turns)
        };
        changes.iter().map(worth).sum()
    }
}
