//! What a project does in battle that Joute leaves out.

use std::collections::{BTreeMap, BTreeSet};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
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
        let events = Events::of(self, Readings::of(self, enemies, skills));
        for (troop, entry) in troops.iter().filter_map(|&id| Some((id, self.troops.get(id)?))) {
            for (page, commands) in (1..).zip(&entry.pages) {
                let changes = Vec::from_iter(events.made_by(commands));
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
                let changes = Vec::from_iter(events.made_by(&[Command::Calls(event)]));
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
}

type Changes = BTreeSet<Change>;

/// What each common event changes, with all that it calls.
struct Events {
    read: Readings,
    changes: BTreeMap<Id, Changes>,
}

impl Events {
    /// Events may call each other in a ring, so changes are passed up to callers until none is new.
    fn of(project: &Project, read: Readings) -> Self {
        let (mut events, mut callers) = (Self { read, changes: BTreeMap::new() }, BTreeSet::new());
        for (id, event) in project.common_events.iter().filter(|(_, it)| !it.commands.is_empty()) {
            events.changes.insert(id, events.made_by(&event.commands));
            for command in &event.commands {
                if let Command::Calls(called) = command {
                    callers.insert((*called, id));
                }
            }
        }
        let mut waiting = Vec::from_iter(events.changes.clone());
        while let Some((called, changes)) = waiting.pop() {
            for &(_, caller) in callers.range((called, 0)..=(called, Id::MAX)) {
                let own = events.changes.entry(caller).or_default();
                if !changes.is_subset(own) {
                    own.extend(&changes);
                    waiting.push((caller, own.clone()));
                }
            }
        }
        events
    }

    fn made_by(&self, commands: &[Command]) -> Changes {
        let mut changes = Changes::new();
        for command in commands {
            match *command {
                Command::Changes(change) => changes.extend([change]),
                Command::SetsSwitches { first, last } => changes
                    .extend(self.read.switches.has_any(first, last).then_some(Change::Switch)),
                Command::SetsVariables { first, last } => changes
                    .extend(self.read.variables.has_any(first, last).then_some(Change::Variable)),
                Command::Calls(event) => {
                    changes.extend(self.changes.get(&event).into_iter().flatten())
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
