//! A battle between two teams.

mod card;
mod event;
mod forecast;
mod health;
mod hit;
mod knowledge;
mod moves;
mod order;
mod state;
mod turn;

use std::sync::Arc;

use joute_engine::{Chance, Game, Log, Outcome, PerSide, Seat, Seats, Side, Status, Teams};

pub(crate) use card::Card;
pub use event::Event;
pub use forecast::Forecast;
pub(crate) use knowledge::{Habits, Knowledge, Profile};
pub use moves::{Action, Move, Unusable};
use order::Order;
pub use state::{Condition, Modifier, State};
use turn::Turn;

use crate::{Fighter, Hp, Rules, Skill, Stat};

/// Who fights whom, under which rules.
#[derive(Clone, Debug)]
pub struct Matchup {
    /// They are shared, since the lab sets up a match for each battle.
    rules: Arc<Rules>,
    teams: Teams<Fighter>,
    /// None leaves it to a coin.
    first: Option<Side>,
    basic_strike: Skill,
    cards: Teams<Card>,
    pub(crate) knowledge: Knowledge,
    /// The order of a round in which no speed is modified, for each side that may be first.
    usual_order: PerSide<Order>,
}

impl Matchup {
    /// The fighters must have been read under these `rules`.
    pub fn new(rules: impl Into<Arc<Rules>>, teams: Teams<Fighter>, first: Option<Side>) -> Self {
        let rules = rules.into();
        let base_speed = |seat| u64::from(teams[seat].speed);
        let usual_order =
            PerSide::from_fn(|first| Order::by_speed(&teams, teams.everyone(), first, base_speed));
        let basic_strike = Skill { power: rules.basic_strike, ..Skill::default() };
        let cards = teams.map(|seat, _| Card::new(&teams, seat, &basic_strike, &rules));
        let knowledge = Knowledge::new(&cards);
        Self { rules, teams, first, basic_strike, cards, knowledge, usual_order }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn teams(&self) -> &Teams<Fighter> {
        &self.teams
    }

    /// None if a coin decides.
    pub fn first(&self) -> Option<Side> {
        self.first
    }

    #[inline]
    pub(crate) fn draw_first(&self, chance: &mut impl Chance) -> Side {
        self.first.unwrap_or_else(|| Side::BOTH[chance.pick(2)])
    }

    #[inline]
    pub(crate) fn card(&self, seat: Seat) -> &Card {
        &self.cards[seat]
    }

    /// The basic strike is a skill without a name.
    #[inline]
    pub fn skill(&self, seat: Seat, action: Action) -> &Skill {
        match action {
            Action::Strike => &self.basic_strike,
            Action::Skill(index) => &self.teams[seat].skills[usize::from(index)],
        }
    }

    /// The most ultimate points that this fighter can hold.
    #[inline]
    pub fn points_ceiling(&self, seat: Seat) -> u32 {
        self.card(seat).points_ceiling
    }

    #[inline]
    pub fn living(&self, state: &State, side: Side) -> Seats {
        state.living.among(self.teams.seats(side))
    }

    /// A stat as it stands, modifiers counted.
    #[inline(always)]
    pub fn stat(&self, state: &State, seat: Seat, stat: Stat) -> u64 {
        let (base, shift) =
            (self.card(seat).stats[stat as usize], state[seat].shifts[stat as usize]);
        if stat == Stat::Dodge {
            return (i64::from(base) + i64::from(shift)).clamp(0, 100) as u64;
        }
        (u64::from(base) * (100 + i64::from(shift)).max(0) as u64 + 50) / 100
    }

    #[inline]
    fn order(&self, state: &State) -> Order {
        if state.modifiers.iter().any(|modifier| modifier.stat == Stat::Speed) {
            let speed = |seat| self.stat(state, seat, Stat::Speed);
            Order::by_speed(&self.teams, state.living, state.first, speed)
        } else {
            self.usual_order[state.first]
        }
    }

    #[inline]
    fn winner(&self, state: &State) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.living(state, side.other()).is_empty())
    }
}

impl Game for Matchup {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn round_limit(&self) -> u32 {
        self.rules.max_rounds
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
        let first = self.draw_first(chance);
        log.record(Event::Started { first });
        State::new(&self.teams, first)
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        match state.actor() {
            Some(actor) => Status::Turn(self.card(actor).side),
            None => self
                .winner(state)
                .map_or(Status::BetweenRounds, |side| Status::Over(Outcome::Win(side))),
        }
    }

    #[inline]
    fn open_round(&self, state: &mut State, chance: &mut impl Chance, log: &mut impl Log<Event>) {
        state.order = self.order(state);
        Turn { game: self, state, chance, log }.reach_decision();
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        self.legal_moves(state)
    }

    #[inline(always)]
    fn play(
        &self,
        state: &mut State,
        chosen: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) {
        Turn { game: self, state, chance, log }.play(chosen);
    }

    /// Damage, heals and new burns all scale with attack, and no modifier lifts one of 0.
    #[inline]
    fn is_deadlocked(&self, state: &State) -> bool {
        let mut living = state.living;
        living.all(|seat| {
            self.card(seat).stats[Stat::Attack as usize] == 0 && state[seat].burn == Hp::ZERO
        })
    }
}
