//! One line of a roster, with the key of each of its cells.

use std::collections::BTreeSet;

use joute_files::{Cell, Row, Span, looks_numeric, quoted};

use super::{FIGHTER_KEYS, SKILL_KEYS};
use crate::Rules;
use crate::roster::fighter_line::{key_of, option};
use crate::roster::layout::{FIGHTER_FIELDS, Layout, SKILL_FIELDS};
use crate::roster::skill_line::skips_points;

/// A header has at most this many columns that the rules know.
const MOST_TITLES: usize = 96;

/// A part of the text, and what takes its place.
pub(super) type Patch = (Span, String);

#[derive(Clone, Debug)]
pub struct Line {
    row: Row,
    /// A cell that is empty has a key only if its place gives it one.
    keys: Vec<Option<String>>,
    is_fighter: bool,
    /// Where a title can be added, if it is a fighter's and stands under a header.
    header_end: Option<usize>,
}

impl Line {
    pub(super) fn of_fighter(row: Row, layout: &Layout, rules: &Rules) -> Self {
        let titles =
            (0..MOST_TITLES).rfind(|&at| layout.option_at(at).is_some()).map_or(0, |at| at + 1);
        let key = |at: usize| match option(row.cell(at), at, layout) {
            _ if at < FIGHTER_FIELDS => Some(FIGHTER_KEYS[at].to_owned()),
            Some((key, _)) => Some(key_of(key, rules)),
            None => layout.option_at(at).map(|title| key_of(title, rules)),
        };
        let keys = (0..row.cells().len().max(titles).max(FIGHTER_FIELDS)).map(key).collect();
        Self { row, keys, is_fighter: true, header_end: layout.header_end }
    }

    pub(super) fn of_skill(row: Row, rules: &Rules) -> Self {
        let skips_points = skips_points(&row, rules);
        let key = |at: usize| {
            let place = if at >= SKILL_FIELDS && skips_points { usize::MAX } else { at };
            Some(SKILL_KEYS[place.min(SKILL_KEYS.len() - 1)].to_owned())
        };
        let keys = (0..row.cells().len().max(SKILL_KEYS.len())).map(key).collect();
        Self { row, keys, is_fighter: false, header_end: None }
    }

    /// Without its comment.
    pub fn span(&self) -> Span {
        self.row.span()
    }

    fn places<'l>(&'l self, key: &'l str) -> impl Iterator<Item = usize> + 'l {
        (0..self.keys.len()).filter(move |&at| self.keys[at].as_deref() == Some(key))
    }

    fn written<'l>(&'l self, key: &'l str) -> impl Iterator<Item = usize> + 'l {
        self.places(key).filter(|&at| !self.row.cell(at).text.is_empty())
    }

    /// None if the line leaves it out.
    pub fn cell(&self, key: &str) -> Option<&Cell> {
        self.written(key).next().map(|at| self.row.cell(at))
    }

    /// A cell's text in two parts: its `vit=`, if it has one, and the rest.
    fn parts(&self, at: usize) -> (&str, &str) {
        let text = &self.row.cell(at).text;
        let is_option =
            self.is_fighter && at >= FIGHTER_FIELDS && self.keys[at].as_deref() != Some("options");
        text.split_at(text.find(['=', ':']).filter(|_| is_option).map_or(0, |sign| sign + 1))
    }

    /// Effects and passives may be spread over several cells.
    pub fn value(&self, key: &str) -> String {
        self.written(key).map(|at| self.parts(at).1.trim()).collect::<Vec<_>>().join(",")
    }

    fn values(&self) -> Vec<(&String, String)> {
        let values = self.keys.iter().flatten().map(|key| (key, self.value(key)));
        values.filter(|(_, value)| !value.is_empty()).collect()
    }

    pub(super) fn reads_as(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|line| BTreeSet::from_iter(line.values()));
        own == others
    }

    pub(super) fn has_place(&self, key: &str) -> bool {
        self.places(key).next().is_some()
    }

    /// Gives its header one more title.
    pub(super) fn new_title(&self, key: &str) -> Option<Patch> {
        self.header_end.map(|end| ((end..end).into(), format!("{}{key}", self.row.separator)))
    }

    pub(super) fn key_at(&self, span: Span) -> Option<String> {
        let holds = |cell: &Cell| (cell.span.start..=cell.span.end).contains(&span.start);
        let at = self.row.cells().iter().position(holds).filter(|_| span != self.span())?;
        self.keys.get(at)?.clone()
    }

    /// Another line that would fit in this one's place.
    pub(super) fn sibling(&self, cells: &[String]) -> String {
        self.row.without_notes().write(cells.iter().map(String::as_str))
    }

    /// Only the cells change, unless one has to be added or emptied.
    pub(super) fn patches(&self, text: &str, values: &[(&str, String)]) -> Vec<Patch> {
        let in_place = |(key, value): &(&str, String)| match self.written(key).collect::<Vec<_>>()[..]
        {
            [at] if !value.is_empty() => Some(self.patch(text, at, value)),
            _ => None,
        };
        let patches: Option<Vec<_>> = values.iter().map(in_place).collect();
        patches.unwrap_or_else(|| vec![self.replaced(text, self.rewritten(values))])
    }

    /// A line that grows takes the place of the empty cells that a spreadsheet left after it.
    fn replaced(&self, text: &str, new: String) -> Patch {
        let (Span { start, end }, separator) = (self.span(), self.row.separator);
        let width = |line: &str| -> usize {
            line.split('"').step_by(2).map(|unquoted| unquoted.matches(separator).count()).sum()
        };
        let grown = width(&new).saturating_sub(width(&text[start..end]));
        let taken = text[end..].chars().take(grown).take_while(|&sign| sign == separator).count();
        ((start..end + taken).into(), new)
    }

    fn patch(&self, text: &str, at: usize, value: &str) -> Patch {
        let (Span { start, end }, (head, old)) = (self.row.cell(at).span, self.parts(at));
        let (cell, is_digit) = (&text[start..end], |sign: char| sign.is_ascii_digit());
        let after_key = if head.is_empty() { 0 } else { cell.find(['=', ':']).unwrap_or(0) };
        // Between two numbers, quotes, padding, a key and a percent sign stay.
        if value.chars().all(is_digit)
            && looks_numeric(old)
            && !old.contains(['-', '−', '.', ','])
            && let Some((first, last)) = cell[after_key..].find(is_digit).zip(cell.rfind(is_digit))
        {
            return ((start + after_key + first..start + last + 1).into(), value.to_owned());
        }
        (Span { start, end }, quoted(&format!("{head}{value}"), self.row.separator))
    }

    fn rewritten(&self, values: &[(&str, String)]) -> String {
        let mut cells: Vec<_> =
            (0..self.keys.len()).map(|at| self.row.cell(at).text.clone()).collect();
        if !self.is_fighter {
            cells = SKILL_KEYS.map(|key| self.value(key)).into();
        }
        for (key, value) in values {
            let places: Vec<_> = match SKILL_KEYS.iter().position(|own| own == key) {
                Some(at) if !self.is_fighter => vec![at],
                _ => self.places(key).collect(),
            };
            places.iter().for_each(|&at| cells[at].clear());
            match places.first() {
                _ if value.is_empty() => {}
                Some(&at) if self.is_fighter => cells[at] = format!("{}{value}", self.parts(at).0),
                Some(&at) => cells[at] = value.clone(),
                None if *key == "options" => cells.push(value.clone()),
                None => cells.push(format!("{key}={value}")),
            }
        }
        self.row.write(cells.iter().map(String::as_str))
    }
}
