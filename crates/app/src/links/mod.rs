//! Links that carry their content, so that sharing needs no server. Opening one replaces no file.

mod content;

use joute_fighters::gauntlet::{Difficulty, Gauntlet};
use joute_files::safe_file_stem;
use joute_playthrough::{Autosave, Run, Saved, Shelf};
use schemars::JsonSchema;
use serde::Serialize;

use self::content::Content;
use crate::drafts::{self, NewDraft};
use crate::fighters::{Fighters, FightersFiles};
use crate::folder::add_file;
use crate::games::GAMES_FOLDER;
use crate::metabaron::shelf::{LOCAL_CATALOGUE, LOCAL_COMPENDIUM};
use crate::values::File;
use crate::{Context, Given, Problem, Refusal, Request, Result, at, in_file, request};

request! {
    /// It shares the first of these that is given.
    pub struct ShareRequest {
        /// A draft's id.
        draft: Option<String>,
        /// A game's id. Of a gauntlet, it shares the battle under way.
        battle: Option<String>,
        /// A gauntlet's id. It shares the run from its start.
        gauntlet: Option<String>,
        roster: Option<File>,
        rules: Option<File> => needs("roster"),
    }

    pub struct OpenRequest {
        link: String,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Shared {
    /// What follows `#/open/` in the address.
    link: String,
}

/// Where what a link carried now is.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Opened {
    Draft {
        id: String,
    },
    Roster {
        roster: String,
        rules: Option<String>,
    },
    Game {
        id: String,
    },
    /// It is text, since JavaScript would round a large number.
    Seed {
        seed: String,
    },
}

impl ShareRequest {
    pub fn run(self, context: &mut Context) -> Result<Shared> {
        let content = if let Some(id) = &self.draft {
            Content::Sheet { text: drafts::finished_text(id, context)? }
        } else if let Some(id) = &self.battle {
            let game = saved(id, context)?;
            Content::Game {
                text: game.battle().ok_or(Problem::NotAllowedNow)?.record().to_string(),
            }
        } else if let Some(id) = &self.gauntlet {
            let Saved::Gauntlet(run) = saved(id, context)? else {
                return Err(Problem::NotAllowedNow.into());
            };
            challenge(run.gauntlet, context)?
        } else {
            let name = self.roster.ok_or_else(|| at("roster")(Problem::MissingArgument))?.0;
            let text = |name: &str| Ok::<_, Refusal>(context.open(name)?.text().to_owned());
            Content::Roster {
                text: text(&name)?,
                rules: self.rules.as_deref().map(text).transpose()?,
                rules_name: self.rules.map(|file| file.0),
                name,
            }
        };
        Ok(Shared { link: content.packed()? })
    }
}

fn saved(id: &str, context: &Context) -> Result<Saved> {
    let file = Shelf::new(context.store, GAMES_FOLDER).file(id);
    Ok(Autosave::open(context.store, &file).map_err(in_file(&file))?.0)
}

/// The seed alone if that gives the same foes, which leaves a friend the choice of a team.
fn challenge(run: Gauntlet, context: &mut Context) -> Result<Content> {
    let Fighters { rules, roster, inventory, .. } =
        FightersFiles::read(&Given::new())?.load_for_gauntlet(None, context)?;
    let usual =
        Gauntlet::new(rules, &roster, &inventory, Vec::new(), (run.seed, Difficulty::FIRST));
    Ok(if (&usual.rules, &usual.map) == (&run.rules, &run.map) {
        Content::Seed { seed: run.seed }
    } else {
        Content::Game { text: Run::new(run.restarted()).record().to_string() }
    })
}

impl OpenRequest {
    pub fn run(self, context: &mut Context) -> Result<Opened> {
        Ok(match Content::unpacked(self.link.trim())? {
            Content::Sheet { text } => {
                Opened::Draft { id: NewDraft::of_text(text).run(context)?.id }
            }
            Content::Seed { seed } => Opened::Seed { seed: seed.to_string() },
            Content::Game { text } => {
                let (kind, seed) = Saved::read(&text).map_err(Refusal::of)?.kind();
                let file = add_file(&format!("{kind}-{seed}.json"), text.as_bytes(), context)?.name;
                let id = file
                    .trim_start_matches(GAMES_FOLDER)
                    .trim_start_matches('/')
                    .trim_end_matches(".json");
                Opened::Game { id: id.to_owned() }
            }
            Content::Roster { name, text, rules, rules_name } => {
                let add = |name: &str, extension, text: String| {
                    add_file(&received_name(name, extension), text.as_bytes(), context)
                        .map(|file| file.name)
                };
                let rules_name = rules_name.as_ref().unwrap_or(&name);
                Opened::Roster {
                    roster: add(&name, "txt", text)?,
                    rules: rules.map(|text| add(rules_name, "toml", text)).transpose()?,
                }
            }
        })
    }
}

fn received_name(sent: &str, extension: &str) -> String {
    let stem = safe_file_stem(sent.rsplit_once('.').map_or(sent, |(stem, _)| stem));
    let name = format!("{stem}.{extension}");
    // Under one of these names, it would change every character.
    let is_special =
        [LOCAL_CATALOGUE, LOCAL_COMPENDIUM].iter().any(|own| own.eq_ignore_ascii_case(&name));
    if is_special { format!("{stem}_.{extension}") } else { name }
}
