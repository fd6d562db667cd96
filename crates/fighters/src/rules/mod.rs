//! The part of the rules that is data, as `rules.toml` gives it.

mod numbers;
mod own;
mod read;
mod sets;
pub(crate) mod syntax;
mod values;
mod write;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use joute_files::{Reading, Source, Term, excerpt, fold, parse_whole};
pub use numbers::{RuleNumber, RulePlace};
pub(crate) use own::MAX_RESOURCES;
pub use own::{FormulaId, OwnStat, Resource, ResourceId};
pub(crate) use read::MAX_ELEMENTS;
pub(crate) use read::{MAX_ALIASES, Reader, set};
pub(crate) use values::{Setting, Values, keyword};
pub(crate) use write::{quoted, section};

use crate::artefacts::Set;
use crate::{
    Effect, Fighter, Formula, Kind, Multiplier, Problem, Rounding, Status, USUAL_SKILLS, synonyms,
};

const DEFAULT_TEXT: &str = include_str!("../../data/rules.toml");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) max_rounds: u32,
    /// The basic strike's power, if there is one.
    pub(crate) basic_strike: Option<u32>,
    pub(crate) has_any_skills: bool,
    pub(crate) order: TurnOrder,
    /// In % of the damage, either way.
    pub(crate) variance: u32,
    pub(crate) rounding: Rounding,
    /// For each skill whose line gives none: three gains, then the ultimate's cost.
    pub(crate) points: [u32; USUAL_SKILLS],
    /// In % of the ultimate's cost.
    pub(crate) points_ceiling: u32,
    elements: Vec<Element>,
    reactions: Vec<Reaction>,
    sets: Vec<Set>,
    own_stats: Vec<OwnStat>,
    resources: Vec<Resource>,
    formulas: Vec<(String, Formula)>,
    default_formula: Option<FormulaId>,
    pub(crate) statuses: Vec<Status>,
    /// A row for no aura, then one for each aura; a column for each element.
    contacts: Vec<Contact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOrder {
    /// Each fighter has one turn a round, the fastest first.
    Speed,
    Gauge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ElementId(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ReactionId(u8);

impl ElementId {
    /// Its place among [`Rules::element_ids`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl ReactionId {
    /// Its place among [`Rules::reactions`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a rules file calls something: `id` in JSON, the others on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    pub id: String,
    pub fr: String,
    pub en: String,
}

impl Names {
    pub(crate) fn term(&self) -> Term {
        Term::new(&self.fr, &self.en)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub names: Names,
    code: Option<u32>,
    aliases: Vec<String>,
    /// Whether it stays on a target as an aura.
    pub lingers: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub names: Names,
    /// No second element stands for any.
    pub pair: (ElementId, Option<ElementId>),
    pub multiplier: Multiplier,
    /// Turns that the target loses.
    pub freeze: u8,
    pub effects: Vec<Effect>,
    pub enabled: bool,
}

/// What a hit's element does to the aura it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Nothing,
    SetsAura(ElementId),
    /// The aura is cleared.
    Reacts(ReactionId),
}

impl Contact {
    pub fn reaction(self) -> Option<ReactionId> {
        match self {
            Self::Reacts(reaction) => Some(reaction),
            Self::Nothing | Self::SetsAura(_) => None,
        }
    }
}

static DEFAULT: LazyLock<Rules> = LazyLock::new(|| {
    let source = Source::from_text("rules.toml", DEFAULT_TEXT);
    Rules::read_whole(&source).expect("the embedded rules are valid").value
});

impl Default for Rules {
    fn default() -> Self {
        DEFAULT.clone()
    }
}

impl Rules {
    /// The default rules as a commented file, to start one's own from.
    pub const DEFAULT_TEXT: &str = DEFAULT_TEXT;

    /// The default rules, overridden key by key.
    pub fn read(source: &Source) -> Reading<Self, Problem> {
        read::overlay(Self::default(), source)
    }

    pub(crate) fn overlaid(&self, source: &Source) -> Reading<Self, Problem> {
        read::overlay(self.clone(), source)
    }

    /// From a file that owes nothing to the default rules.
    pub fn read_whole(source: &Source) -> Reading<Self, Problem> {
        let blank = Self {
            max_rounds: 1,
            basic_strike: Some(0),
            has_any_skills: false,
            order: TurnOrder::Speed,
            variance: 0,
            rounding: Rounding::Hundredth,
            points: [0; USUAL_SKILLS],
            points_ceiling: 100,
            elements: Vec::new(),
            reactions: Vec::new(),
            sets: Vec::new(),
            own_stats: Vec::new(),
            resources: Vec::new(),
            formulas: Vec::new(),
            default_formula: None,
            statuses: Vec::new(),
            contacts: Vec::new(),
        };
        read::overlay(blank, source)
    }

    /// The classic game is Joute's own: its formula, its order of turns, four skills, and burns,
    /// freezes and modifiers. Only its numbers, elements, reactions and sets may differ.
    pub fn is_classic(&self) -> bool {
        let is_usual = |(own, usual): (&Status, &Status)| {
            own.triggers == usual.triggers
                && (own.marks, &own.amount) == (usual.marks, &usual.amount)
        };
        (self.order, self.variance, self.rounding) == (TurnOrder::Speed, 0, Rounding::Hundredth)
            && self.basic_strike.is_some()
            && !self.has_any_skills
            && self.default_formula.is_none()
            && self.statuses.iter().zip(Self::burn_and_freeze()).all(is_usual)
            && self.reactions.iter().flat_map(|reaction| &reaction.effects).all(Effect::is_classic)
    }

    fn burn_and_freeze() -> &'static [Status] {
        &DEFAULT.statuses[..2]
    }

    pub fn has_any_skills(&self) -> bool {
        self.has_any_skills
    }

    pub fn order(&self) -> TurnOrder {
        self.order
    }

    pub fn variance(&self) -> u32 {
        self.variance
    }

    #[inline]
    pub fn rounding(&self) -> Rounding {
        self.rounding
    }

    pub fn element(&self, id: ElementId) -> &Element {
        &self.elements[usize::from(id.0)]
    }

    pub fn reaction(&self, id: ReactionId) -> &Reaction {
        &self.reactions[id.index()]
    }

    /// Those that are turned off too.
    pub fn reactions(&self) -> &[Reaction] {
        &self.reactions
    }

    #[inline]
    pub fn contact(&self, aura: Option<ElementId>, element: Option<ElementId>) -> Contact {
        let Some(element) = element else { return Contact::Nothing };
        let row = aura.map_or(0, |aura| usize::from(aura.0) + 1);
        self.contacts[row * self.elements.len() + usize::from(element.0)]
    }

    /// The reactions that these fighters' hits can set off between them.
    pub fn reactions_of(&self, team: &[Fighter]) -> Vec<ReactionId> {
        let hits = team
            .iter()
            .flat_map(|fighter| &*fighter.skills)
            .filter(|skill| skill.kind == Kind::Hit);
        let elements: BTreeSet<_> = hits.filter_map(|skill| skill.element).collect();
        let auras = elements.iter().filter(|&&aura| self.element(aura).lingers);
        let meetings = auras.flat_map(|&aura| {
            elements.iter().map(move |&element| self.contact(Some(aura), Some(element)))
        });
        meetings.filter_map(Contact::reaction).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// An element by its code or any of its names; or, for `0` and "none", no element.
    pub fn parse_element(&self, text: &str) -> Result<Option<ElementId>, Problem> {
        let folded = fold(text);
        let code = match parse_whole(text, 0, u32::MAX.into()) {
            Err(ambiguous @ joute_files::Problem::AmbiguousNumber { .. }) => {
                return Err(ambiguous.into());
            }
            read => read.ok().map(|code| code as u32),
        };
        if code == Some(0) || NO_ELEMENT.contains(&folded.as_str()) {
            return Ok(None);
        }
        let matches = |element: &Element| match code {
            Some(_) => element.code == code,
            None => element.all_names().any(|name| fold(name) == folded),
        };
        let found = self.element_ids().find(|&id| matches(self.element(id)));
        found.map(Some).ok_or_else(|| self.unknown_element(text))
    }

    /// As [`parse_element`](Self::parse_element), for what a target bears.
    pub fn parse_aura(&self, text: &str) -> Result<Option<ElementId>, Problem> {
        match self.parse_element(text)? {
            Some(id) if !self.element(id).lingers => {
                Err(Problem::NotAnAura { found: excerpt(text) })
            }
            aura => Ok(aura),
        }
    }

    pub(crate) fn unknown_element(&self, text: &str) -> Problem {
        let describe = |element: &Element| {
            let code = element.code.map_or(String::new(), |code| format!("{code} "));
            let Names { fr, en, .. } = &element.names;
            Term::new(&format!("{code}{fr}"), &format!("{code}{en}"))
        };
        Problem::UnknownElement {
            found: excerpt(text),
            nearest: Term::meant_by(text, &self.element_words()),
            known: self.elements.iter().map(describe).collect(),
        }
    }

    /// Every way to write an element, for suggestions.
    pub(crate) fn element_words(&self) -> Vec<synonyms::Known> {
        let named = self.elements.iter().map(|element| synonyms::element(&element.names));
        let others = self.elements.iter().flat_map(Element::all_names);
        named.chain(others.map(|name| (name.into(), &[][..]))).collect()
    }

    pub fn element_ids(&self) -> impl Iterator<Item = ElementId> + Clone + use<> {
        (0..self.elements.len() as u8).map(ElementId)
    }

    fn tabulate_contacts(&mut self) {
        let auras = std::iter::once(None).chain(self.element_ids().map(Some));
        let meetings =
            auras.flat_map(|aura| self.element_ids().map(move |element| (aura, element)));
        self.contacts = meetings.map(|(aura, element)| self.meet(aura, element)).collect();
    }

    fn meet(&self, aura: Option<ElementId>, element: ElementId) -> Contact {
        if aura == Some(element) {
            return Contact::Nothing;
        }
        let with_pair =
            |pair| self.reactions.iter().position(|known| known.enabled && known.pair == pair);
        // A reaction of these very two comes before one with "any".
        let reaction = aura.and_then(|aura| {
            [(aura, Some(element)), (element, Some(aura)), (element, None), (aura, None)]
                .into_iter()
                .find_map(with_pair)
        });
        match reaction {
            Some(index) => Contact::Reacts(ReactionId(index as u8)),
            None if self.element(element).lingers => Contact::SetsAura(element),
            None => Contact::Nothing,
        }
    }
}

const NO_ELEMENT: [&str; 3] = ["aucun", "neutre", "none"];

impl Element {
    fn all_names(&self) -> impl Iterator<Item = &str> {
        let Names { id, fr, en } = &self.names;
        [fr, en, id].into_iter().chain(&self.aliases).map(String::as_str)
    }
}
