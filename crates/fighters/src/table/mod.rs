//! A roster as cells, each named by what the reader takes it for, and edits that keep its layout.

mod edit;
mod line;
mod rules;

pub use edit::{Edit, edited};
use joute_files::{Comments, Reporter, Source, Span};
pub use line::Line;
pub use rules::edited_rules;
use schemars::JsonSchema;
use serde::Serialize;

use crate::roster::layout::{Layout, Shape};
use crate::{Rules, USUAL_SKILLS};

const FIGHTER_KEYS: [&str; 10] =
    ["nom", "pv", "pvmax", "atk", "def", "tc", "dc", "rareté", "vit", "esq"];
pub const SKILL_KEYS: [&str; 7] =
    ["nom", "description", "damage", "type", "cd", "points", "effets"];

/// It is read even from a roster with errors.
#[derive(Clone, Debug)]
pub struct Table {
    pub fighters: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub line: Line,
    pub skills: Vec<Line>,
}

impl Entry {
    /// Under another header, the same cells may mean other things.
    fn reads_as(&self, other: &Self) -> bool {
        let mut skills = self.skills.iter().zip(&other.skills);
        self.line.reads_as(&other.line) && skills.all(|(own, other)| own.reads_as(other))
    }
}

/// Fighters and skills count from 0. Without a key, a whole line is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "CellPlace")]
pub struct Place {
    pub fighter: usize,
    pub skill: Option<usize>,
    pub key: Option<String>,
}

/// An option that the rules don't know has the key `options`, which is not listed.
pub fn fighter_keys(rules: &Rules) -> Vec<String> {
    let stats = rules.own_stats().iter().map(|stat| stat.names.id.clone());
    let resources = rules.resources().iter().map(|resource| resource.names.id.clone());
    let resistances = rules.element_ids().map(|id| format!("res.{}", rules.element(id).names.id));
    let usual = FIGHTER_KEYS.into_iter().map(str::to_owned);
    usual.chain(stats).chain(resources).chain(resistances).chain(["passif".to_owned()]).collect()
}

impl Table {
    pub fn read(source: &Source, rules: &Rules) -> Self {
        let (mut layout, mut unheard) = (Layout::new(rules), Reporter::new(source));
        let fewest = if rules.has_any_skills() { 1 } else { USUAL_SKILLS };
        let (mut fighters, mut rows) = (Vec::<Entry>::new(), source.rows(Comments::Slashes));
        while let Some(row) = rows.next() {
            let is_due = fighters.last().is_none_or(|open| open.skills.len() >= fewest);
            if fighters.is_empty() && row.is_title() {
                continue;
            }
            match (layout.shape(row, &rows, is_due, &mut unheard), fighters.last_mut()) {
                (Shape::Fighter(row), _) => {
                    fighters.push(Entry {
                        line: Line::of_fighter(row, &layout, rules),
                        skills: Vec::new(),
                    });
                }
                (Shape::Skill(row), Some(open)) => open.skills.push(Line::of_skill(row, rules)),
                (Shape::Skill(_) | Shape::Header, _) => {}
            }
        }
        Self { fighters }
    }

    /// Where a diagnostic belongs.
    pub fn place_of(&self, span: Span) -> Option<Place> {
        let fighter = self
            .fighters
            .partition_point(|own| own.line.span().start <= span.start)
            .checked_sub(1)?;
        let Entry { line, skills } = &self.fighters[fighter];
        let skill = skills.iter().rposition(|own| own.span().start <= span.start);
        let line = skill.map_or(line, |at| &skills[at]);
        (span.start <= line.span().end).then(|| Place { fighter, skill, key: line.key_at(span) })
    }

    pub fn line(&self, fighter: usize, skill: Option<usize>) -> Option<&Line> {
        let entry = self.fighters.get(fighter)?;
        skill.map_or(Some(&entry.line), |at| entry.skills.get(at))
    }
}
