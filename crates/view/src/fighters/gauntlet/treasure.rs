//! A run's artefacts, with nothing abbreviated.

use joute_fighters::artefacts::{Artefact, Aspect, Bonus};
use joute_fighters::gauntlet::Gauntlet;
use joute_fighters::{Hp, Rules, Stat};

use crate::fighters::{artefacts, name_in, stat_name, statuses};
use crate::{Lang, Line, Table, Tone, say};

/// A relic's is a whole sentence.
pub(super) fn effect(lang: Lang, bonus: Bonus, rules: &Rules) -> String {
    let stat = |stat| (stat_name(lang, stat, rules), stat == Stat::Dodge);
    let (name, is_share) = match bonus.aspect {
        Aspect::Passive(status) => {
            return statuses::explained(lang, status, Hp::whole(bonus.amount), rules).meaning;
        }
        Aspect::Hp => (say!(lang, "stat-health"), false),
        Aspect::Attack => stat(Stat::Attack),
        Aspect::Defense => stat(Stat::Defense),
        Aspect::Speed => stat(Stat::Speed),
        Aspect::Dodge => stat(Stat::Dodge),
        Aspect::Own(index) => stat(Stat::Own(index)),
        Aspect::CritRate => (say!(lang, "stat-crit-rate"), true),
        Aspect::CritDamage => (say!(lang, "stat-crit-damage"), true),
        Aspect::Charge => (say!(lang, "stat-points"), true),
        Aspect::Resource(id) => (name_in(lang, &rules.resource(id).names).to_owned(), false),
        Aspect::Element(id) => {
            let element = name_in(lang, &rules.element(id).names);
            (say!(lang, "gauntlet-element-damage", element = element), true)
        }
    };
    let amount = bonus.amount;
    format!(
        "{name} +{}",
        if is_share || bonus.is_percent { lang.percent(amount) } else { amount.to_string() }
    )
}

pub(super) fn effects(lang: Lang, bonuses: &[Bonus], rules: &Rules) -> String {
    bonuses.iter().map(|&bonus| effect(lang, bonus, rules)).collect::<Vec<_>>().join(", ")
}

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
