//! Settings: the shipped ones, a user's own, and the rules that follow them.

use joute_engine::Generator;
use joute_metabaron::fight::Combatant;
use joute_metabaron::{
    Books, Character, Compendium, Problem, Role, SHIPPED, Setting, Sheet, Shipped, StrengthDamage,
    Totals,
};

use crate::{ANITA, catalogue, character, dice, findings, source};

const HEAD: &str = "Nom : Ada\nArchétype : Garde\nSexe : F\nAge : 30\n";

fn in_shipped(name: &str, lines: &str) -> Character {
    let books = Shipped::named(name).unwrap().books();
    books.character(&books.read(&source(&format!("{HEAD}{lines}"))).unwrap().value)
}

#[test]
fn every_shipped_setting_makes_valid_characters_that_fight() {
    let mut chance = Generator::new(1);
    for shipped in &SHIPPED {
        let books = shipped.books();
        let read = Compendium::default().with(&source(shipped.compendium), &books.catalogue);
        assert_eq!(findings(&read.unwrap().warnings), [""; 0], "{}", shipped.name);
        assert_eq!(Vec::from_iter(books.miscast()), []);
        for archetype in books.compendium.archetypes() {
            let totals = books.setting.totals;
            let mut sheet = archetype.draw(&books.catalogue, totals, &mut chance).unwrap();
            books.setting.mark(&mut sheet);
            let text = source(&sheet.to_string());
            let named = Sheet::setting_named(&text).map(|(name, _)| name);
            assert_eq!(named.as_deref(), Some(shipped.name).filter(|&it| it != "metabaron"));
            let verdict =
                books.check(&text, Totals { tpa: Some(totals.tpa), tpc: Some(totals.tpc) });
            assert_eq!(findings(&verdict.report), [""; 0], "{sheet}");
            let character = books.character(&sheet);
            assert!(Combatant::of(&character).is_ok() && character.handicaps().is_empty());
        }
    }
}

#[test]
fn each_role_is_played_by_what_the_setting_names() {
    let knight = in_shipped(
        "D6 Fantasy",
        "Agility : 3D\n  Dodge : 1D\n  Fighting : 2D\nPhysique : 2D+1\n  Lifting : 3D\nAcumen : 1D+2\n\nArme : Dagger\nArmure : Mail",
    );
    let roles = [Role::Resistance, Role::Initiative, Role::Dodge, Role::Lifting, Role::Unarmed];
    let pools = roles.map(|role| knight.role(role).unwrap().pool);
    assert_eq!(pools, ["2D+1", "1D+2", "4D", "5D+1", "5D"].map(dice));
    let rolls: Vec<_> = knight.weapons().map(|it| knight.wielding(&it).unwrap()).collect();
    assert_eq!(rolls, [(dice("3D"), dice("4D")), (dice("5D"), dice("3D"))]);
    assert_eq!(knight.resistance(), Ok(dice("4D+1")));
    assert_eq!(knight.find("esquive").unwrap().name, "Dodge");
}

#[test]
fn the_space_opera_adds_a_blade_to_the_whole_of_strength() {
    let lines = "Dexterity : 2D\nStrength : 3D+1\n  Lifting : 2D\n\nArme : Knife";
    assert_eq!(in_shipped("space opera", lines).combat().unwrap().damage, dice("4D+1"));
}

#[test]
fn a_sheets_own_figures_count_in_a_fight() {
    let lines = "\nArme : Couteau\nArmure : Gilet\nDégâts de force : 3D\n\
        Bonus de résistance : Écailles ; +1D\nBonus de résistance : Frêle ; -1\n";
    let text = format!("{ANITA}{lines}");
    let combat = character(&text).combat().unwrap();
    assert_eq!((combat.damage, combat.resistance), (dice("4D"), dice("3D+1")));
    assert!(
        crate::sheet(&text)
            .to_string()
            .ends_with("Écailles ; +1D\nBonus de résistance : Frêle ; -1\n")
    );
}

#[test]
fn a_bare_catalogue_finds_its_roles_by_their_usual_names_or_asks_for_them() {
    let of = |attributes: &str, lines: &str| {
        let books = Books { catalogue: catalogue(attributes), ..Books::metabaron().clone() };
        books.character(&books.read(&source(&format!("{HEAD}{lines}"))).unwrap().value)
    };
    let usual = of(
        "A;Dexterity;1D;4D\nA;Might;1D;4D\nC;Brawling;0D;2D\nA;Wits;1D;4D",
        "Dexterity : 2D\nMight : 3D\n  Brawling : 1D\nWits : 1D",
    );
    let names = [Role::Dodge, Role::Unarmed, Role::Resistance, Role::Initiative];
    let names = names.map(|role| &*usual.role(role).unwrap().name);
    assert_eq!(names, ["Dexterity", "Brawling", "Might", "Wits"]);
    let odd = of("A;Grit;1D;4D", "Grit : 2D").resistance();
    assert_eq!(
        odd,
        Err(Problem::FightNeeds { name: "Vigueur".into(), key: Role::Resistance.key() })
    );
}

#[test]
fn nothing_to_resist_or_to_attack_with_is_a_handicap() {
    let found = in_shipped("adventure", "Reflexes : 3D\n\nArme : Rifle").handicaps();
    assert!(
        matches!(&found[..], [Problem::NoResistance { .. }, Problem::NoAttack { skill, .. }] if skill == "Marksmanship")
    );
}

#[test]
fn a_setting_reads_in_either_language_and_each_slip_has_its_line() {
    let french = "Titre : Ouest ; West\nCatalogue : c.txt\nTPA : 12D\nEsquive : Ruse ; Cran\nDégâts de force : entiers";
    let english =
        "title;Ouest;West\ncatalogue;c.txt\ntpa;12D\nDODGE;Ruse;Cran\nStrength damage;whole";
    let setting = Setting::read(&source(french)).unwrap().value;
    assert_eq!(setting, Setting::read(&source(english)).unwrap().value);
    assert_eq!((setting.totals.tpa, setting.strength_damage), (dice("12D"), StrengthDamage::Whole));
    assert_eq!(Vec::from_iter(setting.names(Role::Dodge)), ["Ruse", "Cran"]);

    let slips = "Catalogue : a ; b\nDoge : A\nTPA : 18\nStrength damage : most\nDodge : A\nEsquive : B\nLifting :";
    let listed = [
        "1 ExtraField",
        "2 UnknownSettingKey",
        "3 DiceOrPoints",
        "4 NotAShare",
        "6 Duplicate",
        "7 EmptyName",
    ];
    assert_eq!(findings(&Setting::read(&source(slips)).unwrap_err()), listed);
    assert_eq!(findings(&Setting::read(&source("TPA : 9D")).unwrap_err()), ["0 MissingLine"]);
}
