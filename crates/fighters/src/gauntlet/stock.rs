//! The gauntlet's own statuses, relics and bosses, fitted to any rules and roster.

use joute_engine::{Generator, draw_team};
use joute_files::{Order as _, Source};

use crate::artefacts::{Aspect, Inventory};
use crate::{Fighter, Roster, Rules};

pub const STATUSES: &str = include_str!("../../data/gauntlet.toml");
pub const RELICS: &str = include_str!("../../data/relics.txt");
pub const BOSSES: &str = include_str!("../../data/bosses.txt");

/// These rules and the gauntlet's statuses. None if they have no room for them, or use one of
/// their IDs for something else.
pub fn with_statuses(rules: &Rules) -> Option<Rules> {
    let mut extended = rules.overlaid(&Source::from_text("", STATUSES)).ok()?.value;
    extended.statuses[..rules.statuses.len()].clone_from_slice(&rules.statuses);
    Inventory::read(&Source::from_text("", RELICS), &extended).is_ok().then_some(extended)
}

impl Inventory {
    /// Joute's own artefacts give points on the scale of its own fighters. This puts their pv, atk and
    /// def on that of another roster.
    pub fn scaled_to(mut self, roster: &Roster) -> Self {
        let usual =
            Roster::embedded(&Rules::default()).expect("the embedded roster is valid").value;
        type Stat = fn(&Fighter) -> u64;
        let stats: [(Aspect, Stat); 3] = [
            (Aspect::Hp, |fighter| fighter.max_hp.hundredths() / 100),
            (Aspect::Attack, |fighter| fighter.attack.into()),
            (Aspect::Defense, |fighter| fighter.defense.into()),
        ];
        for (aspect, stat) in stats {
            let [from, to] = [&usual, roster].map(|roster| {
                let mut values: Vec<_> = roster.fighters().iter().map(stat).collect();
                values.order_by_key(|&value| value);
                values[values.len() / 2]
            });
            let is_near = (2 * from..=3 * from).contains(&(2 * to))
                || (2 * to..=3 * to).contains(&(2 * from));
            let bonuses = self.artefacts.iter_mut().flat_map(|artefact| &mut artefact.bonuses);
            for bonus in bonuses.filter(|own| own.aspect == aspect && !own.is_percent && !is_near) {
                bonus.amount = (u64::from(bonus.amount) * to).div_ceil(from) as u32;
            }
        }
        self
    }

    /// Rules that lack the gauntlet's statuses get no relic.
    pub fn with_relics(mut self, rules: &Rules) -> Self {
        let relics = Self::read(&Source::from_text("", RELICS), rules);
        self.artefacts.extend(relics.into_iter().flat_map(|read| read.value.artefacts));
        self
    }
}

/// There is one for each act. A designer's own fighters have a scale and formulas of their own, so
/// three of them take the bosses' passives.
pub(super) fn bosses(rules: &Rules, roster: &Roster, chance: &mut Generator) -> Vec<Fighter> {
    let mut drawn = draw_team(roster.fighters(), 3, chance);
    let read = |rules| Roster::read(&Source::from_text("", BOSSES), rules).map(|read| read.value);
    if Roster::embedded(rules).is_ok_and(|own| own.value == *roster)
        && let Ok(bosses) = read(rules)
    {
        return bosses.fighters().to_vec();
    }
    let usual = with_statuses(&Rules::default()).expect("the gauntlet's statuses are valid");
    let bosses = read(&usual).expect("the bosses are valid");
    for (fighter, boss) in drawn.iter_mut().zip(bosses.fighters()) {
        let passives = boss.passives.iter().map(|own| rules.parse_passive(&own.text(&usual)));
        for passive in passives.flatten() {
            let has_room = fighter.passives.len() < crate::roster::fighter_line::MAX_PASSIVES;
            if has_room && fighter.passives.iter().all(|own| own.status != passive.status) {
                fighter.passives.push(passive);
            }
        }
    }
    drawn
}
