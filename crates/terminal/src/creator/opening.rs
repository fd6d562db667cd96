//! Starting on a new character, on a saved one, or where an earlier run stopped.

use std::path::Path;

use joute_dice::DiceCode;
use joute_files::{Severity, Source};
use joute_metabaron::{Budget, Catalogue, Draft, EntryId, Identity, Rank, Sex, Sheet, Totals};
use joute_view::problems::Complaint;
use joute_view::{metabaron, say};

use super::drafts::{Drafts, Snapshot};
use super::identity::Answers;
use super::values::ask_code;
use super::{Creator, Opened, Saved, Setup, Step, Way};
use crate::{Console, Stop};

/// More unknown names than this come from another catalogue, not from slips.
const MAX_CORRECTIONS: usize = 20;

/// From the totals to the saved sheet. None if the user leaves without saving.
pub fn create(console: Console, setup: Setup) -> Result<Option<Saved>, Stop> {
    let (lang, catalogue) = (console.lang, setup.catalogue);
    let mut names: String = catalogue.ids().map(|id| catalogue.full_name(id)).collect();
    // Two settings may share a catalogue, and must not share drafts.
    names.extend((!setup.setting.is_default()).then_some(&*setup.setting.id));
    let mut drafts = Drafts::of(&names);
    let resumed = drafts.offer(console, setup.resumes, catalogue)?;
    let game = metabaron::label(lang, &setup.setting.labels.title);
    console.inform(if console.has_keys() {
        say!(lang, "creator-help-keys", game = game)
    } else {
        say!(lang, "creator-help-lines", game = game)
    })?;
    let Some((snapshot, base)) = resumed else {
        let nobody = Identity { name: "?".into(), archetype: "?".into(), sex: Sex::M, age: 1 };
        let mut blank = Sheet::of(nobody, &Draft::cheapest(catalogue));
        setup.setting.mark(&mut blank);
        let mut creator = Creator::new(console, setup, blank, drafts);
        let first = creator.first_route()[0];
        return if creator.adopt(setup.totals)? { creator.run(first) } else { Ok(None) };
    };
    Creator::new(console, setup, base, drafts).resume(snapshot)
}

/// Opens on the sheet's summary, once what could not be read has been asked for.
pub fn edit(
    console: Console,
    setup: Setup,
    source: &Source,
    sheet: Sheet,
) -> Result<Option<Saved>, Stop> {
    let (name, text) = (source.name().to_owned(), sheet.to_string());
    let place = Path::new(&name).canonicalize().unwrap_or_else(|_| name.clone().into());
    let mut drafts = Drafts::of(&place.to_string_lossy());
    let (snapshot, base) = match drafts.offer(console, setup.resumes, setup.catalogue)? {
        Some((snapshot, base)) => (Some(snapshot), base),
        None => {
            let Some(mended) = mend(console, sheet, setup.catalogue)? else { return Ok(None) };
            (None, mended)
        }
    };
    let own = match setup.archetype {
        Some(_) => base.totals_to_finish(setup.catalogue, setup.setting.totals),
        None if base.play.is_imported() => base.totals(),
        None => base.mended_totals(setup.catalogue),
    };
    let widened = base.widen(setup.catalogue);
    let answers: Vec<_> = base.answers(&widened).collect();
    let mut creator = Creator::new(console, Setup { catalogue: &widened, ..setup }, base, drafts);
    // A draft was made from the file as it was then, so a later change is not lost unasked.
    let stamp = snapshot.as_ref().and_then(Snapshot::stamp).unwrap_or(source.stamp());
    (creator.opened, creator.has_reviewed) = (Some(Opened { name, stamp, text }), true);
    if let Some(snapshot) = snapshot {
        return creator.resume(snapshot);
    }

    creator.identity = Answers::of(&creator.base);
    let total = |budget| setup.totals[budget].or(Some(own[budget]));
    if !creator.adopt(Totals { tpa: total(Budget::Attributes), tpc: total(Budget::Skills) })? {
        return Ok(None);
    }
    creator.restore(answers);
    creator.drafts.start_from(creator.snapshot());
    creator.run(if setup.archetype.is_some() { Step::Finish } else { Step::Review })
}

/// Asks for each value that could not be read, and offers the name that a slip likely stands for.
fn mend(console: Console, mut sheet: Sheet, catalogue: &Catalogue) -> Result<Option<Sheet>, Stop> {
    while let Some(name) = sheet.unread_line().map(|line| line.name.clone()) {
        let accept = |value| {
            sheet.mend_line(value);
            Ok(())
        };
        if ask_code(console, &name, None, &[], false, accept)? == Way::Back {
            return Ok(None);
        }
    }
    let mut declined = Vec::new();
    for _ in 0..MAX_CORRECTIONS {
        let Some(correction) = sheet.corrections(catalogue).find(|it| !declined.contains(it))
        else {
            break;
        };
        let (lang, entry) = (console.lang, &catalogue[correction.meant]);
        let is_here = entry.rank == Rank::Attribute
            || catalogue[entry.attribute].name == correction.attribute;
        let meant =
            if is_here { entry.name.clone() } else { catalogue.full_name(correction.meant) };
        if console.confirm(&say!(lang, "confirm-rename", name = &correction.name, meant = meant))? {
            sheet.correct(&correction, catalogue);
        } else {
            declined.push(correction);
        }
    }
    Ok(Some(sheet))
}

impl Creator<'_> {
    /// Takes these totals, and asks again for one that can't be met. False if the user gives up.
    fn adopt(&mut self, totals: Totals<Option<DiceCode>>) -> Result<bool, Stop> {
        for budget in Budget::BOTH {
            let Some(total) = totals[budget] else { continue };
            self.typed_totals[budget] = total;
            if let Err(unreachable) = self.draft.set_total(budget, total) {
                let complaint = Complaint::of(self.console.lang, &unreachable.problem());
                self.console.complain(Severity::Warning, &complaint);
                if self.total(budget)? == Way::Back {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn restore(&mut self, answers: Vec<(EntryId, DiceCode)>) {
        let (lang, catalogue) = (self.console.lang, self.draft.catalogue());
        for (id, value, refusal) in self.draft.restore(answers) {
            let subject = format!("{} {value}", catalogue[id].name);
            let complaint = Complaint::of(lang, &refusal.problem(self.draft.catalogue(), id))
                .at(lang, &subject);
            self.console.complain(Severity::Warning, &complaint);
            if catalogue[id].rank != Rank::Attribute {
                self.set_aside.push(id);
            }
        }
    }

    /// Goes on from the first question that has no answer.
    fn resume(mut self, snapshot: Snapshot) -> Result<Option<Saved>, Stop> {
        let catalogue = self.draft.catalogue();
        let total = |budget| self.setup.totals[budget].or(snapshot.total(budget));
        if !self.adopt(Totals { tpa: total(Budget::Attributes), tpc: total(Budget::Skills) })? {
            return Ok(None);
        }
        self.restore(snapshot.values(catalogue));
        self.set_aside.extend(snapshot.set_aside.iter().filter_map(|name| catalogue.locate(name)));
        self.identity = snapshot.identity;
        self.has_reviewed |= snapshot.has_reviewed;
        let unanswered = self.attributes.iter().position(|&id| self.draft.answer(id).is_none());
        let step = match (self.identity.first_missing(), unanswered) {
            _ if self.setup.archetype.is_some() => Step::Finish,
            _ if self.has_reviewed => Step::Review,
            (Some(heading), _) => Step::Identity(heading),
            (None, Some(place)) => Step::Attribute(place),
            (None, None) => Step::Skills,
        };
        self.run(step)
    }
}
