//! Telling a roster's rows apart: fighters, skills, and the headers that people put above them.

use joute_files::{Reporter, Row, fold, looks_numeric};

use crate::Problem;

/// Each column's name, then the other names that a header may give it.
type Columns = [&'static [&'static str]];

const FIGHTER_COLUMNS: &Columns = &[
    &["nom", "name", "personnage", "combattant", "fighter"],
    &["pv", "hp"],
    &["pvmax", "maxhp", "hpmax"],
    &["atk", "attaque", "attack"],
    &["def", "defense", "defence"],
    &["tc", "critrate"],
    &["dc", "dg", "critdamage"],
];
const SKILL_COLUMNS: &Columns = &[
    &["nom", "name", "nomdelacapacite", "capacite", "competence", "skill"],
    &["description", "descriptiondelacapacite"],
    &["damage", "degats", "power", "puissance"],
    &["type", "element"],
    &["cd", "cooldown", "recharge"],
    &["points", "pts"],
    &["effets", "effects"],
];

pub(super) const FIGHTER_FIELDS: usize = FIGHTER_COLUMNS.len();
/// Without the optional ones.
pub(super) const SKILL_FIELDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Fighter,
    Skill,
    FighterHeader,
    SkillHeader,
}

/// By its look where that is clear, so that a missing line does not upset those after it;
/// otherwise by its place.
pub(super) fn shape(row: &Row, fighter_is_due: bool) -> Shape {
    let numeric = |index| looks_numeric(&row.cell(index).text);
    if !(1..FIGHTER_FIELDS).any(numeric) {
        let names = |columns| {
            (1..FIGHTER_FIELDS).filter(|&index| column(columns, row, index).is_some()).count()
        };
        if names(FIGHTER_COLUMNS) >= 3 {
            return Shape::FighterHeader;
        } else if names(SKILL_COLUMNS) >= 3 {
            return Shape::SkillHeader;
        }
    }
    // A skill has text where a fighter has its pv and its dc.
    match (numeric(1), numeric(6)) {
        (true, true) => Shape::Fighter,
        (false, true) if numeric(2) && (fighter_is_due || numeric(5)) => Shape::Fighter,
        (true, false) if fighter_is_due => Shape::Fighter,
        _ => Shape::Skill,
    }
}

fn column(columns: &Columns, header: &Row, index: usize) -> Option<usize> {
    let name: String =
        fold(&header.cell(index).text).chars().filter(char::is_ascii_alphabetic).collect();
    columns.iter().position(|names| names.contains(&name.as_str()))
}

/// Fields are read by position, so a header that gives another order must not pass unseen.
pub(super) fn check_header(header: &Row, shape: Shape, reporter: &mut Reporter<Problem>) {
    let columns = if shape == Shape::FighterHeader { FIGHTER_COLUMNS } else { SKILL_COLUMNS };
    let misplaced = |&index: &usize| column(columns, header, index).is_some_and(|due| due != index);
    if let Some(index) = (0..columns.len()).find(misplaced) {
        let expected = columns.iter().map(|names| names[0]).collect::<Vec<_>>().join(";");
        let cell = header.cell(index);
        reporter.error(cell.span, "", Problem::ColumnOrder { found: cell.text.clone(), expected });
    }
}
