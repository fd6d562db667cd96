//! How enemies choose.

use joute_rpgmaker::Id;
use serde_json::json;

use crate::draft::{ALWAYS, Draft, IDLE, pattern, uses};

/// The turns, of the first seven, in which the slime attacks, if it does whenever it may.
fn attacks(draft: &mut Draft, condition: (u32, f64, f64), hero: Id) -> Vec<u32> {
    draft.edit(
        "Enemies",
        1,
        json!({"actions": [pattern(IDLE, 1, ALWAYS), pattern(1, 9, condition)]}),
    );
    let mut table = draft.start();
    (1..=7).filter(|_| uses(&table.play(hero)).contains(&(1, 1))).collect()
}

#[test]
fn ratings_give_three_two_one_or_no_chances() {
    let mut draft = Draft::mv();
    let skills = [(); 5].map(|()| draft.skill(json!({})));
    draft.edit("Skills", skills[4], json!({"mpCost": 101}));
    let patterns =
        skills.iter().zip([4, 6, 3, 5, 9]).map(|(&skill, rating)| pattern(skill, rating, ALWAYS));
    draft.edit("Enemies", 1, json!({"actions": patterns.collect::<Vec<_>>()}));
    for (skill, sixths) in skills.into_iter().zip([1.0, 3.0, 0.0, 2.0, 0.0]) {
        draft.assert_chance(&[IDLE], sixths / 6.0, |it| uses(&[*it]) == [(1, skill)]);
    }
}

#[test]
fn mv_counts_turns_from_zero_and_mz_from_one() {
    assert_eq!(attacks(&mut Draft::mv(), (1, 2.0, 0.0), IDLE), [3]);
    assert_eq!(attacks(&mut Draft::mz(), (1, 2.0, 0.0), IDLE), [2]);
    assert_eq!(attacks(&mut Draft::mv(), (1, 0.0, 3.0), IDLE), [4, 7]);
    assert_eq!(attacks(&mut Draft::mz(), (1, 4.0, 2.0), IDLE), [4, 6]);
}

#[test]
fn gauges_and_states_are_read_before_anyone_acts() {
    let mut draft = Draft::mv();
    let (wound, burn) =
        (draft.harm("100"), draft.skill(json!({"damage": {"type": 2, "formula": "25"}})));
    let (state, mark) = draft.state(1, json!({}));
    assert_eq!(attacks(&mut draft, (2, 0.6, 0.8), wound), [3, 4, 5]);
    assert_eq!(attacks(&mut draft, (3, 0.5, 1.0), burn), [1, 2, 3]);
    assert_eq!(attacks(&mut draft, (4, state.into(), 0.0), mark), [2, 3, 4, 5, 6, 7]);
}

#[test]
fn the_setup_decides_levels_and_switches() {
    let mut draft = Draft::mv();
    (draft.setup.party[0].level, draft.setup.switches) = (12, vec![4]);
    let counts = [(5, 12.0), (5, 13.0), (6, 4.0), (6, 5.0)]
        .map(|(kind, id)| attacks(&mut draft, (kind, id, 0.0), IDLE).len());
    assert_eq!(counts, [7, 0, 7, 0]);
}
