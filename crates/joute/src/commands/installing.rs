//! What goes beside an installed `joute`: shell completions and manual pages.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use joute_app::template::Template;
use joute_app::values::File;
use joute_app::{in_file, request, words};
use joute_files::{Existing, Haste};
use joute_view::{Lang, Line, say};
use serde::Serialize;

use crate::context::Context;
use crate::failure::Result;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ShellName(Shell);

words!(
    ShellName,
    "SHELL",
    [
        ("bash", ShellName(Shell::Bash)),
        ("zsh", ShellName(Shell::Zsh)),
        ("fish", ShellName(Shell::Fish)),
        ("powershell", ShellName(Shell::PowerShell)),
        ("elvish", ShellName(Shell::Elvish)),
    ]
);

request! {
    pub(crate) struct Completions {
        shell: ShellName => positional(),
    }

    pub(crate) struct Manual {
        out: File => label("FOLDER"),
    }
}

pub(super) fn completions(
    context: &Context,
    Completions { shell }: Completions,
    mut root: Command,
) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(shell.0, &mut root, "joute", &mut script);
    let script = Template { text: String::from_utf8_lossy(&script).into() };
    context.answer(&script, script.text.lines().map(Line::from))
}

pub(super) fn manual(context: &Context, Manual { out }: Manual, mut root: Command) -> Result {
    #[derive(Serialize)]
    struct Pages {
        files: Vec<String>,
    }
    context.store.create_folder(&out).map_err(in_file(&out))?;
    root.build();
    let (mut pending, mut files) = (vec![&root], Vec::new());
    while let Some(command) = pending.pop() {
        let file = std::path::Path::new(&*out)
            .join(Man::new(command.clone()).get_filename())
            .display()
            .to_string();
        let saved = context.store.save(
            &file,
            page(context.lang, command)?.as_bytes(),
            Existing::Replace,
            Haste::Hurries,
        );
        saved.map_err(in_file(&file))?;
        files.push(file);
        pending.extend(command.get_subcommands());
    }
    files.sort();
    let said = say!(context.lang, "manual-written", count = files.len(), folder = &*out);
    context.answer(&Pages { files }, [said.into()])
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
