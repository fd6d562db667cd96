//! Choosing from a list.

use joute_dice::DiceCode;
use joute_files::{Severity, fold};
use joute_view::problems::Complaint;
use joute_view::{Line, Tone, say};

use crate::prompt::List;
use crate::{Console, Stop};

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

/// `Esquive 1D+1` and `Esquive : +1` are a name, then a value.
pub(crate) fn name_and_value(typed: &str) -> (&str, Option<&str>) {
    const SEPARATORS: [char; 3] = [' ', ':', '='];
    let starts_value = |&at: &usize| {
        typed[at + 1..]
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-')
    };
    let split = typed.match_indices(SEPARATORS).map(|(at, _)| at).find(starts_value);
    let name = typed[..split.unwrap_or(typed.len())].trim_end_matches(SEPARATORS);
    (name, split.map(|at| typed[at + 1..].trim()))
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
            Ok(self.select(question, choices, default)?.map(|(picked, _)| picked))
        } else {
            self.pick_by_key(question, choices, default)
        }
    }

    /// With keys. It also gives what had been typed to find the choice.
    pub(crate) fn select<T: Copy>(
        self,
        question: &str,
        choices: &[Choice<T>],
        default: Option<usize>,
    ) -> Result<Option<(T, String)>, Stop> {
        let (question, help) = (Line::from(question).to_string(), say!(self.lang, "keys-help"));
        let label =
            |it: &Choice<T>| it.label.as_ref().map_or_else(|| it.name.clone(), Line::to_string);
        let labels: Vec<_> = choices.iter().map(label).collect();
        let narrow = |typed: &str| {
            // `3d1` finds 3D+1, and `esquive 1D` finds Esquive.
            let wanted = match typed.parse::<DiceCode>() {
                Ok(code) => fold(&code.to_string()),
                Err(_) => fold(name_and_value(typed).0),
            };
            let rank = |(place, label): (usize, &String)| {
                let is_keyed = choices[place].key == Some(typed.trim());
                let at = fold(label).find(&wanted).or(is_keyed.then_some(0))?;
                Some((!is_keyed, fold(&choices[place].name) != wanted, at > 0, place))
            };
            let mut found: Vec<_> = labels.iter().enumerate().filter_map(rank).collect();
            found.sort_unstable();
            found.into_iter().map(|(.., place)| place).collect()
        };
        let (start, no_match) = (default.unwrap_or(0), say!(self.lang, "keys-no-match"));
        let list =
            List { labels: &labels, start, narrow: &narrow, help: &help, no_match: &no_match };
        loop {
            let Some((place, typed)) = self.prompt(&question).pick(&list)? else { return Ok(None) };
            match choices[place].pick() {
                Ok(picked) => return Ok(Some((picked, typed))),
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
