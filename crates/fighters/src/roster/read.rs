//! A roster's rows, grouped into fighters.

use joute_files::{Comments, Entries, MAX_ENTRIES, Reading, Reporter, Row, Source, Span};

use super::layout::{Layout, Shape};
use super::plausibility::{self, Spans};
use super::skill_line::SkillReader;
use super::{Roster, fighter_line};
use crate::{Fighter, Problem, Rules, SKILLS};

pub(super) fn read(source: &Source, rules: &Rules) -> Reading<(Roster, Vec<Spans>), Problem> {
    let mut reader = Reader {
        reporter: Reporter::new(source),
        skill_reader: SkillReader::new(rules),
        layout: Layout::default(),
        names: Entries::default(),
        open: None,
        fighters: Vec::new(),
        spans: Vec::new(),
    };
    // Every fighter and skill has a number, so too many are refused before any is read.
    let is_data = |line: &&str| {
        !line.trim_start().starts_with("//") && line.bytes().any(|it| it.is_ascii_digit())
    };
    if let Some(line) = source.lines().filter(is_data).nth((1 + SKILLS) * MAX_ENTRIES + 1) {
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
        plausibility::warn(&fighters, &spans, &mut reporter);
    }
    reporter.finish((Roster { fighters }, spans))
}

struct Reader<'s> {
    reporter: Reporter<'s, Problem>,
    skill_reader: SkillReader<'s>,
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
    skills: usize,
}

impl Reader<'_> {
    fn row(&mut self, row: Row, below: &(impl Iterator<Item = Row> + Clone)) {
        let fighter_is_due = self.open.as_ref().is_none_or(|open| open.skills >= SKILLS);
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
        let fighter = fighter_line::read(row, &self.layout, &mut self.reporter);
        let name_span = row.cell(0).span;
        self.names.add("", &fighter.name, name_span, &mut self.reporter);
        let [hp, max_hp, attack, defense, crit_damage] =
            [1, 2, 3, 4, 6].map(|index| row.cell(index).span);
        let spans = Spans { hp, max_hp, attack, defense, crit_damage, ..Spans::default() };
        self.open = Some(Open { fighter, name_span, spans, skills: 0 });
    }

    fn skill(&mut self, row: &Row) {
        let Some(open) = &mut self.open else {
            if self.reporter.error_count() == 0 {
                self.reporter.error(row.span(), "", Problem::SkillBeforeFighter);
            }
            return;
        };
        self.reporter.refuses_text(&row.cell(1).text, row.cell(1).span, "description");
        let skill =
            self.skill_reader.read(row, &open.fighter.name, open.skills, &mut self.reporter);
        if open.skills < SKILLS {
            open.fighter.skills[open.skills] = skill;
            open.spans.skills[open.skills] = row.cell(0).span;
            open.spans.powers[open.skills] = row.cell(2).span;
        }
        open.skills += 1;
    }

    fn close_fighter(&mut self) {
        let Some(Open { fighter, name_span, spans, skills }) = self.open.take() else { return };
        if skills != SKILLS {
            self.reporter.error(
                name_span,
                "",
                Problem::SkillCount { name: fighter.name, count: skills },
            );
        } else {
            self.fighters.push(fighter);
            self.spans.push(spans);
        }
    }
}
