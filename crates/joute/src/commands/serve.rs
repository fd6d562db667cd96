//! `joute serve`.

use joute_app::values::{File, Whole};
use joute_app::{at, request};
use joute_view::problems::Complaint;
use joute_view::{Tone, say};
use joute_web::Server;
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Failure, Result};

/// The same each time, since a browser keeps its settings by address.
const USUAL_PORT: u16 = 7421;

request! {
    pub(crate) struct Serve {
        port: Option<Whole<0, { u16::MAX as u64 }>>,
        dir: Option<File> => label("FOLDER"),
        no_open: bool,
    }
}

#[derive(Serialize)]
struct Ready {
    url: String,
    folder: String,
}

pub(super) fn run(context: &Context, Serve { port, dir, no_open }: Serve) -> Result {
    let (lang, port, folder) =
        (context.lang, port.map(|port| port.0 as u16), dir.as_deref().unwrap_or("."));
    context.store.create_folder(folder).map_err(at("dir"))?;
    let folder = std::path::absolute(folder)?;
    let bind =
        |port| Server::bind(port, folder.clone(), lang, context.threads(), context.common.encoding);
    let server =
        port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind).map_err(|_| {
            let complaint = Complaint::new(say!(
                lang,
                "serve-port-taken",
                port = port.unwrap_or(0).to_string()
            ));
            Failure::Input(complaint.with_fix(say!(lang, "serve-port-fix")).at(lang, "--port"))
        })?;

    let ready = Ready { url: server.url(), folder: folder.display().to_string() };
    context.answer(
        &ready,
        [Tone::Info.line(say!(lang, "serve-ready", url = &ready.url, folder = &ready.folder))],
    )?;
    if !no_open {
        // Without a browser, the address is there to be copied.
        let _ = open::that_detached(&ready.url);
    }
    Ok(server.run()?)
}
