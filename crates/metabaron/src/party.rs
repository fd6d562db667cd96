//! Several characters, compared.

use std::collections::HashMap;

use joute_dice::DiceCode;
use joute_files::Order as _;
use joute_files::fold;

use crate::{Ability, Character, Rank};

/// One ability across a party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<'c> {
    /// That of the first member who has it.
    pub ability: &'c Ability,
    /// For each member. One who lacks the skill rolls its attribute.
    pub pools: Vec<DiceCode>,
    /// Whether anyone has a bonus in it.
    pub is_trained: bool,
}

impl Standing<'_> {
    /// The places of the members who roll the most, unless nobody rolls anything.
    pub fn best(&self) -> impl Iterator<Item = usize> {
        let most = self.pools.iter().copied().max().filter(|&most| most > DiceCode::ZERO);
        (0..self.pools.len()).filter(move |&member| Some(self.pools[member]) == most)
    }

    /// A skill that nobody has trained.
    pub fn is_gap(&self) -> bool {
        self.ability.rank == Rank::Skill && !self.is_trained
    }
}

/// Every ability of any member, in a sheet's order.
pub fn compare(party: &[Character]) -> Vec<Standing<'_>> {
    let key = |ability: &Ability| fold(&ability.full_name());
    let by_name: Vec<HashMap<_, _>> = party
        .iter()
        .map(|member| member.abilities().iter().map(|ability| (key(ability), ability)).collect())
        .collect();
    let (mut standings, mut seen) = (Vec::new(), HashMap::new());
    for ability in party.iter().flat_map(Character::abilities) {
        let (name, attribute, place) = (key(ability), fold(&ability.attribute), seen.len());
        if seen.contains_key(&name) {
            continue;
        }
        let pool = |own: &HashMap<_, &Ability>| {
            own.get(&name).or(own.get(&attribute)).map_or(DiceCode::ZERO, |ability| ability.pool)
        };
        let is_trained =
            by_name.iter().filter_map(|own| own.get(&name)).any(|own| own.is_trained());
        standings.push(Standing { ability, pools: by_name.iter().map(pool).collect(), is_trained });
        seen.insert(name, place);
    }
    standings.order_by_key(|standing| seen.get(&fold(&standing.ability.attribute)).copied());
    standings
}
