//! What a project does in battle that Joute leaves out.

use std::collections::BTreeSet;

use joute_formula::script::Refusal;
use schemars::JsonSchema;
use serde::Serialize;

use crate::data::{Command, Condition, Effect};
use crate::formula::Name;
use crate::{Id, Project};

/// A `name` is that of the plugin, the troop or the skill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NotSimulated {
    /// The project's battles run on MZ's time gauge, and are played here in turns.
    TimeGauge,
    /// The list of plugins is absent, as from a bare data folder, or can't be read.
    PluginsUnseen,
    /// An enabled plugin's file is absent.
    PluginUnread { name: String },
    /// An enabled plugin patches these classes of the engine.
    Plugin { name: String, classes: Vec<&'static str> },
    /// A page of a troop's events, counted from 1, changes the battle.
    TroopEvent { troop: Id, name: String, page: usize, changes: Vec<Change> },
    /// A skill calls a common event that changes the battle.
    CommonEvent { skill: Id, name: String, event: Id, event_name: String, changes: Vec<Change> },
    /// A skill's formula has `found`, which is beyond the subset. It gives 0 here.
    Formula { skill: Id, name: String, formula: String, found: String },
}

/// What an event does to a battle, by itself or through the common events that it calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// It changes actors' gauges, states, levels, parameters, skills, classes or equipment.
    Actors,
    /// It changes enemies' gauges or states.
    Enemies,
    /// It adds or removes a member of the party.
    Party,
    /// It brings in a hidden enemy.
    Appearance,
    Transformation,
    ForcedAction,
    /// It aborts the battle, or ends the game.
    Ending,
    /// It sets a switch that an action pattern or a formula reads.
    Switch,
    /// It sets a variable that a formula reads.
    Variable,
    /// It runs a script, which may do anything.
    Script,
    PluginCommand,
}

impl Project {
    /// All that is left out of any of its fights.
    pub fn not_simulated(&self) -> Vec<NotSimulated> {
        let troops: Vec<_> = self.troops.iter().map(|(id, _)| id).collect();
        let enemies: Vec<_> = self.enemies.iter().map(|(id, _)| id).collect();
        let skills: Vec<_> = self.skills.iter().map(|(id, _)| id).collect();
        self.left_out(&troops, &enemies, &skills)
    }

    pub(crate) fn left_out(
        &self,
        troops: &[Id],
        enemies: &[Id],
        skills: &[Id],
    ) -> Vec<NotSimulated> {
        let mut all = Vec::from_iter(self.has_time_gauge.then_some(NotSimulated::TimeGauge));
        all.extend_from_slice(&self.plugins);
        let read = Readings::of(self, enemies, skills);
        for (troop, entry) in troops.iter().filter_map(|&id| Some((id, self.troops.get(id)?))) {
            for (page, commands) in (1..).zip(&entry.pages) {
                let changes = self.changes(commands, &read);
                if !changes.is_empty() {
                    all.push(NotSimulated::TroopEvent {
                        troop,
                        name: entry.name.clone(),
                        page,
                        changes,
                    });
                }
            }
        }
        for (skill, entry) in skills.iter().filter_map(|&id| Some((id, self.skills.get(id)?))) {
            let name = || entry.name.clone();
            for effect in entry.effects.iter().filter(|_| entry.is_for_battle) {
                let &Effect::CommonEvent(event) = effect else { continue };
                let changes = self.changes(&[Command::Calls(event)], &read);
                if !changes.is_empty() {
                    let event_name = self.common_events.name(event).to_owned();
                    all.push(NotSimulated::CommonEvent {
                        skill,
                        name: name(),
                        event,
                        event_name,
                        changes,
                    });
                }
            }
            if let Some(damage) = entry.damage.as_ref().filter(|_| entry.is_for_battle)
                && let Err(Refusal::Beyond(spot)) = &damage.formula.script
            {
                let (formula, found) = (damage.formula.text.clone(), spot.found.clone());
                all.push(NotSimulated::Formula { skill, name: name(), formula, found });
            }
        }
        all
    }

    fn changes(&self, commands: &[Command], read: &Readings) -> Vec<Change> {
        let (mut changes, mut called, mut waiting) = (Vec::new(), BTreeSet::new(), vec![commands]);
        while let Some(commands) = waiting.pop() {
            for &command in commands {
                let change = match command {
                    Command::Changes(change) => change,
                    Command::SetsSwitches { first, last } if read.switches.has_any(first, last) => {
                        Change::Switch
                    }
                    Command::SetsVariables { first, last }
                        if read.variables.has_any(first, last) =>
                    {
                        Change::Variable
                    }
                    Command::Calls(event) if called.insert(event) => {
                        waiting.extend(self.common_events.get(event).map(|it| &it.commands[..]));
                        continue;
                    }
                    _ => continue,
                };
                if !changes.contains(&change) {
                    changes.push(change);
                }
            }
        }
        changes
    }
}

/// The switches and variables that have a say in a battle.
#[derive(Default)]
struct Readings {
    switches: Ids,
    variables: Ids,
}

#[derive(Default)]
struct Ids {
    some: BTreeSet<Id>,
    has_all: bool,
}

impl Ids {
    fn insert(&mut self, id: Option<Id>) {
        self.some.extend(id);
        self.has_all |= id.is_none();
    }

    fn has_any(&self, first: Id, last: Id) -> bool {
        self.has_all || self.some.range(first..).next().is_some_and(|&id| id <= last)
    }
}

impl Readings {
    fn of(project: &Project, enemies: &[Id], skills: &[Id]) -> Self {
        let mut read = Self::default();
        for pattern in
            enemies.iter().filter_map(|&id| project.enemies.get(id)).flat_map(|it| &it.patterns)
        {
            if let Condition::Switch(switch) = pattern.condition {
                read.switches.insert(Some(switch));
            }
        }
        for damage in skills.iter().filter_map(|&id| project.skills.get(id)?.damage.as_ref()) {
            damage.formula.ids(|name| name == Name::Switch).for_each(|id| read.switches.insert(id));
            damage
                .formula
                .ids(|name| name == Name::Variable)
                .for_each(|id| read.variables.insert(id));
        }
        read
    }
}
