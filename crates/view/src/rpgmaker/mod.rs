//! What is asked of an RPG Maker project, in words.

mod battle;
mod chart;
mod curve;
mod findings;
mod left_out;
mod tune;

use joute_app::rpgmaker::Entry;
use joute_app::rpgmaker::check::ProjectCheck;
use joute_app::rpgmaker::odds::{Results, TroopOdds};
use joute_app::rpgmaker::party::{PartyMember, Sides};
use joute_rpgmaker::Ai;

use crate::lab::rates::{interval, percent, word_of};
use crate::{Document, Lang, Line, Shown, Tone, say};

/// With its number, by which the editor lists it.
fn label(entry: &Entry) -> String {
    format!("#{} {}", entry.id, entry.name).trim_end().to_owned()
}

fn tenths(lang: Lang, number: f64) -> String {
    lang.decimal(format_args!("{number:.1}"))
}

fn player(lang: Lang, ai: Ai) -> String {
    say!(lang, "maker-player", player = ai.id())
}

fn outfitted(lang: Lang, name: &str, member: &PartyMember) -> String {
    let worn: Vec<_> = member.equipment.iter().map(|gear| &*gear.name).collect();
    format!("{name} ({})", if worn.is_empty() { say!(lang, "maker-bare") } else { worn.join(", ") })
}

fn party(lang: Lang, members: &[PartyMember]) -> impl Iterator<Item = Line> {
    members.iter().map(move |member| {
        let name = say!(lang, "maker-member", name = &member.actor.name, level = member.level);
        Line::from(outfitted(lang, &name, member)).indented(2)
    })
}

fn introduction(lang: Lang, sides: &Sides, ai: Ai, seed: u64) -> Vec<Line> {
    let troop =
        say!(lang, "maker-troop", troop = label(&sides.troop), enemies = sides.enemies.join(", "));
    let mut lines = vec![Tone::Info.line(say!(lang, "maker-party", player = player(lang, ai)))];
    lines.extend(party(lang, &sides.party));
    lines.extend(
        [troop, say!(lang, "seed", seed = seed.to_string())].map(|text| Tone::Info.line(text)),
    );
    lines
}

/// In whole percents, since they are means of a few hundred battles.
fn costs(lang: Lang, results: &Results) -> [String; 2] {
    results.costs().map(|share| lang.percent((100.0 * share).round()))
}

impl Shown for ProjectCheck {
    fn document(&self, lang: Lang) -> Document<'_> {
        let about = say!(
            lang,
            "maker-project",
            engine = word_of(self.engine).to_uppercase(),
            actors = self.actors.len(),
            troops = self.troops.len()
        );
        let complete = self.not_simulated.is_empty().then(|| say!(lang, "maker-all-simulated"));
        left_out::first(lang, &self.not_simulated)
            .saying((!self.title.is_empty()).then(|| Tone::Strong.line(&self.title)))
            .saying([about].into_iter().chain(complete))
            .concluding(say!(lang, "maker-slips", count = self.slips))
    }
}

impl Shown for TroopOdds {
    fn document(&self, lang: Lang) -> Document<'_> {
        let Results { chances, battles, mean_rounds, full_hp, full_mp, .. } = self.results;
        let [hp, mp] = costs(lang, &self.results);
        // It is rounded outwards, so that it never claims a certainty.
        let [low, high] = self.results.interval;
        let wins = say!(
            lang,
            "maker-wins",
            share = percent(lang, chances.left),
            battles = lang.grouped(battles),
            interval = interval(lang, [(1e3 * low).floor() / 1e3, (1e3 * high).ceil() / 1e3])
        );
        let draws = (chances.draw > 0.0)
            .then(|| say!(lang, "maker-draws", share = percent(lang, chances.draw)));
        let cost = say!(
            lang,
            "maker-cost",
            turns = tenths(lang, mean_rounds),
            hp = hp,
            mp = mp,
            full_hp = full_hp,
            full_mp = full_mp
        );
        left_out::first(lang, &self.not_simulated)
            .saying(introduction(lang, &self.sides, self.left_ai, self.seed))
            .gap()
            .saying([Tone::Strong.line(wins)])
            .saying(draws.into_iter().chain([cost]))
    }
}
