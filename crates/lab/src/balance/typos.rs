//! The slips of the keyboard in a roster, with their places.

use joute_fighters::{ULTIMATE, slips};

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
    let kinds: [&[Field]; 8] = [
        &[MaxHp],
        &[Hp],
        &[Attack],
        &[Defense],
        &[CritDamage],
        &[Speed],
        &[Power(0), Power(1), Power(2)],
        &[Power(ULTIMATE)],
    ];
    let mut typos = Vec::new();
    for fields in kinds {
        let places: Vec<_> =
            (0..fighters.len()).flat_map(|at| fields.iter().map(move |&it| (at, it))).collect();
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
