//! What a formula sees of a battle, and what it may do to it.

use joute_engine::{Chance, Log, Seat};
use joute_formula::is_true;
use joute_formula::script::World;

use super::{Cause, Event, Run};
use crate::formula::{Deed, Name, Property, as_id};
use crate::numbers::round;
use crate::traits::Sort;
use crate::{Fight, Gauge, Param, State};

/// A number from 0 to just below 1.
#[inline]
pub(super) fn fraction(chance: &mut impl Chance) -> f64 {
    const STEPS: u32 = 1 << 30;
    f64::from(chance.pick(STEPS as usize) as u32) / f64::from(STEPS)
}

/// It lets a formula change nothing.
pub(super) struct Watching<'a> {
    pub(super) fight: &'a Fight,
    pub(super) state: &'a State,
    pub(super) user: Seat,
    pub(super) target: Seat,
    pub(super) is_critical: bool,
}

impl World<Name> for Watching<'_> {
    fn get(&mut self, name: Name, [first, _]: [f64; 2]) -> f64 {
        match name {
            Name::User(Property::Param(param)) => self.state.param(self.user, param).into(),
            Name::Target(Property::Param(param)) => self.state.param(self.target, param).into(),
            Name::User(property) => self.property(self.user, property, first),
            Name::Target(property) => self.property(self.target, property, first),
            Name::Variable => self.variable(first),
            Name::Switch => self.fight.setup.switches.contains(&as_id(first)).into(),
            Name::Random => 0.5,
            Name::RandomBelow => (first / 2.0).floor(),
            Name::Turn => self.state.turns.into(),
            Name::IsCritical => self.is_critical.into(),
            Name::SetVariable => f64::NAN,
        }
    }
}

impl Watching<'_> {
    fn variable(&self, id: f64) -> f64 {
        let set = self.state.variables.iter().map(|&(id, bits)| (id, f64::from_bits(bits)));
        let mut all = set.chain(self.fight.setup.variables.iter().rev().copied());
        all.find(|&(own, _)| own == as_id(id)).map_or(0.0, |(_, value)| value)
    }

    /// What only an actor has is undefined for an enemy, and the reverse.
    #[inline(never)]
    fn property(&self, seat: Seat, property: Property, argument: f64) -> f64 {
        let (who, combatant) = (self.fight.who(self.state, seat), &self.fight.combatants[seat]);
        let (battler, id, is_actor) = (who.battler, as_id(argument), combatant.level.is_some());
        let defined = |value: Option<u32>| value.map_or(f64::NAN, f64::from);
        let buff = || Param::from_id(id).map_or(f64::NAN, |it| battler.buffs[it as usize].into());
        match property {
            Property::Param(param) => battler.param(param).into(),
            Property::ParamById => {
                Param::from_id(id).map_or(f64::NAN, |it| battler.param(it).into())
            }
            Property::Stat(stat) => who.stat(stat),
            Property::Gauge(gauge) => battler.gauge(gauge).into(),
            Property::Share(gauge) => battler.share(gauge),
            Property::Level => defined(combatant.level),
            Property::ActorId => defined(is_actor.then_some(combatant.id)),
            Property::EnemyId => defined((!is_actor).then_some(combatant.id)),
            Property::ClassId => defined(
                self.fight.project.actors.get(combatant.id).filter(|_| is_actor).map(|it| it.class),
            ),
            Property::IsActor => is_actor.into(),
            Property::IsEnemy => (!is_actor).into(),
            Property::IsAlive => self.state.alive.contains(seat).into(),
            Property::IsDead => self.state.dead.contains(seat).into(),
            Property::IsDying => self.state.is_dying(seat).into(),
            Property::IsGuarding => who.is_guarding().into(),
            Property::HasState => battler.has_state(id).into(),
            Property::StateCount => battler.states.len() as f64,
            Property::StateRate => who.rate(Sort::StateRate, id),
            Property::ElementRate => who.rate(Sort::ElementRate, id),
            Property::Buff => buff(),
            Property::IsBuffed => (buff() > 0.0).into(),
            Property::IsDebuffed => (buff() < 0.0).into(),
            Property::Deed(_) => f64::NAN,
        }
    }
}

/// It lets a formula draw luck and change the battle, even when Auto Battle only tries it.
pub(super) struct Acting<'r, 'a, C, L> {
    pub(super) run: &'r mut Run<'a, C, L>,
    pub(super) user: Seat,
    pub(super) target: Seat,
    pub(super) is_critical: &'r mut bool,
}

/// Formulas set at most this many variables in a battle.
const MAX_VARIABLES: usize = 256;

impl<C: Chance, L: Log<Event>> World<Name> for Acting<'_, '_, C, L> {
    fn get(&mut self, name: Name, [first, second]: [f64; 2]) -> f64 {
        let (user, target, is_critical) = (self.user, self.target, *self.is_critical);
        match name {
            Name::Random => return fraction(self.run.chance),
            Name::RandomBelow => return (first * fraction(self.run.chance)).floor(),
            Name::SetVariable => self.set(Name::Variable, first, second.floor()),
            Name::User(Property::Deed(deed)) => self.perform(user, deed, first, second),
            Name::Target(Property::Deed(deed)) => self.perform(target, deed, first, second),
            _ => {}
        }
        Watching { fight: self.run.fight, state: self.run.state, user, target, is_critical }
            .get(name, [first, second])
    }

    fn set(&mut self, name: Name, index: f64, value: f64) {
        match name {
            Name::IsCritical => *self.is_critical = is_true(value),
            Name::User(Property::Gauge(gauge)) => self.set_gauge(self.user, gauge, value),
            Name::Target(Property::Gauge(gauge)) => self.set_gauge(self.target, gauge, value),
            _ => {
                let variables = &mut self.run.state.variables;
                variables.retain(|&(id, _)| id != as_id(index));
                if variables.len() < MAX_VARIABLES {
                    variables.push((as_id(index), value.to_bits()));
                }
            }
        }
    }
}

impl<C: Chance, L: Log<Event>> Acting<'_, '_, C, L> {
    /// Gauges hold whole numbers here, though a formula can leave a fraction in the engines'.
    fn set_gauge(&mut self, seat: Seat, gauge: Gauge, value: f64) {
        if !value.is_nan() {
            let amount = round(value).max(0) - self.run.state.gauge(seat, gauge);
            self.run.gain(seat, gauge, amount, Cause::Formula);
        }
    }

    fn perform(&mut self, seat: Seat, deed: Deed, first: f64, second: f64) {
        let (id, turns) = (as_id(first), second as u16);
        match (deed, Param::from_id(id)) {
            (Deed::Gain(gauge), _) => self.run.gain(seat, gauge, round(first), Cause::Formula),
            (Deed::Set(gauge), _) => self.set_gauge(seat, gauge, first),
            (Deed::AddState, _) => self.run.add_state(seat, id),
            (Deed::RemoveState, _) => self.run.remove_state(seat, id),
            (Deed::AddBuff, Some(param)) => self.run.shift_buff(seat, param, 1, turns),
            (Deed::AddDebuff, Some(param)) => self.run.shift_buff(seat, param, -1, turns),
            (Deed::RemoveBuff, Some(param)) => self.run.remove_buff(seat, param),
            (_, None) => {}
        }
    }
}
