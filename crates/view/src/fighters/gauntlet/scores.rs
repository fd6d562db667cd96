//! Past runs, and what the levels change.

use joute_app::games::{PastRun, PastRuns};
use joute_fighters::gauntlet::Difficulty;

use crate::{Document, Lang, Shown, Table, Tone, say};

/// What each level changes, from the first.
pub fn hardships(lang: Lang) -> Vec<String> {
    Difficulty::all().map(|level| hardship(lang, level)).collect()
}

fn hardship(lang: Lang, level: Difficulty) -> String {
    let (lives, recovery) = (level.lives(), lang.percent(level.recovery()));
    let usual = say!(lang, "level-terms", lives = lives, recovery = recovery);
    match level.foes_bonus() {
        0 => usual,
        bonus => format!("{usual} {}", say!(lang, "level-foes", bonus = lang.percent(bonus))),
    }
}

impl Shown for PastRuns {
    fn document(&self, lang: Lang) -> Document<'_> {
        let titles = [
            say!(lang, "scores-score"),
            say!(lang, "scores-level"),
            say!(lang, "scores-end"),
            say!(lang, "scores-seed"),
            say!(lang, "scores-team"),
        ];
        let row = |PastRun { score, .. }: &PastRun| {
            let team: Vec<_> = score.team.iter().map(|name| lang.name(name)).collect();
            [
                score.score.to_string(),
                score.level.map(|level| level.to_string()).unwrap_or_default(),
                if score.won {
                    say!(lang, "scores-won")
                } else {
                    say!(lang, "scores-lost", act = score.act)
                },
                score.seed.to_string(),
                team.join(", "),
            ]
        };
        let levels = Difficulty::all().map(|level| {
            let (number, terms) = (level.number(), hardship(lang, level));
            match number <= self.highest_level {
                true => Tone::Plain.line(say!(lang, "level-open", level = number, terms = terms)),
                false => {
                    Tone::Faint.line(say!(lang, "level-locked", level = number, terms = terms))
                }
            }
        });
        let past = match self.best {
            None => Document::default().saying([say!(lang, "scores-none")]),
            Some(best) => Document::default()
                .table(Table::titled("rrlrl", titles, self.runs.iter().map(row)), 0)
                .gap()
                .saying([say!(
                    lang,
                    "scores-counted",
                    played = self.played,
                    won = self.won,
                    best = best
                )]),
        };
        past.gap().saying(levels)
    }
}
