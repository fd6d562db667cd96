//! `advance`, which shows what a raise costs and asks before buying it.

use joute_api::Reply;
use joute_app::Answer;
use joute_app::metabaron::advance::{AdvanceRequest, Decision, Raise};
use joute_engine::Control;
use joute_view::{Shown, say};

use crate::context::Context;
use crate::failure::Result;

pub(super) fn run(context: &Context, request: AdvanceRequest) -> Result {
    let control = &mut Control::unwatched(1);
    let Answer { response: proposal, mut notices } =
        joute_app::Context::gather(&context.store, control, |context| request.propose(context))?;
    let (decision, was_quoted) = match request.decision(&proposal) {
        Ok(decision) => (decision, false),
        // A script is only asked about an attribute at 0D.
        Err(raise) if !raise.quote.needs_confirmation() && !context.console().is_person() => {
            (Decision::Save, false)
        }
        Err(raise) => {
            context.tell(&std::mem::take(&mut notices));
            (ask(context, raise)?, true)
        }
    };
    let mut response = context.gather(|context| proposal.settle(decision, context))?;
    response.was_quoted = was_quoted;
    context.show(&*Box::<dyn Reply>::from(Answer { response, notices }))
}

fn ask(context: &Context, raise: &Raise) -> Result<Decision> {
    let (lang, console) = (context.lang, context.console());
    console.show(&Vec::from_iter(raise.document(lang).lines()))?;
    let question = if raise.quote.needs_confirmation() {
        say!(lang, "confirm-gift", name = &raise.quote.ability.name)
    } else {
        say!(lang, "confirm-advance")
    };
    Ok(if console.confirm(&question)? { Decision::Save } else { Decision::Decline })
}
