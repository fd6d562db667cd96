//! A fight that a game master runs, roll by roll. It moves the same [`State`] as the odds do.

use joute_dice::{Modifier, Pool};
use joute_engine::{Chance, Game, Opponents, Outcome, Seat, Seats, Status};

use super::combatant::pool;
use super::state::Dodge;
use super::{Event, Fight, Move, Order, Plan, Profile, State, Step, Throw};
use crate::{Problem, Purpose, Wound};

#[derive(Clone, Debug)]
pub struct Encounter {
    fight: Fight,
    initiative: Vec<i32>,
    state: State,
    round: u32,
    unrolled: Option<Unrolled>,
    log: Vec<Happening>,
}

/// What has been announced, and still lacks a roll.
#[derive(Clone, Copy, Debug)]
enum Unrolled {
    Dodge(Seat),
    Attack(Aim),
    Damage(Aim),
    Resistance(Aim, i32),
}

/// An attack that could be made, or is being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub actor: Seat,
    pub target: Seat,
    pub weapon: usize,
    pub pool: Pool,
    pub difficulty: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// `against` is the attack's difficulty, or the damage to resist.
    Roll {
        who: Seat,
        purpose: Purpose,
        pool: Pool,
        against: Option<i32>,
    },
    Declaration(Seat),
    Target(Seat),
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Round(u32),
    Rolled { who: Seat, purpose: Purpose, pool: Pool, throw: Throw },
    Declared(Seat, Plan),
    Passed(Seat),
    Imposed(Seat, Wound),
    Event(Event),
}

impl Encounter {
    pub fn new(fight: Fight) -> Self {
        let state = State::new(&fight.teams, Order::default());
        Self { fight, initiative: Vec::new(), state, round: 0, unrolled: None, log: Vec::new() }
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// It is 0 until the initiative is rolled.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn log(&self) -> &[Happening] {
        &self.log
    }

    /// Everybody, in or out of the fight. It is empty until the initiative is rolled.
    pub fn order(&self) -> Order {
        Order::of(self.initiative.iter().copied().filter(|_| self.unrolled_initiative().is_none()))
    }

    fn unrolled_initiative(&self) -> Option<Seat> {
        self.fight.teams.everyone().nth(self.initiative.len())
    }

    fn profile(&self, seat: Seat) -> &Profile {
        &self.fight.teams[seat].profile
    }

    /// The fight from here on, for its odds. An attack whose dice are not all in counts as still to make.
    pub fn remainder(&self) -> Fight {
        let mut state = self.state.clone();
        if self.fight.status(&state) == Status::BetweenRounds {
            state.close_round();
        }
        Fight { opening: (self.round > 0).then_some(state), ..self.fight.clone() }
    }

    pub fn awaited(&self) -> Awaited {
        let roll = |who, purpose, pool, against| Awaited::Roll { who, purpose, pool, against };
        if let Some(who) = self.unrolled_initiative() {
            return roll(who, Purpose::Initiative, pool(self.profile(who).initiative, 0), None);
        }
        match (self.unrolled, self.fight.status(&self.state)) {
            (Some(Unrolled::Dodge(who)), _) => {
                let Dodge::Unseen { dice_lost } = self.state.dodge(who) else {
                    unreachable!("a dodge that is declared is unseen until it is rolled")
                };
                roll(who, Purpose::Dodge, pool(self.profile(who).dodge, dice_lost.into()), None)
            }
            (Some(Unrolled::Attack(aim)), _) => {
                roll(aim.actor, Purpose::Attack, aim.pool, Some(aim.difficulty as i32))
            }
            (Some(Unrolled::Damage(Aim { actor, weapon, .. })), _) => {
                roll(actor, Purpose::Damage, pool(self.profile(actor).arms[weapon].damage, 0), None)
            }
            (Some(Unrolled::Resistance(Aim { target, .. }, damage)), _) => {
                let pool = pool(self.profile(target).resistance, 0);
                roll(target, Purpose::Resistance, pool, Some(damage))
            }
            (None, Status::Over(outcome)) => Awaited::Over(outcome),
            (None, _) => {
                let who = self.state.deciding().expect("a round opens as soon as one closes");
                if self.state.is_declaring() {
                    Awaited::Declaration(who)
                } else {
                    Awaited::Target(who)
                }
            }
        }
    }

    /// Every attack that whoever is to choose a target could make.
    pub fn aims(&self, modifier: Modifier) -> Vec<Aim> {
        let Awaited::Target(actor) = self.awaited() else { return Vec::new() };
        let aim = |chosen| {
            let Move::Attack { target, weapon } = chosen else { return None };
            let own = pool(self.profile(actor).arms[weapon].attack, self.state.dice_lost(actor));
            let pool = Pool { code: own.code.modified(modifier), ..own };
            Some(Aim { actor, target, weapon, pool, difficulty: self.state.difficulty(target) })
        };
        self.fight.moves(&self.state).filter_map(aim).collect()
    }

    /// What would come next if everybody were left to themselves.
    pub fn usual_step(&self, chance: &mut impl Chance) -> Option<Step> {
        Some(match self.awaited() {
            Awaited::Over(_) => return None,
            Awaited::Roll { pool, .. } => Step::Roll(Throw::rolled(pool, chance)),
            _ => match self.fight.normal_move(&self.state) {
                Move::Declare { dodges } => Step::Declare(Plan::attack(dodges)),
                Move::Attack { target, weapon } => {
                    Step::Attack { target: target.index(), weapon, modifier: Modifier::default() }
                }
            },
        })
    }

    /// A step that is refused changes nothing.
    pub fn take(&mut self, step: &Step) -> Result<(), Problem> {
        match (self.awaited(), step) {
            (Awaited::Roll { who, purpose, pool, .. }, Step::Roll(throw)) => {
                self.log.push(Happening::Rolled { who, purpose, pool, throw: throw.clone() });
                self.take_total(throw.total);
            }
            (Awaited::Declaration(who), &Step::Declare(plan)) => {
                if plan.actions() > Plan::MOST_ACTIONS {
                    return Err(Problem::TooManyActions { limit: Plan::MOST_ACTIONS });
                }
                self.state.declare(who, plan);
                self.unrolled = plan.dodges.then_some(Unrolled::Dodge(who));
                self.log.push(Happening::Declared(who, plan));
            }
            (Awaited::Target(_), &Step::Attack { target, weapon, modifier }) => {
                let is_meant = |aim: &Aim| (aim.target.index(), aim.weapon) == (target, weapon);
                let aim =
                    self.aims(modifier).into_iter().find(is_meant).ok_or(Problem::OutOfTurn)?;
                aim.pool.code.within_limits()?;
                self.unrolled = Some(Unrolled::Attack(aim));
            }
            (Awaited::Target(who), Step::Pass) => {
                self.state.end_turn(who);
                self.log.push(Happening::Passed(who));
            }
            (Awaited::Roll { .. }, _) => return Err(Problem::OutOfTurn),
            (_, &Step::Wound { who, level }) => {
                let who = self.fight.teams.everyone().nth(who).ok_or(Problem::OutOfTurn)?;
                self.state.impose(who, level, self.order());
                self.log.push(Happening::Imposed(who, level));
            }
            _ => return Err(Problem::OutOfTurn),
        }
        self.reach_next_round();
        Ok(())
    }

    fn take_total(&mut self, total: i32) {
        match self.unrolled.take() {
            None => {
                self.initiative.push(total);
                if self.unrolled_initiative().is_none() {
                    self.state = State::new(&self.fight.teams, self.order());
                    self.log.push(Happening::Event(Event::Initiative(self.order())));
                }
            }
            Some(Unrolled::Dodge(who)) => self.state.set_dodge(who, Dodge::of_total(total)),
            Some(Unrolled::Attack(aim)) if total < aim.difficulty as i32 => self.land(aim, None),
            Some(Unrolled::Attack(aim)) => self.unrolled = Some(Unrolled::Damage(aim)),
            Some(Unrolled::Damage(aim)) => self.unrolled = Some(Unrolled::Resistance(aim, total)),
            Some(Unrolled::Resistance(aim, damage)) => {
                self.land(aim, Some(Wound::of_margin(damage.saturating_sub(total))));
            }
        }
    }

    fn land(&mut self, Aim { actor, target, weapon, difficulty, .. }: Aim, blow: Option<Wound>) {
        self.state.suffer(target, blow.unwrap_or_default());
        self.state.end_attack(actor);
        let wound = self.state.wound(target);
        let attacked = Event::Attacked { actor, target, weapon, difficulty, blow, wound };
        self.log.push(Happening::Event(attacked));
    }

    fn reach_next_round(&mut self) {
        let is_waiting = self.unrolled.is_some() || self.unrolled_initiative().is_some();
        if is_waiting || self.fight.status(&self.state) != Status::BetweenRounds {
            return;
        }
        let recovered = if self.round > 0 { self.state.close_round() } else { Seats::default() };
        self.log.extend(recovered.map(|actor| Happening::Event(Event::Recovered { actor })));
        self.state.open_round();
        self.round += 1;
        self.log.push(Happening::Round(self.round));
    }
}
