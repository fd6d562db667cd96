//! The folder's files, a roster's cells, and the pages' words.

use std::collections::BTreeMap;

use joute_app::fighters::grid::{GridRequest, RosterGrid};
use joute_app::folder::{self, FileText, ListedFile, ReadRequest, WriteRequest};
use joute_app::{Answer, Result, in_file, request};
use joute_files::{Encoding, Severity, Source};
use joute_view::problems::WordedNotice;
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::route::Route;

request! {
    pub(super) struct Nothing {}

    pub(super) struct DecodeRequest {
        /// What errors call the file.
        name: Option<String>,
        encoding: Option<Encoding>,
    }
}

#[derive(Serialize, JsonSchema)]
struct Words {
    lang: &'static str,
    words: BTreeMap<&'static str, String>,
}

#[derive(Serialize, JsonSchema)]
struct Folder {
    folder: String,
    files: Vec<ListedFile>,
}

#[derive(Serialize, JsonSchema)]
struct Roster {
    #[serde(flatten)]
    grid: RosterGrid,
    problems: Vec<CellProblem>,
    warnings: Vec<CellProblem>,
}

#[derive(Serialize, JsonSchema)]
struct CellProblem {
    #[serde(flatten)]
    problem: WordedNotice,
    row: Option<usize>,
    column: Option<usize>,
}

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /words", |call, Nothing {}| {
            Ok(Words { lang: call.lang.tag(), words: call.lang.messages_under("web-").collect() })
        }),
        Route::new("GET /files", list),
        Route::new("GET /files/{id}", |call, request: ReadRequest| {
            Ok(call.gather(|context| request.run(context))?.response)
        }),
        Route::new("PUT /files/{id}", |call, request: WriteRequest| {
            Ok(call.gather(|context| request.run(context))?.response)
        }),
        Route { takes_bytes: true, ..Route::new("POST /decode", decode) },
        Route::new("POST /roster", roster),
    ]
}

fn list(call: &Call, _: Nothing) -> Result<Folder> {
    let _turn = call.api.reading.wait()?;
    Ok(Folder {
        folder: call.api.folder.clone(),
        files: call.gather(|context| Ok(folder::list(context)))?.response,
    })
}

/// Any bytes that Joute reads, a workbook's too, as text.
fn decode(call: &Call, DecodeRequest { name, encoding }: DecodeRequest) -> Result<FileText> {
    let name = name.as_deref().unwrap_or("body");
    Ok(Source::from_bytes_as(name, call.body, encoding.or(call.api.encoding))
        .map_err(in_file(name))?
        .into())
}

fn roster(call: &Call, request: GridRequest) -> Result<Roster> {
    let Answer { response: grid, notices } = call.gather(|context| request.run(context))?;
    let all = |severity: Severity| {
        let of_rules = notices.iter().map(|notice| (notice, None));
        let placed = of_rules.chain(grid.notices.iter().map(|(notice, cell)| (notice, *cell)));
        let worded = |(notice, cell): (_, Option<(usize, Option<usize>)>)| CellProblem {
            problem: WordedNotice::of(call.lang, notice),
            row: cell.map(|cell| cell.0),
            column: cell.and_then(|cell| cell.1),
        };
        placed.filter(|(notice, _)| notice.severity == severity).map(worded).collect()
    };
    Ok(Roster { problems: all(Severity::Error), warnings: all(Severity::Warning), grid })
}
