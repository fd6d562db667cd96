//! Putting weapons and armors on a member of the party.

use crate::{Id, Kind, Member, Project};

impl Project {
    /// The slot that a weapon or an armor usually goes in, from 0.
    pub fn usual_slot(&self, kind: Kind, id: Id) -> usize {
        let table = if kind == Kind::Weapon { &self.weapons } else { &self.armors };
        let slot = table.get(id).map_or(0, |item| item.slot as usize);
        slot.min(self.system.slots + 1).saturating_sub(1)
    }
}

impl Member {
    /// Each item replaces what its slot held. A second weapon goes in the other hand, if it can.
    pub fn wear(&mut self, project: &Project, items: &[(Kind, Id)]) {
        let starting = || project.actors.get(self.actor).map(|actor| actor.equipment.clone());
        let mut worn = self.equipment.take().or_else(starting).unwrap_or_default();
        let mut is_armed = false;
        for &(kind, id) in items {
            let is_second = kind == Kind::Weapon && std::mem::replace(&mut is_armed, true);
            let slot = if is_second { 1 } else { project.usual_slot(kind, id) };
            if project.slot_kind(self.actor, slot) == kind {
                worn.resize(worn.len().max(slot + 1), 0);
                worn[slot] = id;
            }
        }
        self.equipment = Some(worn);
    }
}
