//! Spending what is left of a draft as an archetype would.

use std::collections::HashSet;

use joute_dice::DiceCode;
use joute_engine::{Chance, Generator};
use joute_files::Order as _;

use super::random::{keep, shuffled};
use super::{Budget, Draft, Totals, Unreachable, names};
use crate::{Archetype, Catalogue, EntryId, Rank, Sheet};

/// How likely each favourite attribute is to get the next point, against [`OTHER_WEIGHT`].
const WEIGHTS: [usize; 3] = [12, 7, 5];
const OTHER_WEIGHT: usize = 2;
/// How many places a favourite skill may slip, so that no two characters are quite alike.
const JITTER: usize = 4;

impl Archetype {
    /// A valid character, named and equipped.
    pub fn draw(
        &self,
        catalogue: &Catalogue,
        totals: Totals,
        chance: &mut Generator,
    ) -> Result<Sheet, Unreachable> {
        let mut draft = Draft::new(catalogue, totals)?;
        self.finish(&mut draft, chance);
        let mut identity = names::identity(self.ages.clone(), chance);
        identity.archetype = self.name(identity.sex).to_owned();
        let mut sheet = Sheet::of(identity, &draft);
        self.gear.iter().for_each(|gear| sheet.play.add(gear.clone()));
        Ok(sheet)
    }

    /// Keeps every answer, and gives the others so that the draft is complete.
    pub fn finish(&self, draft: &mut Draft, chance: &mut Generator) {
        self.finish_attributes(draft, chance);
        self.finish_bonuses(draft, chance);
    }

    fn finish_attributes(&self, draft: &mut Draft, chance: &mut Generator) {
        let catalogue = draft.catalogue();
        let favourites: Vec<_> =
            self.attributes.iter().filter_map(|it| catalogue.locate(it)).collect();
        let weight = |id: EntryId| match favourites.iter().position(|&other| other == id) {
            Some(place) => WEIGHTS[place.min(WEIGHTS.len() - 1)],
            // An attribute that may be 0D is a gift, which only its own archetypes have.
            None if catalogue[id].min == DiceCode::ZERO => 0,
            None => OTHER_WEIGHT,
        };
        let free: Vec<_> =
            catalogue.of_rank(Rank::Attribute).filter(|&id| draft.answer(id).is_none()).collect();
        let mut wishes: Vec<_> = free.iter().map(|&id| catalogue[id].min.points()).collect();
        // One ticket for each unit of weight; an attribute at its maximum loses its own.
        let mut tickets: Vec<_> =
            (0..free.len()).flat_map(|at| std::iter::repeat_n(at, weight(free[at]))).collect();
        let mut left = draft.left(Budget::Attributes).points();
        while left > 0 && !tickets.is_empty() {
            let ticket = chance.pick(tickets.len());
            let at = tickets[ticket];
            if wishes[at] < catalogue[free[at]].max.points() {
                (wishes[at], left) = (wishes[at] + 1, left - 1);
            } else {
                tickets.swap_remove(ticket);
            }
        }
        for (id, wish) in free.into_iter().zip(wishes) {
            grant(draft, id, wish);
        }
    }

    fn finish_bonuses(&self, draft: &mut Draft, chance: &mut Generator) {
        let catalogue = draft.catalogue();
        let is_stranded = |id: EntryId| draft.value(catalogue[id].attribute) == DiceCode::ZERO;
        let mut seen = HashSet::new();
        let mut is_open = |id: EntryId| {
            catalogue[id].rank != Rank::Attribute && draft.answer(id).is_none() && seen.insert(id)
        };
        let listed = self.skills.iter().filter_map(|name| catalogue.locate(name));
        let mut favourites: Vec<_> =
            listed.filter(|&id| !is_stranded(id) && is_open(id)).enumerate().collect();
        let mut slip = |place: usize| if place == 0 { 0 } else { place + chance.pick(JITTER) };
        favourites.order_by_key(|(place, _)| slip(*place));
        let mut others = shuffled(catalogue.bonuses().filter(|&id| is_open(id)), chance);
        others.order_by_key(|&id| (is_stranded(id), catalogue[id].rank == Rank::Specialisation));
        let useful =
            others.iter().filter(|&&id| !is_stranded(id) && catalogue[id].rank == Rank::Skill);
        let useful = useful.count();

        let favoured = favourites.len();
        let order: Vec<_> = favourites.into_iter().map(|(_, id)| id).chain(others).collect();
        for (place, &id) in order.iter().enumerate() {
            let left = draft.left(Budget::Skills).points();
            if left == 0 {
                break;
            }
            let (usual, sharers) = match place {
                0 => (5 + chance.pick(2), favoured + 2),
                _ if place < favoured => {
                    (1 + chance.pick(3) + chance.pick(3), favoured + 2 - place)
                }
                _ => (1 + chance.pick(3), (favoured + useful).saturating_sub(place).max(1)),
            };
            let price = catalogue[id].rank.price();
            grant(draft, id, (usual as u32).div_ceil(price).max(left.div_ceil(sharers as u32)));
        }
        // A minimum is no choice, and would only block later changes.
        for id in order.into_iter().filter(|&id| catalogue[id].rank == Rank::Skill) {
            let mut family = [id].into_iter().chain(catalogue.under(id));
            if family.all(|id| draft.value(id) == catalogue[id].min) {
                draft.release(id);
            }
        }
    }
}

/// The offered value that is nearest to so many points.
fn grant(draft: &mut Draft, id: EntryId, wish: u32) {
    let nearest = draft.offered(id).into_iter().min_by_key(|value| value.points().abs_diff(wish));
    keep(draft, id, nearest.expect("a draft can always be finished"));
}
