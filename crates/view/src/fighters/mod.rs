//! Fighters: their cards, the damage formula and their battles.

pub mod artefacts;
mod board;
mod cards;
mod choices;
mod damage;
mod effects;
mod events;
pub mod gauntlet;
mod scene;
mod statuses;
pub mod table;

use joute_fighters::{Event, Matchup, Names, Rules, Stat, State};

pub use board::unusable;
pub use cards::portrait;
pub(crate) use cards::summary_table;
pub(crate) use cards::traits;

use crate::{Lang, Line, Narrator, Stage};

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

/// `def -30 %`: a usual stat has its name in files, and a designer's its name in the language.
fn stat_change(lang: Lang, stat: Stat, percent: i16, rules: &Rules) -> String {
    let name = match stat {
        Stat::Own(at) => name_in(lang, &rules.own_stats()[usize::from(at)].names),
        _ => stat.keyword(rules),
    };
    format!("{name} {}", lang.percent(format_args!("{percent:+}")))
}
