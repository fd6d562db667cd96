//! The commands of an event that may bear on a battle. Talk, sounds and pictures do not.

use serde_json::Value;

use crate::data::Command;
use crate::{Change, Id};

pub(super) fn commands(list: &Value) -> Vec<Command> {
    let mut commands: Vec<_> = list.as_array().into_iter().flatten().filter_map(command).collect();
    commands.dedup();
    commands
}

fn command(command: &Value) -> Option<Command> {
    let id = |at: usize| command["parameters"][at].as_f64().unwrap_or(0.0) as Id;
    Some(Command::Changes(match command["code"].as_u64()? {
        117 => return Some(Command::Calls(id(0))),
        121 => return Some(Command::SetsSwitches { first: id(0), last: id(1) }),
        122 => return Some(Command::SetsVariables { first: id(0), last: id(1) }),
        129 => Change::Party,
        311..=319 | 321 | 326 => Change::Actors,
        331..=334 | 342 => Change::Enemies,
        335 => Change::Appearance,
        336 => Change::Transformation,
        339 => Change::ForcedAction,
        340 | 353 | 354 => Change::Ending,
        355 => Change::Script,
        356 | 357 => Change::PluginCommand,
        _ => return None,
    }))
}
