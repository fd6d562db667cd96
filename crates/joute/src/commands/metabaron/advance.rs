//! `advance`.

use joute_dice::DiceCode;
use joute_metabaron::{Character, Compendium, Key, Quote, Record};
use joute_view::{Line, Tone, metabaron, say};
use serde_json::json;

use super::creation::saved;
use super::files::{self, Warnings};
use crate::arguments::Advancing;
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::Purpose;

pub(super) fn run(context: &Context, options: &Advancing) -> Outcome {
    let (lang, path) = (context.lang, &options.sheet.sheet);
    let catalogue = files::catalogue(context, &options.sheet.data, Purpose::Use)?;
    let (source, mut sheet) = files::sheet(context, path, &catalogue, Warnings::AtTheTable)?;
    let (before, refuse) = (Character::of(&sheet, &catalogue), files::refuse(context, path));
    let mut lines = Vec::new();

    if options.undo {
        let undone = sheet.play.undo().map_err(&refuse)?;
        lines.push(say!(lang, "advance-undone", line = undone.to_string()).into());
    }
    if let Some(points) = options.award {
        let award = format!("{points};{}", options.reason.as_deref().unwrap_or_default());
        sheet.play.add(Record::parse(Key::Award, &award, Compendium::embedded()).map_err(&refuse)?);
    }
    let raise = options.by.unwrap_or(DiceCode::from_points(1));
    let quote = options.skill.as_ref().map(|skill| before.quote(skill, raise));
    let quote = quote.transpose().map_err(&refuse)?;
    let mut is_wanted = !options.dry_run;
    if let Some(quote) = &quote {
        context.console().show(&[metabaron::quote(lang, quote)])?;
        sheet.play.buy(quote).map_err(&refuse)?;
        is_wanted = is_wanted && (options.yes || confirm(context, quote)?);
    }

    let is_changed = sheet.play != before.play;
    if is_changed && is_wanted {
        files::write_back(context, &sheet, &source, path)?;
    }
    let play = if is_wanted || options.dry_run { &sheet.play } else { &before.play };
    lines.extend(metabaron::ledger(lang, play));
    match (is_changed, is_wanted) {
        (false, _) => {
            lines.extend([Line::default()].into_iter().chain(metabaron::prices(lang, &before)))
        }
        (true, true) => lines.push(saved(context, path)),
        (true, false) => lines.push(Tone::Info.line(say!(lang, "advance-not-saved"))),
    }
    let document = json!({
        "points": play.points(),
        "ledger": metabaron::ledger_json(play),
        "advance": quote.as_ref().map(metabaron::quote_json),
        "saved": is_changed && is_wanted,
    });
    context.answer(|| document, || lines)
}

/// A script is only asked about an attribute at 0D.
fn confirm(context: &Context, quote: &Quote) -> Outcome<bool> {
    let (lang, console) = (context.lang, context.console());
    Ok(if quote.needs_confirmation() {
        console.confirm(&say!(lang, "confirm-gift", name = &quote.ability.name))?
    } else {
        !console.is_person() || console.confirm(&say!(lang, "confirm-advance"))?
    })
}
