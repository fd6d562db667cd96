//! Choosing from a list.

use joute_dice::DiceCode;
use joute_files::{Severity, fold};
use joute_view::problems::Complaint;
use joute_view::{Line, Tone, say};

use crate::console::escaped;
use crate::{Console, Stop};

const ROWS_SHOWN: usize = 12;

/// An item, picked by its key, its name, or the start of its name.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    value: T,
    /// Its number in the list, unless given.
    key: Option<&'static str>,
    name: String,
    /// None for one that the question itself mentions.
    label: Option<Line>,
    /// Why it is listed but can't be picked.
    refusal: Option<String>,
}

impl<T> Choice<T> {
    pub fn new(value: T, name: impl Into<String>) -> Self {
        let name = name.into();
        Self { value, key: None, label: Some(Line::from(&name)), name, refusal: None }
    }

    pub fn keyed(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(crate) fn shown_as(self, label: impl Into<Line>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub(crate) fn unlisted(self) -> Self {
        Self { label: None, ..self }
    }

    pub(crate) fn refused(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }

    fn pick(&self) -> Result<T, Complaint>
    where
        T: Copy,
    {
        self.refusal.clone().map_or(Ok(self.value), |refusal| Err(Complaint::new(refusal)))
    }
}

impl Console {
    /// Enter picks `default`. None means "go back".
    pub fn choose<T: Copy + PartialEq>(
        self,
        question: &str,
        choices: &[Choice<T>],
        default: Option<T>,
    ) -> Result<Option<T>, Stop> {
        let default = choices.iter().position(|choice| Some(choice.value) == default);
        if self.has_keys() {
            self.select(question, choices, default)
        } else {
            self.pick_by_key(question, choices, default)
        }
    }

    fn select<T: Copy>(
        self,
        question: &str,
        choices: &[Choice<T>],
        default: Option<usize>,
    ) -> Result<Option<T>, Stop> {
        let (question, help) = (Line::from(question).to_string(), say!(self.lang, "keys-help"));
        let holds_what_is_typed = |typed: &str, _: &String, label: &str, index: usize| {
            // `3d1` finds 3D+1, and `esquive 1D` finds Esquive.
            let wanted = match typed.parse::<DiceCode>() {
                Ok(code) => code.to_string(),
                Err(_) => typed
                    .rsplit_once(' ')
                    .filter(|(_, last)| last.starts_with(char::is_numeric))
                    .map_or(typed, |(name, _)| name)
                    .to_owned(),
            };
            let at = fold(label).find(&fold(&wanted))?;
            Some(-((at.min(1) * choices.len() + index) as i64))
        };
        loop {
            let list = inquire::Select::new(
                &question,
                choices
                    .iter()
                    .map(|choice| {
                        choice.label.as_ref().map_or_else(|| choice.name.clone(), Line::to_string)
                    })
                    .collect(),
            )
            .with_starting_cursor(default.unwrap_or(0))
            .with_page_size(ROWS_SHOWN)
            .with_scorer(&holds_what_is_typed)
            .with_help_message(&help)
            .with_render_config(self.look());
            match escaped(list.raw_prompt())?.map(|picked| choices[picked.index].pick()).transpose()
            {
                Ok(picked) => return Ok(picked),
                Err(complaint) => self.complain(Severity::Error, &complaint),
            }
        }
    }

    fn pick_by_key<T: Copy>(
        self,
        question: &str,
        choices: &[Choice<T>],
        default: Option<usize>,
    ) -> Result<Option<T>, Stop> {
        let key = |(index, choice): (usize, &Choice<T>)| {
            choice.key.map_or_else(|| (index + 1).to_string(), str::to_owned)
        };
        let keys: Vec<_> = choices.iter().enumerate().map(key).collect();
        let item = |(key, choice): (&String, &Choice<T>)| {
            Some(Tone::Ask.line(format!("{key:>3}) ")).then(choice.label.clone()?))
        };
        self.show(&keys.iter().zip(choices).filter_map(item).collect::<Vec<_>>())?;

        self.ask(question, default.map(|index| keys[index].as_str()), |answer| {
            let typed = fold(answer);
            let by_key =
                keys.iter().position(|key| fold(key) == typed).map(|index| &choices[index]);
            let by_name = choices.iter().find(|choice| fold(&choice.name) == typed);
            let mut starting = choices
                .iter()
                .filter(|choice| !typed.is_empty() && fold(&choice.name).starts_with(&typed));
            let by_start = starting.next().filter(|_| starting.next().is_none());
            let unknown =
                || Complaint::new(say!(self.lang, "no-such-choice", keys = keys.join(", ")));
            by_key.or(by_name).or(by_start).ok_or_else(unknown)?.pick()
        })
    }
}
