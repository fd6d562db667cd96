//! Many new sheets, of which only one at a time need be in memory.

use std::collections::HashMap;

use joute_engine::Generator;
use joute_files::{Existing, Haste, Problem, safe_file_stem};
use joute_metabaron::{Archetype, Books, Sheet, Totals, random_characters};
use serde::{Serialize, Serializer};

use super::sheet::NewSheet;
use crate::{Context, Result, in_file};

/// It serialises as a list of [`NewSheet`].
#[derive(Clone)]
pub struct Sheets {
    origin: Origin,
    pub folder: Option<String>,
    /// For each sheet that was saved, the number that set its file apart from its namesakes'.
    numbers: Vec<u32>,
}

#[derive(Clone)]
pub(super) enum Origin {
    /// The seed gives the same characters each time that they are gone through.
    Drawn {
        books: Box<Books>,
        totals: Totals,
        archetype: Option<Archetype>,
        seed: u64,
        count: usize,
    },
    Listed(Vec<Sheet>),
}

impl Origin {
    pub(super) fn sheets(&self) -> Box<dyn Iterator<Item = Sheet> + '_> {
        match self {
            Self::Drawn { books, totals, archetype, seed, count } => {
                let drawn = random_characters(
                    &books.catalogue,
                    *totals,
                    archetype.as_ref(),
                    Generator::new(*seed),
                );
                Box::new(drawn.take(*count).flatten().map(|mut sheet| {
                    books.setting.mark(&mut sheet);
                    sheet
                }))
            }
            Self::Listed(sheets) => Box::new(sheets.iter().cloned()),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Drawn { count, .. } => *count,
            Self::Listed(sheets) => sheets.len(),
        }
    }
}

fn file(folder: &str, sheet: &Sheet, number: u32) -> String {
    let suffix = if number > 1 { format!("-{number}") } else { String::new() };
    format!("{}/{}{suffix}.txt", folder.trim_end_matches('/'), safe_file_stem(&sheet.identity.name))
}

impl Sheets {
    /// Given a folder, it saves each sheet there under its own name, never over another file.
    pub(super) fn deliver(
        origin: Origin,
        folder: Option<&str>,
        context: &mut Context,
    ) -> Result<Self> {
        let (mut numbers, mut last_by_name, store) = (Vec::new(), HashMap::new(), context.store);
        if let Some(folder) = folder {
            store.create_folder(folder).map_err(in_file(folder))?;
            for sheet in origin.sheets() {
                context.control.report(numbers.len() as f64 / origin.count() as f64)?;
                let number = last_by_name.entry(sheet.identity.name.clone()).or_insert(0);
                loop {
                    *number += 1;
                    let file = file(folder, &sheet, *number);
                    let save = || {
                        store.save(
                            &file,
                            sheet.to_string().as_bytes(),
                            Existing::Keep,
                            Haste::Hurries,
                        )
                    };
                    match store.version(&file).is_none().then(save) {
                        None | Some(Err(Problem::FileExists | Problem::IsFolder)) => {}
                        Some(saved) => break saved.map(drop).map_err(in_file(&file))?,
                    }
                }
                numbers.push(*number);
            }
        }
        Ok(Self { origin, folder: folder.map(str::to_owned), numbers })
    }

    pub fn iter(&self) -> impl Iterator<Item = Sheet> {
        self.origin.sheets()
    }

    /// Where each was saved, if they were.
    pub(super) fn files(&self) -> Vec<String> {
        let Some(folder) = &self.folder else { return Vec::new() };
        self.iter()
            .zip(&self.numbers)
            .map(|(sheet, &number)| file(folder, &sheet, number))
            .collect()
    }

    pub fn count(&self) -> usize {
        self.origin.count()
    }
}

impl Serialize for Sheets {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().enumerate().map(|(place, sheet)| {
            let file = self.folder.as_ref().map(|folder| file(folder, &sheet, self.numbers[place]));
            NewSheet::of(sheet, file)
        }))
    }
}
