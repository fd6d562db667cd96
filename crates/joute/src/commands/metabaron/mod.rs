//! `joute metabaron`.

mod advance;
mod creation;
mod documents;
mod fight;
mod files;
mod rolls;

use joute_dice::DiceCode;
use joute_metabaron::Totals;
use joute_view::metabaron;

use crate::arguments::{GivenTotals, Metabaron, SheetFile};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::Purpose;

pub(super) fn run(context: &Context, command: Metabaron) -> Outcome {
    match command {
        Metabaron::New(options) => creation::new(context, &options),
        Metabaron::Edit { sheet, creating, changes } if changes == Default::default() => {
            creation::edit(context, &sheet, &creating)
        }
        Metabaron::Edit { sheet, creating, changes } => {
            creation::change(context, &sheet, &creating.making, changes)
        }
        Metabaron::Check { sheet, totals } => check(context, &sheet, totals.into()),
        Metabaron::Show(file) => {
            let catalogue = files::catalogue(context, &file.data, Purpose::Use)?;
            let (_, sheet) = files::sheet(context, &file.sheet, &catalogue, files::Warnings::All)?;
            context.answer(|| metabaron::sheet_json(&sheet), || metabaron::sheet(&sheet))
        }
        Metabaron::Random { making, count } => creation::random(context, &making, count),
        Metabaron::Roll(options) => rolls::roll(context, &options),
        Metabaron::Odds(options) => rolls::odds(context, &options),
        Metabaron::Advance(options) => advance::run(context, &options),
        Metabaron::Export(options) => documents::export(context, &options),
        Metabaron::Fight(options) => fight::run(context, &options),
        Metabaron::Party(sheets) => documents::party(context, &sheets),
        Metabaron::Import { file, data, out } => {
            documents::import(context, &file, &data, out.as_deref())
        }
    }
}

impl From<GivenTotals> for Totals<Option<DiceCode>> {
    fn from(GivenTotals { tpa, tpc }: GivenTotals) -> Self {
        Self { tpa, tpc }
    }
}

fn check(context: &Context, file: &SheetFile, expected: Totals<Option<DiceCode>>) -> Outcome {
    let catalogue = files::catalogue(context, &file.data, Purpose::Check)?;
    let source = context.open(&file.sheet, Purpose::Check)?;
    let verdict = joute_metabaron::check(&source, &catalogue, expected);
    if verdict.sheet.is_none() && !context.wants_json {
        return Err(context.refuse_source(&source, Format::Sheet, &verdict.report, Purpose::Check));
    }
    context.tell(&verdict.report);
    let printed = context.answer(
        || metabaron::verdict_json(&verdict),
        || metabaron::verdict(context.lang, &verdict),
    );
    if verdict.report.has_errors() { Err(Failure::Reported) } else { printed }
}
