//! What formulas read and change.

use joute_rpgmaker::{Event, Move, Param};
use serde_json::json;

use crate::draft::{Draft, HERO, SLIME, amounts};

#[test]
fn formulas_read_both_battlers_and_the_setup() {
    let mut draft = Draft::mv();
    draft.give("Enemies", 1, &[(11, 2, 1.5), (22, 1, 0.25)]);
    (draft.setup.party[0].level, draft.setup.switches, draft.setup.variables) =
        (7, vec![2], vec![(3, 40.0)]);
    for (formula, damage) in [
        ("a.agi * 2 - b.agi + a.param(1)", 190),
        ("a.level * 10 + b.hp / 100 + a.mmp", 180),
        ("a.atk ** 2 / b.def * (1 - a.tpRate()) * b.hpRate()", 20),
        ("v[3] + v[4] + $gameVariables.value(3)", 80),
        ("$gameSwitches.value(2) && !$gameSwitches.value(1) ? 5 : 6", 5),
        ("if (b._enemyId == 2 || b._enemyId == 1) { 11 } else { 12 }", 11),
        ("a._enemyId == 1 ? 1 : b.isEnemy() + a.isActor() + a._actorId", 3),
        ("b.elementRate(2) * 10 + b.eva * 100", 40),
        ("$gameTroop.turnCount() + b.isStateAffected(2)", 1),
    ] {
        let skill = draft.harm(formula);
        assert_eq!(draft.dealt(skill), damage, "{formula}");
    }
}

#[test]
fn what_throws_is_undefined_or_is_below_zero_deals_nothing() {
    let mut draft = Draft::mv();
    for formula in [
        "",
        "a.atk - 99",
        "a.atck + 5",
        "atk + 5",
        "5 +",
        "b.level + 5",
        "a.atk(2)",
        "return 5",
        "0 / 0",
    ] {
        let skill = draft.harm(formula);
        assert_eq!(draft.dealt(skill), 0, "{formula}");
    }
}

#[test]
fn a_formula_follows_what_changes() {
    let mut draft = Draft::mv();
    let (half, count) = (draft.harm("b.hp / 2"), draft.harm("v[1] += 3"));
    let (read, mut table) = (draft.harm("v[1] + 1"), draft.start());
    assert_eq!(
        [half, half, count, count, read].map(|skill| amounts(&table.play(skill))[0]),
        [500, 250, 3, 6, 7]
    );
}

#[test]
fn a_formula_may_change_the_battle() {
    let mut draft = Draft::mv();
    let state = draft.add("States", json!({}));
    let skill = draft.harm(
        "b.addState(3); a.setTp(60); a._hp -= 100; a.gainMp(-5); a.addBuff(2, 3); a.atk + a.tp",
    );
    let mut table = draft.start();
    assert_eq!(amounts(&table.play(skill)), [85]);
    assert_eq!((table.gauges(HERO), table.states(SLIME)), ([900, 95, 60], vec![state]));
    assert_eq!(table.state().param(HERO, Param::Atk), 25);
}

#[test]
fn saying_that_a_hit_is_critical_does_not_triple_it() {
    let mut draft = Draft::mv();
    let skill = draft.harm("(b.result().critical = true); 10");
    draft.assert_chance(&[skill], 1.0, |it| {
        matches!(it, Event::Hits { amount: 10, is_critical: true, .. })
    });
}

#[test]
fn a_formula_draws_its_own_luck() {
    let mut draft = Draft::mv();
    let skill = draft.harm("Math.randomInt(4) + (Math.random() < 0.2 ? 10 : 0)");
    draft.assert_chance(&[skill], 0.05, |it| amounts(&[*it]) == [13]);
}

#[test]
fn auto_battle_runs_the_formulas_that_it_only_tries() {
    let mut draft = Draft::mz();
    draft.harm("a.gainMp(-7); 0");
    let mut table = draft.start();
    assert_eq!(amounts(&table.command(Move::Auto)), [20]);
    assert_eq!(table.gauges(HERO)[1], 93);
}
