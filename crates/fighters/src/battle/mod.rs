//! A battle between two teams.

mod card;
mod event;
mod facing;
mod forecast;
mod gauge;
mod health;
mod hit;
mod knowledge;
mod moves;
mod order;
mod pool;
mod skill;
mod state;
mod statuses;
mod triggers;
mod turn;
mod values;

use std::sync::{Arc, OnceLock};

use joute_engine::{Chance, Game, Log, Outcome, PerSide, Seat, Seats, Side, Status, Teams};

pub use card::Places;
pub(crate) use card::{Card, Reach, Spread, Technique};
pub use event::Event;
pub(crate) use facing::Facing;
pub use forecast::Forecast;
pub(crate) use knowledge::{Knowledge, Leverage, Payoff, Profile};
pub use moves::{Action, Move, Unusable};
use order::Order;
pub use pool::Pool;
pub(crate) use state::Origin;
pub use state::{Borne, Condition, Modifier, State};
pub(crate) use triggers::{Firing, MAX_DEPTH};
pub(crate) use turn::{MAX_EXTRA_TURNS, Turn};
pub(crate) use values::Scope;

use crate::statuses::Marks;
use crate::{Fighter, Moment, Rules, Skill, Stat, TurnOrder};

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
    round_limit: u32,
    is_classic: OnceLock<bool>,
    /// Giving passives works formulas out, and is the same for every battle.
    with_passives: OnceLock<State>,
}

impl Matchup {
    /// The fighters must have been read under these `rules`.
    pub fn new(rules: impl Into<Arc<Rules>>, teams: Teams<Fighter>, first: Option<Side>) -> Self {
        let rules = rules.into();
        let cards = teams.map(|_, fighter| Card::new(fighter, &rules));
        Self::seating(rules, teams, cards, first)
    }

    fn seating(
        rules: Arc<Rules>,
        teams: Teams<Fighter>,
        mut cards: Teams<Card>,
        first: Option<Side>,
    ) -> Self {
        for seat in teams.everyone() {
            let (card, side) = (&mut cards[seat], teams.side_of(seat));
            (card.side, card.allies) = (side, teams.seats(side));
            card.enemies = teams.seats(side.other());
        }
        let base_speed = |seat| u64::from(teams[seat].speed);
        // A side that can't go first needs no order, which the lab would sort for each battle.
        let usual_order = PerSide::from_fn(|side| match first {
            Some(first) if first != side => Order::default(),
            _ => Order::by_speed(&teams, teams.everyone(), side, base_speed),
        });
        let basic_strike = card::basic_strike(&rules);
        let round_limit = match rules.order {
            TurnOrder::Speed => rules.max_rounds,
            TurnOrder::Gauge => rules.max_rounds.min(gauge::most_rounds(&teams)),
        };
        let (knowledge, is_classic, with_passives) = Default::default();
        Self {
            rules,
            teams,
            first,
            basic_strike,
            cards,
            knowledge,
            usual_order,
            round_limit,
            is_classic,
            with_passives,
        }
    }

    /// It plays the same, so it can tell this one's states and events.
    pub fn in_english(&self) -> Self {
        Self { teams: self.teams.map(|_, fighter| fighter.in_english()), ..self.clone() }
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

    /// The basic strike comes first, even where the rules have none, so that skills keep their numbers.
    pub fn actions(&self, seat: Seat) -> impl Iterator<Item = Action> + use<> {
        (0..=self.teams[seat].skills.len()).map(Action::from_index)
    }

    /// Whether its rules and all its fighters are those of the classic game.
    pub fn is_classic(&self) -> bool {
        let are_classic = || self.cards.members().iter().all(|card| card.is_classic);
        *self.is_classic.get_or_init(|| self.rules.is_classic() && are_classic())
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

    /// Everyone is as its roster has it, with its passives.
    pub(crate) fn fresh_state(&self, first: Side) -> State {
        let bare = || State::new(self.cards.members().iter().map(|card| card.fresh), first);
        if self.teams.members().iter().all(|fighter| fighter.passives.is_empty()) {
            return bare();
        }
        let mut state = self
            .with_passives
            .get_or_init(|| {
                let mut state = bare();
                self.teams.everyone().for_each(|seat| self.give_passives(&mut state, seat));
                state
            })
            .clone();
        state.first = first;
        state
    }

    #[inline]
    fn order(&self, state: &State) -> Order {
        if state.modifiers.iter().any(|modifier| modifier.stat == Stat::Speed)
            || state.marks.has(Marks::stat(Stat::Speed))
        {
            let speed = |seat| self.stat(state, seat, Stat::Speed);
            Order::by_speed(&self.teams, state.living, state.first, speed)
        } else {
            self.usual_order[state.first]
        }
    }

    /// A fighter's last trigger can fell its last enemy, which leaves nobody.
    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        match Side::BOTH.map(|side| self.living(state, side).is_empty()) {
            [false, false] => None,
            [false, true] => Some(Outcome::Win(Side::Left)),
            [true, false] => Some(Outcome::Win(Side::Right)),
            [true, true] => Some(Outcome::Draw),
        }
    }
}

impl Game for Matchup {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn round_limit(&self) -> u32 {
        self.round_limit
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
        let first = self.draw_first(chance);
        log.record(Event::Started { first });
        let mut state = self.fresh_state(first);
        if state.marks.has(Marks::moment(Moment::BattleStart)) {
            Turn::new(self, &mut state, chance, log).start_battle();
        }
        state
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        match state.actor() {
            Some(actor) => Status::Turn(self.card(actor).side),
            None => self.outcome(state).map_or(Status::BetweenRounds, Status::Over),
        }
    }

    #[inline]
    fn open_round(&self, state: &mut State, chance: &mut impl Chance, log: &mut impl Log<Event>) {
        state.extra_turns = 0;
        match self.rules.order {
            TurnOrder::Speed => state.order = self.order(state),
            TurnOrder::Gauge => self.fill_gauges(state),
        }
        Turn::new(self, state, chance, log).reach_decision();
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
        Turn::new(self, state, chance, log).play(chosen);
    }

    /// In the classic game, damage, heals and new burns all scale with attack, and no modifier lifts
    /// one of 0.
    #[inline]
    fn is_deadlocked(&self, state: &State) -> bool {
        let mut living = state.living;
        living.all(|seat| self.card(seat).stats[Stat::Attack.index()] == 0)
            && state.statuses.iter().all(|borne| borne.amount == crate::Hp::ZERO)
            && self.is_classic()
    }
}
