//! Finding the books that a request or a sheet calls for.

use joute_dice::DiceCode;
use joute_files::{Reporter, Severity, Source, Span};
use joute_metabaron::{Books, Catalogue, Compendium, Rank, SHIPPED, Setting, Sheet, Shipped};

use super::books::{BookFiles, CatalogueFile};
use crate::{Context, Format, Notice, Problem, Result, at};

/// A store's files of these names stand in for Méta-Baron's own.
pub(crate) const LOCAL_CATALOGUE: &str = "metabaron.txt";
pub(crate) const LOCAL_COMPENDIUM: &str = "compendium.txt";

/// The files that a request names.
#[derive(Clone, Copy, Default)]
pub struct Shelf<'r> {
    setting: Option<&'r str>,
    data: Option<&'r str>,
    compendium: Option<&'r str>,
    reads_local_compendium: bool,
}

impl<'r> From<&'r CatalogueFile> for Shelf<'r> {
    fn from(files: &'r CatalogueFile) -> Self {
        Self { setting: files.setting.as_deref(), data: files.data.as_deref(), ..Self::default() }
    }
}

impl<'r> From<&'r BookFiles> for Shelf<'r> {
    fn from(files: &'r BookFiles) -> Self {
        let compendium = files.compendium.as_deref();
        Self { compendium, reads_local_compendium: true, ..Self::from(&files.catalogue) }
    }
}

/// Where a setting is.
#[derive(PartialEq, Eq)]
enum Home {
    Shipped(&'static Shipped),
    File(String),
}

fn looks_like_file(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

/// The file's folder, with its final slash.
fn folder_of(file: &str) -> &str {
    &file[..file.rfind(['/', '\\']).map_or(0, |at| at + 1)]
}

fn beside(file: &str, name: &str) -> String {
    let is_absolute = std::path::Path::new(name).has_root();
    format!("{}{name}", if is_absolute { "" } else { folder_of(file) })
}

impl Home {
    /// A file is looked for beside the sheet, in each folder above it, and then in the working
    /// folder's parent, so that a campaign's folder can be moved and entered.
    fn find(name: &str, sheet: &str, context: &Context) -> Option<Self> {
        if let Ok(shipped) = Shipped::named(name) {
            return Some(Self::Shipped(shipped));
        }
        let folders = sheet.rmatch_indices(['/', '\\']).map(|(at, _)| &sheet[..=at]);
        let folders = folders.chain(["", "../"]);
        let names = [name, &name[folder_of(name).len()..]];
        let mut files =
            names.into_iter().flat_map(|name| folders.clone().map(|it| beside(it, name)));
        files.find(|file| context.store.version(file).is_some()).map(Self::File)
    }

    /// That of a request's `setting`.
    fn given(name: &str, context: &Context) -> Result<Self> {
        match Shipped::named(name) {
            Ok(shipped) => Ok(Self::Shipped(shipped)),
            Err(_) if looks_like_file(name) || context.store.version(name).is_some() => {
                Ok(Self::File(name.to_owned()))
            }
            Err(unknown) => Err(at("setting")(unknown)),
        }
    }

    fn books(&self, context: &mut Context) -> Result<Books> {
        match self {
            Self::Shipped(shipped) => Ok(shipped.books().clone()),
            Self::File(file) => own_books(file, context),
        }
    }
}

/// A user's setting, with the files that it names.
fn own_books(file: &str, context: &mut Context) -> Result<Books> {
    let mut setting = context.load(Some(file), Format::Setting, Setting::read)?;
    file.clone_into(&mut setting.id);
    let open =
        |name: &str, text: fn(&Shipped) -> &str, context: &Context| match Shipped::named(name) {
            Ok(shipped) => Ok(Source::from_text(name, text(shipped))),
            Err(_) => context.open(&beside(file, name)),
        };
    let source = open(&setting.catalogue, |it| it.catalogue, context)?;
    let catalogue = context.take(&source, Format::Catalogue, Catalogue::read)?;
    let mut compendium = Compendium::default();
    for name in &setting.compendiums {
        let source = open(name, |it| it.compendium, context)?;
        compendium =
            context.take(&source, Format::Compendium, |it| compendium.with(it, &catalogue))?;
    }
    let books = Books { setting, catalogue, compendium };
    let miscast = books.miscast().map(|(role, problem)| Notice {
        file: Some(file.to_owned()),
        field: Some(role.key().spellings()[0].to_owned()),
        ..Notice::new(Severity::Error, problem)
    });
    match Vec::from_iter(miscast) {
        notices if notices.is_empty() => Ok(books),
        notices => Err(crate::Refusal { cause: crate::Cause::Input, notices }),
    }
}

/// The name of the setting that a sheet records.
pub fn setting_of(sheet: &Source) -> Option<String> {
    Sheet::setting_named(sheet).map(|(name, _)| name)
}

/// For a caller that keeps no folder: the files of the setting that `sheet` calls `name`, each
/// under the name that it will be asked for by. A shipped setting, or a lost one, has none.
pub fn files_of_setting(name: &str, sheet: &str, context: &Context) -> Result<Vec<Source>> {
    let Some(Home::File(file)) = Home::find(name, sheet, context) else { return Ok(Vec::new()) };
    let (setting, _) = context.read(Some(&file), Format::Setting, Setting::read)?;
    let mut files = vec![context.open(&file)?.renamed(name)];
    for other in setting.compendiums.iter().chain([&setting.catalogue]) {
        if Shipped::named(other).is_err() {
            files.push(context.open(&beside(&file, other))?.renamed(&beside(name, other)));
        }
    }
    Ok(files)
}

/// The folder's own file, whose use is told.
fn local<'n>(name: &'n str, context: &mut Context) -> Option<&'n str> {
    context.store.version(name)?;
    context.tell([Notice::new(Severity::Note, Problem::LocalFile { file: name.to_owned() })]);
    Some(name)
}

/// Whether `variant` is a catalogue of the same game: it has each attribute that everybody has.
fn is_variant(variant: &Catalogue, of: &Catalogue) -> bool {
    let mut common = of.of_rank(Rank::Attribute).filter(|&id| of[id].min > DiceCode::ZERO);
    common.all(|id| variant.find(None, &of[id].name).is_some())
}

impl Shelf<'_> {
    /// The books of a new character, or of a sheet that names no setting.
    pub fn load(self, context: &mut Context) -> Result<Books> {
        let home = self.setting.map(|name| Home::given(name, context)).transpose()?;
        self.books(&home.unwrap_or(Home::Shipped(&SHIPPED[0])), true, context)
    }

    /// The books of the setting that a sheet names, if it names one.
    pub fn of_sheet(self, source: &Source, context: &mut Context) -> Result<Books> {
        let Some((name, span)) = Sheet::setting_named(source) else { return self.load(context) };
        let given = self.setting.map(|name| Home::given(name, context)).transpose()?;
        // A sheet's own setting holds, but the request may say where its file is now.
        let is_same_file =
            |file: &str| file[folder_of(file).len()..] == name[folder_of(&name).len()..];
        let found = match &given {
            Some(Home::File(file)) if is_same_file(file) => None,
            _ => Home::find(&name, source.name(), context),
        };
        match (found, given) {
            (Some(own), given) => {
                if given.as_ref().is_some_and(|given| *given != own) {
                    let (file, setting) = (source.name().to_owned(), name.clone());
                    context.warn("setting", Problem::KeepsOwnSetting { file, setting });
                }
                let mut books = self.books(&own, given.as_ref() == Some(&own), context)?;
                if matches!(own, Home::File(_)) {
                    books.setting.id = name;
                }
                Ok(books)
            }
            (None, Some(given)) => self.books(&given, true, context),
            (None, None) => {
                refuse_lost(&name, span, source, context)?;
                self.load(context)
            }
        }
    }

    /// The same for a draft, which knows its setting's name and perhaps its sheet's file.
    pub(crate) fn of_draft(
        self,
        name: Option<&str>,
        file: Option<&str>,
        context: &mut Context,
    ) -> Result<Books> {
        let line = name.map(|name| joute_metabaron::Record::Setting(name.to_owned()).to_string());
        self.of_sheet(
            &Source::from_text(file.unwrap_or_default(), &line.unwrap_or_default()),
            context,
        )
    }

    /// `data` replaces the catalogue of the setting that was asked for, and of any other of which
    /// it is a variant. What is found is told once, however many sheets share the books.
    fn books(self, home: &Home, was_asked: bool, context: &mut Context) -> Result<Books> {
        context.without_repeats(|context| {
            let mut books = home.books(context)?;
            let is_default = books.setting.is_default();
            if let Some(file) =
                self.data.or_else(|| is_default.then(|| local(LOCAL_CATALOGUE, context))?)
            {
                let catalogue = context.load(Some(file), Format::Catalogue, Catalogue::read)?;
                if was_asked || is_default || is_variant(&catalogue, &books.catalogue) {
                    books.catalogue = catalogue;
                }
            }
            let reads_local = is_default && self.reads_local_compendium;
            if let Some(file) =
                self.compendium.or_else(|| reads_local.then(|| local(LOCAL_COMPENDIUM, context))?)
            {
                let add = |source: &Source| books.compendium.with(source, &books.catalogue);
                books.compendium = context.load(Some(file), Format::Compendium, add)?;
            }
            Ok(books)
        })
    }
}

/// A missing file is an error. A mere word may be a note from before there were settings, so it
/// only gets a warning.
fn refuse_lost(name: &str, span: Span, source: &Source, context: &mut Context) -> Result<()> {
    let mut reporter = Reporter::<joute_metabaron::Problem>::new(source);
    let is_file = joute_files::naming::has_extension(name, joute_files::naming::KNOWN_EXTENSIONS);
    match Shipped::named(name) {
        Err(unknown) if !is_file => reporter.warn(span, "", unknown),
        _ => reporter.error(
            span,
            "",
            joute_metabaron::Problem::LostSetting { name: name.to_owned() },
        ),
    }
    let warnings = reporter.finish(())?.warnings;
    context.tell(Notice::all_of(warnings).filter(|notice| notice.place.is_some()));
    Ok(())
}
