//! `joute serve`.

use std::path::PathBuf;

use joute_view::problems::Complaint;
use joute_view::{Tone, say};
use joute_web::Server;
use serde_json::json;

use crate::context::Context;
use crate::failure::Outcome;

/// The same each time, since a browser keeps its settings by address.
const USUAL_PORT: u16 = 7421;

pub(super) fn run(
    context: &Context,
    port: Option<u16>,
    folder: Option<PathBuf>,
    opens: bool,
) -> Outcome {
    let (lang, folder) = (context.lang, folder.unwrap_or_else(|| ".".into()));
    let folder = std::fs::create_dir_all(&folder)
        .and_then(|()| std::path::absolute(&folder))
        .map_err(|error| {
            context.refuse_option("--dir", Complaint::of(lang, &joute_files::Problem::from(error)))
        })?;
    let bind = |port| Server::bind(port, folder.clone(), lang, context.threads());
    let server =
        port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind).map_err(|_| {
            let complaint = Complaint::new(say!(
                lang,
                "serve-port-taken",
                port = port.unwrap_or(0).to_string()
            ));
            context.refuse_option("--port", complaint.with_fix(say!(lang, "serve-port-fix")))
        })?;

    let (url, folder) = (server.url(), folder.display().to_string());
    context.answer(
        || json!({ "url": url, "folder": folder }),
        || vec![Tone::Info.line(say!(lang, "serve-ready", url = &url, folder = &folder))],
    )?;
    if opens {
        // Without a browser, the address is there to be copied.
        let _ = open::that_detached(&url);
    }
    Ok(server.reading(context.encoding).run()?)
}
