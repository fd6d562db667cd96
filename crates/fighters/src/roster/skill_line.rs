//! `nom;description;damage;type;cd[;points][;effets]`

use joute_files::{Cell, Reporter, Row, Span, excerpt, looks_numeric, parse_whole};

use super::description::Description;
use super::layout::SKILL_FIELDS;
use super::promise::{Advice, advice};
use crate::{Does, Effect, ElementId, Kind, Problem, Rules, Skill, Target, USUAL_SKILLS, fields};

const POWER_COLUMN: usize = 2;
const POINTS_COLUMN: usize = 5;

/// Reads the skills of one file.
pub(super) struct SkillReader<'r> {
    rules: &'r Rules,
    /// Where the type is 2, which early files used and which is no element code.
    type_twos: Vec<Span>,
    has_later_types: bool,
}

impl<'r> SkillReader<'r> {
    pub(super) fn new(rules: &'r Rules) -> Self {
        Self { rules, type_twos: Vec::new(), has_later_types: false }
    }

    /// Skill number `index` of the fighter called `owner`.
    pub(super) fn read(
        &mut self,
        row: &Row,
        owner: &str,
        index: usize,
        reporter: &mut Reporter<Problem>,
    ) -> Skill {
        if let Some((span, field, problem)) = misalignment(row) {
            reporter.error(span, field, problem);
            return Skill::default();
        }
        let errors_before = reporter.error_count();
        let (points_cell, skips_points) = (row.cell(POINTS_COLUMN), skips_points(row, self.rules));
        let points_cell = Some(points_cell).filter(|cell| !skips_points && !cell.text.is_empty());
        let effect_cells = row.cells_from(POINTS_COLUMN + usize::from(!skips_points));

        let mut skill = Skill {
            name: reporter.name(row.cell(0), "nom").unwrap_or_default(),
            description: row.cell(1).text.clone(),
            power: reporter.number(row.cell(POWER_COLUMN), fields::POWER).unwrap_or(0),
            element: self.element(row.cell(3), reporter),
            cooldown: reporter.number(row.cell(4), fields::COOLDOWN).unwrap_or(0) as u8,
            ..Skill::default()
        };
        let description = Description::new(&skill.description);
        let points = points_cell.and_then(|cell| reporter.number(cell, fields::POINTS));
        let mut listed = read_effects(effect_cells, self.rules, reporter);
        skill.is_ultimate = listed.contains(&Does::Ultimate.into());
        if !self.rules.has_any_skills {
            let is_last = index + 1 >= USUAL_SKILLS;
            if skill.is_ultimate && !is_last {
                reporter.error(row.cell(0).span, "effets", Problem::UltimateNotLast);
            }
            skill.is_ultimate = is_last;
        }
        skill.points = points.unwrap_or(self.rules.points_of(index, skill.is_ultimate));
        skill.kind_is_guessed = listed.is_empty() && description.makes_a_heal;
        if skill.kind_is_guessed {
            listed.push(Does::Kind(Kind::Heal).into());
        }
        skill.kind = kind_of(&listed);
        skill.zone = listed.contains(&Does::Zone.into());
        skill.effects = Effect::ordered(&listed);

        // Descriptions are only understood in the terms of the classic game.
        if reporter.error_count() == errors_before
            && listed.iter().all(Effect::is_classic)
            && let Some(advice) = advice(&description, &skill, &listed)
        {
            let (name, kind, skill) = (owner.to_owned(), skill.kind, skill.name.clone());
            let problem = match advice {
                Advice::Line { promise, power, effects } => {
                    let effects = Effect::list_text(&effects, self.rules);
                    let example = line_with(row, power, points_cell, &effects);
                    Problem::UnkeptPromise {
                        name,
                        skill,
                        promise,
                        example,
                        cells: (power, effects),
                    }
                }
                Advice::Impossible(promise) => {
                    Problem::ImpossiblePromise { name, skill, promise, kind }
                }
            };
            reporter.warn(row.cell(1).span, "description", problem);
        }
        skill
    }

    fn element(&mut self, cell: &Cell, reporter: &mut Reporter<Problem>) -> Option<ElementId> {
        let code = parse_whole(&cell.text, 1, 2).ok();
        self.has_later_types |= code.is_none();
        let mut read = self.rules.parse_element(&cell.text);
        if code == Some(2) && read.is_err() {
            self.type_twos.push(cell.span);
            read = self.rules.parse_element("fire");
        }
        reporter.accept(cell.span, "type", read)?
    }

    /// What could only be said once the whole file was seen.
    pub(super) fn finish(self, reporter: &mut Reporter<Problem>) {
        if let Some(&first) = self.type_twos.first() {
            let count = self.type_twos.len();
            let problem = if self.has_later_types {
                Problem::TypeTwo { count }
            } else {
                Problem::TypesBeforeCodes { count }
            };
            reporter.warn(first, "type", problem);
        }
    }
}

/// Effects may stand in place of the points, since they never look like a number.
pub(crate) fn skips_points(row: &Row, rules: &Rules) -> bool {
    let text = &row.cell(POINTS_COLUMN).text;
    text.starts_with(char::is_alphabetic)
        && Effect::parse(text.split(',').next().unwrap_or_default(), rules).is_ok()
}

/// A fault that shifts the fields, after which blaming each would only mislead.
fn misalignment(row: &Row) -> Option<(Span, &'static str, Problem)> {
    let cells = row.cells();
    if cells.len() < SKILL_FIELDS {
        return Some((row.span(), "", Problem::ShortSkillLine { count: cells.len() }));
    }
    let numeric = |index| looks_numeric(&row.cell(index).text);
    let power = (2..cells.len()).find(|&index| numeric(index))?;
    let has_words = cells[2..power].iter().any(|cell| cell.text.contains(char::is_alphabetic));
    (has_words && numeric(power + 2) && cells[2].text.matches(char::is_numeric).next().is_none())
        .then(|| {
            let pieces: Vec<_> = cells[1..power].iter().map(|cell| cell.text.as_str()).collect();
            let quoted = format!("\"{}\"", excerpt(&pieces.join(&format!("{} ", row.separator))));
            let span = Span { start: cells[1].span.start, end: cells[power - 1].span.end };
            (span, "description", Problem::SeparatorInText { separator: row.separator, quoted })
        })
}

/// A skill that revives is no hit, even if it names no kind.
fn kind_of(listed: &[Effect]) -> Kind {
    let revives = listed.iter().any(|effect| matches!(effect.does, Does::Revive(_)));
    Effect::kind_of(listed).unwrap_or(if revives { Kind::Boost } else { Kind::Hit })
}

fn read_effects(cells: &[Cell], rules: &Rules, reporter: &mut Reporter<Problem>) -> Vec<Effect> {
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return Vec::new() };
    let mut listed = Vec::new();
    for cell in cells {
        Effect::parse_list(&cell.text, rules, &mut listed, |problem| {
            reporter.error(cell.span, "effets", problem)
        });
    }
    let (span, kind) = (Span { start: first.span.start, end: last.span.end }, kind_of(&listed));
    let target = listed.iter().find_map(|effect| match effect.does {
        Does::Target(target) => Some(target),
        _ => None,
    });
    for own in &listed {
        let needs_hit = match own.does {
            Does::Hits(_) | Does::Drain(_) => true,
            Does::Formula(_) => kind == Kind::Boost,
            // Without a target named, these are taken for a slip, and not for a price to pay.
            Does::Change(_) => own.is_harmful() && target.is_none(),
            _ => own.is_harmful() && own.is_classic() && target.is_none(),
        };
        let effect = || own.text(rules);
        if needs_hit && kind != Kind::Hit {
            let kind = Does::Kind(kind).text(rules);
            reporter.error(span, "effets", Problem::EffectNeedsHit { effect: effect(), kind });
        } else if matches!(own.does, Does::Revive(_)) && kind == Kind::Hit {
            reporter.error(span, "effets", Problem::EffectNeedsSupport { effect: effect() });
        }
    }
    let acts = |effect: &Effect| effect.is_given() || matches!(effect.does, Does::Revive(_));
    if kind == Kind::Boost && !listed.iter().any(acts) {
        reporter.warn(span, "effets", Problem::EmptyBoost);
    }
    if Effect::kind_of(&listed).is_none()
        && kind == Kind::Hit
        && matches!(target, Some(Target::Ally | Target::Caster))
    {
        reporter.warn(span, "effets", Problem::HitsOwnSide);
    }
    listed
}

/// The row as it would be written with this power and these effects.
fn line_with(row: &Row, power: u32, points: Option<&Cell>, effects: &str) -> String {
    let power = power.to_string();
    let mut fixed: Vec<_> = row.cells()[..SKILL_FIELDS].iter().map(|cell| &*cell.text).collect();
    fixed[POWER_COLUMN] = &power;
    let line = row.write(fixed.into_iter().chain([points.map_or("", |cell| &cell.text), effects]));
    row.comment.iter().fold(line, |line, comment| format!("{line} {comment}"))
}
