//! Telling a file's format from its content, be it sound or not.

use joute_fighters::Rules;
use joute_fighters::artefacts::Inventory;
use joute_files::{Comments, Reading, Row, Source, fold, looks_numeric};
use joute_metabaron::{
    Books, Catalogue, Compendium, Setting, Sheet, Shipped, Totals, import, with_shipped,
};
use serde::Serialize;

use crate::format::Format;
use crate::notice::{Notice, Refusal, Result};

impl Format {
    /// Whether `source` is a sound file of this format, under Joute's own rules and catalogue.
    pub fn reads(self, source: &Source) -> bool {
        // Any file of comments would do as rules.
        (self != Self::Rules || source.lines().any(|line| line.starts_with('[')))
            && self.check(source, &Rules::default(), &Catalogue::embedded()).is_ok()
    }

    /// Its warnings, or its errors. Whatever leaves a sheet readable is a warning.
    pub(crate) fn check(
        self,
        source: &Source,
        rules: &Rules,
        catalogue: &Catalogue,
    ) -> Result<Vec<Notice>> {
        fn warnings<T>(reading: Reading<T, impl Serialize>) -> Result<Vec<Notice>> {
            Ok(Notice::all_of(reading?.warnings).collect())
        }
        match self {
            Self::Roster => warnings(joute_fighters::Roster::read(source, rules)),
            Self::Rules => warnings(Rules::read(source)),
            Self::Artefacts => warnings(Inventory::read(source, rules)),
            Self::Warriors => warnings(joute_warriors::Roster::read(source)),
            Self::Catalogue => warnings(Catalogue::read(source)),
            Self::Compendium => warnings(Compendium::read(source, catalogue)),
            Self::Setting => warnings(Setting::read(source)),
            Self::StatBlocks => match import(
                source,
                &with_shipped(&Books {
                    catalogue: catalogue.clone(),
                    ..Books::metabaron().clone()
                }),
            ) {
                imported if imported.sheets().next().is_none() => Err(imported.report.into()),
                _ => Ok(Vec::new()),
            },
            Self::Sheet => {
                let shipped =
                    Sheet::setting_named(source).and_then(|(name, _)| Shipped::named(&name).ok());
                let catalogue = shipped.map_or(catalogue, |shipped| &shipped.books().catalogue);
                let sheet = Sheet::read(source, catalogue)?.value;
                let mut checked = joute_metabaron::check(source, catalogue, Totals::default());
                // An imported character was never bound by creation's limits.
                let matters = |problem: &joute_metabaron::Problem| !sheet.play.is_imported() || problem.matters_in_play(&sheet);
                checked.report.diagnostics.retain(|found| matters(&found.problem));
                Ok(Refusal::from(checked.report).into_warnings().collect())
            }
        }
    }

    /// What a file with errors was meant to be, by the look of its first lines.
    pub(crate) fn resembling(source: &Source) -> Option<Self> {
        const LINES: usize = 200;
        let rows: Vec<_> = source.rows(Comments::Slashes).take(LINES).collect();
        let count = |looks: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| looks(row)).count();
        let numbers =
            |row: &Row| row.cells().iter().filter(|cell| looks_numeric(&cell.text)).count();
        let is_dice = |text: &str| matches!(text.trim().as_bytes(), [b'0'..=b'9', b'D' | b'd', rest @ ..] if rest.len() <= 4);
        let is_bonus = |text: &str| {
            text.split_once('+').is_some_and(|(stat, amount)| {
                stat.starts_with(char::is_alphabetic) && looks_numeric(amount)
            })
        };
        let lines = || source.lines().take(LINES);

        let fighters = count(&|row| numbers(row) >= 4);
        let skills = count(&|row| row.cells().len() >= 5 && (2..5).contains(&numbers(row)));
        let warriors = count(&|row| numbers(row) == 5 && !looks_numeric(&row.cell(1).text));
        if warriors > skills || lines().any(|line| fold(line).contains("ptsvie")) {
            Some(Self::Warriors)
        } else if fighters > 0 && skills >= 2 {
            Some(Self::Roster)
        } else if count(&|row| {
            ["A", "C", "S"].contains(&row.cell(0).text.trim()) && is_dice(&row.cell(2).text)
        }) >= 2
        {
            Some(Self::Catalogue)
        } else if lines()
            .filter_map(|line| line.split_once(':'))
            .filter(|(_, value)| is_dice(value))
            .count()
            >= 3
        {
            Some(Self::Sheet)
        } else {
            (count(&|row| is_bonus(&row.cell(3).text)) > 0).then_some(Self::Artefacts)
        }
    }
}
