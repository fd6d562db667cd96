//! Each finding's edits make it go away.

use joute_fighters::table::{Edit, edited_rules};
use joute_lab::{Balance, Remedy, RosterFile, Study, fighters_balance, remedies, retuning};

use super::{SOUND, clones, planted, roster_file, run};

fn remedy_at(at: usize, file: &RosterFile, balance: &Balance) -> Remedy {
    let tuned = || run(|control| retuning(file, balance, control)).unwrap();
    let tuning = balance.needs_tuning().then(tuned).unwrap_or_default();
    remedies(file, balance, &tuning).swap_remove(at)
}

#[track_caller]
fn assert_mended(code: &str, text: &str, rules: &str) -> Vec<Edit> {
    let study = Study { precision: 0.015, ..Study::new(1) };
    let file = roster_file(text, rules);
    let balance = run(|control| fighters_balance(&file, &study, control)).unwrap();
    let at = balance.findings.iter().position(|finding| finding.fault.code() == code).expect(code);
    let remedy = remedy_at(at, &file, &balance);
    assert_eq!(
        remedy.cell.is_some(),
        remedy.edits.iter().any(|edit| matches!(edit, Edit::Set { .. }))
    );

    let new = roster_file(
        &file.edited(&remedy.edits).unwrap(),
        &edited_rules(rules, &remedy.edits).unwrap(),
    );
    let fresh = Study { seed: 2, ..study };
    let after = run(|control| fighters_balance(&new, &fresh, control)).unwrap();
    let left = after.findings.iter().find(|finding| finding.fault.code() == code);
    assert_eq!(left, None, "{:?}", remedy.edits);
    remedy.edits
}

#[test]
fn a_typo_and_a_fighters_strength_are_mended() {
    let edits = assert_mended("typo", &planted(&[("Mascaret", 4, "7575")]), "");
    assert_eq!(edits, [Edit::set(1, None, "def", 75)]);
    assert_mended("too_strong", &planted(&[("Tisonne", 3, "330")]), "");
    assert_mended("too_weak", &planted(&[("Sérac", 3, "130")]), "");
}

#[test]
fn the_fix_for_those_who_only_shine_beside_a_weakling_raises_it_too() {
    let rat = [("Sérac", 1, "84"), ("Sérac", 2, "84"), ("Sérac", 3, "40"), ("Sérac", 4, "10")];
    let (file, study) =
        (roster_file(&planted(&rat), ""), Study { precision: 0.015, ..Study::new(1) });
    let balance = run(|control| fighters_balance(&file, &study, control)).unwrap();
    let at = balance.findings.iter().position(|it| it.fault.code() == "too_strong").unwrap();
    let edits = remedy_at(at, &file, &balance).edits;
    let new = roster_file(&file.edited(&edits).unwrap(), "");
    let after = run(|control| fighters_balance(&new, &study, control)).unwrap();
    let [before, after] = [balance, after].map(|own| own.win_rates[3].value());
    assert!(before < 0.01 && after > 0.15, "{before} then {after}");
}

#[test]
fn skills_that_are_not_used_are_mended() {
    assert_mended(
        "rare_ultimates",
        &planted(&[("Mur d'écume", 5, "5000"), ("Débâcle", 2, "30")]),
        "",
    );
    assert_mended(
        "idle_skills",
        &planted(&[("Coup de piolet", 2, "10"), ("Coup de piolet", 5, "0")]),
        "",
    );
}

#[test]
fn promises_are_kept() {
    let edits =
        assert_mended("impossible_promises", &planted(&[("Bloc", 1, "Étourdit sa cible")]), "");
    assert!(matches!(&edits[..], [Edit::Set { value, .. }] if value.ends_with("etourdi 1")));
    assert_mended("unkept_promises", &planted(&[("Bloc", 1, "Brûle sa cible")]), "");
}

#[test]
fn a_dominant_reaction_is_weakened_or_made_rarer() {
    assert_mended("dominant_reaction", SOUND, "reactions.electrocution.multiplier = 4");
    assert_mended("dominant_reaction", &SOUND.replace(";Électro;", ";Vent;"), "");
}

#[test]
fn stalls_and_the_first_sides_edge_are_mended() {
    let plain = "a;;100;0;0;40\nb;;120;0;3;40\nc;;130;0;3;40\nd;;200;0;3;40";
    assert_mended("first_side", &clones(6, "900;900;200;50;20;150", plain), "");
    let healers =
        clones(2, "900;900;200;200;0;100", "a;;100;0;0\nb;;90;0;0;0;soin\nc;;1;0;0\nd;;1;0;0");
    assert_mended("teams_stall", &healers, "battle.max_rounds = 60");
    assert_mended("duels_stall", &healers, "battle.max_rounds = 60");
}
