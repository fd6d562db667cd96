//! A formula's curve as one of its names varies, between fighters of a roster's median stats.

use joute_fighters::{Blow, Fighter};
use joute_files::Order as _;
use schemars::JsonSchema;
use serde::Serialize;

use super::files::{Fighters, RulesFile};
use crate::values::File;
use crate::{Context, Result, at, request};

const STEPS: u32 = 40;
const USUAL_POWER: f64 = 100.0;
/// Joute's own formula, as a designer would write it.
pub const USUAL_FORMULA: &str = "a.atk * power / 100 * a.atk / (a.atk + b.def)";
const USUAL_NAMES: [&str; 3] = ["power", "a.atk", "b.def"];

request! {
    pub struct PlotRequest {
        roster: Option<File>,
        rules: RulesFile,
        /// Without it, the formula is that of a skill which names none.
        formula: Option<String>,
        /// It is the last name that the formula reads, unless the formula reads this one.
        vary: Option<String>,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Plot {
    /// Each name that the formula reads, with the value at which it is held.
    held: Vec<(String, f64)>,
    /// It is none for a formula that reads nothing.
    vary: Option<String>,
    /// What the formula gives at the held values.
    value: f64,
    /// From 0 to twice the held value of `vary`.
    points: Vec<[f64; 2]>,
}

impl PlotRequest {
    pub fn run(self, context: &mut Context) -> Result<Plot> {
        let Fighters { roster, rules, .. } =
            Fighters::read(self.roster.as_deref(), self.rules.load(context)?, context)?;
        let named = self.formula.as_deref().map(|name| rules.parse_formula(name));
        let formula = named.transpose().map_err(at("formula"))?.or(rules.default_formula());

        let mut medians = vec![("power".to_owned(), USUAL_POWER)];
        let mut hold = |name: &str, of: &dyn Fn(&Fighter) -> u32| {
            let mut all: Vec<u32> = roster.fighters().iter().map(of).collect();
            all.order_by(Ord::cmp);
            let median = f64::from(all[all.len() / 2]);
            medians.extend(["a", "b"].map(|who| (format!("{who}.{name}"), median)));
        };
        hold("pv", &|fighter| fighter.hp.points() as u32);
        hold("pvmax", &|fighter| fighter.max_hp.points() as u32);
        hold("tc", &|fighter| fighter.crit_rate.get());
        hold("dc", &|fighter| fighter.crit_damage);
        for stat in rules.stats() {
            hold(stat.keyword(&rules), &|fighter| fighter.stat(stat));
        }
        let held = match formula {
            Some(id) => rules.work_out(id, &medians).map_err(at("formula"))?.0,
            None => {
                medians.into_iter().filter(|(name, _)| USUAL_NAMES.contains(&&**name)).collect()
            }
        };
        let value_at = |values: &[(String, f64)]| {
            let value = match (formula, values) {
                (Some(id), _) => rules.work_out(id, values).map_or(0.0, |(_, value)| value),
                (None, &[(_, power), (_, attack), (_, defense)]) => {
                    let (power, attack, defense) = (power as u32, attack as u64, defense as u64);
                    Blow { attack, defense, power, ..Blow::default() }.damage().points()
                }
                (None, _) => 0.0,
            };
            if value.is_finite() { value.max(0.0) } else { 0.0 }
        };

        let asked = held.iter().position(|(name, _)| Some(name) == self.vary.as_ref());
        let varied = asked.or(held.len().checked_sub(1));
        let mut points = Vec::new();
        if let Some(varied) = varied {
            let (mut values, last) = (held.clone(), (2.0 * held[varied].1).max(2.0));
            for step in 0..=STEPS {
                values[varied].1 = (last * f64::from(step) / f64::from(STEPS)).round();
                points.push([values[varied].1, value_at(&values)]);
            }
            points.dedup();
        }
        Ok(Plot { vary: varied.map(|at| held[at].0.clone()), value: value_at(&held), held, points })
    }
}
