//! What a battler is without its states: its own traits and parameters, with its equipment's.

use std::collections::BTreeSet;

use crate::traits::{Sort, Stat, Trait, Traits};
use crate::{Actor, Class, Combatant, Enemy, Equipment, Id, Kind, Member, Project};

/// Weapons go in this type of slot.
const HAND: Id = 1;
/// An actor without a weapon attacks with this element too.
const BARE_HANDS: Id = 1;
/// States can take equipment off one actor in at most this many ways.
const MAX_LOSSES: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Build {
    pub(crate) stats: [f64; Stat::COUNT],
    /// They are before any rate or buff.
    pub(crate) params: [f64; 8],
    pub(crate) traits: Traits,
    pub(crate) weapon_types: Vec<Id>,
    /// The skills that an actor has by its level.
    pub(crate) learnt: Vec<Id>,
    /// Each state that takes equipment off, with the index of the build that it leaves.
    pub(crate) losses: Vec<(Id, u16)>,
}

impl Build {
    fn new(params: [f64; 8], traits: Traits) -> Self {
        let (weapon_types, learnt, losses) = (Vec::new(), Vec::new(), Vec::new());
        Self { stats: traits.stats(), params, traits, weapon_types, learnt, losses }
    }

    pub(super) fn of_enemy(enemy: &Enemy) -> Self {
        Self::new(enemy.params.map(f64::from), enemy.traits.clone())
    }
}

/// An actor at a level, in its equipment.
#[derive(Clone)]
pub(super) struct Wearer<'p> {
    project: &'p Project,
    id: Id,
    actor: &'p Actor,
    class: &'p Class,
    level: u32,
    worn: Vec<Worn<'p>>,
}

#[derive(Clone, Copy)]
struct Worn<'p> {
    slot: usize,
    kind: Kind,
    id: Id,
    item: &'p Equipment,
}

impl Project {
    /// Whether the id in an actor's slot is that of a weapon or of an armor, before it wears anything.
    pub fn slot_kind(&self, actor: Id, slot: usize) -> Kind {
        let has_two = |traits: &Traits| !traits.of(Sort::DualWield).is_empty();
        let wields_two = self.actors.get(actor).is_some_and(|actor| {
            has_two(&actor.traits)
                || self.classes.get(actor.class).is_some_and(|it| has_two(&it.traits))
        });
        if slot_type(slot, wields_two) == HAND { Kind::Weapon } else { Kind::Armor }
    }
}

fn slot_type(slot: usize, wields_two: bool) -> Id {
    if slot == 1 && wields_two { HAND } else { slot as Id + 1 }
}

impl<'p> Wearer<'p> {
    pub(super) fn new(
        project: &'p Project,
        member: &Member,
        actor: &'p Actor,
        class: &'p Class,
    ) -> Self {
        let ids = member.equipment.as_ref().unwrap_or(&actor.equipment).iter();
        let worn = ids.take(project.system.slots).enumerate().filter_map(|(slot, &id)| {
            let kind = project.slot_kind(member.actor, slot);
            let table = if kind == Kind::Weapon { &project.weapons } else { &project.armors };
            Some(Worn { slot, kind, id, item: table.get(id)? })
        });
        let level = member.level.clamp(1, actor.max_level.max(1));
        let mut wearer =
            Self { project, id: member.actor, actor, class, level, worn: worn.collect() };
        wearer.take_off_what_is_barred(&Traits::default());
        wearer
    }

    fn traits(&self) -> Traits {
        let mut traits = self.actor.traits.clone();
        traits.extend(&self.class.traits);
        self.worn.iter().for_each(|worn| traits.extend(&worn.item.traits));
        traits
    }

    /// One item may be what allows another, so it goes on until nothing comes off.
    fn take_off_what_is_barred(&mut self, of_a_state: &Traits) {
        loop {
            let (mut traits, before) = (self.traits(), self.worn.len());
            traits.extend(of_a_state);
            let wields_two = !traits.of(Sort::DualWield).is_empty();
            self.worn.retain(|Worn { slot, kind, item, .. }| {
                let sort = if *kind == Kind::Weapon { Sort::WeaponType } else { Sort::ArmorType };
                traits.has(sort, item.family)
                    && !traits.has(Sort::SealEquipment, item.slot)
                    && item.slot == slot_type(*slot, wields_two)
            });
            if self.worn.len() == before {
                return;
            }
        }
    }

    fn learnt(&self) -> impl Iterator<Item = Id> {
        self.class
            .learnings
            .iter()
            .filter(|(level, _)| *level <= self.level)
            .map(|(_, skill)| *skill)
    }

    pub(super) fn build(&self) -> Build {
        let (mut params, mut traits) =
            (self.class.params(self.level).map(f64::from), self.traits());
        for worn in &self.worn {
            params.iter_mut().zip(worn.item.params).for_each(|(own, more)| *own += f64::from(more));
        }
        let weapons = self.worn.iter().filter(|worn| worn.kind == Kind::Weapon);
        let weapon_types: Vec<_> = weapons.map(|worn| worn.item.family).collect();
        if weapon_types.is_empty() {
            traits.push(Trait { sort: Sort::AttackElement, id: BARE_HANDS, value: 0.0 });
        }
        Build { weapon_types, learnt: self.learnt().collect(), ..Build::new(params, traits) }
    }

    pub(super) fn combatant(&self) -> Combatant {
        let traits = self.traits();
        let skills: BTreeSet<_> =
            self.learnt().chain(traits.of(Sort::AddSkill).iter().map(|it| it.id)).collect();
        Combatant {
            id: self.id,
            name: self.actor.name.clone(),
            level: Some(self.level),
            params: [0; 8],
            equipment: self.worn.iter().map(|worn| (worn.kind, worn.id)).collect(),
            skills: skills
                .into_iter()
                .filter(|&id| self.project.skills.get(id).is_some())
                .collect(),
        }
    }

    /// Adds the builds that these states can reduce the one at `first` to, so that a battle only
    /// has to change an index.
    pub(super) fn foresee_losses(&self, first: usize, states: &[Id], builds: &mut Vec<Build>) {
        let states =
            states.iter().filter_map(|&id| Some((id, &self.project.states.get(id)?.traits)));
        let states: Vec<_> = states
            .filter(|(_, traits)| traits.marks & Sort::BARRING != 0)
            .take(MAX_LOSSES)
            .collect();
        let slots = |wearer: &Self| wearer.worn.iter().map(|worn| worn.slot).collect::<Vec<_>>();
        let (mut seen, mut next) = (vec![(self.clone(), first)], 0);
        while let Some((before, index)) = seen.get(next).cloned() {
            for &(state, traits) in &states {
                let mut after = before.clone();
                after.take_off_what_is_barred(traits);
                let left = match seen.iter().find(|(other, _)| slots(other) == slots(&after)) {
                    Some(&(_, known)) => known,
                    None if seen.len() > MAX_LOSSES => index,
                    None => {
                        builds.push(after.build());
                        seen.push((after, builds.len() - 1));
                        builds.len() - 1
                    }
                };
                builds[index].losses.extend((left != index).then_some((state, left as u16)));
            }
            next += 1;
        }
    }
}
