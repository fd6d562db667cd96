//! Several characters, side by side.

use joute_metabaron::{Character, Rank, Standing, compare};
use serde_json::{Value, json};

use super::play::indented;
use crate::text::flow;
use crate::{Lang, Line, Table, Tone, say};

fn is_listed(standing: &&Standing) -> bool {
    standing.is_trained || standing.ability.rank == Rank::Attribute
}

fn best<'p>(standing: &Standing, party: &'p [Character]) -> Vec<&'p str> {
    standing.best().map(|member| &*party[member].identity.name).collect()
}

pub fn party(lang: Lang, party: &[Character]) -> Vec<Line> {
    let (standings, mut table) = (compare(party), Table::new([]));
    let names = party.iter().map(|member| member.identity.name.clone());
    table.header([String::new()].into_iter().chain(names).chain([say!(lang, "column-best")]));
    for standing in standings.iter().filter(is_listed) {
        let leaders: Vec<_> = standing.best().collect();
        let tone = |member| if leaders.contains(&member) { Tone::Strong } else { Tone::Plain };
        let pools =
            standing.pools.iter().enumerate().map(|(at, pool)| tone(at).line(pool.to_string()));
        let is_attribute = standing.ability.rank == Rank::Attribute;
        let name =
            if is_attribute { Tone::Info } else { Tone::Plain }.line(indented(standing.ability));
        let is_tie = leaders.len() == party.len();
        let leaders = if is_tie { String::new() } else { best(standing, party).join(", ") };
        table.row([name].into_iter().chain(pools).chain([leaders.into()]));
    }
    let mut lines = table.lines();
    let gaps: Vec<_> = standings.iter().filter(|it| it.is_gap()).map(|it| it.ability).collect();
    if !gaps.is_empty() {
        lines.extend([Line::default(), Tone::Strong.line(say!(lang, "party-gaps"))]);
    }
    for group in gaps.chunk_by(|one, other| one.attribute == other.attribute) {
        lines.push(Tone::Info.line(&group[0].attribute));
        let names = flow(group.iter().map(|skill| skill.name.clone()), 77);
        lines.extend(names.into_iter().map(|text| Line::from(text).indented(2)));
    }
    lines
}

pub fn party_json(party: &[Character]) -> Value {
    let standings = compare(party);
    let entry = |standing: &Standing| {
        let ability = standing.ability;
        json!({
            "name": ability.name,
            "attribute": ability.attribute,
            "kind": ability.rank,
            "pools": standing.pools,
            "best": best(standing, party),
        })
    };
    let gaps = standings.iter().filter(|it| it.is_gap()).map(|it| it.ability.full_name());
    json!({
        "members": party.iter().map(|member| &member.identity.name).collect::<Vec<_>>(),
        "abilities": standings.iter().filter(is_listed).map(entry).collect::<Value>(),
        "missing": gaps.collect::<Value>(),
    })
}
