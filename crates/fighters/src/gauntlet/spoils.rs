//! Artefacts and gold: what victories offer, and what a trader sells.

use joute_engine::{Generator, draw_team};

use super::{Gauntlet, OFFERED, Phase, Possession, Site};
use crate::artefacts::{Artefact, Inventory};

/// A run needs no more of a large inventory.
const MOST_LOOT: usize = 64;
/// The gold for a reward that is left.
pub const CONSOLATION: u32 = 20;
/// What a trader's care gives back, in % of full health.
pub const CARE: u8 = 50;
pub const CARE_PRICE: u32 = 30;

pub(super) fn draw_loot(inventory: &Inventory, chance: &mut Generator) -> Vec<Artefact> {
    let all = inventory.artefacts();
    draw_team(all, all.len().min(MOST_LOOT), chance)
}

impl Site {
    /// What a victory there brings.
    pub fn gold(self) -> u32 {
        match self {
            Self::Battle => 25,
            Self::Elite => 50,
            Self::Boss => 60,
            Self::Rest | Self::Recruit | Self::Trader => 0,
        }
    }

    /// How many of the artefacts that it offers are relics.
    fn relics(self) -> usize {
        match self {
            Self::Elite | Self::Boss => OFFERED - 1,
            Self::Battle | Self::Trader | Self::Rest | Self::Recruit => 1,
        }
    }
}

impl Gauntlet {
    pub fn offered(&self) -> Vec<&Artefact> {
        self.offer.iter().map(|&place| &self.loot[place]).collect()
    }

    /// A reward is free.
    pub fn price(&self, artefact: &Artefact) -> u32 {
        match self.phase() {
            Phase::Trader if artefact.is_relic() => 65,
            Phase::Trader => 40,
            _ => 0,
        }
    }

    /// Where one kind of artefact runs short, the other makes up the number.
    pub(super) fn make_offer(&mut self, site: Site) {
        let places: Vec<_> = (0..self.loot.len()).collect();
        let mut shuffled = draw_team(&places, places.len(), &mut self.luck(self.path.len() + 1, 0));
        // One card furthers the set of the last piece taken, so that a set can be aimed for.
        let last = self.owned.iter().rev().find_map(|owned| owned.artefact.set);
        let furthers = |&place: &usize| last.is_some() && self.loot[place].set == last;
        if let Some(at) = shuffled.iter().position(furthers) {
            shuffled.swap(0, at);
        }
        let (relics, plain): (Vec<_>, Vec<_>) =
            shuffled.into_iter().partition(|&place| self.loot[place].is_relic());
        let (first, spare) = plain.split_at(plain.len().min(OFFERED - site.relics()));
        self.offer = first.iter().chain(&relics).chain(spare).copied().take(OFFERED).collect();
    }

    /// Pays for a card of the offer, and gives it to the hero whom it suits, or else to `wearer`.
    pub(super) fn take(&mut self, card: usize, wearer: Option<usize>) -> Option<()> {
        let place = *self.offer.get(card)?;
        wearer.is_none_or(|hero| hero < self.heroes.len()).then_some(())?;
        self.gold = self.gold.checked_sub(self.price(&self.loot[place]))?;
        let artefact = self.loot.remove(place);
        self.offer.remove(card);
        self.offer.iter_mut().for_each(|other| *other -= usize::from(*other > place));
        let wearer = wearer.or(self.suited_wearer(&artefact));
        self.owned.push(Possession { artefact, wearer: None });
        self.equip(self.owned.len() - 1, wearer)
    }
}
