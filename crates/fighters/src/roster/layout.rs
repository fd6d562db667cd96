//! Telling a roster's rows apart: fighters, skills, and the headers that people put above them.

use joute_files::{Columns, Reporter, Row, Titles, fold, looks_numeric};

use crate::{Problem, Rules};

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
pub(crate) const FIGHTER_FIELDS: usize = 7;
pub(crate) const SKILL_FIELDS: usize = 5;

/// A row, with its fields in their usual order.
pub(crate) enum Shape {
    Fighter(Row),
    Skill(Row),
    Header,
}

/// What the headers so far have said.
#[derive(Default)]
pub(crate) struct Layout {
    /// The titles of the columns that the rules add for fighters.
    own_titles: Vec<Vec<String>>,
    fighters: Option<Columns>,
    skills: Option<Columns>,
    /// Where the last title of the fighters' header ends.
    pub(crate) header_end: Option<usize>,
    /// Whether most skills under the fighters' header only make sense as moved with its columns.
    skills_have_moved: bool,
    has_warned: bool,
    /// Whether the skills' header stands above another table's header for fighters.
    skill_header_is_old: bool,
}

impl Layout {
    pub(crate) fn new(rules: &Rules) -> Self {
        let stats = rules.own_stats().iter().map(|stat| &stat.names);
        let named = stats.chain(rules.resources().iter().map(|resource| &resource.names));
        let titles = |prefix: &str, names: &crate::Names| {
            [&names.id, &names.fr, &names.en].map(|name| format!("{prefix}{}", fold(name))).to_vec()
        };
        let mut own_titles: Vec<_> = named.map(|names| titles("", names)).collect();
        // A roster of the classic game may have a column of remarks under one of these.
        if !rules.is_classic() {
            own_titles
                .extend(rules.element_ids().map(|id| titles("res.", &rules.element(id).names)));
            own_titles
                .push(["passif", "passive", "passifs", "passives"].map(String::from).to_vec());
        }
        Self { own_titles, ..Self::default() }
    }

    /// By its look where that is clear, so that a missing line does not upset those after it;
    /// otherwise by its place. `below` are the rows that follow.
    pub(crate) fn shape(
        &mut self,
        row: Row,
        below: &(impl Iterator<Item = Row> + Clone),
        fighter_is_due: bool,
        reporter: &mut Reporter<Problem>,
    ) -> Shape {
        if self.read_header(&row, below, reporter) {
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
        if std::mem::take(&mut self.skill_header_is_old)
            && self.skills.as_ref().is_some_and(|columns| !columns.is_usual(SKILL_FIELDS))
        {
            reporter.warn(skill.span(), "", Problem::SkillHeaderKept);
        }
        match as_fighter.filter(|_| self.skills.is_none() && !is_usual) {
            Some(moved) => Shape::Skill(self.likelier(skill, moved, reporter)),
            None => Shape::Skill(skill),
        }
    }

    /// Under a header for fighters alone, a skill is in its usual order if it was typed, but has
    /// moved with the fighters' fields if whole columns were dragged. Which was taken is said once.
    fn likelier(&mut self, usual: Row, moved: Row, reporter: &mut Reporter<Problem>) -> Row {
        let differs = (0..FIGHTER_FIELDS).any(|at| usual.cell(at).text != moved.cell(at).text);
        let (fits_usual, fits_moved) = (fits_a_skill(&usual), fits_a_skill(&moved));
        let has_moved = if fits_usual == fits_moved { self.skills_have_moved } else { fits_moved };
        if !differs || !(fits_moved || has_moved) {
            return usual;
        }
        if !std::mem::replace(&mut self.has_warned, true) {
            reporter.warn(usual.span(), "", Problem::SkillOrderAssumed { has_moved });
        }
        if has_moved { moved } else { usual }
    }

    /// The name of the optional field whose column a header gave to this cell of a fighter.
    pub(crate) fn option_at(&self, index: usize) -> Option<&str> {
        let is_titled = self.fighters.as_ref()?.is_titled(index);
        match index.checked_sub(FIGHTER_TITLES.len()) {
            Some(own) => is_titled.then(|| self.own_titles[own][0].as_str()),
            None => {
                (is_titled && index + 1 < FIGHTER_TITLES.len()).then(|| FIGHTER_TITLES[index][0])
            }
        }
    }

    fn read_header(
        &mut self,
        row: &Row,
        below: &(impl Iterator<Item = Row> + Clone),
        reporter: &mut Reporter<Problem>,
    ) -> bool {
        if is_header(row, FIGHTER_TITLES) {
            let own =
                self.own_titles.iter().map(|titles| titles.iter().map(String::as_str).collect());
            let own: Vec<Vec<_>> = own.collect();
            let titles: Vec<_> =
                FIGHTER_TITLES.iter().copied().chain(own.iter().map(Vec::as_slice)).collect();
            let columns = Columns::read(row, &titles, FIGHTER_FIELDS, reporter);
            self.skills_have_moved = skills_have_moved(&columns, below.clone());
            self.skill_header_is_old |= self.fighters.as_ref().is_some_and(|old| *old != columns);
            (self.fighters, self.has_warned) = (Some(columns), false);
            self.header_end = Some(row.span().end);
        } else if is_header(row, SKILL_TITLES) {
            self.skills = Some(Columns::read(row, SKILL_TITLES, SKILL_FIELDS, reporter));
            self.skill_header_is_old = false;
        } else {
            return false;
        }
        true
    }
}

/// A title of the user's own may be a number, such as a year, but no row of data has so many titles.
fn is_header(row: &Row, titles: &Titles) -> bool {
    let numbers = (1..FIGHTER_FIELDS).filter(|&index| is_numeric(row, index)).count();
    let fields = row.cells().iter().filter_map(|cell| Columns::field_of(titles, &cell.text));
    numbers <= 1 && fields.filter(|&field| field > 0).count() >= 3 + numbers
}

/// A skill whose type is a number may fit both ways, so those that fit only one decide for it.
fn skills_have_moved(fighters: &Columns, below: impl Iterator<Item = Row>) -> bool {
    const SAMPLE: usize = 100;
    let usual = fighters.margins(FIGHTER_FIELDS);
    let governed = below.take(SAMPLE).take_while(|row| !is_header(row, FIGHTER_TITLES));
    let fits = |columns: &Columns, row: &Row| i32::from(fits_a_skill(&columns.arrange(row)));
    governed.map(|row| fits(fighters, &row) - fits(&usual, &row)).sum::<i32>() > 0
}

fn is_numeric(row: &Row, index: usize) -> bool {
    looks_numeric(&row.cell(index).text)
}

/// A skill has text where a fighter has its pv and its dc.
fn is_usual_fighter(row: &Row, is_due: bool) -> bool {
    match (is_numeric(row, 1), is_numeric(row, 6)) {
        (true, true) => true,
        (false, true) if is_numeric(row, 2) => is_due || is_numeric(row, 5),
        (false, true) => (3..6).all(|index| is_numeric(row, index)),
        (true, false) => is_due,
        (false, false) => false,
    }
}

fn fits_a_skill(row: &Row) -> bool {
    !row.cell(0).text.is_empty()
        && !is_numeric(row, 0)
        && !is_numeric(row, 1)
        && is_numeric(row, 2)
        && is_numeric(row, 4)
}

/// With columns in any order, a skill's numbers may fall anywhere, but it has at most four.
fn is_moved_fighter(as_fighter: &Row, as_skill: &Row, is_due: bool) -> bool {
    let numbers = (1..FIGHTER_FIELDS).filter(|&index| is_numeric(as_fighter, index)).count();
    numbers == 6 || (is_due && numbers == 5) || (!fits_a_skill(as_skill) && is_due && numbers >= 3)
}
