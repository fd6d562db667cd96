//! `export`, which writes its document to a file or to a pipe.

use std::io::{self, IsTerminal, Write};

use joute_app::metabaron::export::{ExportFormat, ExportRequest};
use joute_app::values::File;
use joute_app::{Use, request};
use joute_files::{Existing, Haste, Problem, safe_file_stem};
use joute_view::problems::Complaint;
use joute_view::{Attachment, Shown, metabaron, say};
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Failure, Result};

request! {
    pub(super) struct Export {
        request: ExportRequest,
        out: Option<File>,
        force: bool,
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Written<'a> {
    Text(&'a str),
    File(&'a str),
}

pub(super) fn run(context: &Context, Export { request, out, force }: Export) -> Result {
    let (lang, to) = (context.lang, request.to);
    if out.is_none() && to == ExportFormat::Json {
        let mut context = context.clone();
        context.common.json = true;
        return context.answer_use(request);
    }
    let exported = context.gather(|context| request.run(context))?;
    let Attachment { subject, extension, bytes } = metabaron::export(lang, &exported);
    let mut stdout = io::stdout();
    let file = match out {
        Some(file) => file.0,
        None if to != ExportFormat::Pdf => {
            let text = String::from_utf8_lossy(&bytes);
            return context.answer(&Written::Text(&text), exported.document(lang).lines());
        }
        // A PDF is never sent to a terminal.
        None if stdout.is_terminal() || context.common.json => {
            format!("{}.{extension}", safe_file_stem(&subject))
        }
        None => return Ok(stdout.write_all(&bytes).and_then(|()| stdout.flush())?),
    };
    let existing = if force { Existing::Replace } else { Existing::Keep };
    context.store.save(&file, &bytes, existing, Haste::Waits).map_err(|problem| {
        let complaint = Complaint::of(lang, &problem);
        let fix = (problem == Problem::FileExists).then(|| say!(lang, "export-force"));
        Failure::Input(Complaint { fix: fix.or(complaint.fix), ..complaint }.at(lang, &file))
    })?;
    context.answer(&Written::File(&file), [metabaron::saved(lang, &file)])
}
