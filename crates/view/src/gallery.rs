//! Those from whom a team is built, as a screen shows them.

use joute_app::fighters::Fighters;
use joute_app::lineup::Lineup;
use joute_fighters::Fighter;
use joute_warriors::Member;

use crate::fighters::artefacts::{self, WordedArtefact};
use crate::fighters::name_in;
use crate::portrait::Portrait;
use crate::{Lang, Line, fighters, say, warriors};

/// A page lists no more members or artefacts than this.
pub const MOST_LISTED: usize = 1_000;

pub trait Gallery: Lineup {
    fn artefacts(&self, _lang: Lang) -> Vec<WordedArtefact> {
        Vec::new()
    }

    /// A header, then a line for each member.
    fn table(&self, lang: Lang) -> Vec<Line>;

    /// With the set that it wears, if any.
    fn name(&self, lang: Lang, member: &Self::Member) -> String;

    /// A few words that tell it from the others.
    fn gist(&self, lang: Lang, member: &Self::Member) -> String;

    fn portrait(&self, lang: Lang, member: &Self::Member) -> Portrait;

    /// What these members can do together.
    fn synergies(&self, _lang: Lang, _team: &[Self::Member]) -> Option<String> {
        None
    }

    /// In the next set of artefacts, or bare after the last. None if there is none to wear.
    fn next_outfit(&self, _member: &Self::Member) -> Option<Self::Member> {
        None
    }
}

impl Gallery for Fighters {
    fn artefacts(&self, lang: Lang) -> Vec<WordedArtefact> {
        self.inventory
            .artefacts()
            .iter()
            .take(MOST_LISTED)
            .map(|artefact| WordedArtefact::of(lang, artefact, &self.rules))
            .collect()
    }

    fn table(&self, lang: Lang) -> Vec<Line> {
        fighters::summary_table(lang, self.members(), &self.rules)
    }

    fn name(&self, lang: Lang, fighter: &Fighter) -> String {
        match fighter.artefacts() {
            [] => lang.name(&fighter.name).to_owned(),
            [first, ..] => {
                format!(
                    "{}+{}",
                    lang.name(&fighter.name),
                    artefacts::set_name(lang, first.set, &self.rules)
                )
            }
        }
    }

    fn gist(&self, lang: Lang, fighter: &Fighter) -> String {
        fighters::traits(lang, fighter, &self.rules)
    }

    fn portrait(&self, lang: Lang, fighter: &Fighter) -> Portrait {
        fighters::portrait(lang, fighter, &self.rules)
    }

    fn synergies(&self, lang: Lang, team: &[Fighter]) -> Option<String> {
        let rules = &self.rules;
        let names: Vec<_> = rules
            .reactions_of(team)
            .into_iter()
            .map(|id| name_in(lang, &rules.reaction(id).names))
            .collect();
        Some(if names.is_empty() {
            say!(lang, "team-no-reaction")
        } else {
            say!(lang, "team-reactions", names = names.join(", "))
        })
    }

    fn next_outfit(&self, fighter: &Fighter) -> Option<Fighter> {
        let (rules, inventory) = (&self.rules, &self.inventory);
        let worn = fighter.artefacts().first().and_then(|artefact| artefact.set);
        let mut later =
            rules.set_ids().filter(|&set| Some(set) > worn).map(|set| inventory.whole_set(set));
        let next = later.find(|set| !set.is_empty()).or(worn.map(|_| Vec::new()))?;
        fighter.wearing(next, rules).ok()
    }
}

impl Gallery for joute_warriors::Roster {
    fn table(&self, lang: Lang) -> Vec<Line> {
        warriors::table(lang, self.members()).lines()
    }

    fn name(&self, _: Lang, member: &Member) -> String {
        member.name.clone()
    }

    fn gist(&self, _: Lang, member: &Member) -> String {
        member.team.clone().unwrap_or_default()
    }

    fn portrait(&self, lang: Lang, member: &Member) -> Portrait {
        warriors::portrait(lang, member)
    }
}
