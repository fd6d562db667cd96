//! One target for each parser. Whatever the bytes, it must end without a panic, and keep the
//! promises that it asserts. `fuzz/run` drives them with libFuzzer; `cargo test` runs a short,
//! seeded series of mutations.

mod rpgmaker;

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use joute_dice::DiceCode;
use joute_engine::{Battle, Level, Luck, PerSide, Silence, Teams};
use joute_fighters::artefacts::Inventory;
use joute_fighters::{Example, Matchup, Rules};
use joute_files::{Comments, Reading, Report, Source, parse_hundredths, parse_whole};
use joute_metabaron::{
    Books, Catalogue, Character, Compendium, Draft, SHIPPED, Setting, Sheet, Tongue, Totals,
};
use joute_playthrough::Saved;

#[derive(Clone, Copy)]
pub struct Target {
    pub name: &'static str,
    pub run: fn(&[u8]),
    pub seeds: &'static [&'static str],
}

pub const TARGETS: [Target; 16] = [
    Target {
        name: "text",
        run: text,
        seeds: &[
            "sep=;\r\n\"a;\"\"b\";1 200;2d + 2;1,2E+03 // c\n",
            "a,\"b, c,d\n1,2\",3,#N/A,é # e\n\"f,4,5,6\ng\",7,8,9",
        ],
    },
    Target {
        name: "workbook",
        run: workbook,
        seeds: &[include_str!("../seeds/xlsx.txt"), include_str!("../seeds/ods.txt")],
    },
    Target {
        name: "roster",
        run: roster,
        seeds: &[
            include_str!("../../examples/dracaufeu.txt"),
            include_str!("../seeds/roster.txt"),
            include_str!("../seeds/roster-moved.txt"),
        ],
    },
    Target {
        name: "rules",
        run: rules,
        seeds: &[
            Rules::DEFAULT_TEXT,
            Example::Party.rules(),
            Example::Creatures.rules(),
            Example::Gauge.rules(),
        ],
    },
    Target {
        name: "formula",
        run: formula,
        seeds: &[
            "max(1, a.atk * 4 - b.def * 2.5e1) / -sqrt(abs(power))",
            "a.atk >= 3 && !(b.def == .5 || power != 2) ? Math.floor(power) : min(ceil(1), round(2))",
        ],
    },
    Target { name: "rpgmaker", run: rpgmaker::project, seeds: &[rpgmaker::PROJECT_SEED] },
    Target { name: "rpgmaker-formula", run: rpgmaker::formula, seeds: &rpgmaker::FORMULA_SEEDS },
    Target { name: "game", run: game, seeds: &[include_str!("../seeds/game.txt")] },
    Target {
        name: "warriors",
        run: warriors,
        seeds: &[
            joute_warriors::Roster::EMBEDDED_TEXT,
            include_str!("../seeds/warriors.txt"),
            "nom;ptsVie;force;adresse;nbCoups;armure\nA;9;6;75;3;30\nforce;nom;ptsVie;adresse;nbCoups;armure\n8;\"B\nb\";9;9;2;3",
        ],
    },
    Target {
        name: "catalogue",
        run: catalogue,
        seeds: &["niveau;nom;min;max\nA;Corps;1D;4D\nC;Saut;0D;2D\nS;Perche;0D+1;1D\nC;Nage;0;1d2"],
    },
    Target {
        name: "sheet",
        run: sheet,
        seeds: &[
            include_str!("../../examples/anita.txt"),
            include_str!("../seeds/sheet.txt"),
            "Nom;\"A\nb\"\nArchétype;B\nSexe;F\nAge;9\nNotes;\"c;\n\"\"d\"\"\";\nAgilité;2D\nArme;E;Jeu;1D\n",
        ],
    },
    Target {
        name: "compendium",
        run: compendium,
        seeds: &[
            "Arme : A ; Jeu ; +1D\nArmure;B;+2\nArchétype : C ; D\nAttributs : Savoir\nCompétences : Arts ; Savoir/Désert\nÉquipement : A ; E\nAge : 2 ; 9",
        ],
    },
    Target {
        name: "stat-blocks",
        run: stat_blocks,
        seeds: &[
            include_str!("../../examples/stat-blocks.txt"),
            include_str!("../../examples/bestiary.txt"),
        ],
    },
    Target { name: "setting", run: setting, seeds: &[SHIPPED[0].setting, SHIPPED[4].setting] },
    Target { name: "artefacts", run: artefacts, seeds: &[Inventory::EMBEDDED_TEXT] },
    Target {
        name: "record",
        run: record,
        seeds: &[
            include_str!("../../crates/playthrough/tests/records/cases/warriors-1.json"),
            include_str!("../../crates/playthrough/tests/records/cases/fighters-1.json"),
            include_str!("../../crates/playthrough/tests/records/cases/gauntlet-1.json"),
            include_str!("../../crates/playthrough/tests/records/cases/gauntlet-2.json"),
        ],
    },
];

static RULES: LazyLock<Rules> = LazyLock::new(Rules::default);
static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::embedded);

fn source(bytes: &[u8]) -> Option<Source> {
    Source::from_bytes("fuzz", bytes).ok()
}

/// A view slices each excerpt at its mark.
fn assert_showable<P>(report: &Report<P>) {
    for place in report.diagnostics.iter().filter_map(|found| found.place.as_ref()) {
        assert!(place.excerpt.get(place.mark.clone()).is_some() && !place.excerpt.contains('\n'));
    }
}

/// A refusal always has a reason.
fn read<T, P>(bytes: &[u8], read: impl FnOnce(&Source) -> Reading<T, P>) -> Option<T> {
    let reading = read(&source(bytes)?);
    let report = reading.as_ref().map_or_else(|report| report, |parsed| &parsed.warnings);
    assert_showable(report);
    assert_eq!(report.has_errors(), reading.is_err());
    reading.ok().map(|parsed| parsed.value)
}

/// Encodings, rows, numbers and dice codes.
fn text(bytes: &[u8]) {
    const LABELS: [&str; 5] = ["utf-8", "macintosh", "utf-16le", "shift_jis", "iso-2022-jp"];
    let named = LABELS[bytes.len() % LABELS.len()].parse().ok();
    for source in
        [None, named].map(|named| Source::from_bytes_as("fuzz", bytes, named)).iter().flatten()
    {
        assert_eq!(source.stamp().to_string().parse(), Ok(source.stamp()));
        cells(source);
    }
}

fn cells(source: &Source) {
    for row in source.rows(Comments::SlashesAndHash) {
        for cell in row.cells() {
            assert!(source.text().get(cell.span.start..cell.span.end).is_some());
            assert!(parse_whole(&cell.text, 1, 9_999).iter().all(|at| (1..=9_999).contains(at)));
            assert!(parse_hundredths(&cell.text, 100).iter().all(|&value| value <= 10_000));
            for code in [cell.text.parse(), DiceCode::parse_pool(&cell.text)].into_iter().flatten()
            {
                assert_eq!(code.to_string().parse(), Ok(code));
            }
            if let Ok(typed) = cell.text.parse::<joute_dice::Handful>() {
                assert_eq!(typed.to_string().parse(), Ok(typed));
            }
        }
    }
}

/// An archive's checksums would stop nearly every mutation, so the bytes are its parts: each a
/// name and a line of XML.
fn workbook(bytes: &[u8]) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for line in String::from_utf8_lossy(bytes).lines().take(8) {
        let (name, content) = line.split_once(' ').unwrap_or((line, ""));
        if zip.start_file(name, stored).is_ok() {
            zip.write_all(content.as_bytes()).expect("memory takes any write");
        }
    }
    if let Some(source) = zip.finish().ok().and_then(|archive| source(archive.get_ref())) {
        assert!(source.text().len() <= 3 * joute_files::MAX_BYTES);
    }
}

fn roster(bytes: &[u8]) {
    if let Some(roster) = read(bytes, |source| joute_fighters::Roster::read(source, &RULES)) {
        assert!(!roster.fighters().is_empty());
        assert!(roster.fighters().iter().all(|one| one.hp <= one.max_hp && !one.name.is_empty()));
    }
}

/// Rules that read are written as rules that read the same, since a record holds them so.
fn rules(bytes: &[u8]) {
    let Some(rules) = read(bytes, Rules::read) else { return };
    let again = Rules::read_whole(&Source::from_text("again", &rules.text()));
    assert_eq!(again.expect("written rules read").value.text(), rules.text());
}

/// An error points into the text, and a formula's own text gives the same bits.
fn formula(bytes: &[u8]) {
    let names = [("a.atk", 30.0), ("b.def", 0.0), ("power", -1.5)];
    let names = names.map(|(name, value)| (name.to_owned(), value));
    let text = String::from_utf8_lossy(bytes);
    let value = |formula: &joute_formula::Formula<f64>| formula.value(|it| it).to_bits();
    match joute_formula::Formula::parse(&text, &names) {
        Ok(formula) => {
            let again = joute_formula::Formula::parse(formula.text(), &names);
            assert_eq!(value(&again.expect("a formula's text reads")), value(&formula));
        }
        Err(error) => assert!(text.get(error.place).is_some()),
    }
}

/// The bytes are rules, `===`, then a roster. Whatever they say, a battle comes to an end.
fn game(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Some((rules, roster)) = text.split_once("===") else { return };
    let Some(rules) = read(rules.as_bytes(), Rules::read) else { return };
    let roster = read(roster.as_bytes(), |source| joute_fighters::Roster::read(source, &rules));
    let Some(roster) = roster else { return };
    let team = Vec::from_iter(roster.fighters().iter().take(3).cloned());
    let game = Matchup::new(rules, Teams::new(team.clone(), team).expect("1 to 3 a side"), None);
    let (levels, mut luck) = (PerSide { left: Level::Hard, right: Level::Random }, Luck::new(1, 0));
    Battle::start(&game, &mut luck.dice, &mut Silence).finish(
        &game,
        &levels,
        &mut luck,
        &mut Silence,
    );
}

fn warriors(bytes: &[u8]) {
    if let Some(roster) = read(bytes, joute_warriors::Roster::read) {
        assert!(roster.members().iter().all(|one| !one.name.is_empty()));
    }
}

/// Any catalogue gives a character.
fn catalogue(bytes: &[u8]) {
    let Some(catalogue) = read(bytes, Catalogue::read) else { return };
    let mut chance = joute_engine::Generator::new(1);
    let cheapest = Draft::cheapest(&catalogue).totals();
    for totals in [cheapest, Totals { tpc: cheapest.tpc + DiceCode::from_dice(1), ..cheapest }] {
        if let Ok(sheet) = joute_metabaron::random_character(&catalogue, totals, &mut chance) {
            assert_eq!(sheet.totals(), totals);
        }
    }
}

/// A sheet that reads is written as one that reads the same.
fn sheet(bytes: &[u8]) {
    let judge = |source: &Source| joute_metabaron::check(source, &CATALOGUE, Totals::default());
    let Some(verdict) = source(bytes).as_ref().map(judge) else { return };
    assert_showable(&verdict.report);
    if let Some(mut salvaged) = source(bytes).and_then(|file| Sheet::salvage(&file, &CATALOGUE)) {
        let correction = salvaged.corrections(&CATALOGUE).next();
        correction.inspect(|correction| salvaged.correct(correction, &CATALOGUE));
        Character::of(&salvaged, &CATALOGUE);
    }
    let Some(sheet) = verdict.sheet else { return };
    let again = judge(&Source::from_text("again", &sheet.to_string())).sheet;
    assert_eq!(again.expect("a written sheet reads").totals(), sheet.totals());
}

fn compendium(bytes: &[u8]) {
    let Some(compendium) = read(bytes, |source| Compendium::read(source, &CATALOGUE)) else {
        return;
    };
    let archetype = compendium.archetypes().last().expect("the embedded ones are there");
    let sheet = archetype.draw(&CATALOGUE, Totals::USUAL, &mut joute_engine::Generator::new(1));
    assert_eq!(sheet.map(|sheet| sheet.totals()), Ok(Totals::USUAL));
}

/// A file gives characters, or says why not.
fn stat_blocks(bytes: &[u8]) {
    let Some(source) = source(bytes) else { return };
    let books = joute_metabaron::with_shipped(Books::metabaron());
    let import = joute_metabaron::import(&source, &books);
    assert_showable(&import.report);
    assert!(import.report.has_errors() || import.sheets().next().is_some());
    for block in &import.blocks {
        let character = block.sheet.as_ref().map(|sheet| books[block.books].character(sheet));
        character.map(|character| joute_metabaron::stat_block(&character, Tongue::English));
    }
}

/// Under a setting whose roles are all in its catalogue, a character has what a fight needs.
fn setting(bytes: &[u8]) {
    let Some(setting) = read(bytes, Setting::read) else { return };
    let books = Books { setting, ..Books::metabaron().clone() };
    let anita = Source::from_text("", include_str!("../../examples/anita.txt"));
    let character = books.character(&books.read(&anita).expect("the example reads").value);
    assert!(character.combat().is_ok() || books.miscast().next().is_some());
}

fn artefacts(bytes: &[u8]) {
    read(bytes, |source| Inventory::read(source, &RULES));
}

/// A game that opens can be saved, and opens again as the same.
fn record(bytes: &[u8]) {
    let Some(game) = source(bytes).and_then(|file| Saved::read(file.text()).ok()) else { return };
    let written = game.record().to_string();
    assert_eq!(
        Saved::read(&written).expect("a written record reads").record().to_string(),
        written
    );
}
