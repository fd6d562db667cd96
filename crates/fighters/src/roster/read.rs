//! A roster's rows, grouped into fighters.

use joute_files::{Comments, Entries, MAX_ENTRIES, Reading, Reporter, Row, Source, Span};

use super::layout::{Layout, Shape};
use super::plausibility::{self, Spans};
use super::skill_line::SkillReader;
use super::{Roster, fighter_line, formulas};
use crate::{Fighter, MAX_SKILLS, Problem, Rules, Skill, USUAL_SKILLS};

pub(super) fn read(source: &Source, rules: &Rules) -> Reading<(Roster, Vec<Spans>), Problem> {
    let mut reader = Reader {
        reporter: Reporter::new(source),
        skill_reader: SkillReader::new(rules),
        rules,
        layout: Layout::new(rules),
        names: Entries::default(),
        open: None,
        fighters: Vec::new(),
        spans: Vec::new(),
    };
    // Every fighter and skill has a number, so too many are refused before any is read.
    let is_data = |line: &&str| {
        !line.trim_start().starts_with("//") && line.bytes().any(|it| it.is_ascii_digit())
    };
    if let Some(line) = source.lines().filter(is_data).nth((1 + USUAL_SKILLS) * MAX_ENTRIES + 1) {
        let too_many = joute_files::Problem::TooManyEntries { limit: MAX_ENTRIES };
        reader.reporter.give_up(source.span_of(line), too_many);
        return Err(reader.reporter.into_report());
    }
    let mut rows = source.rows(Comments::Slashes);
    while let Some(row) = rows.next() {
        reader.row(row, &rows);
        if reader.reporter.is_overwhelmed() {
            return Err(reader.reporter.into_report());
        }
    }
    reader.close_fighter();

    let Reader { mut reporter, skill_reader, fighters, spans, .. } = reader;
    skill_reader.finish(&mut reporter);
    if reporter.error_count() == 0 {
        if fighters.is_empty() {
            reporter.error(None, "", Problem::NoFighters);
        }
        plausibility::warn(&fighters, &spans, rules, &mut reporter);
        formulas::warn(&fighters, &spans, rules, &mut reporter);
    }
    reporter.finish((Roster { fighters }, spans))
}

struct Reader<'s> {
    reporter: Reporter<'s, Problem>,
    skill_reader: SkillReader<'s>,
    rules: &'s Rules,
    layout: Layout,
    names: Entries,
    open: Option<Open>,
    fighters: Vec<Fighter>,
    spans: Vec<Spans>,
}

/// The fighter whose skills are being read.
struct Open {
    fighter: Fighter,
    name_span: Span,
    spans: Spans,
    skills: Vec<Skill>,
    /// Skills past the limit are only counted.
    count: usize,
}

impl Reader<'_> {
    fn row(&mut self, row: Row, below: &(impl Iterator<Item = Row> + Clone)) {
        let fewest = if self.rules.has_any_skills { 1 } else { USUAL_SKILLS };
        let fighter_is_due = self.open.as_ref().is_none_or(|open| open.count >= fewest);
        if self.open.is_none() && (self.reporter.refuses(&row) || row.is_title()) {
            return;
        }
        match self.layout.shape(row, below, fighter_is_due, &mut self.reporter) {
            Shape::Fighter(row) => self.open_fighter(&row),
            Shape::Skill(row) if row.is_title() && fighter_is_due => {
                self.reporter.error(row.span(), "", Problem::StrayLine);
            }
            Shape::Skill(row) => self.skill(&row),
            Shape::Header => {}
        }
    }

    fn open_fighter(&mut self, row: &Row) {
        self.close_fighter();
        let [hp, max_hp, attack, defense, crit_damage] =
            [1, 2, 3, 4, 6].map(|index| row.cell(index).span);
        let spans = Spans { hp, max_hp, attack, defense, crit_damage, ..Spans::default() };
        let fighter = fighter_line::read(row, &self.layout, self.rules, &mut self.reporter);
        let name_span = row.cell(0).span;
        self.names.add("", &fighter.name, name_span, &mut self.reporter);
        self.open = Some(Open { fighter, name_span, spans, skills: Vec::new(), count: 0 });
    }

    fn skill(&mut self, row: &Row) {
        let Some(open) = &mut self.open else {
            if self.reporter.error_count() == 0 {
                self.reporter.error(row.span(), "", Problem::SkillBeforeFighter);
            }
            return;
        };
        self.reporter.refuses_text(&row.cell(1).text, row.cell(1).span, "description");
        let skill = self.skill_reader.read(row, &open.fighter.name, open.count, &mut self.reporter);
        let is_second = skill.is_ultimate && open.skills.iter().any(|other| other.is_ultimate);
        if is_second && self.rules.has_any_skills {
            self.reporter.error(row.cell(0).span, "effets", Problem::SecondUltimate);
        }
        if open.count < MAX_SKILLS {
            open.skills.push(skill);
            open.spans.skills.push(row.cell(0).span);
            open.spans.powers.push(row.cell(2).span);
        }
        open.count += 1;
    }

    fn close_fighter(&mut self) {
        let Some(Open { fighter, name_span, spans, skills, count }) = self.open.take() else {
            return;
        };
        let problem = match (self.rules.has_any_skills, count) {
            (true, 1..=MAX_SKILLS) | (false, USUAL_SKILLS) => {
                self.fighters.push(Fighter { skills: skills.into(), ..fighter });
                return self.spans.push(spans);
            }
            (true, _) => Problem::AnySkillCount { name: fighter.name, count, limit: MAX_SKILLS },
            (false, _) => Problem::SkillCount { name: fighter.name, count },
        };
        self.reporter.error(name_span, "", problem);
    }
}
