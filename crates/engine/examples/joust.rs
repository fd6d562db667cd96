//! A whole game on the engine: `cargo run --release -p joute-engine --example joust`.
//!
//! Two knights take turns. A jab lands 9 times in 10 and deals 1; a charge lands 4 times in 10 and
//! deals 3. That is all it takes to get exact odds, simulation and the `master` opponent.

use std::io::{self, Write};

use joute_engine::{
    Battles, Budget, Chance, Control, Extra, Figures, Game, Level, Log, Measured, Opponents,
    Outcome, PerSide, Percent, Plan, Scored, Seats, Side, Status, Teams, simulate, solve,
};

struct Joust {
    health: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct State {
    health: PerSide<u64>,
    /// None between rounds.
    rider: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Blow {
    Jab,
    Charge,
}

#[derive(Clone, Debug, PartialEq)]
struct Hit {
    by: Side,
    damage: u64,
}

impl Game for Joust {
    type State = State;
    type Move = Blow;
    type Event = Hit;

    fn round_limit(&self) -> u32 {
        100
    }

    fn start(&self, _: &mut impl Chance, _: &mut impl Log<Hit>) -> State {
        State { health: PerSide::from_fn(|_| self.health), rider: None }
    }

    fn status(&self, state: &State) -> Status {
        match Side::BOTH.into_iter().find(|side| state.health[side.other()] == 0) {
            Some(winner) => Status::Over(Outcome::Win(winner)),
            None => state.rider.map_or(Status::BetweenRounds, Status::Turn),
        }
    }

    fn open_round(&self, state: &mut State, _: &mut impl Chance, _: &mut impl Log<Hit>) {
        state.rider = Some(Side::Left);
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Blow> {
        let is_a_turn = matches!(self.status(state), Status::Turn(_));
        [Blow::Jab, Blow::Charge].into_iter().filter(move |_| is_a_turn)
    }

    fn play(&self, state: &mut State, blow: Blow, luck: &mut impl Chance, log: &mut impl Log<Hit>) {
        let Some(by) = state.rider else { return };
        let (accuracy, damage) = if blow == Blow::Jab { (90, 1) } else { (40, 3) };
        if luck.percent(Percent::clamped(accuracy)) {
            let damage = state.health[by.other()].min(damage);
            state.health[by.other()] -= damage;
            log.record(Hit { by, damage });
        }
        state.rider = (by == Side::Left).then_some(Side::Right);
    }
}

impl Measured for Joust {
    const UNITS_PER_POINT: u64 = 1;

    fn full_health(&self) -> Teams<u64> {
        Teams::new(vec![self.health], vec![self.health]).expect("one a side is allowed")
    }

    fn health(&self, state: &State, seats: Seats) -> u64 {
        seats.map(|seat| state.health[Side::BOTH[seat.index()]]).sum()
    }
}

impl Scored for Joust {
    type Memory = ();

    fn score(Hit { by, damage }: Hit, _: &mut (), figures: &mut [Figures]) {
        figures[by as usize].dealt += u128::from(damage);
        figures[by.other() as usize].taken += u128::from(damage);
    }
}

impl Opponents for Joust {
    fn normal_move(&self, _: &State) -> Blow {
        Blow::Jab
    }
}

fn exact(game: &Joust) -> f64 {
    let normal = PerSide::from_fn(|_| Level::Normal);
    solve(game, &normal, Budget::default()).expect("it is a small game").outcomes.right
}

/// The share of jousts that this level wins, riding second against `normal`.
fn simulated(game: &Joust, right: Level, jousts: u64) -> f64 {
    let policies = PerSide { left: Level::Normal, right };
    let series = Battles { game, policies, seed: 1, extra: Extra::Nothing };
    let tally = simulate(&series, &Plan::of(0..jousts), &mut Control::unwatched(2));
    tally.share(tally.wins.right)
}

fn main() -> io::Result<()> {
    let (game, mut out) = (Joust { health: 7 }, io::stdout());
    writeln!(out, "normal, exactly:   {:.4}", exact(&game))?;
    writeln!(out, "normal, simulated: {:.4}", simulated(&game, Level::Normal, 1_000_000))?;
    writeln!(out, "master, simulated: {:.4}", simulated(&game, Level::Master, 1_000))
}

#[test]
fn the_game_gets_odds_simulation_and_a_master() {
    let game = Joust { health: 7 };
    joute_engine::testing::assert_conforms(&game, 1, |state| assert!(state.health.left <= 7));
    assert!((simulated(&game, Level::Normal, 100_000) - exact(&game)).abs() < 0.007);
    assert!(simulated(&game, Level::Master, 300) > exact(&game) + 0.2);
}
