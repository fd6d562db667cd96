//! From the names that someone gives to a team, or to what is wrong with them.

use joute_engine::{Generator, MAX_TEAM, PerSide, Side, TeamSizeError, Teams, draw_team};
use joute_files::{excerpt, nearest};
use serde_json::Value as Json;

use crate::request::wrong_kind;
use crate::values::File;
use crate::{AnyProblem, Kind, Problem, Result, Value, at};

/// More names than this are not worth listing in an error.
const MAX_LISTED: usize = 24;

/// The size of a team that is drawn at random.
const USUAL_TEAM: usize = 3;

/// Those from whom a team is picked.
pub trait Lineup {
    type Member: Clone;

    fn members(&self) -> &[Self::Member];

    /// That of a team to draw: smaller than usual if two would not find enough members.
    fn usual_size(&self) -> usize {
        self.members().len().div_ceil(2).min(USUAL_TEAM)
    }

    /// A name that [`named`](Self::named) takes for this member alone.
    fn key(&self, member: &Self::Member) -> String;

    /// All that [`named`](Self::named) knows.
    fn names(&self) -> Vec<&str>;

    /// Who bears this name, if anyone: one member, or a whole team.
    fn named(&self, name: &str) -> Option<Result<Vec<Self::Member>, Problem>>;

    /// Who bears this name, or what is wrong with it.
    fn find(&self, name: &str) -> Result<Vec<Self::Member>, Problem> {
        self.named(name).unwrap_or_else(|| Err(unknown_name(name.trim(), &self.names())))
    }

    /// A team of legal size, from names apart by commas. A name may hold commas itself.
    fn team(&self, names: &str) -> Result<Vec<Self::Member>, Problem> {
        let pieces: Vec<_> = names.split(',').filter(|piece| !piece.trim().is_empty()).collect();
        if pieces.len() > 4 * MAX_TEAM {
            return Err(wrong_size(pieces.len()));
        }
        let (mut team, mut rest) = (Vec::new(), &pieces[..]);
        while let Some(first) = rest.first() {
            let found = (1..=rest.len().min(4))
                .filter_map(|count| Some((count, self.named(&rest[..count].join(","))?)))
                .min_by_key(|(_, members)| members.is_err());
            let (count, members) =
                found.ok_or_else(|| unknown_name(first.trim(), &self.names()))?;
            team.extend(members?);
            rest = &rest[count..];
        }
        sized(team)
    }

    /// A side that is empty is drawn, as large as the other and from other members if it can be.
    fn completed(
        &self,
        mut picked: PerSide<Vec<Self::Member>>,
        chance: &mut Generator,
    ) -> PerSide<Vec<Self::Member>> {
        let named = picked.left.len().max(picked.right.len());
        let size = if named > 0 { named } else { self.usual_size() };
        let taken: Vec<_> =
            picked.left.iter().chain(&picked.right).map(|it| self.key(it)).collect();
        let drawn = draw_team(self.members(), 2 * size, chance).into_iter();
        let (twins, others): (Vec<_>, Vec<_>) = drawn.partition(|it| taken.contains(&self.key(it)));
        let mut drawn = others.into_iter().chain(twins);
        for side in Side::BOTH {
            if picked[side].is_empty() {
                picked[side].extend(drawn.by_ref().take(size));
            }
        }
        picked
    }
}

/// Names apart by commas, or a list. An item of a list is a name, or a `name` with the `roster`
/// that it is from.
#[derive(Clone, Debug, Default)]
pub struct Names(Vec<(Option<File>, String)>);

impl Value for Names {
    const LABEL: &str = "NAMES";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Ok(Self(vec![(None, text.to_owned())]))
    }

    fn from_json(given: &Json) -> Result<Self, AnyProblem> {
        let pick = |item: &Json| match (item, &item["roster"], &item["name"]) {
            (Json::String(name), ..) => Ok((None, name.clone())),
            (_, Json::String(roster), Json::String(name)) => {
                Ok((Some(File(roster.clone())), name.clone()))
            }
            _ => Err(wrong_kind(item)),
        };
        given
            .as_array()
            .map_or(std::slice::from_ref(given), |items| items)
            .iter()
            .map(pick)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl Names {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The team that the field `argument` names. `open` reads a roster that an item names.
    pub fn among<L: Lineup>(
        &self,
        argument: &str,
        lineup: &L,
        open: impl Fn(&str) -> Result<L>,
    ) -> Result<Vec<L::Member>> {
        if self.0.len() > MAX_TEAM {
            return Err(at(argument)(wrong_size(self.0.len())));
        }
        let mut team = Vec::new();
        for (roster, names) in &self.0 {
            let other = roster.as_deref().map(&open).transpose()?;
            let lineup = other.as_ref().unwrap_or(lineup);
            let whole = lineup.named(names).and_then(Result::ok);
            team.extend(whole.map_or_else(|| lineup.team(names), Ok).map_err(at(argument))?);
        }
        sized(team).map_err(at(argument))
    }
}

/// The team, if a battle can take it.
pub fn sized<T>(team: Vec<T>) -> Result<Vec<T>, Problem> {
    TeamSizeError::check(team.len()).map(|()| team).map_err(|error| wrong_size(error.size))
}

pub fn teams<T>(PerSide { left, right }: PerSide<Vec<T>>) -> Result<Teams<T>> {
    Ok(Teams::new(left, right).map_err(|error| wrong_size(error.size))?)
}

pub fn wrong_size(size: usize) -> Problem {
    Problem::TeamSize { size, max: MAX_TEAM }
}

fn listed(names: &[impl AsRef<str>]) -> Vec<String> {
    let more = (names.len() > MAX_LISTED).then_some("…");
    names.iter().take(MAX_LISTED).map(AsRef::as_ref).chain(more).map(str::to_owned).collect()
}

pub fn unknown_name(name: &str, known: &[&str]) -> Problem {
    Problem::UnknownName {
        name: excerpt(name),
        names: listed(known),
        nearest: nearest(name, known.iter().copied()),
    }
}

pub fn ambiguous(name: &str, meanings: &[String]) -> Problem {
    Problem::AmbiguousName { name: name.trim().to_owned(), names: listed(meanings) }
}
