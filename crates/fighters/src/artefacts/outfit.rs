//! A fighter's stats once it wears artefacts.

use std::sync::Arc;

use joute_engine::Percent;
use joute_files::Order as _;

use super::{Artefact, Aspect, Bonus};
use crate::{ElementId, Fighter, Hp, Multiplier, Passive, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outfit {
    bare: Fighter,
    artefacts: Vec<Artefact>,
    bonuses: Vec<Bonus>,
}

impl Outfit {
    pub(crate) fn in_english(&self) -> Self {
        let artefacts = self.artefacts.iter().map(Artefact::in_english).collect();
        Self { bare: self.bare.in_english(), artefacts, bonuses: self.bonuses.clone() }
    }
}

/// Two artefacts for one slot, by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotTaken(pub String, pub String);

/// All that these artefacts give, their sets included, summed by kind.
pub fn bonuses(artefacts: &[Artefact], rules: &Rules) -> Vec<Bonus> {
    let of_sets = artefacts.iter().enumerate().flat_map(|(index, artefact)| {
        let pieces_so_far =
            artefacts[..=index].iter().filter(|other| other.set == artefact.set).count();
        match (artefact.set.map(|set| rules.set(set)), pieces_so_far) {
            (Some(set), 2) => &set.two[..],
            (Some(set), 4) => &set.four[..],
            _ => &[],
        }
    });
    let mut totals: Vec<Bonus> = Vec::new();
    let kind = |bonus: &Bonus| (bonus.aspect, bonus.is_percent);
    for bonus in artefacts.iter().flat_map(|artefact| &artefact.bonuses).chain(of_sets) {
        match totals.binary_search_by_key(&kind(bonus), kind) {
            // A sum would turn two statuses that take 80 % of the damage into one that takes 160.
            Ok(index) if matches!(bonus.aspect, Aspect::Passive(_)) => {
                totals[index].amount = totals[index].amount.max(bonus.amount)
            }
            Ok(index) => totals[index].amount += bonus.amount,
            Err(index) => totals.insert(index, *bonus),
        }
    }
    totals
}

fn total(bonuses: &[Bonus], aspect: Aspect, is_percent: bool) -> u32 {
    bonuses
        .iter()
        .find(|bonus| (bonus.aspect, bonus.is_percent) == (aspect, is_percent))
        .map_or(0, |bonus| bonus.amount)
}

impl Fighter {
    /// In these artefacts, instead of any that it wore.
    pub fn wearing(&self, mut artefacts: Vec<Artefact>, rules: &Rules) -> Result<Self, SlotTaken> {
        artefacts.order_by_key(|artefact| artefact.slot);
        if let Some([one, other]) =
            artefacts.array_windows().find(|[one, other]| one.slot == other.slot)
        {
            return Err(SlotTaken(one.name.clone(), other.name.clone()));
        }
        let (bare, bonuses) = (self.bare(), bonuses(&artefacts, rules));
        // The limits on bonuses keep this within 32 bits.
        let raised = |base: u32, aspect| {
            let scaled =
                (u64::from(base) * u64::from(100 + total(&bonuses, aspect, true)) + 50) / 100;
            scaled as u32 + total(&bonuses, aspect, false)
        };
        let health = |hp: Hp| Hp::whole(raised((hp.hundredths() / 100) as u32, Aspect::Hp));
        let mut passives = bare.passives.clone();
        for bonus in &bonuses {
            let Aspect::Passive(status) = bonus.aspect else { continue };
            match passives.iter_mut().find(|passive| passive.status == status) {
                Some(passive) => passive.amount = passive.amount.max(bonus.amount),
                None => passives.push(Passive { status, amount: bonus.amount }),
            }
        }
        let resource =
            |at: usize| raised(bare.resources[at], Aspect::Resource(crate::ResourceId(at as u8)));
        Ok(Self {
            own_stats: std::array::from_fn(|at| raised(bare.own_stats[at], Aspect::Own(at as u8))),
            resources: std::array::from_fn(resource),
            passives,
            hp: health(bare.hp),
            max_hp: health(bare.max_hp),
            attack: raised(bare.attack, Aspect::Attack),
            defense: raised(bare.defense, Aspect::Defense),
            crit_rate: Percent::clamped(raised(bare.crit_rate.get(), Aspect::CritRate)),
            crit_damage: raised(bare.crit_damage, Aspect::CritDamage),
            speed: raised(bare.speed, Aspect::Speed),
            dodge: Percent::clamped(raised(bare.dodge.get(), Aspect::Dodge)),
            outfit: (!artefacts.is_empty())
                .then(|| Arc::new(Outfit { bare: bare.clone(), artefacts, bonuses })),
            ..bare.clone()
        })
    }

    /// With about this % of its PV. A record only keeps the bare fighter, so the wound is that one's,
    /// and can't take the PV that artefacts add.
    pub(crate) fn wounded(self, percent: u8, rules: &Rules) -> Self {
        if percent == 100 {
            return self;
        }
        let bonuses = self.outfit.as_ref().map_or(&[][..], |outfit| &outfit.bonuses);
        let [flat, share] = [false, true].map(|kind| u64::from(total(bonuses, Aspect::Hp, kind)));
        let wanted = self.hp.hundredths() / 100 * u64::from(percent) / 100;
        let hp = (wanted.saturating_sub(flat) * 100).div_ceil(100 + share).max(1);
        let bare = Self { hp: Hp::whole(hp as u32).min(self.bare().hp), ..self.bare().clone() };
        bare.wearing(self.artefacts().to_vec(), rules).unwrap_or(bare)
    }

    /// As its roster gives it.
    pub fn bare(&self) -> &Self {
        self.outfit.as_ref().map_or(self, |outfit| &outfit.bare)
    }

    /// In the order of the slots.
    pub fn artefacts(&self) -> &[Artefact] {
        self.outfit.as_ref().map_or(&[], |outfit| &outfit.artefacts)
    }

    /// What its artefacts multiply the damage of this element by, if anything.
    pub fn affinity(&self, element: ElementId) -> Option<Multiplier> {
        let percent = total(&self.outfit.as_ref()?.bonuses, Aspect::Element(element), true);
        (percent > 0).then(|| Multiplier::from_percent(100 + percent))
    }

    /// The ultimate points that it gains from a skill that gives these.
    pub fn charged(&self, points: u32) -> u32 {
        let charge =
            self.outfit.as_ref().map_or(0, |outfit| total(&outfit.bonuses, Aspect::Charge, true));
        points * (100 + charge) / 100
    }
}
