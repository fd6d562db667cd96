//! `hard`: gives each move a worth, in PV that the enemy will not get to deal, and plays the best.
//!
//! The weights were tuned by playing: change one only with a result of `joute fighters arena`.

use std::hint::select_unpredictable;

use joute_engine::{MAX_TEAM, Seat, Seats, Teams};
use smallvec::SmallVec;

use super::prospects::{Prospect, foresee};
use crate::battle::{Facing, Origin, Profile, Spread, Technique};
use crate::rules::MAX_ELEMENTS;
use crate::statuses::Marks;
use crate::{Action, Contact, Effect, ElementId, Grant, Hp, Kind, Matchup, Moment, Move, State};

const POINTS: f32 = 0.95;
pub(super) const RESCUE: f32 = 0.95;
/// In turns of the fallen fighter.
pub(super) const KNOCK_OUT: f32 = 1.2;
/// The same, for the knock-out that ends the battle.
const VICTORY: f32 = 20.0;
const AURA: f32 = 0.4;
/// An aura may be gone by the time its own setter plays again.
const OWN_AURA: f32 = 0.4;
/// A resource that will run short is priced at this share of its best use.
const RESOURCE: f32 = 0.6;

pub(super) fn choose(
    game: &Matchup,
    profiles: &Teams<Profile>,
    state: &State,
    actor: Seat,
) -> Move {
    let (card, mut judge) = (game.card(actor), Judge::new(game, profiles, state, actor));
    judge.look_ahead();
    let mut victims = SmallVec::<[_; MAX_TEAM]>::new();
    for seat in profiles[actor].also_hits.chain(state.living().among(card.enemies)) {
        victims.push(judge.victim(seat));
    }
    let mut best: Option<(f32, &Technique, Seat)> = None;
    for technique in game.usable_places(state, actor).map(|place| &card.techniques[place]) {
        let (for_itself, targets) =
            (judge.for_the_actor(technique), game.within_reach(state, actor, technique));
        let mut consider = |worth: f32, target| {
            if best.is_none_or(|(most, ..)| for_itself + worth >= most) {
                best = Some((for_itself + worth, technique, target));
            }
        };
        let mut on_all = 0.0;
        let mut count = |worth, target| match technique.spread {
            Spread::Chosen => consider(worth, target),
            Spread::All | Spread::Random => on_all += worth,
        };
        if technique.kind == Kind::Hit {
            for victim in victims.iter().filter(|it| targets.contains(it.facing.target)) {
                count(victim.side * judge.hit(technique, victim), victim.facing.target);
            }
        } else {
            targets.for_each(|target| count(judge.assist(technique, target), target));
        }
        match technique.spread {
            Spread::All => consider(on_all, actor),
            Spread::Random => consider(on_all / targets.len() as f32, actor),
            Spread::Chosen => {}
        }
    }
    let (_, technique, target) = best.expect("whoever has no move passes");
    technique.aim(target)
}

pub(super) struct Judge<'a> {
    pub(super) game: &'a Matchup,
    pub(super) profiles: &'a Teams<Profile>,
    pub(super) state: &'a State,
    pub(super) actor: Seat,
    pub(super) prospects: [Prospect; 2 * MAX_TEAM],
    pub(super) is_classic: bool,
    /// The actor's chance of a critical hit.
    luck: f32,
    /// For each aura, the best reaction that an ally could set off on it at its next turn.
    payoffs: [f32; MAX_ELEMENTS],
}

/// A fighter that the actor may hit, with what holds for any skill.
struct Victim<'a> {
    facing: Facing<'a>,
    /// Harm to it counts for the actor, at 1, or against it, at -1.
    side: f32,
    weight: f32,
    health: f32,
    /// What felling it is worth.
    fall: f32,
    /// The chance that it does not dodge.
    stays: f32,
    /// What the aura that it bears is worth to the actor.
    aura: f32,
    /// A hit sets off one of its statuses.
    answers: bool,
}

pub(super) fn amount(hp: Hp) -> f32 {
    hp.hundredths() as i64 as f32
}

impl<'a> Judge<'a> {
    fn new(game: &'a Matchup, profiles: &'a Teams<Profile>, state: &'a State, actor: Seat) -> Self {
        let (prospects, payoffs) = (Default::default(), [0.0; MAX_ELEMENTS]);
        let luck = game.card(actor).crit_rate.get() as f32 / 100.0;
        Self {
            game,
            profiles,
            state,
            actor,
            prospects,
            is_classic: game.is_classic(),
            luck,
            payoffs,
        }
    }

    /// The tables are filled where they stand, since copying them would cost as much again.
    fn look_ahead(&mut self) {
        let Self { game, profiles, state, actor, .. } = *self;
        let card = game.card(actor);
        let teams = [card.allies, card.enemies].map(|team| state.living().among(team));
        foresee(&mut self.prospects, profiles, state, teams, self.is_classic);
        for ally in teams[0] {
            let (cooldowns, share) =
                (&state[ally].cooldowns, if ally == actor { OWN_AURA } else { 1.0 });
            for payoff in &profiles[ally].payoffs {
                let is_ready = f32::from(cooldowns[usize::from(payoff.skill)] <= 1);
                let (best, gain) =
                    (&mut self.payoffs[payoff.aura.index()], payoff.gain * share * is_ready);
                *best = if gain > *best { gain } else { *best };
            }
        }
    }

    #[inline]
    fn victim(&self, seat: Seat) -> Victim<'a> {
        let Self { game, state, actor, .. } = *self;
        let (condition, weight) = (&state[seat], self.prospects[seat.index()].weight);
        let health = amount(condition.hp + condition.shield);
        let is_last = state.living().among(game.card(actor).enemies) == Seats::only(seat);
        let knock_out = if !self.is_classic && is_last { VICTORY } else { KNOCK_OUT };
        let facing = game.facing(state, actor, seat);
        Victim {
            facing,
            side: -self.side(actor, seat),
            weight,
            health,
            fall: health * weight + knock_out * self.profiles[seat].threat,
            stays: facing.dodge.complement().get() as f32 / 100.0,
            aura: condition.aura.map_or(0.0, |aura| self.aura(aura, weight)),
            answers: condition.marks.has(Marks::moment(Moment::Taking)),
        }
    }

    /// Ultimate points, resources, and the help that comes with a hit.
    fn for_the_actor(&self, technique: &Technique) -> f32 {
        let Self { game, actor, .. } = *self;
        let (card, points) = (game.card(actor), self.state[actor].points);
        let gained = POINTS * technique.gain.min(card.points_ceiling - points) as f32;
        let time_to_spend = (self.prospects[actor.index()].turns / 3.0).min(1.0);
        let mut worth = gained * self.profiles[actor].point_worth * time_to_spend;
        if technique.helps && technique.kind == Kind::Hit {
            worth += self.skill_effects(technique, actor, |effect| !effect.is_harmful());
        }
        if technique.spends {
            let spent = game.rules().resource_ids().map(|id| id.index());
            worth -=
                spent.map(|at| technique.costs[at] as f32 * self.price(actor, at)).sum::<f32>();
        }
        worth
    }

    /// What one unit of a resource is worth to a fighter: nothing, if it has enough for its life.
    pub(super) fn price(&self, seat: Seat, resource: usize) -> f32 {
        let (profile, regen) =
            (&self.profiles[seat], self.game.rules().resources()[resource].regen);
        let (worth, appetite) = profile.resources[resource];
        let turns = (self.prospects[seat.index()].turns * profile.pace).max(1.0);
        let supply = self.state[seat].resources[resource] as f32 + regen as f32 * (turns - 1.0);
        RESOURCE * worth * (2.0 - 2.0 * supply / (appetite * turns).max(1.0)).clamp(0.0, 1.0)
    }

    /// What is good for a fighter counts for the actor if they are allies, and against it if not.
    #[inline]
    pub(super) fn side(&self, seat: Seat, other: Seat) -> f32 {
        if self.game.card(seat).allies.contains(other) { 1.0 } else { -1.0 }
    }

    /// What a skill that is no hit is worth on one target.
    fn assist(&self, technique: &Technique, target: Seat) -> f32 {
        let Self { game, state, actor, .. } = *self;
        let restored = match technique.kind {
            _ if state[target].is_out() => return self.revival(technique, target),
            Kind::Heal => game.healing(state, actor, technique, target),
            Kind::Shield => game.shielding(state, actor, technique, target) - state[target].shield,
            Kind::Hit | Kind::Boost => Hp::ZERO,
        };
        let mut worth = RESCUE * amount(restored) * self.prospects[target.index()].weight;
        if technique.helps || technique.harms {
            worth += self.skill_effects(technique, target, |_| true);
        }
        worth * self.side(actor, target) * technique.accuracy.probability() as f32
    }

    /// It undoes a knock-out, and the enemy has its PV to deal again.
    fn revival(&self, technique: &Technique, target: Seat) -> f32 {
        KNOCK_OUT * self.profiles[target].threat + amount(self.game.revival(technique, target))
    }

    /// How much a hit harms its target's side.
    #[inline]
    fn hit(&self, technique: &Technique, victim: &Victim) -> f32 {
        let Self { game, state, actor, .. } = *self;
        let Victim { weight, health, .. } = *victim;
        let (card, target) = (game.card(actor), victim.facing.target);
        let (blow, contact) = victim.facing.blow(technique);
        let (each, hits) = (blow.damage(), f32::from(technique.hits));
        let mut aftermath = self.contact(contact, victim);
        if technique.harms {
            aftermath -= self.skill_effects(technique, target, Effect::is_harmful);
        }
        if victim.answers {
            aftermath -= hits * self.answer(target, each);
        }
        let worth = |damage: f32| {
            select_unpredictable(damage >= health, victim.fall, damage * weight + aftermath)
        };
        let (damage, luck) = (amount(each) * hits, self.luck);
        let critical = damage * card.critical.percent() as f32 / 100.0;
        let mut worth = (1.0 - luck) * worth(damage) + luck * worth(critical);
        if technique.drain > 0 {
            let drained = damage.min(health) * f32::from(technique.drain) / 100.0;
            let regained = drained.min(amount(card.max_hp - state[actor].hp));
            worth += RESCUE * regained * self.prospects[actor.index()].weight;
        }
        victim.stays * victim.facing.accuracy(technique).probability() as f32 * worth
    }

    /// How much a hit's element harms its target, besides the damage.
    #[inline]
    fn contact(&self, contact: Contact, victim: &Victim) -> f32 {
        let target = victim.facing.target;
        match contact {
            Contact::Nothing => 0.0,
            Contact::SetsAura(aura) => self.aura(aura, victim.weight) - victim.aura,
            Contact::Reacts(id) => {
                let (reaction, origin) = (self.game.rules().reaction(id), Origin::Reaction(id));
                let freeze = Some(Grant::freeze(reaction.freeze)).filter(|grant| grant.turns > 0);
                let frozen =
                    freeze.map_or(0.0, |grant| self.grant(grant, self.actor, target, true));
                if reaction.effects.is_empty() {
                    return -frozen - victim.aura;
                }
                let given =
                    |bearer, is_due| self.effects(&reaction.effects, is_due, bearer, Some(origin));
                let helped = given(self.actor, |effect| !effect.is_harmful());
                -frozen - given(target, Effect::is_harmful) - victim.aura + helped
            }
        }
    }

    #[inline]
    fn skill_effects(
        &self,
        technique: &Technique,
        bearer: Seat,
        is_due: fn(&Effect) -> bool,
    ) -> f32 {
        let (actor, action): (Seat, Action) = (self.actor, technique.action);
        self.effects(
            &self.game.skill(actor, action).effects,
            is_due,
            bearer,
            Some(Origin::Skill(actor, action)),
        )
    }

    /// What an aura is worth on a fighter of this weight.
    #[inline]
    fn aura(&self, aura: ElementId, weight: f32) -> f32 {
        AURA * self.payoffs[aura.index()] * weight
    }
}
