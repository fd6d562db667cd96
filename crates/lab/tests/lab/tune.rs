use joute_engine::Level;
use joute_lab::{
    Band, Field, Knob, Limits, Lock, Obstacle, Problem, Study, Tuning, fighters_balance, tune,
};

use super::{ROLES, SOUND, clones, planted, roster_file, run, study};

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
            change.fighter != 0 && change.field != Field::Defense,
            "{change:?}"
        );
        assert!(change.fighter != 3 || change.field == Field::Attack);
    }
    for fighter in 1..6 {
        let own = tuning.changes.iter().filter(|change| change.fighter == fighter);
        assert!(own.map(|change| f64::from(change.after) / f64::from(change.before)).product::<f64>() > 1.0);
    }
}

#[test]
fn a_band_out_of_reach_is_told_with_how_near_it_came() {
    let tuning = tuned(&planted(&[("Tisonne", 3, "400"), ("Sérac", 3, "100")]), "Tisonne,Sérac");
    assert_eq!(tuning.obstacles[..2].iter().filter(|own| own.1 == Obstacle::Locked).count(), 2);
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

fn within(text: &str, rules: &str, limits: &Limits, study: &Study) -> Tuning {
    run(|control| tune(&roster_file(text, rules), limits, study, control)).unwrap()
}

#[test]
fn roles_are_balanced_for_hard_with_every_rank_kept() {
    let limits = Limits { keeps_ranks: true, ..Limits::default() };
    let tuning = within(ROLES, "", &limits, &Study { level: Level::Hard, ..study() });
    assert_eq!((tuning.outside(), &tuning.overtakings[..]), (vec![], &[][..]));
    let [old, new] =
        [ROLES, &tuning.text].map(|text| roster_file(text, "").roster.fighters().to_vec());
    for (one, other) in (0..6).flat_map(|one| (0..6).map(move |other| (one, other))) {
        let order = |all: &[joute_fighters::Fighter]| {
            let (one, other) = (&all[one], &all[other]);
            [
                one.attack.cmp(&other.attack),
                one.defense.cmp(&other.defense),
                one.max_hp.cmp(&other.max_hp),
            ]
        };
        assert_eq!(order(&old), order(&new), "{}", tuning.text);
    }
}

#[test]
fn a_tuning_for_normal_says_what_hard_makes_of_it() {
    let tuning = within(ROLES, "", &Limits::default(), &study());
    let [asked, second] = &tuning.after[..] else { panic!("{:?}", tuning.after) };
    assert_eq!((second.study.level, second.is_asked), (Level::Hard, false));
    assert!(!second.disagreements(asked).is_empty());
}

#[test]
fn several_settings_are_met_at_once() {
    let mut study = Study { team_size: Some(3), ..study() };
    (study.other_levels[0], study.other_sizes[0]) = (Some(Level::Hard), Some(2));
    study.band = Band { low: 0.42, high: 0.58 };
    let tuning = within(&planted(&[("Tisonne", 3, "330")]), "", &Limits::default(), &study);
    let settings = Vec::from_iter(
        tuning.after.iter().map(|own| (own.study.level, own.team_size, own.outside())),
    );
    let expected =
        [Level::Normal, Level::Hard].map(|level| [3, 2].map(|size| (level, size, vec![])));
    assert_eq!(settings, expected.concat());
}

#[test]
fn only_the_knobs_asked_for_turn_and_only_so_far() {
    let text = planted(&[("Tisonne", 3, "330")]);
    let knobs = Knob::parse_list("Damage, cooldown", &Default::default()).unwrap();
    let tuning = within(&text, "", &Limits { knobs, ..Limits::default() }, &study());
    assert!(
        tuning.outside().is_empty()
            && tuning.changes.iter().all(|change| change.field.skill().is_some())
    );

    let tuning =
        within(&text, "", &Limits { max_change: Some(0.02), ..Limits::default() }, &study());
    assert!(
        tuning
            .changes
            .iter()
            .all(|change| 50 * change.after.abs_diff(change.before) <= change.before)
    );
    assert_eq!(tuning.obstacles[0], (0, Obstacle::MaxChange, String::new()));
    assert!(
        Knob::parse_list("atq", &Default::default()).is_err()
            && Limits::parse_change("25").is_err()
    );
}

#[test]
fn a_rank_or_a_threshold_in_the_way_is_named() {
    let skills = "a;;100;0;0;0\nb;;1;0;0;0\nc;;1;0;0;0\nd;;1;0;0;0";
    let weak = format!(
        "{}Last;700;700;200;50;30;200\n{skills}",
        clones(3, "900;900;200;50;30;200", skills)
    );
    let limits =
        Limits { keeps_ranks: true, knobs: vec![Knob::Stat(Field::Attack)], ..Limits::default() };
    let tuning = within(&weak, "", &limits, &study());
    assert!(
        matches!(tuning.obstacles[0], (3, Obstacle::Rank(Field::Attack, _), _)),
        "{:?}",
        tuning.obstacles
    );

    // Without any luck, the quicker of two always wins or always loses.
    let sure = format!("A;500;500;100;0;0;100;vit=110\n{skills}\nB;500;500;100;0;0;100\n{skills}");
    let limits = Limits { knobs: vec![Knob::Stat(Field::Hp)], ..Limits::default() };
    let tuning = within(&sure, "", &limits, &study());
    let is_threshold = |own: &(_, Obstacle, _)| matches!(own.1, Obstacle::Threshold(Field::Hp, [(low, _), (high, _)]) if low <= high / 100 * 100 && high - low < 4);
    assert!(tuning.obstacles.iter().any(is_threshold), "{:?}", tuning.obstacles);
}
