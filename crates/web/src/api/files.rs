//! The folder's rosters, sheets and other files.

use std::sync::Arc;

use joute_fighters::artefacts::Inventory;
use joute_fighters::{Roster, Rules};
use joute_files::{Existing, Source, Stamp, save};
use joute_metabaron::{Catalogue, Sheet};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::App;
use crate::call::Call;
use crate::fault::{Outcome, Problem, at};
use crate::folder::MOST_LISTED;

const TEXTS: [&str; 4] = ["txt", "csv", "tsv", "toml"];
const OTHERS: [&str; 4] = ["xlsx", "ods", "json", "py"];
/// A larger file is listed without its kind, which takes several readings to tell.
const MOST_SNIFFED: u64 = 256 * 1024;

/// The folder may hold anything else too, which is none of the server's business.
fn extension<'n>(name: &'n str, known: &[&str]) -> Option<&'n str> {
    name.rsplit_once('.')
        .map(|(_, end)| end)
        .filter(|end| known.iter().any(|known| end.eq_ignore_ascii_case(known)))
}

pub(super) fn check_writable(name: &str) -> Outcome<()> {
    extension(name, &TEXTS)
        .map(drop)
        .ok_or_else(|| Problem::NotAFileName { found: joute_files::excerpt(name) }.into())
}

pub(super) fn list(app: &Arc<App>, _: &Call) -> Outcome {
    let _turn = app.documents.wait()?;
    let (rules, catalogue) = (Rules::default(), Catalogue::embedded());
    let kind = |name: &str| {
        let source = app.folder.open(name).ok()?;
        match () {
            () if extension(name, &["toml"]).is_some() => {
                Rules::read(&source).is_ok().then_some("rules")
            }
            () if Roster::read(&source, &rules).is_ok() => Some("roster"),
            () if Sheet::read(&source, &catalogue).is_ok() => Some("sheet"),
            () if Inventory::read(&source, &rules).is_ok() => Some("artefacts"),
            () => joute_warriors::Roster::read(&source).is_ok().then_some("warriors"),
        }
    };
    let known = app
        .folder
        .names()
        .into_iter()
        .filter(|(name, _)| extension(name, &TEXTS).or(extension(name, &OTHERS)).is_some());
    let files: Value = known.take(MOST_LISTED).map(|(name, size)| json!({ "kind": (size <= MOST_SNIFFED).then(|| kind(&name)).flatten(), "name": name })).collect();
    Ok(json!({ "folder": app.folder.root().display().to_string(), "files": files }).into())
}

fn described(source: &Source) -> Outcome {
    Ok(json!({ "text": source.text(), "stamp": source.stamp().to_string() }).into())
}

pub(super) fn read(app: &Arc<App>, call: &Call) -> Outcome {
    extension(call.id(), &OTHERS).map_or_else(|| check_writable(call.id()), |_| Ok(()))?;
    described(&app.folder.open(call.id())?)
}

/// Any bytes that Joute reads, a workbook's too, as text.
pub(super) fn decode(app: &Arc<App>, call: &Call) -> Outcome {
    described(
        &Source::from_bytes_as("", &call.body, app.folder.encoding)
            .map_err(at(call.parameter("name").unwrap_or("body")))?,
    )
}

/// A file that is there is replaced only if it still has this stamp, or by force.
pub(super) fn store(
    app: &App,
    name: &str,
    text: &str,
    stamp: Option<&str>,
    force: bool,
) -> Outcome<Stamp> {
    check_writable(name)?;
    let existing = match stamp.and_then(|stamp| stamp.parse().ok()) {
        _ if force => Existing::Replace,
        stamp => stamp.map_or(Existing::Keep, Existing::ReplaceIfStamped),
    };
    // Without a mark, this UTF-8 would be read back in the encoding that was named.
    let mark = if app.folder.encoding.is_some() { "\u{feff}" } else { "" };
    save(&app.folder.path(name)?, format!("{mark}{text}"), existing).map_err(at(name))?;
    Ok(Source::from_text("", text).stamp())
}

pub(super) fn write(app: &Arc<App>, call: &Call) -> Outcome {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Asked {
        text: String,
        stamp: Option<String>,
        #[serde(default)]
        force: bool,
    }
    let Asked { text, stamp, force } = call.json()?;
    Ok(json!({ "stamp": store(app, call.id(), &text, stamp.as_deref(), force)?.to_string() })
        .into())
}
