//! What holds for any roster.

use joute_engine::testing::assert_conforms;
use joute_engine::{Battle, Level, Luck, PerSide, Silence, Teams};
use joute_fighters::{Hp, Matchup, Roster, Rules, Stat, State, StatusId};
use joute_files::Source;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::scene::{fighter, matchup, roster, rules};

pub(crate) const FROZEN_ROSTER: &str = include_str!("cases/frozen-roster.txt");

/// Mostly ordinary, sometimes at either limit.
fn up_to(usual: u32, limit: u32) -> impl Strategy<Value = u32> {
    prop_oneof![8 => 1..=usual, 1 => Just(0), 1 => Just(limit)]
}

fn any_skill() -> impl Strategy<Value = String> {
    let element = select(&["0", "1", "10", "100", "1000", "10000"]);
    let effects = select(&[
        "",
        "zone",
        "soin",
        "soin,zone,def +30 2",
        "bouclier",
        "bouclier,zone",
        "renfort,atk +1000 100",
        "renfort,zone,esq +60 2,vit +50 1",
        "brulure 1000 3",
        "zone,brulure 10 100",
        "def -100 2,atk -60 3",
        "vit -100 2,esq +100 1",
    ]);
    (up_to(200, 10_000), element, up_to(4, 100), up_to(60, 10_000), effects).prop_map(
        |(power, element, cooldown, points, effects)| {
            format!("{power};{element};{cooldown};{points};{effects}")
        },
    )
}

pub(crate) fn any_fighter() -> impl Strategy<Value = String> {
    let stat = || up_to(400, 10_000_000);
    let stats = (
        stat(),
        stat(),
        stat(),
        stat(),
        up_to(99, 100),
        up_to(300, 10_000),
        98..102,
        up_to(30, 100),
    );
    (stats, proptest::array::uniform4(any_skill())).prop_map(
        |((one, other, atk, def, tc, dc, vit, esq), skills)| {
            let (hp, max_hp) = (one.min(other).max(1), one.max(other).max(1));
            let stats = format!("{hp};{max_hp};{atk};{def};{tc};{dc};vit={vit};esq={esq}");
            fighter(&stats, &skills.each_ref().map(String::as_str))
        },
    )
}

pub(crate) fn assert_in_range(game: &Matchup, state: &State) {
    let is_frozen = |seat| {
        game.is_classic()
            && state.status(seat, StatusId::FREEZE).is_some_and(|borne| borne.is_in_force())
    };
    for seat in game.teams().everyone() {
        let condition = state[seat];
        assert!(condition.hp <= game.teams()[seat].max_hp);
        assert!(condition.points <= game.points_ceiling(seat));
        assert!(
            condition
                .resources
                .iter()
                .zip(game.teams()[seat].resources)
                .all(|(held, most)| *held <= most)
        );
        assert!(game.stat(state, seat, Stat::Dodge) <= 100);
        assert!(state.modifiers(seat).all(|modifier| modifier.turns > 0));
        assert_eq!(
            game.living(state, game.teams().side_of(seat)).contains(seat),
            condition.hp > Hp::ZERO
        );
    }
    assert!(state.actor().is_none_or(|actor| state[actor].hp > Hp::ZERO && !is_frozen(actor)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn any_battle_conforms_and_keeps_pv_and_points_in_range(
        left in prop::collection::vec(any_fighter(), 1..=8),
        right in prop::collection::vec(any_fighter(), 1..=8),
        seed: u64,
    ) {
        let rules = rules("battle.max_rounds = 30");
        let team = |texts: Vec<String>| texts.iter().map(|text| roster(text, &rules).fighters()[0].clone()).collect();
        let teams = Teams::new(team(left), team(right)).unwrap();
        let game = Matchup::new(rules, teams, None);
        assert_conforms(&game, seed, |state| assert_in_range(&game, state));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_an_error(
        edits in prop::collection::vec((0..1_500_usize, 0..12_usize, "[;,\"\n=%0-9é\\[\\].+ -]{0,4}"), 1..6),
    ) {
        let damaged = |text: &str| {
            let mut bytes = text.as_bytes().to_vec();
            for (at, length, inserted) in &edits {
                bytes.splice(*at..at + length, inserted.bytes());
            }
            Source::from_bytes("damaged", &bytes).unwrap()
        };
        prop_assert!(Roster::read(&damaged(FROZEN_ROSTER), &Rules::default()).err().is_none_or(|report| report.has_errors()));
        prop_assert!(Rules::read(&damaged(Rules::DEFAULT_TEXT)).err().is_none_or(|report| report.has_errors()));
    }
}

#[test]
fn most_of_the_embedded_fighters_battles_last_five_to_twelve_rounds() {
    let roster = Roster::embedded(&Rules::default()).unwrap().value;
    let names: Vec<_> = roster.fighters().iter().map(|fighter| fighter.name.as_str()).collect();
    for size in 1..=4 {
        let length = |number: u64| {
            let mut luck = Luck::new(3, number);
            let mut team = || {
                (0..size)
                    .map(|_| names[joute_engine::Chance::pick(&mut luck.choices, names.len())])
                    .collect::<Vec<_>>()
            };
            let game = matchup(&roster, Rules::default(), &team(), &team(), None);
            let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
            battle.finish(&game, &PerSide::<Level>::default(), &mut luck, &mut Silence);
            battle.round()
        };
        let usual = (0..400).map(length).filter(|rounds| (5..=12).contains(rounds)).count();
        assert!(usual >= 320, "teams of {size}: {usual} battles of 400");
    }
}
