//! A run's artefacts, with nothing abbreviated.

use joute_fighters::Rules;
use joute_fighters::artefacts::Artefact;
use joute_fighters::gauntlet::Gauntlet;

use crate::fighters::artefacts::{self, effects};
use crate::fighters::name_in;
use crate::{Lang, Line, Table, Tone, say};

/// Its slot, and its set or that it is a relic.
pub(super) fn kind(lang: Lang, artefact: &Artefact, rules: &Rules) -> String {
    let family = match artefact.set {
        None if artefact.is_relic() => say!(lang, "gauntlet-relic"),
        set => artefacts::set_name(lang, set, rules),
    };
    format!("{} · {family}", artefacts::slot_name(lang, artefact.slot))
}

/// What an artefact's set gives, and how many of its pieces are owned.
pub(super) fn set_progress(lang: Lang, run: &Gauntlet, artefact: &Artefact) -> Option<String> {
    let set = run.rules.set(artefact.set?);
    let [two, four] = [&set.two, &set.four].map(|bonuses| effects(lang, bonuses, &run.rules));
    let owned = run.owned.iter().filter(|owned| owned.artefact.set == artefact.set).count();
    let name = name_in(lang, &set.names);
    Some(say!(lang, "gauntlet-set", name = name, owned = owned, two = two, four = four))
}

/// What it does, then what its set does.
pub fn remarks(lang: Lang, run: &Gauntlet, artefact: &Artefact) -> Vec<Line> {
    let set = set_progress(lang, run, artefact).map(|text| Tone::Info.line(text));
    [effects(lang, &artefact.bonuses, &run.rules).into()].into_iter().chain(set).collect()
}

pub fn wearer(lang: Lang, run: &Gauntlet, wearer: Option<usize>) -> String {
    let name = |hero: usize| lang.name(&run.heroes[hero].fighter.name).to_owned();
    wearer.map_or_else(|| say!(lang, "gauntlet-unworn"), name)
}

/// One line for each owned artefact: who wears it, and what it is.
pub fn possessions(lang: Lang, run: &Gauntlet) -> Vec<Line> {
    let mut table = Table::new([]);
    for owned in &run.owned {
        table.row([
            Tone::Strong.line(wearer(lang, run, owned.wearer)),
            Line::from(lang.name(&owned.artefact.name)),
            Tone::Info.line(kind(lang, &owned.artefact, &run.rules)),
        ]);
    }
    table.lines()
}
