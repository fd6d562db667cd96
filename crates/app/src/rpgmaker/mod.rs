//! The uses of an RPG Maker project. None of them writes into it.

pub mod battle;
pub mod check;
pub mod curve;
mod folder;
pub mod odds;
pub mod party;
pub mod tune;

use joute_rpgmaker::{Id, Kind, Project};
use schemars::JsonSchema;
use serde::Serialize;

/// An entry of a project's database.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "DatabaseEntry")]
pub struct Entry {
    pub id: Id,
    pub name: String,
}

impl Entry {
    fn of(project: &Project, kind: Kind, id: Id) -> Self {
        Self { id, name: project.name(kind, id).unwrap_or_default().to_owned() }
    }
}
