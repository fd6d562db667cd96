//! What goes beside an installed `joute`: shell completions and manual pages.

use std::path::Path;
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use joute_files::{Existing, Problem, save_often};
use joute_view::problems::Complaint;
use joute_view::{Lang, Line, say};
use serde_json::json;

use crate::arguments::described;
use crate::context::Context;
use crate::failure::Outcome;

pub(super) fn completions(context: &Context, shell: Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(context.lang), "joute", &mut script);
    let script = String::from_utf8_lossy(&script);
    context.answer(|| json!({ "text": script }), || script.lines().map(Line::from))
}

pub(super) fn manual(context: &Context, folder: &Path) -> Outcome {
    let lang = context.lang;
    let refuse = |path: &Path, problem: Problem| {
        context.refuse_option(&path.display().to_string(), Complaint::of(lang, &problem))
    };
    fs::create_dir_all(folder).map_err(|error| refuse(folder, error.into()))?;
    let mut root = described(lang);
    root.build();
    let (mut pending, mut files) = (vec![&root], Vec::new());
    while let Some(command) = pending.pop() {
        let path = folder.join(Man::new(command.clone()).get_filename());
        save_often(&path, page(lang, command)?, Existing::Replace)
            .map_err(|problem| refuse(&path, problem))?;
        files.push(path.display().to_string());
        pending.extend(command.get_subcommands());
    }
    files.sort();
    let said =
        say!(lang, "manual-written", count = files.len(), folder = folder.display().to_string());
    context.answer(|| json!({ "files": files }), || vec![said.into()])
}

fn page(lang: Lang, command: &Command) -> io::Result<String> {
    let man = Man::new(command.clone()).source(concat!("joute ", env!("CARGO_PKG_VERSION")));
    let mut bytes = Vec::new();
    man.render_title(&mut bytes)?;
    man.render_name_section(&mut bytes)?;
    man.render_synopsis_section(&mut bytes)?;
    man.render_options_section(&mut bytes)?;
    if command.has_subcommands() {
        man.render_subcommands_section(&mut bytes)?;
    }
    // `--help` ends with a heading, then the examples.
    let ending = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut examples = Roff::new();
    examples.control("SH", [&*say!(lang, "manual-example")]).control("nf", []);
    for example in ending.lines().skip(1) {
        examples.text([roman(example.trim())]);
    }
    examples.control("fi", []).to_writer(&mut bytes)?;
    let name = format!(".SH {}\n", say!(lang, "manual-name"));
    Ok(String::from_utf8_lossy(&bytes).replacen(".SH NAME\n", &name, 1))
}
