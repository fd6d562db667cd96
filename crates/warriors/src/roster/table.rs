//! A table whose header names the columns, in any order. Each header governs the rows under it.

use joute_files::{Comments, Problem as FileProblem, Row, Source, excerpt, looks_numeric};

use super::{Builder, Key};
use crate::{Characteristic, Member, Problem, Warrior};

pub(super) fn read(source: &Source, builder: &mut Builder) {
    let mut rows = source.rows(Comments::Slashes);
    let is_header =
        |row: &Row| !builder.reporter.refuses(row) && (!row.is_title() || known_keys(row) >= 2);
    let Some(header) = rows.find(is_header) else { return };
    if known_keys(&header) < 2 {
        return builder.reporter.error(header.span(), "", Problem::MissingHeader);
    }
    let mut keys = columns(&header, builder);
    for row in rows {
        if is_another_header(&row) {
            keys = columns(&row, builder);
        } else {
            member(&row, &keys, builder);
        }
        if builder.reporter.is_overwhelmed() {
            return;
        }
    }
}

/// A warrior may be called Force and play for the team Armure, but then it has numbers.
fn is_another_header(row: &Row) -> bool {
    let numbers = row.cells().iter().filter(|cell| looks_numeric(&cell.text)).count();
    numbers < Characteristic::ALL.len() && known_keys(row) >= 2 + numbers
}

fn known_keys(row: &Row) -> usize {
    row.cells().iter().filter_map(|cell| Key::named(&cell.text)).count()
}

fn columns(header: &Row, builder: &mut Builder) -> Vec<Option<Key>> {
    let mut columns = Vec::new();
    let mut unknown = Vec::new();
    for cell in header.cells() {
        let key = Key::parse(&cell.text);
        match &key {
            Ok(key) if columns.contains(&Some(*key)) => {
                builder.reporter.error(
                    cell.span,
                    "",
                    FileProblem::RepeatedKey { key: key.name().to_owned() },
                );
            }
            Err(problem) if !cell.text.is_empty() => unknown.push((cell, problem.clone())),
            _ => {}
        }
        columns.push(key.ok());
    }
    // A table printed from a dictionary of warriors leaves its column of names untitled.
    if header.cell(0).text.is_empty() && !columns.contains(&Some(Key::Name)) {
        columns[0] = Some(Key::Name);
    }

    let mut missing: Vec<_> =
        Key::required().filter(|key| !columns.contains(&Some(*key))).map(Key::name).collect();
    for (cell, problem) in unknown {
        let meant = match &problem {
            FileProblem::UnknownKey { nearest: Some(nearest), .. } => Key::parse(nearest).ok(),
            _ => None,
        };
        if let Some(meant) = meant.filter(|key| !columns.contains(&Some(*key))) {
            missing.retain(|&name| name != meant.name());
            builder.reporter.error(cell.span, "", problem);
        } else {
            builder.reporter.warn(
                cell.span,
                "",
                FileProblem::IgnoredColumn { found: excerpt(&cell.text), nearest: None },
            );
        }
    }
    for key in missing {
        builder.reporter.error(
            header.span(),
            "",
            FileProblem::MissingColumn { key: key.to_owned() },
        );
    }
    columns
}

fn member(row: &Row, columns: &[Option<Key>], builder: &mut Builder) {
    let reporter = &mut builder.reporter;
    if reporter.refuses(row) {
        return;
    }
    if let Some(extra) = row.cells_from(columns.len()).iter().find(|cell| !cell.text.is_empty()) {
        return reporter.error(
            extra.span,
            "",
            FileProblem::ExtraField { found: excerpt(&extra.text) },
        );
    }
    let cell =
        |key| columns.iter().position(|&column| column == Some(key)).map(|index| row.cell(index));
    let name =
        cell(Key::Name).and_then(|cell| reporter.name(cell, Key::Name.name())).unwrap_or_default();
    let team = cell(Key::Team).filter(|cell| !cell.text.is_empty());
    let team = team.and_then(|cell| reporter.name(cell, Key::Team.name()));
    let value = |on: Characteristic| {
        cell(Key::Value(on)).and_then(|cell| reporter.number(cell, on.field())).unwrap_or(0)
    };
    let warrior = Warrior::new(Characteristic::ALL.map(value));
    builder
        .add(Member { name, team, warrior }, cell(Key::Name).map_or(row.span(), |cell| cell.span));
}
