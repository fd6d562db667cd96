//! The Méta-Baron creator.

mod choices;
mod page;
mod stored;

use std::sync::Arc;

use joute_engine::Generator;
use joute_files::Source;
use joute_metabaron::{
    Catalogue, Character, Compendium, Conditions, Difficulty, Sheet, Totals, Unfinishable,
};
use joute_view::metabaron::{self, Paper, Trial};
use joute_view::say;
use page::{Setting, described, exceeded, faults, own_file};
use serde::Deserialize;
use serde_json::{Value, json};
use stored::{Drift, Stored, catalogue, shelf};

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
    Ok(described(call.lang, id, stored, stored.drift(app).as_ref(), &catalogue(app)?)?.into())
}

pub(super) fn list(app: &Arc<App>, _: &Call) -> Outcome {
    let entry = |(file, _): (String, u64)| {
        let id = file.strip_suffix(".json")?;
        let Stored { choices, file, .. } = Stored::load(app, id).ok()?;
        Some(
            json!({ "id": id, "name": choices.name, "archetype": choices.archetype, "file": file }),
        )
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
    let (_naming, shelf) = (lock(&app.naming), shelf(app)?);
    let is_same_sheet = |(file, _): (String, u64)| {
        let id = file.strip_suffix(".json")?.to_owned();
        let draft = Stored::load(app, &id).ok()?;
        (draft.file == stored.file).then_some((id, draft))
    };
    if stored.file.is_some()
        && let Some((id, mut draft)) = shelf.names().into_iter().find_map(is_same_sheet)
    {
        if let Some(Drift::Changed(source)) = draft.drift(app) {
            draft.reload(&source?, &catalogue)?;
            draft.store(app, &id)?;
        }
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
    let mut stored = Some(Stored::load(app, call.id())?)
        .filter(|stored| stored.revision == revision)
        .ok_or(Problem::OutOfDate)?;
    change(&mut stored)?;
    stored.store(app, call.id())?;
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
        #[serde(default)]
        undo: bool,
        #[serde(default)]
        redo: bool,
        #[serde(default)]
        reload: bool,
    }
    let Asked {
        revision,
        name,
        archetype,
        sex,
        age,
        tpa,
        tpc,
        raise,
        lower,
        finish,
        undo,
        redo,
        reload,
    } = call.json()?;
    revise(app, call, revision, |stored| {
        let (lang, catalogue) = (call.lang, catalogue(app)?);
        if (undo && stored.undo().is_none()) || (redo && stored.redo().is_none()) {
            return Err(Problem::NotAllowedNow.into());
        }
        if reload {
            let file = stored.file.clone().ok_or(Problem::NotAllowedNow)?;
            stored.reload(&app.folder.open(&file)?, &catalogue)?;
        }
        let (mut choices, catalogue) =
            (stored.choices.clone(), Setting::of(stored, &catalogue)?.catalogue);
        for (field, typed) in
            choices.texts_mut().into_iter().zip([name, archetype, sex, age, tpa, tpc])
        {
            // Enough to be refused as too long.
            typed
                .into_iter()
                .for_each(|typed| *field = typed.chars().take(2 * joute_files::MAX_NAME).collect());
        }
        let refused = |id, refusal| metabaron::refusal(lang, &catalogue, id, refusal);
        for (key, is_up) in
            raise.iter().map(|key| (key, true)).chain(lower.iter().map(|key| (key, false)))
        {
            let id = catalogue
                .locate(key)
                .ok_or(Problem::NoSuchItem { found: joute_files::excerpt(key) })?;
            let step = choices.worksheet(&catalogue).step(id, is_up);
            let value = step.map_err(|refusal| Fault::said(refused(id, refusal), key))?;
            choices.values.insert(catalogue.key(id), value.to_string());
        }
        if let Some(name) = finish {
            let (compendium, chance) =
                (compendium(app, &catalogue)?, &mut Generator::new(fresh_seed()));
            let archetype = compendium.archetype(&name).map_err(at("finish"))?;
            let finished =
                choices.worksheet(&catalogue).finished(archetype, chance).map_err(|why| {
                    let complaint = match why {
                        Unfinishable::Total(total) => metabaron::unreachable(lang, total),
                        Unfinishable::Value(id, refusal) => refused(id, refusal),
                        Unfinishable::Overspent { budget, by } => {
                            exceeded(lang, budget, by).with_fix(say!(lang, "budget-exceeded-fix"))
                        }
                    };
                    Fault::said(complaint, "finish")
                })?;
            choices.values.extend(
                catalogue.ids().map(|id| (catalogue.key(id), finished.value(id).to_string())),
            );
        }
        stored.choose(choices);
        Ok(())
    })
}

/// The draft with what its file has gained since, such as a wound, so that no answer is out of date.
fn current(app: &App, call: &Call) -> Outcome<Stored> {
    let mut stored = Stored::load(app, call.id())?;
    if let Some(Drift::Changed(source)) = stored.drift(app) {
        stored.reload(&source?, &catalogue(app)?)?;
    }
    Ok(stored)
}

/// Only of a valid character.
fn finished(app: &App, call: &Call, stored: &Stored) -> Outcome<(Sheet, Catalogue)> {
    let (setting, choices) = (Setting::of(stored, &catalogue(app)?)?, &stored.choices);
    faults(call.lang, choices, &choices.worksheet(&setting.catalogue))
        .into_iter()
        .next()
        .map_or(Ok(()), Err)?;
    Ok((setting.sheet(choices).ok_or(Problem::NotAllowedNow)?, setting.catalogue))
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
        let file =
            asked.file.or(stored.file.clone()).unwrap_or_else(|| own_file(&sheet.identity.name));
        let known = stored.stamp.as_deref().filter(|_| stored.file.as_ref() == Some(&file));
        let stamp = super::files::store(app, &file, &sheet.to_string(), known, asked.force)?;
        (stored.file, stored.stamp) = (Some(file), Some(stamp.to_string()));
        stored.base = Some(sheet.to_string());
        Ok(())
    })
}

pub(super) fn export(app: &Arc<App>, call: &Call) -> Outcome {
    let (sheet, catalogue) = finished(app, call, &current(app, call)?)?;
    let _turn = app.documents.wait()?;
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
    let (asked, stored): (Asked, _) = (call.json()?, current(app, call)?);
    let setting = Setting::of(&stored, &catalogue(app)?)?;
    let (sheet, catalogue) =
        (setting.sheet(&stored.choices).ok_or(Problem::NotAllowedNow)?, setting.catalogue);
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
