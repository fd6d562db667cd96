//! Values so far from everyone else's that a finger probably slipped.

use joute_fighters::ULTIMATE;

use crate::{Field, Specimen, Thresholds};

/// With fewer values, quartiles say nothing.
const QUORUM: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typo {
    pub fighter: usize,
    pub field: Field,
    pub line: usize,
    pub value: u32,
    /// The lowest and the highest of the values of its kind that look sound.
    pub usual: [u32; 2],
    /// What one slip would have turned into it, if that is a usual value.
    pub meant: Option<u32>,
}

pub(crate) fn typos(specimen: &Specimen) -> Vec<Typo> {
    use Field::*;
    let fighters = specimen.roster.fighters();
    // A weak skill may be meant, for its effects; and ultimates only compare with ultimates.
    let kinds: [(&[Field], bool); 8] = [
        (&[MaxHp], true),
        (&[Hp], true),
        (&[Attack], true),
        (&[Defense], true),
        (&[CritDamage], false),
        (&[Speed], true),
        (&[Power(0), Power(1), Power(2)], false),
        (&[Power(ULTIMATE)], false),
    ];
    let mut typos = Vec::new();
    for (fields, minds_low) in kinds {
        let places =
            (0..fighters.len()).flat_map(|at| fields.iter().map(move |&field| (at, field)));
        let places = places.map(|(at, field)| (at, field, field.get(&fighters[at])));
        // Nobody types a zero by mistake.
        let places: Vec<_> = places.filter(|&(.., value)| value > 0).collect();
        if places.len() < QUORUM {
            continue;
        }
        let mut values: Vec<u32> = places.iter().map(|&(.., value)| value).collect();
        values.sort_unstable();
        let (low, high) = (values[values.len() / 4], values[values.len() - 1 - values.len() / 4]);
        let ratio = Thresholds::TYPO_RATIO;
        let is_odd = |value: u32| value > ratio * high || (minds_low && ratio * value < low);
        values.retain(|&value| !is_odd(value));
        let usual = [values[0], values[values.len() - 1]];
        for (fighter, field, value) in places.into_iter().filter(|&(.., value)| is_odd(value)) {
            // At full health, pv is only pvmax again.
            if field != Hp || fighters[fighter].hp != fighters[fighter].max_hp {
                let (line, meant) = (specimen.line_of(fighter, field), meant(value, usual));
                typos.push(Typo { fighter, field, line, value, usual, meant });
            }
        }
    }
    typos
}

/// A number typed twice, a digit typed twice, or zeros too many or too few.
fn meant(value: u32, [lowest, highest]: [u32; 2]) -> Option<u32> {
    let digits = value.to_string();
    let (head, tail) = digits.split_at(digits.len() / 2);
    let twice = (head == tail).then(|| head.to_owned());
    let repeats = (1..digits.len()).filter(|&at| digits[at - 1..at] == digits[at..=at]);
    let stutters = repeats.map(|at| [&digits[..at], &digits[at + 1..]].concat());
    let scaled = (1..=3).flat_map(|zeros| {
        let zeros = "0".repeat(zeros);
        digits.strip_suffix(&zeros).map(str::to_owned).into_iter().chain([digits.clone() + &zeros])
    });
    let guesses = twice.into_iter().chain(scaled).chain(stutters);
    // The true value may itself have been the roster's highest or lowest.
    let is_usual = |guess: &u32| (lowest - lowest / 3..=highest + highest / 2).contains(guess);
    guesses.filter_map(|guess| guess.parse().ok()).find(is_usual)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_undoes_one_slip_and_lands_among_the_others() {
        let guesses = [600_600, 7_500, 52, 4_450, 98_761].map(|value| meant(value, [180, 1_200]));
        assert_eq!(guesses, [Some(600), Some(750), Some(520), Some(445), None]);
    }
}
