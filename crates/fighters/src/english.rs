//! The English names of Joute's own fighters, skills and artefacts, whose files are in French.

use std::sync::{Arc, LazyLock};

use joute_files::fold;

use crate::artefacts::Artefact;
use crate::{Fighter, Skill};

/// Each line has a name, its English, and for a skill its English description.
static GLOSSARY: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("../data/english.txt").lines().filter(|line| !line.starts_with("//"));
    lines.map(|line| line.split(';').collect()).filter(|line: &Vec<_>| line.len() > 1).collect()
});

/// A fighter's skills are on the lines that follow its own.
fn entry(name: &str) -> Option<(&'static str, &'static [Vec<&'static str>])> {
    let at = GLOSSARY.iter().position(|line| line.len() == 2 && line[0] == name)?;
    let skills = GLOSSARY[at + 1..].iter().take_while(|line| line.len() > 2).count();
    Some((GLOSSARY[at][1], &GLOSSARY[at + 1..][..skills]))
}

/// Any name but those of Joute's own fighters and artefacts stays as it is.
pub fn in_english(name: &str) -> &str {
    entry(name).map_or(name, |(english, _)| english)
}

/// The name in Joute's files of the fighter or artefact that has this English one.
pub fn from_english(name: &str) -> Option<&'static str> {
    let name = fold(name);
    GLOSSARY.iter().find(|line| line.len() == 2 && fold(line[1]) == name).map(|line| line[0])
}

impl Artefact {
    pub fn in_english(&self) -> Self {
        Self { name: in_english(&self.name).to_owned(), ..self.clone() }
    }
}

impl Fighter {
    /// It fights the same. Only words that are Joute's own are changed.
    pub fn in_english(&self) -> Self {
        let (name, skills) = entry(&self.name).unwrap_or((&self.name, &[]));
        let skill = |skill: &Skill| match skills.iter().find(|line| line[0] == skill.name) {
            Some(line) => {
                Skill { name: line[1].into(), description: line[2].into(), ..skill.clone() }
            }
            None => skill.clone(),
        };
        Self {
            name: name.to_owned(),
            skills: self.skills.iter().map(skill).collect(),
            outfit: self.outfit.as_ref().map(|outfit| Arc::new(outfit.in_english())),
            ..self.clone()
        }
    }
}
