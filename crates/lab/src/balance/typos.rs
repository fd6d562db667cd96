//! The slips of the keyboard in a roster, with their places.

use joute_fighters::{Fighter, slips};

use crate::{Field, RosterFile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typo {
    pub fighter: usize,
    pub field: Field,
    pub line: usize,
    pub value: u32,
    /// The lowest and the highest of the values of its kind that look sound.
    pub usual: [u32; 2],
    /// The usual value that was typed twice to make it. Without one, it may yet be deliberate.
    pub meant: Option<u32>,
}

pub(crate) fn typos(file: &RosterFile) -> Vec<Typo> {
    use Field::*;
    let fighters = file.roster.fighters();
    // Ultimates only compare with ultimates.
    let powers = |are_ultimates| {
        let of = |(at, fighter): (usize, &Fighter)| {
            let skills = fighter.skills.iter().enumerate();
            let alike = skills.filter(|(_, own)| own.is_ultimate == are_ultimates);
            alike.map(|(skill, _)| (at, Power(skill))).collect::<Vec<_>>()
        };
        fighters.iter().enumerate().flat_map(of).collect::<Vec<_>>()
    };
    let stats = [MaxHp, Hp, Attack, Defense, CritDamage, Speed];
    let stats = stats.map(|field| (0..fighters.len()).map(|at| (at, field)).collect());
    let mut typos = Vec::new();
    for places in stats.into_iter().chain([false, true].map(powers)) {
        let values: Vec<_> = places.iter().map(|&(at, it)| (at, it.get(&fighters[at]))).collect();
        let found = slips(fighters, &values);
        let is_sound = |place: &usize| found.iter().all(|slip| slip.place != *place);
        let sound = (0..values.len()).filter(is_sound).map(|place| values[place].1);
        let sound = sound.filter(|&value| value > 0);
        let usual = [sound.clone().min(), sound.max()].map(Option::unwrap_or_default);
        for slip in &found {
            let ((fighter, field), (_, value)) = (places[slip.place], values[slip.place]);
            // At full health, pv is only pvmax again.
            if field != Hp || fighters[fighter].hp != fighters[fighter].max_hp {
                let line = file.line_of(fighter, field);
                typos.push(Typo { fighter, field, line, value, usual, meant: slip.typed_twice });
            }
        }
    }
    typos
}
