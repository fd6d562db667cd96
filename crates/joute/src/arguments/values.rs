//! Options' values, read as files' values are, and refused with the same problems.

use std::fmt;
use std::ops::Range;

use clap_complete::Shell;
use joute_dice::{DiceCode, Handful, Wild};
use joute_engine::{Level, MAX_BATTLES, Side};
use joute_files::{Encoding, NumberField, Problem, Term, excerpt, fold, parse_whole};
use joute_metabaron::Difficulty;
use joute_terminal::ColorChoice;
use joute_view::Lang;
use joute_warriors::{Characteristic, Vectors};
use serde::Serialize;
use serde_json::{Value, json};

use crate::format::Format;

/// A problem, carried through clap to be worded in the user's language.
#[derive(Debug)]
pub(crate) struct BadValue(pub(super) Value);

impl fmt::Display for BadValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for BadValue {}

pub(super) fn bad(problem: impl Serialize) -> BadValue {
    BadValue(json!(problem))
}

/// None is a person.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Player(pub(crate) Option<Level>);

pub(super) fn one_of<T: Copy>(text: &str, known: &[(&str, T)]) -> Result<T, BadValue> {
    let found = known.iter().find(|(word, _)| *word == fold(text)).map(|(_, value)| *value);
    found.ok_or_else(|| bad(Problem::unknown_key(text, known.iter().map(|(word, _)| *word))))
}

pub(crate) fn lang(text: &str) -> Result<Lang, BadValue> {
    one_of(text, &[("fr", Lang::Fr), ("en", Lang::En)])
}

pub(crate) fn color(text: &str) -> Result<ColorChoice, BadValue> {
    one_of(
        text,
        &[
            ("auto", ColorChoice::Auto),
            ("always", ColorChoice::Always),
            ("never", ColorChoice::Never),
        ],
    )
}

pub(super) fn encoding(text: &str) -> Result<Encoding, BadValue> {
    text.parse().map_err(bad)
}

pub(super) fn side(text: &str) -> Result<Side, BadValue> {
    let names = [Term::new("gauche", "left"), Term::new("droite", "right")];
    let place = names.iter().position(|name| name.spellings().contains(&&*fold(text)));
    place.map(|at| Side::BOTH[at]).ok_or_else(|| bad(Problem::unknown_term(text, names, None)))
}

pub(super) fn level(text: &str) -> Result<Level, BadValue> {
    one_of(text, &Level::ALL.map(|level| (level.id(), level)))
}

/// A level that has another below it.
pub(super) fn challenger(text: &str) -> Result<Level, BadValue> {
    one_of(text, &Level::ALL.map(|level| (level.id(), level))[1..])
}

pub(super) fn player(text: &str) -> Result<Player, BadValue> {
    let levels = Level::ALL.map(|level| (level.id(), Player(Some(level))));
    one_of(text, &[&levels[..], &[("human", Player(None))]].concat())
}

pub(super) fn shell(text: &str) -> Result<Shell, BadValue> {
    use Shell::*;
    one_of(
        text,
        &[
            ("bash", Bash),
            ("zsh", Zsh),
            ("fish", Fish),
            ("powershell", PowerShell),
            ("elvish", Elvish),
        ],
    )
}

pub(super) fn template(text: &str) -> Result<Format, BadValue> {
    use Format::*;
    one_of(
        text,
        &[
            ("roster", Roster),
            ("rules", Rules),
            ("artefacts", Artefacts),
            ("warriors", Warriors),
            ("catalogue", Catalogue),
            ("compendium", Compendium),
        ],
    )
}

pub(super) fn characteristic(text: &str) -> Result<Characteristic, BadValue> {
    Characteristic::parse(text).map_err(bad)
}

pub(super) fn dice(text: &str) -> Result<DiceCode, BadValue> {
    text.parse().map_err(bad)
}

pub(super) fn number(field: NumberField) -> impl Fn(&str) -> Result<u32, BadValue> + Clone {
    move |text| field.parse(text).map_err(bad)
}

pub(super) fn whole(min: u64, max: u64) -> impl Fn(&str) -> Result<u64, BadValue> + Clone {
    move |text| parse_whole(text, min, max).map_err(bad)
}

pub(super) fn pool(text: &str) -> Result<Handful, BadValue> {
    text.parse().map_err(bad)
}

pub(super) fn difficulty(text: &str) -> Result<u32, BadValue> {
    Difficulty::parse_total(text).map_err(bad)
}

pub(super) fn wild(text: &str) -> Result<Wild, BadValue> {
    one_of(text, &[("none", Wild::None), ("explode", Wild::Explode), ("drop", Wild::Drop)])
}

pub(super) fn vectors(text: &str) -> Result<Vectors, BadValue> {
    one_of(
        text,
        &[("avx512", Vectors::Avx512), ("avx2", Vectors::Avx2), ("none", Vectors::Portable)],
    )
}

/// `0.1%`, as a share. Without its sign, `0.1` could as well mean 10 %.
pub(super) fn precision(text: &str) -> Result<f64, BadValue> {
    let percent = text
        .trim()
        .strip_suffix('%')
        .and_then(|number| number.trim().replace(',', ".").parse().ok());
    let percent: Option<f64> = percent.filter(|percent| (0.0001..=50.0).contains(percent));
    percent
        .map(|percent| percent / 100.0)
        .ok_or_else(|| bad(crate::Problem::NotAPrecision { found: excerpt(text) }))
}

/// `A..B`: from A, up to but without B.
pub(super) fn range(text: &str) -> Result<Range<u64>, BadValue> {
    let refusal = || bad(crate::Problem::NotARange { found: excerpt(text) });
    let (start, end) = text.split_once("..").ok_or_else(refusal)?;
    let number = whole(0, MAX_BATTLES);
    Some(number(start)?..number(end)?).filter(|range| !range.is_empty()).ok_or_else(refusal)
}
