//! What modifiers and statuses are worth to their bearer's side, in `hard`'s terms.
//!
//! No status is known by name. Each is weighed by what its rules make it do, how often its moments
//! should come, and how long its bearer should live.

use joute_engine::Seat;

use super::hard::{Judge, KNOCK_OUT, amount};
use crate::battle::{Origin, Scope, Technique};
use crate::statuses::Yield;
use crate::{
    Action, Borne, Does, Effect, Grant, Hp, Kind, Moment, Rate, Stat, StatChange, Status, Trigger,
};

const TURN: f32 = 0.9;
const PENALTY: f32 = 1.45;
const BOOST: f32 = 1.6;
const DEFENCE: f32 = 0.4;
/// A silenced fighter is taken to lose this share of its damage.
const SILENCE: f32 = 0.4;
/// A condition that fails now may yet hold this often.
const MAYBE: f32 = 0.3;
/// Reactions and knock-outs come this often in a round.
const RARE: f32 = 0.2;

/// A bearer's own PV are kept apart from the rest, since they count by its weight.
#[derive(Clone, Copy, Default)]
struct Worth {
    health: f32,
    rest: f32,
}

impl Judge<'_> {
    /// A trigger's effects have no `origin`, and what they would give in their turn is left out.
    #[inline]
    pub(super) fn effects(
        &self,
        effects: &[Effect],
        is_due: fn(&Effect) -> bool,
        bearer: Seat,
        origin: Option<Origin>,
    ) -> f32 {
        let (mut statuses, mut boosts, mut penalties) = (0.0, 0.0, 0.0);
        for effect in effects.iter().filter(|effect| is_due(effect)) {
            let chance = effect.chance.probability() as f32;
            match effect.does {
                Does::Status(grant) => {
                    statuses += chance * self.grant(grant, self.actor, bearer, origin.is_some())
                }
                Does::Purge => statuses += chance * self.purge(bearer),
                Does::Change(change) if change.percent > 0 => {
                    boosts += chance * self.change(change, bearer, origin)
                }
                Does::Change(change) => penalties += chance * self.change(change, bearer, origin),
                _ => {}
            }
        }
        statuses + BOOST * boosts - PENALTY * penalties
    }

    /// How much a modifier matters, whoever it favours.
    #[inline]
    fn change(&self, change: StatChange, bearer: Seat, origin: Option<Origin>) -> f32 {
        let StatChange { stat, percent, turns } = change;
        // In the classic game, `hard`'s choices are fixed, and overlook that one may be there already.
        let mut olds = self
            .state
            .modifiers(bearer)
            .filter(|old| (old.stat, Some(old.origin)) == (stat, origin));
        let old = olds.next().filter(|_| !self.is_classic);
        let rounds = self.rounds(turns, bearer)
            - old.map_or(0.0, |old| self.rounds(self.ahead(old.turns, bearer), bearer));
        self.at_stake(stat, bearer) * f32::from(percent.abs()) / 100.0 * rounds
    }

    /// What doubling a stat would be worth in a round.
    #[inline]
    fn at_stake(&self, stat: Stat, bearer: Seat) -> f32 {
        let leverage = self.profiles[bearer].leverage(self.game, bearer, stat);
        leverage.offence * self.profiles[bearer].threat
            + DEFENCE * self.suffered(bearer) * leverage.defence
    }

    /// What a fighter should take in a round, by its weight.
    #[inline]
    fn suffered(&self, seat: Seat) -> f32 {
        let prospect = self.prospects[seat.index()];
        prospect.exposure * prospect.weight * prospect.weight
    }

    /// For how many rounds something of this many turns should serve.
    #[inline]
    fn rounds(&self, turns: u8, bearer: Seat) -> f32 {
        (f32::from(turns) / self.profiles[bearer].pace).min(self.prospects[bearer.index()].turns)
    }

    /// The turn under way is as good as spent.
    #[inline]
    fn ahead(&self, turns: u8, bearer: Seat) -> u8 {
        turns.saturating_sub((bearer == self.actor).into())
    }

    /// What giving a status adds to what its bearer has already.
    pub(super) fn grant(
        &self,
        grant: Grant,
        giver: Seat,
        bearer: Seat,
        looks_further: bool,
    ) -> f32 {
        let Some(new) = self.game.granted(self.state, giver, bearer, grant) else { return 0.0 };
        let old = self.state.status(bearer, grant.status);
        let old = old.map_or(Worth::default(), |old| self.remaining(old, looks_further));
        let new = self.status(&new, looks_further);
        (new.health - old.health) * self.prospects[bearer.index()].weight + (new.rest - old.rest)
    }

    fn remaining(&self, borne: &Borne, looks_further: bool) -> Worth {
        self.status(
            &Borne { turns: self.ahead(borne.turns, borne.bearer), ..*borne },
            looks_further,
        )
    }

    fn total(&self, worth: Worth, bearer: Seat) -> f32 {
        worth.health * self.prospects[bearer.index()].weight + worth.rest
    }

    fn purge(&self, bearer: Seat) -> f32 {
        let goes = |borne: &&Borne| {
            self.game.rules().status(borne.status).is_harmful && !borne.is_for_good()
        };
        let statuses = self.state.statuses(bearer).filter(goes);
        let statuses: f32 =
            statuses.map(|borne| self.total(self.remaining(borne, false), bearer)).sum();
        let penalties = self.state.modifiers(bearer).filter(|old| old.percent < 0).map(|old| {
            let turns = self.ahead(old.turns, bearer);
            self.change(StatChange { stat: old.stat, percent: old.percent, turns }, bearer, None)
        });
        PENALTY * penalties.sum::<f32>() - statuses
    }

    /// What one hit on a fighter would set off.
    pub(super) fn answer(&self, target: Seat, damage: Hp) -> f32 {
        let mut worth = Worth::default();
        for borne in self
            .state
            .statuses(target)
            .filter(|borne| borne.is_in_force() && self.game.is_in_effect(self.state, borne))
        {
            let (triggers, scope) =
                (&self.game.rules().status(borne.status).triggers, Scope::of(borne, self.actor));
            for trigger in triggers.iter().filter(|trigger| trigger.moment == Moment::Taking) {
                let scope = Scope { damage, ..scope };
                let times = self.likelihood(trigger, &scope, 0.0);
                self.operations(trigger, scope, [times; 2], true, &mut worth);
                if trigger.ends_status() {
                    worth.rest -= times * self.total(self.remaining(borne, false), target);
                }
            }
        }
        self.total(worth, target)
    }

    fn status(&self, borne: &Borne, looks_further: bool) -> Worth {
        let (status, bearer) = (self.game.rules().status(borne.status), borne.bearer);
        let (profile, prospect) = (&self.profiles[bearer], self.prospects[bearer.index()]);
        // What a hit ends lasts less.
        let is_fragile =
            status.triggers.iter().any(|it| it.moment == Moment::Taking && it.ends_status());
        let turns =
            f32::from(borne.turns) * if is_fragile { 1.0 - prospect.weight / 2.0 } else { 1.0 };
        let (life, rounds) =
            (prospect.turns * profile.pace, (turns / profile.pace).min(prospect.turns));
        let enemies = self.state.living().among(self.game.card(bearer).enemies);
        let focus = if status.is_taunting { 1.0 } else { prospect.weight * prospect.weight / 2.0 };

        let mut worth = Worth::default();
        if !status.only_opens_turns() {
            worth.rest = self.standing(status, borne) * rounds;
        }
        if status.is_read && !self.is_classic {
            worth.rest += self.through_formulas(borne) * rounds;
        }
        let is_in_effect = if self.game.is_in_effect(self.state, borne) { 1.0 } else { MAYBE };
        for trigger in &status.triggers {
            let (times, other) = match trigger.moment {
                Moment::BattleStart => continue,
                Moment::TurnStart | Moment::TurnEnd => (turns.min(life), Some(borne.giver)),
                Moment::Dealing => (turns.min(life), None),
                Moment::Taking => (rounds * focus * enemies.len() as f32, None),
                Moment::Reaction | Moment::KnockOut | Moment::AllyKnockOut => (rounds * RARE, None),
                Moment::Falling => (if turns >= life { 1.0 } else { RARE }, None),
            };
            let other = other.or(enemies.min()).unwrap_or(bearer);
            let damage = Hp::from_hundredths((prospect.exposure / enemies.len() as f32) as u64);
            let scope = Scope { damage, ..Scope::of(borne, other) };
            let times = if trigger.ends_status() { times.min(1.0) } else { times };
            // Even a fighter about to fall may have one turn left to lose.
            let turn_times =
                if trigger.moment == Moment::TurnStart { turns.min(life + 1.0) } else { times };
            let likelihood = is_in_effect * self.likelihood(trigger, &scope, MAYBE);
            self.operations(
                trigger,
                scope,
                [times * likelihood, turn_times * likelihood],
                looks_further,
                &mut worth,
            );
            if trigger.moment == Moment::Falling && trigger.ends_status() {
                worth.rest += times * likelihood * KNOCK_OUT * profile.threat / 2.0;
            }
        }
        // What wears its bearer down also shortens the life in which it does so.
        if worth.health < 0.0 && !self.is_classic {
            let each = -worth.health / turns.min(life);
            let life = 1.0 / (1.0 / life + each / amount(self.state[bearer].hp));
            worth.health = worth.health.max(-each * life);
        }
        worth
    }

    /// What a status does in a round to its bearer's best hit, and to its enemies' best on it.
    fn through_formulas(&self, borne: &Borne) -> f32 {
        let (game, bearer) = (self.game, borne.bearer);
        let without = game.without(self.state, borne);
        let mut with = without.clone();
        game.put(&mut with, Borne { turns: 1, ..*borne });
        let gain = |actor, target| {
            let [with, without] = [&with, &without].map(|state| {
                let hits = game.card(actor).techniques.iter().filter(|own| own.kind == Kind::Hit);
                let dealt = |own: &Technique| {
                    amount(game.facing(state, actor, target).blow(own).0.damage())
                        * f32::from(own.hits)
                };
                hits.map(dealt).fold(0.0, f32::max)
            });
            with - without
        };
        let enemies = self.state.living().among(game.card(bearer).enemies);
        let each = enemies.map(|enemy| {
            gain(bearer, enemy) / enemies.len() as f32
                - gain(enemy, bearer) * self.prospects[bearer.index()].weight
        });
        each.sum()
    }

    fn likelihood(&self, trigger: &Trigger, scope: &Scope, otherwise: f32) -> f32 {
        let holds =
            trigger.condition.as_ref().is_none_or(|it| self.game.holds(self.state, it, scope));
        trigger.chance.probability() as f32 * if holds { 1.0 } else { otherwise }
    }

    /// Adds a trigger's operations, which come `times` times, or `turn_times` for a turn.
    fn operations(
        &self,
        trigger: &Trigger,
        scope: Scope,
        [times, turn_times]: [f32; 2],
        looks_further: bool,
        worth: &mut Worth,
    ) {
        let (game, bearer) = (self.game, scope.a);
        let value = |formula| game.value(self.state, formula, &scope);
        let points = |formula| game.rules().rounding().of_points(value(formula));
        for receiver in game.receivers(self.state, trigger, &scope) {
            let (profile, side) = (&self.profiles[receiver], self.side(bearer, receiver));
            for operation in &trigger.operations {
                let (health, rest) = match operation.expected() {
                    Yield::Loss(lost) => (-amount(points(lost)) * times, 0.0),
                    Yield::Health(gained) => {
                        (amount(points(gained).min(game.card(receiver).max_hp)) * times, 0.0)
                    }
                    Yield::Hit(power) => {
                        let power = (value(power) as u32).min(crate::fields::POWER.max);
                        let plain =
                            Technique { power, ..*game.card(bearer).technique(Action::Strike) };
                        (
                            -amount(
                                game.facing(self.state, bearer, receiver).blow(&plain).0.damage(),
                            ) * times,
                            0.0,
                        )
                    }
                    Yield::Effects(effects) if looks_further => {
                        (0.0, times.min(1.0) * self.effects(effects, |_| true, receiver, None))
                    }
                    Yield::Resource(id, gained) => {
                        let (at, held) =
                            (id.index(), self.state[receiver].resources[id.index()] as f32);
                        let most = game.card(receiver).resources[at] as f32;
                        // There is only room for what it lacks now, and what it will spend meanwhile.
                        let room = most - held + profile.resources[at].1 * (times - 1.0).max(0.0);
                        let gained = times * (value(gained) as f32).max(-most).min(most);
                        (0.0, gained.min(room) * self.price(receiver, at))
                    }
                    Yield::Turns(turns) => {
                        (0.0, turns * TURN * turn_times * profile.threat / profile.pace)
                    }
                    Yield::Effects(_) | Yield::Nothing => continue,
                };
                if receiver == bearer {
                    (worth.health, worth.rest) = (worth.health + health, worth.rest + rest);
                } else {
                    worth.rest += side * (health * self.prospects[receiver.index()].weight + rest);
                }
            }
        }
    }

    /// What a status is worth in each round, for as long as it is borne.
    fn standing(&self, status: &Status, borne: &Borne) -> f32 {
        let (bearer, scope) = (borne.bearer, Scope::of(borne, borne.giver));
        let share = |formula| {
            let percent = self.game.value(self.state, formula, &scope) as f32;
            if percent.is_nan() { 0.0 } else { (percent / 100.0).clamp(-1.0, 10.0) }
        };
        let threat = self.profiles[bearer].threat;
        let stats =
            status.stats.iter().map(|(stat, it)| BOOST * share(it) * self.at_stake(*stat, bearer));
        let rates = status.rates.iter().map(|(rate, it)| match rate {
            Rate::Accuracy => (share(it).min(1.0) - 1.0) * threat,
            Rate::DamageDealt => (share(it) - 1.0) * threat,
            Rate::DamageTaken => (1.0 - share(it)) * BOOST * DEFENCE * self.suffered(bearer),
        });
        let silence = if status.is_silencing { -SILENCE * threat } else { 0.0 };
        let taunt = if status.is_taunting { self.taunt(bearer) } else { 0.0 };
        let holds = self.game.is_in_effect(self.state, borne);
        (stats.chain(rates).sum::<f32>() + silence + taunt) * if holds { 1.0 } else { MAYBE }
    }

    /// Hits go to the bearer, and not to the ally on whom they would count most.
    fn taunt(&self, bearer: Seat) -> f32 {
        let cost = |seat: Seat| self.prospects[seat.index()].weight * self.profiles[seat].softness;
        let allies = self.state.living().among(self.game.card(bearer).allies);
        let spared = allies.map(cost).fold(0.0, f32::max) - cost(bearer);
        spared * self.prospects[bearer.index()].exposure
    }
}
