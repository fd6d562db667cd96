//! Drafts and random characters on the embedded catalogue.

use joute_engine::Generator;
use joute_metabaron::{
    Budget, Catalogue, Draft, Problem, Rank, Refusal, Totals, Unreachable, check, random_character,
};

use crate::{catalogue, dice, findings, source};

#[test]
fn a_total_out_of_reach_names_the_nearest_within() {
    let refusal = |catalogue: &Catalogue, tpa, tpc| {
        let Unreachable { below, above, .. } =
            Draft::new(catalogue, Totals { tpa: dice(tpa), tpc: dice(tpc) }).unwrap_err();
        [below, above].map(|total| total.map(|total| total.to_string()).unwrap_or_default())
    };
    assert_eq!(refusal(&Catalogue::embedded(), "5D", "7D"), ["", "12D"]);
    assert_eq!(refusal(&Catalogue::embedded(), "30D", "7D"), ["28D", ""]);
    assert_eq!(
        refusal(&catalogue("A;A;1D;1D\nC;C;0D;1D\nS;S;0D;1D"), "1D", "1D+1"),
        ["1D", "1D+2"]
    );
}

#[test]
fn a_skill_cannot_be_lowered_from_under_its_specialisation() {
    let embedded = Catalogue::embedded();
    let [skill, specialisation] =
        ["Premiers soins", "Médecine"].map(|name| embedded.bonuses_named(name)[0]);
    let mut draft = Draft::new(&embedded, Totals::USUAL).unwrap();
    draft.set(skill, dice("1D")).unwrap();
    assert_eq!(draft.set(specialisation, dice("1D")), Err(Refusal::SkillNotAtMax { skill }));

    draft.set(skill, dice("2D")).unwrap();
    draft.set(specialisation, dice("1D+2")).unwrap();
    assert_eq!(draft.left(Budget::Skills), dice("1D+2"));
    assert_eq!(draft.set(skill, dice("1D")), Err(Refusal::HeldBySpecialisation { specialisation }));

    assert_eq!(draft.release(skill), [specialisation]);
    assert_eq!(draft.left(Budget::Skills), dice("7D"));
}

#[test]
fn raising_a_value_and_lowering_it_again_restores_the_budget() {
    let embedded = Catalogue::embedded();
    let mut draft = Draft::new(&embedded, Totals::USUAL).unwrap();
    for id in embedded.ids() {
        let (before, budget) = (draft.value(id), Budget::of(embedded[id].rank));
        let left = draft.left(budget);
        draft.set(id, before + dice("1D")).unwrap();
        assert!(draft.left(budget) < left);
        draft.set(id, before).unwrap();
        assert_eq!(draft.left(budget), left);
        draft.release(id);
    }
}

#[test]
fn random_characters_are_valid_varied_and_strand_no_bonus() {
    let embedded = Catalogue::embedded();
    let mut sheets = std::collections::HashSet::new();
    // The last TPC is more than the skills outside Psionique can take.
    for (tpa, tpc) in [("18D", "7D"), ("12D", "0D"), ("28D", "40D+1"), ("12D+1", "205D")] {
        let totals = Totals { tpa: dice(tpa), tpc: dice(tpc) };
        for seed in 0..25 {
            let text =
                random_character(&embedded, totals, &mut Generator::new(seed)).unwrap().to_string();
            let verdict = check(&source(&text), &embedded, Totals::default());
            assert_eq!((findings(&verdict.report), verdict.totals), (vec![], totals), "{text}");
            sheets.insert(text);
        }
    }
    assert_eq!(sheets.len(), 100);
}

#[test]
fn a_random_character_strands_a_bonus_where_the_totals_need_it() {
    let gifted = catalogue("A;Corps;1D;1D\nC;Saut;0D;1D\nA;Don;0D;1D\nC;Vision;0D;1D");
    let sheet = random_character(
        &gifted,
        Totals { tpa: dice("1D"), tpc: dice("1D+1") },
        &mut Generator::new(1),
    )
    .unwrap();
    let bonuses =
        sheet.lines().filter(|line| line.rank == Rank::Skill).map(|line| line.value.to_string());
    assert_eq!(bonuses.collect::<Vec<_>>(), ["1D", "0D+1"]);
}

#[test]
fn a_refusal_says_how_much_is_over_or_could_not_be_spent() {
    let pair = catalogue("A;Corps;1D;4D\nA;Esprit;1D;2D");
    let corps = pair.locate("Corps").unwrap();
    let refusal = |tpa, value| {
        let totals = Totals { tpa: dice(tpa), tpc: dice("0D") };
        let mut draft = Draft::new(&pair, totals).unwrap();
        assert_eq!(draft.totals(), totals);
        draft.set(corps, dice(value)).unwrap_err()
    };
    assert_eq!(refusal("3D", "2D+2"), Refusal::OverBudget { by: dice("+2") });
    assert_eq!(refusal("6D", "2D+1"), Refusal::Unspendable { left: dice("2D+2") });
}

#[test]
fn a_bonus_is_stranded_only_under_an_attribute_at_nothing() {
    let gifted =
        catalogue("A;Corps;1D;1D\nC;Saut;0D;1D\nA;Don;0D;1D\nC;Vision;0D;1D\nC;Ouïe;0D;1D");
    let [saut, vision] = ["Saut", "Vision"].map(|name| gifted.bonuses_named(name)[0]);
    let mut draft = Draft::new(&gifted, Totals { tpa: dice("1D"), tpc: dice("2D") }).unwrap();
    assert_eq!(draft.restore([(saut, dice("1D")), (vision, dice("1D"))]), []);
    assert_eq!(Vec::from_iter(draft.stranded_bonuses()), [vision]);
}

#[test]
fn a_wrong_total_says_by_how_much_and_which_way() {
    // Anita's attributes sum to 17D, and her skills to 9D.
    let asked = Totals { tpa: Some(dice("18D+1")), tpc: Some(dice("7D")) };
    let report = check(&source(crate::ANITA), &Catalogue::embedded(), asked).report;
    let gaps = report.errors().map(|error| match error.problem {
        Problem::WrongTotal { gap, is_over, .. } => (gap, is_over),
        ref other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(gaps), [(dice("1D+1"), false), (dice("2D"), true)]);
}

#[test]
fn only_the_first_fifty_unknown_names_get_a_suggestion() {
    let misspelt: String = (0..60).map(|number| format!("  Astrographie{number} : 1D\n")).collect();
    let text = format!("{}{misspelt}", crate::ANITA);
    let report = check(&source(&text), &Catalogue::embedded(), Totals::default()).report;
    let is_helped =
        |problem: &Problem| matches!(problem, Problem::UnknownSkill { nearest: Some(_), .. });
    assert_eq!(report.errors().filter(|error| is_helped(&error.problem)).count(), 50);
}

#[test]
fn a_bonus_at_nothing_needs_nothing_above_it_but_must_reach_its_minimum() {
    let strict = catalogue("A;Don;0D;1D\nC;Vision;0D;1D\nS;Nuit;0D;1D\nC;Ouïe;1D;2D");
    let text = "Nom : A\nArchétype : B\nSexe : F\nAge : 9\nDon : 0D\n  Nuit : 0D";
    let report = check(&source(text), &strict, Totals::default()).report;
    assert_eq!(findings(&report), ["0 MissingBonus"]);
}
