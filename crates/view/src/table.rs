//! Lines in columns, aligned whatever their accents.

use maud::{Markup, html};

use crate::text::{Line, Tone};

const GAP: usize = 2;
/// One very long name must not push every other row off the screen.
const MAX_COLUMN: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub struct Table {
    aligns: Vec<Align>,
    rows: Vec<Vec<Line>>,
    has_header: bool,
}

impl Table {
    /// Columns past these align left.
    pub fn new(aligns: impl IntoIterator<Item = Align>) -> Self {
        Self { aligns: aligns.into_iter().collect(), rows: Vec::new(), has_header: false }
    }

    /// `aligns` has an `l` or an `r` for each column.
    pub(crate) fn titled<R: IntoIterator<Item = String>>(
        aligns: &str,
        titles: R,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        let mut table = Self::new(
            aligns.chars().map(|sign| if sign == 'r' { Align::Right } else { Align::Left }),
        );
        table.header(titles);
        rows.into_iter().for_each(|row| table.row(row));
        table
    }

    /// Inserts a column with no title, such as the bars that a terminal draws.
    pub(crate) fn with_column(mut self, at: usize, cells: impl Iterator<Item = String>) -> Self {
        self.aligns.insert(at, Align::Left);
        let cells = self.has_header.then(String::new).into_iter().chain(cells);
        self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.insert(at, cell.into()));
        self
    }

    pub(crate) fn indented_lines(self, indent: usize) -> Vec<Line> {
        self.lines().into_iter().map(|line| line.indented(indent)).collect()
    }

    pub fn header(&mut self, titles: impl IntoIterator<Item = impl AsRef<str>>) {
        self.has_header = true;
        self.row(titles.into_iter().map(|title| Tone::Faint.line(title)));
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<Line>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    pub(crate) fn html(&self) -> Markup {
        let class =
            |column| (self.aligns.get(column) == Some(&Align::Right)).then_some("lab-number");
        let (head, body) = self.rows.split_at(self.has_header.into());
        html! { div.lab-scroll tabindex="0" { table {
            @for row in head { thead { tr { @for (column, title) in row.iter().enumerate() {
                @if title.width() == 0 { td {} } @else { th scope="col" class=[class(column)] { (title) } }
            } } } }
            tbody { @for row in body { tr { @for (column, cell) in row.iter().enumerate() {
                td class=[class(column)] { (cell.html()) }
            } } } }
        } } }
    }

    /// One for each row, with no space at its end. A column that is empty throughout takes no room.
    pub fn lines(self) -> Vec<Line> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest =
            |column| self.rows.iter().filter_map(|row| row.get(column)).map(Line::width).max();
        let widths: Vec<_> =
            (0..columns).map(|column| widest(column).unwrap_or(0).min(MAX_COLUMN)).collect();
        let join = |row: Vec<Line>| {
            let (mut line, mut owed) = (Line::default(), 0);
            for (column, cell) in
                row.into_iter().enumerate().filter(|(column, _)| widths[*column] > 0)
            {
                let padding = widths[column].saturating_sub(cell.width());
                let before =
                    if self.aligns.get(column) == Some(&Align::Right) { padding } else { 0 };
                owed += before;
                if cell.width() > 0 {
                    line = line.then(cell.indented(std::mem::take(&mut owed)));
                }
                owed += padding - before + GAP;
            }
            line
        };
        self.rows.into_iter().map(join).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_whatever_the_script_and_hold_no_control_character() {
        let mut table = Table::new([Align::Left, Align::Left, Align::Right]);
        table.row(["Zoé", "", "5", ""]);
        table.row(["竜\u{1b}[", "", "100", "x"]);
        let lines: Vec<_> = table.lines().iter().map(Line::to_string).collect();
        assert_eq!(lines, ["Zoé     5", "竜\u{fffd}[  100  x"]);
    }
}
