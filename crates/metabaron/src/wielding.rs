//! What a character rolls with a weapon.

use std::cmp::Reverse;

use joute_dice::DiceCode;
use joute_files::Order as _;
use joute_files::fold;
use schemars::JsonSchema;
use serde::Serialize;

use crate::glossary;
use crate::{Ability, Character, Damage, Problem, Rank, Role, StrengthDamage, Weapon};

/// What a character brings to a fight, with the weapon that deals the most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Combat {
    pub weapon: String,
    pub attack: DiceCode,
    pub damage: DiceCode,
    pub resistance: DiceCode,
}

impl Character {
    pub fn combat(&self) -> Result<Combat, Problem> {
        let best = self.arsenal()?.into_iter().next().unwrap_or_else(|| self.bare_hands());
        let (attack, damage) = self.wielding(&best)?;
        Ok(Combat { weapon: best.name, attack, damage, resistance: self.resistance()? })
    }

    /// What it rolls to attack with a weapon, and for damage.
    pub fn wielding(&self, weapon: &Weapon) -> Result<(DiceCode, DiceCode), Problem> {
        let attack = match self.find(&weapon.skill) {
            Err(_) if *weapon == self.bare_hands() => self.role(Role::Unarmed)?.pool,
            Err(Problem::UnknownAbility { name, nearest }) => {
                let weapon = weapon.name.clone();
                return Err(Problem::UnknownWeaponSkill { weapon, name, nearest });
            }
            found => {
                let skill = found?;
                let suited =
                    self.specialisations(skill).filter(|own| covers(&own.name, &weapon.name));
                suited.map(|own| own.pool).fold(skill.pool, Ord::max)
            }
        };
        Ok((attack, weapon.damage.pool(self.strength_damage()?)))
    }

    pub fn bare_hands(&self) -> Weapon {
        let found = self.role(Role::Unarmed).map(|ability| &*ability.name).ok();
        let skill = found.or(self.setting.names(Role::Unarmed).next()).unwrap_or_default();
        Weapon {
            name: self.setting.labels.bare_hands.clone(),
            skill: skill.to_owned(),
            damage: Damage::Muscle(DiceCode::ZERO),
        }
    }

    /// What a weapon written `+1D` adds to: the sheet's own figure, or else its setting's rule.
    pub fn strength_damage(&self) -> Result<DiceCode, Problem> {
        if let Some(printed) = self.play.strength_damage() {
            return Ok(printed);
        }
        let (lifting, share) = (self.role(Role::Lifting), self.setting.strength_damage);
        let lifting = lifting.or_else(|_| self.role(Role::Resistance))?;
        let strength = match share {
            StrengthDamage::Half => {
                let attribute = self.playing(Role::Lifting).find(|own| own.rank == Rank::Attribute);
                attribute.map_or(lifting.pool, |attribute| attribute.pool.max(lifting.pool))
            }
            StrengthDamage::Whole => self.find(&lifting.attribute).unwrap_or(lifting).pool,
        };
        Ok(share.of(strength))
    }

    /// Every weapon, the highest damage first, as a fight chooses them.
    pub fn arsenal(&self) -> Result<Vec<Weapon>, Problem> {
        let (strength, mut weapons) = (self.strength_damage()?, Vec::from_iter(self.weapons()));
        weapons.order_by_key(|weapon| Reverse(weapon.damage.pool(strength)));
        Ok(weapons)
    }

    /// What would make its fights a foregone conclusion: 0D to resist, or to attack.
    pub fn handicaps(&self) -> Vec<Problem> {
        let (name, mut found) = (|| self.identity.name.clone(), Vec::new());
        let is_nothing = |code: DiceCode| code.dice() == 0;
        if let Some(own) = self.role(Role::Resistance).ok().filter(|own| is_nothing(own.pool)) {
            found.push(Problem::NoResistance { name: name(), ability: own.name.clone() });
        }
        if let Some(best) = self.arsenal().into_iter().flatten().next()
            && self.wielding(&best).is_ok_and(|(attack, _)| is_nothing(attack))
        {
            found.push(Problem::NoAttack { name: name(), weapon: best.name, skill: best.skill });
        }
        found
    }

    fn specialisations<'c>(&'c self, skill: &'c Ability) -> impl Iterator<Item = &'c Ability> {
        let following = self.abilities().iter().skip_while(move |own| *own != skill).skip(1);
        following.take_while(|own| skill.rank == Rank::Skill && own.rank == Rank::Specialisation)
    }
}

/// Whether the weapon's name holds the specialisation's, as “Pistolet laser” and “Heavy pistol”
/// both hold “Pistolet”.
pub(crate) fn covers(specialisation: &str, weapon: &str) -> bool {
    let (wanted, name) = (words(specialisation), words(weapon));
    !wanted.is_empty() && name.windows(wanted.len()).any(|run| run == wanted)
}

/// In the singular, so that “Haches” covers a “Hache”.
fn words(name: &str) -> Vec<String> {
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| in_french(word).trim_end_matches(['s', 'x']).to_owned()).collect()
}

fn in_french(name: &str) -> String {
    fold(glossary::french(name).unwrap_or(name))
}
