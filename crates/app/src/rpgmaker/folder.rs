//! From a folder of the store to a project, and from its findings to notices.

use std::path::Path;

use joute_files::{Place, Severity, Store};
use joute_rpgmaker::{DATA_FILES, Finding, Project};

use crate::{AnyProblem, Cause, Context, Kind, Notice, Refusal, Result, Value, in_file};

/// A project's folder, its data folder, or a file in either.
#[derive(Clone, Debug)]
pub struct ProjectFolder(pub String);

impl Value for ProjectFolder {
    const LABEL: &str = "PROJECT";

    fn kind() -> Kind {
        Kind::Folder
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Ok(Self(text.to_owned()))
    }
}

/// Where a project's files are in the store.
pub(super) struct Layout {
    root: String,
    data: String,
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() {
        name.to_owned()
    } else {
        format!("{}/{name}", folder.trim_end_matches('/'))
    }
}

fn parent(path: &str) -> String {
    let named = Path::new(path).file_name().and(Path::new(path).parent());
    named.map_or_else(|| joined(path, ".."), |parent| parent.display().to_string())
}

impl Layout {
    fn of(given: &str, store: &dyn Store) -> Self {
        let folder = if store.version(given).is_some() { parent(given) } else { given.to_owned() };
        let within = |root: String| Self { data: joined(&root, "data"), root };
        let holds_data = |layout: &Self| {
            DATA_FILES.iter().any(|file| store.version(&layout.name(file)).is_some())
        };
        // MV deploys a game under `www`.
        let layouts = [
            within(folder.clone()),
            within(joined(&folder, "www")),
            Self { root: parent(&folder), data: folder.clone() },
        ];
        layouts.into_iter().find(holds_data).unwrap_or_else(|| within(folder))
    }

    fn name(&self, path: &str) -> String {
        match path.strip_prefix("data/") {
            Some(file) => joined(&self.data, file),
            None if path == "data" && self.root.is_empty() => ".".into(),
            None if path == "data" => self.root.clone(),
            None => joined(&self.root, path),
        }
    }

    pub(super) fn notice(&self, severity: Severity, Finding { place, problem }: Finding) -> Notice {
        let entry = place
            .id
            .map(|id| format!("#{id} {}", place.name.unwrap_or_default()).trim().to_owned());
        let field: Vec<_> =
            entry.into_iter().chain(place.field).filter(|it| !it.is_empty()).collect();
        let line =
            |line| Place { line, excerpt: String::new(), mark: 0..0, span: Default::default() };
        Notice {
            file: Some(self.name(&place.file)),
            place: place.line.map(line),
            field: (!field.is_empty()).then(|| field.join(", ")),
            ..Notice::new(severity, problem).brief()
        }
    }
}

impl ProjectFolder {
    pub(super) fn read(&self, context: &Context) -> Result<(Project, Layout)> {
        let store = &**context.store;
        let (layout, mut unreadable) = (Layout::of(&self.0, store), None);
        let mut open = |path: &str| {
            let name = layout.name(path);
            store.version(&name)?;
            // A served folder gives no script as bytes. A plugin that can't be read is told of later.
            if path.ends_with(".js") {
                return store.open(&name).ok().map(|source| source.text().into());
            }
            store.bytes(&name).map_err(|problem| unreadable = Some(in_file(&name)(problem))).ok()
        };
        let folders = [layout.root.clone(), layout.data.clone(), joined(&layout.root, "Data")];
        let listing: Vec<_> =
            folders.iter().flat_map(|it| store.list(it)).map(|(name, _)| name).collect();
        let read = Project::read(&mut open, &listing);
        match (read, unreadable) {
            (_, Some(refusal)) => Err(refusal),
            (Ok(project), _) => Ok((project, layout)),
            (Err(errors), _) => Err(Refusal {
                cause: Cause::Input,
                notices: errors.into_iter().map(|it| layout.notice(Severity::Error, it)).collect(),
            }),
        }
    }
}
