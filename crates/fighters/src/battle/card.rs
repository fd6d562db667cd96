//! What the rules read of a fighter at every turn, worked out once and kept side by side.

use joute_engine::{Percent, Seat, Seats, Side, Teams};

use super::Action;
use crate::{ElementId, Fighter, Hp, Kind, Multiplier, Rules, Skill, ULTIMATE};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Card {
    /// In the order of [`Stat`](crate::Stat).
    pub(crate) stats: [u32; 4],
    pub(crate) max_hp: Hp,
    /// Never, where dc allows no critical hit.
    pub(crate) crit_rate: Percent,
    pub(crate) critical: Multiplier,
    pub(crate) points_ceiling: u32,
    pub(crate) side: Side,
    pub(crate) allies: Seats,
    pub(crate) enemies: Seats,
    techniques: [Technique; Action::ALL.len()],
}

/// A skill without its words, as its owner's artefacts make it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Technique {
    pub(crate) power: u32,
    pub(crate) element: Option<ElementId>,
    pub(crate) affinity: Option<Multiplier>,
    pub(crate) kind: Kind,
    pub(crate) zone: bool,
    pub(crate) cooldown: u8,
    pub(crate) gain: u32,
    pub(crate) cost: u32,
    /// It burns or lowers a stat.
    pub(crate) inflicts: bool,
    pub(crate) boosts: bool,
}

impl Card {
    pub(super) fn new(teams: &Teams<Fighter>, seat: Seat, strike: &Skill, rules: &Rules) -> Self {
        let (fighter, side) = (&teams[seat], teams.side_of(seat));
        let critical = Multiplier::critical(fighter.crit_damage);
        let technique = |action| {
            let skill = if let Action::Skill(index) = action {
                &fighter.skills[usize::from(index)]
            } else {
                strike
            };
            let is_ultimate = action == Action::ULTIMATE;
            Technique {
                power: skill.power,
                element: skill.element,
                affinity: skill.element.and_then(|element| fighter.affinity(element)),
                kind: skill.kind,
                zone: skill.zone,
                cooldown: skill.cooldown,
                gain: if is_ultimate { 0 } else { fighter.charged(skill.points) },
                cost: if is_ultimate { skill.points } else { 0 },
                inflicts: skill.effects.burn.is_some() || !skill.effects.penalties.is_empty(),
                boosts: !skill.effects.boosts.is_empty(),
            }
        };
        Self {
            stats: [fighter.attack, fighter.defense, fighter.speed, fighter.dodge.get()],
            max_hp: fighter.max_hp,
            crit_rate: critical.map_or(Percent::NEVER, |_| fighter.crit_rate),
            critical: critical.unwrap_or(Multiplier::ONE),
            points_ceiling: fighter.skills[ULTIMATE].points * rules.points_ceiling / 100,
            side,
            allies: teams.seats(side),
            enemies: teams.seats(side.other()),
            techniques: Action::ALL.map(technique),
        }
    }

    #[inline]
    pub(crate) fn technique(&self, action: Action) -> &Technique {
        &self.techniques[action.index()]
    }
}
