//! What tuning may turn, and how far.

use joute_fighters::{Does, Fighter, Rules};
use joute_files::{excerpt, fold, parse_hundredths};

use super::Lock;
use crate::{Field, Problem};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Limits {
    pub locks: Vec<Lock>,
    /// Without any, the stats are turned; and the skills too if ranks are kept, which ties stats down.
    pub knobs: Vec<Knob>,
    /// Whoever has more of a stat than another still does, and equals stay equal.
    pub keeps_ranks: bool,
    /// No number changes by more than this share of itself.
    pub max_change: Option<f64>,
}

/// One kind of number, of every fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Stat(Field),
    Power,
    Cooldown,
    /// The points that skills earn, and that the ultimate costs.
    Points,
    /// What skills cost of the rules' resources.
    Cost,
}

const OF_SKILLS: [(&str, &str, Knob); 4] = [
    ("damage", "power", Knob::Power),
    ("cd", "cooldown", Knob::Cooldown),
    ("points", "points", Knob::Points),
    ("cost", "coute", Knob::Cost),
];

impl Knob {
    pub(super) fn stats(rules: &Rules) -> impl Iterator<Item = Field> {
        let own = (0..rules.own_stats().len() as u8).map(Field::Own);
        [Field::Hp, Field::Attack, Field::Defense].into_iter().chain(own)
    }

    fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        Self::stats(rules).map(Self::Stat).chain(OF_SKILLS.map(|(.., knob)| knob))
    }

    /// Reads names with commas. `all` stands for every knob.
    pub fn parse_list(text: &str, rules: &Rules) -> Result<Vec<Self>, joute_files::Problem> {
        let own = rules.own_stats().iter().map(|stat| stat.names.id.as_str());
        let names =
            ["pv", "atk", "def"].into_iter().chain(own).chain(OF_SKILLS.map(|(name, ..)| name));
        let mut knobs = Vec::new();
        for word in text.split(',').map(fold).filter(|word| !word.is_empty()) {
            let name = OF_SKILLS.iter().find(|own| own.1 == word).map_or(&*word, |own| own.0);
            let is_it = |known: &str| {
                known == name || ["all", "tout"].contains(&name) || (known, name) == ("pv", "hp")
            };
            let found = names.clone().zip(Self::all(rules)).filter(|(known, _)| is_it(known));
            let count = knobs.len();
            knobs.extend(found.map(|(_, knob)| knob));
            if knobs.len() == count {
                return Err(joute_files::Problem::unknown_key(&word, names.chain(["all"])));
            }
        }
        Ok(knobs)
    }

    fn of(field: Field, fighter: &Fighter) -> Option<Self> {
        match field {
            Field::Power(_) => Some(Self::Power),
            // A skill that can be used every turn would be another skill without that.
            Field::Cooldown(at) => (fighter.skills[at].cooldown > 1).then_some(Self::Cooldown),
            Field::Points(_) => fighter.ultimate().map(|_| Self::Points),
            Field::Effect(skill, at) => {
                let is_cost =
                    |effect: &joute_fighters::Effect| matches!(effect.does, Does::Cost(..));
                // One edit rewrites a whole list, so only its first cost is turned.
                (fighter.skills[skill].effects.iter().position(is_cost) == Some(at))
                    .then_some(Self::Cost)
            }
            _ => Some(Self::Stat(field)),
        }
    }
}

impl Limits {
    /// Reads a percentage, such as `25%`.
    pub fn parse_change(text: &str) -> Result<f64, Problem> {
        let hundredths =
            text.trim().strip_suffix('%').and_then(|number| parse_hundredths(number, 10_000).ok());
        let share = hundredths.filter(|&it| it > 0).map(|it| f64::from(it) / 10_000.0);
        share.ok_or_else(|| Problem::NotAChange { found: excerpt(text) })
    }

    pub(super) fn is_locked(&self, fighter: usize, field: Field) -> bool {
        self.locks.iter().any(|lock| lock.holds(fighter, field))
    }

    pub(super) fn turns_skills(&self) -> bool {
        if self.knobs.is_empty() { self.keeps_ranks } else { self.knobs.contains(&Knob::Power) }
    }

    pub(super) fn turns(&self, at: usize, fighter: &Fighter, field: Field, rules: &Rules) -> bool {
        let is_asked = |knob: Knob| match knob {
            _ if !self.knobs.is_empty() => self.knobs.contains(&knob),
            Knob::Stat(stat) => Knob::stats(rules).any(|own| own == stat),
            _ => self.keeps_ranks,
        };
        // No ratio moves a zero.
        Knob::of(field, fighter).is_some_and(is_asked)
            && field.get(fighter) > 0
            && !self.is_locked(at, field)
    }
}
