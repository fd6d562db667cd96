//! A whole game's levels, costs and findings.

use joute_app::rpgmaker::curve::{GameCurve, PlayerLevels, TroopLevels};
use joute_lab::rpgmaker::PLAYERS;

use super::{chart, costs, findings, label, left_out, outfitted, player, tenths};
use crate::section::Section;
use crate::{Document, Lang, Line, Shown, Table, say};

const LONGEST_NAME: usize = 36;

/// The levels for one win in two, and for nine in ten.
pub(super) fn levels(own: &PlayerLevels) -> String {
    let [even, safe] =
        [own.level_50, own.level_90].map(|it| it.map_or("–".into(), |it| it.to_string()));
    format!("{even} / {safe}")
}

/// A star warns that something of this fight is not simulated.
pub(super) fn name(own: &TroopLevels) -> String {
    let name = Line::from(label(&own.troop)).fitted(LONGEST_NAME).to_string();
    name.trim_end().to_owned() + if own.not_simulated.is_empty() { "" } else { " *" }
}

fn by_player(lang: Lang, rows: impl Iterator<Item = Vec<String>>) -> Table {
    let titles =
        [say!(lang, "maker-troop-title")].into_iter().chain(PLAYERS.map(|ai| player(lang, ai)));
    Table::titled("lrrr", titles.collect(), rows)
}

fn row(own: &TroopLevels, cells: impl Iterator<Item = String>) -> Vec<String> {
    [name(own)].into_iter().chain(cells).collect()
}

fn comparison(lang: Lang, curve: &GameCurve, before: &[TroopLevels]) -> Section {
    let changed = |own: &TroopLevels| {
        let old = curve.earlier(own.troop.id)?;
        let pairs = || old.players.iter().map(levels).zip(own.players.iter().map(levels));
        let cell = |(old, new): (String, String)| {
            if old == new { "=".into() } else { format!("{old} → {new}") }
        };
        pairs().any(|(old, new)| old != new).then(|| row(own, pairs().map(cell)))
    };
    let rows: Vec<_> = curve.troops.iter().filter_map(changed).collect();
    let missing = |these: &[TroopLevels], from: &[TroopLevels]| {
        let is_absent =
            |own: &&TroopLevels| from.iter().all(|other| other.troop.id != own.troop.id);
        let names: Vec<_> = these.iter().filter(is_absent).map(|own| label(&own.troop)).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    let section = Section::new("comparison", say!(lang, "maker-comparison"))
        .saying([say!(lang, "maker-comparison-count", count = rows.len())])
        .saying(
            missing(&curve.troops, before).map(|names| say!(lang, "maker-added", names = names)),
        )
        .saying(
            missing(before, &curve.troops).map(|names| say!(lang, "maker-removed", names = names)),
        );
    if rows.is_empty() { section } else { section.with(by_player(lang, rows.into_iter())) }
}

impl Shown for GameCurve {
    fn document(&self, lang: Lang) -> Document<'_> {
        let troops = || self.troops.iter();
        let star =
            troops().any(|own| !own.not_simulated.is_empty()).then(|| say!(lang, "maker-star"));
        let party: Vec<_> =
            self.party.iter().map(|member| outfitted(lang, &member.actor.name, member)).collect();
        let ladder = Section {
            chart: Some(chart::levels(lang, self)),
            ..Section::new("levels", say!(lang, "maker-levels"))
        }
        .saying([say!(lang, "maker-levels-about", highest = self.highest_level)])
        .saying(star)
        .with(by_player(lang, troops().map(|own| row(own, own.players.iter().map(levels)))));
        let cost = |own: &PlayerLevels| {
            let [hp, mp] = costs(lang, &own.results);
            let width = lang.percent(100).len();
            format!("{} · {hp:>width$} · {mp:>width$}", tenths(lang, own.results.mean_rounds))
        };
        let price = Section::new("costs", say!(lang, "maker-costs"))
            .saying([say!(lang, "maker-costs-about")])
            .with(by_player(lang, troops().map(|own| row(own, own.players.iter().map(cost)))));
        let method = Section::new("method", say!(lang, "lab-method")).saying([
            say!(lang, "maker-method-players"),
            say!(
                lang,
                "maker-method",
                battles = lang.grouped(self.battles),
                seed = self.seed.to_string()
            ),
            say!(lang, "maker-unofficial"),
        ]);
        let about = Section::new("party", say!(lang, "maker-curve-party"))
            .saying(party)
            .saying([say!(lang, "maker-curve-party-about")]);
        let compared = self.before.as_ref().map(|before| comparison(lang, self, before));
        let sections = [about].into_iter().chain(compared).chain([
            findings::section(lang, self),
            ladder,
            price,
            method,
        ]);
        left_out::first(lang, &self.not_simulated)
            .titled(lang, say!(lang, "maker-curve"), &self.title)
            .sections(lang, sections.collect())
    }
}
