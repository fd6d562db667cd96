//! Who a character is: the first four lines of its sheet.

use std::fmt;

use joute_files::{NumberField, excerpt, fold};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Problem;

const AGE: NumberField = NumberField::new("Age", 1, 1_000_000_000);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Identity {
    pub name: String,
    pub archetype: String,
    pub sex: Sex,
    pub age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Sex {
    M,
    F,
}

impl Identity {
    /// A name or an archetype: anything but nothing.
    pub fn parse_name(text: &str) -> Result<String, Problem> {
        Ok(joute_files::check_name(text)?)
    }

    pub fn parse_age(text: &str) -> Result<u32, Problem> {
        Ok(AGE.parse(text.trim().trim_end_matches("ans"))?)
    }

    pub fn parse_sex(text: &str) -> Result<Sex, Problem> {
        match fold(text).as_str() {
            "m" | "masculin" | "homme" | "male" => Ok(Sex::M),
            "f" | "feminin" | "femme" | "female" => Ok(Sex::F),
            _ => Err(Problem::NotASex { found: excerpt(text.trim()) }),
        }
    }
}

impl fmt::Display for Sex {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if *self == Self::M { "M" } else { "F" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Name,
    Archetype,
    Sex,
    Age,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Name, Self::Archetype, Self::Sex, Self::Age];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Name => "Nom",
            Self::Archetype => "Archétype",
            Self::Sex => "Sexe",
            Self::Age => AGE.name,
        }
    }

    pub(crate) fn named(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "nom" | "name" => Some(Self::Name),
            "archetype" => Some(Self::Archetype),
            "sexe" | "sex" => Some(Self::Sex),
            "age" => Some(Self::Age),
            _ => None,
        }
    }
}
