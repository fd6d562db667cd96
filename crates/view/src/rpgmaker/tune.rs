//! The values to type into the editor, and what they do.

use joute_app::rpgmaker::odds::Results;
use joute_app::rpgmaker::tune::{ParamChange, TroopTuning};

use super::{costs, introduction, label, left_out, tenths};
use crate::lab::rates::{percent, round_percent};
use crate::section::Section;
use crate::{Document, Lang, Shown, Table, Tone, say};

fn shifts<'a>(lang: Lang, rows: impl Iterator<Item = (String, &'a Results, &'a Results)>) -> Table {
    let figures = |own: &Results| {
        let [hp, _] = costs(lang, own);
        [percent(lang, own.chances.left), tenths(lang, own.mean_rounds), hp]
    };
    let row = |(name, before, after)| {
        let pairs = figures(before).into_iter().zip(figures(after));
        Vec::from_iter([name].into_iter().chain(pairs.map(|(old, new)| format!("{old} → {new}"))))
    };
    let titles = vec![
        say!(lang, "maker-troop-title"),
        say!(lang, "maker-wins-title"),
        say!(lang, "maker-turns-title"),
        say!(lang, "maker-hp-title"),
    ];
    Table::titled("lrrr", titles, rows.map(row))
}

fn values(lang: Lang, changes: &[ParamChange]) -> Section {
    let row = |ParamChange { enemy, name, param, old, new }: &ParamChange| {
        [
            format!("#{enemy} {name}"),
            say!(lang, "maker-stat", stat = param.id()),
            old.to_string(),
            new.to_string(),
        ]
    };
    let titles = [
        say!(lang, "maker-enemy-title"),
        String::new(),
        say!(lang, "lab-before"),
        say!(lang, "lab-after"),
    ];
    Section::new("changes", say!(lang, "maker-to-type"))
        .saying([say!(lang, "maker-to-type-about")])
        .with(Table::titled("llrr", titles, changes.iter().map(row)))
}

impl Shown for TroopTuning {
    fn document(&self, lang: Lang) -> Document<'_> {
        let wins = self
            .wanted_wins
            .map(|share| say!(lang, "maker-goal-wins", share = round_percent(lang, share)));
        let turns = self
            .wanted_rounds
            .map(|turns| say!(lang, "maker-goal-turns", turns = lang.decimal(turns)));
        let goal = Vec::from_iter(wins.into_iter().chain(turns)).join(", ");
        let verdict = match (self.met, self.changes.is_empty()) {
            (true, true) => Tone::Strong.line(say!(lang, "maker-goal-held", goal = goal)),
            (true, false) => Tone::Strong.line(say!(lang, "maker-goal-met", goal = goal)),
            (false, true) => Tone::Warning.line(say!(lang, "maker-goal-unmoved", goal = goal)),
            (false, false) => Tone::Warning.line(say!(lang, "maker-goal-missed", goal = goal)),
        };
        let own = [(label(&self.sides.troop), &self.before, &self.after)];
        let effect = Section::new("effect", say!(lang, "maker-effect"))
            .saying([say!(lang, "maker-effect-about", battles = lang.grouped(self.after.battles))])
            .with(shifts(lang, own.into_iter()));
        let others = Section::new("others", say!(lang, "maker-others"));
        let others = match &self.others[..] {
            [] => others.saying([say!(lang, "maker-no-others")]),
            all => others.saying([say!(lang, "maker-others-about")]).with(shifts(
                lang,
                all.iter().map(|own| (label(&own.troop), &own.before, &own.after)),
            )),
        };
        let sections = if self.changes.is_empty() {
            vec![effect]
        } else {
            vec![values(lang, &self.changes), effect, others]
        };
        left_out::first(lang, &self.not_simulated)
            .titled(lang, say!(lang, "maker-tuning"), &label(&self.sides.troop))
            .saying(introduction(lang, &self.sides, self.left_ai, self.seed))
            .gap()
            .saying([verdict])
            .sections(lang, sections)
    }
}
