//! Who can fight, and the teams that a request names.

use std::sync::Arc;

use joute_engine::{PerSide, Side, Teams};
use joute_fighters::artefacts::{Artefact, Inventory};
use joute_fighters::{Roster, Rules};
use joute_view::Lang;
use joute_view::fighters::artefacts;
use joute_view::gallery::Gallery;
use joute_view::lineup::{Lineup, sized, unknown_name, wrong_size};
use serde::Deserialize;
use serde_json::{Value, json};

use super::joined;
use crate::App;
use crate::call::{Call, NoOtherKey};
use crate::fault::{Fault, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    #[default]
    Fighters,
    Warriors,
    Gauntlet,
}

/// Files go by their names in the folder, and members as the command line writes them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Match {
    pub(super) game: Kind,
    roster: Option<String>,
    rules: Option<String>,
    artefacts: Option<String>,
    pub(super) left: Vec<String>,
    pub(super) right: Vec<String>,
    #[serde(flatten)]
    _others: NoOtherKey,
}

impl Match {
    pub(super) fn rules(&self, app: &App) -> Outcome<Rules> {
        match self.rules.as_deref().filter(|name| !name.is_empty()) {
            None => Ok(Rules::default()),
            name => app.folder.read(name, "", Rules::read),
        }
    }

    pub(super) fn inventory(&self, app: &App, rules: &Rules) -> Outcome<Inventory> {
        match self.artefacts.as_deref().filter(|name| !name.is_empty()) {
            None => Ok(Inventory::embedded(rules).map(|read| read.value).unwrap_or_default()),
            name => app.folder.read(name, "", |source| Inventory::read(source, rules)),
        }
    }

    pub(super) fn fighters(&self, app: &App) -> Outcome<(Roster, Rules, Inventory)> {
        let rules = self.rules(app)?;
        let roster = app.folder.read(self.roster.as_deref(), Roster::EMBEDDED_TEXT, |source| {
            Roster::read(source, &rules)
        })?;
        let inventory = self.inventory(app, &rules)?;
        Ok((roster, rules, inventory))
    }

    pub(super) fn warriors(&self, app: &App) -> Outcome<joute_warriors::Roster> {
        app.folder.read(
            self.roster.as_deref(),
            joute_warriors::Roster::EMBEDDED_TEXT,
            joute_warriors::Roster::read,
        )
    }

    /// Empty if it names nobody.
    pub(super) fn team<L: Lineup>(
        &self,
        lang: Lang,
        lineup: &L,
        side: Side,
    ) -> Outcome<Vec<L::Member>> {
        let (field, names) =
            if side == Side::Left { ("left", &self.left) } else { ("right", &self.right) };
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let named = |name: &&String| {
            lineup
                .named(lang, name)
                .unwrap_or_else(|| Err(unknown_name(lang, name, &lineup.names())))
        };
        let team = sized(lang, names.iter().collect())
            .and_then(|names| names.iter().map(named).collect::<Result<Vec<_>, _>>());
        team.and_then(|members| sized(lang, members.concat()))
            .map_err(|complaint| Fault::said(complaint, field))
    }
}

pub(super) fn teams<T>(lang: Lang, PerSide { left, right }: PerSide<Vec<T>>) -> Outcome<Teams<T>> {
    Teams::new(left, right).map_err(|error| Fault::said(wrong_size(lang, error.size), "left"))
}

/// The command line's keys, and its card's words.
pub(super) fn artefact_json(lang: Lang, artefact: &Artefact, rules: &Rules) -> Value {
    let stats: Vec<_> =
        artefact.bonuses.iter().map(|&bonus| artefacts::bonus(lang, bonus, rules)).collect();
    let (slot, set) =
        (artefacts::slot_name(lang, artefact.slot), artefacts::set_name(lang, artefact.set, rules));
    joined(
        artefacts::artefact_json(artefact, rules),
        json!({ "slot_name": slot, "set_name": set, "stats": stats }),
    )
}

/// `key` gives what a request calls a member.
fn gallery<G: Gallery>(
    lang: Lang,
    gallery: &G,
    asked: &Match,
    key: impl Fn(&G::Member) -> String,
) -> Outcome<Value> {
    const MOST_MEMBERS: usize = 1_000;
    let member = |member| json!({ "key": key(member), "name": gallery.card(lang, member)[0].to_string(), "gist": gallery.gist(lang, member), "card": gallery.card(lang, member)[1..] });
    let mut document = json!({ "members": gallery.members().iter().take(MOST_MEMBERS).map(member).collect::<Value>() });
    for (name, side) in [("left", Side::Left), ("right", Side::Right)] {
        let team = asked.team(lang, gallery, side)?;
        let cards: Value =
            team.iter().map(|member| json!(gallery.card(lang, member)[1..])).collect();
        document[name] = json!({ "cards": cards, "synergies": gallery.synergies(lang, &team).filter(|_| !team.is_empty()) });
    }
    Ok(document)
}

pub(super) fn describe(app: &Arc<App>, call: &Call) -> Outcome {
    let (lang, asked): (_, Match) = (call.lang, call.json()?);
    if asked.game == Kind::Warriors {
        let key = |member: &joute_warriors::Member| {
            member
                .team
                .as_ref()
                .map_or(member.name.clone(), |team| format!("{team}/{}", member.name))
        };
        return Ok(joined(
            gallery(lang, &asked.warriors(app)?, &asked, key)?,
            json!({ "artefacts": [] }),
        )
        .into());
    }
    let (roster, rules, inventory) = asked.fighters(app)?;
    let document =
        gallery(lang, &(&roster, &rules, &inventory), &asked, |fighter| fighter.name.clone())?;
    let artefacts: Value = inventory
        .artefacts()
        .iter()
        .take(1_000)
        .map(|artefact| artefact_json(lang, artefact, &rules))
        .collect();
    Ok(joined(document, json!({ "artefacts": artefacts })).into())
}
