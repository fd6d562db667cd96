//! Holds the workbook reader to calamine on generated workbooks: every cell reads the same, but a
//! percentage is a hundred times what calamine gives.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use calamine::{Data, Ods, Reader, Xlsx};
use joute_files::{Comments, Source, tidy};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// What a cell holds. The last number of each picks one of the ways to store it.
#[derive(Clone, Debug)]
enum Content {
    Empty,
    Text(String, usize),
    Number(f64, usize),
    Percent(u32),
    Date(u32, usize),
    Boolean(bool),
    Failure(&'static str),
}

/// Each row comes after so many empty ones, and each cell so many times.
type Table = Vec<(usize, Vec<(Content, usize)>)>;

fn table() -> impl Strategy<Value = Table> {
    let way = || 0..60_usize;
    let failures = vec!["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let content = prop_oneof![
        2 => Just(Content::Empty),
        5 => ("[a-cé漢😀0-2 ;,&<>\"'%_\n-]{0,8}", way()).prop_map(|(text, way)| Content::Text(text, way)),
        2 => (-99..99_999_i32, way()).prop_map(|(whole, way)| Content::Number(whole.into(), way)),
        1 => (-999..999_999, way()).prop_map(|(it, way)| Content::Number(f64::from(it) / 1e3, way)),
        1 => (0..400_u32).prop_map(Content::Percent),
        1 => (1..28_u32, way()).prop_map(|(day, way)| Content::Date(day, way)),
        1 => any::<bool>().prop_map(Content::Boolean),
        1 => prop::sample::select(failures).prop_map(Content::Failure),
    ];
    prop::collection::vec((0..3_usize, prop::collection::vec((content, 1..3_usize), 0..20)), 0..6)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&#62;").replace('"', "&quot;")
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in parts {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Styles 0 to 4 are plain, 5 is a percentage, and 6 to 10 are dates.
const FORMAT_IDS: [usize; 11] = [0, 3, 11, 164, 165, 9, 14, 22, 46, 166, 167];
const CUSTOM_FORMATS: [&str; 4] = ["0\" days, %\"", "[Red]0.0;\\m0", "yyyy", "[$-40C]d\\ mmmm;@"];

/// A cell's attributes and its elements.
fn xlsx_cell(content: &Content, shared: &mut Vec<String>) -> (String, String) {
    let typed = |kind: &str, inside: String| (format!(r#"t="{kind}""#), inside);
    let styled = |style: usize, inside: String| (format!(r#"s="{style}""#), inside);
    let run = |text: &str| format!(r#"<t xml:space="preserve">{}</t>"#, escaped(text));
    match content {
        Content::Empty => styled(1, String::new()),
        Content::Text(text, way) => {
            let rich = match way % 4 {
                0 => run(text),
                1 => text
                    .chars()
                    .map(|it| format!("<r><rPr><b/></rPr>{}</r>", run(&it.to_string())))
                    .collect(),
                2 => run(text) + r#"<rPh sb="0" eb="1"><t>カン</t></rPh>"#,
                _ => run(&text
                    .replace('_', "_x005F_")
                    .replace('\n', "_x000D_")
                    .replace('é', "_x00E9_")),
            };
            match way % 3 {
                0 => typed("inlineStr", format!("<is>{rich}</is>")),
                1 => typed("str", format!("<f>A1</f><v>{}</v>", escaped(text))),
                _ => {
                    shared.push(format!("<si>{rich}</si>"));
                    typed("s", format!("<v>{}</v>", shared.len() - 1))
                }
            }
        }
        Content::Number(number, way) => match way % 3 {
            0 => styled(way % 5, format!("<v>{number}</v>")),
            1 => styled(way % 5, format!("<f>1+1</f><v>{number:.16E}</v>")),
            _ => typed("n", format!("<v>{number:?}</v>")),
        },
        Content::Percent(share) => styled(5, format!("<v>{}</v>", f64::from(*share) / 100.0)),
        Content::Date(day, way) if way % 6 == 5 => typed("d", format!("<v>2025-03-{day:02}</v>")),
        Content::Date(day, way) => styled(6 + way % 6, format!("<v>{}</v>", 45_000 + day)),
        Content::Boolean(value) => typed("b", format!("<v>{}</v>", u8::from(*value))),
        Content::Failure(name) => typed("e", format!("<f>A1</f><v>{name}</v>")),
    }
}

fn xlsx(table: &Table, names_cells: bool, target: &str) -> Vec<u8> {
    const SCHEMAS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut rows, mut row, mut shared) = (String::new(), 0, Vec::new());
    for (gap, cells) in table {
        row += gap + 1;
        rows += &format!(r#"<row r="{row}">"#);
        let cells = cells.iter().flat_map(|(content, times)| std::iter::repeat_n(content, *times));
        for (column, content) in (0..).zip(cells) {
            let letter = char::from(b'A' + column % 26);
            let name = format!(r#"r="{}{letter}{row}""#, if column < 26 { "" } else { "A" });
            let (attributes, inside) = xlsx_cell(content, &mut shared);
            rows +=
                &format!("<c {} {attributes}>{inside}</c>", if names_cells { &name } else { "" });
        }
        rows += "</row>";
    }
    let related = |kind: &str, target: &str| {
        format!(r#"<Relationship Id="{kind}" Type="{SCHEMAS}/{kind}" Target="{target}"/>"#)
    };
    let parts = [
        related("worksheet", target),
        related("styles", "styles.xml"),
        related("sharedStrings", "sharedStrings.xml"),
    ];
    let custom =
        |(id, code)| format!(r#"<numFmt numFmtId="{id}" formatCode="{}"/>"#, escaped(code));
    let custom: String = (164..).zip(CUSTOM_FORMATS).map(custom).collect();
    let styles = FORMAT_IDS.map(|id| format!(r#"<xf numFmtId="{id}"/>"#)).concat();
    let sheets = r#"<sheets><sheet name="A" sheetId="1" r:id="worksheet"/></sheets>"#;
    zipped(&[
        (
            "_rels/.rels",
            &format!(
                "<Relationships>{}</Relationships>",
                related("officeDocument", "xl/workbook.xml")
            ),
        ),
        ("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{SCHEMAS}">{sheets}</workbook>"#)),
        (
            "xl/_rels/workbook.xml.rels",
            &format!("<Relationships>{}</Relationships>", parts.concat()),
        ),
        (
            "xl/styles.xml",
            &format!(
                "<styleSheet><numFmts>{custom}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"
            ),
        ),
        ("xl/sharedStrings.xml", &format!("<sst>{}</sst>", shared.concat())),
        ("xl/worksheets/a.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

fn ods_cell((content, times): &(Content, usize)) -> String {
    let typed = |kind: &str, attribute: &str, value: &dyn std::fmt::Display| {
        format!(r#"office:value-type="{kind}" office:{attribute}="{value}""#)
    };
    let (string, paragraph) = (r#"office:value-type="string""#.to_owned(), |text: &str| {
        format!("<text:p>{text}</text:p>")
    });
    let (attributes, inside) = match content {
        Content::Empty => Default::default(),
        Content::Text(text, way) => match (way % 4, escaped(text)) {
            (0, text) => (typed("string", "string-value", &text), paragraph("shown")),
            (1, text) => (string, text.split('\n').map(paragraph).collect()),
            (2, text) => (
                string,
                paragraph(&format!("<text:span>{}</text:span>", text.replace(' ', "<text:s/>"))),
            ),
            (_, text) => (
                string,
                format!(
                    "<office:annotation>{}</office:annotation>{}",
                    paragraph("x"),
                    paragraph(&text)
                ),
            ),
        },
        Content::Number(number, way) => (
            typed(["float", "currency"][way % 2], "value", number),
            paragraph(&format!("{number:.0} €")),
        ),
        Content::Percent(share) => (
            typed("percentage", "value", &(f64::from(*share) / 100.0)),
            paragraph(&format!("{share} %")),
        ),
        Content::Date(day, way) if way % 2 == 0 => {
            (typed("date", "date-value", &format!("2025-03-{day:02}")), paragraph("2025"))
        }
        Content::Date(hours, _) => {
            (typed("time", "time-value", &format!("PT{hours}H")), paragraph("5"))
        }
        Content::Boolean(value) => (typed("boolean", "boolean-value", value), paragraph("VRAI")),
        Content::Failure(name) => (string + r#" table:formula="of:=A1""#, paragraph(name)),
    };
    format!(
        r#"<table:table-cell table:number-columns-repeated="{times}" {attributes}>{inside}</table:table-cell>"#
    )
}

fn ods(table: &Table) -> Vec<u8> {
    let row = |times: usize, cells: &str| match times {
        0 => String::new(),
        _ => format!(
            r#"<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>"#
        ),
    };
    let rows = table.iter().map(|(gap, cells)| {
        row(*gap, "<table:table-cell/>") + &row(1, &cells.iter().map(ods_cell).collect::<String>())
    });
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!(r#"<table:table table:name="A">{}</table:table>"#, String::from_iter(rows)),
        ),
    ])
}

/// By row and column, from 0.
type Cells = BTreeMap<(usize, usize), String>;

fn read_by_joute(bytes: &[u8]) -> Cells {
    let text = Source::from_bytes("book", bytes).unwrap().text().to_owned();
    let mut cells = Cells::new();
    for (row, line) in text.lines().enumerate() {
        // A first cell keeps the empty columns from being dropped as a margin.
        let line = Source::from_text("row", &format!("sep=;\nfirst;{line}"));
        let read = line.rows(Comments::Slashes).next().unwrap();
        cells
            .extend((0..).zip(read.cells_from(1)).map(|(at, cell)| ((row, at), cell.text.clone())));
    }
    cells.retain(|_, text| !text.is_empty());
    cells
}

fn read_by_calamine<R: Reader<Cursor<Vec<u8>>>>(bytes: &[u8], table: &Table) -> Cells {
    let range = R::new(Cursor::new(bytes.to_vec())).unwrap().worksheet_range("A").unwrap();
    let (top, left) = range.start().unwrap_or_default();
    let rows: Vec<_> =
        table.iter().flat_map(|(gap, cells)| std::iter::repeat_n(cells, gap + 1)).collect();
    let mut cells = Cells::new();
    for (row, column, data) in range.used_cells() {
        let (row, column) = (row + top as usize, column + left as usize);
        let mut written =
            rows[row].iter().flat_map(|(content, times)| std::iter::repeat_n(content, *times));
        let text = match (data, written.nth(column)) {
            (Data::Float(share), Some(Content::Percent(_))) => format!("{:.0} %", share * 100.0),
            (Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_), _) => "(date)".into(),
            _ => tidy(&data.to_string()),
        };
        cells.extend((!text.is_empty()).then_some(((row, column), text)));
    }
    cells
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_xlsx_reads_as_calamine_reads_it(table in table(), names_cells: bool, is_absolute: bool) {
        let target = if is_absolute { "/xl/worksheets/a.xml" } else { "worksheets/a.xml" };
        let bytes = xlsx(&table, names_cells, target);
        prop_assert_eq!(read_by_joute(&bytes), read_by_calamine::<Xlsx<_>>(&bytes, &table));
    }

    #[test]
    fn an_ods_reads_as_calamine_reads_it(table in table()) {
        let bytes = ods(&table);
        prop_assert_eq!(read_by_joute(&bytes), read_by_calamine::<Ods<_>>(&bytes, &table));
    }
}
