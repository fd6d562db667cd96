//! The `hard` player: it gives each command a worth in the party's HP, and takes the best.
//!
//! Damage is worth the HP that the party saves by killing enemies sooner. Healing is worth the HP
//! that it gives, and more to an actor in danger. A state or a buff is worth what it changes in each
//! turn that it lasts. Commands that were given earlier in the turn count as done.

use joute_engine::{MAX_TEAM, Seat, Seats};

use crate::battle::Action;
use crate::data::{DEATH, Effect, Expiry, Flow, Restriction, Scope};
use crate::fight::Slot;
use crate::traits::{Sort, Stat};
use crate::{Fight, Gauge, Id, Move, Param, Skill, State};

/// An earlier command is counted on for this share of its damage, so that a near kill is finished.
const TRUST: f64 = 0.85;
/// A kill saves this share of a turn of the enemy's output at once.
const KILL: f64 = 0.7;
/// Spending all of one's MP costs this many turns of one's output.
const THRIFT: f64 = 0.4;
/// Nothing is counted on for more turns than this.
const HORIZON: f64 = 5.0;
/// What a level of a buff changes in a battler's output, and in what it takes.
const BUFFED_OUTPUT: f64 = 0.3;
const BUFFED_INTAKE: f64 = 0.12;

pub(super) fn choose(fight: &Fight, state: &State, user: Seat) -> Option<Move> {
    let (outlook, who) = (Outlook::new(fight, state), fight.who(state, user));
    let (mut best, mut chosen) = (f64::MIN, None);
    for (slot, technique) in fight.menu(state, user).filter(|(_, own)| who.can_use(own)) {
        let spent =
            f64::from(who.mp_cost(technique)) / f64::from(who.battler.most(Gauge::Mp).max(1));
        let cost = THRIFT * spent * outlook.output(user);
        let (skill, mut consider) = (technique.id, |worth: f64, aimed| {
            if worth - cost > best {
                (best, chosen) = (worth - cost, Some(aimed));
            }
        });
        let (targets, share) = outlook.targets(user, Action { slot: Some(slot), target: None });
        if technique.skill.scope.needs_a_target() {
            for target in targets {
                consider(
                    outlook.worth(user, slot, target, 1.0),
                    Move::Use { skill, target: Some(target) },
                );
            }
        } else {
            let worth = targets.map(|target| outlook.worth(user, slot, target, share)).sum();
            consider(worth, Move::Use { skill, target: None });
        }
    }
    chosen
}

/// The battle as it should be once the commands that were already given are carried out.
struct Outlook<'a> {
    fight: &'a Fight,
    state: &'a State,
    hp: [f64; 2 * MAX_TEAM],
    /// A skill without damage is already aimed at these.
    treated: Seats,
    /// What the troop takes from the party in a turn.
    threat: f64,
    /// The party's HP that one of the troop's is worth.
    pace: f64,
    /// For each enemy, the share of the threat that ends sooner if it is hurt: its own, and that of
    /// the enemies that are best killed after it, since they have less threat for their HP.
    stakes: [f64; 2 * MAX_TEAM],
    /// An actor with fewer HP may well die before it is healed.
    danger: f64,
    turns_left: f64,
}

impl<'a> Outlook<'a> {
    fn new(fight: &'a Fight, state: &'a State) -> Self {
        let (party, troop) = (state.alive.among(fight.party()), state.alive.among(fight.troop()));
        let total = |seats: Seats| {
            seats.map(|seat| fight.strengths.output[seat.index()]).sum::<f64>().max(1.0)
        };
        let (offence, threat) = (total(party), total(troop));
        let peak = troop.map(|seat| fight.strengths.peak[seat.index()]).fold(0.0, f64::max);
        let mut outlook = Self {
            fight,
            state,
            hp: [0.0; 2 * MAX_TEAM],
            treated: Seats::default(),
            threat,
            pace: threat / offence,
            stakes: [0.0; 2 * MAX_TEAM],
            danger: peak + threat / party.len().max(1) as f64,
            turns_left: 0.0,
        };
        state
            .alive
            .for_each(|seat| outlook.hp[seat.index()] = state.battler(seat).hp.max(1).into());
        for user in party {
            state
                .battler(user)
                .agenda
                .chosen()
                .iter()
                .for_each(|&action| outlook.count_on(user, action));
        }
        for seat in troop {
            let hp = outlook.hp[seat.index()];
            outlook.turns_left += hp.max(0.0) / offence;
            let output = |seat: Seat| fight.strengths.output[seat.index()];
            let is_later =
                |&other: &Seat| output(other) * hp <= output(seat) * outlook.hp[other.index()];
            outlook.stakes[seat.index()] = troop.filter(is_later).map(output).sum::<f64>() / threat;
        }
        outlook
    }

    /// Those whom an action may reach, and how many times each on average.
    fn targets(&self, user: Seat, action: Action) -> (Seats, f64) {
        let Some(slot) = action.slot else { return (Seats::default(), 0.0) };
        let scope = self.fight.technique(user, slot).skill.scope;
        let candidates = self.fight.candidates(self.state, user, scope);
        match (scope, action.target) {
            (Scope::RandomOpponents(count), _) => {
                (candidates, f64::from(count) / candidates.len() as f64)
            }
            (_, Some(target)) if scope.needs_a_target() => (Seats::only(target), 1.0),
            _ if scope.needs_a_target() => (candidates, 1.0 / candidates.len() as f64),
            _ => (candidates, 1.0),
        }
    }

    fn count_on(&mut self, user: Seat, action: Action) {
        let (Some(slot), (targets, share)) = (action.slot, self.targets(user, action)) else {
            return;
        };
        let skill = &self.fight.technique(user, slot).skill;
        for target in targets {
            let (_, loss) = self.loss(user, slot, skill, target);
            self.hp[target.index()] -= share * if loss > 0.0 { TRUST * loss } else { loss };
            if !skill.is_damaging() {
                self.treated.insert(target);
            }
        }
    }

    /// How many hits land, and the HP that the target loses by the formula and by effects.
    #[inline]
    fn loss(&self, user: Seat, slot: Slot, skill: &Skill, target: Seat) -> (f64, f64) {
        let (hits, mut loss) = self.fight.hits(self.state, user, slot, target);
        for effect in &skill.effects {
            if let Effect::Recover { gauge: Gauge::Hp, share, amount } = *effect {
                loss -= hits
                    * f64::from(self.fight.who(self.state, target).recovery(
                        Gauge::Hp,
                        share,
                        amount,
                    ));
            }
        }
        (hits, loss)
    }

    fn is_actor(&self, seat: Seat) -> bool {
        self.fight.party().contains(seat)
    }

    /// What a turn of a battler's actions is worth to its side.
    fn output(&self, seat: Seat) -> f64 {
        self.fight.strengths.output[seat.index()]
            * if self.is_actor(seat) { self.pace } else { 1.0 }
    }

    /// What a turn of being attacked costs its side.
    fn intake(&self, seat: Seat) -> f64 {
        self.threat / self.fight.friends_of(seat).among(self.state.alive).len().max(1) as f64
    }

    /// `share` is how many times the technique reaches this target.
    fn worth(&self, user: Seat, slot: Slot, target: Seat, share: f64) -> f64 {
        let skill = &*self.fight.technique(user, slot).skill;
        let (hits, loss) = self.loss(user, slot, skill, target);
        let (hits, loss) = (hits * share, loss * share);
        if self.state.dead.contains(target) {
            let revives =
                |effect: &Effect| matches!(effect, Effect::RemoveState { state: DEATH, .. });
            let is_raised =
                (loss < 0.0 || skill.effects.iter().any(revives)) && !self.treated.contains(target);
            let worth =
                self.output(target) * self.turns_left.min(3.0) + self.healing(target, -loss);
            return if is_raised { hits.min(1.0) * worth } else { 0.0 };
        }
        let mut worth = match (self.is_actor(target), loss > 0.0) {
            (false, true) => self.harm(target, loss),
            (false, false) => loss * self.pace,
            (true, true) => -2.0 * loss,
            (true, false) => self.healing(target, -loss),
        };
        if skill.damage.as_ref().is_some_and(|it| (it.gauge, it.flow) == (Gauge::Hp, Flow::Drain)) {
            worth += self.healing(user, loss.min(self.hp[target.index()]));
        }
        let riposte = self.fight.who(self.state, target).riposte(skill);
        if riposte > 0.0 && !self.is_actor(target) {
            worth -= riposte.min(1.0) * share * self.output(target);
        }
        if self.hp[target.index()] > loss && !self.treated.contains(target) {
            let good: f64 =
                skill.effects.iter().map(|effect| self.good(user, skill, effect, target)).sum();
            worth += hits.min(1.0) * if self.is_actor(target) { good } else { -good };
        }
        worth
    }

    fn harm(&self, enemy: Seat, loss: f64) -> f64 {
        let (hp, output) = (self.hp[enemy.index()], self.output(enemy));
        if hp <= 0.0 {
            // It is only of use if the earlier commands fail.
            return 0.05 * loss.min(self.state.battler(enemy).hp.into()) * self.pace;
        }

        loss.min(hp) * self.pace * self.stakes[enemy.index()]
            + if loss >= hp { KILL * output } else { 0.0 }
    }

    fn healing(&self, actor: Seat, amount: f64) -> f64 {
        let (hp, most) =
            (self.hp[actor.index()], f64::from(self.state.battler(actor).most(Gauge::Hp)));
        let healed = amount.min(most - hp).max(0.0);
        let need = if hp < self.danger {
            1.2
        } else if 2.0 * hp < most {
            0.8
        } else {
            0.35
        };
        let is_saved = hp < self.danger && hp + healed >= self.danger;
        let rescue =
            if is_saved { self.output(actor) * self.turns_left.min(3.0) / 2.0 } else { 0.0 };
        (healed * need + rescue) * (self.turns_left - 0.3).clamp(0.0, 1.0)
    }

    /// The good that an effect does to its target's side.
    #[inline]
    fn good(&self, user: Seat, skill: &Skill, effect: &Effect, target: Seat) -> f64 {
        let (giver, taker) = (self.fight.who(self.state, user), self.fight.who(self.state, target));
        let level = |param| taker.battler.buffs[param as usize];
        match *effect {
            Effect::AddState { state, chance }
                if !taker.battler.has_state(state) && !taker.has(Sort::StateResist, state) =>
            {
                -giver.state_chance(skill, state, chance, taker).clamp(0.0, 1.0)
                    * self.burden(state, target)
            }
            Effect::RemoveState { state, chance } if taker.battler.has_state(state) => {
                0.6 * chance.clamp(0.0, 1.0) * self.burden(state, target)
            }
            Effect::Buff { param, turns } if level(param) < 2 => self.buff(param, turns, target),
            Effect::Debuff { param, turns } if level(param) > -2 => {
                -giver.debuff_chance(param, taker).clamp(0.0, 1.0) * self.buff(param, turns, target)
            }
            Effect::RemoveBuff(param) if level(param) > 0 => -self.buff(param, 2, target),
            Effect::RemoveDebuff(param) if level(param) < 0 => self.buff(param, 2, target),
            Effect::Recover { gauge: Gauge::Mp, share, amount }
                if taker.battler.share(Gauge::Mp) < 0.3 =>
            {
                let most = f64::from(taker.battler.most(Gauge::Mp).max(1));
                let share = (f64::from(taker.recovery(Gauge::Mp, share, amount)) / most).min(1.0);
                share * self.output(target) * self.turns_left.min(3.0)
            }
            Effect::Escape => -self.burden(DEATH, target),
            _ => 0.0,
        }
    }

    /// The parameter that a battler most likely deals its damage with.
    fn weapon(&self, seat: Seat) -> Param {
        let start = self.fight.start.battler(seat);
        if start.param(Param::Mat) > start.param(Param::Atk) { Param::Mat } else { Param::Atk }
    }

    fn buff(&self, param: Param, turns: u16, target: Seat) -> f64 {
        let each_turn = match param {
            Param::Def | Param::Mdf => BUFFED_INTAKE * self.intake(target),
            _ if param == self.weapon(target) => BUFFED_OUTPUT * self.output(target),
            _ => 0.0,
        };
        each_turn * (f64::from(turns).min(self.turns_left).min(HORIZON) - 0.5).max(0.0)
    }

    /// The harm that a state does to its bearer's side over its whole length. It is below 0 for a boon.
    fn burden(&self, state: Id, bearer: Seat) -> f64 {
        let Some(entry) = self.fight.project.states.get(state) else { return 0.0 };
        let hp = self.hp[bearer.index()].max(1.0);
        if state == DEATH {
            return if self.is_actor(bearer) {
                hp + HORIZON * self.output(bearer)
            } else {
                self.harm(bearer, hp)
            };
        }
        let traits = &entry.traits;
        let lost = |stat| (1.0 - traits.apply(stat, 1.0)).clamp(-1.0, 1.0);
        let stopped = match entry.restriction {
            Restriction::CannotMove => 1.0,
            Restriction::AttacksFriend => 1.5,
            Restriction::AttacksAnyone => 0.8,
            Restriction::AttacksOpponent => 0.1,
            Restriction::Free => 0.0,
        };
        let mut each_turn = stopped * self.output(bearer);
        if traits.marks & !Sort::Guard.mark() != 0 {
            let sealed = if traits.of(Sort::SealSkillType).is_empty() { 0.0 } else { 0.2 };
            let extra: f64 =
                traits.of(Sort::ExtraAction).iter().map(|own| own.value.min(1.0)).sum();
            let weakened =
                lost(Stat::rate_of(self.weapon(bearer))) + 0.6 * lost(Stat::HIT) + sealed - extra;
            let exposed = 0.4
                * (lost(Stat::rate_of(Param::Def)) + lost(Stat::EVASION)
                    - lost(Stat::PHYSICAL_DAMAGE));
            let bled =
                lost(Stat::HP_REGENERATION) * f64::from(self.state.battler(bearer).most(Gauge::Hp));
            each_turn += weakened * self.output(bearer) + exposed * self.intake(bearer);
            each_turn += bled * if self.is_actor(bearer) { 0.6 } else { self.pace };
        }
        let length = match entry.expiry {
            Expiry::Never => HORIZON,
            _ => (f64::from(entry.turns[0]) + f64::from(entry.turns[1])) / 2.0 - 0.4,
        };
        let sharers = if self.is_actor(bearer) { 1.0 } else { 0.7 };
        each_turn
            * length.min(HORIZON).min(self.turns_left * sharers).max(0.0)
            * (1.0 - 0.6 * entry.fragility.clamp(0.0, 1.0))
    }
}
