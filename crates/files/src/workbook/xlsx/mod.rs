//! Excel's workbooks (ECMA-376): finding the tabs, and what they share.

mod cells;
mod number_format;
mod strings;

use std::collections::HashMap;

use self::number_format::NumberFormat;
use self::strings::{Strings, unescaped};
use super::Tabs;
use super::package::{Package, resolve};
use super::xml::{Piece, walk};
use crate::{Foreign, Problem};

/// What all tabs share.
struct Book {
    strings: Strings,
    /// For each style.
    formats: Vec<NumberFormat>,
    /// A program that computes nothing wrote it, and may have left 0 for a formula's value.
    is_uncomputed: bool,
}

/// The name of the main part, if the package is an Office document.
pub(super) fn workbook_part(package: &mut Package) -> Result<Option<String>, Problem> {
    let main = package.relationships("")?.into_iter().find(|it| it.kind == "officedocument");
    let names = main.map(|it| it.target).into_iter().chain(["xl/workbook.xml".to_owned()]);
    Ok(names.into_iter().find(|name| package.has(name)))
}

pub(super) fn read(workbook: &str, package: &mut Package, tabs: &mut Tabs) -> Result<(), Problem> {
    if workbook.ends_with(".bin") {
        return Err(Problem::NotText { kind: Foreign::Office });
    }
    let listing = package.part(workbook)?.unwrap_or_default();
    let relationships = package.relationships(workbook)?;
    // Careless writers leave out the relationships of these two, and give them their usual names.
    let [strings, styles] = ["sharedstrings", "styles"].map(|kind| {
        let related = relationships.iter().find(|it| it.kind == kind);
        related.map_or_else(|| resolve(workbook, &format!("{kind}.xml")), |it| it.target.clone())
    });
    let book = Book {
        strings: Strings::read(&package.shared_part(&strings)?.unwrap_or_default())?,
        formats: formats(&package.part(&styles)?.unwrap_or_default())?,
        is_uncomputed: asks_to_be_computed(&listing)?,
    };
    walk(&listing, |piece| {
        let Piece::Open("sheet", tag) = piece else { return Ok(()) };
        let name = unescaped(&tag.get("name").unwrap_or_default());
        let is_hidden = tag.get("state").is_some_and(|state| state != "visible");
        let Some(grid) = tabs.open(name, is_hidden)? else { return Ok(()) };
        let related = tag.get("id").and_then(|id| relationships.iter().find(|it| it.id == id));
        let part = package.part(&related.ok_or(Problem::DamagedWorkbook)?.target)?;
        cells::fill(grid, &part.ok_or(Problem::DamagedWorkbook)?, &book)
    })
}

fn is_true(boolean: &str) -> bool {
    matches!(boolean.trim(), "1" | "true")
}

fn asks_to_be_computed(workbook: &str) -> Result<bool, Problem> {
    let mut asks = false;
    walk(workbook, |piece| {
        if let Piece::Open("calcPr", tag) = piece {
            asks = tag.get("fullCalcOnLoad").is_some_and(|value| is_true(&value));
        }
        Ok(())
    })?;
    Ok(asks)
}

fn formats(styles: &str) -> Result<Vec<NumberFormat>, Problem> {
    let (mut ids, mut custom) = (Vec::new(), HashMap::new());
    // Named styles and conditional formatting have the same elements, which are not the cells'.
    let (mut is_in_cell_styles, mut is_in_conditional) = (false, false);
    walk(styles, |piece| {
        match piece {
            Piece::Open("cellXfs", _) => is_in_cell_styles = true,
            Piece::Close("cellXfs") => is_in_cell_styles = false,
            Piece::Open("dxfs", _) => is_in_conditional = true,
            Piece::Close("dxfs") => is_in_conditional = false,
            Piece::Open("xf", tag) if is_in_cell_styles => {
                ids.push(tag.number("numFmtId").unwrap_or(0));
            }
            Piece::Open("numFmt", tag) if !is_in_conditional => {
                let format =
                    tag.get("formatCode").map(|code| NumberFormat::parse(&unescaped(&code)));
                custom.extend(tag.number("numFmtId").zip(format));
            }
            _ => {}
        }
        Ok(())
    })?;
    let format = |id| custom.get(&id).cloned().unwrap_or_else(|| NumberFormat::built_in(id));
    Ok(ids.into_iter().map(format).collect())
}
