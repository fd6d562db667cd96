//! The two languages. Their messages are in `locales/`, in Fluent's syntax.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use joute_files::fold;

/// A message with its variables: `say!(lang, "round", number = 3)`.
///
/// `tests/messages.rs` holds every such call to both languages' files.
#[macro_export]
macro_rules! say {
    ($lang:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.say($id, [$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang {
    is_french: bool,
    is_for_pages: bool,
    is_for_players: bool,
}

/// The value of a message's variable.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    /// Can choose a plural.
    Count(u64),
}

impl Lang {
    pub const FR: Self = Self { is_french: true, is_for_pages: false, is_for_players: false };
    pub const EN: Self = Self { is_french: false, is_for_pages: false, is_for_players: false };

    pub fn is_french(self) -> bool {
        self.is_french
    }

    /// A message that has a twin `page-ID` gives way to it, so that advice names a page's controls.
    pub fn for_pages(self) -> Self {
        Self { is_for_pages: true, ..self.for_players() }
    }

    /// A person who plays in English reads Joute's own fighters by their English names. A program
    /// gets the names of their files, which it may have typed itself.
    pub fn for_players(self) -> Self {
        Self { is_for_players: true, ..self }
    }

    pub(crate) fn translates_names(self) -> bool {
        self.is_for_players && !self.is_french
    }

    /// A fighter's or an artefact's.
    pub fn name(self, name: &str) -> &str {
        if self.translates_names() { joute_fighters::in_english(name) } else { name }
    }

    /// From a locale such as `fr_CA.UTF-8`. Any but French gives English.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("fr") { Self::FR } else { Self::EN }
    }

    /// Prefer [`say!`], whose ids are checked.
    pub fn say<'n>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'n str, Argument)>,
    ) -> String {
        let said = self.try_say(id, arguments);
        debug_assert!(said.is_some(), "no message {id}");
        said.unwrap_or_else(|| id.to_owned())
    }

    /// `id` may name an attribute, as `message.fix`.
    pub fn try_say<'n>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'n str, Argument)>,
    ) -> Option<String> {
        let bundle = self.bundle();
        let find = |id: &str| match id.split_once('.') {
            Some((id, attribute)) => {
                Some(bundle.get_message(id)?.get_attribute(attribute)?.value())
            }
            None => bundle.get_message(id)?.value(),
        };
        let twin = self.is_for_pages.then(|| find(&format!("page-{id}"))).flatten();
        let pattern = twin.or_else(|| find(id))?;
        let value = |argument| match argument {
            Argument::Text(text) => FluentValue::from(text),
            // Up to six digits, a number reads best as its file wrote it.
            Argument::Count(count) if count >= 1_000_000 => FluentValue::from(self.grouped(count)),
            Argument::Count(count) => FluentValue::from(count),
        };
        let arguments: FluentArgs =
            arguments.into_iter().map(|(name, argument)| (name, value(argument))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }

    /// A number written with a point, with this language's decimal mark.
    pub fn decimal(self, number: impl Display) -> String {
        if self.is_french { number.to_string().replace('.', ",") } else { number.to_string() }
    }

    /// With its thousands apart.
    pub fn grouped(self, number: u64) -> String {
        let separator = if self.is_french { ' ' } else { ',' };
        match (number / 1_000, number % 1_000) {
            (0, units) => units.to_string(),
            (thousands, units) => format!("{}{separator}{units:03}", self.grouped(thousands)),
        }
    }

    pub fn percent(self, number: impl Display) -> String {
        format!("{}{}%", self.decimal(number), if self.is_french { " " } else { "" })
    }

    /// French sets a space inside its quotes, before some signs and between thousands, where a
    /// browser must not break the line.
    pub fn unbroken(self, text: &str) -> String {
        let holds = |at: usize| {
            let (before, after) = (&text[..at], &text[at + 1..]);
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            after.starts_with([':', ';', '!', '?', '»', '%'])
                || before.ends_with('«')
                || (digits == 3 && before.ends_with(|last: char| last.is_ascii_digit()))
        };
        let kept = |(at, character)| {
            if self.is_french && character == ' ' && holds(at) { '\u{a0}' } else { character }
        };
        text.char_indices().map(kept).collect()
    }

    pub fn tag(self) -> &'static str {
        if self.is_french { "fr" } else { "en" }
    }

    /// Each message whose id starts so, by the rest of its id. They must have no variable.
    pub fn messages_under(self, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
        let ids = self.text().lines().filter_map(|line| Some(line.split_once(" =")?.0));
        ids.filter_map(move |id| Some((id.strip_prefix(prefix)?, self.say(id, []))))
    }

    fn text(self) -> &'static str {
        if self.is_french {
            include_str!(concat!(env!("OUT_DIR"), "/fr.ftl"))
        } else {
            include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [OnceLock::new(), OnceLock::new()];
        BUNDLES[usize::from(self.is_french)].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // The marks that isolate right-to-left text show as litter in many terminals.
            bundle.set_use_isolating(false);
            let added = bundle.add_function("ELIDE", |arguments, _| elided(arguments));
            added
                .and(bundle.add_function("COUNT", move |arguments, _| counted(self, arguments)))
                .expect("each is added once");
            bundle.add_resource_overriding(
                FluentResource::try_new(self.text().to_owned()).expect("the messages parse"),
            );
            bundle
        })
    }
}

/// `{ ELIDE("de", $name) }` in a French message: “de Martius”, but “d'Anita” and “d'Yves”. An H is
/// left as it is, since nothing tells whether it is mute.
fn elided<'a>(arguments: &[FluentValue]) -> FluentValue<'a> {
    let [FluentValue::String(word), FluentValue::String(name)] = arguments else {
        return FluentValue::Error;
    };
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let elides = match fold(name).as_bytes() {
        [b'y', next, ..] => !is_vowel(next),
        letters => letters.first().is_some_and(is_vowel),
    };
    if elides { format!("{}'{name}", word.trim_end_matches('e')) } else { format!("{word} {name}") }
        .into()
}

/// `{ COUNT($n, "point", "points") }`: the number and its noun. Unlike a selector, it also takes a
/// number that is already written out, with its decimals or its thousands apart.
fn counted<'a>(lang: Lang, arguments: &[FluentValue]) -> FluentValue<'a> {
    let (number, one, several) = match arguments {
        [FluentValue::Number(number), FluentValue::String(one), FluentValue::String(several)] => {
            (number.as_string(), one, several)
        }
        [FluentValue::String(number), FluentValue::String(one), FluentValue::String(several)] => {
            (number.clone(), one, several)
        }
        _ => return FluentValue::Error,
    };
    // French keeps the singular below two.
    let is_one = if lang.is_french() {
        matches!(number.split(',').next(), Some("0" | "1"))
    } else {
        number == "1"
    };
    format!("{number} {}", if is_one { one } else { several }).into()
}

macro_rules! argument_from {
    ($variant:ident, $value:ident => $converted:expr; $($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                Self::$variant($converted)
            }
        }
    )*};
}

argument_from!(Text, text => text.to_string(); &str, String, &String, joute_dice::DiceCode);
argument_from!(Count, count => count.into(); u8, u32);
argument_from!(Count, count => count; u64);
argument_from!(Count, count => count as u64; i32, usize);
