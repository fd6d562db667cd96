//! A valid character, drawn at random.

use std::collections::HashSet;

use joute_dice::DiceCode;
use joute_engine::{Chance, Generator, Percent};
use joute_files::Order as _;

use super::{Budget, Draft, Totals, Unreachable, names};
use crate::{Archetype, Catalogue, EntryId, Rank, Sheet};

/// An attribute that may be 0D, as Psionique, is a rare gift.
const GIFTED: Percent = Percent::clamped(20);
/// How often a skill at its maximum goes on to a specialisation.
const SPECIALISES: Percent = Percent::clamped(40);

pub fn random_character(
    catalogue: &Catalogue,
    totals: Totals,
    chance: &mut Generator,
) -> Result<Sheet, Unreachable> {
    let mut draft = Draft::new(catalogue, totals)?;
    let mut attributes = shuffled(catalogue.of_rank(Rank::Attribute), chance);
    // Those that may be 0D go first, while both answers are still open to them.
    attributes.order_by_key(|&id| catalogue[id].min > DiceCode::ZERO);
    for attribute in attributes {
        draw_attribute(&mut draft, attribute, chance);
    }
    draw_bonuses(&mut draft, chance);
    Ok(Sheet::of(names::identity(18..=63, chance), &draft))
}

/// As many as are taken, of one archetype or of none. Namesakes are drawn again, a few times.
pub fn random_characters(
    catalogue: &Catalogue,
    totals: Totals,
    archetype: Option<&Archetype>,
    mut chance: Generator,
) -> impl Iterator<Item = Result<Sheet, Unreachable>> {
    const TRIES: usize = 4;
    let mut names = HashSet::new();
    let mut draw = move || match archetype {
        Some(archetype) => archetype.draw(catalogue, totals, &mut chance),
        None => random_character(catalogue, totals, &mut chance),
    };
    std::iter::repeat_with(move || {
        for _ in 1..TRIES {
            let sheet = draw()?;
            if names.insert(sheet.identity.name.clone()) {
                return Ok(sheet);
            }
        }
        draw()
    })
}

fn draw_attribute(draft: &mut Draft, attribute: EntryId, chance: &mut Generator) {
    let mut offered = draft.offered(attribute);
    if offered[0] == DiceCode::ZERO {
        // It may stay at 0D if the other attributes' skills can take all of TPC.
        let mut without = draft.clone();
        let mut bonuses = draft.catalogue().under(attribute);
        let is_spare = bonuses.all(|id| without.set(id, DiceCode::ZERO).is_ok());
        let can_be_gifted = offered.len() > 1;
        if can_be_gifted && (!is_spare || chance.percent(GIFTED)) {
            offered.remove(0);
        } else {
            offered.truncate(1);
            if is_spare {
                *draft = without;
            }
        }
    }
    // The mean of two draws favours ordinary values.
    let index = (chance.pick(offered.len()) + chance.pick(offered.len()) + chance.pick(2)) / 2;
    keep(draft, attribute, offered[index]);
}

fn draw_bonuses(draft: &mut Draft, chance: &mut Generator) {
    let catalogue = draft.catalogue();
    let mut skills = shuffled(catalogue.of_rank(Rank::Skill), chance);
    skills.retain(|&id| draft.answer(id).is_none());
    skills.order_by_key(|&id| draft.value(catalogue[id].attribute) == DiceCode::ZERO);
    for skill in skills {
        if draft.left(Budget::Skills) == DiceCode::ZERO {
            return;
        }
        let is_stranded = draft.value(catalogue[skill].attribute) == DiceCode::ZERO;
        draw_bonus(draft, skill, !is_stranded, chance);
        for specialisation in shuffled(catalogue.under(skill), chance) {
            if draft.left(Budget::Skills) == DiceCode::ZERO {
                return;
            }
            let is_wanted = !is_stranded && chance.percent(SPECIALISES);
            draw_bonus(draft, specialisation, is_wanted, chance);
        }
    }
    // A skill fixed at 0D by its catalogue may still carry specialisations.
    for specialisation in catalogue.of_rank(Rank::Specialisation) {
        if draft.answer(specialisation).is_none() && draft.left(Budget::Skills) > DiceCode::ZERO {
            draw_bonus(draft, specialisation, false, chance);
        }
    }
}

/// More than its least if it is wanted and can be; otherwise its least.
fn draw_bonus(draft: &mut Draft, id: EntryId, is_wanted: bool, chance: &mut Generator) {
    let offered = draft.offered(id);
    let index = if is_wanted && offered.len() > 1 { 1 + chance.pick(offered.len() - 1) } else { 0 };
    keep(draft, id, offered[index]);
}

pub(super) fn keep(draft: &mut Draft, id: EntryId, offered: DiceCode) {
    draft.set(id, offered).expect("an offered value is accepted");
}

pub(super) fn shuffled(ids: impl Iterator<Item = EntryId>, chance: &mut Generator) -> Vec<EntryId> {
    let mut ids: Vec<_> = ids.collect();
    for last in (1..ids.len()).rev() {
        ids.swap(last, chance.pick(last + 1));
    }
    ids
}
