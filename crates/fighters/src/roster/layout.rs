//! Telling a roster's rows apart: fighters, skills, and the headers that people put above them.

use joute_files::{Columns, Reporter, Row, Titles, looks_numeric};

use crate::Problem;

const FIGHTER_TITLES: &Titles = &[
    &["nom", "name", "personnage", "combattant", "fighter"],
    &["pv", "hp", "pointsdevie"],
    &["pvmax", "maxhp", "hpmax", "maxpv"],
    &["atk", "attaque", "attack"],
    &["def", "defense", "defence"],
    &["tc", "critrate", "tauxcritique"],
    &["dc", "dg", "critdamage", "degatscritiques"],
    &["rarete", "rarity", "etoiles", "stars"],
    &["vit", "vitesse", "speed"],
    &["esq", "esquive", "dodge"],
    &["options", "option"],
];
const SKILL_TITLES: &Titles = &[
    &["nom", "name", "nomdelacapacite", "capacite", "competence", "skill"],
    &["description", "descriptiondelacapacite"],
    &["damage", "degats", "power", "puissance"],
    &["type", "element"],
    &["cd", "cooldown", "recharge"],
    &["points", "pts"],
    &["effets", "effects", "effet", "effect"],
];

/// Without the optional ones.
pub(super) const FIGHTER_FIELDS: usize = 7;
pub(super) const SKILL_FIELDS: usize = 5;

/// A row, with its fields in their usual order.
pub(super) enum Shape {
    Fighter(Row),
    Skill(Row),
    Header,
}

/// What the headers so far have said.
#[derive(Default)]
pub(super) struct Layout {
    fighters: Option<Columns>,
    skills: Option<Columns>,
    has_warned: bool,
}

impl Layout {
    /// By its look where that is clear, so that a missing line does not upset those after it;
    /// otherwise by its place.
    pub(super) fn shape(
        &mut self,
        row: Row,
        fighter_is_due: bool,
        reporter: &mut Reporter<Problem>,
    ) -> Shape {
        if self.read_header(&row, reporter) {
            return Shape::Header;
        }
        let as_fighter = self.fighters.as_ref().map(|columns| columns.arrange(&row));
        let as_skill = match (&self.skills, &self.fighters) {
            (Some(columns), _) => Some(columns.arrange(&row)),
            (None, above) => {
                above.as_ref().map(|above| above.margins(FIGHTER_FIELDS).arrange(&row))
            }
        };
        let is_usual = self.fighters.iter().all(|columns| columns.is_usual(FIGHTER_FIELDS))
            && self.skills.iter().all(|columns| columns.is_usual(SKILL_FIELDS));
        let (fighter, skill) =
            (as_fighter.as_ref().unwrap_or(&row), as_skill.as_ref().unwrap_or(&row));
        let is_fighter = if is_usual {
            is_usual_fighter(fighter, fighter_is_due)
        } else {
            is_moved_fighter(fighter, skill, fighter_is_due)
        };
        if is_fighter {
            return Shape::Fighter(as_fighter.unwrap_or(row));
        }
        let skill = as_skill.unwrap_or(row);
        match as_fighter.filter(|_| self.skills.is_none() && !is_usual) {
            Some(moved) => Shape::Skill(self.likelier(skill, moved, reporter)),
            None => Shape::Skill(skill),
        }
    }

    /// Under a header for fighters alone, a skill is in its usual order if it was typed, but has
    /// moved with the fighters' fields if whole columns were dragged. Which was taken is said once.
    fn likelier(&mut self, usual: Row, moved: Row, reporter: &mut Reporter<Problem>) -> Row {
        let differs = (0..FIGHTER_FIELDS).any(|at| usual.cell(at).text != moved.cell(at).text);
        if !differs || !fits_a_skill(&moved) {
            return usual;
        }
        let has_moved = !fits_a_skill(&usual);
        if !std::mem::replace(&mut self.has_warned, true) {
            reporter.warn(usual.span(), "", Problem::SkillOrderAssumed { has_moved });
        }
        if has_moved { moved } else { usual }
    }

    /// The name of the optional field whose column a header gave to this cell of a fighter.
    pub(super) fn option_at(&self, index: usize) -> Option<&'static str> {
        let is_titled = self.fighters.as_ref()?.is_titled(index);
        (is_titled && index + 1 < FIGHTER_TITLES.len()).then(|| FIGHTER_TITLES[index][0])
    }

    fn read_header(&mut self, row: &Row, reporter: &mut Reporter<Problem>) -> bool {
        let names = |titles| {
            let fields = row.cells().iter().map(|cell| Columns::field_of(titles, &cell.text));
            fields.flatten().filter(|&field| field > 0).count()
        };
        if (1..FIGHTER_FIELDS).any(|index| is_numeric(row, index)) {
            return false;
        } else if names(FIGHTER_TITLES) >= 3 {
            self.fighters = Some(Columns::read(row, FIGHTER_TITLES, FIGHTER_FIELDS, reporter));
        } else if names(SKILL_TITLES) >= 3 {
            self.skills = Some(Columns::read(row, SKILL_TITLES, SKILL_FIELDS, reporter));
        } else {
            return false;
        }
        true
    }
}

fn is_numeric(row: &Row, index: usize) -> bool {
    looks_numeric(&row.cell(index).text)
}

/// A skill has text where a fighter has its pv and its dc.
fn is_usual_fighter(row: &Row, is_due: bool) -> bool {
    match (is_numeric(row, 1), is_numeric(row, 6)) {
        (true, true) => true,
        (false, true) => is_numeric(row, 2) && (is_due || is_numeric(row, 5)),
        (true, false) => is_due,
        (false, false) => false,
    }
}

fn fits_a_skill(row: &Row) -> bool {
    !is_numeric(row, 0) && !is_numeric(row, 1) && is_numeric(row, 2) && is_numeric(row, 4)
}

/// With columns in any order, a skill's numbers may fall anywhere, but it has at most four.
fn is_moved_fighter(as_fighter: &Row, as_skill: &Row, is_due: bool) -> bool {
    let numbers = (1..FIGHTER_FIELDS).filter(|&index| is_numeric(as_fighter, index)).count();
    numbers == 6 || (is_due && numbers == 5) || (!fits_a_skill(as_skill) && is_due && numbers >= 3)
}
