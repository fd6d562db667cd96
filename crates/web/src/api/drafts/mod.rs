//! The Méta-Baron creator.

mod page;
mod stored;

use std::sync::Arc;

use joute_engine::Generator;
use joute_files::{Source, safe_file_stem};
use joute_metabaron::{Catalogue, Character, Compendium, Conditions, Difficulty, Sheet, Totals};
use joute_view::metabaron::{self, Paper, Trial};
use page::{as_it_stands, described, faults};
use serde::Deserialize;
use serde_json::{Value, json};
use stored::{Stored, catalogue, shelf};

use crate::call::{Call, Reply, typed};
use crate::fault::{Fault, Outcome, Problem, at};
use crate::folder::MOST_LISTED;
use crate::{App, fresh_seed, lock};

fn compendium(app: &App, catalogue: &Catalogue) -> Outcome<Compendium> {
    match app.folder.holding("compendium.txt") {
        None => Ok(Compendium::embedded().clone()),
        name => app.folder.read(name, "", |source| Compendium::read(source, catalogue)),
    }
}

fn reply(app: &App, call: &Call, id: &str, stored: &Stored) -> Outcome {
    let (base, catalogue) = stored.setting(app)?;
    Ok(described(call.lang, id, stored, base.as_ref(), &catalogue).into())
}

pub(super) fn list(app: &Arc<App>, _: &Call) -> Outcome {
    let entry = |(file, _): (String, u64)| {
        let id = file.strip_suffix(".json")?;
        let Stored { name, archetype, file, .. } = Stored::load(app, id).ok()?;
        Some(json!({ "id": id, "name": name, "archetype": archetype, "file": file }))
    };
    let archetypes: Value = compendium(app, &catalogue(app)?)?
        .archetypes()
        .iter()
        .map(|archetype| json!(archetype.names()[0]))
        .collect();
    Ok(json!({ "drafts": shelf(app)?.names().into_iter().filter_map(entry).collect::<Value>(), "archetypes": archetypes }).into())
}

pub(super) fn create(app: &Arc<App>, call: &Call) -> Outcome {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Asked {
        file: Option<String>,
        text: Option<String>,
        archetype: Option<String>,
        seed: Option<u64>,
    }
    let (asked, catalogue): (Asked, _) = (call.json()?, catalogue(app)?);
    let opened = |source: &Source| -> Outcome<_> {
        Ok(Stored::of(&Sheet::read(source, &catalogue)?.value, &catalogue))
    };
    let mut stored = match (asked.file, asked.text, asked.archetype) {
        (Some(file), ..) => {
            let source = app.folder.open(&file)?;
            let mut stored = opened(&source)?;
            (stored.file, stored.stamp) = (Some(file), Some(source.stamp().to_string()));
            stored
        }
        (_, Some(text), _) => opened(&Source::from_text("", &text))?,
        (.., Some(name)) => {
            let (compendium, chance) = (
                compendium(app, &catalogue)?,
                &mut Generator::new(asked.seed.unwrap_or_else(fresh_seed)),
            );
            let drawn = compendium.archetype(&name).map_err(at("archetype"))?.draw(
                &catalogue,
                Totals::USUAL,
                chance,
            );
            Stored::of(
                &drawn.map_err(|total| {
                    Fault::said(metabaron::unreachable(call.lang, total), "archetype")
                })?,
                &catalogue,
            )
        }
        _ => Stored::blank(),
    };
    let (_writing, shelf) = (lock(&app.writing), shelf(app)?);
    let is_same_sheet = |(file, _): (String, u64)| {
        let id = file.strip_suffix(".json")?.to_owned();
        let draft = Stored::load(app, &id).ok()?;
        (draft.file == stored.file && draft.stamp == stored.stamp).then_some((id, draft))
    };
    if stored.file.is_some()
        && let Some((id, draft)) = shelf.names().into_iter().find_map(is_same_sheet)
    {
        return reply(app, call, &id, &draft);
    } else if shelf.names().len() >= MOST_LISTED {
        return Err(Problem::TooManyDrafts { limit: MOST_LISTED }.into());
    }
    let mut ids = std::iter::repeat_with(|| fresh_seed().to_string());
    let id = ids.find(|id| shelf.holding(&format!("{id}.json")).is_none()).unwrap_or_default();
    stored.store(app, &id)?;
    reply(app, call, &id, &stored)
}

pub(super) fn show(app: &Arc<App>, call: &Call) -> Outcome {
    reply(app, call, call.id(), &Stored::load(app, call.id())?)
}

pub(super) fn discard(app: &Arc<App>, call: &Call) -> Outcome {
    let path = shelf(app)?.path(&format!("{}.json", call.id()))?;
    std::fs::remove_file(path).map_err(joute_files::Problem::from).map_err(at(call.id()))?;
    Ok(json!({}).into())
}

/// Changes the draft, unless another tab has since `revision`.
fn revise(
    app: &App,
    call: &Call,
    revision: u64,
    change: impl FnOnce(&mut Stored) -> Outcome<()>,
) -> Outcome {
    let writing = lock(&app.writing);
    let mut stored = Some(Stored::load(app, call.id())?)
        .filter(|stored| stored.revision == revision)
        .ok_or(Problem::OutOfDate)?;
    change(&mut stored)?;
    stored.store(app, call.id())?;
    drop(writing);
    reply(app, call, call.id(), &stored)
}

pub(super) fn change(app: &Arc<App>, call: &Call) -> Outcome {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Asked {
        revision: u64,
        name: Option<String>,
        archetype: Option<String>,
        sex: Option<String>,
        age: Option<String>,
        tpa: Option<String>,
        tpc: Option<String>,
        raise: Option<String>,
        lower: Option<String>,
        /// The archetype in whose style the points left are spent.
        finish: Option<String>,
    }
    let Asked { revision, name, archetype, sex, age, tpa, tpc, raise, lower, finish } =
        call.json()?;
    revise(app, call, revision, |stored| {
        let fields = [
            &mut stored.name,
            &mut stored.archetype,
            &mut stored.sex,
            &mut stored.age,
            &mut stored.tpa,
            &mut stored.tpc,
        ];
        for (field, typed) in fields.into_iter().zip([name, archetype, sex, age, tpa, tpc]) {
            // Enough to be refused as too long.
            typed
                .into_iter()
                .for_each(|typed| *field = typed.chars().take(2 * joute_files::MAX_NAME).collect());
        }
        let catalogue = stored.setting(app)?.1;
        for (key, is_up) in
            raise.iter().map(|key| (key, true)).chain(lower.iter().map(|key| (key, false)))
        {
            let id = catalogue
                .locate(key)
                .ok_or(Problem::NoSuchItem { found: joute_files::excerpt(key) })?;
            let step = stored.worksheet(&catalogue).step(id, is_up);
            stored.set(
                &catalogue,
                id,
                step.map_err(|refusal| {
                    Fault::said(metabaron::refusal(call.lang, &catalogue, id, refusal), key)
                })?,
            );
        }
        if let Some(name) = finish {
            let draft = stored.worksheet(&catalogue).to_finish();
            let mut draft = draft
                .map_err(|total| Fault::said(metabaron::unreachable(call.lang, total), "finish"))?;
            compendium(app, &catalogue)?
                .archetype(&name)
                .map_err(at("finish"))?
                .finish(&mut draft, &mut Generator::new(fresh_seed()));
            catalogue.ids().for_each(|id| stored.set(&catalogue, id, draft.value(id)));
        }
        Ok(())
    })
}

/// Only of a valid character.
fn finished(app: &App, call: &Call, stored: &Stored) -> Outcome<(Sheet, Catalogue)> {
    let (base, catalogue) = stored.setting(app)?;
    let worksheet = stored.worksheet(&catalogue);
    faults(call.lang, stored, &worksheet).into_iter().next().map_or(Ok(()), Err)?;
    let sheet = as_it_stands(stored, base.as_ref(), &worksheet).ok_or(Problem::NotAllowedNow)?;
    Ok((sheet, catalogue))
}

pub(super) fn save(app: &Arc<App>, call: &Call) -> Outcome {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Asked {
        revision: u64,
        file: Option<String>,
        #[serde(default)]
        force: bool,
    }
    let asked: Asked = call.json()?;
    revise(app, call, asked.revision, |stored| {
        let sheet = finished(app, call, stored)?.0;
        let file = asked
            .file
            .or(stored.file.clone())
            .unwrap_or_else(|| format!("{}.txt", safe_file_stem(&sheet.identity.name)));
        let known = stored.stamp.as_deref().filter(|_| stored.file.as_ref() == Some(&file));
        let stamp = super::files::store(app, &file, &sheet.to_string(), known, asked.force)?;
        (stored.file, stored.stamp) = (Some(file), Some(stamp.to_string()));
        Ok(())
    })
}

pub(super) fn export(app: &Arc<App>, call: &Call) -> Outcome {
    let (sheet, catalogue) = finished(app, call, &Stored::load(app, call.id())?)?;
    let download = |extension, bytes| {
        Ok(Reply::Download { name: sheet.identity.name.clone(), extension, bytes })
    };
    let paper = if call.parameter("paper") == Some("letter") { Paper::Letter } else { Paper::A4 };
    match call.parameter("to").unwrap_or("text") {
        "text" => download("txt", sheet.to_string().into_bytes()),
        "pdf" => download(
            "pdf",
            metabaron::pdf(call.lang, &[Character::of(&sheet, &catalogue)], paper).bytes,
        ),
        "json" => Ok(metabaron::character_json(&sheet, &catalogue).into()),
        other => Err(at("to")(joute_files::Problem::unknown_key(other, ["text", "pdf", "json"]))),
    }
}

pub(super) fn roll(app: &Arc<App>, call: &Call) -> Outcome {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Asked {
        skill: String,
        /// A total, or a difficulty's name.
        at_least: Option<Value>,
        seed: Option<u64>,
    }
    let (asked, stored): (Asked, _) = (call.json()?, Stored::load(app, call.id())?);
    let (base, catalogue) = stored.setting(app)?;
    let sheet = as_it_stands(&stored, base.as_ref(), &stored.worksheet(&catalogue))
        .ok_or(Problem::NotAllowedNow)?;
    let attempt = Character::of(&sheet, &catalogue)
        .attempt(&asked.skill, Conditions::default())
        .map_err(at("skill"))?;
    let at_least = typed(asked.at_least.as_ref())
        .as_deref()
        .map(Difficulty::parse_total)
        .transpose()
        .map_err(at("at_least"))?;
    let seed = asked.seed.unwrap_or_else(fresh_seed);
    let (document, lines) =
        Trial { attempt, at_least, against: None }.roll(call.lang, &mut Generator::new(seed));
    Ok(super::joined(document, json!({ "seed": seed, "lines": lines })).into())
}
