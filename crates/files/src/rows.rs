//! Lines of cells, whatever separates and quotes them.
//!
//! Written here because CSV libraries do not say where a cell lies, and know no end-of-line comment.

use crate::{Source, Span, no_value, tidy, workbook};

/// In order of preference.
const SEPARATORS: [char; 3] = [';', '\t', ','];
/// How many rows decide the separator and the margin.
const SAMPLE: usize = 50;
/// The rest of a wider row stays in its last cell, which no format accepts.
const MAX_CELLS: usize = 256;

/// What starts a comment in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    Slashes,
    SlashesAndHash,
}

impl Comments {
    fn open(self, text: &str) -> bool {
        let is_hash = self == Self::SlashesAndHash && text.starts_with('#');
        text.starts_with("//") || (is_hash && !no_value::starts_with_failure(text))
    }

    /// Where the comment in `text` starts.
    pub fn find(self, text: &str) -> Option<usize> {
        text.match_indices(['/', '#']).map(|(at, _)| at).find(|&at| self.open(&text[at..]))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Unquoted and tidy.
    pub text: String,
    pub span: Span,
}

/// A row with at least one cell that is not empty, and none at its end that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    cells: Vec<Cell>,
    start: usize,
    missing: Cell,
    /// The column that each cell came from, if a header moved them.
    places: Vec<Option<usize>>,
    /// The text of the columns that a header set aside, such as notes.
    set_aside: Vec<(usize, String)>,
    /// What follows its last cell, from the sign that opens a comment.
    pub comment: Option<String>,
    pub separator: char,
    has_other_separator: bool,
}

impl Row {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Past the row's end, an empty cell placed there.
    pub fn cell(&self, index: usize) -> &Cell {
        self.cells.get(index).unwrap_or(&self.missing)
    }

    pub fn cells_from(&self, index: usize) -> &[Cell] {
        self.cells.get(index..).unwrap_or_default()
    }

    pub fn span(&self) -> Span {
        Span { start: self.start, end: self.missing.span.end }
    }

    /// Too short to be data in any format: above a table, its title.
    pub fn is_title(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.text.is_empty()).count() <= 2
    }

    /// It would be a whole row, but for another separator than its file's.
    pub(crate) fn is_misread(&self) -> bool {
        self.has_other_separator
    }

    /// A line of other cells that would fit in this row's file.
    pub fn write<'t>(&self, cells: impl IntoIterator<Item = &'t str>) -> String {
        let quote = |text| quoted(text, self.separator);
        let places = self.places.iter().flatten().chain(self.set_aside.iter().map(|(at, _)| at));
        let mut line = vec![String::new(); places.max().map_or(0, |at| at + 1)];
        for (place, text) in &self.set_aside {
            line[*place] = quoted(text, self.separator);
        }
        for (index, text) in cells.into_iter().enumerate() {
            match self.places.get(index) {
                Some(&Some(place)) => line[place] = quote(text),
                _ => line.push(quote(text)),
            }
        }
        while line.pop_if(|last| last.is_empty()).is_some() {}
        line.join(&self.separator.to_string())
    }

    /// Without the text of the columns that a header set aside.
    pub fn without_notes(&self) -> Self {
        Self {
            set_aside: self.set_aside.iter().map(|(at, _)| (*at, String::new())).collect(),
            ..self.clone()
        }
    }

    /// The cells at these places, in this order.
    pub(crate) fn picked(&self, places: Vec<Option<usize>>) -> Self {
        let cell = |place: &Option<usize>| self.cell(place.unwrap_or(usize::MAX)).clone();
        let mut cells: Vec<_> = places.iter().map(cell).collect();
        drop_empty_end(&mut cells);
        let others = self.cells.iter().enumerate().filter(|(at, _)| !places.contains(&Some(*at)));
        let set_aside = others.map(|(at, cell)| (at, cell.text.clone())).collect();
        let (missing, comment) = (self.missing.clone(), self.comment.clone());
        Self { cells, places, set_aside, comment, missing, ..*self }
    }

    /// How many empty cells it opens with.
    pub fn margin(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.text.is_empty()).count()
    }

    /// Without up to `width` of the empty cells that it opens with.
    pub fn without_margin(mut self, width: usize) -> Self {
        self.cells.drain(..width.min(self.margin()));
        self.start = self.cell(0).span.start;
        self
    }
}

impl Source {
    /// The rows that hold something. Empty columns to the left of the whole table are dropped.
    pub fn rows(&self, comments: Comments) -> impl Iterator<Item = Row> + Clone {
        let text = self.text();
        let scan = |separator, at| Scanner { text, at, separator, comments };
        let scanner = match declared_separator(text) {
            _ if self.is_workbook() => scan(workbook::SEPARATOR, 0),
            Some((separator, after)) => scan(separator, after),
            None => {
                // Only the head is tried three times, so a huge line is not.
                let head = &text[..text.floor_char_boundary(64 * 1024)];
                let fitness = |&separator: &char| {
                    let sample = Scanner { text: head, at: 0, separator, comments }.take(SAMPLE);
                    sample.map(|row| fitness(&row, head)).sum::<isize>()
                };
                scan(SEPARATORS.into_iter().rev().max_by_key(fitness).unwrap_or(';'), 0)
            }
        };
        let table = scanner.clone().take(SAMPLE).filter(|row| row.cells.len() > row.margin() + 2);
        let margin = table.map(|row| row.margin()).min().unwrap_or(0);
        scanner.map(move |row| row.without_margin(margin))
    }
}

/// How well a separator suits a row of `text`. The right one makes wide rows, and never cuts
/// between a cell's two quotes.
fn fitness(row: &Row, text: &str) -> isize {
    const WIDE: usize = 3;
    let is_cut = |cell: &Cell| text[cell.span.start..cell.span.end].matches('"').count() % 2 == 1;
    let width = (row.cells.len() - row.margin() - 1).min(WIDE);
    let penalty = if row.cells.iter().any(is_cut) { 2 * WIDE.pow(2) } else { 0 };
    width.pow(2) as isize - penalty as isize
}

/// As a cell that reads back the same, between these separators.
pub fn quoted(text: &str, separator: char) -> String {
    let is_plain = !text.contains([separator, '"', '\t']) && !text.contains("//");
    if is_plain { text.to_owned() } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}

/// Whether it has four fields and a figure. A comma before a space is a sentence's.
fn is_a_row(text: &str) -> bool {
    let splits = |&separator: &char| {
        let mut fields =
            text.split(separator).filter(|field| separator != ',' || !field.starts_with(' '));
        fields.nth(3).is_some()
    };
    SEPARATORS.iter().any(splits) && text.contains(|character: char| character.is_ascii_digit())
}

fn drop_empty_end(cells: &mut Vec<Cell>) {
    cells.truncate(cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1));
}

/// Excel's `sep=;` line: the separator, and where the next line starts.
fn declared_separator(text: &str) -> Option<(char, usize)> {
    let line = text.split_inclusive('\n').next()?;
    let (key, rest) = line.trim_start_matches('"').split_once('=')?;
    let separator = rest.chars().next().filter(|c| SEPARATORS.contains(c) || *c == '|')?;
    key.eq_ignore_ascii_case("sep").then_some((separator, line.len()))
}

#[derive(Clone)]
struct Scanner<'s> {
    text: &'s str,
    at: usize,
    separator: char,
    comments: Comments,
}

impl Iterator for Scanner<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        while self.at < self.text.len() {
            let (mut cells, comment) = self.line();
            drop_empty_end(&mut cells);
            if let Some(last) = cells.last() {
                let span = Span { start: last.span.end, end: last.span.end };
                let missing = Cell { text: String::new(), span };
                let (start, separator) = (cells[0].span.start, self.separator);
                let has_other_separator = cells.len() <= 2
                    && cells
                        .iter()
                        .any(|cell| is_a_row(&self.text[cell.span.start..cell.span.end]));
                return Some(Row {
                    cells,
                    start,
                    missing,
                    places: Vec::new(),
                    set_aside: Vec::new(),
                    comment: comment.map(tidy),
                    separator,
                    has_other_separator,
                });
            }
        }
        None
    }
}

impl<'s> Scanner<'s> {
    fn rest(&self) -> &'s str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &'s str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    fn is_padding(&self, character: char) -> bool {
        character.is_whitespace() && character != '\n' && character != self.separator
    }

    fn skip_padding(&mut self) {
        self.at = self.text.len() - self.rest().trim_start_matches(|c| self.is_padding(c)).len();
    }

    /// Its cells, and its comment.
    fn line(&mut self) -> (Vec<Cell>, Option<&'s str>) {
        let mut cells = Vec::new();
        loop {
            self.skip_padding();
            if cells.len() == MAX_CELLS {
                let rest = self.rest_of_line().trim_end_matches([self.separator, ' ', '"']);
                cells.push(self.take(rest.len()));
                break;
            }
            let (cell, opens_comment) = self.quoted().unwrap_or_else(|| (self.bare(), false));
            cells.push(cell);
            if opens_comment || !self.rest().starts_with(self.separator) {
                break;
            }
            self.at += self.separator.len_utf8();
        }
        let rest = self.rest_of_line();
        self.at = (self.at + rest.len() + 1).min(self.text.len());
        (cells, Some(rest).filter(|rest| self.comments.open(rest)))
    }

    fn take(&mut self, length: usize) -> Cell {
        let written = self.rest()[..length].trim_end();
        let cell = Cell { text: tidy(written), span: (self.at..self.at + written.len()).into() };
        self.at += length;
        cell
    }

    fn bare(&mut self) -> Cell {
        let rest = self.rest();
        let field = &rest[..rest.find([self.separator, '\n']).unwrap_or(rest.len())];
        self.take(self.comments.find(field).unwrap_or(field.len()))
    }

    /// A cell in quotes, and whether a comment starts in it. Quotes that do not enclose the whole
    /// cell, as in `"Big" Bob`, are ordinary text.
    fn quoted(&mut self) -> Option<(Cell, bool)> {
        let body = self.rest().strip_prefix('"')?;
        let mut length = body.find('"')?;
        while body[length + 1..].starts_with('"') {
            length += 2 + body[length + 2..].find('"')?;
        }
        let inner = &body[..length];
        let mut after = Self { at: self.at + length + 2, ..self.clone() };
        let span = (self.at..after.at).into();
        after.skip_padding();
        let rest = after.rest();
        let is_closed =
            rest.is_empty() || rest.starts_with([self.separator, '\n']) || self.comments.open(rest);
        if !is_closed || self.would_swallow_rows(inner, &after) {
            return None;
        }
        *self = after;

        // A spreadsheet quotes a comment along with the cell it sits in: the first, or the last.
        let unpadded =
            rest.trim_start_matches(|c| c == self.separator || c == '"' || self.is_padding(c));
        let is_last = unpadded.is_empty() || unpadded.starts_with('\n');
        let comment =
            self.comments.find(inner).filter(|&at| is_last || inner[..at].trim().is_empty());
        let text = tidy(&inner[..comment.unwrap_or(length)].replace("\"\"", "\""));
        Some((Cell { text, span }, comment.is_some()))
    }

    /// Whether `inner` lies between two stray quotes, on two rows. A true cell may hold any number
    /// of lines and separators, so its first line must end as a row does, with bare values, and be
    /// either a whole row or as wide as the last.
    fn would_swallow_rows(&self, inner: &str, after: &Self) -> bool {
        let Some((first, _)) = inner.split_once('\n') else { return false };
        let is_value = |field: &str| {
            let is_prose = self.separator == ',' && field.starts_with(' ');
            let has_words = field.trim().contains(' ') && field.contains(char::is_alphabetic);
            !is_prose && !has_words && field.contains(|sign: char| sign.is_ascii_digit())
        };
        if !first.split(self.separator).skip(1).any(is_value) {
            return false;
        }
        let [opening, closing] = [self, after].map(|scanner| {
            let before = scanner.text[..scanner.at].rsplit('\n').next().unwrap_or_default();
            [before, scanner.rest_of_line()].map(|part| part.matches(self.separator).count())
        });
        let width = opening[0] + opening[1];
        width >= 3 && (opening[0] == 0 || width == closing[0] + closing[1])
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cells(text: &str) -> Vec<Vec<String>> {
        let source = Source::from_text("table", text);
        let texts = |row: Row| row.cells.into_iter().map(|cell| cell.text).collect();
        source.rows(Comments::Slashes).map(texts).collect()
    }

    #[test]
    fn a_table_reads_the_same_however_it_was_exported() {
        for text in [
            "a;b, c;1;2\nd;;3;4",
            "a\tb, c\t1\t2\nd\t\t3\t4\n",
            "a,\"b, c\",1,2\nd,,3,4\n",
            "sep=,\n\"a\",\"b, c\",\"1\",\"2\",\"\"\n,,,\n\"d\",\"\",\"3\",\"4\"\n",
            "// x;y\n\n a ; b, c ; 1 ; 2 ;;; // z\n;;;;\n\td;;3;4//z;z\n",
            "\"// x;y\";;;\na;\"b,\nc\";1;\"2 // z\";\"\"\nd;;3;4\n",
            ";;a;b, c;1;2\n;;d;;3;4\n",
        ] {
            assert_eq!(cells(text), [["a", "b, c", "1", "2"], ["d", "", "3", "4"]], "{text:?}");
        }
    }

    #[test]
    fn quotes_keep_separators_and_slashes() {
        assert_eq!(cells("a;\"b;\"\"c\"\" // d\";1;2"), [["a", "b;\"c\" // d", "1", "2"]]);
    }

    #[test]
    fn a_quoted_cell_may_hold_lines_and_separators() {
        for separator in SEPARATORS.map(String::from) {
            for text in
                ["a, b, c, d, e\nf", "a;b;c;d\n\ne,f,g,h\n", "hits 1, 2, 3\nor 4", "1,2;3;4,5,6\n7"]
            {
                let row =
                    ["Jab", &format!("\"{text}\""), "100", "0", "1", "20", "zone"].join(&separator);
                let read = ["Jab", &tidy(text), "100", "0", "1", "20", "zone"];
                assert_eq!(cells(&format!("{row}\n{row}")), [read, read], "{row:?}");
            }
        }
    }

    #[test]
    fn stray_quotes_are_text() {
        assert_eq!(cells("\"Big\" Bob;1;2;3"), [["\"Big\" Bob", "1", "2", "3"]]);
        assert_eq!(cells("\"a;1;2;3\nb\";4;5;6"), [["\"a", "1", "2", "3"], ["b\"", "4", "5", "6"]]);
        assert_eq!(cells("a;\"b;1;2\nc;d\";3;4"), [["a", "\"b", "1", "2"], ["c", "d\"", "3", "4"]]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_cell_lies_in_the_text(text in "[;,\t\n\" /#éa1]{0,40}") {
            let source = Source::from_text("table", &text);
            for row in source.rows(Comments::SlashesAndHash) {
                for cell in row.cells() {
                    prop_assert!(source.text().get(cell.span.start..cell.span.end).is_some());
                }
            }
        }
    }
}
