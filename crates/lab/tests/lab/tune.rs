use joute_lab::{
    Band, Field, Knob, Limits, Lock, Obstacle, Problem, Study, Tuning, fighters_balance, tune,
};

use super::{SOUND, planted, roster_file, run, study};

fn tuned(text: &str, locks: &str) -> Tuning {
    let roster = roster_file(text, "");
    let locks = Lock::parse_list(locks, &roster).unwrap();
    run(|control| tune(&roster, &Limits { locks, ..Limits::default() }, &study(), control)).unwrap()
}

#[test]
fn a_sound_roster_is_left_as_it_is() {
    let band = Band { low: 0.4, high: 0.6 };
    let tuning = run(|control| {
        tune(&roster_file(SOUND, ""), &Limits::default(), &Study { band, ..study() }, control)
    })
    .unwrap();
    assert_eq!((tuning.changes, tuning.text.as_str()), (vec![], SOUND));
}

#[test]
fn a_strong_fighter_is_brought_in_by_less_than_undoing_the_edit() {
    let original = roster_file(SOUND, "").roster.fighters()[0].attack;
    let tuning = tuned(&planted(&[("Tisonne", 3, &(2 * original).to_string())]), "");
    assert_eq!(tuning.outside(), [0; 0]);
    let stats = tuning.changes.iter().filter(|change| change.field != Field::MaxHp);
    let size: f64 =
        stats.map(|change| (f64::from(change.after) / f64::from(change.before)).ln().powi(2)).sum();
    assert!(size < 2_f64.ln().powi(2), "{size}");

    let fresh = Study { seed: 99, ..study() };
    let balance =
        run(|control| fighters_balance(&roster_file(&tuning.text, ""), &fresh, control)).unwrap();
    assert_eq!(balance.outside(), [0; 0]);
}

#[test]
fn only_the_digits_change_in_the_text() {
    let text = planted(&[("Mascaret", 4, " \"7 575\" "), ("Pichenette", 2, "9595 %")])
        .replace("\nBloc", " // 12\nBloc");
    let tuning = tuned(&text, "");
    let without_numbers =
        |text: &str| text.replace("7 575", "").replace(|c: char| c.is_ascii_digit(), "");
    assert_eq!(without_numbers(&tuning.text), without_numbers(&text));
    let mended: Vec<_> = tuning.changes.iter().filter_map(|change| change.mended_to).collect();
    assert_eq!(mended, [75, 95]);
    let read = roster_file(&tuning.text, "").roster;
    assert_eq!((read.fighters()[2].skills[0].power, read.fighters()[1].defense < 100), (95, true));
}

#[test]
fn only_an_unmistakable_typo_is_mended() {
    let rat = [("Sérac", 1, "84"), ("Sérac", 2, "84"), ("Sérac", 3, "40"), ("Sérac", 4, "10")];
    for edits in [&rat[..], &[("Pichenette", 2, "950")], &[("Mascaret", 4, "7500")]] {
        let rough = Study { precision: 0.05, ..study() };
        let tuning = run(|control| {
            tune(&roster_file(&planted(edits), ""), &Limits::default(), &rough, control)
        });
        let changes = tuning.unwrap().changes;
        assert!(!changes.is_empty() && changes.iter().all(|change| change.mended_to.is_none()));
    }
}

#[test]
fn locks_hold_and_the_others_rise_to_a_locked_fighter() {
    let tuning = tuned(&planted(&[("Tisonne", 3, "330")]), "tisonne, def, Sérac.pv");
    assert_eq!(tuning.outside(), [0; 0]);
    for change in &tuning.changes {
        assert!(
            change.fighter != 0 && change.field != Field::Defense && change.after > change.before,
            "{change:?}"
        );
        assert!(change.fighter != 3 || change.field == Field::Attack);
    }
}

#[test]
fn a_band_out_of_reach_is_told_with_how_near_it_came() {
    let tuning = tuned(&planted(&[("Tisonne", 3, "400"), ("Sérac", 3, "100")]), "Tisonne,Sérac");
    assert_eq!(tuning.outside(), [0, 3]);
    assert!(tuning.widest_gap() > 0.03 && tuning.widest_gap() == tuning.gap(0).max(tuning.gap(3)));
}

#[test]
fn a_misspelt_lock_or_band_is_refused() {
    let nearest = Some("Sérac.atk".to_owned());
    let refusal = Problem::UnknownLock { found: "Serac.atq".to_owned(), nearest };
    assert_eq!(Lock::parse_list("def, Serac.atq", &roster_file(SOUND, "")), Err(refusal));
    assert_eq!(Band::parse("47,5%..52.5 %"), Ok(Band { low: 0.475, high: 0.525 }));
    assert!(
        ["0.45..0.55", "55..45", "45", "45..101", "50..50"]
            .iter()
            .all(|text| Band::parse(text).is_err())
    );
}
