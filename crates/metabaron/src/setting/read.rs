//! `Dodge : Esquive ; Agilité`: a key, in French or in English, then its values.

use joute_files::{
    Cell, Comments, Entries, Problem as FileProblem, Reading, Reporter, Row, Source, Term, excerpt,
    fold,
};

use super::{Labels, Role, Setting, StrengthDamage};
use crate::keyed::key_and_values;
use crate::{Budget, Problem, Totals};

/// No role has more names, and no setting more compendiums.
const MOST_VALUES: usize = 16;

#[derive(Clone, Copy)]
enum Key {
    Title,
    Catalogue,
    Compendium,
    Total(Budget),
    Role(Role),
    StrengthDamage,
    FatePoints,
    Honour,
    BareHands,
}

fn keys() -> impl Iterator<Item = (Key, Term)> {
    let others = [
        (Key::Title, Term::new("Titre", "Title")),
        (Key::Catalogue, "Catalogue".into()),
        (Key::Compendium, "Compendium".into()),
        (Key::StrengthDamage, Term::new("Dégâts de force", "Strength damage")),
        (Key::FatePoints, Term::new("Points de destin", "Fate points")),
        (Key::Honour, Term::new("Code d'honneur", "Code of honour")),
        (Key::BareHands, Term::new("Mains nues", "Bare hands")),
    ];
    let totals = Budget::BOTH.map(|budget| (Key::Total(budget), budget.acronym().into()));
    others.into_iter().chain(totals).chain(Role::ALL.map(|role| (Key::Role(role), role.key())))
}

impl Key {
    fn most_values(self) -> usize {
        match self {
            Self::Compendium | Self::Role(_) => MOST_VALUES,
            Self::Title | Self::FatePoints | Self::Honour => 2,
            _ => 1,
        }
    }
}

pub(super) fn read(source: &Source) -> Reading<Setting, Problem> {
    let file = source.name().rsplit(['/', '\\']).next().unwrap_or_default();
    let setting = Setting {
        id: source.name().to_owned(),
        labels: Labels {
            title: file.rsplit_once('.').map_or(file, |(stem, _)| stem).into(),
            fate_points: Term::new("Points de destin", "Fate Points"),
            honour: Term::new("Code d'honneur", "Code of honour"),
            bare_hands: "Mains nues".to_owned(),
        },
        catalogue: String::new(),
        compendiums: Vec::new(),
        totals: Totals::USUAL,
        strength_damage: StrengthDamage::Half,
        roles: Default::default(),
    };
    let (reporter, seen) = (Reporter::new(source), Entries::default());
    let mut reader = Reader { reporter, seen, setting, has_begun: false };
    for row in source.rows(Comments::SlashesAndHash) {
        reader.row(&row.without_margin(usize::MAX));
        if reader.reporter.is_overwhelmed() {
            break;
        }
    }
    if reader.setting.catalogue.is_empty() && reader.reporter.error_count() == 0 {
        let example = "Catalogue : metabaron.txt".to_owned();
        reader.reporter.error(None, "Catalogue", Problem::MissingLine { example });
    }
    reader.reporter.finish(reader.setting)
}

struct Reader<'s> {
    reporter: Reporter<'s, Problem>,
    seen: Entries,
    setting: Setting,
    has_begun: bool,
}

impl Reader<'_> {
    fn row(&mut self, row: &Row) {
        let (written, values) = key_and_values(row);
        let typed = fold(written).replace("honor", "honour");
        let is_meant = |(_, term): &(Key, Term)| term.spellings().map(fold).contains(&typed);
        let Some((key, term)) = keys().find(is_meant) else {
            // A spreadsheet may have a title above its rows.
            if self.has_begun || !values.is_empty() {
                let known: Vec<_> = keys().map(|(_, term)| (term, &[][..])).collect();
                let nearest = Term::meant_by(written, &known);
                let problem = Problem::UnknownSettingKey { found: excerpt(written), nearest };
                self.reporter.error(row.cell(0).span, "", problem);
            }
            return;
        };
        self.has_begun = true;
        if let Some(extra) = values.get(key.most_values()) {
            let found = excerpt(&extra.text);
            self.reporter.error(extra.span, written, FileProblem::ExtraField { found });
        } else if values.is_empty() {
            self.reporter.error(row.span(), written, FileProblem::EmptyName);
        } else if self.seen.add("", term.spellings()[1], row.cell(0).span, &mut self.reporter) {
            self.set(key, written, &values);
        }
    }

    /// None once a slip is reported.
    fn set(&mut self, key: Key, field: &str, values: &[Cell]) -> Option<()> {
        let names = values.iter().map(|cell| self.reporter.name(cell, field));
        let names: Vec<_> = names.collect::<Option<_>>()?;
        let (setting, first, span) = (&mut self.setting, names.first()?.clone(), values[0].span);
        let term = Term::new(&first, names.last()?);
        match key {
            Key::Title => setting.labels.title = term,
            Key::FatePoints => setting.labels.fate_points = term,
            Key::Honour => setting.labels.honour = term,
            Key::BareHands => setting.labels.bare_hands = first,
            Key::Catalogue => setting.catalogue = first,
            Key::Compendium => setting.compendiums = names,
            Key::Role(role) => setting.roles[role as usize] = names,
            Key::Total(budget) => {
                setting.totals[budget] = self.reporter.accept(span, field, first.parse())?;
            }
            Key::StrengthDamage => {
                let share = match fold(&first).as_str() {
                    "half" | "moitie" => Ok(StrengthDamage::Half),
                    "whole" | "full" | "entiers" | "entier" => Ok(StrengthDamage::Whole),
                    _ => Err(Problem::NotAShare { found: excerpt(&first) }),
                };
                setting.strength_damage = self.reporter.accept(span, field, share)?;
            }
        }
        Some(())
    }
}
