//! Luck that is written down as it is drawn, or read back from a record.

use joute_engine::{Chance, Generator, Percent};

/// A recorded outcome overrules the generator, which is still drawn from so that a resumed battle
/// goes on as if it had never stopped.
pub(crate) struct Rolls<'r> {
    pub(crate) dice: Generator,
    recorded: &'r [u32],
    pub(crate) outcomes: Vec<u32>,
}

impl<'r> Rolls<'r> {
    pub(crate) fn new(dice: Generator, recorded: &'r [u32]) -> Self {
        Self { dice, recorded, outcomes: Vec::new() }
    }

    /// An impossible one is brought within `most`, and then no longer matches its record.
    fn note(&mut self, drawn: u32, most: u32) -> u32 {
        let outcome =
            self.recorded.get(self.outcomes.len()).map_or(drawn, |&recorded| recorded.min(most));
        self.outcomes.push(outcome);
        outcome
    }
}

impl Chance for Rolls<'_> {
    fn draw_percent(&mut self, chance: Percent) -> bool {
        let drawn = self.dice.draw_percent(chance);
        self.note(drawn.into(), 1) == 1
    }

    fn draw_successes(&mut self, tries: u32, chance: Percent) -> u32 {
        let drawn = self.dice.draw_successes(tries, chance);
        self.note(drawn, tries)
    }

    fn draw_pick(&mut self, options: usize) -> usize {
        let drawn = self.dice.draw_pick(options);
        self.note(drawn as u32, options as u32 - 1) as usize
    }
}
