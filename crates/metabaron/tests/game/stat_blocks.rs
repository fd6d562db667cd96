//! Stat blocks, read and written.

use joute_engine::Generator;
use joute_metabaron::fight::Combatant;
use joute_metabaron::{
    Catalogue, Character, Compendium, Import, Tongue, Totals, import, stat_block,
};

use crate::{ANITA, character, dice, findings, source};

const EXAMPLES: &str = include_str!("../../../../examples/stat-blocks.txt");
const REST: &str =
    "Strength 2D, Knowledge 2D, Perception 2D, Mechanical 2D, Technical 2D. Sex: F. Age: 20.";

fn imported(text: &str) -> Import {
    import(&source(text), &Catalogue::embedded())
}

fn first(text: &str) -> Character {
    let Import { sheets, report } = imported(text);
    assert!(!report.has_errors(), "{report:?}");
    Character::of(&sheets[0], &Catalogue::embedded())
}

#[test]
fn totals_become_bonuses_and_the_rest_is_kept() {
    let Import { sheets, report } = imported(EXAMPLES);
    let warden = "Nom : Dock Warden\nArchétype : Dock Warden\nSexe : M\nAge : 30\n\
        Agilité : 2D+2\n  Armes à feu : 1D\n  Esquive : 0D+1\nSavoir : 2D\n  Administration : 1D+1\n\
        Perception : 3D+1\n  Recherche : 1D+1\nVigueur : 3D+1\n  Endurance : 0D+2\n\
        Mécanique : 2D+1\nTechnique : 2D\nPsionique : 0D\n\n\
        Import : OpenD6\nNotes : Move: 9\nPoints d'Amarax : 1\nPoints de personnage : +4\n\
        Arme : Stun baton ; Armes blanches ; +1D+1\nArme : Sidearm ; Armes à feu ; 4D+1\n\
        Armure : Padded coat ; +1\nÉquipement : Whistle\n";
    assert_eq!(sheets[0].to_string(), warden);
    let listed =
        ["1 KeptAsNotes", "4 WeaponSkillAssumed", "4 WeaponSkillAssumed", "0 IdentityNotGiven"];
    assert_eq!(findings(&report), listed);

    // Past creation's limits, she still rolls and fights.
    let mapmaker = Character::of(&sheets[1], &Catalogue::embedded());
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
        ("Agility 3D, dodge 4D brawling 4D", "NotDice"),
        ("Agilty 3D, dodge 4D", "UnknownAttribute"),
    ] {
        let text = format!("Good: Agility 3D, {REST}\n\nBad: Metaphysics 0D, {start}, {REST}");
        let Import { sheets, mut report } = imported(&text);
        report.diagnostics = report.errors().cloned().collect();
        assert_eq!((sheets.len(), findings(&report)), (1, vec![format!("3 {slip}")]));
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
