//! A run of the gauntlet between two battles.

mod camp;
mod map;
mod menu;
mod scores;
mod treasure;

use joute_fighters::Fighter;
use joute_fighters::gauntlet::{Difficulty, Gauntlet, Phase, Place, Site};

pub use self::camp::Camp;
pub use self::map::{legend, map};
pub use self::menu::{Entry, menu, question};
pub use self::scores::hardships;
pub use self::treasure::{possessions, remarks, wearer};
use super::cards::{portrait, traits};
use crate::{Align, Lang, Line, Table, Tone, say};

/// In the terminal's columns.
const BAR: usize = 10;

fn names(lang: Lang, team: &[Fighter]) -> String {
    team.iter().map(|fighter| lang.name(&fighter.name)).collect::<Vec<_>>().join(", ")
}

/// The act, or for a run of one road the battle.
fn stage(lang: Lang, run: &Gauntlet) -> String {
    let total = run.map.places.len();
    match run.difficulty {
        Some(_) => {
            say!(lang, "gauntlet-act", number = u32::from(run.act()) + 1, total = run.map.acts())
        }
        None => say!(lang, "gauntlet-stage", number = total.min(run.cleared() + 1), total = total),
    }
}

/// How far the team is, and what it has left.
pub fn standing(lang: Lang, run: &Gauntlet) -> Line {
    let hearts = "♥".repeat(run.lives.into()) + &"·".repeat((run.most_lives() - run.lives).into());
    let purse = run.difficulty.map(|difficulty| {
        say!(
            lang,
            "gauntlet-purse",
            gold = run.gold,
            score = run.score(),
            level = difficulty.number()
        )
    });
    Tone::Strong
        .line(stage(lang, run))
        .and(Tone::Damage, format!("  {hearts}"))
        .and(Tone::Plain, format!(" {}", say!(lang, "gauntlet-lives", lives = run.lives)))
        .and(Tone::Info, purse.map(|text| format!("  {text}")).unwrap_or_default())
}

/// In a list of saved games.
pub fn summary(lang: Lang, run: &Gauntlet) -> String {
    let (team, stage, score) = (names(lang, &run.team()), stage(lang, run), run.score());
    match run.phase() {
        Phase::Won => say!(lang, "gauntlet-listed-won", team = team, score = score),
        Phase::Lost => {
            say!(lang, "gauntlet-listed-lost", team = team, stage = stage, score = score)
        }
        _ => say!(lang, "gauntlet-listed", team = team, stage = stage, lives = run.lives),
    }
}

pub fn site_name(lang: Lang, site: Site) -> String {
    match site {
        Site::Battle => say!(lang, "site-battle"),
        Site::Elite => say!(lang, "site-elite"),
        Site::Boss => say!(lang, "site-boss"),
        Site::Rest => say!(lang, "site-rest"),
        Site::Recruit => say!(lang, "site-recruit"),
        Site::Trader => say!(lang, "site-trader"),
    }
}

/// What going there means.
fn promise(lang: Lang, run: &Gauntlet, place: &Place) -> String {
    let (level, gold) = (place.level.id(), place.site.gold());
    match place.site {
        _ if run.difficulty.is_none() => say!(lang, "gauntlet-foes", level = level),
        Site::Boss if place.next.is_empty() => say!(lang, "promise-last-boss"),
        Site::Battle => say!(lang, "promise-battle", level = level, gold = gold),
        Site::Elite => say!(lang, "promise-elite", gold = gold),
        Site::Boss => say!(lang, "promise-boss", gold = gold),
        Site::Rest => say!(lang, "promise-rest"),
        Site::Recruit => say!(lang, "promise-recruit"),
        Site::Trader => say!(lang, "promise-trader"),
    }
}

/// How the run is played.
pub fn rules(lang: Lang, run: &Gauntlet) -> String {
    match run.difficulty.map(Difficulty::recovery) {
        Some(recovery) => say!(lang, "gauntlet-rules", recovery = lang.percent(recovery)),
        None => say!(lang, "gauntlet-rules-one-road"),
    }
}

/// What losing the battle under way costs.
pub fn stakes(lang: Lang, run: &Gauntlet) -> String {
    match run.lives.saturating_sub(1) {
        0 => say!(lang, "gauntlet-last-life-lost"),
        lives => say!(lang, "gauntlet-life-lost", lives = lives),
    }
}

/// Once the run is over.
pub fn epilogue(lang: Lang, run: &Gauntlet) -> Option<String> {
    let (score, cleared) = (run.score(), run.cleared());
    let opened = run.difficulty.filter(|&own| own < Difficulty::LAST).map(Difficulty::next);
    let opened = opened.map(|next| say!(lang, "gauntlet-opened", level = next.number()));
    let end = match run.phase() {
        Phase::Won => [Some(say!(lang, "gauntlet-won", lives = run.lives, score = score)), opened],
        Phase::Lost => [Some(say!(lang, "gauntlet-lost", cleared = cleared, score = score)), None],
        _ => return None,
    };
    let level = run.difficulty.map(Difficulty::number);
    let dare =
        level.map(|level| say!(lang, "gauntlet-dare", seed = run.seed.to_string(), level = level));
    Some(end.into_iter().chain([dare]).flatten().collect::<Vec<_>>().join(" "))
}

/// A line for each fighter: its health, its attack, and what it brings.
pub fn team(lang: Lang, team: &[Fighter], run: &Gauntlet) -> Vec<Line> {
    let mut table = Table::new([Align::Left, Align::Left, Align::Right]);
    for fighter in team {
        let full = (BAR as f64 * fighter.hp.points() / fighter.max_hp.points()).ceil() as usize;
        let passives = portrait(lang, fighter, &run.rules).passives.into_iter().map(|own| own.name);
        let traits = [traits(lang, fighter, &run.rules)].into_iter().chain(passives);
        table.row([
            Tone::Strong.line(lang.name(&fighter.name)),
            Tone::Ask.line("█".repeat(full)).and(Tone::Faint, "░".repeat(BAR.saturating_sub(full))),
            format!("{}/{}", fighter.hp, fighter.max_hp).into(),
            say!(lang, "gauntlet-attack", attack = fighter.attack).into(),
            traits.filter(|own| !own.is_empty()).collect::<Vec<_>>().join(", ").into(),
        ]);
    }
    table.lines()
}

/// Everything about these fighters.
pub fn cards(lang: Lang, fighters: &[Fighter], run: &Gauntlet) -> Vec<Line> {
    let card =
        |fighter| portrait(lang, fighter, &run.rules).lines().into_iter().chain([Line::default()]);
    fighters.iter().flat_map(card).collect()
}
