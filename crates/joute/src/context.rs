//! What every command shares: its language, its output, its files and its threads.

use std::ffi::OsString;
use std::io;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use joute_api::{Refused, Reply, Work};
use joute_app::values::{Seed, Whole, one_of};
use joute_app::{
    Answer, AnyProblem, Cause, Effort, Field, Notice, Refusal, Status, Use, Value, request,
};
use joute_engine::Control;
use joute_files::{Disk, Encoding, Severity, Store};
use joute_terminal::screen::Screen;
use joute_terminal::{ColorChoice, Console, Output, Stop, Watch};
use joute_view::{Document, Lang, Line, Shown, odds, problems};
use serde::Serialize;

use crate::arguments::spelling;
use crate::failure::{Failure, Result};

request! {
    /// The options of every command.
    pub(crate) struct Common {
        /// Before any command, it holds for all that the menu leads to.
        plain: bool,
        json: bool,
        seed: Option<Seed>,
        lang: Option<Language>,
        color: Option<Colour>,
        encoding: Option<Encoding>,
        threads: Option<Whole<1, 1_024>>,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Language(Lang);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Colour(ColorChoice);

impl Value for Language {
    const LABEL: &str = "fr|en";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        one_of(text, &[("fr", Lang::FR), ("en", Lang::EN)]).map(Self)
    }
}

impl Value for Colour {
    const LABEL: &str = "WHEN";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        one_of(
            text,
            &[
                ("auto", ColorChoice::Auto),
                ("always", ColorChoice::Always),
                ("never", ColorChoice::Never),
            ],
        )
        .map(Self)
    }
}

#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) lang: Lang,
    pub(crate) output: Output,
    pub(crate) common: Common,
    pub(crate) store: Arc<dyn Store>,
    /// The command's own, by which its errors are placed.
    pub(crate) fields: Vec<Field>,
}

impl Context {
    /// Help and usage errors need the language and the colours before the arguments are understood.
    pub(crate) fn before_parsing(args: &[OsString]) -> Self {
        let args: Vec<_> =
            args.iter().map(|arg| arg.to_string_lossy()).take_while(|arg| arg != "--").collect();
        let value = |flag: &str| {
            args.iter().enumerate().rev().find_map(|(at, arg)| match arg.strip_prefix(flag)? {
                "" => args.get(at + 1).map(|next| &**next),
                rest => rest.strip_prefix('='),
            })
        };
        let lang = value("--lang").and_then(|text| Language::parse(text).ok());
        let color = value("--color").and_then(|text| Colour::parse(text).ok());
        Self {
            lang: lang.map_or_else(
                || Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()),
                |lang| lang.0,
            ),
            output: Output::new(color.map_or(ColorChoice::Auto, |color| color.0)),
            common: Common {
                plain: false,
                json: false,
                seed: None,
                lang,
                color,
                encoding: None,
                threads: None,
            },
            store: Arc::new(Disk::default()),
            fields: Vec::new(),
        }
    }

    pub(crate) fn with(&self, common: Common, args: &[OsString]) -> Self {
        let store = Arc::new(Disk::anywhere(args.iter().map(Into::into)).reading(common.encoding));
        Self { common, store, ..self.clone() }
    }

    /// Every core, unless told otherwise.
    pub(crate) fn threads(&self) -> usize {
        self.common.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, Into::into),
            |threads| threads.0 as usize,
        )
    }

    pub(crate) fn console(&self) -> Console {
        let is_a_person = Screen::is_possible() && !self.common.json;
        Console::new(
            if is_a_person { self.lang.for_players() } else { self.lang },
            self.output,
            self.common.json,
        )
    }

    pub(crate) fn has_screen(&self, is_plain: bool) -> bool {
        !(is_plain || self.common.plain || self.common.json) && Screen::is_possible()
    }

    /// None where plain prompts are called for.
    pub(crate) fn screen(&self, is_plain: bool) -> Result<Option<Screen>> {
        Ok(self
            .has_screen(is_plain)
            .then(|| Screen::open(self.lang.for_players(), self.output))
            .transpose()?)
    }

    /// Long work gets a progress bar, and hears Ctrl-C as a request to stop. Other work is ended by it.
    pub(crate) fn controlled<T>(&self, effort: Effort, work: impl FnOnce(&mut Control) -> T) -> T {
        if effort != Effort::Long {
            return work(&mut Control::unwatched(self.threads()));
        }
        let mut watch = Watch::start(self.output);
        let (stop, mut show) =
            (watch.stop_flag(), |done| watch.show(|| odds::progress(self.lang, done)));
        work(
            &mut Control::new(self.threads(), &stop, &mut show)
                .with_clock(|| UNIX_EPOCH.elapsed().unwrap_or_default()),
        )
    }

    pub(crate) fn run(&self, work: Box<dyn Work>) -> joute_app::Result<Box<dyn Reply>> {
        self.controlled(work.effort(), |control| work.run(&self.store, control))
    }

    /// Runs a use whose request is read already, and prints its reply.
    pub(crate) fn answer_use(&self, request: impl Use<Response: Shown>) -> Result {
        let answer =
            self.controlled(request.effort(), |control| request.answer(&self.store, control))?;
        self.show(&*Box::<dyn Reply>::from(answer))
    }

    /// Does a step of a dialogue, and prints its warnings at once.
    pub(crate) fn gather<R>(
        &self,
        work: impl FnOnce(&mut joute_app::Context) -> joute_app::Result<R>,
    ) -> Result<R> {
        let Answer { response, notices } =
            joute_app::Context::gather(&self.store, &mut Control::unwatched(self.threads()), work)?;
        self.tell(&notices);
        Ok(response)
    }

    pub(crate) fn tell<'n>(&self, notices: impl IntoIterator<Item = &'n Notice>) {
        let spell = |name: &str| {
            self.fields
                .iter()
                .find(|field| field.name == name)
                .map_or_else(|| format!("--{name}"), spelling)
        };
        let lines: Vec<_> = notices
            .into_iter()
            .flat_map(|notice| problems::lines(self.lang, notice, spell))
            .collect();
        self.output.aside(&lines);
    }

    /// Prints a reply in the form that was asked for, with its warnings, and fails if it does.
    pub(crate) fn show(&self, reply: &dyn Reply) -> Result {
        self.show_as(reply, reply.document(self.lang))
    }

    pub(crate) fn show_as(&self, reply: &dyn Reply, document: Document) -> Result {
        // Before a conclusion, the warnings come below the rest, where they do not scroll out of sight.
        let (early, late) = reply.notices().split_at(if document.conclusion.is_some() {
            0
        } else {
            reply.notices().len()
        });
        self.tell(early);
        let printed = match self.common.json {
            true => self.output.json(|writer| reply.write_json(Lang::EN, writer, true)),
            false => self.output.result(document.lines()),
        };
        self.tell(late);
        let printed = printed.and_then(|()| {
            self.output.result(document.conclusion.iter().filter(|_| !self.common.json))
        });
        self.output.aside(&document.asides);
        // A reader who has had enough must not turn a failed check into a success.
        match reply.status() {
            Status::Done => Ok(printed?),
            Status::Failed => Err(Failure::Reported),
            Status::Interrupted => Err(Failure::CutShort),
        }
    }

    /// Under `--json`, a check's errors are its answer.
    pub(crate) fn show_check(&self, refusal: Refusal) -> Failure {
        if self.common.json && refusal.cause == Cause::Input {
            // The check has failed, whether or not anyone still reads this.
            let _ = self.print_json(&Refused::of(Lang::EN, &refusal));
        }
        refusal.into()
    }

    fn print_json(&self, document: &impl Serialize) -> io::Result<()> {
        self.output.json(|writer| Ok(serde_json::to_writer_pretty(writer, document)?))
    }

    /// Prints the result of a command that only the command line has.
    pub(crate) fn answer(
        &self,
        json: &impl Serialize,
        lines: impl IntoIterator<Item = Line>,
    ) -> Result {
        Ok(if self.common.json { self.print_json(json) } else { self.output.result(lines) }?)
    }

    /// Prints why a command failed, and gives its exit status.
    pub(crate) fn report(&self, failure: Failure) -> u8 {
        let Failure::Refused(refusal) = failure else {
            return failure.report(self.lang, self.output);
        };
        // A file's warnings would only bury what must be mended first, but for how it was opened.
        self.tell(
            refusal
                .notices
                .iter()
                .filter(|notice| notice.severity != Severity::Warning || notice.place.is_none()),
        );
        match refusal.cause {
            Cause::Request => 2,
            Cause::Input => 1,
            Cause::Stopped => self.report(Stop::Interrupted.into()),
        }
    }
}
