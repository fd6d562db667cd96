//! The bonuses: the user names the skills to raise, until TPC is spent.

use joute_app::lineup::{ambiguous, unknown_name};
use joute_dice::DiceCode;
use joute_files::{Severity, nearest};
use joute_metabaron::{Budget, Catalogue, EntryId, Rank};
use joute_view::problems::Complaint;
use joute_view::{Lang, Line, metabaron, say};

use super::values::{FINISH, Typed};
use super::{Creator, Way};
use crate::choice::name_and_value;
use crate::{Choice, Stop};

#[derive(Clone, Copy)]
enum Request {
    Bonus(EntryId, Option<Typed>),
    List,
    Finish,
    Done,
}

impl Creator<'_> {
    pub(super) fn skills(&mut self) -> Result<Way, Stop> {
        let (console, lang) = (self.console, self.console.lang);
        if self.is_spent() && !self.has_reviewed {
            return Ok(Way::On);
        }
        self.set_aside.clear();
        console.show(&[Line::default()])?;
        if !console.has_keys() {
            console.show(&metabaron::skill_list(&self.draft))?;
            console.inform(say!(lang, "skills-help-lines"))?;
        }
        console.inform(say!(lang, "skills-help-specialisations"))?;
        let mut last = None;
        loop {
            self.keep_draft();
            let budget = say!(
                lang,
                "budget-left",
                budget = "TPC",
                left = self.draft.left(Budget::Skills),
                total = self.draft.totals().tpc
            );
            let question = say!(lang, "ask-skill", budget = &budget);
            let request = if console.has_keys() {
                self.select_skill(&question, last)?
            } else {
                console
                    .ask(&question, None, |answer| request(lang, self.draft.catalogue(), answer))?
            };
            match request {
                None => return Ok(Way::Back),
                Some(Request::Done) => return Ok(Way::On),
                Some(Request::Finish) => return Ok(Way::Finish),
                Some(Request::List) => console.show(&metabaron::skill_list(&self.draft))?,
                Some(Request::Bonus(id, typed)) => {
                    last = Some(id);
                    let is_unseen = typed.is_some() && console.has_keys();
                    let is_given = self.bonus(id, typed, &budget)? == Way::On;
                    if is_given && is_unseen {
                        let name = &self.draft.catalogue()[id].name;
                        console.inform(format!("{name} {}", self.draft.value(id)))?;
                    }
                    if is_given && self.is_spent() {
                        return Ok(Way::On);
                    }
                }
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.draft.left(Budget::Skills) == DiceCode::ZERO
    }

    fn select_skill(&self, question: &str, last: Option<EntryId>) -> Result<Option<Request>, Stop> {
        let catalogue = self.draft.catalogue();
        let choice = |id: EntryId| {
            let (entry, value) = (&catalogue[id], self.draft.value(id));
            let branch = if entry.rank == Rank::Specialisation { "  └ " } else { "" };
            let bonus = if value > DiceCode::ZERO { format!("  {value}") } else { String::new() };
            let attribute = &catalogue[entry.attribute].name;
            Choice::new(Request::Bonus(id, None), &entry.name)
                .shown_as(format!("{branch}{} ({attribute}){bonus}", entry.name))
        };
        let (console, lang) = (self.console, self.console.lang);
        let done = Choice::new(Request::Done, say!(lang, "skills-done"));
        let finish = Choice::new(Request::Finish, say!(lang, "review-finish")).keyed(FINISH);
        let choices: Vec<_> =
            [done].into_iter().chain(catalogue.bonuses().map(choice)).chain([finish]).collect();
        let start = catalogue.bonuses().position(|id| last.is_none_or(|last| last == id));
        let (id, typed) = match console.select(question, &choices, start.map(|place| place + 1))? {
            Some((Request::Bonus(id, _), typed)) => (id, typed),
            other => return Ok(other.map(|(request, _)| request)),
        };
        // A value that was typed with the name is not asked for again, unless it is no value.
        let value = name_and_value(&typed).1.filter(|_| catalogue.bonuses_named(&typed).is_empty());
        let read = value.map(|value| Typed::read(lang, value)).transpose();
        let read = read.inspect_err(|complaint| console.complain(Severity::Error, complaint));
        Ok(Some(Request::Bonus(id, read.unwrap_or_default())))
    }

    /// Goes on only if the bonus was given.
    fn bonus(&mut self, id: EntryId, typed: Option<Typed>, budget: &str) -> Result<Way, Stop> {
        let (console, lang, catalogue) = (self.console, self.console.lang, self.draft.catalogue());
        let (before, current) = (self.draft.clone(), self.draft.value(id));
        let outcome = match typed {
            Some(typed) => {
                typed.settle(console, &self.draft.offered(id))?.map(|value| self.change(id, value))
            }
            // Where nothing can change, say why instead of asking.
            None if self.draft.answer(id).is_none() && self.draft.offered(id) == [current] => {
                let refused = self.set(id, current + DiceCode::from_points(1));
                Some(if self.is_spent() {
                    Err(Complaint::new(say!(lang, "nothing-left")))
                } else {
                    refused
                })
            }
            None => {
                let way = self.ask_value(id, budget, Some(current), |creator, value| {
                    creator.change(id, value)
                })?;
                (way == Way::On).then_some(Ok(()))
            }
        };
        if let Some(Err(complaint)) = &outcome {
            console.complain(Severity::Error, complaint);
        }
        for other in catalogue
            .bonuses()
            .filter(|&other| other != id && before.value(other) != self.draft.value(other))
        {
            console.inform(say!(
                lang,
                "bonus-follows",
                name = &catalogue[other].name,
                value = self.draft.value(other)
            ))?;
        }
        Ok(Way::of(outcome.and_then(Result::ok)))
    }

    fn change(&mut self, id: EntryId, value: DiceCode) -> Result<(), Complaint> {
        if value != self.draft.catalogue()[id].min {
            return self.set(id, value);
        }
        // A minimum is not kept as an answer: unseen on the sheet, it would only block later changes.
        if self.draft.answer(id).is_none() {
            self.set(id, value)?;
        }
        self.draft.release(id);
        Ok(())
    }
}

/// `Esquive`, `esq 1D+1`, `Savoir/Survie : 1D`, `?` or nothing.
fn request(lang: Lang, catalogue: &Catalogue, answer: &str) -> Result<Request, Complaint> {
    let (name, typed) = match (answer, name_and_value(answer)) {
        ("" | "q", _) => return Ok(Request::Done),
        ("?", _) => return Ok(Request::List),
        (FINISH, _) => return Ok(Request::Finish),
        (_, (name, Some(value))) if catalogue.bonuses_named(answer).is_empty() => {
            (name, Some(Typed::read(lang, value)?))
        }
        _ => (answer, None),
    };
    match catalogue.bonuses_named(name)[..] {
        [id] => Ok(Request::Bonus(id, typed)),
        [] => Err(Complaint::of(lang, &unknown_name(name, &[]))
            .with_fix(say!(lang, "skills-help-lines"))
            .suggesting(
                lang,
                nearest(name, catalogue.bonuses().map(|id| catalogue[id].name.as_str())),
            )),
        ref several => Err(Complaint::of(
            lang,
            &ambiguous(
                name,
                &several.iter().map(|&id| catalogue.full_name(id)).collect::<Vec<_>>(),
            ),
        )),
    }
}
