//! The skills and states that a fight can come to, since skills add states and states add skills.

use std::collections::BTreeSet;

use super::Build;
use crate::data::{ATTACK, DEATH, Effect, GUARD};
use crate::formula::{Deed, Name, Property};
use crate::traits::{Sort, Traits};
use crate::{Combatant, Id, Project};

/// Each list is in the order of the ids.
pub(super) struct Reach {
    pub(super) skills: Vec<Id>,
    pub(super) states: Vec<Id>,
    /// A state or an effect may give these skills to anyone.
    pub(super) granted: Vec<Id>,
}

enum Found {
    Skill(Id),
    Granted(Id),
    State(Id),
}

impl Reach {
    pub(super) fn of(project: &Project, combatants: &[Combatant], builds: &[Build]) -> Self {
        let mut waiting = vec![Found::Granted(ATTACK), Found::Skill(GUARD), Found::State(DEATH)];
        waiting.extend(combatants.iter().flat_map(|own| &own.skills).map(|&id| Found::Skill(id)));
        builds.iter().for_each(|build| follow_attack(&build.traits, &mut waiting));
        let [mut skills, mut states, mut granted] = [const { BTreeSet::new() }; 3];
        let mut has_every_state = false;
        while let Some(found) = waiting.pop() {
            match found {
                Found::Granted(id) if granted.insert(id) => waiting.push(Found::Skill(id)),
                Found::Skill(id) if skills.insert(id) => {
                    let may_add_any = follow_skill(project, id, &mut waiting);
                    if may_add_any && !has_every_state {
                        has_every_state = true;
                        waiting.extend(project.states.iter().map(|(id, _)| Found::State(id)));
                    }
                }
                Found::State(id) if states.insert(id) => {
                    let Some(state) = project.states.get(id) else { continue };
                    follow_attack(&state.traits, &mut waiting);
                    waiting.extend(
                        state.traits.of(Sort::AddSkill).iter().map(|it| Found::Granted(it.id)),
                    );
                }
                _ => {}
            }
        }
        skills.retain(|&id| project.skills.get(id).is_some());
        let [skills, states, granted] = [skills, states, granted].map(Vec::from_iter);
        Self { skills, states, granted }
    }
}

fn follow_attack(traits: &Traits, waiting: &mut Vec<Found>) {
    waiting.extend(traits.of(Sort::AttackState).iter().map(|it| Found::State(it.id)));
    waiting.extend(traits.of(Sort::AttackSkill).iter().map(|it| Found::Granted(it.id)));
}

/// It is true if the skill's formula works out which state to add, which could then be any.
fn follow_skill(project: &Project, id: Id, waiting: &mut Vec<Found>) -> bool {
    let Some(skill) = project.skills.get(id).filter(|skill| skill.is_for_battle) else {
        return false;
    };
    waiting.extend(skill.effects.iter().filter_map(|effect| match *effect {
        Effect::AddState { state, .. } => Some(Found::State(state)),
        Effect::Learn(skill) => Some(Found::Granted(skill)),
        _ => None,
    }));
    let adds = |name: Name| name.property() == Some(Property::Deed(Deed::AddState));
    let added: Vec<_> = skill.damage.iter().flat_map(|damage| damage.formula.ids(adds)).collect();
    waiting.extend(added.iter().flatten().map(|&id| Found::State(id)));
    added.contains(&None)
}
