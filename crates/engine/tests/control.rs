//! Long work stops soon after its flag is set. The work is counted in moves, never timed.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use joute_engine::{
    Arena, Battles, Budget, Chance, Control, Extra, Figures, Game, Level, Log, Luck, Measured,
    Opponents, Outcome, OverBudget, PerSide, Plan, Replay, Scored, Seats, Side, Status, Stopped,
    Teams, simulate, solve,
};

/// A playout of the search is called off after this many moves.
const PLAYOUT: u64 = 400;

/// Counts every move that is played, and sets the flag at one of them.
struct Fuse {
    moves: AtomicU64,
    burns_at: u64,
    stop: AtomicBool,
}

impl Fuse {
    fn at(burns_at: u64) -> Self {
        Self { moves: 0.into(), burns_at, stop: false.into() }
    }

    fn moves_after_the_stop(&self) -> u64 {
        assert!(self.stop.load(Relaxed), "the work ended before the stop");
        self.moves.load(Relaxed) - self.burns_at
    }
}

/// The left side takes random steps until it has gone the distance.
#[derive(Clone, Copy)]
struct Walk<'f> {
    distance: u64,
    fuse: &'f Fuse,
}

impl Game for Walk<'_> {
    /// The state is the distance gone, and whether a round is open.
    type State = (u64, bool);
    type Move = usize;
    type Event = ();

    fn round_limit(&self) -> u32 {
        u32::MAX
    }

    fn start(&self, _: &mut impl Chance, _: &mut impl Log<()>) -> (u64, bool) {
        (0, false)
    }

    fn status(&self, &(gone, is_open): &(u64, bool)) -> Status {
        match is_open {
            _ if gone >= self.distance => Status::Over(Outcome::Win(Side::Left)),
            true => Status::Turn(Side::Left),
            false => Status::BetweenRounds,
        }
    }

    fn open_round(&self, state: &mut (u64, bool), _: &mut impl Chance, _: &mut impl Log<()>) {
        state.1 = true;
    }

    fn moves(&self, state: &(u64, bool)) -> impl Iterator<Item = usize> {
        (2..4).filter(|_| state.1)
    }

    fn play(
        &self,
        state: &mut (u64, bool),
        step: usize,
        luck: &mut impl Chance,
        _: &mut impl Log<()>,
    ) {
        // The large steps leave too many positions for perfect play, unless the walk is short.
        *state = (state.0 + 1_000 + luck.pick(50 * step) as u64, false);
        if self.fuse.moves.fetch_add(1, Relaxed) + 1 == self.fuse.burns_at {
            self.fuse.stop.store(true, Relaxed);
        }
    }
}

impl Measured for Walk<'_> {
    const UNITS_PER_POINT: u64 = 1;

    fn full_health(&self) -> Teams<u64> {
        Teams::new(vec![1], vec![1]).expect("one a side is allowed")
    }

    fn health(&self, _: &(u64, bool), _: Seats) -> u64 {
        1
    }
}

impl Scored for Walk<'_> {
    type Memory = ();

    fn score((): (), (): &mut (), _: &mut [Figures]) {}
}

impl Opponents for Walk<'_> {
    fn normal_move(&self, _: &(u64, bool)) -> usize {
        2
    }
}

fn both(level: Level) -> PerSide<Level> {
    PerSide::from_fn(|_| level)
}

#[test]
fn an_endless_battle_stops_between_two_moves() {
    for extra in [Extra::Nothing, Extra::Figures] {
        let fuse = Fuse::at(1_000);
        let game = &Walk { distance: u64::MAX, fuse: &fuse };
        let series = Battles { game, policies: both(Level::Normal), seed: 1, extra };
        let tally =
            simulate(&series, &Plan::of(0..9), &mut Control::new(1, &fuse.stop, &mut |_| {}));
        assert_eq!((tally.battles(), fuse.moves_after_the_stop()), (0, 0));
    }
}

#[test]
fn master_stops_within_a_playout_wherever_it_plays() {
    // The early stop falls in the attempt at perfect play, and the late one in the search.
    for (burns_at, most) in [(1_000, 1), (420_000, PLAYOUT)] {
        let check = |work: &dyn Fn(Walk, &mut Control)| {
            let fuse = Fuse::at(burns_at);
            work(
                Walk { distance: 150_000, fuse: &fuse },
                &mut Control::new(1, &fuse.stop, &mut |_| {}),
            );
            assert!(fuse.moves_after_the_stop() <= most, "{}", fuse.moves_after_the_stop());
        };
        let (policies, plan) = (both(Level::Master), Plan::of(0..9));
        check(&|game, control| {
            let series = Battles { game: &game, policies, seed: 1, extra: Extra::Nothing };
            assert_eq!(simulate(&series, &plan, control).battles(), 0);
        });
        check(&|game, control| {
            let arena = Arena::new(|_: &mut _| game, policies, 1);
            assert_eq!(simulate(&arena, &plan, control).battles(), 0);
        });
        check(&|game, control| {
            assert_eq!(
                Replay::play(&game, &policies, Luck::new(1, 0), control).err(),
                Some(Stopped)
            );
        });
    }
}

#[test]
fn the_solver_stops_at_the_next_transition() {
    let fuse = Fuse::at(1_000);
    let (game, budget) = (Walk { distance: u64::MAX, fuse: &fuse }, Budget::default());
    assert_eq!(solve(&game, &both(Level::Normal), budget.until(&fuse.stop)), Err(OverBudget));
    assert_eq!(fuse.moves_after_the_stop(), 0);
}

#[test]
fn one_thread_does_every_job_on_the_callers() {
    let (caller, jobs) = (std::thread::current().id(), AtomicU64::new(0));
    let job = |(): &mut (), _| {
        assert_eq!(std::thread::current().id(), caller);
        jobs.fetch_add(1, Relaxed);
    };
    assert_eq!(Control::unwatched(1).count(100, &(), job), Ok(()));
    assert_eq!(jobs.into_inner(), 100);
}

#[test]
fn the_arena_is_timed_by_the_controls_clock_alone() {
    fn ticking() -> Duration {
        static TICKS: AtomicU64 = AtomicU64::new(0);
        Duration::from_millis(TICKS.fetch_add(1, Relaxed))
    }
    let fuse = Fuse::at(u64::MAX);
    let time = |mut control: Control| {
        let game = |_: &mut _| Walk { distance: 5_000, fuse: &fuse };
        let arena = Arena::new(game, both(Level::Normal), 1).timed_by(&control);
        simulate(&arena, &Plan::of(0..4), &mut control);
        arena.time_per_move(Side::Left)
    };
    assert_eq!(time(Control::unwatched(1)), Duration::ZERO);
    assert_eq!(time(Control::unwatched(1).with_clock(ticking)), Duration::from_millis(1));
}
