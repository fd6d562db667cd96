//! Name, archetype, sex and age.

use joute_metabaron::{Identity, Problem, Sex};
use joute_view::problems::Complaint;
use joute_view::{Lang, say};

use super::Way;
use crate::{Choice, Console, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Name,
    Archetype,
    Sex,
    Age,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [Self::Name, Self::Archetype, Self::Sex, Self::Age];

    pub(super) fn label(self, lang: Lang) -> String {
        match self {
            Self::Name => say!(lang, "heading-name"),
            Self::Archetype => say!(lang, "heading-archetype"),
            Self::Sex => say!(lang, "heading-sex"),
            Self::Age => say!(lang, "heading-age"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Answers {
    name: Option<String>,
    archetype: Option<String>,
    sex: Option<Sex>,
    age: Option<u32>,
}

impl Answers {
    pub(super) fn of(identity: &Identity) -> Self {
        let Identity { name, archetype, sex, age } = identity.clone();
        Self { name: Some(name), archetype: Some(archetype), sex: Some(sex), age: Some(age) }
    }

    pub(super) fn complete(&self) -> Option<Identity> {
        Some(Identity {
            name: self.name.clone()?,
            archetype: self.archetype.clone()?,
            sex: self.sex?,
            age: self.age?,
        })
    }

    pub(super) fn ask(&mut self, console: Console, heading: Heading) -> Result<Way, Stop> {
        let (lang, question) = (console.lang, heading.label(console.lang));
        match heading {
            Heading::Name => fill(console, &question, &mut self.name, Identity::parse_name),
            Heading::Archetype => {
                fill(console, &question, &mut self.archetype, Identity::parse_name)
            }
            Heading::Sex if console.has_keys() => {
                let choices = [
                    Choice::new(Sex::M, say!(lang, "sex-male")),
                    Choice::new(Sex::F, say!(lang, "sex-female")),
                ];
                Ok(Way::of(
                    console.choose(&question, &choices, self.sex)?.map(|sex| self.sex = Some(sex)),
                ))
            }
            Heading::Sex => {
                fill(console, &format!("{question} (M/F)"), &mut self.sex, Identity::parse_sex)
            }
            Heading::Age => fill(console, &question, &mut self.age, Identity::parse_age),
        }
    }
}

/// Enter keeps the earlier answer, if there is one.
fn fill<T: ToString>(
    console: Console,
    question: &str,
    answer: &mut Option<T>,
    parse: fn(&str) -> Result<T, Problem>,
) -> Result<Way, Stop> {
    let read = |typed: &str| parse(typed).map_err(|problem| Complaint::of(console.lang, &problem));
    let given = console.ask(question, answer.as_ref().map(T::to_string).as_deref(), read)?;
    Ok(Way::of(given.map(|given| *answer = Some(given))))
}
