//! The guided creator of Méta-Baron characters, which is also their editor.

mod drafts;
mod identity;
mod opening;
mod play;
mod review;
mod saving;
mod skills;
mod values;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use joute_dice::DiceCode;
use joute_engine::Generator;
use joute_files::Stamp;
use joute_metabaron::{
    Archetype, Budget, Catalogue, Compendium, Draft, EntryId, Heading, Rank, Setting, Sheet, Totals,
};
use joute_view::say;

pub use self::opening::{create, edit};

use self::drafts::Drafts;
use self::identity::Answers;
use crate::{Console, Stop};

/// What the creator and the editor work with.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub setting: &'a Setting,
    pub catalogue: &'a Catalogue,
    pub compendium: &'a Compendium,
    /// Those that need not be asked for.
    pub totals: Totals<Option<DiceCode>>,
    /// Whatever is left to spend goes its way.
    pub archetype: Option<&'a Archetype>,
    pub seed: u64,
    /// Takes up the last draft without asking.
    pub resumes: bool,
    pub out: Option<&'a Path>,
}

/// A sheet, and where it was written.
pub struct Saved {
    pub sheet: Sheet,
    pub path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Total(Budget),
    Identity(Heading),
    /// By its place among the attributes.
    Attribute(usize),
    Skills,
    /// Spends what is left as an archetype would.
    Finish,
    Play,
    Review,
    Save,
    Quit,
}

/// Which way the user leaves a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    On,
    Back,
    /// Straight to [`Step::Finish`].
    Finish,
}

impl Way {
    fn of<T>(answer: Option<T>) -> Self {
        if answer.is_some() { Self::On } else { Self::Back }
    }
}

/// The file that is being edited.
struct Opened {
    name: String,
    stamp: Stamp,
    /// As it would be written if nothing changed.
    text: String,
}

struct Creator<'a> {
    console: Console,
    draft: Draft<'a>,
    attributes: Vec<EntryId>,
    identity: Answers,
    /// What Enter gives at the totals.
    typed_totals: Totals,
    /// Attributes that were answered, then freed so that an earlier answer could change.
    typed_attributes: HashMap<EntryId, DiceCode>,
    /// Bonuses of the opened sheet that could not stand, until the user has been through the skills.
    set_aside: Vec<EntryId>,
    /// Once the summary has been seen, every change comes back to it.
    has_reviewed: bool,
    /// Holds all but the identity and the values: comments, unknown lines, and what play added.
    base: Sheet,
    opened: Option<Opened>,
    drafts: Drafts,
    chance: Generator,
    setup: Setup<'a>,
}

impl<'a> Creator<'a> {
    fn new(console: Console, setup: Setup<'a>, base: Sheet, drafts: Drafts) -> Self {
        let catalogue = setup.catalogue;
        Self {
            console,
            draft: Draft::cheapest(catalogue),
            attributes: catalogue.of_rank(Rank::Attribute).collect(),
            identity: Answers::default(),
            typed_totals: setup.setting.totals,
            typed_attributes: HashMap::new(),
            set_aside: Vec::new(),
            has_reviewed: false,
            base,
            opened: None,
            drafts,
            chance: Generator::new(setup.seed),
            setup,
        }
    }

    /// The draft outlives anything but a save, or a choice to quit.
    fn run(mut self, step: Step) -> Result<Option<Saved>, Stop> {
        let outcome = self.converse(step);
        if outcome.is_ok() {
            self.drafts.discard();
        } else if self.drafts.is_kept() {
            self.console.aside(say!(self.console.lang, "draft-kept"));
        }
        outcome
    }

    fn converse(&mut self, mut step: Step) -> Result<Option<Saved>, Stop> {
        loop {
            self.keep_draft();
            step = match step {
                Step::Total(budget) => self.total(budget).map(|way| self.after(step, way))?,
                Step::Identity(heading) => {
                    self.identity.ask(self.console, heading).map(|way| self.after(step, way))?
                }
                Step::Attribute(place) => self.attribute(place).map(|way| self.after(step, way))?,
                Step::Skills => self.skills().map(|way| self.after(step, way))?,
                Step::Finish => self.finish()?,
                Step::Play => self.play()?,
                Step::Review => self.review()?,
                Step::Save => match self.save()? {
                    None => Step::Review,
                    saved => return Ok(saved),
                },
                Step::Quit if self.may_quit()? => return Ok(None),
                Step::Quit => Step::Review,
            };
        }
    }

    /// The questions that come before the first summary.
    fn first_route(&self) -> Vec<Step> {
        let totals = Budget::BOTH.into_iter().filter(|&budget| self.setup.totals[budget].is_none());
        let mut route: Vec<_> =
            totals.map(Step::Total).chain(Heading::ALL.map(Step::Identity)).collect();
        if self.setup.archetype.is_some() {
            route.retain(|&step| step != Step::Identity(Heading::Archetype));
            route.push(Step::Finish);
        } else {
            route.extend((0..self.attributes.len()).map(Step::Attribute).chain([Step::Skills]));
        }
        route
    }

    fn after(&self, step: Step, way: Way) -> Step {
        let attributes = (0..self.attributes.len()).map(Step::Attribute);
        let route: Vec<_> = match (self.has_reviewed, step) {
            (false, _) => self.first_route(),
            (true, Step::Total(Budget::Attributes)) => {
                [step].into_iter().chain(attributes).collect()
            }
            (true, Step::Total(Budget::Skills))
                if self.draft.left(Budget::Skills) > DiceCode::ZERO =>
            {
                vec![step, Step::Skills]
            }
            (true, Step::Attribute(_)) => attributes.collect(),
            (true, _) => vec![step],
        };
        let place = route.iter().position(|&known| known == step).unwrap_or(0);
        match (way, place.checked_sub(1)) {
            (Way::Finish, _) => Step::Finish,
            (Way::On, _) => route.get(place + 1).copied().unwrap_or(Step::Review),
            (Way::Back, Some(before)) => route[before],
            // The summary would only ask the same question again.
            (Way::Back, None) if self.has_reviewed && self.identity.first_missing().is_some() => {
                Step::Quit
            }
            (Way::Back, None) if self.has_reviewed => Step::Review,
            (Way::Back, None) => step,
        }
    }

    /// The character as it stands, once it has an identity.
    fn sheet(&self) -> Option<Sheet> {
        Some(self.base.revised(self.identity.complete()?, &self.draft))
    }
}
