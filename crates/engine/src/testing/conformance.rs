//! What the engine relies on in any game.

use std::fmt::Debug;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use crate::{
    Battle, Branches, Game, Level, Luck, Next, Opponents, PerSide, Policy, Silence, Status,
    Transcript,
};

/// A zone attack on eight dodgers has thousands of branches; the first ones stand for the rest.
const MAX_BRANCHES: usize = 300;
/// Long battles repeat themselves, so only their opening gets the costly checks.
const CHECKED_DECISIONS: usize = 60;

/// Plays seeded battles between the quick opponents, and panics if the game breaks a promise of [`Game`].
/// `invariant` sees every position reached, and asserts what is particular to the game.
pub fn assert_conforms<G>(game: &G, seed: u64, invariant: impl Fn(&G::State))
where
    G: Opponents,
    G::Event: Clone + Debug + PartialEq,
{
    assert_weights_sum_to_one(|chance| game.start(chance, &mut Silence), &invariant);
    // The search only returns what the game offers, and would make these thousands of battles slow.
    for level in [Level::Random, Level::Normal, Level::Hard] {
        let policies = PerSide { left: level, right: Level::Random };
        let mut luck = Luck::new(seed, 0);
        let mut log = Transcript::default();
        let mut battle = Battle::start(game, &mut luck.dice, &mut log);
        let mut saves = Vec::new();
        while let Next::Turn(side) = battle.next() {
            assert!(battle.round() <= game.round_limit(), "a battle outlived its round limit");
            assert_eq!(game.status(battle.state()), Status::Turn(side));
            invariant(battle.state());
            if saves.len() < CHECKED_DECISIONS {
                saves.push((battle.clone(), luck.clone(), log.clone()));
            }
            let chosen = policies[side].choose(game, battle.state(), &mut luck.choices);
            assert!(
                game.moves(battle.state()).any(|legal| legal == chosen),
                "{chosen:?} is illegal"
            );
            if saves.len() < CHECKED_DECISIONS {
                assert_decision_is_sound(game, battle.state(), chosen, &invariant);
            }
            battle.play(game, chosen, &mut luck.dice, &mut log);
        }
        invariant(battle.state());
        assert_eq!(game.moves(battle.state()).count(), 0, "a finished battle offers moves");

        for (mut resumed, mut luck, mut resumed_log) in saves.into_iter().step_by(17) {
            resumed.finish(game, &policies, &mut luck, &mut resumed_log);
            assert_eq!(resumed, battle, "a resumed battle ended differently");
            assert_eq!(resumed_log, log, "a resumed battle told another story");
        }

        let mut luck = Luck::new(seed, 0);
        let mut unwatched = Battle::start(game, &mut luck.dice, &mut Silence);
        unwatched.finish(game, &policies, &mut luck, &mut Silence);
        assert_eq!(unwatched, battle, "the log changed the battle");
        let hasher = RandomState::new();
        assert_eq!(hasher.hash_one(unwatched.state()), hasher.hash_one(battle.state()));
    }
}

fn assert_decision_is_sound<G: Game>(
    game: &G,
    state: &G::State,
    chosen: G::Move,
    invariant: &impl Fn(&G::State),
) {
    let moves: Vec<_> = game.moves(state).collect();
    for (index, legal) in moves.iter().enumerate() {
        assert!(!moves[..index].contains(legal), "{legal:?} is offered twice");
    }
    let play = |chance: &mut Branches| {
        let mut after = state.clone();
        game.play(&mut after, chosen, chance, &mut Silence);
        after
    };
    assert_weights_sum_to_one(play, invariant);
}

fn assert_weights_sum_to_one<S>(run: impl FnMut(&mut Branches) -> S, invariant: &impl Fn(&S)) {
    let (mut total, mut seen) = (0.0, 0);
    let walk = Branches::default().try_explore(run, |state, weight| {
        invariant(&state);
        total += weight;
        seen += 1;
        if seen < MAX_BRANCHES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(total < 1.0 + 1e-9, "chances sum to {total}");
    assert!(walk.is_break() || total > 1.0 - 1e-9, "chances sum to {total}");
}
