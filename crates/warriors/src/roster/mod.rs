//! Files of warriors: a table, JSON, or Python's literals.

mod literal;
mod table;

use joute_files::{Entries, Reading, Reporter, Source, Span, fold};

use crate::{Characteristic, Member, Problem};

/// At least one warrior. A name is unique within its team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    members: Vec<Member>,
}

/// Why a name stands for no one warrior.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Unknown,
    /// Different warriors bear it; these are their full names.
    Ambiguous(Vec<String>),
}

impl Roster {
    pub const EMBEDDED_TEXT: &str = include_str!("../../data/guerriers.txt");

    /// The form is told from the text, not from the file's name.
    pub fn read(source: &Source) -> Reading<Self, Problem> {
        let mut builder = Builder {
            reporter: Reporter::new(source),
            names: Entries::default(),
            members: Vec::new(),
        };
        if literal::is_literal(source) {
            literal::read(source, &mut builder);
        } else {
            table::read(source, &mut builder);
        }
        if builder.members.is_empty() && builder.reporter.error_count() == 0 {
            builder.reporter.error(None, "", Problem::NoWarriors);
        }
        builder.reporter.finish(Self { members: builder.members })
    }

    pub fn embedded() -> Self {
        let source = Source::from_text("guerriers.txt", Self::EMBEDDED_TEXT);
        Self::read(&source).expect("the embedded warriors are valid").value
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Each once, in the file's order.
    pub fn team_names(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        let teams = self.members.iter().filter_map(|member| member.team.as_deref());
        teams.filter(|team| seen.insert(fold(team))).collect()
    }

    /// Whatever the case and accents.
    pub fn team(&self, name: &str) -> Option<Vec<Member>> {
        let name = Some(fold(name));
        let members = self.members.iter().filter(|member| member.team.as_deref().map(fold) == name);
        Some(members.cloned().collect::<Vec<_>>()).filter(|team| !team.is_empty())
    }

    /// By `name` or `team/name`, whatever the case and accents.
    pub fn find(&self, name: &str) -> Result<&Member, Lookup> {
        let name = fold(name);
        let full_name =
            |member: &Member| format!("{}/{}", member.team.as_deref().unwrap_or(""), member.name);
        let bears_it =
            |member: &&Member| fold(&member.name) == name || fold(&full_name(member)) == name;
        match &self.members.iter().filter(bears_it).collect::<Vec<_>>()[..] {
            [] => Err(Lookup::Unknown),
            [first, others @ ..] if others.iter().all(|other| other.warrior == first.warrior) => {
                Ok(first)
            }
            namesakes => {
                Err(Lookup::Ambiguous(namesakes.iter().map(|member| full_name(member)).collect()))
            }
        }
    }
}

/// What a column or a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Name,
    Team,
    Value(Characteristic),
}

impl Key {
    fn parse(text: &str) -> Result<Self, joute_files::Problem> {
        let known = || Self::required().chain([Self::Team]).map(Self::name);
        Self::named(text).ok_or_else(|| joute_files::Problem::unknown_key(text, known()))
    }

    fn named(text: &str) -> Option<Self> {
        match fold(text).as_str() {
            "" => None,
            "nom" | "name" | "guerrier" | "warrior" => Some(Self::Name),
            "equipe" | "team" => Some(Self::Team),
            _ => Characteristic::named(text).map(Self::Value),
        }
    }

    fn required() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Name).chain(Characteristic::ALL.map(Self::Value))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Name => "nom",
            Self::Team => "equipe",
            Self::Value(characteristic) => characteristic.field().name,
        }
    }
}

/// What both forms fill.
struct Builder<'s> {
    reporter: Reporter<'s, Problem>,
    names: Entries,
    members: Vec<Member>,
}

impl Builder<'_> {
    fn add(&mut self, member: Member, name_span: Span) {
        if self.names.add(
            member.team.as_deref().unwrap_or(""),
            &member.name,
            name_span,
            &mut self.reporter,
        ) {
            self.members.push(member);
        }
    }
}
