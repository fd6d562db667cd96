//! Whatever numbers the files hold, a battle ends without a panic.

use joute_engine::{Chance, Generator};
use joute_rpgmaker::{Ai, DATA_FILES, Fight, MAX_AMOUNT, Member, Project, Setup};
use serde_json::{Value, json};

use crate::draft::{Draft, simulate};

/// Replaces about one value in `rarity`.
fn spoil(value: &mut Value, rarity: usize, luck: &mut Generator) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| spoil(item, rarity, luck)),
        Value::Object(fields) => fields.values_mut().for_each(|field| spoil(field, rarity, luck)),
        _ if luck.pick(rarity) > 0 => {}
        Value::String(text) => {
            let formulas = [
                "1/0",
                "b.gainHp(-1/0); 0/0",
                "a._hp = 1e300",
                "b.addState(v[1] += 1)",
                "a.setMp(-9); a.removeState(1)",
                "a.addState(1); 9e9",
            ];
            *text = formulas[luck.pick(formulas.len())].to_owned();
        }
        _ => {
            let odd = [
                json!(0),
                json!(1),
                json!(2),
                json!(4),
                json!(-1),
                json!(0.5),
                json!(1e300),
                json!(-1e300),
                json!(u64::MAX),
                json!(65_535),
                json!(null),
                json!([]),
                json!(true),
            ];
            *value = odd[luck.pick(odd.len())].clone();
        }
    }
}

#[test]
fn spoilt_projects_are_read_checked_and_fought() {
    let mut fought = 0;
    for seed in 0..160 {
        let (mut luck, folder) =
            (Generator::new(seed), ["trial-mv", "trial-mz"][seed as usize % 2]);
        let open = &mut |path: &str| {
            let file = format!("{}/tests/cases/{folder}/{path}", env!("CARGO_MANIFEST_DIR"));
            let mut value = serde_json::from_slice(&std::fs::read(file).ok()?).ok()?;
            if path != DATA_FILES[0] {
                spoil(&mut value, 4 + seed as usize / 4, &mut luck);
            }
            Some(value.to_string().into_bytes())
        };
        let project = Project::read(open, &[]).unwrap();
        assert!(!project.check().is_empty() && !project.not_simulated().is_empty());
        let party = (1..=3).map(|actor| Member::new(actor, seed as u32)).collect();
        let Ok(fight) = Fight::new(&project, &Setup::new(1 + seed as u32 % 6, party)) else {
            continue;
        };
        for ai in [Ai::Attack, Ai::Auto, Ai::Hard] {
            assert!((3..=300).contains(&simulate(&fight, ai, 3).rounds));
        }
        fought += 1;
    }
    assert!(fought > 80, "{fought}");
}

#[test]
fn an_infinite_formula_deals_the_largest_amount() {
    let mut draft = Draft::mz();
    let skill = draft.harm("a.atk / 0");
    assert_eq!(draft.dealt(skill), MAX_AMOUNT);
}

#[test]
fn a_death_that_undoes_itself_does_not_loop() {
    let changes = [
        json!({"traits": [{"code": 14, "dataId": 1}]}),
        json!({"removeByRestriction": true}),
        json!({"autoRemovalTiming": 2}),
    ];
    let wins = changes
        .map(|changes| Draft::mv().edit("States", 1, changes).simulate(Ai::Attack, 1).wins.left);
    assert_eq!(wins, [1, 0, 1]);
}
