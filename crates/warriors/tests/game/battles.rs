//! Battles between teams.

use joute_engine::testing::assert_conforms;
use joute_engine::{Battle, Ending, Level, Luck, Outcome, PerSide, Side, Teams};
use joute_warriors::{Event, Initiative, Matchup, Member, Warrior};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn matchup(
    left: &[[u32; 5]],
    right: &[[u32; 5]],
    first: Option<Side>,
    initiative: Initiative,
) -> Matchup {
    let member = |values: &[u32; 5]| Member {
        name: "W".to_owned(),
        team: None,
        warrior: Warrior::new(*values),
    };
    let teams = Teams::new(left.iter().map(member).collect(), right.iter().map(member).collect());
    Matchup::new(teams.unwrap(), first, initiative)
}

/// How it ends, in which round, and who attacked whom.
fn fight(game: &Matchup) -> (Ending, u32, Vec<(usize, usize)>) {
    let (mut luck, mut events) = (Luck::new(1, 0), Vec::new());
    let mut battle = Battle::start(game, &mut luck.dice, &mut events);
    let ending = battle.finish(game, &PerSide::<Level>::default(), &mut luck, &mut events);
    let assaults = events.iter().filter_map(|event| match event {
        Event::Struck { actor, target, is_riposte: false, .. } => {
            Some((actor.index(), target.index()))
        }
        _ => None,
    });
    (ending, battle.round(), assaults.collect())
}

const SURE: [u32; 5] = [20, 10, 100, 1, 0];

fn won_by(side: Side) -> Ending {
    Ending::Decided(Outcome::Win(side))
}

#[test]
fn a_knock_out_is_told_once_after_the_blow_that_fells() {
    let game = matchup(&[SURE], &[SURE], None, Initiative::Stays);
    let (mut luck, mut events) = (Luck::new(1, 0), Vec::new());
    let mut battle = Battle::start(&game, &mut luck.dice, &mut events);
    battle.finish(&game, &PerSide::<Level>::default(), &mut luck, &mut events);
    let is_out = events.iter().map(|event| matches!(event, Event::KnockedOut { .. }));
    assert_eq!(Vec::from_iter(is_out), [false, false, false, true]);
}

#[test]
fn sides_take_turns_unless_it_is_a_duel() {
    let run = |first, initiative| fight(&matchup(&[SURE], &[SURE], first, initiative));
    assert_eq!(run(None, Initiative::Alternates), (won_by(Side::Right), 2, vec![(0, 1), (1, 0)]));
    assert_eq!(run(None, Initiative::Stays), (won_by(Side::Left), 2, vec![(0, 1), (0, 1)]));
    assert_eq!(
        run(Some(Side::Right), Initiative::Stays),
        (won_by(Side::Right), 2, vec![(1, 0), (1, 0)])
    );
}

#[test]
fn normal_sends_the_first_hardest_hitter_at_the_first_weakest_enemy() {
    let left = [SURE, [50, 6, 100, 2, 0], [50, 12, 100, 1, 0], [0, 99, 100, 9, 0]];
    let right = [[0, 1, 1, 1, 0], [90, 1, 1, 1, 0], [80, 1, 1, 1, 0], [80, 1, 1, 1, 0]];
    assert_eq!(fight(&matchup(&left, &right, None, Initiative::Alternates)).2[0], (1, 6));
}

#[test]
fn warriors_who_cannot_hurt_each_other_draw_at_once() {
    for harmless in [[9, 5, 0, 2, 0], [9, 5, 50, 2, 100], [9, 1, 50, 2, 50], [9, 5, 50, 0, 0]] {
        let game = matchup(&[harmless], &[harmless], None, Initiative::Alternates);
        assert_eq!(fight(&game), (Ending::Deadlock, 10_000, vec![]));
    }
}

#[test]
fn a_long_battle_is_a_draw_after_its_last_round_not_before() {
    let run = |hp| {
        fight(&matchup(&[[1, 1, 100, 1, 100]], &[[hp, 1, 100, 1, 0]], None, Initiative::Stays))
    };
    assert_eq!(
        (run(10_000).0, run(10_001).0, run(10_001).1),
        (won_by(Side::Left), Ending::RoundLimit, 10_000)
    );
}

#[test]
fn a_side_that_starts_dead_has_lost() {
    let run = |left, right| fight(&matchup(&[left], &[right], None, Initiative::Alternates));
    assert_eq!(run([0; 5], SURE), (won_by(Side::Right), 0, vec![]));
    assert_eq!(run([0; 5], [0; 5]).0, Ending::Decided(Outcome::Draw));
}

fn any_team() -> impl Strategy<Value = Vec<[u32; 5]>> {
    let up_to = |usual: u32, limit: u32| prop_oneof![9 => 0..=usual, 1 => Just(limit)];
    prop::collection::vec(
        [up_to(60, 500), up_to(30, 10_000_000), up_to(100, 100), up_to(4, 40), up_to(80, 100)],
        1..=8,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 48, ..ProptestConfig::default() })]

    #[test]
    fn any_battle_conforms_and_nobody_gains_health(left in any_team(), right in any_team(), is_duel: bool, seed: u64) {
        let game = matchup(&left, &right, None, if is_duel { Initiative::Stays } else { Initiative::Alternates });
        let teams = game.teams();
        assert_conforms(&game, seed, |state| assert!(teams.everyone().all(|seat| state.hp(seat) <= teams[seat].warrior.hp)));
    }
}
