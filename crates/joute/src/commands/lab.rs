//! The lab's commands, which can also write a page and print CSV.

use joute_api::Entry;
use joute_app::values::File;
use joute_app::{Given, Request, in_file, request};
use joute_files::{Existing, Haste, Problem, Source};
use joute_view::{Tone, say};

use crate::command::Command;
use crate::context::Context;
use crate::failure::Result;

const NAMES: [&str; 8] = [
    "fighters balance",
    "fighters tune",
    "fighters sweep",
    "fighters equip",
    "warriors balance",
    "warriors sweep",
    "rpgmaker curve",
    "rpgmaker tune",
];

request! {
    pub(crate) struct Reporting {
        html: Option<File>,
        csv: bool => excludes("json"),
        json: bool,
    }
}

pub(super) fn command(entry: &'static Entry) -> Option<Command> {
    NAMES.contains(&entry.name).then(|| {
        let fields = [(entry.fields)(), Reporting::all_fields()].concat();
        let run = Box::new(move |context: &Context, given| run(entry, context, given));
        Command { name: entry.name, fields, run }.without(&["save"])
    })
}

fn run(entry: &Entry, context: &Context, mut given: Given) -> Result {
    let own = Reporting::all_fields()
        .into_iter()
        .filter_map(|field| given.shift_remove_entry(field.name));
    let Reporting { html, csv, .. } = Reporting::read(&own.collect())?;
    // A terminal does not show the tuned roster's text, so it would otherwise be lost.
    if ["fighters tune", "fighters balance"].contains(&entry.name) {
        given.insert("save".into(), true.into());
    }
    let work = (entry.read)(&given)?;
    if let Some(name) = html.as_deref() {
        check_page(context, name).map_err(in_file(name))?;
    }
    let (reply, lang) = (context.run(work)?, context.lang);
    let document = reply.document(lang);
    let written =
        html.as_deref().map_or(Ok(()), |name| write_page(context, name, &document.page(lang)));
    let shown =
        context.show_as(&*reply, if csv { document.into_csv(&reply.records()) } else { document });
    written.and(shown)
}

/// An earlier report is replaced, but not a roster named by mistake.
fn check_page(context: &Context, name: &str) -> Result<(), Problem> {
    let is_page =
        |source: Source| source.text().is_empty() || source.text().starts_with("<!DOCTYPE html>");
    if context.store.version(name).is_some() && !context.store.open(name).is_ok_and(is_page) {
        return Err(Problem::FileExists);
    }
    context.store.check_place(name)
}

fn write_page(context: &Context, name: &str, page: &str) -> Result {
    context
        .store
        .save(name, page.as_bytes(), Existing::Replace, Haste::Waits)
        .map_err(in_file(name))?;
    context.output.aside(&[Tone::Info.line(say!(context.lang, "saved", file = name))]);
    Ok(())
}
