//! Bringing files in, renaming them, and taking them all away. No file is ever replaced.

use joute_files::Order as _;
use joute_files::archive::{self, Member};
use joute_files::naming::{KNOWN_EXTENSIONS, has_extension, is_unfit_for_names, unfit_name};
use joute_files::{
    MAX_BYTES, MAX_NAME,
    Problem::{FileExists, FileTooLarge},
    Source, excerpt,
};
use joute_playthrough::{Problem::NotARecord, Saved, Score};
use schemars::JsonSchema;
use serde::Serialize;

use super::listing::{OWN_FOLDERS, every_file, other_folders};
use crate::games::{GAMES_FOLDER, SCORES_FOLDER};
use crate::{Context, Problem, Result, drafts, encounters, in_file, request};

request! {
    /// A zip brings all of its files.
    pub struct AddRequest {
        name: String,
    }

    /// The file stays in its folder, and keeps its extension unless the name has one.
    pub struct RenameRequest {
        id: String,
        name: String,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Added {
    files: Vec<AddedFile>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct AddedFile {
    pub(crate) name: String,
    /// The other file that had its name.
    namesake: Option<String>,
    /// False if the very same file was there already.
    is_new: bool,
}

impl AddRequest {
    pub fn run(self, bytes: &[u8], context: &mut Context) -> Result<Added> {
        if !has_extension(&self.name, &["zip"]) {
            return Ok(Added { files: vec![add_file(&self.name, bytes, context)?] });
        }
        // Systems slip hidden files of their own into an archive.
        let is_hidden =
            |name: &str| name.rsplit('/').next().is_some_and(|own| own.starts_with('.'));
        let is_wanted = |name: &str| has_extension(name, KNOWN_EXTENSIONS) && !is_hidden(name);
        let (mut files, mut left_out) = (Vec::new(), Vec::new());
        for Member { name, bytes } in
            archive::unpack(bytes, is_wanted).map_err(in_file(&self.name))?
        {
            match bytes {
                Some(bytes) => match add_file(&name, &bytes, context) {
                    Ok(file) => files.push(file),
                    Err(refusal) => context.tell(refusal.into_warnings()),
                },
                None => left_out.extend((!is_hidden(&name)).then_some(name)),
            }
        }
        if !left_out.is_empty() {
            let names = excerpt(&left_out.join(", "));
            context.tell(
                in_file(&self.name)(Problem::LeftOut { count: left_out.len(), names })
                    .into_warnings(),
            );
        }
        Ok(Added { files })
    }
}

/// Where a file belongs, from the path that it came with. Only what Joute keeps for itself has a folder.
fn place_of(path: &str, bytes: &[u8]) -> Result<String> {
    let mut parts = path.rsplit('/');
    let own = parts.next().unwrap_or_default().trim().trim_start_matches('.');
    let (stem, extension) = own.rsplit_once('.').unwrap_or((own, "txt"));
    // There must be room left for a number.
    let stem = stem[..stem.floor_char_boundary(MAX_NAME - 12)].replace(is_unfit_for_names, "-");
    let name = format!("{stem}.{extension}");
    if !has_extension(&name, KNOWN_EXTENSIONS) {
        return Err(in_file(path)(Problem::UnknownExtension { known: KNOWN_EXTENSIONS.to_vec() }));
    }
    if !has_extension(&name, &["json"]) {
        return Ok(name);
    }
    let is = |read: fn(&str) -> Option<joute_playthrough::Problem>| {
        Source::from_bytes("", bytes).is_ok_and(|source| read(source.text()) != Some(NotARecord))
    };
    let folder = parts.next().filter(|folder| OWN_FOLDERS.contains(folder));
    let folder = folder
        .or_else(|| drafts::KIND.marks(bytes).then_some(drafts::FOLDER))
        .or_else(|| encounters::KIND.marks(bytes).then_some(encounters::FOLDER))
        .or_else(|| is(|text| Saved::read(text).err()).then_some(GAMES_FOLDER))
        .or_else(|| is(|text| Score::read(text).err()).then_some(SCORES_FOLDER));
    Ok(folder.map_or(name.clone(), |folder| format!("{folder}/{name}")))
}

/// If another file has its name, it takes the first number that is free.
pub(crate) fn add_file(path: &str, bytes: &[u8], context: &Context) -> Result<AddedFile> {
    if bytes.len() > MAX_BYTES {
        return Err(in_file(path)(FileTooLarge { megabytes: MAX_BYTES >> 20 }));
    }
    let (wanted, store) = (place_of(path, bytes)?, context.store);
    if let Some((folder, _)) = wanted.split_once('/') {
        store.create_folder(folder).map_err(in_file(folder))?;
    }
    let (stem, extension) = wanted.rsplit_once('.').expect("its extension is known");
    let (mut name, mut number) = (wanted.clone(), 1);
    loop {
        let is_new = match store.add(&name, bytes) {
            Ok(()) => true,
            Err(FileExists) if store.bytes(&name).is_ok_and(|old| old == bytes) => false,
            Err(FileExists) => {
                number += 1;
                name = format!("{stem}-{number}.{extension}");
                continue;
            }
            Err(problem) => return Err(in_file(path)(problem)),
        };
        return Ok(AddedFile { name, namesake: (number > 1).then_some(wanted), is_new });
    }
}

impl RenameRequest {
    /// Gives the file's new name.
    pub fn run(self, context: &Context) -> Result<String> {
        let typed = self.name.trim();
        if typed.contains('/') {
            return Err(in_file(typed)(unfit_name(typed)));
        }
        let (folder, own) = self.id.split_at(self.id.rfind('/').map_or(0, |slash| slash + 1));
        let extension = own.rsplit('.').next().unwrap_or_default();
        let allowed = if folder.is_empty() { KNOWN_EXTENSIONS } else { &[extension] };
        let name = match has_extension(typed, allowed) {
            true => format!("{folder}{typed}"),
            false => format!("{folder}{typed}.{extension}"),
        };
        if name != self.id {
            context.store.version(&self.id).ok_or_else(|| {
                in_file(&self.id)(joute_files::Problem::FileNotFound { nearest: None })
            })?;
            context.store.rename(&self.id, &name).map_err(in_file(&name))?;
            drafts::follow_file(&self.id, &name, context)?;
        }
        Ok(name)
    }
}

/// Every file that Joute reads, as a zip. The oldest come first, so that they are added back in order.
pub fn archive(context: &mut Context) -> Vec<u8> {
    let mut files: Vec<_> =
        every_file(context).filter(|(name, _)| has_extension(name, KNOWN_EXTENSIONS)).collect();
    files.order_by_key(|(_, version)| version.changed);
    for folder in other_folders(context) {
        context.tell(in_file(&folder)(Problem::FolderLeftOut).into_warnings());
    }
    archive::pack(files.into_iter().filter_map(|(name, _)| match context.store.bytes(&name) {
        Ok(bytes) => Some((name, bytes)),
        Err(problem) => {
            context.tell(in_file(&name)(problem).into_warnings());
            None
        }
    }))
}
