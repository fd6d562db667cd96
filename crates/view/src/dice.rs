//! A pool's roll, and its odds.

use joute_app::dice::{DiceOdds, Rolled, Thrown, Typed};
use joute_dice::{Pool, Wild};

use crate::chart::{chart, likelihood};
use crate::{Document, Lang, Line, Shown, Tone, say};

const CHART_ROWS: usize = 24;

fn title(lang: Lang, pool: Pool) -> String {
    match pool.wild {
        Wild::None => say!(lang, "pool-plain", pool = pool.code.to_string()),
        Wild::Explode => say!(lang, "pool-exploding", pool = pool.code.to_string()),
        Wild::Drop => say!(lang, "pool-dropping", pool = pool.code.to_string()),
    }
}

/// Each die, the wild one in brackets, and the total.
fn throw<A>(lang: Lang, Thrown { roll, pool, .. }: &Thrown<A>) -> Vec<Line> {
    let list =
        |dice: &[u32], between| dice.iter().map(u32::to_string).collect::<Vec<_>>().join(between);
    let wild = (!roll.wild_die.is_empty()).then(|| format!("[{}]", list(&roll.wild_die, "+")));
    let pips = (roll.pips != 0).then(|| format!("{:+}", roll.pips));
    let terms: Vec<_> =
        wild.into_iter().chain(roll.dice.iter().map(u32::to_string)).chain(pips).collect();
    let sum =
        Line::from(say!(lang, "labelled", label = title(lang, *pool), text = terms.join(" ")));
    let remark = match &roll.dropped[..] {
        [] => roll.complication.then(|| say!(lang, "roll-complication")),
        dropped => Some(say!(lang, "roll-dropped", dice = list(dropped, ", "))),
    };
    [sum.and(Tone::Strong, format!(" = {}", roll.total))]
        .into_iter()
        .chain(remark.map(|text| Tone::Warning.line(text)))
        .collect()
}

/// The dice and the verdict, after the lines that say where the pools come from.
pub(crate) fn rolled<'d, A>(lang: Lang, origins: Vec<Line>, rolled: &Rolled<A>) -> Document<'d> {
    let throws = [&rolled.own].into_iter().chain(&rolled.against).flat_map(|it| throw(lang, it));
    let verdict = rolled.needed.map(|total| {
        Tone::Strong.line(if rolled.is_success() {
            say!(lang, "roll-succeeds", total = total.to_string())
        } else {
            say!(lang, "roll-fails", total = total.to_string())
        })
    });
    let seed = say!(lang, "seed", seed = rolled.seed.to_string());
    Document::default().saying(origins).saying(throws).saying(verdict).aside(seed)
}

impl Shown for Rolled<Typed> {
    fn document(&self, lang: Lang) -> Document<'_> {
        rolled(lang, Vec::new(), self)
    }
}

fn with_fraction(text: String, fraction: &Option<String>) -> String {
    fraction.iter().fold(text, |text, fraction| format!("{text} ({fraction})"))
}

/// The pool, its mean and its chart.
pub(crate) fn distribution<'d>(lang: Lang, odds: &DiceOdds) -> Document<'d> {
    let mean = say!(lang, "pool-mean", mean = lang.decimal(format_args!("{:.2}", odds.mean)));
    let heading = [
        Tone::Strong.line(title(lang, odds.pool)),
        with_fraction(mean, &odds.mean_fraction).into(),
    ];
    let chances: Vec<_> = odds.distribution.iter().map(|it| it.chance).enumerate().collect();
    let total = |place: usize| odds.distribution[0].total + place as i32;
    let bars = chart(lang, &chances, CHART_ROWS, |place| (total(place), total(place)));
    Document::default().saying(heading).table(bars, 2)
}

/// The chances that were asked for.
pub(crate) fn answers(lang: Lang, odds: &DiceOdds) -> impl Iterator<Item = Line> {
    let at_least = odds.difficulty.map(|it| say!(lang, "pool-at-least", total = it.0 as u32));
    let against = odds.against.map(|pool| say!(lang, "pool-against", pool = pool.to_string()));
    let asked =
        [(at_least, odds.reaching, &odds.fraction), (against, odds.winning, &odds.wins_fraction)];
    asked.into_iter().filter_map(move |(label, chance, fraction)| {
        let answer = say!(lang, "labelled", label = label?, text = likelihood(lang, chance?));
        Some(Tone::Strong.line(with_fraction(answer, fraction)))
    })
}

impl Shown for DiceOdds {
    fn document(&self, lang: Lang) -> Document<'_> {
        distribution(lang, self).saying(answers(lang, self))
    }
}
