//! What a designer adds to the rules and then names elsewhere: stats, resources, formulas, statuses.

use joute_files::{Problem as FileProblem, excerpt, nearest};

use super::{Names, Reader, Rules, Setting, keyword, set};
use crate::effects::is_keyword;
use crate::stat::MAX_OWN_STATS;
use crate::variables::{Measure, OF_SKILLS, USUAL_MEASURES, Variable};
use crate::{Formula, Passive, Problem, Stat, Status, StatusId, fields};

pub(crate) const MAX_RESOURCES: usize = 4;
const MAX_FORMULAS: usize = 255;
const DEFAULT_FORMULA: [&str; 2] = ["default", "defaut"];
/// A fighter's line or an artefact's already gives these a meaning.
const RESERVED: [&str; 7] = ["charge", "rarete", "rarity", "etoiles", "stars", "passif", "passive"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnStat {
    pub names: Names,
    pub default: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ResourceId(pub(crate) u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    pub names: Names,
    /// For a fighter whose line gives none.
    pub max: u32,
    /// It comes at the start of each own turn.
    pub regen: u32,
    /// Without this, it starts full.
    pub start: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormulaId(pub(crate) u8);

impl ResourceId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl FormulaId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Resource {
    pub(crate) fn at_start(&self, max: u32) -> u32 {
        self.start.map_or(max, |start| start.min(max))
    }
}

/// The place of a name among those of one section of the rules.
fn find<'k>(
    text: &str,
    section: &str,
    known: impl Iterator<Item = &'k str>,
) -> Result<u8, Problem> {
    let (word, known) = (keyword(text), Vec::from_iter(known));
    let place = known.iter().position(|name| *name == word);
    place.map(|place| place as u8).ok_or_else(|| Problem::NotInRules {
        found: excerpt(text.trim()),
        section: section.to_owned(),
        nearest: nearest(text, known),
    })
}

impl Rules {
    pub fn own_stats(&self) -> &[OwnStat] {
        &self.own_stats
    }

    /// The usual ones come first.
    pub fn stats(&self) -> impl Iterator<Item = Stat> + use<> {
        Stat::USUAL.into_iter().chain((0..self.own_stats.len() as u8).map(Stat::Own))
    }

    pub fn stat_named(&self, word: &str) -> Option<Stat> {
        Stat::named(word).or_else(|| self.stats().find(|stat| stat.keyword(self) == word))
    }

    pub(crate) fn parse_stat(&self, text: &str) -> Result<Stat, Problem> {
        let known = || self.stats().map(|stat| stat.keyword(self));
        let unknown = || FileProblem::unknown_key(text, known()).into();
        self.stat_named(&keyword(text)).ok_or_else(unknown)
    }

    pub fn resources(&self) -> &[Resource] {
        &self.resources
    }

    pub fn resource(&self, id: ResourceId) -> &Resource {
        &self.resources[id.index()]
    }

    pub fn resource_ids(&self) -> impl Iterator<Item = ResourceId> + use<> {
        (0..self.resources.len() as u8).map(ResourceId)
    }

    pub fn parse_resource(&self, text: &str) -> Result<ResourceId, Problem> {
        find(text, "resources", self.resources.iter().map(|it| &*it.names.id)).map(ResourceId)
    }

    /// Each comes with its id.
    pub fn formulas(&self) -> &[(String, Formula)] {
        &self.formulas
    }

    #[inline]
    pub fn formula(&self, id: FormulaId) -> &Formula {
        &self.formulas[id.index()].1
    }

    /// It gives the damage of every hit that names no other.
    pub fn default_formula(&self) -> Option<FormulaId> {
        self.default_formula
    }

    pub fn parse_formula(&self, text: &str) -> Result<FormulaId, Problem> {
        find(text, "formulas", self.formulas.iter().map(|(id, _)| id.as_str())).map(FormulaId)
    }

    #[inline]
    pub fn status(&self, id: StatusId) -> &Status {
        &self.statuses[usize::from(id.0)]
    }

    pub fn status_ids(&self) -> impl Iterator<Item = StatusId> + use<> {
        (0..self.statuses.len() as u8).map(StatusId)
    }

    pub fn status_named(&self, word: &str) -> Option<StatusId> {
        self.status_ids().find(|&id| self.status(id).keywords().any(|known| known == word))
    }

    /// Reads `riposte`, or with its P, `riposte 60`.
    pub(crate) fn parse_passive(&self, text: &str) -> Result<Passive, Problem> {
        let (name, amount) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let status = self.status_named(&keyword(name)).ok_or_else(|| Problem::NotInRules {
            found: excerpt(name),
            section: "statuses".to_owned(),
            nearest: nearest(name, self.statuses.iter().flat_map(Status::keywords)),
        })?;
        let own = self.status(status);
        let malformed = |number| Problem::MalformedEffect {
            found: excerpt(text.trim()),
            example: format!("passif={}{number}", own.names.id),
        };
        let range = joute_files::NumberField::percent("P", 1, crate::effects::MAX_PERCENT);
        let amount = match (own.takes_amount, amount) {
            (false, "") => 0,
            (false, _) => return Err(malformed("")),
            (true, "") => own.default_amount.ok_or_else(|| malformed(" 10"))?,
            (true, _) => range.parse(amount)?,
        };
        Ok(Passive { status, amount })
    }

    /// Whether a formula or a list of effects would take this word for something else.
    fn knows(&self, word: &str) -> bool {
        let is_resource = |name| self.resources.iter().any(|own| own.names.id == name);
        RESERVED.contains(&word)
            || USUAL_MEASURES.iter().any(|(name, _)| *name == word)
            || is_keyword(word)
            || self.stat_named(word).is_some()
            || self.status_named(word).is_some()
            || is_resource(word)
            || word.strip_suffix("max").is_some_and(is_resource)
    }
}

impl Reader<'_> {
    /// The names of a new stat, resource or status, whose id must be one word of its own.
    pub(crate) fn new_keyword(
        &mut self,
        entry: &Setting,
        count: usize,
        limit: usize,
    ) -> Option<Names> {
        let names = self.new_word(entry, count, limit)?;
        if self.rules.knows(&names.id) {
            self.values.refuse_key(entry, Problem::NameTaken { name: names.id });
            return None;
        }
        Some(names)
    }

    fn new_word(&mut self, entry: &Setting, count: usize, limit: usize) -> Option<Names> {
        let names = self.new_names(entry, count, limit)?;
        let is_word = names.id.starts_with(char::is_alphabetic)
            && names.id.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
        if !is_word {
            self.values.refuse_key(entry, Problem::NotAWord { found: excerpt(entry.key) });
        }
        is_word.then_some(names)
    }

    pub(super) fn own_stat(&mut self, entry: &Setting) {
        let Some(names) = self.new_keyword(entry, self.rules.own_stats.len(), MAX_OWN_STATS) else {
            return;
        };
        let (mut stat, values) = (OwnStat { names, default: 0 }, &mut self.values);
        for setting in values.section(entry) {
            match setting.word().as_str() {
                "fr" => set(&mut stat.names.fr, values.name(&setting)),
                "en" => set(&mut stat.names.en, values.name(&setting)),
                "default" => {
                    set(&mut stat.default, values.number(&setting, 0, fields::OWN_STAT.max))
                }
                _ => values.unknown_key(&setting, &["default", "fr", "en"]),
            }
        }
        self.rules.own_stats.push(stat);
    }

    pub(super) fn resource(&mut self, entry: &Setting) {
        let Some(names) = self.new_keyword(entry, self.rules.resources.len(), MAX_RESOURCES) else {
            return;
        };
        let (mut own, values) =
            (Resource { names, max: 0, regen: 0, start: None }, &mut self.values);
        for setting in values.section(entry) {
            let mut amount = || values.number(&setting, 0, fields::RESOURCE.max);
            match setting.word().as_str() {
                "max" => set(&mut own.max, amount()),
                "regen" => set(&mut own.regen, amount()),
                "start" => own.start = amount(),
                "fr" => set(&mut own.names.fr, values.name(&setting)),
                "en" => set(&mut own.names.en, values.name(&setting)),
                _ => values.unknown_key(&setting, &["max", "regen", "start", "fr", "en"]),
            }
        }
        self.rules.resources.push(own);
    }

    pub(super) fn formulas(&mut self, entries: &[Setting]) {
        self.variables = self.rules.variables(&OF_SKILLS);
        for entry in entries {
            let count = self.rules.formulas.len();
            let names = self.new_word(entry, count, MAX_FORMULAS);
            let Some((Names { id, .. }, formula)) = names.zip(self.formula(entry)) else {
                continue;
            };
            if DEFAULT_FORMULA.contains(&&*id) {
                self.rules.default_formula = Some(FormulaId(count as u8));
            }
            self.rules.formulas.push((id, formula));
        }
        for id in self.rules.status_ids() {
            let is_it = |it| matches!(it, Variable::A(own) | Variable::B(own) if own == Measure::Status(id));
            let is_read = self.rules.formulas.iter().any(|(_, formula)| formula.reads(is_it));
            self.rules.statuses[usize::from(id.0)].is_read = is_read;
        }
        let is_near =
            |entry: &&Setting| entry.key.len() > 4 && nearest(entry.key, DEFAULT_FORMULA).is_some();
        if let Some(entry) =
            entries.iter().find(is_near).filter(|_| self.rules.default_formula.is_none())
        {
            self.values.reporter.warn(entry.key_span, &entry.path, Problem::NearlyDefault);
        }
    }

    /// A formula that is only a number needs no quotes.
    pub(crate) fn formula(&mut self, setting: &Setting) -> Option<Formula> {
        let text = self.values.written(setting);
        let read = Formula::parse(text, &self.variables).map_err(|error| {
            let span = self.values.span_within(setting, text, error.place);
            self.values.reporter.error(span, &setting.path, Problem::Formula(error.problem));
        });
        // Within `max` or `min`, a French decimal reads as two values.
        let is_decimal = |[one, comma, other]: &[u8; 3]| {
            one.is_ascii_digit() && *comma == b',' && other.is_ascii_digit()
        };
        if let Some(at) =
            text.as_bytes().array_windows().position(is_decimal).filter(|_| read.is_ok())
        {
            let span = self.values.span_within(setting, text, at..at + 3);
            self.values.reporter.warn(span, &setting.path, Problem::CommaBetweenDigits);
        }
        read.ok()
    }

    /// Reads a formula that a sign would make nonsense of, as in `damage_taken = -30`.
    pub(crate) fn unsigned(&mut self, setting: &Setting, problem: Problem) -> Option<Formula> {
        let formula = self.formula(setting)?;
        if formula.text().starts_with(['+', '-']) && !formula.text().contains(' ') {
            self.values.refuse(setting, problem);
        }
        Some(formula)
    }
}
