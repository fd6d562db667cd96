//! A pool's roll, and its odds.

use joute_dice::{Law, Pool, Roll, Wild};
use joute_engine::{Chance, Likelihood};
use serde_json::{Value, json};

use crate::chart::{chart, likelihood};
use crate::{Lang, Line, Tone, say};

const CHART_ROWS: usize = 24;
/// An exploding pool's totals are listed until what is left is less likely than this.
const LISTED_DOWN_TO: f64 = 1e-15;

fn title(lang: Lang, pool: Pool) -> String {
    match pool.wild {
        Wild::None => say!(lang, "pool-plain", pool = pool.code.to_string()),
        Wild::Explode => say!(lang, "pool-exploding", pool = pool.code.to_string()),
        Wild::Drop => say!(lang, "pool-dropping", pool = pool.code.to_string()),
    }
}

/// Each die, the wild one in brackets, and the total.
pub fn roll(lang: Lang, pool: Pool, roll: &Roll) -> Vec<Line> {
    let list =
        |dice: &[u32], between| dice.iter().map(u32::to_string).collect::<Vec<_>>().join(between);
    let wild = (!roll.wild_die.is_empty()).then(|| format!("[{}]", list(&roll.wild_die, "+")));
    let pips = (roll.pips != 0).then(|| format!("{:+}", roll.pips));
    let terms: Vec<_> =
        wild.into_iter().chain(roll.dice.iter().map(u32::to_string)).chain(pips).collect();
    let sum = Line::from(say!(lang, "labelled", label = title(lang, pool), text = terms.join(" ")));
    let remark = match &roll.dropped[..] {
        [] => roll.complication.then(|| say!(lang, "roll-complication")),
        dropped => Some(say!(lang, "roll-dropped", dice = list(dropped, ", "))),
    };
    [sum.and(Tone::Strong, format!(" = {}", roll.total))]
        .into_iter()
        .chain(remark.map(|text| Tone::Warning.line(text)))
        .collect()
}

/// What is asked of a pool, besides its distribution.
pub struct Questions {
    pub pool: Pool,
    pub at_least: Option<u32>,
    pub against: Option<Pool>,
    pub wants_fractions: bool,
}

/// One question's JSON key, chance and exact fraction.
type Reply = (&'static str, Likelihood, Option<String>);

impl Questions {
    /// As a total, which a penalty can take below zero.
    fn target(&self) -> Option<i32> {
        self.at_least.map(|total| total as i32)
    }

    /// Rolls the pool, and the one that opposes it: the JSON, and the lines.
    pub fn roll(&self, lang: Lang, chance: &mut impl Chance) -> (Value, Vec<Line>) {
        let own = self.pool.roll(chance);
        let opposed = self.against.map(|pool| (pool, pool.roll(chance)));
        let to_match =
            self.target().into_iter().chain(opposed.iter().map(|(_, roll)| roll.total)).max();

        let describe = |pool: Pool, roll| {
            let mut document = json!(roll);
            (document["pool"], document["wild"]) = (json!(pool.code), json!(pool.wild));
            document
        };
        let mut document = describe(self.pool, &own);
        document["difficulty"] = json!(self.at_least);
        document["against"] = json!(opposed.as_ref().map(|(pool, roll)| describe(*pool, roll)));
        document["success"] = json!(to_match.map(|total| own.reaches(total)));

        let mut lines = roll(lang, self.pool, &own);
        lines.extend(opposed.iter().flat_map(|(pool, theirs)| roll(lang, *pool, theirs)));
        lines.extend(to_match.map(|total| {
            Tone::Strong.line(if own.reaches(total) {
                say!(lang, "roll-succeeds", total = total.to_string())
            } else {
                say!(lang, "roll-fails", total = total.to_string())
            })
        }));
        (document, lines)
    }

    fn replies(&self, law: &Law<f64>) -> (Option<String>, Vec<Reply>) {
        let exact = self.wants_fractions.then(|| self.pool.exact_law());
        let exact = exact.as_ref();
        let at_least = self.target().map(|total| {
            (
                "at_least",
                law.likelihood_of_at_least(total),
                exact.map(|law| law.at_least(total).to_string()),
            )
        });
        let against = self.against.map(|other| {
            (
                "wins",
                law.likelihood_of_beating(&other.law()),
                exact.map(|law| law.beats(&other.exact_law()).to_string()),
            )
        });
        (exact.map(|law| law.mean().to_string()), at_least.into_iter().chain(against).collect())
    }

    pub fn lines(&self, lang: Lang) -> Vec<Line> {
        let law = self.pool.law();
        let (mean, replies) = self.replies(&law);
        let with_fraction = |text: String, fraction: Option<String>| {
            fraction.into_iter().fold(text, |text, fraction| format!("{text} ({fraction})"))
        };
        let mean = with_fraction(
            say!(lang, "pool-mean", mean = lang.decimal(format_args!("{:.2}", law.mean()))),
            mean,
        );
        let mut lines = vec![Tone::Strong.line(title(lang, self.pool)), mean.into()];
        let chances: Vec<_> = totals(&law).map(|total| law.chance(total)).enumerate().collect();
        let total = |place: usize| law.lowest() + place as i32;
        lines.extend(
            chart(lang, &chances, CHART_ROWS, |place| (total(place), total(place)))
                .lines()
                .into_iter()
                .map(|line| line.indented(2))
                .collect::<Vec<_>>(),
        );
        let at_least = self.at_least.map(|total| say!(lang, "pool-at-least", total = total));
        let labels = at_least.into_iter().chain(
            self.against.map(|other| say!(lang, "pool-against", pool = other.code.to_string())),
        );
        for (label, (_, chance, fraction)) in labels.zip(replies) {
            lines.push(Tone::Strong.line(with_fraction(
                say!(lang, "labelled", label = label, text = likelihood(lang, chance)),
                fraction,
            )));
        }
        lines
    }

    pub fn json(&self) -> Value {
        let law = self.pool.law();
        let (mean, replies) = self.replies(&law);
        let mut document = json!({
            "pool": self.pool.code,
            "wild": self.pool.wild,
            "mean": law.mean(),
            "difficulty": self.at_least,
            "at_least": null,
            "against": self.against.map(|other| other.code),
            "wins": null,
        });
        if let Some(mean) = mean {
            document["mean_fraction"] = json!(mean);
        }
        for (key, chance, fraction) in replies {
            document[key] = json!(chance.value());
            if let Some(fraction) = fraction {
                document[if key == "at_least" { "fraction" } else { "wins_fraction" }] =
                    json!(fraction);
            }
        }
        let entry = |total| json!({ "total": total, "chance": law.chance(total), "at_least": law.at_least(total).min(1.0) });
        document["distribution"] = totals(&law).map(entry).collect();
        document["beyond"] = json!(law.at_least(totals(&law).last().map_or(0, |last| last + 1)));
        document
    }
}

fn totals(law: &Law<f64>) -> impl Iterator<Item = i32> {
    (law.lowest()..).take_while(|&total| total < law.end() || law.at_least(total) >= LISTED_DOWN_TO)
}
