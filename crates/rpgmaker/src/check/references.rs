//! Ids that name no entry, as after a list was shortened.

use std::collections::BTreeSet;

use crate::data::{ATTACK, Command, Condition, DEATH, Damage, Effect, GUARD};
use crate::formula::{Deed, Name, Property};
use crate::read::SYSTEM;
use crate::traits::{Sort, Traits};
use crate::{Finding, Id, Kind, Place, Problem, Project};

/// The references of one entry, each with its field.
#[derive(Default)]
struct References(Vec<(&'static str, Kind, Id)>);

impl References {
    fn add(mut self, field: &'static str, kind: Kind, ids: impl IntoIterator<Item = Id>) -> Self {
        self.0.extend(ids.into_iter().map(|id| (field, kind, id)));
        self
    }

    fn of(traits: &Traits) -> Self {
        let kind = |sort| match sort {
            Sort::StateRate | Sort::StateResist | Sort::AttackState => Some(Kind::State),
            Sort::AttackSkill | Sort::AddSkill | Sort::SealSkill => Some(Kind::Skill),
            _ => None,
        };
        Self(
            traits
                .all()
                .iter()
                .filter_map(|own| Some(("traits", kind(own.sort)?, own.id)))
                .collect(),
        )
    }

    fn of_usable(damage: Option<&Damage>, effects: &[Effect]) -> Self {
        let reference = |effect: &Effect| match *effect {
            Effect::AddState { state, .. } | Effect::RemoveState { state, .. } => {
                Some(("effects", Kind::State, state))
            }
            Effect::Learn(skill) => Some(("effects", Kind::Skill, skill)),
            Effect::CommonEvent(event) => Some(("effects", Kind::CommonEvent, event)),
            _ => None,
        };
        let takes_a_state = |name: Name| {
            matches!(
                name.property(),
                Some(Property::HasState | Property::Deed(Deed::AddState | Deed::RemoveState))
            )
        };
        let states = damage.into_iter().flat_map(|it| it.formula.ids(takes_a_state)).flatten();
        Self(effects.iter().filter_map(reference).collect()).add(
            "damage.formula",
            Kind::State,
            states,
        )
    }

    fn calls(self, field: &'static str, commands: &[Command]) -> Self {
        let called = commands
            .iter()
            .filter_map(|it| if let Command::Calls(id) = it { Some(*id) } else { None });
        self.add(field, Kind::CommonEvent, called)
    }

    fn equipment(mut self, field: &'static str, project: &Project, actor: Id, worn: &[Id]) -> Self {
        let worn = worn.iter().take(project.system.slots).enumerate().filter(|(_, id)| **id != 0);
        self.0.extend(worn.map(|(slot, &id)| (field, project.slot_kind(actor, slot), id)));
        self
    }

    fn report(self, project: &Project, place: &dyn Fn() -> Place, findings: &mut Vec<Finding>) {
        let mut seen = BTreeSet::new();
        for (field, kind, id) in self.0 {
            if project.name(kind, id).is_none() && seen.insert((kind as u8, id)) {
                let place = if field.is_empty() { place() } else { place().at(field) };
                findings.push(Finding { place, problem: Problem::DanglingId { kind, id } });
            }
        }
    }
}

pub(super) fn check(project: &Project, findings: &mut Vec<Finding>) {
    let (system, none) = (&project.system, References::default);
    // The engines count on these three entries.
    none().add("", Kind::Skill, [ATTACK, GUARD]).report(
        project,
        &|| Place::file(Kind::Skill.file()),
        findings,
    );
    none().add("", Kind::State, [DEATH]).report(
        project,
        &|| Place::file(Kind::State.file()),
        findings,
    );
    // The test party is left alone: a new project's names actors that its author may have deleted.
    let party = none().add("partyMembers", Kind::Actor, system.party.iter().copied());
    party.report(project, &|| Place::file(SYSTEM), findings);

    let mut report = |kind, id, references: References| {
        references.report(
            project,
            &|| Place::entry(kind, id, project.name(kind, id).unwrap_or("")),
            findings,
        );
    };
    for (id, actor) in project.actors.iter() {
        let own = References::of(&actor.traits).add("classId", Kind::Class, [actor.class]);
        report(Kind::Actor, id, own.equipment("equips", project, id, &actor.equipment));
    }
    for (id, class) in project.classes.iter() {
        let learnt = class.learnings.iter().map(|(_, skill)| *skill);
        report(
            Kind::Class,
            id,
            References::of(&class.traits).add("learnings", Kind::Skill, learnt),
        );
    }
    for (id, skill) in project.skills.iter() {
        report(Kind::Skill, id, References::of_usable(skill.damage.as_ref(), &skill.effects));
    }
    for (id, item) in project.items.iter() {
        report(Kind::Item, id, References::of_usable(item.damage.as_ref(), &item.effects));
    }
    for (kind, table) in [(Kind::Weapon, &project.weapons), (Kind::Armor, &project.armors)] {
        table.iter().for_each(|(id, item)| report(kind, id, References::of(&item.traits)));
    }
    for (id, enemy) in project.enemies.iter() {
        let conditions = enemy.patterns.iter().map(|pattern| pattern.condition);
        let states =
            conditions.filter_map(|it| if let Condition::State(id) = it { Some(id) } else { None });
        let mut own = References::of(&enemy.traits).add("actions", Kind::Skill, enemy.skills());
        own.0.extend(enemy.drops.iter().map(|&(kind, id)| ("dropItems", kind, id)));
        report(Kind::Enemy, id, own.add("actions", Kind::State, states));
    }
    for (id, troop) in project.troops.iter() {
        let own =
            none().add("members", Kind::Enemy, troop.members.iter().map(|member| member.enemy));
        report(Kind::Troop, id, troop.pages.iter().fold(own, |own, page| own.calls("pages", page)));
    }
    for (id, state) in project.states.iter() {
        report(Kind::State, id, References::of(&state.traits));
    }
    for (id, event) in project.common_events.iter() {
        report(Kind::CommonEvent, id, none().calls("list", &event.commands));
    }
}
