//! Workbooks: the least that holds a table, those of real programs, and those past a limit.

use std::io::{Cursor, Write};

use joute_files::{Foreign, Problem, Source, parse_whole};

use crate::saving::{Cell, Form};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(*name, options).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xlsx_of(rows: &str) -> Vec<u8> {
    xlsx_with("", &format!("<sheetData>{rows}</sheetData>"))
}

fn xlsx_with(settings: &str, tab: &str) -> Vec<u8> {
    zipped(&[
        (
            "xl/workbook.xml",
            &format!(r#"<workbook><sheet name="A" r:id="a"/>{settings}</workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", r#"<Relationship Id="a" Target="a.xml"/>"#),
        ("xl/styles.xml", r#"<cellXfs><xf/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>"#),
        ("xl/a.xml", tab),
    ])
}

fn ods_of(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &format!("<table>{rows}</table>")),
    ])
}

fn escaped(cell: &Cell, forms: &[Form]) -> String {
    cell.written(forms).replace('&', "&amp;").replace('<', "&lt;")
}

pub(crate) fn xlsx(rows: &[Vec<Cell>], forms: &[Form]) -> Vec<u8> {
    let cell = |cell: &Cell| match cell {
        Cell::Share(share) => format!(r#"<c s="1"><v>{}</v></c>"#, f64::from(*share) / 100.0),
        Cell::Number(number) => format!("<c><v>{number}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, escaped(cell, forms)),
    };
    let row = |row: &Vec<Cell>| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
    xlsx_of(&rows.iter().map(row).collect::<String>())
}

pub(crate) fn ods(rows: &[Vec<Cell>], forms: &[Form]) -> Vec<u8> {
    let cell = |cell: &Cell| match cell {
        Cell::Share(share) => {
            format!(
                r#"<table-cell value-type="percentage" value="{}"/>"#,
                f64::from(*share) / 100.0
            )
        }
        _ => format!("<table-cell><p>{}</p></table-cell>", escaped(cell, forms)),
    };
    let row = |row: &Vec<Cell>| {
        format!("<table-row>{}</table-row>", row.iter().map(cell).collect::<String>())
    };
    ods_of(&rows.iter().map(row).collect::<String>())
}

fn text(bytes: &[u8]) -> Result<String, Problem> {
    Source::from_bytes("book", bytes).map(|source| source.text().to_owned())
}

/// Each has a hidden tab, a tab of notes, then a table at B3 with percentages, a formula, a
/// comment, a merged title and repeated values.
#[test]
fn the_workbooks_of_real_programs_give_the_table_that_was_seen() {
    let seen = "\n\n;Équipe d'été\n;nom;ptsVie;force;adresse;nbCoups;armure\n\
                ;\"Zoé; & <b>\";1200;7;57 %;7;7\n\n;Olga;90;8;100 %;2;0";
    for name in ["openpyxl.xlsx", "libreoffice.xlsx", "libreoffice.ods"] {
        let path = format!("{}/tests/forms/cases/{name}", env!("CARGO_MANIFEST_DIR"));
        let source = Source::open(path.as_ref()).unwrap();
        // This library computes no formula, and the value that it leaves out is not made up.
        let formula = if name.starts_with("openpyxl") { "=…" } else { "1200" };
        assert_eq!(source.text(), seen.replace("1200", formula), "{name}");

        let report = joute_files::Reporter::<Problem>::new(&source).into_report();
        let notice = Problem::OneTabRead { name: "Guerriers".into(), other: "Notes".into() };
        assert_eq!(report.diagnostics[0].problem, notice);
        assert_eq!(Source::open(format!("{path}#notes").as_ref()).unwrap().text(), "À relire");
        let misspelt = Source::open(format!("{path}#Nottes").as_ref());
        assert!(matches!(misspelt, Err(Problem::UnknownKey { nearest: Some(_), .. })));
    }
}

#[test]
fn a_date_or_a_failed_formula_never_passes_for_a_value() {
    let row = r#"<row><c t="e"><v>#REF!</v></c><c s="2"><v>45000</v></c></row>"#;
    assert_eq!(text(&xlsx_of(row)).unwrap(), "\"#REF!\";(date)");
}

#[test]
fn a_zero_left_by_a_program_that_computes_nothing_is_no_value() {
    let row = "<row><c><f>2*3</f><v>0</v></c><c><v>0</v></c></row>";
    assert_eq!(text(&xlsx_of(row)).unwrap(), "0;0");
    let uncomputed = text(&xlsx_with(r#"<calcPr fullCalcOnLoad="1"/>"#, row)).unwrap();
    let cells = uncomputed.split(';').map(|cell| parse_whole(cell, 0, 9));
    assert_eq!(Vec::from_iter(cells), [Err(Problem::UncomputedFormula), Ok(0)]);
}

#[test]
fn a_cell_merged_down_counts_in_each_of_its_rows() {
    let seen = "1;2;3\n1;4;3\n\n;5";
    let cell = |(at, value)| format!(r#"<c r="{at}"><v>{value}</v></c>"#);
    let tab = format!(
        r#"<row>{}</row><row>{}</row><row r="4">{}</row><mergeCell ref="A1:A3"/><mergeCell ref="C1:D2"/>"#,
        [("A1", 1), ("B1", 2), ("C1", 3)].map(cell).concat(),
        cell(("B2", 4)),
        cell(("B4", 5)),
    );
    assert_eq!(text(&xlsx_with("", &tab)).unwrap(), seen);

    let cell = |(value, height)| {
        format!(r#"<table-cell number-rows-spanned="{height}"><p>{value}</p></table-cell>"#)
    };
    let rows = [
        [(1, 3), (2, 1), (3, 2)].map(cell).concat(),
        format!("<covered-table-cell/>{}", cell((4, 1))),
        "<covered-table-cell/>".to_owned(),
        format!("<table-cell/>{}", cell((5, 1))),
    ];
    let rows = rows.map(|cells| format!("<table-row>{cells}</table-row>")).concat();
    assert_eq!(text(&ods_of(&rows)).unwrap(), seen);
}

#[test]
fn parts_are_found_through_their_relationships() {
    let related =
        |kind, target| format!(r#"<Relationship Id="{kind}" Type="x/{kind}" Target="{target}"/>"#);
    for (tab, target) in [
        ("Book/Tabs/A.xml", "tabs/a.xml"),
        (r"book\tabs\a.xml", r"tabs\a.xml"),
        ("book/a.xml", "./a.xml"),
        ("a.xml", "../a.xml"),
        ("other/a.xml", "/other/a.xml"),
        ("book/my tab.xml", "my%20tab.xml"),
    ] {
        let parts =
            [related("worksheet", target), related("styles", "s"), related("sharedStrings", "/t")];
        let book = zipped(&[
            ("_rels/.rels", &related("officeDocument", "book/main.xml")),
            ("book/main.xml", r#"<workbook><sheet name="A" r:id="worksheet"/></workbook>"#),
            ("book/_rels/main.xml.rels", &parts.concat()),
            ("book/s", r#"<cellXfs><xf numFmtId="9"/></cellXfs>"#),
            ("t", "<si><t>Ada</t></si>"),
            (tab, r#"<row><c t="s"><v>0</v></c><c><v>2</v></c></row>"#),
        ]);
        assert_eq!(text(&book).as_deref(), Ok("Ada;200 %"), "{target}");
    }
}

#[test]
fn each_way_of_storing_a_cell_gives_what_was_seen() {
    for (cell, seen) in [
        (r#"<c t="d"><v>2025-03-01</v></c>"#, "(date)"),
        (r#"<c t="str"><f>A2</f></c>"#, "=…"),
        (r#"<c t="str"><f>""</f><v></v></c>"#, ""),
        (r#"<c t="str"><f>A2</f><v>a_x000A_b</v></c>"#, "a b"),
        (r#"<c t="inlineStr"><v>Ada</v></c>"#, "Ada"),
        (r#"<c><v>7</v><is><t>7</t></is></c>"#, "7"),
        (r#"<c t="e"><v>#NEW!</v></c>"#, "\"#ERROR!\""),
        (r#"<c r="b1" xmlns:s="x"><v>2</v></c><c r="A1"><v> 1 </v></c>"#, "1;2"),
    ] {
        assert_eq!(text(&xlsx_of(&format!("<row>{cell}</row>"))).as_deref(), Ok(seen), "{cell}");
    }
    for (attributes, displayed, seen) in [
        (r#"value-type="time" time-value="PT5H""#, "<p>5</p>", "(date)"),
        (r#"formula="=A2""#, "", "=…"),
        (r#"formula="=A2" value-type="float""#, "<p>0</p>", "=…"),
        (r#"formula="=A2""#, "<p/>", ""),
        (r#"formula="=A2" value-type="float" value="0""#, "<p>Err:502</p>", "\"#ERROR!\""),
        (r#"formula="=A2" value-type="float" value="900""#, "<p>###</p>", "900"),
        (
            r#"o:value-type="string" string-value="" c:value-type="error""#,
            "<p>#NOM ?</p>",
            "\"#NOM?\"",
        ),
        (r#"value-type="string" string-value="a""#, "<p>Team a</p>", "a"),
        (r#"value-type="percentage" value="75""#, "<p>75</p>", "75"),
        (r#"value-type="float" value="2""#, "<p>200,0 %</p>", "200 %"),
        (r#"value-type="float" value="75""#, "<p>75%</p>", "75"),
        ("", "<p>A<annotation><p>x</p></annotation>da</p>", "Ada"),
    ] {
        let row =
            format!("<table-row><table-cell {attributes}>{displayed}</table-cell></table-row>");
        assert_eq!(text(&ods_of(&row)).as_deref(), Ok(seen), "{row}");
    }
}

#[test]
fn a_small_table_beside_a_large_hidden_tab_is_read() {
    let large = "x".repeat(17 << 20);
    let sheets = r#"<sheet name="Big" state="hidden" r:id="b"/><sheet name="A" r:id="a"/>"#;
    let xlsx = zipped(&[
        ("xl/workbook.xml", sheets),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationship Id="a" Target="a"/><Relationship Id="b" Target="b"/>"#,
        ),
        ("xl/sharedStrings.xml", &format!("<si><t>{large}</t></si><si><t>Ada</t></si>")),
        ("xl/a", r#"<row><c t="s"><v>1</v></c></row>"#),
        ("xl/b", &large),
    ]);
    assert_eq!(text(&xlsx).as_deref(), Ok("Ada"));

    let row = |text| format!("<table-row><table-cell><p>{text}</p></table-cell></table-row>");
    let style = r#"<style name="h"><table-properties display="false"/></style>"#;
    let content = format!(
        r#"{style}<table style-name="h">{}</table><table>{}</table>"#,
        row(&*large),
        row("Ada")
    );
    let ods = zipped(&[("mimetype", "spreadsheet"), ("content.xml", &content)]);
    assert_eq!(text(&ods).as_deref(), Ok("Ada"));
}

#[test]
fn what_is_no_sound_workbook_is_called_what_it_is() {
    let office = Problem::NotText { kind: Foreign::Office };
    assert_eq!(text(&zipped(&[("word/document.xml", "<a/>")])), Err(office.clone()));
    let main = r#"<Relationship Type="x/officeDocument" Target="word/document.xml"/>"#;
    assert_eq!(text(&zipped(&[("_rels/.rels", main), ("word/document.xml", "<a/>")])), Err(office));
    assert_eq!(text(&xlsx_with("", "<sheetData><row/>")), Err(Problem::DamagedWorkbook));
    assert_eq!(text(&xlsx_of("<row/>")[..200]), Err(Problem::DamagedWorkbook));
    assert_eq!(text(&xlsx_of("<row><c></row>")), Err(Problem::DamagedWorkbook));
}

#[test]
fn a_small_workbook_that_unpacks_past_a_limit_is_refused() {
    let too_large = Err(Problem::UnpacksTooLarge { megabytes: 16 });
    assert_eq!(text(&xlsx_of(&" ".repeat(17 << 20))), too_large);
    let repeated = |rows, columns, content: &str| {
        let cell = format!(r#"<table-cell number-columns-repeated="{columns}">"#);
        let row = format!(r#"<table-row number-rows-repeated="{rows}">"#);
        text(&ods_of(&format!("{row}{cell}<p>{content}</p></table-cell></table-row>")))
    };
    assert_eq!(repeated(1_000_000, 16_000, ""), Ok(String::new()));
    assert_eq!(repeated(1_000_000, 16_000, &"x".repeat(100)), too_large);
    let far = r#"<row r="4000000000"><c><v>1</v></c></row>"#;
    assert_eq!(text(&xlsx_of(far)), Err(Problem::TooManyLines { limit: 1_000_000 }));
}
