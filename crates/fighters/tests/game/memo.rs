//! The memo of `normal` against `normal`, held to the rules battle by battle.

use joute_engine::{
    Battle, Battles, Contest, Contested, Extra, Generator, Level, Luck, Measured, Outcome, PerSide,
    Plan, Silence, Teams, draw_team, simulate,
};
use joute_fighters::{Matchup, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::odds::{everyone, frozen};
use crate::properties::{FROZEN_ROSTER, any_fighter};
use crate::scene::{Scene, fighter, matchup, roster, rules};

const NORMAL: PerSide<Level> = PerSide { left: Level::Normal, right: Level::Normal };

/// How many of the battles the memo finishes, each as the rules do.
fn finished_alike(game: &Matchup, battles: u64) -> usize {
    let mut memo = game.shortcut(NORMAL).unwrap();
    let finish = |number| {
        let mut luck = Luck::new(1, number);
        let victory = memo.victory(&luck.dice)?;
        let mut battle = Battle::start(game, &mut luck.dice, &mut Silence);
        let outcome = battle.finish(game, &NORMAL, &mut luck, &mut Silence).outcome();
        let health = game.health(battle.state(), game.teams().seats(victory.side));
        let told = (Outcome::Win(victory.side), victory.rounds, victory.health);
        assert_eq!(told, (outcome, battle.round(), health), "battle {number}");
        Some(())
    };
    (0..battles).filter_map(finish).count()
}

#[test]
fn it_finishes_every_battle_of_usual_teams() {
    let rules = Rules::default();
    let roster = roster(FROZEN_ROSTER, &rules);
    for seed in 0..24 {
        let chance = &mut Generator::new(seed);
        let mut team = || draw_team(roster.fighters(), 1 + seed as usize % 4, chance);
        let game = Matchup::new(rules.clone(), Teams::new(team(), team()).unwrap(), None);
        assert_eq!(finished_alike(&game, 1_000), 1_000, "teams {seed}");
    }
}

#[test]
fn draws_at_the_round_limit_are_left_to_the_rules() {
    let game = frozen("Tisonne,Sérac", "Mascaret,Zigzag", rules("battle.max_rounds = 6"));
    assert!((100..900).contains(&finished_alike(&game, 1_000)));
}

#[test]
fn a_burn_wins_no_battle_after_the_last_round() {
    let fighter = |name: &str, stats: &str, skill: &str| {
        format!("{name};{stats}\n")
            + &["a", "b", "c", "d"].map(|id| format!("{id};;{skill}\n")).concat()
    };
    let text = fighter("Slow", "9000;9000;20;0;50;500;vit=1", "100;0;0;1;brulure 300 2")
        + &fighter("Quick", "1500;1500;1;0;0;100;vit=200", "1;0;0;1");
    let rules = rules("battle.max_rounds = 13");
    let roster = roster(&text, &rules);
    let game = matchup(&roster, rules, &["Slow"], &["Quick"], None);
    assert!((100..900).contains(&finished_alike(&game, 1_000)));
}

#[test]
fn a_zone_hit_does_not_tell_who_is_weakest() {
    let healer = fighter("900;900;50;0;50;200;vit=200", &["100;0;0;0;zone", "50;0;0;0;soin"]);
    let striker = fighter("900;900;50;0;50;200;vit=150", &["100;0;0;0"]);
    let dodger = fighter("500;500;50;0;0;100;vit=1;esquive=50", &["100;0;0;0"]);
    let scene = Scene::new(&[healer, striker], &[dodger.clone(), dodger]);
    assert_eq!(finished_alike(&scene.game, 1_000), 1_000);
}

#[test]
fn once_full_it_leaves_new_battles_to_the_rules() {
    assert!((1_000..9_000).contains(&finished_alike(&everyone(), 10_000)));
}

#[test]
fn a_series_has_the_same_counts_with_it_on_any_threads() {
    let game = frozen("Tisonne,Alizé", "Nérélie,Zigzag", Rules::default());
    for (right, extra) in [
        (Level::Normal, Extra::HealthLeft),
        (Level::Normal, Extra::Figures),
        (Level::Hard, Extra::Nothing),
    ] {
        let contest = Contest { game: game.clone(), levels: PerSide { right, ..NORMAL } };
        let plain = Battles { game: &game, policies: contest.levels, seed: 1, extra };
        assert_eq!(
            simulate(&*contest.series(1, extra), &Plan::of(7..5_000, 3), |_| true),
            simulate(&plain, &Plan::of(7..5_000, 1), |_| true)
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn any_battle_that_it_finishes_ends_as_by_the_rules(
        left in prop::collection::vec(any_fighter(), 1..=4),
        right in prop::collection::vec(any_fighter(), 1..=4),
    ) {
        let rules = rules("battle.max_rounds = 30");
        let team = |texts: Vec<String>| texts.iter().map(|text| roster(text, &rules).fighters()[0].clone()).collect();
        let teams = Teams::new(team(left), team(right)).unwrap();
        finished_alike(&Matchup::new(rules, teams, None), 100);
    }
}
