//! Fighters: their cards, the damage formula and their battles.

pub mod artefacts;
mod board;
mod cards;
mod choices;
mod cues;
mod damage;
mod effects;
mod events;
pub mod gauntlet;
pub mod guide;
mod outlook;
mod profile;
mod reading;
mod scene;
mod statuses;
pub mod table;

use joute_fighters::{Event, Matchup, Names, Rules, Stat, State};

pub use board::unusable;
pub use cards::portrait;
pub(crate) use cards::summary_table;
pub(crate) use cards::traits;

use crate::portrait::Named;
use crate::{Lang, Line, Narrator, Stage, say};

impl Narrator for Matchup {
    fn tell(&self, stage: &Stage, event: &Event) -> Line {
        events::tell(self, stage, *event)
    }

    fn board(&self, stage: &Stage, state: &State) -> Vec<Line> {
        board::rows(self, stage, state)
    }
}

pub(crate) fn name_in(lang: Lang, names: &Names) -> &str {
    if lang.is_french() { &names.fr } else { &names.en }
}

fn named(lang: Lang, names: &Names) -> Named {
    Named { id: names.id.clone(), name: name_in(lang, names).to_owned() }
}

fn stat_name(lang: Lang, stat: Stat, rules: &Rules) -> String {
    match stat {
        Stat::Own(at) => name_in(lang, &rules.own_stats()[usize::from(at)].names).to_owned(),
        _ => say!(lang, "stat-name", stat = stat.id(rules)),
    }
}

/// `defence -30%`.
fn stat_change(lang: Lang, stat: Stat, percent: i16, rules: &Rules) -> String {
    format!("{} {}", stat_name(lang, stat, rules), lang.percent(format_args!("{percent:+}")))
}
