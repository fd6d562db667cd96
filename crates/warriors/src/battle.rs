//! A battle between two teams: each round is one attack.

use joute_engine::{Chance, Game, Log, Outcome, Seat, Side, Status, Teams};
use smallvec::SmallVec;

use crate::{Member, Vectors, Volley, Warrior};

const ROUND_LIMIT: u32 = 10_000;

#[derive(Clone, Debug)]
pub struct Matchup {
    teams: Teams<Member>,
    pub(crate) first: Side,
    pub(crate) initiative: Initiative,
    /// For the duel's kernel.
    pub vectors: Vectors,
}

/// Who attacks in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Initiative {
    Alternates,
    /// The first side keeps the attack, as in a duel.
    Stays,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct State {
    hp: SmallVec<[u32; 4]>,
    pub(crate) attackers: Side,
    is_round_open: bool,
}

/// By hand, since the derived one would copy the list item by item.
impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        Self { hp: SmallVec::from_slice(&self.hp), ..*self }
    }
}

impl State {
    #[inline]
    pub fn hp(&self, seat: Seat) -> u32 {
        self.hp[seat.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub attacker: Seat,
    pub target: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `hp` is what the target has afterwards.
    Struck {
        actor: Seat,
        target: Seat,
        is_riposte: bool,
        volley: Volley,
        hp: u32,
    },
    KnockedOut {
        target: Seat,
    },
}

impl Matchup {
    /// The same match, between other teams.
    pub fn between(&self, teams: Teams<Member>) -> Self {
        Self { teams, ..*self }
    }

    /// The left side starts unless `first` says otherwise.
    pub fn new(teams: Teams<Member>, first: Option<Side>, initiative: Initiative) -> Self {
        Self { teams, first: first.unwrap_or(Side::Left), initiative, vectors: Vectors::default() }
    }

    pub fn first(&self) -> Side {
        self.first
    }

    pub fn initiative(&self) -> Initiative {
        self.initiative
    }

    /// How things would stand if this side attacked now. None if it never does.
    pub fn supposing_turn_of(&self, state: &State, side: Side) -> Option<State> {
        let attacks = self.initiative == Initiative::Alternates || side == self.first;
        attacks.then(|| State { attackers: side, is_round_open: true, ..state.clone() })
    }

    pub fn teams(&self) -> &Teams<Member> {
        &self.teams
    }

    #[inline]
    pub fn living(&self, state: &State, side: Side) -> impl Iterator<Item = Seat> {
        self.teams.seats(side).filter(|&seat| state.hp(seat) > 0)
    }

    /// A warrior as it stands.
    #[inline]
    pub(crate) fn warrior(&self, state: &State, seat: Seat) -> Warrior {
        Warrior { hp: state.hp(seat), ..self.teams[seat].warrior }
    }

    #[inline]
    fn pairings(&self, state: &State, side: Side) -> impl Iterator<Item = Move> {
        self.living(state, side).flat_map(move |attacker| {
            self.living(state, side.other()).map(move |target| Move { attacker, target })
        })
    }
}

impl Game for Matchup {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn round_limit(&self) -> u32 {
        ROUND_LIMIT
    }

    fn start(&self, _: &mut impl Chance, _: &mut impl Log<Event>) -> State {
        let hp = self.teams.members().iter().map(|member| member.warrior.hp).collect();
        State { hp, attackers: self.first, is_round_open: false }
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        if state.is_round_open {
            return Status::Turn(state.attackers);
        }
        match Side::BOTH.map(|side| self.living(state, side).next().is_some()) {
            [true, true] => Status::BetweenRounds,
            [true, false] => Status::Over(Outcome::Win(Side::Left)),
            [false, true] => Status::Over(Outcome::Win(Side::Right)),
            [false, false] => Status::Over(Outcome::Draw),
        }
    }

    #[inline]
    fn open_round(&self, state: &mut State, _: &mut impl Chance, _: &mut impl Log<Event>) {
        state.is_round_open = true;
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        self.pairings(state, state.attackers).filter(|_| state.is_round_open)
    }

    #[inline]
    fn play(
        &self,
        state: &mut State,
        chosen: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) {
        let mut attacker = self.warrior(state, chosen.attacker);
        let mut defender = self.warrior(state, chosen.target);
        let attack = attacker.attack(&mut defender, chance);
        let mut tell = |actor, target: Seat, is_riposte, volley, hp| {
            state.hp[target.index()] = hp;
            log.record(Event::Struck { actor, target, is_riposte, volley, hp });
            if hp == 0 {
                log.record(Event::KnockedOut { target });
            }
        };
        tell(chosen.attacker, chosen.target, false, attack.assault, defender.hp);
        if let Some(riposte) = attack.riposte {
            tell(chosen.target, chosen.attacker, true, riposte, attacker.hp);
        }
        state.is_round_open = false;
        if self.initiative == Initiative::Alternates {
            state.attackers = state.attackers.other();
        }
    }

    #[inline]
    fn is_deadlocked(&self, state: &State) -> bool {
        self.pairings(state, Side::Left).all(|Move { attacker, target }| {
            let (one, other) = (&self.teams[attacker].warrior, &self.teams[target].warrior);
            !one.can_hurt(other) && !other.can_hurt(one)
        })
    }
}
