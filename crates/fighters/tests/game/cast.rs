//! Joute's own fighters, bosses and artefacts, in both languages.

use joute_fighters::artefacts::Inventory;
use joute_fighters::gauntlet::{BOSSES, STATUSES, with_statuses};
use joute_fighters::{Roster, Rules, from_english, in_english};
use joute_files::Source;

#[test]
fn everything_has_an_english_name_that_leads_back_to_it() {
    let rules = with_statuses(&Rules::default()).unwrap();
    let roster = Roster::embedded(&rules).unwrap().value;
    let bosses = Roster::read(&Source::from_text("", BOSSES), &rules).unwrap();
    assert!(roster.fighters().len() >= 20 && bosses.warnings.diagnostics.is_empty());
    for fighter in roster.fighters().iter().chain(bosses.value.fighters()) {
        let english = fighter.in_english();
        assert_eq!(from_english(&english.name), Some(&*fighter.name));
        for (own, other) in fighter.skills.iter().zip(&*english.skills) {
            assert_ne!(own.description, other.description);
        }
    }
    let inventory = Inventory::embedded(&rules).unwrap().value.with_relics(&rules);
    for artefact in inventory.artefacts() {
        assert_ne!(in_english(&artefact.name), artefact.name);
        assert_eq!(inventory.find(in_english(&artefact.name)), Some(artefact));
    }
    assert_eq!(roster.find("cinder"), roster.find("Tisonne"));
}

#[test]
fn the_gauntlets_statuses_explain_themselves_and_give_way_to_a_designers() {
    let read = |text| Rules::read(&Source::from_text("", text)).unwrap();
    let usual = read(STATUSES);
    assert!(usual.warnings.diagnostics.is_empty());
    assert_eq!(
        usual.value.text().matches("\nabout.").count(),
        2 * STATUSES.matches("\n[statuses.").count()
    );

    let own = read("[statuses.soif]\nabout = 'Dry.'\nharmful = true\naccuracy = 50").value;
    let extended = with_statuses(&own).unwrap();
    let thirst = extended.status(extended.status_named("soif").unwrap());
    assert!(thirst.triggers.is_empty() && thirst.about == ["Dry.", "Dry."]);

    let many = |count| {
        (0..count).map(|at| format!("[statuses.s{at}]\ntaunts = true\n")).collect::<String>()
    };
    let has_room = |text: String| {
        with_statuses(&Rules::read(&Source::from_text("", &text)).unwrap().value).is_some()
    };
    assert!(has_room(many(22)) && !has_room(many(23)));
}

#[test]
fn artefacts_follow_the_scale_of_a_designers_fighters() {
    let rules = Rules::default();
    let (usual, inventory) =
        (Roster::embedded(&rules).unwrap().value, Inventory::embedded(&rules).unwrap().value);
    assert_eq!(inventory.clone().scaled_to(&usual), inventory);
    let giant = "Géant;120000;120000;215;75;0;100\n".to_owned() + &"Coup;;100;0;0\n".repeat(4);
    let giant = Roster::read(&Source::from_text("", &giant), &rules).unwrap().value;
    let scaled = inventory.scaled_to(&giant);
    let [hp, defense] = scaled.find("Clé de voûte").unwrap().bonuses[..] else { panic!() };
    assert!((20_000..25_000).contains(&hp.amount) && defense.amount == 10, "{hp:?}");
}
