//! Stat blocks, read and written.

use joute_engine::Generator;
use joute_metabaron::fight::Combatant;
use joute_metabaron::{
    Books, Catalogue, Character, Combat, Compendium, Import, SHIPPED, Tongue, Totals, import,
    stat_block, with_shipped,
};

use crate::{ANITA, character, dice, findings, source};

const EXAMPLES: &str = include_str!("../../../../examples/stat-blocks.txt");
const REST: &str =
    "Strength 2D, Knowledge 2D, Perception 2D, Mechanical 2D, Technical 2D. Sex: F. Age: 20.";

fn imported(text: &str) -> Import {
    import(&source(text), &with_shipped(Books::metabaron()))
}

fn all(text: &str) -> Vec<Character> {
    let import = imported(text);
    assert!(!import.report.has_errors(), "{text}: {:?}", import.report);
    import.sheets().map(|it| Books::shipped_or_default(it.play.setting()).character(it)).collect()
}

fn first(text: &str) -> Character {
    all(text).remove(0)
}

/// Each one's name and setting, then its attack, its damage and its resistance.
fn summaries(text: &str) -> Vec<String> {
    let summary = |one: &Character| {
        let Combat { attack, damage, resistance, .. } = one.combat().unwrap();
        format!("{} {} {attack} {damage} {resistance}", one.identity.name, one.setting.id)
    };
    all(text).iter().map(summary).collect()
}

/// Less the word on sex and age.
fn doubts(text: &str) -> Vec<String> {
    findings(&imported(text).report).into_iter().filter(|it| !it.contains("Identity")).collect()
}

#[test]
fn totals_become_bonuses_and_the_rest_is_kept() {
    let import = imported(EXAMPLES);
    let sheets: Vec<_> = import.sheets().collect();
    let warden = "Nom : Dock Warden\nArchétype : Dock Warden\nSexe : M\nAge : 30\n\
        Agilité : 2D+2\n  Armes à feu : 1D\n  Esquive : 0D+1\nSavoir : 2D\n  Administration : 1D+1\n\
        Perception : 3D+1\n  Recherche : 1D+1\nVigueur : 3D+1\n  Endurance : 0D+2\n\
        Mécanique : 2D+1\nTechnique : 2D\nPsionique : 0D\n\n\
        Import : OpenD6\nNotes : Move: 9\nPoints d'Amarax : 1\nPoints de personnage : +4\n\
        Arme : Stun baton ; Armes blanches ; +1D+1\nArme : Sidearm ; Armes à feu ; 4D+1\n\
        Armure : Padded coat ; +1\nÉquipement : Whistle\n";
    assert_eq!(sheets[0].to_string(), warden);
    assert_eq!(findings(&import.report), ["0 IdentityNotGiven"]);

    // Past creation's limits, she still rolls and fights.
    let mapmaker = Character::of(sheets[1], &Catalogue::embedded());
    assert_eq!((mapmaker.find("astro").unwrap().pool, mapmaker.identity.age), (dice("6D+1"), 61));
    Combatant::of(&mapmaker).unwrap();
}

#[test]
fn a_block_reads_the_same_however_it_was_laid_out() {
    let clean = format!("Rook: Agility 3D, melee combat 4D+1, swords 5D, {REST}");
    for form in [
        clean.replace(", ", ",\n"),
        clean.replace(", ", "\n").replace(". ", "\n\n"),
        clean.replace("melee combat", "Melee\nCombat").replace("D+1", "d6 + 1"),
        clean.replace("Rook: ", "Chapter 9: Foes\n\nRook\n"),
        clean.replace("swords", "melee combat: swords"),
        clean.replace("Agility", "AGILITÉ").replace("melee combat", "armes blanches"),
        clean.replace("3D, melee", "3D: melee").replace(", ", " ").replace("Rook: ", "## Rook\n"),
        clean
            .replace("Agility", "**AGI**")
            .replace("Strength", "Str.")
            .replace("Knowledge", "KNO:"),
        clean.replace("Perception", "Per-\nception").replace("combat", "com- bat"),
        clean.replace("Agility 3D", "Agility\n3D"),
        clean.replace(", melee combat 4D+1, swords 5D", " (Melee combat 4D+1, Swords 5D)"),
        clean.replace(", ", " · "),
        clean.replace("3D, melee", "3D — melee"),
        clean.replace("Rook: ", "### 4.2 — Rook\n"),
        "Rook: standard 2D except Agility 3D, melee combat 4D+1, swords 5D. Sex: F. Age: 20."
            .into(),
        "Rook. All stats are 2D except: Agility 3D, melee combat 4D+1, swords 5D. Sex: F. Age: 20."
            .into(),
        format!("Rook\nAttributes: Agility 3D, {REST}\nSkills: swords 5D, melee combat 4D+1"),
    ] {
        assert_eq!(first(&form), first(&clean), "{form}");
    }
}

#[test]
fn a_name_without_a_match_is_kept_reported_and_rolled() {
    let text = format!("Rook: Agility 3D, juggling 4D, Luck 1D, omens 2D, climb/jump 3D, {REST}");
    assert_eq!(findings(&imported(&text).report), ["1 KeptWithoutMatch"; 3]);
    let pools = ["Juggling", "Luck/Omens", "Escalade", "Saut"]
        .map(|it| first(&text).find(it).unwrap().pool);
    assert_eq!(pools, ["4D", "2D", "3D", "3D"].map(dice));
}

#[test]
fn a_slip_is_pointed_at_and_spares_the_other_blocks() {
    for (start, slip) in [
        ("Agility, dodge 3D", "MissingTotal"),
        ("Agility 3D, dodge 1D", "TotalBelowBase"),
        ("Agility 3D, dodge 4", "DiceOrPoints"),
        ("Agility 3D, dodge 4D, dodge 5D", "Duplicate"),
        ("Agility 3D, dodge 4D-1", "NotDice"),
        ("Agility 3D, dodge +1D", "BonusForTotal"),
        ("Agilty 3D, dodge 4D", "UnknownAttribute"),
    ] {
        let text = format!("Good: Agility 3D, {REST}\n\nBad: Metaphysics 0D, {start}, {REST}");
        let import = imported(&text);
        let mut report = import.report.clone();
        report.diagnostics = report.errors().cloned().collect();
        assert_eq!((import.sheets().count(), findings(&report)), (1, vec![format!("3 {slip}")]));
    }
    assert_eq!(findings(&imported(ANITA).report), ["0 NoStatBlocks"]);
}

#[test]
fn exporting_then_importing_gives_the_same_totals() {
    let (catalogue, mut chance) = (Catalogue::embedded(), Generator::new(1));
    let played = ANITA.replace("Langues", "Tricot")
        + "Points de personnage : 9\nProgression : Médecine ; +1 ; 4\nBlessure : sonné";
    let mut characters = vec![character(&played.replace("Anita", "Dr: A, B. C"))];
    for archetype in Compendium::embedded().archetypes() {
        for tpc in ["7D", "210D"] {
            let sheet =
                archetype.draw(&catalogue, Totals { tpc: dice(tpc), ..Totals::USUAL }, &mut chance);
            characters.push(Character::of(&sheet.unwrap(), &catalogue));
        }
    }
    for (before, tongue) in
        characters.iter().flat_map(|it| [(it, Tongue::French), (it, Tongue::English)])
    {
        let after = first(&stat_block(before, tongue));
        assert_eq!((&after.identity, after.abilities()), (&before.identity, before.abilities()));
        let standing = |it: &Character| (it.play.points(), it.play.wound(), it.resistance());
        assert!(after.weapons().eq(before.weapons()) && standing(&after) == standing(before));
    }
}

#[test]
fn a_character_of_any_setting_comes_back_from_its_block() {
    let mut chance = Generator::new(2);
    let extras = "Dégâts de force : 5D\nBonus de résistance : Écailles ; +1D\n\
        Bonus de résistance : Frêle ; -2\nPoints de destin : 3\n";
    for books in SHIPPED.iter().map(|shipped| shipped.books()) {
        for archetype in books.compendium.archetypes() {
            let mut sheet = archetype.draw(&books.catalogue, Totals::USUAL, &mut chance).unwrap();
            books.setting.mark(&mut sheet);
            let sheet = books.read(&source(&format!("{sheet}{extras}"))).unwrap().value;
            let before = books.character(&sheet);
            for tongue in [Tongue::French, Tongue::English] {
                let after = first(&stat_block(&before, tongue));
                assert_eq!(
                    (&after.setting, after.abilities()),
                    (&before.setting, before.abilities())
                );
                assert_eq!((after.combat(), after.play.amarax()), (before.combat(), 3));
            }
        }
    }
}

const WYRM: &str = "Wyrm: Agility 3D, fighting 5D, Coordination 2D, Physique 6D, Intellect 2D, \
    Acumen 2D, Charisma 3D.\n";

#[test]
fn each_block_is_read_in_its_own_setting() {
    let text = format!(
        "{WYRM}Strength Damage: 3D. Natural Abilities: scales (armor value +1D), claws (damage +2D).

Constable: Reflexes 2D, melee weapons 3D, Coordination 2D, marksmanship 4D, Physique 3D,
Knowledge 2D, Perception 2D, Presence 2D. Equipment: truncheon (damage 3D).

Old Fence
Type: Shopkeeper
DEXTERITY 2D
Blaster 3D, melee combat 3D+1
KNOWLEDGE 3D
MECHANICAL 2D
PERCEPTION 4D
STRENGTH 2D+1
Brawling
TECHNICAL 2D
Equipment: hold-out pistol (3D), knife (STR+1D)

Rook: Agility 3D, ﬁrearms 5D, {REST} Equipment: pistol (damage 4D)."
    );
    let read = [
        "Wyrm fantasy 5D 5D 7D",
        "Constable adventure 3D 3D 3D",
        "Old Fence space-opera 3D+1 3D+1 2D+1",
        "Rook metabaron 5D 4D 2D",
    ];
    assert_eq!((summaries(&text), doubts(&text)), (read.map(String::from).into(), vec![]));
    assert_eq!(all(&text)[2].identity.archetype, "Shopkeeper");
}

#[test]
fn a_setting_that_is_imposed_takes_the_attributes_that_play_the_same_part() {
    let import = import(&source(WYRM), &[Books::metabaron()]);
    let wyrm = Books::metabaron().character(import.sheets().next().unwrap());
    let pools = ["Vigueur", "Bagarre", "Savoir", "Charisma"].map(|it| wyrm.find(it).unwrap().pool);
    assert_eq!(pools, ["6D", "5D", "2D", "3D"].map(dice));
}

#[test]
fn no_block_swallows_the_next() {
    let rest = "Strength 2D, Knowledge 2D, Perception 2D, Mechanical 2D, Technical 2D";
    let gunner = format!("Agility\n3D, firearms 5D, {rest}. Equipment: cannon (damage 8D)");
    for between in
        ["\n\nDr. Gun: ", " Dr. Gun: ", "\n\nDr. Gun\n", "\nDr. Gun:\n", "\nName: Dr. Gun\n"]
    {
        let text = format!(
            "Pup: Agility 3D, {rest}.\nNatural Abilities: teeth (damage +1D).{between}{gunner}"
        );
        assert_eq!(
            summaries(&text),
            ["Pup metabaron 3D 2D 2D", "Dr. Gun metabaron 5D 8D 2D"],
            "{between:?}"
        );
    }
    let paged = format!("Pup: Agility 3D, {}", rest.replace(", Perc", "\n\nPage 12\n\nPerc"));
    assert_eq!((all(&paged).len(), doubts(&paged)), (1, vec![]));
    let unnamed = format!("Pup: Agility 3D, {rest}.\n\n{gunner}");
    assert_eq!(imported(&unnamed).sheets().count(), 0);
    assert_eq!(doubts(&gunner), ["1 NamelessBlock"]);
}

#[test]
fn a_template_is_read_and_what_follows_its_section_is_not() {
    let text = "= Heroes\n\n=== Occupation: Tinker\n\nRace: Imp\n\nAgility 2D\n\nCoordination 3D\n\n\
        Physique 4D\n\nStrength Damage 1D\n\nIntellect 4D\n\nAcumen 3D\n\nCharisma 2D\n\nExtranormal 0\n\n\
        Move 8 Fate Points 1\n\nSpecial Abilities: Tough (R1), +1 to damage resistance totals\n\n\
        Equipment: Pocket knife (+2); 1,000 nails.\n\nDescription: Mends pots.\nBreaks some.\n\n\
        *Package*\n\nSpecial Abilities: Tough (R1), +1 to damage resistance totals\n";
    assert_eq!(summaries(text), ["Tinker fantasy 2D 1D+2 4D+1"]);
    let play = first(text).play;
    assert_eq!((play.amarax(), Vec::from_iter(play.items())), (1, vec![&"1,000 nails".to_owned()]));
}

#[test]
fn a_combat_value_is_counted_or_told_of() {
    for (field, read, doubt) in [
        ("Equipment: rifle (5D)", "2D 5D 6D", ""),
        ("Equipment: pistol (4D damage, ammo 6) with sling", "2D 4D 6D", ""),
        ("Equipment: cutter (STR+2D)", "3D 8D 6D", ""),
        ("Equipment: jacket (Armor Value +1D) with hood", "5D 3D 7D", ""),
        ("Equipment:\n- rope\n- long bow (damage +1D)\n- mail (+2D)", "2D 4D 8D", ""),
        ("Weapons: axe, damage +2D; rope", "3D 5D 6D", ""),
        ("Weapon: Rifle, 5D\nArmor: +1D", "2D 5D 7D", ""),
        ("Move: 10. Rifle (5D), helmet (+1 physical), rope", "2D 5D 6D+1", ""),
        (
            "Abilities:\nClaws: Do STR+1D damage.\nArmor: +1D against physical and energy",
            "5D 7D 7D",
            "",
        ),
        ("Abilities: Natural Ranged\nWeapon: Spit (R2),\ndamage 6D", "2D 6D 6D", ""),
        ("Bite: does 7D damage", "5D 7D 6D", ""),
        ("Special Abilities: Natural Ranged Weapon: Spit (R2), damage 6D", "2D 6D 6D", ""),
        ("Abilities: hide (armor +1D). Equipment: barding (armor +1D)", "5D 3D 8D", ""),
        ("Disadvantages: Brittle (R2), –2 to damage resistance totals", "5D 3D 5D+1", ""),
        ("Equipment: plating (+2D physical, +1D energy)", "5D 3D 8D", "NotCounted"),
        ("Equipment: vest (+1D phys)", "5D 3D 7D", ""),
        ("Equipment: helmet (+2 energy/phys)", "5D 3D 6D+2", ""),
        ("Équipement : cuirasse (+2D physique)", "5D 3D 8D", ""),
        ("Equipment: potion (+2D Physique)", "5D 3D 6D", "NotCounted"),
        (
            "Equipment: mail (+2D physical, +1D energy, −1D Agility)",
            "5D 3D 8D",
            "NotCountedNotCounted",
        ),
        ("Equipment: rifle (4D), gas grenades (7D stun)", "2D 4D 6D", "NotCounted"),
        ("Equipment: rifle (damage 7D, stun only)", "5D 3D 6D", "NotCounted"),
        ("Equipment: stun gun (7D)", "5D 3D 6D", "NotCounted"),
        ("Equipment: pistol (4D/7D stun)", "2D 4D 6D", "NotCounted"),
        ("Equipment: greaves (Armor Value +1 to legs only)", "5D 3D 6D+1", "AlwaysCounted"),
        ("Equipment: mail (+2D); shield (+1D)", "5D 3D 8D", "OneArmourCounted"),
        ("Equipment: zapper (damage 4D)", "2D 4D 6D", "WeaponSkillAssumed"),
        ("Equipment: long sword", "5D 3D 6D", "GearWithoutValue"),
        ("Abilities: Ward (R1), +2D to damage resistance against fire", "5D 3D 6D", "NotCounted"),
        ("Abilities: Quick (R1), +1D to dodge", "5D 3D 6D", "NotCounted"),
        ("Description: Its roar deals 4D damage to all", "5D 3D 6D", "NotCounted"),
        ("Equipment: picks (+1D to lockpicking). Move: 10", "5D 3D 6D", ""),
    ] {
        let text = format!("{WYRM}{field}.");
        assert_eq!(summaries(&text), [format!("Wyrm fantasy {read}")], "{field}");
        let told: String = doubts(&text).concat().chars().filter(|it| it.is_alphabetic()).collect();
        assert_eq!(told, doubt, "{field}");
    }
}

#[test]
fn an_error_keeps_its_place_past_ligatures_and_broken_words() {
    let text = format!("**Rook**: Agility 3D, ﬁre-\narms 5D, dodge 1D, {REST}");
    let place = imported(&text).report.diagnostics.remove(0).place.unwrap();
    assert_eq!((place.line, &place.excerpt[place.mark]), (2, "dodge 1D"));
}

#[test]
fn a_specialisation_that_the_catalogue_lacks_is_rolled_and_wielded() {
    let text = WYRM
        .replace("2D, Physique", "2D, marksmanship: spit 4D, search 3D: smell +1D, Physique")
        + "Natural Abilities: acid spit (damage 9D).";
    assert_eq!((summaries(&text), doubts(&text)), (vec!["Wyrm fantasy 4D 9D 6D".into()], vec![]));
    assert_eq!(first(&text).find("Search (smell)").unwrap().pool, dice("4D"));
}

#[test]
fn gear_may_follow_the_totals_without_a_label() {
    for (gear, read) in
        [("; leather vest (+1D phys), rifle (4D)", "2D 4D 7D"), (" · Claws STR+1D", "5D 7D 6D")]
    {
        let text = WYRM.replace(".\n", gear);
        assert_eq!(
            (summaries(&text), doubts(&text)),
            (vec![format!("Wyrm fantasy {read}")], vec![])
        );
    }
}

#[test]
fn a_name_is_found_past_a_short_word_a_description_or_unknown_fields() {
    for opening in [
        "Equipment: keys\nto the vault, GPS.  Night Clerk: \n",
        "Equipment: some\nrope, Map. Night Clerk: ",
        "\n\n**Night Clerk.** Sleeps at his desk.\n",
        "\n\n### Night Clerk\n\n**Source:** my notes\n\n**Stats:**\n- ",
    ] {
        let text = format!("{WYRM}{opening}Agility 3D, {REST}");
        let names: Vec<_> = all(&text).into_iter().map(|it| it.identity.name).collect();
        assert_eq!(names, ["Wyrm", "Night Clerk"], "{opening}");
    }
}

#[test]
fn skills_may_follow_all_the_attributes_and_gear_may_stand_among_them() {
    let text = "Bear: DEX 2D, PER 3D, STR 5D, claws STR+1D, dodge 3D, sniffing 4D, brawling 6D";
    assert_eq!(summaries(text), ["Bear space-opera 6D 6D 5D"]);
    assert_eq!(first(text).find("Perception/Sniffing").unwrap().pool, dice("4D"));
}

#[test]
fn too_many_blocks_are_refused_before_any_is_read() {
    let whole = "Guard: Agility 3D, Strength 2D.\n\n".repeat(10_001);
    let scraps = "Guard: Agility 3D.\n".repeat(60_001);
    for (text, line) in [(whole, 20_001), (scraps, 60_001)] {
        let Import { blocks, report } = imported(&text);
        let told = report.diagnostics.iter().map(|it| it.place.as_ref().map(|place| place.line));
        assert_eq!((blocks.len(), Vec::from_iter(told)), (0, vec![Some(line)]));
    }
}
