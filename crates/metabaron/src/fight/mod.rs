//! A fight between characters, by the OpenD6 rules.

mod combatant;
mod encounter;
mod initiative;
mod measures;
mod profile;
mod report;
mod state;
mod step;

use joute_dice::Law;
use joute_engine::{Chance, Game, Log, Opponents, Outcome, Seat, Seats, Side, Status, Teams};

pub use combatant::Combatant;
pub use encounter::{Aim, Awaited, Encounter, Happening};
pub use initiative::Order;
pub use measures::{Fate, Reinforced, reinforce};
pub use profile::{Arm, Profile};
pub use state::{Plan, State};
pub use step::{Step, Throw};

use self::combatant::Spread;
use self::initiative::Initiative;
use self::state::Dodge;
use crate::Wound;

const ROUND_LIMIT: u32 = 100;
/// What a blow can do, from nothing to death.
const BLOWS: usize = Wound::BY_MARGIN.len() + 1;

#[derive(Clone, Debug)]
pub struct Fight {
    teams: Teams<Combatant>,
    initiative: Initiative,
    /// By attacker, weapon and target: the chance of each kind of blow.
    blows: Teams<Vec<Vec<[f64; BLOWS]>>>,
    /// For a fight that is already under way.
    opening: Option<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// At the start of its turn, each one says whether it dodges until its next.
    Declare { dodges: bool },
    /// `weapon` is a place in [`Profile::arms`].
    Attack { target: Seat, weapon: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Initiative(Order),
    Dodges {
        actor: Seat,
    },
    /// `blow` is none for a miss, and `wound` is the target's level afterwards.
    Attacked {
        actor: Seat,
        target: Seat,
        weapon: usize,
        difficulty: u32,
        blow: Option<Wound>,
        wound: Wound,
    },
    Recovered {
        actor: Seat,
    },
}

impl Fight {
    pub fn new(teams: Teams<Combatant>) -> Self {
        let blows = teams.map(|_, attacker| {
            let against = |damage| {
                let targets = teams.members().iter();
                targets.map(|target| blow_chances(damage, &target.resistance)).collect()
            };
            attacker.damages.iter().map(against).collect()
        });
        Self { initiative: Initiative::of(&teams), teams, blows, opening: None }
    }

    pub fn teams(&self) -> &Teams<Combatant> {
        &self.teams
    }

    fn enemies(&self, state: &State, of: Seat) -> Seats {
        state.standing().among(self.teams.seats(self.teams.side_of(of).other()))
    }

    /// What an attack on `target` must reach.
    fn difficulty(&self, state: &mut State, target: Seat, chance: &mut impl Chance) -> u32 {
        if let Dodge::Unseen { dice_lost } = state.dodge(target) {
            let roll = self.teams[target].dodges[usize::from(dice_lost)].draw(chance);
            state.set_dodge(target, Dodge::of_total(roll));
        }
        state.difficulty(target)
    }

    fn attack(
        &self,
        state: &mut State,
        (actor, weapon, target): (Seat, usize, Seat),
        chance: &mut impl Chance,
    ) -> Event {
        let difficulty = self.difficulty(state, target, chance);
        let hits =
            self.teams[actor].attacks[weapon][state.dice_lost(actor)].at_least(difficulty as i32);
        let blow = (chance.band(&[1.0 - hits, hits]) == 1).then(|| {
            let kind = chance.band(&self.blows[actor][weapon][target.index()]);
            kind.checked_sub(1).map_or(Wound::None, |kind| Wound::BY_MARGIN[kind].1)
        });
        state.suffer(target, blow.unwrap_or_default());
        Event::Attacked { actor, target, weapon, difficulty, blow, wound: state.wound(target) }
    }
}

/// Each is a sum of positive terms, so that a rare blow keeps its precision.
fn blow_chances(damage: &Law<f64>, resistance: &Law<f64>) -> [f64; BLOWS] {
    let mut chances = [0.0; BLOWS];
    chances[0] = resistance.beats(damage);
    for (resisted, weight) in Spread::of(resistance).totals() {
        for (kind, (least, _)) in Wound::BY_MARGIN.into_iter().enumerate() {
            let within = match Wound::BY_MARGIN.get(kind + 1) {
                Some((next, _)) => (least..*next).map(|by| damage.chance(resisted + by)).sum(),
                None => damage.at_least(resisted + least),
            };
            chances[kind + 1] += weight * within;
        }
    }
    chances
}

impl Game for Fight {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn round_limit(&self) -> u32 {
        ROUND_LIMIT
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
        if let Some(opening) = &self.opening {
            return opening.clone();
        }
        let order = self.initiative.roll(chance);
        log.record(Event::Initiative(order));
        State::new(&self.teams, order)
    }

    fn status(&self, state: &State) -> Status {
        let is_beaten = |&side: &Side| state.standing().among(self.teams.seats(side)).is_empty();
        match (Side::BOTH.into_iter().find(is_beaten), state.deciding()) {
            (Some(side), _) => Status::Over(Outcome::Win(side.other())),
            (None, Some(seat)) => Status::Turn(self.teams.side_of(seat)),
            (None, None) => Status::BetweenRounds,
        }
    }

    fn open_round(&self, state: &mut State, _: &mut impl Chance, _: &mut impl Log<Event>) {
        state.open_round();
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        let actor = state.deciding().filter(|_| matches!(self.status(state), Status::Turn(_)));
        let declarations = [false, true].map(|dodges| Move::Declare { dodges });
        let is_declaring = actor.is_some() && state.is_declaring();
        let attacks = actor.filter(|_| !is_declaring).into_iter().flat_map(|actor| {
            let weapons = 0..self.teams[actor].attacks.len();
            self.enemies(state, actor).flat_map(move |target| {
                weapons.clone().map(move |weapon| Move::Attack { target, weapon })
            })
        });
        declarations.into_iter().filter(move |_| is_declaring).chain(attacks)
    }

    fn play(
        &self,
        state: &mut State,
        chosen: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) {
        let Some(actor) = state.deciding() else { return };
        match chosen {
            Move::Declare { dodges } => {
                state.declare(actor, Plan::attack(dodges));
                if dodges {
                    log.record(Event::Dodges { actor });
                }
            }
            Move::Attack { target, weapon } => {
                log.record(self.attack(state, (actor, weapon, target), chance));
                state.end_attack(actor);
                if state.is_declaring() {
                    state.forget_spent_dodge(target, actor, self.enemies(state, target));
                }
            }
        }
        if self.status(state) == Status::BetweenRounds {
            state.close_round().for_each(|actor| log.record(Event::Recovered { actor }));
        }
    }
}

impl Opponents for Fight {
    /// Its hardest weapon, on the most wounded enemy, the first listed on a tie.
    fn normal_move(&self, state: &State) -> Move {
        let actor = state.deciding().expect("someone has a move to choose");
        if state.is_declaring() {
            return Move::Declare { dodges: self.teams[actor].likes_dodging };
        }
        let target =
            self.enemies(state, actor).min_by_key(|&seat| std::cmp::Reverse(state.wound(seat)));
        Move::Attack { target: target.expect("the fight is not over"), weapon: 0 }
    }
}
