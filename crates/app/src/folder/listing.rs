//! What each file of the store is, and what is wrong with it.

use joute_fighters::Rules;
use joute_files::Order as _;
use joute_files::naming::{KNOWN_EXTENSIONS, has_extension};
use joute_files::{Problem::FileNotFound, Severity, Source, Version, archive};
use joute_metabaron::Catalogue;
use joute_playthrough::{Problem::NotARecord, Saved, Score};
use schemars::JsonSchema;
use serde::Serialize;

use crate::games::{GAMES_FOLDER, SCORES_FOLDER};
use crate::metabaron::shelf::{LOCAL_CATALOGUE, LOCAL_COMPENDIUM};
use crate::{Context, Format, Notice, Problem, Result, drafts, encounters, in_file, request};

/// The most files that a list gives, unless all are asked for.
const MOST_LISTED: usize = 200;
/// A list gives no more of one file's errors and warnings.
const MOST_NOTICES: usize = 20;
/// A roster in error is tried under no more rules files.
const MOST_RULES: usize = 16;
pub(super) const OWN_FOLDERS: [&str; 4] =
    [GAMES_FOLDER, drafts::FOLDER, SCORES_FOLDER, encounters::FOLDER];

request! {
    pub struct ListRequest {
        /// Saved games and drafts too.
        all: bool,
    }
}

pub struct Listing {
    /// Folder by folder, the last changed first.
    pub files: Vec<ListedFile>,
    /// How many more there are.
    pub unlisted: usize,
    /// The names of some other folders, and of files of kinds that Joute does not read.
    pub ignored: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct ListedFile {
    /// Null unless it is a sound roster, sheet, or file of rules, artefacts or warriors.
    kind: Option<Format>,
    name: String,
    /// What it is, or is meant to be if it has errors.
    content: Option<Content>,
    /// The rules file without which it has errors.
    rules: Option<String>,
    size: u64,
    /// In Unix seconds.
    changed: u64,
    #[serde(skip)]
    pub notices: Vec<Notice>,
}

impl ListedFile {
    /// Its name, if it is a character's sheet or is meant to be one.
    pub(crate) fn sheet(&self) -> Option<&str> {
        matches!(self.content, Some(Content::Text(Format::Sheet))).then_some(&self.name)
    }
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Content {
    Game,
    Draft,
    Score,
    Encounter,
    #[serde(untagged)]
    Text(Format),
}

/// Those of the store's own folder, then those of Joute's own folders.
pub(super) fn every_file(context: &Context) -> impl Iterator<Item = (String, Version)> {
    let within = |folder| {
        let named = move |(name, version)| (format!("{folder}/{name}"), version);
        context.store.list(folder).into_iter().map(named)
    };
    context.store.list("").into_iter().chain(OWN_FOLDERS.into_iter().flat_map(within))
}

/// Folders that Joute did not make, though it reads some of their files. They are not gone through.
pub(super) fn other_folders(context: &Context) -> Vec<String> {
    let holds_files = |folder: &String| {
        context.store.list(folder).iter().any(|(name, _)| has_extension(name, KNOWN_EXTENSIONS))
    };
    let others =
        context.store.folders().into_iter().filter(|folder| !OWN_FOLDERS.contains(&&**folder));
    others.filter(holds_files).map(|folder| folder + "/").collect()
}

impl ListRequest {
    pub fn run(self, context: &Context) -> Listing {
        let (files, most) = match self.all {
            true => (every_file(context).collect(), archive::MAX_FILES),
            false => (context.store.list(""), MOST_LISTED),
        };
        let (known, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(name, _)| has_extension(name, KNOWN_EXTENSIONS));
        let (checker, folders) =
            (Checker::new(context), if self.all { other_folders(context) } else { Vec::new() });
        let listed = |(name, version)| {
            let mut file = checker.describe(name, version);
            if let count @ 1.. = file.notices.len().saturating_sub(MOST_NOTICES) {
                file.notices.truncate(MOST_NOTICES);
                file.notices.push(Notice::new(Severity::Warning, Problem::MoreInFile { count }));
            }
            file
        };
        Listing {
            unlisted: known.len().saturating_sub(most),
            files: known.into_iter().take(most).map(listed).collect(),
            ignored: folders
                .into_iter()
                .chain(others.into_iter().map(|(name, _)| name))
                .take(MOST_NOTICES)
                .collect(),
        }
    }
}

/// One file, with all of its errors and warnings.
pub fn check(name: &str, context: &Context) -> Result<ListedFile> {
    super::check_name(name, KNOWN_EXTENSIONS)?;
    let version =
        context.store.version(name).ok_or_else(|| in_file(name)(FileNotFound { nearest: None }))?;
    Ok(Checker::new(context).describe(name.to_owned(), version))
}

/// What a file's soundness depends on.
struct Checker<'a, 's, 'c> {
    context: &'a Context<'s, 'c>,
    catalogue: Catalogue,
    usual_rules: Rules,
    other_rules: Vec<(String, Rules)>,
}

impl<'a, 's, 'c> Checker<'a, 's, 'c> {
    fn new(context: &'a Context<'s, 'c>) -> Self {
        let own = context.read(Some(LOCAL_CATALOGUE), Format::Catalogue, Catalogue::read);
        let rules = |(name, _): (String, _)| {
            let source = has_extension(&name, &["toml"]).then(|| context.open(&name))?.ok()?;
            Some((name, Rules::read(&source).ok()?.value))
        };
        Self {
            context,
            catalogue: own.map_or_else(|_| Catalogue::embedded(), |read| read.0),
            usual_rules: Rules::default(),
            other_rules: context
                .store
                .list("")
                .into_iter()
                .filter_map(rules)
                .take(MOST_RULES)
                .collect(),
        }
    }

    fn describe(&self, name: String, version: Version) -> ListedFile {
        let (size, changed) = (version.size, version.changed.as_secs());
        let mut file = ListedFile {
            kind: None,
            content: None,
            rules: None,
            notices: Vec::new(),
            name,
            size,
            changed,
        };
        if let Err(refusal) = self.identify(&mut file) {
            file.notices = refusal.notices;
        }
        // What concerns the whole file, such as its encoding, may be the cause of the rest.
        file.notices
            .order_by_key(|notice| (notice.place.is_some(), notice.severity != Severity::Error));
        file
    }

    fn identify(&self, file: &mut ListedFile) -> Result<()> {
        let folder = file.name.split_once('/').map(|(folder, _)| folder);
        if folder == Some(drafts::FOLDER) {
            file.content = Some(Content::Draft);
            return drafts::check(&file.name, self.context);
        }
        if folder == Some(encounters::FOLDER) {
            file.content = Some(Content::Encounter);
            return encounters::Running::load(&file.name, self.context).map(drop);
        }
        let source = self.context.open(&file.name)?;
        if folder == Some(SCORES_FOLDER) {
            file.content = Some(Content::Score);
            return Score::read(source.text()).map(drop).map_err(in_file(&file.name));
        }
        if folder.is_some() || has_extension(&file.name, &["json"]) {
            let read = Saved::read(source.text());
            if folder.is_some() || !matches!(read, Err(NotARecord)) {
                file.content = Some(Content::Game);
                return read.map(drop).map_err(in_file(&file.name));
            }
        }
        let by_name = match &*file.name {
            LOCAL_CATALOGUE => Some(Format::Catalogue),
            LOCAL_COMPENDIUM => Some(Format::Compendium),
            name => has_extension(name, &["toml"]).then_some(Format::Rules),
        };
        if source.text().len() > Format::MOST_SNIFFED {
            file.content = by_name.or_else(|| Format::resembling(&source)).map(Content::Text);
        } else {
            self.read(&source, by_name, file);
        }
        Ok(())
    }

    fn read(&self, source: &Source, by_name: Option<Format>, file: &mut ListedFile) {
        use Format::{
            Artefacts, Catalogue, Compendium, Roster, Setting, Sheet, StatBlocks, Warriors,
        };
        let check = |format: Format, rules| format.check(source, rules, &self.catalogue);
        let sound = |formats: &[Format]| {
            formats.iter().copied().find(|&format| check(format, &self.usual_rules).is_ok())
        };
        let found = by_name
            .or_else(|| {
                sound(&[
                    Roster, Sheet, Artefacts, Warriors, Catalogue, Compendium, Setting, StatBlocks,
                ])
            })
            .or_else(|| Format::resembling(source));
        let Some(format) = found else { return };
        file.content = Some(Content::Text(format));
        file.notices = match check(format, &self.usual_rules) {
            Ok(warnings) => {
                file.kind = (![Catalogue, Compendium, Setting, StatBlocks].contains(&format))
                    .then_some(format);
                warnings
            }
            Err(refusal) => {
                let mut others = self.other_rules.iter();
                let fitting =
                    others.find_map(|(name, rules)| Some((name, check(format, rules).ok()?)));
                file.rules = fitting.as_ref().map(|(name, _)| name.to_string());
                fitting.map_or(refusal.notices, |(_, warnings)| warnings)
            }
        };
    }
}
