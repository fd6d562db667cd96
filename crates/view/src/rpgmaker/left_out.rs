//! What is not simulated, which comes before any result that it touches.

use std::collections::BTreeSet;

use joute_rpgmaker::{Change, Id, NotSimulated};

use crate::lab::rates::word_of;
use crate::{Document, Lang, Line, Tone, say};

/// The JSON has them all.
const MOST_PLUGINS: usize = 12;
const MOST_PAGES: usize = 8;

fn changes(lang: Lang, changes: &[Change]) -> String {
    let mut all: Vec<_> =
        changes.iter().map(|it| say!(lang, "maker-change", change = word_of(it))).collect();
    match all.pop() {
        Some(last) if !all.is_empty() => {
            say!(lang, "maker-and", first = all.join(", "), last = last)
        }
        last => last.unwrap_or_default(),
    }
}

/// As `#1–76, #97`.
fn spans(ids: &BTreeSet<Id>) -> String {
    let ids = Vec::from_iter(ids);
    let span = |run: &[&Id]| match run {
        [first, .., last] => format!("#{first}–{last}"),
        _ => format!("#{}", run[0]),
    };
    Vec::from_iter(ids.chunk_by(|one, next| **one + 1 == **next).map(span)).join(", ")
}

/// A game often has the same event in every troop, so there is a line for each kind of change.
fn troop_events(lang: Lang, all: &[NotSimulated]) -> Vec<String> {
    let (mut pages, mut kinds) = (Vec::new(), Vec::<(Change, BTreeSet<Id>)>::new());
    for left_out in all {
        let NotSimulated::TroopEvent { troop, name, page, changes: own } = left_out else {
            continue;
        };
        let (named, changed) = (format!("#{troop} {name}"), changes(lang, own));
        pages.push(say!(lang, "maker-troop-event", troop = named, page = *page, changes = changed));
        for &change in own {
            match kinds.iter_mut().find(|(kind, _)| *kind == change) {
                Some((_, troops)) => troops.extend([*troop]),
                None => kinds.push((change, [*troop].into())),
            }
        }
    }
    let of_kind = |(change, troops): &(Change, BTreeSet<Id>)| {
        say!(
            lang,
            "maker-troop-events",
            change = changes(lang, &[*change]),
            count = troops.len(),
            troops = spans(troops)
        )
    };
    if pages.len() <= MOST_PAGES { pages } else { kinds.iter().map(of_kind).collect() }
}

fn listed(lang: Lang, names: &[&str]) -> String {
    let shown = names[..names.len().min(MOST_PLUGINS)].join(", ");
    match names.len().saturating_sub(MOST_PLUGINS) {
        0 => shown + ".",
        count => format!("{shown} {}", say!(lang, "problem-unlisted", count = count)),
    }
}

fn sentences(lang: Lang, all: &[NotSimulated]) -> Vec<String> {
    let (mut patching, mut unread, mut told) = (Vec::new(), Vec::new(), Vec::new());
    for left_out in all {
        match left_out {
            NotSimulated::Plugin { name, .. } => patching.push(name.as_str()),
            NotSimulated::PluginUnread { name } => unread.push(name.as_str()),
            NotSimulated::TimeGauge => told.push(say!(lang, "maker-time-gauge")),
            NotSimulated::PluginsUnseen => told.push(say!(lang, "maker-plugins-unseen")),
            NotSimulated::TroopEvent { .. } => {}
            NotSimulated::CommonEvent { skill, name, event, event_name, changes: own } => told
                .push(say!(
                    lang,
                    "maker-common-event",
                    skill = format!("#{skill} {name}"),
                    event = format!("#{event} {event_name}"),
                    changes = changes(lang, own)
                )),
            NotSimulated::Formula { skill, name, found, .. } => {
                told.push(say!(
                    lang,
                    "maker-formula",
                    skill = format!("#{skill} {name}"),
                    found = found
                ));
            }
        }
    }
    let patching = (!patching.is_empty()).then(|| {
        say!(lang, "maker-plugins", count = patching.len(), names = listed(lang, &patching))
    });
    let unread = (!unread.is_empty()).then(|| {
        say!(lang, "maker-plugins-unread", count = unread.len(), names = listed(lang, &unread))
    });
    patching.into_iter().chain(unread).chain(told).chain(troop_events(lang, all)).collect()
}

/// A document that opens with them.
pub(super) fn first<'a>(lang: Lang, all: &[NotSimulated]) -> Document<'a> {
    if all.is_empty() {
        return Document::default();
    }
    let (title, sentences) = (say!(lang, "maker-not-simulated"), sentences(lang, all));
    let items = sentences.iter().map(|text| Line::from(format!("  – {text}")));
    Document::default()
        .saying([Tone::Warning.line(&title)].into_iter().chain(items))
        .gap()
        .caveats([title].into_iter().chain(sentences))
}
