//! `hard`: gives each move a worth, in PV that the enemy will not get to deal, and plays the best.
//!
//! A team loses least by felling its enemies in the order of their threat over their health. So a PV
//! taken from a fighter counts for the threat of all those who should fall after it, and its own.
//! The weights were tuned by playing: change one only with a result of `joute fighters arena`.

use joute_engine::{MAX_TEAM, Seat, Seats, Teams};

use crate::battle::{Origin, Profile, Spread, Technique};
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
    let judge = Judge::new(game, profiles, state, actor);
    let mut best: Option<(f32, Move)> = None;
    for technique in game.usable_techniques(state, actor) {
        let (for_itself, targets) =
            (judge.for_the_actor(technique), game.within_reach(state, actor, technique));
        let mut consider = |worth: f32, target| {
            if best.is_none_or(|(most, _)| for_itself + worth >= most) {
                best = Some((for_itself + worth, technique.aim(target)));
            }
        };
        let on_all = || targets.map(|target| judge.on(technique, target)).sum::<f32>();
        match technique.spread {
            Spread::All => consider(on_all(), actor),
            Spread::Random => consider(on_all() / targets.len() as f32, actor),
            Spread::Chosen => {
                targets.for_each(|target| consider(judge.on(technique, target), target))
            }
        }
    }
    best.expect("whoever has no move passes").1
}

pub(super) struct Judge<'a> {
    pub(super) game: &'a Matchup,
    pub(super) profiles: &'a Teams<Profile>,
    pub(super) state: &'a State,
    pub(super) actor: Seat,
    pub(super) prospects: [Prospect; 2 * MAX_TEAM],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// What one of its PV counts for.
    pub(super) weight: f32,
    /// How many more rounds it should live.
    pub(super) turns: f32,
    /// The damage that the other team can aim at it in a round.
    pub(super) exposure: f32,
}

pub(super) fn amount(hp: Hp) -> f32 {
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
        if !game.is_classic() {
            // Nothing serves once the battle is over. In the classic game, `hard`'s choices are fixed.
            let lasts =
                |team: Seats| team.map(|seat| prospects[seat.index()].turns).fold(0.0, f32::max);
            let left = lasts(teams[0]).min(lasts(teams[1])) + 1.0;
            prospects.iter_mut().for_each(|prospect| prospect.turns = prospect.turns.min(left));
        }
        Self { game, profiles, state, actor, prospects }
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

    #[inline]
    fn on(&self, technique: &Technique, target: Seat) -> f32 {
        let Self { game, state, actor, .. } = *self;
        let restored = match technique.kind {
            Kind::Hit => return -self.side(actor, target) * self.hit(technique, target),
            _ if state[target].is_out() => return self.revival(technique, target),
            Kind::Heal => game.healing(state, actor, technique, target),
            Kind::Shield => game.shielding(state, actor, technique, target) - state[target].shield,
            Kind::Boost => Hp::ZERO,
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
    fn hit(&self, technique: &Technique, target: Seat) -> f32 {
        let Self { game, state, actor, .. } = *self;
        let (card, condition, prospect) =
            (game.card(actor), &state[target], self.prospects[target.index()]);
        let (blow, contact) = game.blow(state, actor, technique, target);
        let (each, hits) = (blow.damage(), f32::from(technique.hits));
        let mut aftermath = self.contact(contact, target);
        if technique.harms {
            aftermath -= self.skill_effects(technique, target, Effect::is_harmful);
        }
        if condition.marks.has(Marks::moment(Moment::Taking)) {
            aftermath -= hits * self.answer(target, each);
        }
        let health = amount(condition.hp + condition.shield);
        let is_last = || state.living().among(card.enemies) == Seats::only(target);
        let knock_out = if !game.is_classic() && is_last() { VICTORY } else { KNOCK_OUT };
        let worth = |damage: f32| {
            if damage >= health {
                health * prospect.weight + knock_out * self.profiles[target].threat
            } else {
                damage * prospect.weight + aftermath
            }
        };
        let (damage, luck) = (amount(each) * hits, card.crit_rate.get() as f32 / 100.0);
        let critical = damage * card.critical.percent() as f32 / 100.0;
        let mut worth = (1.0 - luck) * worth(damage) + luck * worth(critical);
        if technique.drain > 0 {
            let drained = damage.min(health) * f32::from(technique.drain) / 100.0;
            let regained = drained.min(amount(card.max_hp - state[actor].hp));
            worth += RESCUE * regained * self.prospects[actor.index()].weight;
        }
        let lands = game.dodge(state, target).complement().get() as f32 / 100.0;
        lands * game.accuracy(state, actor, technique, target).probability() as f32 * worth
    }

    /// How much a hit's element harms its target, besides the damage.
    #[inline]
    fn contact(&self, contact: Contact, target: Seat) -> f32 {
        let borne = || self.aura(self.state[target].aura, target);
        match contact {
            Contact::Nothing => 0.0,
            Contact::SetsAura(aura) => self.aura(Some(aura), target) - borne(),
            Contact::Reacts(id) => {
                let (reaction, origin) = (self.game.rules().reaction(id), Origin::Reaction(id));
                let freeze = Some(Grant::freeze(reaction.freeze)).filter(|grant| grant.turns > 0);
                let frozen =
                    freeze.map_or(0.0, |grant| self.grant(grant, self.actor, target, true));
                let given =
                    |bearer, is_due| self.effects(&reaction.effects, is_due, bearer, Some(origin));
                let helped = given(self.actor, |effect| !effect.is_harmful());
                -frozen - given(target, Effect::is_harmful) - borne() + helped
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

    /// The best reaction that an ally could set off on this aura at its next turn.
    #[inline]
    fn aura(&self, aura: Option<ElementId>, target: Seat) -> f32 {
        let Some(aura) = aura else { return 0.0 };
        let allies: Seats = self.state.living().among(self.game.card(self.actor).allies);
        let payoff = |ally: Seat| {
            let cooldowns = &self.state[ally].cooldowns;
            let ready = self.profiles[ally].payoffs[aura.index()].iter();
            let ready = ready.filter(|(skill, _)| cooldowns[usize::from(*skill)] <= 1);
            ready.map(|(_, payoff)| *payoff).fold(0.0, f32::max)
                * if ally == self.actor { OWN_AURA } else { 1.0 }
        };
        AURA * allies.map(payoff).fold(0.0, f32::max) * self.prospects[target.index()].weight
    }
}
