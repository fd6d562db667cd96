//! The guided creator of Méta-Baron characters, which is also their editor.

mod identity;
mod review;
mod saving;
mod skills;
mod values;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use joute_dice::DiceCode;
use joute_files::{Severity, Source};
use joute_metabaron::{Budget, Catalogue, Draft, EntryId, Rank, Sheet, Totals};
use joute_view::{metabaron, say};

use self::identity::{Answers, Heading};
use crate::{Console, Stop};

/// A sheet, and where it was written.
pub struct Saved {
    pub sheet: Sheet,
    pub path: PathBuf,
}

/// From the totals to the saved sheet. None if the user leaves without saving.
pub fn create(
    console: Console,
    catalogue: &Catalogue,
    out: Option<&Path>,
) -> Result<Option<Saved>, Stop> {
    let lang = console.lang;
    console.inform(if console.has_keys() {
        say!(lang, "creator-help-keys")
    } else {
        say!(lang, "creator-help-lines")
    })?;
    Creator::new(console, catalogue, out).run(Step::Total(Budget::Attributes))
}

/// Opens on the sheet's summary. The totals are the sheet's own, unless `totals` gives others.
pub fn edit(
    console: Console,
    catalogue: &Catalogue,
    (source, sheet): (&Source, &Sheet),
    totals: Totals<Option<DiceCode>>,
    out: &Path,
) -> Result<Option<Saved>, Stop> {
    let (lang, widened) = (console.lang, sheet.widen(catalogue));
    let mut creator = Creator::new(console, &widened, Some(out));
    (creator.original, creator.identity) = (Some((source, sheet)), Answers::of(&sheet.identity));
    for budget in Budget::BOTH {
        let total = totals[budget].unwrap_or(sheet.mended_totals(catalogue)[budget]);
        if let Err(unreachable) = creator.draft.set_total(budget, total) {
            console.complain(Severity::Warning, &metabaron::unreachable(lang, unreachable));
            if creator.total(budget)? == Way::Back {
                return Ok(None);
            }
        }
        creator.typed_totals[budget] = creator.draft.totals()[budget];
    }
    for (id, value, refusal) in creator.draft.restore(sheet.answers(&widened)) {
        let subject = format!("{} {value}", widened[id].name);
        console.complain(
            Severity::Warning,
            &metabaron::refusal(lang, &creator.draft, id, refusal).at(lang, &subject),
        );
        if widened[id].rank != Rank::Attribute {
            creator.set_aside.push(id);
        }
    }
    creator.run(Step::Review)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Total(Budget),
    Identity(Heading),
    /// By its place among the attributes.
    Attribute(usize),
    Skills,
    Review,
    Save,
    Quit,
}

/// Which way the user leaves a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    On,
    Back,
}

impl Way {
    fn of<T>(answer: Option<T>) -> Self {
        if answer.is_some() { Self::On } else { Self::Back }
    }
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
    original: Option<(&'a Source, &'a Sheet)>,
    out: Option<&'a Path>,
}

impl<'a> Creator<'a> {
    fn new(console: Console, catalogue: &'a Catalogue, out: Option<&'a Path>) -> Self {
        Self {
            console,
            draft: Draft::cheapest(catalogue),
            attributes: catalogue.of_rank(Rank::Attribute).collect(),
            identity: Answers::default(),
            typed_totals: Totals::USUAL,
            typed_attributes: HashMap::new(),
            set_aside: Vec::new(),
            has_reviewed: false,
            original: None,
            out,
        }
    }

    fn run(mut self, mut step: Step) -> Result<Option<Saved>, Stop> {
        loop {
            step = match step {
                Step::Total(budget) => self.total(budget).map(|way| self.after(step, way))?,
                Step::Identity(heading) => {
                    self.identity.ask(self.console, heading).map(|way| self.after(step, way))?
                }
                Step::Attribute(place) => self.attribute(place).map(|way| self.after(step, way))?,
                Step::Skills => self.skills().map(|way| self.after(step, way))?,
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

    fn after(&self, step: Step, way: Way) -> Step {
        let attributes = (0..self.attributes.len()).map(Step::Attribute);
        let route: Vec<_> = match (self.has_reviewed, step) {
            (false, _) => {
                let opening = Budget::BOTH
                    .map(Step::Total)
                    .into_iter()
                    .chain(Heading::ALL.map(Step::Identity));
                opening.chain(attributes).chain([Step::Skills]).collect()
            }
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
            (Way::On, _) => route.get(place + 1).copied().unwrap_or(Step::Review),
            (Way::Back, Some(before)) => route[before],
            (Way::Back, None) if self.has_reviewed => Step::Review,
            (Way::Back, None) => step,
        }
    }

    /// The character as it stands, once it has an identity.
    fn sheet(&self) -> Option<Sheet> {
        let identity = self.identity.complete()?;
        Some(match self.original {
            Some((_, original)) => original.revised(identity, &self.draft),
            None => Sheet::of(identity, &self.draft),
        })
    }
}
