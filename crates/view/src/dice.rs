//! A pool's roll, and its odds.

use joute_app::dice::{DiceOdds, Rolled, Thrown, Typed};
use joute_dice::{AnyPool, Dice, Die, GroupRoll, Wild};

use crate::chart::{chart, likelihood};
use crate::{Document, Lang, Line, Shown, Tone, say};

const CHART_ROWS: usize = 24;

fn title(lang: Lang, pool: impl Into<AnyPool>) -> String {
    let pool: AnyPool = pool.into();
    let code = pool.code().to_string();
    match pool.wild() {
        _ if matches!(pool.code(), Dice::Mixed(_)) => code,
        Wild::None => say!(lang, "pool-plain", pool = code),
        Wild::Explode => say!(lang, "pool-exploding", pool = code),
        Wild::Drop => say!(lang, "pool-dropping", pool = code),
    }
}

/// A dropped die is in round brackets, and a success has a star.
fn die(die: &Die) -> String {
    match die {
        Die { face, kept: false, .. } => format!("({face})"),
        Die { face, success: Some(true), .. } => format!("{face}*"),
        Die { face, .. } => face.to_string(),
    }
}

/// `2d6+1d4+3: {5 2} + {4} + 3 = 14`, then what the marks on the dice mean.
fn mixed_throw(
    lang: Lang,
    title: String,
    groups: &[GroupRoll],
    pips: i32,
    total: i32,
) -> Vec<Line> {
    let signed =
        |is_negative, text: String| format!("{} {text}", if is_negative { '-' } else { '+' });
    let terms = groups.iter().map(|group| {
        let dice = Vec::from_iter(group.dice.iter().map(die)).join(" ");
        signed(group.subtracted, if groups.len() > 1 { format!("{{{dice}}}") } else { dice })
    });
    let pips = (pips != 0).then(|| signed(pips < 0, pips.unsigned_abs().to_string()));
    let terms = Vec::from_iter(terms.chain(pips)).join(" ");
    let sum = say!(lang, "labelled", label = title, text = terms.trim_start_matches("+ "));
    let dice = || groups.iter().flat_map(|group| &group.dice);
    let keys = [
        dice().any(|die| !die.kept).then(|| say!(lang, "roll-key-dropped")),
        dice()
            .any(|die| die.kept && die.success == Some(true))
            .then(|| say!(lang, "roll-key-success")),
    ];
    let sum = Line::from(sum).and(Tone::Strong, format!(" = {total}"));
    [sum].into_iter().chain(keys.into_iter().flatten().map(Line::from)).collect()
}

/// Each die, the wild one in brackets, and the total.
fn throw<A>(lang: Lang, thrown: &Thrown<A, impl Clone + Into<AnyPool>>) -> Vec<Line> {
    let (roll, title) = (&thrown.roll, title(lang, thrown.pool.clone()));
    if !thrown.groups.is_empty() {
        return mixed_throw(lang, title, &thrown.groups, roll.pips, roll.total);
    }
    let list =
        |dice: &[u32], between| dice.iter().map(u32::to_string).collect::<Vec<_>>().join(between);
    let wild = (!roll.wild_die.is_empty()).then(|| format!("[{}]", list(&roll.wild_die, "+")));
    let pips = (roll.pips != 0).then(|| format!("{:+}", roll.pips));
    let terms: Vec<_> =
        wild.into_iter().chain(roll.dice.iter().map(u32::to_string)).chain(pips).collect();
    let sum = Line::from(say!(lang, "labelled", label = title, text = terms.join(" ")));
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
pub(crate) fn rolled<'d, A>(
    lang: Lang,
    origins: Vec<Line>,
    rolled: &Rolled<A, impl Clone + Into<AnyPool>>,
) -> Document<'d> {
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

impl Shown for Rolled<Typed, AnyPool> {
    fn document(&self, lang: Lang) -> Document<'_> {
        rolled(lang, Vec::new(), self)
    }
}

fn with_fraction(text: String, fraction: &Option<String>) -> String {
    fraction.iter().fold(text, |text, fraction| format!("{text} ({fraction})"))
}

/// The pool, its mean and its chart.
pub(crate) fn distribution<'d>(
    lang: Lang,
    odds: &DiceOdds<impl Clone + Into<AnyPool>>,
) -> Document<'d> {
    // A mean of zero may be a hair below it in floats, and would show as -0.00.
    let mean = if odds.mean.abs() < 0.005 { 0.0 } else { odds.mean };
    let mean = say!(lang, "pool-mean", mean = lang.decimal(format_args!("{mean:.2}")));
    let heading = [
        Tone::Strong.line(title(lang, odds.pool.clone())),
        with_fraction(mean, &odds.mean_fraction).into(),
    ];
    let chances: Vec<_> = odds.distribution.iter().map(|it| it.chance).enumerate().collect();
    let total = |place: usize| odds.distribution[0].total + place as i32;
    let bars = chart(lang, &chances, CHART_ROWS, |place| (total(place), total(place)));
    Document::default().saying(heading).table(bars, 2)
}

/// The chances that were asked for.
pub(crate) fn answers<P>(lang: Lang, odds: &DiceOdds<P>) -> impl Iterator<Item = Line> {
    let at_least = odds.difficulty.map(|it| say!(lang, "pool-at-least", total = it.0 as u32));
    let against =
        odds.against.as_ref().map(|pool| say!(lang, "pool-against", pool = pool.to_string()));
    let asked =
        [(at_least, odds.reaching, &odds.fraction), (against, odds.winning, &odds.wins_fraction)];
    asked.into_iter().filter_map(move |(label, chance, fraction)| {
        let answer = say!(lang, "labelled", label = label?, text = likelihood(lang, chance?));
        Some(Tone::Strong.line(with_fraction(answer, fraction)))
    })
}

impl Shown for DiceOdds<AnyPool> {
    fn document(&self, lang: Lang) -> Document<'_> {
        distribution(lang, self).saying(answers(lang, self))
    }
}
