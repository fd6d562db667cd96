//! What the lab's page edits, and the plot of a formula.

use joute_app::fighters::plot::PlotRequest;
use joute_app::fighters::table::TableRequest;
use joute_view::fighters::table::LabTable;

use crate::route::Route;

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /lab/table", |call, table: TableRequest| {
            Ok(LabTable::of(call.lang, &call.gather(|context| table.run(context))?.response))
        }),
        Route::new("POST /lab/plot", |call, plot: PlotRequest| {
            call.reply(|context| plot.run(context))
        }),
    ]
}
