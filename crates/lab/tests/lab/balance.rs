use std::sync::atomic::{AtomicBool, Ordering};

use joute_engine::{Level, Teams};
use joute_fighters::{Matchup, Promise};
use joute_files::Source;
use joute_lab::{
    Balance, Control, Fault, Field, Gravity, Halt, Measure, Problem, Study, compare,
    fighters_balance, warriors_balance,
};

use super::{ROLES, SOUND, clones, planted, roster_file, run, study};

const PLAIN_SKILLS: &str = "a;;100;0;0;40\nb;;120;0;3;40\nc;;130;0;3;40\nd;;200;0;3;40";

fn balance_under(text: &str, rules: &str, study: &Study) -> Balance {
    run(|control| fighters_balance(&roster_file(text, rules), study, control)).unwrap()
}

fn balance(text: &str) -> Balance {
    balance_under(text, "", &study())
}

fn faults(balance: &Balance) -> Vec<Fault> {
    balance.findings.iter().map(|finding| finding.fault.clone()).collect()
}

#[track_caller]
fn assert_finds(balance: &Balance, fault: Fault) {
    assert!(faults(balance).contains(&fault), "{:?}", faults(balance));
}

#[test]
fn a_sound_roster_has_no_finding_and_meets_its_precision() {
    let balance = balance(SOUND);
    assert_eq!(faults(&balance), []);
    assert!(
        balance.win_rates.iter().map(|rate| rate.interval()).all(|[low, high]| high - low <= 0.03)
    );
}

#[test]
fn a_typo_comes_before_the_strength_that_it_causes() {
    let balance = balance(&planted(&[("Mascaret", 4, "7575")]));
    let [Fault::Typo(typo), Fault::TooStrong(strong), ..] = &faults(&balance)[..] else {
        panic!("{:?}", balance.findings)
    };
    assert_eq!((typo.fighter, typo.field, typo.meant, strong[0]), (1, Field::Defense, Some(75), 1));
    assert!(SOUND.lines().nth(typo.line - 1).unwrap().starts_with("Mascaret"));
    assert_eq!(balance.findings[0].gravity, Gravity::Grave);
}

#[test]
fn a_weak_or_strong_value_is_no_typo_but_a_power_typed_twice_is() {
    let text = planted(&[("Sérac", 3, "21"), ("Tisonne", 4, "690"), ("Pichenette", 2, "9595")]);
    let typos = faults(&balance(&text)).into_iter().filter_map(|fault| match fault {
        Fault::Typo(typo) => Some((typo.field, typo.meant)),
        _ => None,
    });
    assert_eq!(typos.collect::<Vec<_>>(), [(Field::Power(0), Some(95))]);
}

#[test]
fn a_promise_that_no_line_can_keep_is_found() {
    let faults = faults(&balance(&planted(&[("Bloc", 1, "Étourdit sa cible")])));
    let [Fault::ImpossiblePromises(promises)] = &faults[..] else { panic!("{faults:?}") };
    assert_eq!((promises[0].fighter, promises[0].promise), (3, joute_fighters::Impossible::Stun));
}

#[test]
fn a_strong_and_a_weak_fighter_are_found() {
    let balance = balance(&planted(&[("Tisonne", 3, "330"), ("Sérac", 3, "130")]));
    assert!(matches!(&faults(&balance)[0], Fault::TooStrong(strong) if strong[0] == 0));
    // Whoever sets a reaction off with the strong one wins, but not by the reaction.
    assert!(!faults(&balance).iter().any(|fault| matches!(fault, Fault::DominantReaction(..))));
    assert_finds(&balance, Fault::TooWeak(vec![3]));
    assert_eq!((balance.ranking()[0], balance.ranking()[5]), (0, 3));
}

#[test]
fn an_ultimate_too_dear_or_too_weak_is_found() {
    let balance = balance(&planted(&[("Mur d'écume", 5, "5000"), ("Débâcle", 2, "30")]));
    assert_finds(&balance, Fault::RareUltimates(vec![1, 3]));
    let ready = |fighter: usize| balance.details.as_ref().unwrap().skills[fighter][4].ready.value();
    assert!(ready(1) == 0.0 && ready(3) > 0.25);
}

#[test]
fn a_useless_skill_is_found_but_not_one_that_only_the_normal_ai_neglects() {
    let balance = balance(&planted(&[("Coup de piolet", 2, "10"), ("Coup de piolet", 5, "0")]));
    assert_finds(&balance, Fault::IdleSkills(vec![(3, 2)]));
    let details = balance.details.unwrap();
    assert_eq!(details.fighters[0].skills[2].name, "Soufflet de forge");
    assert_eq!(details.skills[0][3].used.value(), 0.0);
}

#[test]
fn a_dominant_reaction_is_found() {
    let dominant = |text: &str, rules| {
        let balance = balance_under(text, rules, &study());
        let id = |at: usize| balance.details.as_ref().unwrap().reactions[at].names.id.clone();
        let found = faults(&balance).into_iter().filter_map(|fault| match fault {
            Fault::DominantReaction(at, measures) => Some((id(at), measures)),
            _ => None,
        });
        found.collect::<Vec<_>>()
    };
    let by = |id: &str, measures: &[Measure]| vec![(id.to_owned(), measures.to_vec())];
    let crushing = dominant(SOUND, "reactions.electrocution.multiplier = 5");
    assert_eq!(crushing, by("electrocution", &[Measure::Damage, Measure::OpenerWins]));
    let decisive = dominant(SOUND, "reactions.dispersion.multiplier = 5");
    assert_eq!(decisive, by("dispersion", &[Measure::OpenerWins]));
    let windy = SOUND.replace(";Électro;", ";Vent;");
    assert_eq!(dominant(&windy, ""), by("dispersion", &[Measure::Share]));
}

#[test]
fn identical_fighters_give_no_finding_about_strength_but_show_the_first_sides_edge() {
    let text = clones(40, "900;900;200;50;20;150", PLAIN_SKILLS);
    // So coarse that luck alone puts some outside the band.
    let mut were_outside = 0;
    for seed in 0..8 {
        let balance = balance_under(&text, "", &Study { precision: 0.1, ..Study::new(seed) });
        were_outside += balance.outside().len();
        assert!(
            !faults(&balance)
                .iter()
                .any(|fault| matches!(fault, Fault::TooStrong(_) | Fault::TooWeak(_)))
        );
        assert_finds(&balance, Fault::FirstSide);
        assert_eq!(balance.duels.members.len(), 20);
    }
    assert!(were_outside > 20);
}

#[test]
fn healers_who_outheal_each_other_stall() {
    let healer = "a;;50;0;0;40\nb;;400;0;0;40;soin\nc;;60;0;3;40\nd;;70;0;3;40";
    let text = clones(2, "1300;1300;220;90;10;150", healer);
    let rules = "battle.max_rounds = 60";
    let mixed = faults(&balance_under(&(text.clone() + SOUND), rules, &study()));
    let is_theirs = |duel: &(usize, usize, _)| duel.0 + duel.1 == 1;
    assert!(
        mixed
            .iter()
            .any(|fault| matches!(fault, Fault::DuelsStall(duels) if duels.iter().any(is_theirs)))
    );
    assert_finds(&balance_under(&text, rules, &study()), Fault::TeamsStall);
}

#[test]
fn a_promise_without_its_effect_is_found() {
    let faults = faults(&balance(&planted(&[("Bloc", 1, "Dresse un bouclier")])));
    let [Fault::UnkeptPromises(promises)] = &faults[..] else { panic!("{faults:?}") };
    assert_eq!((promises.len(), promises[0].fighter, promises[0].promise), (1, 3, Promise::Shield));
}

#[test]
fn the_matrix_agrees_with_exact_odds() {
    let (sound, balance) = (roster_file(SOUND, ""), balance_under(SOUND, "", &Study::new(2)));
    for (row, column) in [(0, 1), (4, 2), (3, 5)] {
        let [one, other] = [row, column]
            .map(|at| vec![sound.roster.fighters()[balance.duels.members[at]].clone()]);
        let game = Matchup::new(sound.rules.clone(), Teams::new(one, other).unwrap(), None);
        let exact = joute_engine::Contest { game, levels: Default::default() }
            .exact_odds(Default::default());
        let [wins, _] = balance.duels.cell(row, column).unwrap();
        assert!((wins.value() - exact.unwrap().outcomes.left).abs() < 0.06);
    }
    assert_eq!(balance.duels.cell(2, 2), None);
}

#[test]
fn results_depend_neither_on_threads_nor_on_the_order_of_the_file() {
    let (sound, study) =
        (roster_file(SOUND, ""), Study { precision: 0.05, level: Level::Random, ..study() });
    let on = |threads| {
        fighters_balance(
            &sound,
            &study,
            &mut Control::new(threads, &AtomicBool::new(false), &mut |_| {}),
        )
    };
    assert_eq!(on(1), on(7));

    let reversed: Vec<_> = SOUND.rsplit("\n\n").collect();
    let same =
        run(|control| compare(&roster_file(&reversed.join("\n\n"), ""), &sound, &study, control))
            .unwrap();
    assert_eq!(same.edits, []);
    assert!((0..6).all(|fighter| same.shift(fighter) == Some((0.0, false))));
}

#[test]
fn a_comparison_tells_the_edits_and_whom_they_moved() {
    let new = planted(&[("Tisonne", 3, "330"), ("Zigzag", 0, "Zag"), ("Bloc", 3, "Feu")]);
    let both =
        run(|control| compare(&roster_file(SOUND, ""), &roster_file(&new, ""), &study(), control))
            .unwrap();
    let edits: Vec<_> = both
        .edits
        .iter()
        .map(|edit| (edit.fighter, edit.number.clone().map(|(field, _, now)| (field, now))))
        .collect();
    assert_eq!(edits, [(0, Some(("atk".to_owned(), 330))), (3, None)]);
    assert!(matches!(both.shift(0), Some((0.05.., true))));
    assert_eq!((both.shift(2), both.removed().collect()), (None, vec![2]));
}

#[test]
fn progress_never_falls_and_the_flag_stops_endless_work() {
    let (sound, stop, mut seen) = (roster_file(SOUND, ""), AtomicBool::new(false), Vec::new());
    fighters_balance(&sound, &study(), &mut Control::new(2, &stop, &mut |done| seen.push(done)))
        .unwrap();
    assert!(seen.is_sorted() && seen[seen.len() - 1] > 0.999, "{seen:?}");

    let mut give_up = |done: f64| stop.store(done > 0.0, Ordering::Relaxed);
    let endless = Study { precision: 1e-6, level: Level::Master, ..study() };
    assert_eq!(
        fighters_balance(&sound, &endless, &mut Control::new(2, &stop, &mut give_up)),
        Err(Halt::Cancelled)
    );
}

#[test]
fn a_roster_too_small_or_too_large_is_refused() {
    let refusal = |count, team_size| {
        let roster = roster_file(&clones(count, "9;9;1;1;0;100", PLAIN_SKILLS), "");
        run(|control| fighters_balance(&roster, &Study { team_size, ..study() }, control))
            .unwrap_err()
    };
    assert_eq!(refusal(1, None), Problem::RosterTooSmall { count: 1, needed: 2 }.into());
    assert_eq!(refusal(7, Some(4)), Problem::RosterTooSmall { count: 7, needed: 8 }.into());
    assert_eq!(refusal(1_001, None), Problem::RosterTooLarge { count: 1_001, limit: 1_000 }.into());
}

#[test]
fn warriors_are_ranked_by_the_same_code() {
    let text = "nom;equipe;ptsVie;force;adresse;nbCoups;armure\nA;x;100;9;80;3;100\nA;y;100;6;80;3;100\nB;y;50;5;50;2;0\nC;y;0;5;50;2;0";
    let roster = joute_warriors::Roster::read(&Source::from_text("", text)).unwrap().value;
    let balance =
        run(|control| warriors_balance(&roster, &Study { team_size: Some(1), ..study() }, control))
            .unwrap();
    assert_eq!(balance.names, ["x/A", "y/A", "B", "C"]);
    assert_finds(&balance, Fault::TooWeak(vec![3, 2]));
    assert_finds(&balance, Fault::TeamsStall);
}

#[test]
fn the_embedded_roster_has_no_finding() {
    let study = Study { precision: 0.01, ..study() };
    let balance = balance_under(joute_fighters::Roster::EMBEDDED_TEXT, "", &study);
    assert_eq!((faults(&balance), balance.outside()), (vec![], vec![]));
}

#[test]
fn hard_is_asked_too_and_tells_which_skills_normal_neglects() {
    let balance = balance(ROLES);
    let [normal, hard] = &balance.standings[..] else { panic!("{:?}", balance.standings) };
    assert!(hard.disagreements(normal).contains(&1), "{hard:?}");
    assert!(balance.details.unwrap().neglected.contains(&(4, 3)));
}

#[test]
fn the_embedded_roster_is_within_the_band_under_hard_too() {
    let mut study =
        Study { level: Level::Hard, team_size: Some(3), precision: 0.01, ..Study::new(1) };
    study.other_sizes[0] = Some(4);
    let balance = balance_under(joute_fighters::Roster::EMBEDDED_TEXT, "", &study);
    assert_eq!(Vec::from_iter(balance.standings.iter().map(|own| own.outside().len())), [0, 0]);
}
