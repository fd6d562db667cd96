//! A header that says where each field of a table is.

use crate::{Problem, Reporter, Row, excerpt, fold, nearest};

/// For each field, in the format's own order: its name, then the other titles that it may have,
/// in lower case. One that is letters only also stands for those letters among other signs.
pub type Titles<'t> = [&'t [&'t str]];

/// Where a header puts each field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// None for a field that has no column.
    places: Vec<Option<usize>>,
    titled: Vec<bool>,
    /// Those whose title means nothing to the format.
    ignored: Vec<usize>,
}

impl Columns {
    /// The field that a header's cell names. `PV max (base)` and `vit=N` are titles too.
    pub fn field_of(titles: &Titles, cell: &str) -> Option<usize> {
        let title = fold(cell.split(['=', '(']).next().unwrap_or_default());
        let letters: String = title.chars().filter(char::is_ascii_alphabetic).collect();
        let titled = |title: &str| titles.iter().position(|names| names.contains(&title));
        titled(&title).or_else(|| titled(&letters))
    }

    /// The first `required` fields must be there. Where the known titles are all in their usual
    /// places, a title of the user's own stands for the field of its place.
    pub fn read<P: From<Problem>>(
        header: &Row,
        titles: &Titles,
        required: usize,
        reporter: &mut Reporter<P>,
    ) -> Self {
        let mut places = vec![None; titles.len()];
        let mut unknown = Vec::new();
        for (place, cell) in header.cells().iter().enumerate() {
            match Self::field_of(titles, &cell.text) {
                Some(field) if places[field].is_some() => {
                    let key = titles[field][0].to_owned();
                    reporter.error(cell.span, "", Problem::RepeatedKey { key });
                }
                Some(field) => places[field] = Some(place),
                None if cell.text.is_empty() => {}
                None => unknown.push(place),
            }
        }
        let titled = places.iter().map(Option::is_some).collect();
        let is_in_order = (0..required).all(|field| places[field].is_none_or(|at| at == field));
        for field in 0..titles.len() {
            let is_free = !places.contains(&Some(field))
                && (field < required || !unknown.contains(&field))
                && (is_in_order || field >= required);
            if places[field].is_none() && is_free {
                places[field] = Some(field);
                unknown.retain(|&place| place != field);
            }
        }
        // The column of names is often left untitled.
        if places[0].is_none() && header.cell(0).text.is_empty() {
            places[0] = Some(0);
        }

        let mut missing: Vec<_> = (0..required).filter(|&field| places[field].is_none()).collect();
        let columns = Self { places, titled, ignored: unknown };
        for cell in columns.ignored.iter().map(|&place| header.cell(place)) {
            let untitled = (0..titles.len()).filter(|&field| !columns.titled[field]);
            let close = nearest(&cell.text, untitled.flat_map(|field| titles[field]).copied());
            let meant = close.as_deref().and_then(|title| Self::field_of(titles, title));
            let found = excerpt(&cell.text);
            if meant.is_some_and(|field| missing.contains(&field)) {
                missing.retain(|&field| Some(field) != meant);
                let known = titles.iter().map(|names| names[0].into()).collect();
                reporter.error(cell.span, "", Problem::UnknownKey { found, nearest: close, known });
            } else {
                reporter.warn(cell.span, "", Problem::IgnoredColumn { found, nearest: close });
            }
        }
        for field in missing {
            let key = titles[field][0].to_owned();
            reporter.error(header.span(), "", Problem::MissingColumn { key });
        }
        columns
    }

    /// For rows of another kind under the same header: in their usual order, without the ignored
    /// columns on either side of the first `width` fields.
    pub fn margins(&self, width: usize) -> Self {
        let known = || self.places.iter().take(width).flatten();
        let is_outside = |place: &usize| {
            known().all(|field| place < field) || known().all(|field| place > field)
        };
        Self {
            ignored: self.ignored.iter().copied().filter(is_outside).collect(),
            ..Self::default()
        }
    }

    pub fn is_titled(&self, field: usize) -> bool {
        self.titled.get(field) == Some(&true)
    }

    /// Whether a row's first `fields` cells are already those fields.
    pub fn is_usual(&self, fields: usize) -> bool {
        self.places.iter().take(fields).enumerate().all(|(field, &place)| place == Some(field))
            && self.ignored.iter().all(|&place| place >= fields)
    }

    /// The row with its fields in the format's order, then its cells that have no title.
    pub fn arrange(&self, row: &Row) -> Row {
        let is_untitled =
            |place: &usize| !self.places.contains(&Some(*place)) && !self.ignored.contains(place);
        let rest = (0..row.cells().len()).filter(is_untitled).map(Some);
        row.picked(self.places.iter().copied().chain(rest).collect())
    }
}
