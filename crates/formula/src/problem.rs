//! Why a text is no formula.

use std::ops::Range;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The bytes of the text that are at fault. It is empty where something is missing at the end.
    pub place: Range<usize>,
    pub problem: Problem,
}

/// A `column` counts the formula's characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    FormulaTooLong { limit: usize },
    FormulaTooDeep { column: usize, limit: usize },
    FormulaEndsEarly { column: usize },
    FormulaLacks { column: usize, sign: char },
    FormulaUnexpected { column: usize, found: String },
    FormulaUnknownName { column: usize, found: String, nearest: Option<String> },
    FormulaUnknownFunction { column: usize, found: String, nearest: Option<String> },
    FormulaArguments { column: usize, function: String, takes_one: bool },
}
