//! What holds under any rules file.

use joute_engine::testing::{assert_conforms, assert_fits_odds};
use joute_engine::{
    Battle, Battles, Budget, Control, Extra, Level, Luck, Next, PerSide, Plan, Policy, Silence,
    Teams, simulate, solve,
};
use joute_fighters::{Event, Forecast, Matchup, Rules};
use joute_files::Source;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::properties::assert_in_range;
use crate::scene::{roster, rules};

const AMOUNTS: [&str; 7] =
    ["P", "3 * stacks", "damage / 2", "a.pvmax / 10 - b.mag", "b.atk", "1 / 0", "0 / 0"];

fn any_trigger() -> impl Strategy<Value = String> {
    let moments = [
        "battle_start",
        "turn_start",
        "turn_end",
        "dealing",
        "taking",
        "reaction",
        "knock_out",
        "ally_knock_out",
        "falling",
    ];
    let operations = vec![
        "lose = '#'",
        "heal = '#'",
        "shield = '#'",
        "strike = '#'",
        "gain.mana = '# - 4'",
        "give = 'x 5 2 @50,mag -30 2,purge'",
        "give = 'y 9 1,etourdi 1 @50'",
        "extra_turn = true",
        "end = true",
    ];
    let terms = select(&["", "", "chance = 50", "if = 'a.pv < b.pv'"]);
    let targets = select(&["self", "other", "allies", "enemies"]);
    (select(moments.to_vec()), terms, targets, subsequence(operations, 1..3), select(&AMOUNTS))
        .prop_map(|(moment, terms, mut target, mut operations, amount)| {
            operations.dedup_by_key(|operation| operation.split(' ').next());
            if operations.contains(&"strike = '#'") && matches!(target, "self" | "allies") {
                target = "other";
            }
            format!(
                "[[statuses.ID.{moment}]]\n{terms}\ntarget = '{target}'\n{}\n",
                operations.join("\n").replace('#', amount)
            )
        })
}

fn any_status() -> impl Strategy<Value = String> {
    let keys = vec![
        "harmful = true",
        "stacks = 3",
        "immunity = 1",
        "while = 'a.pv > 20'",
        "stats.atk = '#'",
        "stats.vit = '-#'",
        "stats.mag = 'a.mag'",
        "accuracy = 50",
        "damage_dealt = '#'",
        "damage_taken = 50",
        "taunts = true",
        "first_skill_only = true",
    ];
    (subsequence(keys, 0..4), select(&AMOUNTS), prop::collection::vec(any_trigger(), 0..3))
        .prop_map(|(keys, amount, triggers)| {
            let keys = keys.join("\n").replace('#', amount);
            format!("[statuses.ID]\namount = 'P'\n{keys}\n{}", triggers.concat())
        })
}

fn any_rules() -> impl Strategy<Value = String> {
    let battle =
        vec!["order = 'gauge'", "variance = 1", "rounding = 'whole'", "basic_strike = false"];
    let default = select(&[
        "",
        "default = 'a.atk * power / 100 - b.def / 2'",
        "default = 'b.pv / 3 + a.mana'",
    ]);
    (subsequence(battle, 0..=4), default, any_status(), any_status()).prop_map(|(battle, default, one, other)| {
        format!(
            "stats.mag.default = 9\nresources.mana = {{ max = 9, regen = 2 }}\n\
             reactions.evaporation.effects = 'x 3 2'\n[battle]\nskills = 'any'\nmax_rounds = ROUNDS\n{}\n\
             [formulas]\nf = 'a.mag * (1 + b.x) + a.mana'\n{default}\n{}{}",
            battle.join("\n"),
            one.replace("ID", "x"),
            other.replace("ID", "y"),
        )
    })
}

fn any_fighter() -> impl Strategy<Value = String> {
    let shapes = [
        "attaque",
        "attaque",
        "zone",
        "coups 2 @50",
        "formule f,drain 50",
        "cible hasard,precision 70",
        "attaque,cible allie @50",
        "soin,formule f",
        "bouclier,zone",
        "renfort,cible ennemi",
        "renfort,cible hasard",
        "ranime 40 @50",
        "soin,zone,ranime 9",
    ];
    let more = vec![
        "coute mana 6",
        "x 4 2",
        "y 20 3 @50",
        "purge",
        "poison 10 2",
        "regen 10 2",
        "etourdi 1 @50",
        "silence 2",
        "provoc 2",
        "riposte 50 2",
        "mag +1000 2",
        "vit +90 2",
    ];
    let skill =
        (0..150, select(&["0", "1", "10"]), 0..3, select(shapes.to_vec()), subsequence(more, 0..3));
    let skill = skill.prop_map(|(power, element, cooldown, shape, more)| {
        format!("S;;{power};{element};{cooldown};;{shape},{}\n", more.join(","))
    });
    let options = vec![
        "vit=170",
        "res.feu=40",
        "res.eau=-50",
        "passif=x 7",
        "passif=y 1000",
        "esq=50",
        "mag=10000000",
    ];
    (
        20..90,
        5..40,
        select(&[0, 0, 50]),
        subsequence(options, 0..3),
        prop::collection::vec(skill, 1..6),
    )
        .prop_map(|(hp, attack, rate, options, skills)| {
            format!("F;{hp};{hp};{attack};9;{rate};150;{}\n{}", options.join(";"), skills.concat())
        })
}

fn any_game(most: usize, rounds: u32) -> impl Strategy<Value = Matchup> {
    let team = || prop::collection::vec(any_fighter(), 1..=most);
    (any_rules(), team(), team()).prop_map(move |(text, left, right)| {
        let rules = rules(&text.replace("ROUNDS", &rounds.to_string()));
        let team = |texts: Vec<String>| {
            texts.iter().map(|text| roster(text, &rules).fighters()[0].clone()).collect()
        };
        let teams = Teams::new(team(left), team(right)).unwrap();
        Matchup::new(rules, teams, None)
    })
}

/// The first thing that a move does to anyone is what was foreseen for that one.
fn assert_foreseen(
    game: &Matchup,
    before: &joute_fighters::State,
    chosen: joute_fighters::Move,
    events: &[Event],
) -> bool {
    let skill = game.skill(before.actor().unwrap(), chosen.action);
    let first = events
        .iter()
        .find(|event| !matches!(event, Event::Moved { .. } | Event::ResourceChanged { .. }));
    let foreseen =
        |target| game.forecast(before, chosen).into_iter().find(|it| it.0 == target).unwrap().1;
    match *first.unwrap_or(&events[0]) {
        _ if skill.effects.iter().any(|it| !it.is_given() && it.chance.get() < 100) => {
            return false;
        }
        Event::Hit { target, damage, absorbed, critical: false, .. } => {
            let Forecast::Hit { damage: plain, range, knock_out, .. } = foreseen(target) else {
                panic!()
            };
            let [least, most] = range
                .unwrap_or([plain; 2])
                .map(|end| end.min(before[target].hp + before[target].shield));
            assert!((least..=most).contains(&(damage + absorbed)), "{events:?}");
            let falls =
                events.windows(2).any(|two| two == [*first.unwrap(), Event::KnockedOut { target }]);
            assert!(!falls || knock_out > 0.0, "{events:?}");
        }
        Event::Healed { target, amount, .. } => {
            assert_eq!(foreseen(target), Forecast::Heal(amount))
        }
        Event::Shielded { target, shield } => {
            assert_eq!(foreseen(target), Forecast::Shield(shield))
        }
        Event::Revived { target, hp, .. } => assert_eq!(foreseen(target), Forecast::Revival(hp)),
        _ => return false,
    }
    true
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn any_rules_conform_and_are_written_back_whole(game in any_game(4, 8), seed: u64) {
        assert_conforms(&game, seed, |state| assert_in_range(&game, state));
        let again = Rules::read_whole(&Source::from_text("", &game.rules().text())).unwrap().value;
        prop_assert_eq!(&again, game.rules());
        for fighter in game.teams().members() {
            let read = roster(&fighter.text(&again), &again);
            prop_assert_eq!(&read.fighters()[0], fighter);
        }
    }

    #[test]
    fn a_preview_agrees_with_the_blow(game in any_game(3, 8), seed: u64) {
        let (mut luck, mut compared) = (Luck::new(seed, 0), 0);
        let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
        while let Next::Turn(_) = battle.next() {
            let (before, mut events) = (battle.state().clone(), Vec::new());
            let chosen = Level::Random.choose(&game, &before, &mut luck.choices);
            battle.play(&game, chosen, &mut luck.dice, &mut events);
            compared += u32::from(assert_foreseen(&game, &before, chosen, &events));
        }
        prop_assume!(compared > 0);
    }

    #[test]
    fn simulation_agrees_with_the_exact_odds(game in any_game(1, 4), seed: u64, is_hard: bool) {
        let policies = PerSide { left: if is_hard { Level::Hard } else { Level::Normal }, right: Level::Normal };
        let odds = solve(&game, &policies, Budget::of(300_000));
        prop_assume!(odds.is_ok());
        let series = Battles { game: &game, policies, seed, extra: Extra::HealthLeft };
        assert_fits_odds(&simulate(&series, &Plan::of(0..2_000), &mut Control::unwatched(1)), &game, &odds.unwrap());
    }
}
