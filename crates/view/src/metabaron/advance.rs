//! The ledger of character points, and what a raise costs.

use joute_app::metabaron::advance::{Advanced, Raise};
use joute_dice::DiceCode;
use joute_metabaron::Character;

use super::terms::{entries, indented, is_listed, saved};
use crate::{Align, Document, Lang, Shown, Table, Tone, say};

impl Shown for Raise {
    fn document(&self, lang: Lang) -> Document<'_> {
        let (name, &Self { from, to, cost, .. }) = (&self.quote.ability.name, self);
        let quote = say!(lang, "advance-quote", name = name, from = from, to = to, cost = cost);
        Document::default().saying([Tone::Strong.line(quote)])
    }
}

/// What one more point would cost in each attribute and trained skill.
fn prices(lang: Lang, character: &Character) -> Table {
    let mut table = Table::new([Align::Left, Align::Left, Align::Right]);
    table.header([String::new(), say!(lang, "column-rolls"), say!(lang, "column-next-point")]);
    for ability in character.abilities().iter().filter(|ability| is_listed(ability)) {
        let cost = ability.cost_of(DiceCode::from_points(1));
        table.row([
            indented(&ability.name, ability.rank),
            ability.pool.to_string(),
            cost.to_string(),
        ]);
    }
    table
}

fn after_quote<'d>(lang: Lang, advanced: &Advanced) -> Document<'d> {
    let undone =
        advanced.undone.iter().map(|line| say!(lang, "advance-undone", line = line.to_string()));
    let mut ledger = Table::new([Align::Right]);
    entries(lang, &advanced.ledger).for_each(|entry| ledger.row(entry));
    let balance = say!(lang, "ledger-balance", points = advanced.ledger.points.to_string());
    let document =
        Document::default().saying(undone).table(ledger, 2).saying([Tone::Strong.line(balance)]);
    match &advanced.unchanged {
        Some(character) => document.gap().table(prices(lang, character), 0),
        None if advanced.saved => document.saying([saved(lang, &advanced.file)]),
        None => document.saying([Tone::Info.line(say!(lang, "advance-not-saved"))]),
    }
}

impl Shown for Advanced {
    fn document(&self, lang: Lang) -> Document<'_> {
        let quote =
            self.advance.as_ref().filter(|_| !self.was_quoted).map(|raise| raise.document(lang));
        quote.unwrap_or_default().then(after_quote(lang, self))
    }
}
