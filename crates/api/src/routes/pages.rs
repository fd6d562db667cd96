//! The pages' words, a roster's cells, and shared links.

use std::collections::BTreeMap;

use joute_app::fighters::grid::{GridPlace, GridRequest, RosterGrid};
use joute_app::links::{OpenRequest, ShareRequest};
use joute_app::{Answer, Result};
use joute_files::Severity;
use joute_view::problems::WordedNotice;
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::route::{Nothing, Route};

#[derive(Serialize, JsonSchema)]
struct Words {
    lang: &'static str,
    words: BTreeMap<&'static str, String>,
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

pub(super) fn words() -> Route {
    Route::new("GET /words", |call, Nothing {}| {
        Ok(Words { lang: call.lang.tag(), words: call.lang.messages_under("web-").collect() })
    })
}

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /roster", roster),
        Route::new("POST /links", |call, share: ShareRequest| {
            call.reply(|context| share.run(context))
        }),
        Route::new("POST /links/open", |call, open: OpenRequest| {
            call.reply(|context| open.run(context))
        }),
    ]
}

fn roster(call: &Call, request: GridRequest) -> Result<Roster> {
    let Answer { response: grid, notices } = call.gather(|context| request.run(context))?;
    let all = |severity: Severity| {
        let of_rules = notices.iter().map(|notice| (notice, None));
        let placed = of_rules.chain(grid.notices.iter().map(|(notice, cell)| (notice, *cell)));
        let worded = |(notice, cell): (_, Option<GridPlace>)| CellProblem {
            problem: WordedNotice::of(call.lang, notice),
            row: cell.map(|cell| cell.0),
            column: cell.and_then(|cell| cell.1),
        };
        placed.filter(|(notice, _)| notice.severity == severity).map(worded).collect()
    };
    Ok(Roster { problems: all(Severity::Error), warnings: all(Severity::Warning), grid })
}
