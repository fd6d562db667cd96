//! A skill in the hands of one battler, with the rules' answers for when nothing has changed.
//!
//! Auto Battle works out every skill on every target in every turn, and most of the time no state
//! or buff has a say. So the rules are asked once, when the fight is set up, and their answers hold
//! for as long as the battlers bear none of the marks that they depend on.

use std::sync::Arc;

use joute_engine::Seat;

use crate::battle::{Blow, STRIPPED, Seated, TAUGHT};
use crate::data::{Damage, HitType};
use crate::formula::{Name, Property};
use crate::traits::{Marks, Sort, Stat};
use crate::{Fight, Id, Skill};

/// A technique's index in its repertoire.
pub(crate) type Slot = u16;

#[derive(Clone, Debug)]
pub(crate) struct Technique {
    pub(crate) id: Id,
    pub(crate) skill: Arc<Skill>,
    /// This and the next two hold unless the user has one of [`Self::ACCESS`].
    pub(crate) is_known: bool,
    pub(crate) is_allowed: bool,
    pub(crate) mp_cost: i32,
    /// There is none if its formula reads what changes without a mark, such as HP.
    pub(crate) usual: Option<UsualDamage>,
}

#[derive(Clone, Debug)]
pub(crate) struct UsualDamage {
    pub(crate) user_marks: Marks,
    pub(crate) target_marks: Marks,
    /// What it does to each seat, unless the hit is critical.
    pub(crate) blows: Seated<Blow>,
}

impl Technique {
    pub(crate) const ACCESS: Marks = Sort::AddSkill.mark()
        | Sort::SealSkill.mark()
        | Sort::SealSkillType.mark()
        | Stat::MP_COST.mark()
        | STRIPPED
        | TAUGHT;

    pub(super) fn new(fight: &Fight, seat: Seat, id: Id) -> Option<Self> {
        let (skill, user) = (fight.project.skills.shared(id)?, fight.who(&fight.start, seat));
        let (is_known, is_allowed) = (user.knows_skill(id), user.is_allowed(id, &skill));
        Some(Self {
            id,
            is_known,
            is_allowed,
            mp_cost: user.mp_cost_of(&skill),
            skill,
            usual: None,
        })
    }
}

impl Fight {
    pub(super) fn work_out_techniques(&mut self) {
        let formulas =
            self.skills.iter().filter_map(|&id| self.project.skills.get(id)?.damage.as_ref());
        let variables_change =
            formulas.flat_map(|damage| damage.formula.mentions()).any(|mention| {
                mention.name == Name::SetVariable
                    || (mention.name == Name::Variable && mention.is_assigned)
            });
        for user in self.combatants.everyone() {
            for at in 0..self.repertoires[user].techniques.len() {
                let skill = &self.repertoires[user].techniques[at].skill;
                let usual = self.usual_damage(user, skill, variables_change);
                self.repertoires[user].techniques[at].usual = usual;
            }
        }
    }

    fn usual_damage(
        &self,
        user: Seat,
        skill: &Skill,
        variables_change: bool,
    ) -> Option<UsualDamage> {
        let damage = skill.damage.as_ref().filter(|damage| !damage.formula.acts)?;
        let [user_marks, target_marks] = dependencies(skill, damage, variables_change)?;
        let mut blows = Seated::default();
        for target in self.combatants.everyone() {
            blows[target] =
                Blow::new(self.foreseen_damage(&self.start, user, skill, damage, target), damage);
        }
        Some(UsualDamage { user_marks, target_marks, blows })
    }
}

/// The user's marks and the target's that have a say in the damage, if nothing else has.
fn dependencies(skill: &Skill, damage: &Damage, variables_change: bool) -> Option<[Marks; 2]> {
    let mut user = STRIPPED | if damage.element.is_none() { Sort::AttackElement.mark() } else { 0 };
    let mut target = STRIPPED | Sort::ElementRate.mark() | Stat::RECOVERY.mark();
    target |= match skill.hit_type {
        HitType::Physical => Stat::PHYSICAL_DAMAGE.mark(),
        HitType::Magical => Stat::MAGICAL_DAMAGE.mark(),
        HitType::Certain | HitType::Other => 0,
    };
    for mention in damage.formula.mentions() {
        match mention.name {
            Name::User(property) => user |= marks_of(property)?,
            Name::Target(property) => target |= marks_of(property)?,
            Name::Switch => {}
            Name::Variable if !variables_change => {}
            _ => return None,
        }
    }
    Some([user, target])
}

fn marks_of(property: Property) -> Option<Marks> {
    use Property::{ActorId, ClassId, EnemyId, IsActor, IsEnemy, Level};
    match property {
        Property::Param(param) => Some(Stat::rate_of(param).mark()),
        Property::Stat(stat) => Some(stat.mark()),
        Level | ActorId | EnemyId | ClassId | IsActor | IsEnemy => Some(0),
        _ => None,
    }
}
