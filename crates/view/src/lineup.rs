//! From the names that someone gives to a team, or to what is wrong with them.

use joute_engine::{MAX_TEAM, TeamSizeError};
use joute_fighters::artefacts::{Inventory, SlotTaken};
use joute_fighters::{Fighter, Rules};
use joute_files::{excerpt, nearest};
use joute_warriors::{Lookup, Member};

use crate::problems::Complaint;
use crate::{Lang, Line, fighters, say, warriors};

/// More names than this are not worth listing in an error.
const MAX_LISTED: usize = 24;

/// The size of a team that is drawn at random.
pub const USUAL_TEAM: usize = 3;

/// Those from whom a team is picked.
pub trait Lineup {
    type Member: Clone;

    fn members(&self) -> &[Self::Member];

    /// That of a team to draw: smaller than usual if two would not find enough members.
    fn usual_size(&self) -> usize {
        self.members().len().div_ceil(2).min(USUAL_TEAM)
    }

    /// A header, then a line for each member.
    fn table(&self, lang: Lang) -> Vec<Line>;

    /// All that [`named`](Self::named) knows.
    fn names(&self) -> Vec<&str>;

    /// Who bears this name, if anyone: one member, or a whole team.
    fn named(&self, lang: Lang, name: &str) -> Option<Result<Vec<Self::Member>, Complaint>>;

    /// A team of legal size, from names apart by commas. A name may hold commas itself.
    fn team(&self, lang: Lang, names: &str) -> Result<Vec<Self::Member>, Complaint> {
        let pieces: Vec<_> = names.split(',').filter(|piece| !piece.trim().is_empty()).collect();
        if pieces.len() > 4 * MAX_TEAM {
            return Err(wrong_size(lang, pieces.len()));
        }
        let (mut team, mut rest) = (Vec::new(), &pieces[..]);
        while let Some(first) = rest.first() {
            let found = (1..=rest.len().min(4))
                .filter_map(|count| Some((count, self.named(lang, &rest[..count].join(","))?)))
                .min_by_key(|(_, members)| members.is_err());
            let (count, members) =
                found.ok_or_else(|| unknown_name(lang, first.trim(), &self.names()))?;
            team.extend(members?);
            rest = &rest[count..];
        }
        sized(lang, team)
    }
}

/// The team, if a battle can take it.
pub fn sized<T>(lang: Lang, team: Vec<T>) -> Result<Vec<T>, Complaint> {
    TeamSizeError::check(team.len()).map(|()| team).map_err(|error| wrong_size(lang, error.size))
}

pub fn wrong_size(lang: Lang, size: usize) -> Complaint {
    Complaint::new(say!(lang, "team-size", size = size, max = MAX_TEAM))
}

pub fn unknown_name(lang: Lang, name: &str, known: &[&str]) -> Complaint {
    let listed =
        known.iter().take(MAX_LISTED).copied().chain((known.len() > MAX_LISTED).then_some("…"));
    Complaint::new(say!(lang, "unknown-name", name = excerpt(name)))
        .with_fix(say!(lang, "known-names", names = listed.collect::<Vec<_>>().join(", ")))
        .suggesting(lang, nearest(name, known.iter().copied()))
}

/// Fighters, with the rules that name their elements.
impl Lineup for (&joute_fighters::Roster, &Rules) {
    type Member = Fighter;

    fn members(&self) -> &[Fighter] {
        self.0.fighters()
    }

    fn table(&self, lang: Lang) -> Vec<Line> {
        fighters::summary_table(lang, self.members(), self.1)
    }

    fn names(&self) -> Vec<&str> {
        self.members().iter().map(|fighter| fighter.name.as_str()).collect()
    }

    fn named(&self, _: Lang, name: &str) -> Option<Result<Vec<Fighter>, Complaint>> {
        self.0.find(name).map(|fighter| Ok(vec![fighter.clone()]))
    }
}

/// Fighters who may be given artefacts, or a whole set: `Tisonne+Rapière fine+Chevalière`.
impl Lineup for (&joute_fighters::Roster, &Rules, &Inventory) {
    type Member = Fighter;

    fn members(&self) -> &[Fighter] {
        self.0.fighters()
    }

    fn table(&self, lang: Lang) -> Vec<Line> {
        (self.0, self.1).table(lang)
    }

    fn names(&self) -> Vec<&str> {
        self.members().iter().map(|fighter| fighter.name.as_str()).collect()
    }

    fn named(&self, lang: Lang, name: &str) -> Option<Result<Vec<Fighter>, Complaint>> {
        let (roster, rules, inventory) = *self;
        // A fighter's own name may hold a plus sign, and so may an artefact's.
        let ends = name.match_indices('+').map(|(at, _)| at).take(4 * MAX_TEAM).chain([name.len()]);
        let found = ends.filter_map(|end| Some((roster.find(&name[..end])?, &name[end..]))).last();
        let Some((fighter, worn)) = found else {
            let (name, _) = name.split_once('+').filter(|(name, _)| !name.contains(','))?;
            return Some(Err(unknown_name(lang, name.trim(), &self.names())));
        };
        Some(dress(lang, fighter, worn, rules, inventory).map(|fighter| vec![fighter]))
    }
}

fn dress(
    lang: Lang,
    fighter: &Fighter,
    worn: &str,
    rules: &Rules,
    inventory: &Inventory,
) -> Result<Fighter, Complaint> {
    let pieces: Vec<_> =
        worn.split('+').filter(|piece| !piece.trim().is_empty()).take(4 * MAX_TEAM).collect();
    let (mut artefacts, mut rest) = (Vec::new(), &pieces[..]);
    let named = |name: &str| match inventory.find(name) {
        Some(artefact) => Some(vec![artefact.clone()]),
        None => {
            Some(inventory.whole_set(rules.parse_set(name).ok()??)).filter(|set| !set.is_empty())
        }
    };
    while let Some(first) = rest.first() {
        let found = (1..=rest.len().min(2))
            .rev()
            .find_map(|count| Some((count, named(&rest[..count].join("+"))?)));
        let (count, found) = found.ok_or_else(|| {
            let sets = rules.set_ids().map(|set| fighters::name_in(lang, &rules.set(set).names));
            let known: Vec<_> =
                sets.chain(inventory.artefacts().iter().map(|artefact| &*artefact.name)).collect();
            unknown_name(lang, first.trim(), &known)
        })?;
        artefacts.extend(found);
        rest = &rest[count..];
    }
    fighter.wearing(artefacts, rules).map_err(|SlotTaken(one, other)| {
        Complaint::new(say!(lang, "slot-taken", name = &fighter.name, one = one, other = other))
    })
}

impl Lineup for joute_warriors::Roster {
    type Member = Member;

    fn members(&self) -> &[Member] {
        self.members()
    }

    fn table(&self, lang: Lang) -> Vec<Line> {
        warriors::table(lang, self.members())
    }

    fn names(&self) -> Vec<&str> {
        self.team_names()
            .into_iter()
            .chain(self.members().iter().map(|member| member.name.as_str()))
            .collect()
    }

    /// A team comes before a warrior of the same name, who can still be called `team/name`.
    fn named(&self, lang: Lang, name: &str) -> Option<Result<Vec<Member>, Complaint>> {
        self.team(name).map(Ok).or_else(|| match self.find(name) {
            Ok(member) => Some(Ok(vec![member.clone()])),
            Err(Lookup::Unknown) => None,
            Err(Lookup::Ambiguous(full_names)) => Some(Err(ambiguous(lang, name, &full_names))),
        })
    }
}

pub fn ambiguous(lang: Lang, name: &str, meanings: &[String]) -> Complaint {
    let names = meanings[..meanings.len().min(MAX_LISTED)].join(", ");
    Complaint::new(say!(lang, "ambiguous-name", name = name.trim())).with_fix(say!(
        lang,
        "known-names",
        names = names
    ))
}
