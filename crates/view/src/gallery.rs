//! Those from whom a team is built, as a screen shows them.

use joute_fighters::artefacts::Inventory;
use joute_fighters::{Fighter, Rules};
use joute_warriors::Member;

use crate::fighters::{artefacts, name_in};
use crate::lineup::Lineup;
use crate::{Lang, Line, fighters, say, warriors};

pub trait Gallery: Lineup {
    /// With the set that it wears, if any.
    fn name(&self, lang: Lang, member: &Self::Member) -> String;

    /// A few words that tell it from the others.
    fn gist(&self, lang: Lang, member: &Self::Member) -> String;

    fn card(&self, lang: Lang, member: &Self::Member) -> Vec<Line>;

    /// What these members can do together.
    fn synergies(&self, _lang: Lang, _team: &[Self::Member]) -> Option<String> {
        None
    }

    /// In the next set of artefacts, or bare after the last. None if there is none to wear.
    fn next_outfit(&self, _member: &Self::Member) -> Option<Self::Member> {
        None
    }
}

impl Gallery for (&joute_fighters::Roster, &Rules, &Inventory) {
    fn name(&self, lang: Lang, fighter: &Fighter) -> String {
        match fighter.artefacts() {
            [] => fighter.name.clone(),
            [first, ..] => {
                format!("{}+{}", fighter.name, artefacts::set_name(lang, first.set, self.1))
            }
        }
    }

    fn gist(&self, lang: Lang, fighter: &Fighter) -> String {
        fighters::traits(lang, fighter, self.1)
    }

    fn card(&self, lang: Lang, fighter: &Fighter) -> Vec<Line> {
        fighters::portrait(lang, fighter, self.1)
    }

    fn synergies(&self, lang: Lang, team: &[Fighter]) -> Option<String> {
        let rules = self.1;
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
        let (rules, inventory) = (self.1, self.2);
        let worn = fighter.artefacts().first().and_then(|artefact| artefact.set);
        let mut later =
            rules.set_ids().filter(|&set| Some(set) > worn).map(|set| inventory.whole_set(set));
        let next = later.find(|set| !set.is_empty()).or(worn.map(|_| Vec::new()))?;
        fighter.wearing(next, rules).ok()
    }
}

impl Gallery for joute_warriors::Roster {
    fn name(&self, _: Lang, member: &Member) -> String {
        member.name.clone()
    }

    fn gist(&self, _: Lang, member: &Member) -> String {
        member.team.clone().unwrap_or_default()
    }

    fn card(&self, lang: Lang, member: &Member) -> Vec<Line> {
        warriors::card(lang, member)
    }
}
