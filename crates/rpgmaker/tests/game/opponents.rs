//! The party's players, and what is counted of their battles.

use std::sync::atomic::AtomicBool;

use joute_engine::testing::assert_conforms;
use joute_engine::{Battles, Control, Counts, Extra, Opponents, PerSide, Plan, Stopped};
use joute_rpgmaker::{Ai, Fight, Gauge, Member, Move, Param, Setup, SkillUse};
use serde_json::json;

use crate::draft::{Draft, EXAMPLE, HERO, IDLE, SLIME, effect, simulate, stored, targets, uses};

fn fight(folder: &str, troop: u32, level: u32) -> Fight {
    let project = stored(folder);
    let party = project.starting_party().iter().map(|it| Member::new(it.actor, level)).collect();
    Fight::new(&project, &Setup::new(troop, party)).expect("the troop is there")
}

#[test]
fn fights_conform() {
    for (seed, folder) in (0..).zip([EXAMPLE, "tests/cases/trial-mv", "tests/cases/trial-mz"]) {
        for troop in [2, 5] {
            let fight = fight(folder, troop, 6);
            assert_conforms(&fight, seed, |state| {
                for seat in fight.combatants().everyone() {
                    assert!(
                        (0..=state.param(seat, Param::Mhp)).contains(&state.gauge(seat, Gauge::Hp))
                    );
                    assert!(
                        (0..=state.param(seat, Param::Mmp)).contains(&state.gauge(seat, Gauge::Mp))
                    );
                    assert!((0..=100).contains(&state.gauge(seat, Gauge::Tp)));
                    assert_eq!(state.alive().contains(seat), state.states(seat).all(|id| id != 1));
                }
            });
        }
    }
}

#[test]
fn auto_battle_adds_luck_to_the_share_of_hp_that_a_skill_takes() {
    let mut draft = Draft::mv();
    let strong = draft.harm("520");
    // It wins unless the attack's luck is ahead by a half, which happens one time in eight.
    let chosen = (0..800)
        .filter(|&seed| uses(&draft.start_with(seed).command(Move::Auto))[0] == (0, strong));
    assert!(chosen.count().abs_diff(700) < 38);
}

#[test]
fn auto_battle_aims_at_the_weakest() {
    let mut table = Draft::mv().slimes(3).start();
    table.aim(1, 2);
    assert_eq!(targets(&table.command(Move::Auto)), [2]);
}

#[test]
fn with_nothing_worth_doing_auto_battle_waits_in_mv_and_attacks_in_mz() {
    for (mut draft, attacks) in [(Draft::mv(), false), (Draft::mz(), true)] {
        let events = draft.give("Enemies", 1, &[(23, 6, 0.0)]).start().command(Move::Auto);
        assert_eq!(uses(&events).contains(&(0, 1)), attacks);
    }
}

#[test]
fn an_actor_with_the_trait_takes_no_command() {
    let mut draft = Draft::mv();
    let events = draft.with_friend().give("Actors", 2, &[(62, 0, 0.0)]).start().play(IDLE);
    assert_eq!(uses(&events), [(0, IDLE), (1, 1), (2, IDLE)]);
}

#[test]
fn hard_spreads_kills_heals_in_danger_and_raises_the_dead() {
    let mut draft = Draft::mv();
    draft.with_friend().slimes(2).slime_uses(1).files["Enemies"][1]["params"][0] = json!(15);
    let mut table = draft.start();
    let first = table.fight.hard_move(table.state());
    table.command(first);
    assert_eq!(targets(&table.command(table.fight.hard_move(table.state()))), [2, 3]);

    draft.files["Enemies"][1]["params"][0] = json!(1_000);
    let heal = draft.skill(json!({"scope": 7, "damage": {"type": 3, "formula": "45"}}));
    let raise =
        draft.skill(json!({"scope": 9, "effects": [effect(22, 1, 1.0), effect(11, 0, 0.2)]}));
    for (wound, answer) in [("0", 1), ("950", heal), ("1000", raise)] {
        let wound = draft.skill(json!({"scope": 7, "damage": {"type": 1, "formula": wound}}));
        let mut table = draft.start();
        table.aim(wound, 1);
        table.play(IDLE);
        assert!(
            matches!(table.fight.hard_move(table.state()), Move::Use { skill, .. } if skill == answer),
            "{answer}"
        );
    }
}

#[test]
fn each_player_does_better_than_the_one_before() {
    let fight = fight(EXAMPLE, 3, 5);
    let [attack, auto, hard] =
        [Ai::Attack, Ai::Auto, Ai::Hard].map(|ai| simulate(&fight, ai, 400).win_rate());
    assert!(attack + 0.1 < auto && auto + 0.1 < hard, "{attack} {auto} {hard}");
}

#[test]
fn master_finds_what_hard_cannot_see() {
    let mut draft = Draft::mv();
    let (_, mark) = draft.state(1, json!({}));
    let blast = draft.harm("b.isStateAffected(3) ? 1000 : 0");
    draft.slime_uses(1).give("Enemies", 1, &[(21, 2, 20.0)]);
    assert_eq!(draft.simulate(Ai::Hard, 1).wins.left, 0);
    let summary = draft.simulate(Ai::Master, 1);
    let used =
        |skill| summary.skills.iter().any(|it| (it.user, it.skill) == (HERO, skill) && it.uses > 0);
    assert!(summary.wins.left == 1 && used(mark) && used(blast));
}

#[test]
fn a_summary_counts_uses_hits_and_what_is_left() {
    let mut draft = Draft::mv();
    let tickle =
        draft.skill(json!({"repeats": 2, "damage": {"type": 1, "formula": "a.hp > 950 ? 3 : 0"}}));
    draft.slime_uses(tickle).edit("Skills", 1, json!({"mpCost": 1}));
    let summary = draft.simulate(Ai::Attack, 2);
    assert_eq!(
        (summary.wins.left, summary.mean_rounds(), summary.full_hp, summary.full_mp),
        (2, 50.0, 1_000, 100)
    );
    assert_eq!((summary.mean_hp(), summary.mean_mp()), (988.0, 50.0));
    let used: Vec<_> = summary.skills.into_iter().filter(|it| it.uses > 0).collect();
    assert_eq!(
        used,
        [
            SkillUse { user: HERO, skill: 1, uses: 100, hits: 100, zero_hits: 0, damage: 2_000 },
            SkillUse {
                user: SLIME,
                skill: tickle,
                uses: 98,
                hits: 196,
                zero_hits: 188,
                damage: 24
            },
        ]
    );
}

#[test]
fn battles_depend_only_on_their_seed_and_number() {
    let fight = fight(EXAMPLE, 3, 4);
    let run = |numbers, threads| {
        fight.simulate(Ai::Auto, 5, numbers, &mut Control::unwatched(threads)).unwrap()
    };
    let mut parts = run(0..70, 1);
    parts.merge(&run(70..300, 1));
    assert_eq!(parts, run(0..300, 3));

    let story = fight.battle(Ai::Auto, 5, 77, &Control::unwatched(1)).unwrap();
    assert_eq!(
        (run(77..78, 1).rounds, run(77..78, 1).wins[story.outcome]),
        (story.rounds.into(), 1)
    );

    let series = Battles {
        game: &fight,
        policies: PerSide::from_fn(|_| Ai::Auto),
        seed: 5,
        extra: Extra::Figures,
    };
    let tally = joute_engine::simulate(&series, &Plan::of(0..300), &mut Control::unwatched(1));
    let of_the_hero = parts.skills.iter().filter(|it| it.user == HERO).map(|it| it.damage).sum();
    assert_eq!((tally.wins, tally.figures[0].dealt), (parts.wins, of_the_hero));
}

#[test]
fn a_stop_is_heard() {
    let (stop, progress) = (AtomicBool::new(true), &mut |_| ());
    let stopped = Draft::mv().fight().simulate(
        Ai::Master,
        1,
        0..u64::MAX,
        &mut Control::new(1, &stop, progress),
    );
    assert_eq!(stopped, Err(Stopped));
}
