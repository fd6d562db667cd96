//! A whole project.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Actor, BATTLE_MEMBERS, Class, CommonEvent, Enemy, Equipment, Id, Item, Kind, MAX_AMOUNT,
    Member, NotSimulated, Param, Skill, StateEntry, Table, Troop,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    Mv,
    Mz,
}

impl Engine {
    /// The least and the most that a parameter can be in battle, whatever the editor holds.
    #[inline]
    pub fn bounds(self, param: Param, is_actor: bool) -> [i32; 2] {
        match (self, param) {
            (Self::Mz, _) => [i32::from(param == Param::Mhp), MAX_AMOUNT],
            (Self::Mv, Param::Mhp) => [1, if is_actor { 9_999 } else { 999_999 }],
            (Self::Mv, Param::Mmp) => [0, 9_999],
            (Self::Mv, _) => [1, 999],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Project {
    pub title: String,
    pub engine: Engine,
    /// Its battles run on MZ's time gauge. A fight of it is still played in turns, and says so.
    pub has_time_gauge: bool,
    /// The troop of the editor's last battle test.
    pub test_troop: Option<Id>,
    pub actors: Table<Actor>,
    pub classes: Table<Class>,
    pub skills: Table<Skill>,
    pub items: Table<Item>,
    pub weapons: Table<Equipment>,
    pub armors: Table<Equipment>,
    pub enemies: Table<Enemy>,
    pub troops: Table<Troop>,
    pub states: Table<StateEntry>,
    pub common_events: Table<CommonEvent>,
    pub(crate) system: Arc<System>,
    /// What its plugins leave unsimulated.
    pub(crate) plugins: Arc<[NotSimulated]>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct System {
    pub(crate) party: Vec<Id>,
    pub(crate) test_party: Vec<Member>,
    pub(crate) slots: usize,
    pub(crate) slip_kills: bool,
    pub(crate) switches: Vec<String>,
    pub(crate) variables: Vec<String>,
    /// What was odd in the files.
    pub(crate) warnings: Vec<crate::Finding>,
}

impl Project {
    /// Those who fight at the start of a new game, at their initial levels.
    pub fn starting_party(&self) -> Vec<Member> {
        let member = |&id| Member::new(id, self.actors.get(id).map_or(1, |it| it.initial_level));
        self.battle_members(self.system.party.iter().map(member).collect())
    }

    /// The party of the editor's battle test, with its levels and equipment. It may be empty.
    pub fn test_party(&self) -> Vec<Member> {
        self.battle_members(self.system.test_party.clone())
    }

    fn battle_members(&self, listed: Vec<Member>) -> Vec<Member> {
        let mut party = Vec::<Member>::new();
        for member in listed {
            let is_new = party.iter().all(|other| other.actor != member.actor);
            if is_new && self.actors.get(member.actor).is_some() && party.len() < BATTLE_MEMBERS {
                party.push(member);
            }
        }
        party
    }

    /// The enemies that a troop starts a battle with, in order. If there is none, it can't be fought.
    pub fn enemies_of(&self, troop: Id) -> Vec<Id> {
        let members = self.troops.get(troop).map_or(&[][..], |troop| &troop.members);
        let present =
            members.iter().filter(|it| !it.is_hidden && self.enemies.get(it.enemy).is_some());
        present.map(|member| member.enemy).collect()
    }

    /// There is none if there is no such entry.
    pub fn name(&self, kind: Kind, id: Id) -> Option<&str> {
        Some(match kind {
            Kind::Actor => &self.actors.get(id)?.name,
            Kind::Class => &self.classes.get(id)?.name,
            Kind::Skill => &self.skills.get(id)?.name,
            Kind::Item => &self.items.get(id)?.name,
            Kind::Weapon => &self.weapons.get(id)?.name,
            Kind::Armor => &self.armors.get(id)?.name,
            Kind::Enemy => &self.enemies.get(id)?.name,
            Kind::Troop => &self.troops.get(id)?.name,
            Kind::State => &self.states.get(id)?.name,
            Kind::CommonEvent => &self.common_events.get(id)?.name,
        })
    }

    /// Each switch's name, at its id.
    pub fn switches(&self) -> &[String] {
        &self.system.switches
    }

    /// Each variable's name, at its id.
    pub fn variables(&self) -> &[String] {
        &self.system.variables
    }
}
