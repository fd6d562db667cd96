//! Every format gives back the values that were written, however the file was saved.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod pitfalls;
mod saving;
mod workbooks;

use std::fmt::Debug;

use joute_dice::DiceCode;
use joute_fighters::{Hp, Rules};
use joute_files::{Reading, Source, tidy};
use joute_metabaron::{Books, Catalogue, Compendium, Rank, Role, Setting, Sex, Sheet};
use joute_warriors::Characteristic;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{RngSeed, TestRunner};

use saving::Cell::{self, Dice, Number, Share, Text, Word};
use saving::{Form, OF_CELLS, OF_COLUMNS, OF_TEXT, Table, encoded};

/// Runs `check` on made-up content: clean, in each form alone, then in any mix of forms.
fn in_every_form<S: Strategy>(forms: &[&[Form]], content: S, check: impl Fn(&S::Value, &[Form])) {
    let run = |cases, forms: BoxedStrategy<Vec<Form>>| {
        let (rng_seed, failure_persistence) = (RngSeed::Fixed(5), None);
        let config = ProptestConfig { cases, rng_seed, failure_persistence, ..Default::default() };
        let outcome = TestRunner::new(config).run(&(&content, forms), |(content, forms)| {
            check(&content, &forms);
            Ok(())
        });
        outcome.unwrap();
    };
    let forms = forms.concat();
    run(4, Just(Vec::new()).boxed());
    forms.iter().for_each(|&form| run(4, Just(vec![form]).boxed()));
    run(300, subsequence(forms, 2..10).boxed());
}

fn read<T, P: Debug>(bytes: &[u8], read: impl FnOnce(&Source) -> Reading<T, P>) -> T {
    let source = Source::from_bytes("file", bytes).unwrap();
    read(&source).unwrap_or_else(|report| panic!("{report:?}\n{}", source.text())).value
}

fn name() -> impl Strategy<Value = String> {
    "[A-ZÉ][a-zéèç ',;&<\"-]{0,9}".prop_map(|start| tidy(&format!("{start} d'été")))
}

fn code(points: std::ops::Range<u32>) -> impl Strategy<Value = DiceCode> {
    points.prop_map(DiceCode::from_points)
}

#[test]
fn a_roster_reads_the_same() {
    let skill = (name(), name(), 0..2_000_u32, 0..9_u32, 0..100_u32);
    let stats = (1..9_000_u32, 0..3_000_u32, 0..100_u32, 100..400_u32);
    let fighters = prop::collection::vec((name(), stats, prop::array::uniform4(skill)), 1..4);
    in_every_form(&[OF_TEXT, OF_CELLS, OF_COLUMNS], fighters, |fighters, forms| {
        let headers: Vec<&[_]> = vec![
            &["nom", "pv", "pvmax", "atk", "déf", "tc", "dc"],
            &["nom", "description", "dégâts", "type", "cd", "points"],
        ];
        let mut table = Table { headers, ..Table::default() };
        for (index, (name, (hp, attack, rate, damage), skills)) in fighters.iter().enumerate() {
            let numbers = [*hp, hp + 1, *attack, attack + 2].map(Number);
            let shares = [Share(*rate), Share(*damage)];
            table.rows.push([&[Text(format!("{name} {index}"))], &numbers[..], &shares].concat());
            table.rows.extend(skills.clone().map(|(name, text, power, cooldown, points)| {
                let element = Word("Électro");
                vec![
                    Text(name),
                    Text(text),
                    Share(power),
                    element,
                    Number(cooldown),
                    Number(points),
                ]
            }));
        }
        let rules = Rules::default();
        let roster = read(&table.saved(forms), |file| joute_fighters::Roster::read(file, &rules));
        assert_eq!(roster.fighters().len(), fighters.len());
        for (index, (read, written)) in roster.fighters().iter().zip(fighters).enumerate() {
            let (name, (hp, attack, rate, damage), skills) = written;
            assert_eq!(read.name, format!("{name} {index}"));
            assert_eq!([read.hp, read.max_hp], [*hp, hp + 1].map(Hp::whole));
            let stats = [read.attack, read.defense, read.crit_rate.get(), read.crit_damage];
            assert_eq!(stats, [*attack, attack + 2, *rate, *damage]);
            let read_skills = read.skills.iter().cloned().map(|skill| {
                assert_eq!(Ok(skill.element), rules.parse_element("100"));
                (skill.name, skill.description, skill.power, skill.cooldown.into(), skill.points)
            });
            assert_eq!(&Vec::from_iter(read_skills), skills);
        }
    });
}

#[test]
fn a_table_of_warriors_reads_the_same() {
    let values = [1..9_000_u32, 0..2_000, 0..100, 1..20, 0..100];
    let warriors = prop::collection::btree_map(name(), values, 1..4);
    in_every_form(&[OF_TEXT, OF_CELLS, OF_COLUMNS], warriors, |warriors, forms| {
        let row = |(name, &[hp, strength, accuracy, blows, armour]): (&String, &[u32; 5])| {
            let values =
                [Number(hp), Number(strength), Share(accuracy), Number(blows), Share(armour)];
            [Text(name.clone())].into_iter().chain(values).collect()
        };
        let table = Table {
            headers: vec![&["nom", "ptsVie", "force", "adresse", "nbCoups", "armure"]],
            needs_header: true,
            rows: warriors.iter().map(row).collect(),
        };
        assert_eq!(&warriors_of(&table.saved(forms)), warriors);
    });
}

fn warriors_of(bytes: &[u8]) -> std::collections::BTreeMap<String, [u32; 5]> {
    let roster = read(bytes, joute_warriors::Roster::read);
    let values = |warrior: joute_warriors::Warrior| Characteristic::ALL.map(|on| warrior.get(on));
    roster.members().iter().map(|member| (member.name.clone(), values(member.warrior))).collect()
}

#[test]
fn warriors_in_json_read_the_same() {
    in_every_form(&[OF_TEXT], (name(), 1..9_000_u32), |(name, hp), forms| {
        let (key, quoted) =
            (Word("ptsVie").written(forms), Text(format!("{name:?}")).written(forms));
        let others = r#""force": 2, "adresse": 3, "nbCoups": 4, "armure": 5"#;
        let text = format!("{{\n  {quoted}: {{\"{key}\": {hp},\n {others}}}\n}}\n");
        assert_eq!(warriors_of(&encoded(text, forms)), [(name.clone(), [*hp, 2, 3, 4, 5])].into());
    });
}

#[test]
fn a_catalogue_reads_the_same() {
    let entries = prop::collection::vec((name(), code(0..7), code(7..20)), 1..7);
    in_every_form(&[OF_TEXT, OF_CELLS, OF_COLUMNS], entries, |entries, forms| {
        let ranks = [("a", Rank::Attribute), ("c", Rank::Skill), ("s", Rank::Specialisation)];
        let mut table =
            Table { headers: vec![&["niveau", "nom", "min", "max"]], ..Table::default() };
        let mut written = Vec::new();
        for (index, (name, min, max)) in entries.iter().enumerate() {
            let ((letter, rank), name) = (ranks[index % 3], format!("{name} {index}"));
            table.rows.push(vec![Word(letter), Text(name.clone()), Dice(*min), Dice(*max)]);
            written.push((rank, name, *min, *max));
        }
        let catalogue = read(&table.saved(forms), Catalogue::read);
        let entries = catalogue.ids().map(|id| catalogue[id].clone());
        let entries = entries.map(|entry| (entry.rank, entry.name, entry.min, entry.max));
        assert_eq!(entries.collect::<Vec<_>>(), written);
    });
}

#[test]
fn a_sheet_reads_the_same_as_lines_or_as_cells() {
    const NAMES: [&str; 5] = ["Agilité", "Armes à feu", "Épée", "Technique", "Réparation d'armes"];
    let catalogue = Catalogue::embedded();
    let content = || (name(), name(), 1..3_000_u32, prop::array::uniform5(code(1..13)));
    for is_table in [false, true] {
        let forms = [OF_TEXT, if is_table { OF_CELLS } else { &[] }];
        in_every_form(&forms, content(), |(name, archetype, age, values), forms| {
            let mut rows = vec![
                vec![Word("Nom"), Text(name.clone())],
                vec![Word("Archétype"), Text(archetype.clone())],
                vec![Word("Sexe"), Word("f")],
                vec![Word("Âge"), Number(*age)],
            ];
            rows.extend(NAMES.iter().zip(values).map(|(name, &code)| vec![Word(name), Dice(code)]));
            let line = |row: &Vec<Cell>| {
                format!("{} : {}\n", row[0].written(forms), row[1].written(forms))
            };
            let bytes = if is_table {
                Table { rows, ..Table::default() }.saved(forms)
            } else {
                encoded(rows.iter().map(line).collect(), forms)
            };
            let sheet = read(&bytes, |file| Sheet::read(file, &catalogue));
            let identity = &sheet.identity;
            assert_eq!(
                (&identity.name, &identity.archetype, identity.age),
                (name, archetype, *age)
            );
            let lines: Vec<_> =
                sheet.lines().map(|line| (line.name.as_str(), line.value)).collect();
            assert_eq!(lines, NAMES.into_iter().zip(*values).collect::<Vec<_>>());

            let rewritten = encoded(sheet.to_string(), &[]);
            let again = read(&rewritten, |file| Sheet::read(file, &catalogue));
            assert_eq!(again.identity, sheet.identity);
        });
    }
}

#[test]
fn artefacts_read_the_same() {
    let rules = Rules::default();
    in_every_form(&[OF_TEXT, OF_CELLS, OF_COLUMNS], (name(), 1..90_u32), |(name, bonus), forms| {
        let read = |forms: &[Form]| {
            let bonus =
                Text(format!("atk+{}", Share(*bonus).written(forms).trim_end_matches(" %")));
            let rows = vec![vec![Text(name.clone()), Word("anneau"), Word("Marée"), bonus]];
            let headers: Vec<&[_]> = vec![&["nom", "emplacement", "set", "stat"]];
            let bytes = Table { headers, rows, ..Table::default() }.saved(forms);
            read(&bytes, |file| joute_fighters::artefacts::Inventory::read(file, &rules))
        };
        assert_eq!((&read(forms).artefacts()[0].name, read(forms)), (name, read(&[])));
    });
}

#[test]
fn a_compendium_reads_the_same() {
    let catalogue = Catalogue::embedded();
    in_every_form(
        &[OF_TEXT, OF_CELLS],
        (name(), code(3..20), 9..2_000_u32),
        |(name, code, age), forms| {
            let rows = vec![
                vec![Word("Archétype"), Text(name.clone())],
                vec![Word("Compétences"), Text("Réparation d'armes".into()), Text("Jeu".into())],
                vec![Word("Équipement"), Word("Masse")],
                vec![Word("Âge"), Number(8), Number(*age)],
                vec![Word("Arme"), Text("Masse".into()), Text("Épée".into()), Dice(*code)],
            ];
            let bytes = Table { rows, ..Table::default() }.saved(forms);
            let compendium = read(&bytes, |file| Compendium::read(file, &catalogue));
            let archetype = compendium.archetypes().last().unwrap();
            assert_eq!((archetype.name(Sex::F), &archetype.ages), (&**name, &(8..=*age)));
            assert_eq!(archetype.skills, ["Réparation d'armes", "Jeu"]);
            assert_eq!(archetype.gear[0].to_string(), format!("Arme : Masse ; Épée ; {code}"));
        },
    );
}

#[test]
fn a_setting_reads_the_same() {
    in_every_form(&[OF_TEXT, OF_CELLS], (name(), code(3..60)), |(name, code), forms| {
        let rows = vec![
            vec![Word("Titre"), Text(name.clone())],
            vec![Word("Catalogue"), Text("règles.txt".into())],
            vec![Word("TPA"), Dice(*code)],
            vec![Word("Résistance"), Text("Santé d'acier".into()), Text("Cran".into())],
        ];
        let setting = read(&Table { rows, ..Table::default() }.saved(forms), Setting::read);
        assert_eq!((setting.labels.title.spellings(), setting.totals.tpa), ([&**name; 2], *code));
        assert_eq!(Vec::from_iter(setting.names(Role::Resistance)), ["Santé d'acier", "Cran"]);
    });
}

#[test]
fn a_stat_block_reads_the_same() {
    let books = [Books::metabaron()];
    in_every_form(&[OF_TEXT], (name(), code(3..9), code(9..20)), |(name, low, high), forms| {
        let cells =
            [Text(name.clone()), Word("Agilité"), Dice(*low), Word("armes à feu"), Dice(*high)];
        let [title, agility, base, firearms, total] = cells.map(|cell| cell.written(forms));
        let bytes =
            encoded(format!("{title} : {agility} {base}, {firearms} {total}.\nAge : 9.\n"), forms);
        let import = joute_metabaron::import(&Source::from_bytes("file", &bytes).unwrap(), &books);
        let sheet = import.sheets().next().unwrap();
        assert_eq!((&sheet.identity.name, sheet.identity.age), (name, 9));
        assert!(sheet.lines().take(2).map(|line| line.value).eq([*low, *high - *low]));
    });
}

#[test]
fn rules_read_the_same() {
    // To the detector, a long run of `é` in Windows-1252 is a Hebrew word.
    let content = ("[A-Z]([a-z]é?){2,4} d'été", 1..9_000_u32, 0..300_u32);
    in_every_form(&[OF_TEXT], content, |(name, rounds, strike), forms| {
        let rules = |forms: &[Form]| {
            let cells = [Word("battle"), Word("max_rounds"), Number(*rounds), Share(*strike)];
            let [battle, max_rounds, rounds, strike] = cells.map(|cell| cell.written(forms));
            let is_curly = forms.contains(&Form::CurlyApostrophes);
            let name = Text(name.clone()).written(forms);
            let name = if is_curly { format!("“{name}”") } else { format!("\"{name}\"") };
            let text = format!(
                "[{battle}]\n{max_rounds} = {rounds}\nbasic_strike = {strike} # ok\n\
                 [elements.water]\nfr = {name}\n"
            );
            read(&encoded(text, forms), Rules::read)
        };
        let read = rules(forms);
        assert_ne!(read, Rules::default());
        assert_eq!(read.parse_element(name), read.parse_element("water"));
        assert_eq!(read, rules(&[]));
    });
}
