//! Asking questions, with arrow keys or with plain lines.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

use joute_files::{Severity, Source, fold, tidy};
use joute_view::problems::Complaint;
use joute_view::{Lang, Line, Tone, say};

use crate::output::{Channel, Output};
use crate::prompt::Prompt;

/// Typed alone, it goes back to the previous question.
pub(crate) const BACK: &str = "<";
const MAX_ANSWER_BYTES: u64 = 64 * 1024;
/// A pipe that only gives wrong answers would otherwise be asked for ever.
const MAX_WRONG_FROM_PIPE: usize = 100;

/// Why a dialogue can't go on.
#[derive(Debug)]
pub enum Stop {
    EndOfInput {
        question: String,
    },
    /// The input is not answers: binary, an endless line, or wrong over and over.
    Nonsense {
        question: String,
    },
    Interrupted,
    Broken(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub lang: Lang,
    output: Output,
    channel: Channel,
    has_keys: bool,
}

impl Console {
    /// In plain lines. `spares_stdout` moves the dialogue to standard error.
    pub fn new(lang: Lang, output: Output, spares_stdout: bool) -> Self {
        Self {
            lang,
            output,
            channel: if spares_stdout { Channel::Stderr } else { Channel::Stdout },
            has_keys: false,
        }
    }

    /// With arrow keys, if a terminal is there to read them.
    pub fn with_keys(self) -> Self {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_seen = io::stderr().is_terminal()
            && (self.channel == Channel::Stderr || io::stdout().is_terminal());
        Self { has_keys: io::stdin().is_terminal() && is_seen && !is_dumb, ..self }
    }

    pub(crate) fn has_keys(self) -> bool {
        self.has_keys
    }

    pub fn show(self, lines: &[Line]) -> Result<(), Stop> {
        Ok(self.output.lines(
            self.channel,
            &fitted(lines, io::stdout().is_terminal() || self.channel == Channel::Stderr),
        )?)
    }

    pub(crate) fn inform(self, text: String) -> Result<(), Stop> {
        self.show(&[Tone::Info.line(text)])
    }

    /// On standard error, whatever the dialogue's channel.
    pub(crate) fn aside(self, text: String) {
        self.output.aside(&fitted(&[Tone::Info.line(text)], true));
    }

    /// Whether the answers are typed, and so may follow questions that a script would not expect.
    pub fn is_person(self) -> bool {
        io::stdin().is_terminal()
    }

    pub(crate) fn complain(self, severity: Severity, complaint: &Complaint) {
        self.output.aside(&fitted(&complaint.lines(self.lang, severity), true));
    }

    /// Asks until `read` takes the answer. An empty one stands for `default`. None means "go back".
    pub(crate) fn ask<T>(
        self,
        question: &str,
        default: Option<&str>,
        mut read: impl FnMut(&str) -> Result<T, Complaint>,
    ) -> Result<Option<T>, Stop> {
        for wrong in 0.. {
            if wrong == MAX_WRONG_FROM_PIPE && !io::stdin().is_terminal() {
                break;
            }
            let typed = if self.has_keys {
                self.edit_line(question, default)?
            } else {
                self.read_line(question, default)?
            };
            let typed = tidy(&typed);
            if typed == BACK {
                return Ok(None);
            }
            match read(default.filter(|_| typed.is_empty()).unwrap_or(&typed)) {
                Ok(value) => return Ok(Some(value)),
                Err(complaint) => self.complain(Severity::Error, &complaint),
            }
        }
        Err(Stop::Nonsense { question: question.to_owned() })
    }

    /// No, unless the user says yes.
    pub fn confirm(self, question: &str) -> Result<bool, Stop> {
        let lang = self.lang;
        let read = |answer: &str| match fold(answer).as_str() {
            "o" | "oui" | "y" | "yes" => Ok(true),
            "n" | "non" | "no" => Ok(false),
            _ => Err(Complaint::new(say!(lang, "answer-yes-or-no"))),
        };
        Ok(self.ask(&say!(lang, "yes-or-no", question = question), Some("n"), read)? == Some(true))
    }

    fn read_line(self, question: &str, default: Option<&str>) -> Result<String, Stop> {
        let default = default.map_or(String::new(), |default| format!(" [{default}]"));
        self.output.prompt(self.channel, &Tone::Ask.line(format!("{question}{default} > ")))?;
        let mut bytes = Vec::new();
        let length = io::stdin().lock().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut bytes)?;
        let line =
            Source::from_bytes("", &bytes).ok().filter(|_| (length as u64) < MAX_ANSWER_BYTES);
        let answer = line.map(|line| line.text().trim().to_owned());
        // A pipe echoes nothing, and the dialogue would run together.
        if length == 0 || !io::stdin().is_terminal() {
            self.show(&[answer.clone().unwrap_or_default().into()])?;
        }
        match answer {
            _ if length == 0 => Err(Stop::EndOfInput { question: question.to_owned() }),
            None => Err(Stop::Nonsense { question: question.to_owned() }),
            Some(answer) => Ok(answer),
        }
    }

    fn edit_line(self, question: &str, default: Option<&str>) -> Result<String, Stop> {
        let (question, default) =
            (Line::from(question).to_string(), default.map(|text| Line::from(text).to_string()));
        Ok(self.prompt(&question).line(default.as_deref())?.unwrap_or_else(|| BACK.to_owned()))
    }

    pub(crate) fn prompt(self, question: &str) -> Prompt<'_> {
        Prompt { question, has_color: self.output.has_color() }
    }
}

/// No shell stands between a prompt and us to expand `~`.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    typed
        .strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}

/// Wrapped, if they are for a terminal.
fn fitted(lines: &[Line], is_seen: bool) -> Vec<Line> {
    match terminal_size::terminal_size_of(io::stderr()).filter(|_| is_seen) {
        Some((width, _)) => lines.iter().flat_map(|line| line.wrapped(width.0.into())).collect(),
        None => lines.to_vec(),
    }
}
