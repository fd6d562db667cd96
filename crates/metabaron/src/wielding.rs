//! What a character rolls with a weapon.

use joute_dice::DiceCode;
use joute_files::fold;

use crate::stat_block::glossary;
use crate::{Ability, Character, Problem, Rank, Weapon};

const LIFTING: &str = "Levage";

impl Character {
    /// What it rolls to attack with a weapon, and for damage.
    pub fn wielding(&self, weapon: &Weapon) -> Result<(DiceCode, DiceCode), Problem> {
        let attack = match self.find(&weapon.skill) {
            Err(_) if *weapon == Weapon::bare_hands() => self.needed(&["Agilité"])?,
            Err(Problem::UnknownAbility { name, nearest }) => {
                let weapon = weapon.name.clone();
                return Err(Problem::UnknownWeaponSkill { weapon, name, nearest });
            }
            found => {
                let skill = found?;
                let suited = self.specialisations(skill).filter(|own| covers(own, weapon));
                suited.map(|own| own.pool).fold(skill.pool, Ord::max)
            }
        };
        Ok((attack, weapon.damage.pool(self.strength()?)))
    }

    /// Vigueur or the lifting skill, whichever is higher.
    pub(crate) fn strength(&self) -> Result<DiceCode, Problem> {
        let lifting = self.abilities().iter().filter(|own| in_french(&own.name) == fold(LIFTING));
        Ok(lifting.map(|own| own.pool).fold(self.needed(&["Vigueur"])?, Ord::max))
    }

    fn specialisations<'c>(&'c self, skill: &'c Ability) -> impl Iterator<Item = &'c Ability> {
        let following = self.abilities().iter().skip_while(move |own| *own != skill).skip(1);
        following.take_while(|own| skill.rank == Rank::Skill && own.rank == Rank::Specialisation)
    }
}

/// Whether the weapon's name holds the specialisation's, as “Pistolet laser” and “Heavy pistol”
/// both hold “Pistolet”.
fn covers(specialisation: &Ability, weapon: &Weapon) -> bool {
    let (wanted, name) = (words(&specialisation.name), words(&weapon.name));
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
