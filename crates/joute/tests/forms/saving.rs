//! One content, written in each of the ways that people and their programs save it.

use joute_dice::DiceCode;
use joute_files::fold;
use unicode_normalization::UnicodeNormalization;

use crate::workbooks;
use Form::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Mark,
    Utf16Little,
    Utf16Big,
    Windows1252,
    Decomposed,
    CrLf,
    Cr,
    NoFinalNewline,
    NoBreakSpaces,
    CurlyApostrophes,
    WideDigits,
    Shouted,
    Grouped,
    PercentSigns,
    Decimals,
    DiceWithoutPlus,
    DiceSpaced,
    EmptyRows,

    Commas,
    Tabs,
    SepLine,
    Quoted,
    LineBreaks,
    TrailingCells,
    RowsOfSeparators,
    Title,
    Xlsx,
    Ods,

    Header,
    Reordered,
    ExtraColumn,
    /// The last rows come under headers of their own, in another order.
    SecondHeader,
}

#[rustfmt::skip]
pub(crate) const OF_TEXT: &[Form] = &[
    Mark, Utf16Little, Utf16Big, Windows1252, Decomposed, CrLf, Cr, NoFinalNewline, NoBreakSpaces,
    CurlyApostrophes, WideDigits, Shouted, Grouped, PercentSigns, Decimals, DiceWithoutPlus,
    DiceSpaced, EmptyRows,
];
pub(crate) const OF_CELLS: &[Form] =
    &[Commas, Tabs, SepLine, Quoted, LineBreaks, TrailingCells, RowsOfSeparators, Title, Xlsx, Ods];
pub(crate) const OF_COLUMNS: &[Form] = &[Header, Reordered, ExtraColumn, SecondHeader];

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Text(String),
    /// A key or a keyword, whose case and accents do not count.
    Word(&'static str),
    Number(u32),
    Share(u32),
    Dice(DiceCode),
}

impl Cell {
    pub(crate) fn written(&self, forms: &[Form]) -> String {
        let has = |form| forms.contains(&form);
        let number = |number: u32| {
            let whole = match number {
                1_000.. if has(Grouped) => format!("{} {:03}", number / 1_000, number % 1_000),
                _ => number.to_string(),
            };
            whole + if has(Decimals) { ",0" } else { "" }
        };
        match self {
            Self::Text(text) if has(CurlyApostrophes) => text.replace('\'', "’"),
            Self::Text(text) => text.clone(),
            Self::Word(word) if has(Shouted) => fold(word).to_uppercase(),
            Self::Word(word) => (*word).to_owned(),
            Self::Share(share) if has(PercentSigns) => format!("{} %", number(*share)),
            Self::Number(value) | Self::Share(value) => number(*value),
            Self::Dice(code) if has(DiceWithoutPlus) => format!("{}D{}", code.dice(), code.pips()),
            Self::Dice(code) if has(DiceSpaced) => format!("0d + {}", code.points()),
            Self::Dice(code) => code.to_string(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub(crate) headers: Vec<&'static [&'static str]>,
    pub(crate) needs_header: bool,
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn saved(&self, forms: &[Form]) -> Vec<u8> {
        let has = |form| forms.contains(&form);
        let rows = self.laid_out(forms);
        if has(Xlsx) {
            return workbooks::xlsx(&rows, forms);
        } else if has(Ods) {
            return workbooks::ods(&rows, forms);
        }
        let separators = [(Commas, ","), (Tabs, "\t")].into_iter();
        let separator = separators.filter(|(form, _)| has(*form)).fold(";", |_, (_, sign)| sign);
        let cell = |cell: &Cell| match cell.written(forms) {
            text if has(LineBreaks) && matches!(cell, Cell::Text(_)) => {
                format!("\"{}\"", text.replace('"', "\"\"").replace(' ', "\n"))
            }
            text if has(Quoted) || text.contains(separator) || text.contains('"') => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            text => text,
        };
        let mut text = if has(SepLine) { format!("sep={separator}\n") } else { String::new() };
        for row in rows {
            text += &row.iter().map(cell).collect::<Vec<_>>().join(separator);
            text += &separator.repeat(if has(TrailingCells) { 3 } else { 0 });
            text += "\n";
            if has(RowsOfSeparators) {
                text += &format!("{}\n", separator.repeat(6));
            }
        }
        encoded(text, forms)
    }

    fn laid_out(&self, forms: &[Form]) -> Vec<Vec<Cell>> {
        let has = |form| forms.contains(&form);
        let has_header = self.needs_header || OF_COLUMNS.iter().any(|&form| has(form));
        let titles = |header: &&[&'static str]| header.iter().copied().map(Cell::Word).collect();
        let section = |data: &[Vec<Cell>], is_reversed: bool| {
            let mut rows: Vec<Vec<_>> =
                self.headers.iter().filter(|_| has_header).map(titles).collect();
            let headers = rows.len();
            rows.extend(data.iter().cloned());
            for (index, row) in rows.iter_mut().enumerate() {
                if is_reversed {
                    row.reverse();
                }
                if has(ExtraColumn) {
                    row.insert(
                        2,
                        if index < headers { Cell::Word("Prix") } else { Cell::Number(12) },
                    );
                }
            }
            rows
        };
        let (first, second) = self.rows.split_at(self.rows.len() / 2);
        let mut rows = if has(SecondHeader) {
            [section(first, has(Reordered)), section(second, !has(Reordered))].concat()
        } else {
            section(&self.rows, has(Reordered))
        };
        if has(Title) {
            rows.insert(0, vec![Cell::Text("Ma campagne d'été".to_owned())]);
        }
        rows
    }
}

pub(crate) fn encoded(mut text: String, forms: &[Form]) -> Vec<u8> {
    let has = |form| forms.contains(&form);
    if has(NoFinalNewline) {
        text.pop();
    }
    let line_end = if has(CrLf) {
        "\r\n"
    } else if has(Cr) {
        "\r"
    } else {
        "\n"
    };
    text = text.replace('\n', &line_end.repeat(if has(EmptyRows) { 2 } else { 1 }));
    if has(NoBreakSpaces) {
        text = text.replace(' ', "\u{a0}");
    }
    if has(Windows1252) {
        return encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
    }
    if has(Decomposed) {
        text = text.nfd().collect();
    }
    if has(WideDigits) {
        let wide = |sign: char| sign.to_digit(10).and_then(|at| char::from_u32('０' as u32 + at));
        text = text.chars().map(|sign| wide(sign).unwrap_or(sign)).collect();
    }
    if has(Mark) || has(Utf16Little) || has(Utf16Big) {
        text.insert(0, '\u{feff}');
    }
    match (has(Utf16Little), has(Utf16Big)) {
        (true, _) => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (_, true) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}
