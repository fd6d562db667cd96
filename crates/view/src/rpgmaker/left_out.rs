//! What is not simulated, which comes before any result that it touches.

use joute_rpgmaker::{Change, NotSimulated};

use crate::lab::rates::word_of;
use crate::{Document, Lang, Line, Tone, say};

/// The JSON has them all.
const MOST_PLUGINS: usize = 12;

fn changes(lang: Lang, changes: &[Change]) -> String {
    Vec::from_iter(changes.iter().map(|it| say!(lang, "maker-change", change = word_of(it))))
        .join(", ")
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
            NotSimulated::TroopEvent { troop, name, page, changes: own } => told.push(say!(
                lang,
                "maker-troop-event",
                troop = format!("#{troop} {name}"),
                page = *page,
                changes = changes(lang, own)
            )),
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
    patching.into_iter().chain(unread).chain(told).collect()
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
