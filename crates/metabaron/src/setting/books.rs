//! A setting with its catalogue and its compendium, and those that come with Joute.

use std::sync::OnceLock;

use joute_dice::DiceCode;
use joute_files::{Reading, Source, excerpt, fold, nearest};

use super::{Role, Setting};
use crate::sheet::{check_with, read_with, salvage_with};
use crate::{Catalogue, Character, Compendium, EntryId, Problem, Sheet, Totals, Verdict};

/// All that characters of one game are made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Books {
    pub setting: Setting,
    pub catalogue: Catalogue,
    pub compendium: Compendium,
}

/// A setting that comes with Joute, as the text of its three files.
#[derive(Debug, PartialEq, Eq)]
pub struct Shipped {
    pub name: &'static str,
    pub setting: &'static str,
    pub catalogue: &'static str,
    pub compendium: &'static str,
}

macro_rules! shipped {
    ($name:literal) => {
        Shipped {
            name: $name,
            setting: include_str!(concat!("../../data/settings/", $name, "/setting.txt")),
            catalogue: include_str!(concat!("../../data/settings/", $name, "/catalogue.txt")),
            compendium: include_str!(concat!("../../data/settings/", $name, "/compendium.txt")),
        }
    };
}

/// The default comes first.
pub static SHIPPED: [Shipped; 5] = [
    Shipped {
        name: "metabaron",
        setting: include_str!("../../data/setting.txt"),
        catalogue: Catalogue::EMBEDDED_TEXT,
        compendium: Compendium::EMBEDDED_TEXT,
    },
    shipped!("space"),
    shipped!("adventure"),
    shipped!("fantasy"),
    shipped!("space-opera"),
];

impl Shipped {
    /// By its name or its title: `fantasy`, `D6 Fantasy` and `opend6-fantasy` are one.
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let bare = |name: &str| {
            let letters = fold(name).replace([' ', '-', '_'], "");
            letters.trim_start_matches("open").trim_start_matches("d6").to_owned()
        };
        let (typed, names) = (bare(name), || SHIPPED.iter().map(|one| one.name));
        let found = SHIPPED.iter().find(|one| bare(one.name) == typed);
        found.ok_or_else(|| Problem::UnknownSetting {
            name: excerpt(name),
            nearest: nearest(name, names()),
            known: names().collect(),
        })
    }

    pub fn books(&self) -> &'static Books {
        static READ: [OnceLock<Books>; 5] = [const { OnceLock::new() }; 5];
        let place = SHIPPED.iter().position(|one| one.name == self.name).unwrap_or_default();
        READ[place].get_or_init(|| {
            const SOUND: &str = "the shipped settings are valid";
            let source = |text| Source::from_text(self.name, text);
            let catalogue = Catalogue::read(&source(self.catalogue)).expect(SOUND).value;
            let compendium = Compendium::default().with(&source(self.compendium), &catalogue);
            Books {
                setting: Setting::read(&source(self.setting)).expect(SOUND).value,
                compendium: compendium.expect(SOUND).value,
                catalogue,
            }
        })
    }
}

impl Books {
    pub fn metabaron() -> &'static Self {
        SHIPPED[0].books()
    }

    /// Those of the shipped setting that a sheet names, or else Méta-Baron's.
    pub fn shipped_or_default(name: Option<&str>) -> &'static Self {
        name.and_then(|name| Shipped::named(name).ok()).unwrap_or(&SHIPPED[0]).books()
    }

    pub fn character(&self, sheet: &Sheet) -> Character {
        Character::in_setting(sheet, &self.catalogue, &self.setting)
    }

    /// The catalogue's entry that plays a role.
    pub fn role(&self, role: Role) -> Option<EntryId> {
        self.setting.names(role).find_map(|name| self.catalogue.locate(name))
    }

    /// The names that the setting gives to roles, and that its catalogue lacks.
    pub fn miscast(&self) -> impl Iterator<Item = (Role, Problem)> {
        let named = Role::ALL.into_iter().flat_map(|role| {
            self.setting.roles[role as usize].iter().map(move |name| (role, name))
        });
        named.filter(|(_, name)| self.catalogue.locate(name).is_none()).map(|(role, name)| {
            let known = self.catalogue.ids().map(|id| &*self.catalogue[id].name);
            (role, Problem::UnknownAbility { name: name.clone(), nearest: nearest(name, known) })
        })
    }

    /// As [`Sheet::read`].
    pub fn read(&self, source: &Source) -> Reading<Sheet, Problem> {
        read_with(source, &self.catalogue, self.arsenal())
    }

    /// As [`Sheet::salvage`].
    pub fn salvage(&self, source: &Source) -> Option<Sheet> {
        salvage_with(source, &self.catalogue, self.arsenal())
    }

    /// As [`check`](crate::check).
    pub fn check(&self, source: &Source, expected: Totals<Option<DiceCode>>) -> Verdict {
        check_with(source, &self.catalogue, self.arsenal(), expected)
    }

    /// Where a sheet's `Arme : Épée` is looked up. A Méta-Baron sheet names no file, so it must
    /// read the same in every folder.
    fn arsenal(&self) -> &Compendium {
        if self.setting.is_default() { Compendium::embedded() } else { &self.compendium }
    }
}
