//! The maximising solver, and the opponents held to it.

use joute_engine::{
    Arena, Battle, Budget, Chance, Control, Game, Generator, Level, Opponents, PerSide, Plan,
    Policy, Silence, outlook, perfect_play, search, simulate, solve,
};
use joute_warriors::{Initiative, Matchup, Move, State};

use crate::battles::matchup;

fn team(size: usize, hp: usize, chance: &mut Generator) -> Vec<[u32; 5]> {
    let mut roll = |least, span| (least + chance.pick(span)) as u32;
    (0..size).map(|_| [roll(hp, hp), roll(4, 8), roll(40, 55), roll(1, 3), roll(0, 40)]).collect()
}

fn small(seed: u64) -> (Matchup, State) {
    let chance = &mut Generator::new(seed);
    let game = matchup(&team(2, 7, chance), &team(2, 7, chance), None, Initiative::Alternates);
    let state = Battle::start(&game, chance, &mut Silence).state().clone();
    (game, state)
}

fn best(values: &[(Move, f64)]) -> f64 {
    values.iter().map(|(_, value)| *value).fold(0.0, f64::max)
}

#[test]
fn the_solver_values_a_duel_as_its_odds_do() {
    let game = matchup(&[[20, 6, 75, 3, 30]], &[[18, 8, 60, 2, 35]], None, Initiative::Alternates);
    let start = Battle::start(&game, &mut Generator::new(0), &mut Silence);
    let odds = solve(&game, &PerSide::<Level>::default(), Budget::default()).unwrap().outcomes.left;
    assert!(
        (best(&perfect_play(&game, start.state(), &false.into()).unwrap()) - odds).abs() < 1e-8
    );
    assert!((outlook(&game, start.state(), 1, 10_000).left - odds).abs() < 0.02);
}

#[test]
fn the_solvers_value_is_what_its_own_moves_then_achieve() {
    struct Perfect;
    impl Policy<Matchup> for Perfect {
        fn choose(&self, game: &Matchup, state: &State, _: &mut impl Chance) -> Move {
            Level::Master.choose(game, state, &mut Generator::new(0))
        }
    }
    let sure = |hp, strength| [hp, strength, 100, 1, 0];
    let game = matchup(
        &[sure(9, 5), [6, 4, 100, 2, 0]],
        &[[7, 9, 70, 1, 0], sure(10, 3)],
        None,
        Initiative::Alternates,
    );
    let start = Battle::start(&game, &mut Generator::new(0), &mut Silence);
    let achieved =
        solve(&game, &PerSide::from_fn(|_| Perfect), Budget::default()).unwrap().outcomes.left;
    assert!(
        (best(&perfect_play(&game, start.state(), &false.into()).unwrap()) - achieved).abs() < 1e-8
    );
}

#[test]
fn master_is_perfect_in_small_positions_and_the_search_nearly_so() {
    const POSITIONS: u64 = 30;
    let (mut by_search, mut by_normal) = (0.0, 0.0);
    for seed in 0..POSITIONS {
        let (game, state) = small(seed);
        let values = perfect_play(&game, &state, &false.into()).unwrap();
        assert_eq!(values.len(), game.moves(&state).count());
        let regret =
            |chosen| best(&values) - values.iter().find(|(legal, _)| *legal == chosen).unwrap().1;
        assert!(regret(Level::Master.choose(&game, &state, &mut Generator::new(seed))) < 1e-9);
        by_search += regret(search(&game, &state, seed, 60_000, &false.into())) / POSITIONS as f64;
        by_normal += regret(game.normal_move(&state)) / POSITIONS as f64;
    }
    assert!(by_search < 0.01 && by_search < by_normal / 3.0, "{by_search} against {by_normal}");
}

#[test]
fn a_large_position_is_refused_by_the_solver() {
    let chance = &mut Generator::new(1);
    let game = matchup(&team(4, 100, chance), &team(4, 100, chance), None, Initiative::Alternates);
    assert_eq!(
        perfect_play(&game, Battle::start(&game, chance, &mut Silence).state(), &false.into()),
        None
    );
}

#[test]
fn hard_beats_normal() {
    let draw = |chance: &mut Generator| {
        let team = team(4, 50, chance);
        matchup(&team, &team, None, Initiative::Alternates)
    };
    let arena = Arena::new(draw, PerSide { left: Level::Hard, right: Level::Normal }, 1);
    let wins = simulate(&arena, &Plan::of(0..1_000), &mut Control::unwatched(2)).wins;
    assert!(wins.left > 560, "{wins:?}");
}
