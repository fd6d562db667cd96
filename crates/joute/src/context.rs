//! What every command shares: its language, its output and its seed.

use std::ffi::OsString;

use joute_files::Encoding;
use joute_terminal::screen::Screen;
use joute_terminal::{ColorChoice, Console, Output};
use joute_view::{Lang, Line};
use serde::Serialize;

use crate::arguments::{Arguments, values};
use crate::failure::Outcome;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context {
    pub(crate) lang: Lang,
    pub(crate) output: Output,
    pub(crate) wants_json: bool,
    pub(crate) encoding: Option<Encoding>,
    /// By `--plain` before any command, which holds for all that the menu leads to.
    is_plain: bool,
    seed: Option<u64>,
    threads: Option<u64>,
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
        let lang = value("--lang").and_then(|text| values::lang(text).ok());
        let color = value("--color").and_then(|text| values::color(text).ok());
        Self {
            lang: lang
                .unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default())),
            output: Output::new(color.unwrap_or(ColorChoice::Auto)),
            wants_json: false,
            encoding: None,
            is_plain: false,
            seed: None,
            threads: None,
        }
    }

    pub(crate) fn with(self, Arguments { common, plain, .. }: &Arguments) -> Self {
        Self {
            is_plain: *plain,
            wants_json: common.json,
            encoding: common.encoding.or(self.encoding),
            seed: common.seed,
            threads: common.threads,
            ..self
        }
    }

    /// The one given, or a fresh one.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(joute_playthrough::fresh_seed)
    }

    /// Every core, unless told otherwise.
    pub(crate) fn threads(&self) -> usize {
        self.threads.map_or_else(
            || std::thread::available_parallelism().map_or(1, Into::into),
            |threads| threads as usize,
        )
    }

    pub(crate) fn console(&self) -> Console {
        Console::new(self.lang, self.output, self.wants_json)
    }

    pub(crate) fn has_screen(&self, is_plain: bool) -> bool {
        !(is_plain || self.is_plain || self.wants_json) && Screen::is_possible()
    }

    /// None where plain prompts are called for.
    pub(crate) fn screen(&self, is_plain: bool) -> Outcome<Option<Screen>> {
        Ok(self.has_screen(is_plain).then(|| Screen::open(self.lang, self.output)).transpose()?)
    }

    /// Prints the command's result, in the form that was asked for.
    pub(crate) fn answer<J: Serialize, L: IntoIterator<Item = Line>>(
        &self,
        json: impl FnOnce() -> J,
        lines: impl FnOnce() -> L,
    ) -> Outcome {
        Ok(if self.wants_json { self.output.json(&json()) } else { self.output.result(lines()) }?)
    }
}
