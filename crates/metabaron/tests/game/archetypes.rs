//! The compendium, and characters made in an archetype's style.

use std::collections::HashSet;

use joute_dice::DiceCode;
use joute_engine::Generator;
use joute_metabaron::fight::Combatant;
use joute_metabaron::{
    Catalogue, Character, Compendium, Draft, Record, Totals, check, random_characters,
};

use crate::{catalogue, dice, findings, source};

#[test]
fn the_embedded_compendium_names_only_what_the_catalogue_has() {
    let read =
        Compendium::read(&source(Compendium::EMBEDDED_TEXT), &Catalogue::embedded()).unwrap();
    assert_eq!((findings(&read.warnings), &read.value), (vec![], Compendium::embedded()));
    assert!(read.value.archetypes().len() >= 10 && read.value.arsenal().len() >= 12);
}

#[test]
fn every_archetype_is_valid_under_any_totals_and_can_fight() {
    let (catalogue, mut chance) = (Catalogue::embedded(), Generator::new(1));
    for archetype in Compendium::embedded().archetypes() {
        for (tpa, tpc) in
            [("12D", "0D"), ("12D+1", "+1"), ("18D", "7D"), ("28D", "60D+1"), ("13D", "200D")]
        {
            let totals = Totals { tpa: dice(tpa), tpc: dice(tpc) };
            let sheet = archetype.draw(&catalogue, totals, &mut chance).unwrap();
            let expected = Totals { tpa: Some(totals.tpa), tpc: Some(totals.tpc) };
            let report = check(&source(&sheet.to_string()), &catalogue, expected).report;
            assert!(!report.has_errors(), "{sheet}\n{report:?}");
            Combatant::of(&Character::of(&sheet, &catalogue)).unwrap();
        }
    }
}

#[test]
fn pilots_can_fly_and_no_two_are_alike() {
    let (catalogue, pilot) =
        (Catalogue::embedded(), Compendium::embedded().archetype("pilot").ok());
    let drawn = random_characters(&catalogue, Totals::USUAL, pilot, Generator::new(2)).take(200);
    let (mut names, mut builds) = (HashSet::new(), HashSet::new());
    for sheet in drawn.map(Result::unwrap) {
        let character = Character::of(&sheet, &catalogue);
        assert!(character.find("Pilotage").unwrap().pool >= dice("4D"), "{sheet}");
        assert_eq!(character.find("Psionique").unwrap().pool, DiceCode::ZERO);
        names.insert(sheet.identity.name);
        builds.insert(character.abilities().iter().map(|it| it.bonus).collect::<Vec<_>>());
    }
    assert!(names.len() == 200 && builds.len() > 195);
}

#[test]
fn finishing_keeps_what_was_chosen_whatever_the_catalogue() {
    let odd =
        catalogue("A;Corps;1D;9D\nC;Saut;0D;1D\nS;Perche;0D;2D\nA;Savoir;0D;9D\nC;Survie;+1;2D");
    for (catalogue, tpa, tpc) in [(Catalogue::embedded(), "17D", "9D"), (odd, "5D", "4D+1")] {
        let mut draft = Draft::new(&catalogue, Totals { tpa: dice(tpa), tpc: dice(tpc) }).unwrap();
        let chosen = [("Savoir", "2D"), ("Survie", "1D+1")];
        let chosen = chosen.map(|(name, value)| (catalogue.locate(name).unwrap(), dice(value)));
        assert_eq!(draft.restore(chosen), []);
        Compendium::embedded()
            .archetype("Médecin")
            .unwrap()
            .finish(&mut draft, &mut Generator::new(3));
        assert!(draft.is_complete() && chosen.iter().all(|&(id, value)| draft.value(id) == value));
    }
}

#[test]
fn a_users_compendium_adds_to_the_embedded_one() {
    let read = |text| Compendium::read(&source(text), &Catalogue::embedded());
    let own = read("Archétype : Barde ; Bardesse\nCompétences : Arts ; Persuation\nÉquipement : Luth ; Couteau\nArme : Couteau ; Armes de jet ; +2").unwrap();
    assert_eq!(findings(&own.warnings), ["2 UnknownAbility"]);
    let gear: Vec<_> =
        own.value.archetype("bardes").unwrap().gear.iter().map(Record::to_string).collect();
    assert_eq!(gear, ["Équipement : Luth", "Arme : Couteau ; Armes de jet ; +2"]);
    assert!(own.value.archetype("Garde").is_ok());

    let broken =
        read("Age : 3\nArchétype : A\nCompétance : Arts\nArchétype : a\nArme : B").unwrap_err();
    assert_eq!(
        findings(&broken),
        ["1 LineBeforeArchetype", "3 UnknownKey", "4 Duplicate", "5 MalformedRecord"]
    );
}
