//! From a project's files to a [`Project`].

mod entries;
mod events;
mod fields;
mod json;
mod plugins;

use std::sync::Arc;

use fields::Fields;
pub use plugins::{PLUGIN_LIST, plugin_files};
use serde_json::Value;

use crate::project::System;
use crate::{Engine, Finding, Id, Kind, MAX_ENTRIES, Member, Place, Problem, Project, Table};

/// The files that a project must have, from its folder.
pub const DATA_FILES: [&str; 11] = [
    "data/System.json",
    "data/Actors.json",
    "data/Classes.json",
    "data/Skills.json",
    "data/Items.json",
    "data/Weapons.json",
    "data/Armors.json",
    "data/Enemies.json",
    "data/Troops.json",
    "data/States.json",
    "data/CommonEvents.json",
];
pub(crate) const SYSTEM: &str = DATA_FILES[0];

/// The endings of older makers' files.
const OLDER_MAKERS: [(&str, &[&str]); 4] = [
    ("VX Ace", &[".rvdata2", ".rvproj2", ".rgss3a"]),
    ("VX", &[".rvdata", ".rvproj", ".rgss2a"]),
    ("XP", &[".rxdata", ".rxproj", ".rgssad"]),
    ("2000/2003", &[".ldb", ".lmt", ".lmu"]),
];
const PACKAGES: [&str; 5] = [".nw", ".asar", ".apk", ".zip", "game.exe"];

type Open<'o> = &'o mut dyn FnMut(&str) -> Option<Vec<u8>>;

impl Project {
    /// `open` gives the bytes of a file, or nothing if there is none. It is asked for
    /// [`DATA_FILES`], [`PLUGIN_LIST`] and [`plugin_files`]. Without the list, the project says
    /// that its plugins could not be seen.
    ///
    /// `listing` has the names or paths of whatever else is in the folder and in its data folder.
    /// It only serves to say what a folder without the data files is, and may be empty.
    ///
    /// What is odd in a file that can still be read is told by [`Project::check`].
    pub fn read(open: Open, listing: &[String]) -> Result<Self, Vec<Finding>> {
        let mut reader =
            Reader { open, engine: Engine::Mv, errors: Vec::new(), warnings: Vec::new() };
        let settings = reader.settings();
        if settings.get("battleSystem").is_some() {
            reader.engine = Engine::Mz;
        }
        let mut fields = Fields::new(&settings, reader.engine);
        let mut project = Self {
            title: fields.name("gameTitle"),
            engine: reader.engine,
            has_time_gauge: fields.id("battleSystem") > 0,
            test_troop: Some(fields.id("testTroopId")),
            system: Arc::default(),
            plugins: Arc::default(),
            actors: reader.table(Kind::Actor, entries::actor),
            classes: reader.table(Kind::Class, entries::class),
            skills: reader.table(Kind::Skill, entries::skill),
            items: reader.table(Kind::Item, entries::item),
            weapons: reader.table(Kind::Weapon, |fields, _| entries::equipment(fields, "wtypeId")),
            armors: reader.table(Kind::Armor, |fields, _| entries::equipment(fields, "atypeId")),
            enemies: reader.table(Kind::Enemy, entries::enemy),
            troops: reader.table(Kind::Troop, entries::troop),
            states: reader.table(Kind::State, entries::state),
            common_events: reader.table(Kind::CommonEvent, entries::common_event),
        };
        if !reader.errors.is_empty() {
            return Err(explained(reader.errors, listing));
        }
        project.test_troop.take_if(|troop| project.troops.get(*troop).is_none());
        let system = system(&mut fields);
        fields.report(|| Place::file(SYSTEM), &mut reader.warnings);
        project.system = Arc::new(System { warnings: reader.warnings, ..system });
        project.plugins = plugins::survey(reader.open).into();
        Ok(project)
    }
}

struct Reader<'o> {
    open: Open<'o>,
    engine: Engine,
    errors: Vec<Finding>,
    warnings: Vec<Finding>,
}

impl Reader<'_> {
    fn settings(&mut self) -> Value {
        json::object(SYSTEM, (self.open)(SYSTEM)).unwrap_or_else(|error| {
            self.errors.push(*error);
            Value::Null
        })
    }

    fn table<T>(&mut self, kind: Kind, read: fn(&mut Fields, Id) -> T) -> Table<T> {
        let mut entries = Vec::new();
        self.each_entry(kind, &mut |fields, id| {
            entries.resize_with(id as usize, || None);
            entries.push(Some(Arc::new(read(fields, id))));
        });
        Table::new(entries)
    }

    fn each_entry(&mut self, kind: Kind, take: &mut dyn FnMut(&mut Fields, Id)) {
        let listed = json::list(kind.file(), (self.open)(kind.file()), &mut |id, entry| {
            let mut fields = Fields::new(entry, self.engine);
            match entry {
                Value::Null => {}
                _ if id == 0 => {}
                Value::Object(_) => take(&mut fields, id),
                _ => fields.misshapen("", entry),
            }
            let name = entry["name"].as_str().unwrap_or("");
            fields.report(|| Place::entry(kind, id, &fields::tidy_name(name)), &mut self.warnings);
        });
        self.errors.extend(listed.err().map(|error| *error));
    }
}

fn system(fields: &mut Fields) -> System {
    let test_member = |member: &mut Fields| {
        let (actor, level) = (member.id("actorId"), member.id("level"));
        Some(Member { actor, level, equipment: Some(member.ids("equips")) })
    };
    let names = |fields: &mut Fields, key| -> Vec<_> {
        let names = fields.list(key, MAX_ENTRIES + 1).iter();
        names.map(|name| fields::tidy_name(name.as_str().unwrap_or(""))).collect()
    };
    System {
        party: fields.ids("partyMembers"),
        test_party: fields.each("testBattlers", test_member),
        slots: fields.list("equipTypes", 100).len().saturating_sub(1),
        slip_kills: fields.flag("optSlipDeath"),
        switches: names(fields, "switches"),
        variables: names(fields, "variables"),
        warnings: Vec::new(),
    }
}

/// Missing files are called what the rest of the folder shows them to be.
fn explained(mut errors: Vec<Finding>, listing: &[String]) -> Vec<Finding> {
    let listing: Vec<_> = listing.iter().map(|path| (path.to_lowercase(), path)).collect();
    let with_ending = |endings: &[&str]| {
        let found = listing.iter().find(|(path, _)| endings.iter().any(|end| path.ends_with(end)));
        found.map(|(_, path)| joute_files::excerpt(path))
    };
    for error in errors.iter_mut().filter(|error| error.problem == Problem::DataMissing) {
        // Tools that encrypt the data give each file another ending.
        let stem =
            error.place.file.trim_start_matches("data/").trim_end_matches("json").to_lowercase();
        let is_twin = |path: &str| {
            let ending = path.rsplit(['/', '\\']).next().and_then(|name| name.strip_prefix(&stem));
            ending.is_some_and(|it| {
                ["enc", "rpg", "bin", "dat", "jsono"]
                    .iter()
                    .any(|own| it.trim_start_matches("json.").starts_with(own))
                    || it == "json_"
            })
        };
        if listing.iter().any(|(path, _)| is_twin(path)) {
            error.problem = Problem::DataEncrypted;
        }
    }
    if errors.iter().filter(|it| it.problem == Problem::DataMissing).count() < DATA_FILES.len() {
        return errors;
    }
    let older = OLDER_MAKERS.iter().find_map(|&(maker, endings)| {
        Some(Problem::OlderMaker { maker, found: with_ending(endings)? })
    });
    let packed = || with_ending(&PACKAGES).map(|found| Problem::PackedProject { found });
    let problem = older.or_else(packed).unwrap_or(Problem::NotAMakerProject);
    vec![Finding { place: Place::file("data"), problem }]
}
