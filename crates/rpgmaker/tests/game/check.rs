//! What `check` finds, and what it leaves alone.

use joute_rpgmaker::{Gauge, Kind, Problem};
use serde_json::{Value, json};

use crate::draft::{ALWAYS, Draft, EXAMPLE, IDLE, effect, pattern, stored, traits};

fn problems(draft: &Draft) -> Vec<Problem> {
    draft.project().check().into_iter().map(|finding| finding.problem).collect()
}

fn of_formula(formula: &str) -> Vec<Problem> {
    let mut draft = Draft::mv();
    draft.harm(formula);
    problems(&draft)
}

fn of_patterns(mut draft: Draft, patterns: &[Value]) -> Vec<Problem> {
    problems(draft.edit("Enemies", 1, json!({"actions": patterns})))
}

#[test]
fn the_example_has_its_two_slips() {
    let findings = stored(EXAMPLE).check();
    let places: Vec<_> = findings
        .iter()
        .map(|it| (it.place.name.as_deref().unwrap(), it.place.field.as_deref().unwrap()))
        .collect();
    assert_eq!(
        places,
        [("Nettle Dart", "damage.formula"), ("Drowned Bellman", "actions[2].rating")]
    );
}

#[test]
fn formulas_that_give_zero_in_silence_are_found() {
    let throws = |column, found: &str, nearest: Option<&str>| {
        [Problem::DamageThrows { column, found: found.into(), nearest: nearest.map(Into::into) }]
    };
    assert_eq!(of_formula("4 * atk"), throws(5, "atk", Some("a.atk")));
    assert_eq!(of_formula("B.def"), throws(1, "B.def", Some("b.def")));
    assert_eq!(of_formula("math.floor(2)"), throws(1, "math.floor(2)", Some("Math.floor")));
    assert_eq!(
        of_formula("b.isstateaffected(2)"),
        throws(1, "b.isstateaffected(2)", Some("b.isStateAffected(…)"))
    );
    assert_eq!(of_formula("2(a.atk)"), throws(1, "2(a.atk)", None));
    let no_stat = |found: &str, nearest: &str| {
        [Problem::DamageNamesNoStat {
            column: 1,
            found: found.into(),
            nearest: Some(nearest.into()),
        }]
    };
    assert_eq!(of_formula("a.ATK * 2"), no_stat("a.ATK", "a.atk"));
    assert_eq!(of_formula("b.hpRate * 2"), no_stat("b.hpRate", "b.hpRate()"));
    assert_eq!(
        of_formula("(a.atk * 2"),
        [Problem::DamageSyntax { column: 11, found: String::new() }]
    );
    assert_eq!(of_formula("a.atk × 2"), [Problem::DamageSyntax { column: 7, found: "×".into() }]);
    assert_eq!(of_formula("b.level"), [Problem::DamageReadsEnemyLevel { found: "b.level".into() }]);
    for sound in ["a.level", "b.isActor() ? b.level : 1", "x = 3; x * 2", "a.weapons().length"] {
        assert_eq!(of_formula(sound), [], "{sound}");
    }
}

#[test]
fn a_skill_is_too_costly_if_no_level_or_equipment_pays_for_it() {
    let mut draft = Draft::mv();
    draft.skill(json!({"mpCost": 100, "tpCost": 100}));
    draft.skill(json!({"mpCost": 130}));
    assert_eq!(
        problems(&draft),
        [Problem::SkillTooCostly { gauge: Gauge::Mp, cost: 130, most: 100 }]
    );
    draft.add("Armors", json!({"etypeId": 2, "params": [0, 30]}));
    draft.skill(json!({"tpCost": 101}));
    assert_eq!(
        problems(&draft),
        [Problem::SkillTooCostly { gauge: Gauge::Tp, cost: 101, most: 100 }]
    );
}

#[test]
fn an_action_is_outrated_only_by_one_that_is_always_open_with_it() {
    let outrated = Problem::ActionOutrated {
        skill: "Idle".into(),
        rating: 2,
        rival: "Attack".into(),
        best: 5,
    };
    let against = |draft, rating, condition| {
        of_patterns(draft, &[pattern(1, 5, condition), pattern(IDLE, rating, (2, 0.0, 0.3))])
    };
    assert_eq!(against(Draft::mv(), 2, ALWAYS), std::slice::from_ref(&outrated));
    assert_eq!(against(Draft::mv(), 2, (2, 0.0, 0.5)), [outrated]);
    assert_eq!(against(Draft::mv(), 3, ALWAYS), []);
    assert_eq!(against(Draft::mv(), 2, (2, 0.1, 1.0)), []);
    assert_eq!(against(Draft::mv().edit("Skills", 1, json!({"mpCost": 5})).clone(), 2, ALWAYS), []);
    assert_eq!(against(Draft::mv().give("States", 2, &[(44, 1, 0.0)]).clone(), 2, ALWAYS), []);
}

#[test]
fn actions_that_can_never_be_open_are_found() {
    let skill = || "Idle".to_owned();
    for condition in
        [(1, 0.0, 0.0), (2, 0.6, 0.4), (2, 0.0, 0.0), (3, 1.0, 0.5), (4, 1.0, 0.0), (5, 100.0, 0.0)]
    {
        let found = of_patterns(Draft::mz(), &[pattern(IDLE, 5, condition)]);
        assert_eq!(found, [Problem::ActionConditionNeverHolds { skill: skill() }], "{condition:?}");
    }
    assert_eq!(of_patterns(Draft::mv(), &[pattern(IDLE, 5, (1, 0.0, 0.0))]), []);
    let changed = |changes| {
        problems(
            Draft::mv().edit("Classes", 1, json!({"learnings": []})).edit("Skills", IDLE, changes),
        )
    };
    assert_eq!(changed(json!({"occasion": 2})), [Problem::ActionUnusable { skill: skill() }]);
    assert_eq!(
        changed(json!({"mpCost": 101})),
        [Problem::ActionTooCostly { skill: skill(), gauge: Gauge::Mp, cost: 101, most: 100 }]
    );
}

#[test]
fn each_dangling_id_is_found_where_it_is() {
    let calls = json!([{"code": 117, "parameters": [50]}]);
    for (file, changes, field, kind) in [
        ("Actors", json!({"classId": 50}), "classId", Kind::Class),
        ("Actors", json!({"equips": [50]}), "equips", Kind::Weapon),
        ("Actors", json!({"equips": [0, 50]}), "equips", Kind::Armor),
        ("Classes", json!({"learnings": [{"skillId": 50}]}), "learnings", Kind::Skill),
        (
            "Skills",
            json!({"effects": [effect(21, 50, 1.0), effect(22, 50, 1.0)]}),
            "effects",
            Kind::State,
        ),
        ("Skills", json!({"effects": [effect(44, 50, 1.0)]}), "effects", Kind::CommonEvent),
        ("Skills", json!({"damage": {"formula": "b.addState(50)"}}), "damage.formula", Kind::State),
        ("States", json!({"traits": traits(&[(43, 50, 0.0)])}), "traits", Kind::Skill),
        ("Enemies", json!({"actions": [pattern(50, 5, ALWAYS)]}), "actions", Kind::Skill),
        (
            "Enemies",
            json!({"dropItems": [{"kind": 0, "dataId": 7}, {"kind": 1, "dataId": 50}]}),
            "dropItems",
            Kind::Item,
        ),
        ("Troops", json!({"members": [{"enemyId": 50}]}), "members", Kind::Enemy),
        (
            "Troops",
            json!({"pages": [{"conditions": {"turnValid": true}, "list": calls}]}),
            "pages",
            Kind::CommonEvent,
        ),
    ] {
        let findings = Draft::mv().edit(file, 1, changes).project().check();
        let [finding] = &findings[..] else { panic!("{findings:?}") };
        assert_eq!(finding.problem, Problem::DanglingId { kind, id: 50 });
        assert_eq!(
            (&finding.place.file, finding.place.field.as_deref()),
            (&format!("data/{file}.json"), Some(field))
        );
    }
}
