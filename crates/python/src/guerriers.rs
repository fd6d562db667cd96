//! The six functions of the warriors' exercise, on plain dictionaries.
//!
//! Each reads and checks all of its input, then calls the game, and only then writes.

use joute_app::warriors::{Characteristic, Member, Warrior, best, mean};
use joute_engine::{Branches, Chance, Generator, Percent};
use joute_files::{Problem, excerpt};
use joute_view::problems::Complaint;
use joute_view::say;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};
use pyo3::{IntoPyObjectExt, intern};

use crate::arguments::{number, shown, whole, wrong_type};
use crate::words::{lang, refuse, worded};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(est_vivant, module)?)?;
    module.add_function(wrap_pyfunction!(donne_un_coup, module)?)?;
    module.add_function(wrap_pyfunction!(prend_un_coup, module)?)?;
    module.add_function(wrap_pyfunction!(attaque, module)?)?;
    module.add_function(wrap_pyfunction!(moyenne_caracteristique, module)?)?;
    module.add_function(wrap_pyfunction!(les_plus, module)?)?;
    module.add_function(wrap_pyfunction!(blow_outcomes, module)?)?;
    module.add_function(wrap_pyfunction!(attack_outcomes, module)?)
}

/// Whether the warrior's ptsVie is above 0.
#[pyfunction]
fn est_vivant(guerrier: &Bound<PyAny>) -> PyResult<bool> {
    Ok(read("guerrier", guerrier)?.is_alive())
}

/// The value of one blow: force, with a chance of adresse %, else 0. The dead always give 0.
#[pyfunction]
fn donne_un_coup(guerrier: &Bound<PyAny>) -> PyResult<u32> {
    let warrior = read("guerrier", guerrier)?;
    with_luck(guerrier.py(), |chance| warrior.give_blow(chance))
}

/// Takes a blow off the warrior's ptsVie, in place, and returns that same warrior.
///
/// The armour stops armure % of the blow, rounded half up. ptsVie stops at 0.
#[pyfunction]
fn prend_un_coup<'py>(
    guerrier: Bound<'py, PyAny>,
    coup: &Bound<PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut warrior = read("guerrier", &guerrier)?;
    warrior.take_blow(number("coup", coup, Characteristic::Strength.field())?);
    write(&guerrier, warrior)?;
    Ok(guerrier)
}

/// The attacker gives its nbCoups blows; then the defender, if alive, gives its own. In place.
#[pyfunction]
fn attaque(attaquant: &Bound<PyAny>, defenseur: &Bound<PyAny>) -> PyResult<()> {
    let (mut one, mut other) = (read("attaquant", attaquant)?, read("defenseur", defenseur)?);
    if attaquant.is(defenseur) {
        return Err(refuse("defenseur", Complaint::new(say!(lang(), "python-same-warrior"))));
    }
    with_luck(attaquant.py(), |chance| one.attack(&mut other, chance))?;
    write(attaquant, one)?;
    write(defenseur, other)
}

/// The mean of a characteristic over a whole team, the dead too: an int when it is whole.
#[pyfunction]
fn moyenne_caracteristique(equipe: &Bound<PyAny>, caracteristique: &str) -> PyResult<Py<PyAny>> {
    let mean = mean(&team(equipe)?, characteristic(caracteristique)?)
        .ok_or_else(|| refuse("equipe", Complaint::new(say!(lang(), "python-empty-team"))))?;
    match mean.whole() {
        Some(whole) => whole.into_py_any(equipe.py()),
        None => mean.value().into_py_any(equipe.py()),
    }
}

/// The list of the names that have the highest value of a characteristic, in team order.
#[pyfunction]
fn les_plus(equipe: &Bound<PyAny>, caracteristique: &str) -> PyResult<Py<PyAny>> {
    best(&team(equipe)?, characteristic(caracteristique)?).into_py_any(equipe.py())
}

/// Each value that `donne_un_coup` can give, with its chance.
#[pyfunction]
fn blow_outcomes(guerrier: &Bound<PyAny>) -> PyResult<Vec<(u32, f64)>> {
    let warrior = read("guerrier", guerrier)?;
    Ok(outcomes(|chance| warrior.give_blow(chance)))
}

/// Each pair of ptsVie that `attaque` can leave, with its chance.
#[pyfunction]
fn attack_outcomes(
    attaquant: &Bound<PyAny>,
    defenseur: &Bound<PyAny>,
) -> PyResult<Vec<((u32, u32), f64)>> {
    let warriors = (read("attaquant", attaquant)?, read("defenseur", defenseur)?);
    Ok(outcomes(|chance| {
        let (mut one, mut other) = warriors;
        one.attack(&mut other, chance);
        (one.hp, other.hp)
    }))
}

fn outcomes<T: Ord>(play: impl FnMut(&mut Branches) -> T) -> Vec<(T, f64)> {
    let mut chances = std::collections::BTreeMap::new();
    Branches::default().explore(play, |end, chance| *chances.entry(end).or_insert(0.0) += chance);
    chances.into_iter().collect()
}

/// Made once, so that a look-up neither builds nor hashes a string.
fn key(py: Python<'_>, of: Characteristic) -> &Bound<'_, PyString> {
    static KEYS: PyOnceLock<[Py<PyString>; 5]> = PyOnceLock::new();
    let intern = |each: Characteristic| PyString::intern(py, each.field().name).unbind();
    KEYS.get_or_init(py, || Characteristic::ALL.map(intern))[of as usize].bind(py)
}

fn dictionary<'a, 'py>(
    name: &str,
    value: &'a Bound<'py, PyAny>,
) -> PyResult<&'a Bound<'py, PyDict>> {
    let complaint = || say!(lang(), "python-not-a-dict", found = shown(value));
    value.cast().map_err(|_| wrong_type(name, complaint()))
}

fn read(name: &str, value: &Bound<PyAny>) -> PyResult<Warrior> {
    let (dictionary, mut values) = (dictionary(name, value)?, [0; 5]);
    for (slot, each) in values.iter_mut().zip(Characteristic::ALL) {
        let field = each.field();
        let Some(found) = dictionary.get_item(key(value.py(), each))? else {
            return Err(key_error(name, &Problem::MissingKey { key: field.name.to_owned() }));
        };
        let place = || format!("{name}['{}']", field.name);
        *slot = whole(place, &found, field.min.into()..=field.max.into())? as u32;
    }
    Ok(Warrior::new(values))
}

fn write(dictionary: &Bound<PyAny>, warrior: Warrior) -> PyResult<()> {
    dictionary.set_item(key(dictionary.py(), Characteristic::Hp), warrior.hp)
}

fn team(value: &Bound<PyAny>) -> PyResult<Vec<Member>> {
    let member = |(name, warrior): (Bound<PyAny>, Bound<PyAny>)| {
        let complaint = || say!(lang(), "python-not-a-name", found = shown(&name));
        let name: String = name.extract().map_err(|_| wrong_type("equipe", complaint()))?;
        Ok(Member { warrior: read(&name, &warrior)?, name, team: None })
    };
    dictionary("equipe", value)?.iter().map(member).collect()
}

/// Spelt as the dictionaries' key; what only files would forgive is suggested.
fn characteristic(name: &str) -> PyResult<Characteristic> {
    let known = Characteristic::ALL.map(|each| each.field().name);
    let found = Characteristic::ALL.into_iter().find(|each| each.field().name == name);
    found.ok_or_else(|| {
        let problem = Characteristic::parse(name).map_or_else(
            |problem| problem,
            |meant| Problem::UnknownKey {
                found: excerpt(name),
                nearest: Some(meant.field().name.to_owned()),
                known: known.map(Into::into).into(),
            },
        );
        key_error("caracteristique", &problem)
    })
}

fn key_error(place: &str, problem: &Problem) -> PyErr {
    PyKeyError::new_err(worded(place, Complaint::of(lang(), problem)))
}

fn with_luck<T>(py: Python, play: impl FnOnce(&mut PythonLuck) -> T) -> PyResult<T> {
    let mut luck = PythonLuck { py, generator: None, failure: None };
    let result = play(&mut luck);
    luck.failure.map_or(Ok(result), Err)
}

/// Seeded from `random` at the first draw, so that a call whose result is certain leaves it alone.
struct PythonLuck<'py> {
    py: Python<'py>,
    generator: Option<Generator>,
    failure: Option<PyErr>,
}

impl PythonLuck<'_> {
    fn generator(&mut self) -> &mut Generator {
        static RANDOM: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
        let py = self.py;
        let seed = || -> PyResult<u64> {
            let random = RANDOM.get_or_try_init(py, || py.import("random").map(Bound::unbind))?;
            random.bind(py).call_method1(intern!(py, "getrandbits"), (64,))?.extract()
        };
        self.generator.get_or_insert_with(|| {
            Generator::new(seed().map_err(|error| self.failure = Some(error)).unwrap_or(0))
        })
    }
}

impl Chance for PythonLuck<'_> {
    fn draw_percent(&mut self, chance: Percent) -> bool {
        self.generator().draw_percent(chance)
    }

    fn draw_successes(&mut self, tries: u32, chance: Percent) -> u32 {
        self.generator().draw_successes(tries, chance)
    }

    fn draw_pick(&mut self, options: usize) -> usize {
        self.generator().draw_pick(options)
    }
}
