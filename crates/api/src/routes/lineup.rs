//! Who can fight, and the teams that a request names.

use joute_app::games::{GameKind, NewGame};
use joute_app::{Answer, Result};
use joute_view::gallery::Selection;

use crate::call::Call;
use crate::reply::Envelope;
use crate::route::Route;

pub(super) fn routes() -> Vec<Route> {
    vec![Route::new("POST /lineup", describe)]
}

fn describe(call: &Call, request: NewGame) -> Result<Envelope<Selection>> {
    let Answer { response, notices } = call.gather(|context| {
        Ok(if request.game == Some(GameKind::Warriors) {
            Selection::of(call.lang, &request.warriors(context)?)
        } else {
            Selection::of(call.lang, &request.fighters(context)?)
        })
    })?;
    Ok(Envelope::new(call.lang, response, &notices, false))
}
