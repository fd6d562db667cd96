//! What a use is, and what it runs with.

use std::sync::Arc;

use joute_engine::Control;
use joute_files::{Reading, Report, Severity, Source, Store};
use joute_playthrough::Saved;
use schemars::JsonSchema;
use serde::Serialize;

use crate::format::Format;
use crate::notice::{Notice, Refusal, Result, in_file};
use crate::problem::Problem;
use crate::request::Request;
use crate::values::Seed;

pub trait Use: Request + Send + 'static {
    type Response: Response;

    /// Whether a file's errors are the answer, as they are to `check`.
    const IS_CHECK: bool = false;

    fn effort(&self) -> Effort {
        Effort::Light
    }

    fn run(self, context: &mut Context) -> Result<Self::Response>;

    /// Runs it, and gives what it found on the way beside its response or its refusal.
    fn answer(
        self,
        store: &Arc<dyn Store>,
        control: &mut Control,
    ) -> Result<Answer<Self::Response>> {
        Context::gather(store, control, |context| self.run(context))
    }
}

/// How long a request takes, which tells a front end how to wait for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Light,
    /// Up to seconds, within its limits. It tells no progress and hears no stop.
    Heavy,
    /// Any time. It tells its progress, and stops when asked.
    Long,
}

pub trait Response: Serialize + JsonSchema + Send + 'static {
    fn status(&self) -> Status {
        Status::Done
    }

    /// Some responses also make one flat table, for a spreadsheet or a data frame.
    fn records(&self) -> Vec<serde_json::Value> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    /// It answers that a check has failed.
    Failed,
    /// It was stopped, and holds what was known by then.
    Interrupted,
}

#[derive(Clone, Debug)]
pub struct Answer<R> {
    pub response: R,
    pub notices: Vec<Notice>,
}

pub struct Context<'a, 'c> {
    pub store: &'a Arc<dyn Store>,
    pub control: &'a mut Control<'c>,
    notices: Vec<Notice>,
}

/// Short enough to type back, and exact in JavaScript.
pub fn fresh_seed() -> u64 {
    getrandom::u32().expect("the system gives random numbers").into()
}

impl Context<'_, '_> {
    /// Does any work that takes a context, and keeps its notices.
    pub fn gather<R>(
        store: &Arc<dyn Store>,
        control: &mut Control,
        work: impl FnOnce(&mut Context) -> Result<R>,
    ) -> Result<Answer<R>> {
        let mut context = Context { store, control, notices: Vec::new() };
        match work(&mut context) {
            Ok(response) => Ok(Answer { response, notices: context.notices }),
            Err(Refusal { cause, notices }) => {
                Err(Refusal { cause, notices: [context.notices, notices].concat() })
            }
        }
    }

    /// The one given, or a fresh one.
    pub fn seed(&self, given: Option<Seed>) -> u64 {
        given.map_or_else(fresh_seed, |seed| seed.0)
    }

    pub fn tell(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.notices.extend(notices);
    }

    pub(crate) fn told(&self) -> usize {
        self.notices.len()
    }

    /// Does some work, less the notices that were told before it.
    pub(crate) fn without_repeats<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let before = self.told();
        let done = work(self);
        let mut fresh = self.notices.split_off(before);
        fresh.retain(|notice| !self.notices.contains(notice));
        self.notices.append(&mut fresh);
        done
    }

    /// Does some work whose notices nobody needs.
    pub(crate) fn quietly<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let (before, done) = (self.told(), work(self));
        self.notices.truncate(before);
        done
    }

    pub fn warn(&mut self, argument: &str, problem: impl Serialize) {
        self.notices.push(Notice::new(Severity::Warning, problem).about(argument));
    }

    pub fn open(&self, name: &str) -> Result<Source> {
        self.store.open(name).map_err(in_file(name))
    }

    /// Reads a file, or the embedded one if none is given. Its warnings are the caller's to tell.
    pub fn read<T, P: Serialize>(
        &self,
        name: Option<&str>,
        format: Format,
        read: impl FnOnce(&Source) -> Reading<T, P>,
    ) -> Result<(T, Report<P>)> {
        let source = name.map_or_else(|| Ok(format.embedded()), |name| self.open(name))?;
        let parsed = read(&source).map_err(|report| Self::misread(&source, format, report))?;
        Ok((parsed.value, parsed.warnings))
    }

    /// As [`read`](Self::read), with the warnings told.
    pub fn load<T, P: Serialize>(
        &mut self,
        name: Option<&str>,
        format: Format,
        read: impl FnOnce(&Source) -> Reading<T, P>,
    ) -> Result<T> {
        let (value, warnings) = self.read(name, format, read)?;
        self.tell(Notice::all_of(warnings));
        Ok(value)
    }

    /// As [`load`](Self::load), for a file that is open already.
    pub fn take<T, P: Serialize>(
        &mut self,
        source: &Source,
        format: Format,
        read: impl FnOnce(&Source) -> Reading<T, P>,
    ) -> Result<T> {
        let parsed = read(source).map_err(|report| Self::misread(source, format, report))?;
        self.tell(Notice::all_of(parsed.warnings));
        Ok(parsed.value)
    }

    /// A sound file of another format is called what it is, instead of wrong at every line.
    pub fn misread(source: &Source, expected: Format, report: Report<impl Serialize>) -> Refusal {
        let is_small = source.text().len() <= Format::MOST_SNIFFED;
        let other = Format::ALL
            .into_iter()
            .find(|&format| is_small && format != expected && format.reads(source));
        match other {
            Some(format) => in_file(source.name())(Problem::OtherFormat { format }),
            None if is_small && Saved::read(source.text()).is_ok() => {
                in_file(source.name())(Problem::SavedGame)
            }
            None => report.into(),
        }
    }
}
