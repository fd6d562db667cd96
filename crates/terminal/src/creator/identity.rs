//! Name, archetype, sex and age.

use joute_metabaron::{Heading, Identity, Problem, Sex, Sheet};
use joute_view::problems::Complaint;
use joute_view::{Lang, say};
use serde::{Deserialize, Serialize};

use super::Way;
use crate::{Choice, Console, Stop};

pub(super) fn label(lang: Lang, heading: Heading) -> String {
    match heading {
        Heading::Name => say!(lang, "heading-name"),
        Heading::Archetype => say!(lang, "heading-archetype"),
        Heading::Sex => say!(lang, "heading-sex"),
        Heading::Age => say!(lang, "heading-age"),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Answers {
    pub(super) name: Option<String>,
    pub(super) archetype: Option<String>,
    pub(super) sex: Option<Sex>,
    age: Option<u32>,
}

impl Answers {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let Identity { name, archetype, sex, age } = sheet.identity.clone();
        let was_read = |heading| !sheet.unread_headings().contains(&heading);
        Self {
            name: was_read(Heading::Name).then_some(name),
            archetype: was_read(Heading::Archetype).then_some(archetype),
            sex: was_read(Heading::Sex).then_some(sex),
            age: was_read(Heading::Age).then_some(age),
        }
    }

    pub(super) fn first_missing(&self) -> Option<Heading> {
        let Self { name, archetype, sex, age } = self;
        let given = [name.is_some(), archetype.is_some(), sex.is_some(), age.is_some()];
        Heading::ALL.into_iter().find(|&heading| !given[heading as usize])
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
        let (lang, question) = (console.lang, label(console.lang, heading));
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
