//! Pools of dice: a roll, and the odds.

use joute_dice::{Pool, Wild};
use joute_engine::Generator;
use joute_metabaron::Difficulty;
use joute_view::dice::Questions;
use pyo3::prelude::*;

use crate::arguments::{one_of, whole};
use crate::wait::abandonable;
use crate::words::{Answer, answer, bad_value, lang};

const MAX_DIFFICULTY: u64 = 100_000;

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Throw>()
}

pub(crate) fn wild(text: &str) -> PyResult<Wild> {
    one_of("wild", text, &[("none", Wild::None), ("explode", Wild::Explode), ("drop", Wild::Drop)])
}

/// A total, or a difficulty's name.
fn difficulty(value: &Bound<PyAny>) -> PyResult<u32> {
    match value.extract::<String>() {
        Ok(name) => Difficulty::parse_total(&name).map_err(|it| bad_value("at_least", &it)),
        Err(_) => whole(|| "at_least".to_owned(), value, 0..=MAX_DIFFICULTY).map(|it| it as u32),
    }
}

#[pyclass(frozen, module = "joute._joute")]
struct Throw(Questions);

#[pymethods]
impl Throw {
    #[new]
    fn new(
        pool: &str,
        wild: &str,
        at_least: Option<&Bound<PyAny>>,
        against: Option<&str>,
    ) -> PyResult<Self> {
        let wild = self::wild(wild)?;
        let parse = |name, text: &str| match text.parse() {
            Ok(code) => Ok(Pool { code, wild }),
            Err(problem) => Err(bad_value(name, &problem)),
        };
        Ok(Self(Questions {
            pool: parse("pool", pool)?,
            at_least: at_least.map(difficulty).transpose()?,
            against: against.map(|text| parse("against", text)).transpose()?,
            wants_fractions: false,
        }))
    }

    fn roll(&self, seed: u64) -> Answer {
        let (mut document, lines) = self.0.roll(lang(), &mut Generator::new(seed));
        document["seed"] = seed.into();
        answer(&document, &lines)
    }

    fn odds(&self, py: Python, wants_fractions: bool) -> PyResult<Answer> {
        let questions = Questions { wants_fractions, ..self.0 };
        abandonable(py, move || answer(&questions.json(), &questions.lines(lang())))
    }
}
