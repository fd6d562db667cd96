//! Fighters: rules, rosters, damage and matches.

use joute_engine::Seat;
use joute_fighters::artefacts::Inventory;
use joute_fighters::{Action, Blow, Matchup, Move, Multiplier, Problem, Stat, State, fields};
use joute_files::Report;
use joute_view::fighters as view;
use joute_view::lineup::{Lineup, unknown_name};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::arguments::{first, number};
use crate::contest::{Match, pick, teams};
use crate::source::{Source, accept, warnings};
use crate::steps::{Key, Steppable};
use crate::words::{Answer, answer, bad_value, lang, worded};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("RULES_TEXT", joute_fighters::Rules::DEFAULT_TEXT)?;
    module.add("FIGHTERS_TEXT", joute_fighters::Roster::EMBEDDED_TEXT)?;
    module.add_class::<Rules>()?;
    module.add_class::<Fighters>()?;
    module.add_class::<Artefacts>()?;
    module.add_function(wrap_pyfunction!(fighters_match, module)?)
}

#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Rules {
    #[pyo3(get)]
    source: Py<Source>,
    rules: joute_fighters::Rules,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(source: Py<Source>) -> PyResult<Self> {
        Ok(Self { rules: accept(joute_fighters::Rules::read(&source.get().0))?.0, source })
    }

    fn __getnewargs__(&self) -> (&Py<Source>,) {
        (&self.source,)
    }

    fn damage(
        &self,
        attack: &Bound<PyAny>,
        defense: &Bound<PyAny>,
        power: &Bound<PyAny>,
        crit: Option<&Bound<PyAny>>,
        aura: &str,
        element: &str,
    ) -> PyResult<Answer> {
        let rules = &self.rules;
        let aura = rules.parse_aura(aura).map_err(|problem| bad_value("aura", &problem))?;
        let element =
            rules.parse_element(element).map_err(|problem| bad_value("element", &problem))?;
        let reaction = rules.contact(aura, element).reaction().map(|id| rules.reaction(id));
        let crit = crit.map(|crit| number("crit", crit, fields::CRIT_DAMAGE)).transpose()?;
        let blow = Blow {
            attack: number("attack", attack, fields::ATTACK)?.into(),
            defense: number("defense", defense, fields::DEFENSE)?.into(),
            power: number("power", power, fields::POWER)?,
            critical: crit.and_then(Multiplier::critical),
            reaction: reaction.map(|reaction| reaction.multiplier),
            affinity: None,
        };
        Ok(answer(&view::damage_json(blow, reaction), &view::damage(lang(), blow, reaction)))
    }
}

#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Fighters {
    #[pyo3(get)]
    pub(crate) source: Py<Source>,
    #[pyo3(get)]
    rules: Py<Rules>,
    pub(crate) roster: joute_fighters::Roster,
    warnings: Report<Problem>,
}

impl Fighters {
    pub(crate) fn lineup(&self) -> (&joute_fighters::Roster, &joute_fighters::Rules) {
        (&self.roster, &self.rules.get().rules)
    }
}

#[pymethods]
impl Fighters {
    #[new]
    fn new(py: Python, source: Py<Source>, rules: Py<Rules>) -> PyResult<Self> {
        let read = || joute_fighters::Roster::read(&source.get().0, &rules.get().rules);
        let (roster, warnings) = accept(py.detach(read))?;
        Ok(Self { source, rules, roster, warnings })
    }

    fn __getnewargs__(&self) -> (&Py<Source>, &Py<Rules>) {
        (&self.source, &self.rules)
    }

    fn describe(&self) -> Answer {
        let (fighters, rules) = (self.roster.fighters(), self.lineup().1);
        let each = fighters.iter().map(|fighter| view::fighter_json(fighter, rules));
        answer(&each.collect(), &view::cards(lang(), fighters, rules))
    }

    fn warnings(&self) -> Answer {
        warnings(&self.warnings)
    }

    /// The place of the fighter of this name, whatever its case and accents.
    pub(crate) fn find(&self, name: &str) -> PyResult<usize> {
        let found = self.roster.find(name);
        let place = self.roster.fighters().iter().position(|fighter| Some(fighter) == found);
        place.ok_or_else(|| {
            let complaint = unknown_name(lang(), name, &self.lineup().names());
            PyKeyError::new_err(worded(self.source.get().0.name(), complaint))
        })
    }
}

#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Artefacts {
    #[pyo3(get)]
    source: Option<Py<Source>>,
    #[pyo3(get)]
    rules: Py<Rules>,
    pub(crate) inventory: Inventory,
}

#[pymethods]
impl Artefacts {
    /// Without a source, the embedded ones; rules that rename the usual elements have none.
    #[new]
    fn new(source: Option<Py<Source>>, rules: Py<Rules>) -> PyResult<Self> {
        let own = &rules.get().rules;
        let inventory = match &source {
            Some(source) => accept(Inventory::read(&source.get().0, own))?.0,
            None => Inventory::embedded(own).map(|read| read.value).unwrap_or_default(),
        };
        Ok(Self { source, rules, inventory })
    }

    fn __getnewargs__(&self) -> (&Option<Py<Source>>, &Py<Rules>) {
        (&self.source, &self.rules)
    }

    fn describe(&self) -> Answer {
        let (all, rules) = (self.inventory.artefacts(), &self.rules.get().rules);
        let each = all.iter().map(|artefact| view::artefacts::artefact_json(artefact, rules));
        answer(&each.collect(), &view::artefacts::cards(lang(), all, rules, None))
    }
}

/// Every roster must have been read under the same rules as the artefacts.
#[pyfunction]
fn fighters_match(
    levels: [Option<String>; 2],
    artefacts: &Artefacts,
    sides: [Vec<(Py<Fighters>, String)>; 2],
    first: Option<&str>,
) -> PyResult<Match> {
    let (rules, inventory) = (&artefacts.rules.get().rules, &artefacts.inventory);
    let teams = teams(sides, |own, names| pick(&(&own.get().roster, rules, inventory), names))?;
    Match::new(Matchup::new(rules.clone(), teams, self::first(first)?), levels)
}

impl Steppable for Matchup {
    fn key(state: &State, Move { action, target }: Move) -> Key {
        let number = Action::ALL.iter().position(|&known| known == action).unwrap_or_default();
        (state.actor().unwrap_or_default().index(), number, target.map(Seat::index))
    }

    fn combatant(&self, state: &State, seat: Seat) -> Value {
        let (condition, stat) = (state[seat], |stat| self.stat(state, seat, stat));
        json!({
            "hp": condition.hp,
            "max_hp": self.teams()[seat].max_hp,
            "attack": stat(Stat::Attack),
            "defense": stat(Stat::Defense),
            "speed": stat(Stat::Speed),
            "dodge": stat(Stat::Dodge),
            "shield": condition.shield,
            "points": condition.points,
            "cooldowns": condition.cooldowns,
            "aura": condition.aura.map(|aura| &self.rules().element(aura).names.id),
            "frozen_turns": condition.frozen_turns,
            "burn": condition.burn,
            "burn_turns": condition.burn_turns,
        })
    }

    fn skills(&self, seat: Seat) -> Value {
        let skill = |action| view::skill_json(self.skill(seat, action), self.rules());
        Action::ALL.map(skill).into_iter().collect()
    }

    fn objection(&self, state: &State, (actor, number, _): Key) -> Option<String> {
        let actor = state.actor().filter(|seat| seat.index() == actor)?;
        let reason = self.usable(state, actor, *Action::ALL.get(number)?).err()?;
        Some(view::unusable(lang(), reason))
    }
}
