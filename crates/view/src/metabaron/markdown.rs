//! A character as Markdown.

use joute_app::metabaron::sheet::Ledger;
use joute_metabaron::{Character, Rank, Wound};

use super::parts::{belongings, subtitle, weapon_rows, weapon_titles};
use super::terms::{entries, is_listed, label, wound};
use crate::{Lang, say};

/// Users' text stays text.
fn escaped(text: &str) -> String {
    let is_markup = |sign: char| "\\`*_[]<>|#&~$".contains(sign);
    let mut escaped = String::new();
    let list_mark = text.find(|sign: char| !sign.is_ascii_digit()).filter(|&at| {
        text[at..].starts_with(if at == 0 { ['-', '+'] } else { ['.', ')'] })
            && !text[at + 1..].starts_with(char::is_alphanumeric)
    });
    for (at, sign) in text.char_indices() {
        escaped.extend((is_markup(sign) || Some(at) == list_mark).then_some('\\'));
        escaped.push(sign);
    }
    escaped
}

fn table<const N: usize>(titles: [String; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.join(" | "));
    [titles, ["---"; N].map(str::to_owned)].into_iter().chain(rows).map(line).collect()
}

pub(super) fn markdown(lang: Lang, character: &Character) -> String {
    let (play, labels) = (&character.play, &character.setting.labels);
    let abilities = character.abilities().iter().filter(|it| is_listed(it)).map(|ability| {
        let (name, pool) = (escaped(&ability.name), ability.pool);
        match ability.rank {
            Rank::Attribute => [format!("**{name}**"), String::new(), format!("**{pool}**")],
            Rank::Skill => [name, ability.bonus.as_bonus(), pool.to_string()],
            Rank::Specialisation => {
                [format!("↳ {name}"), ability.bonus.as_bonus(), pool.to_string()]
            }
        }
    });
    let titles =
        [say!(lang, "column-skill"), say!(lang, "column-bonus"), say!(lang, "column-rolls")];
    let list = |items: Vec<String>| items.iter().map(|it| format!("- {}\n", escaped(it))).collect();
    let labelled = |label: String, text: String| say!(lang, "labelled", label = label, text = text);
    let mut standing = vec![
        labelled(say!(lang, "title-points"), play.points().to_string()),
        labelled(label(lang, &labels.fate_points), play.amarax().to_string()),
    ];
    standing.extend(
        character.resistance().map(|it| labelled(say!(lang, "title-resistance"), it.to_string())),
    );
    if play.wound() != Wound::None {
        standing.push(labelled(say!(lang, "title-wounds"), wound(lang, play.wound())));
    }
    let weapons = weapon_rows(character).map(|row| row.map(|cell| escaped(&cell)));
    let sections = [
        (say!(lang, "title-skills"), table(titles, abilities)),
        (say!(lang, "title-weapons"), table(weapon_titles(lang), weapons)),
        (say!(lang, "title-equipment"), list(belongings(character))),
        (escaped(&label(lang, &labels.honour)), list(play.honour().cloned().collect())),
        (
            say!(lang, "title-ledger"),
            list(entries(lang, &Ledger::of(play)).map(|entry| entry.join(" ")).collect()),
        ),
        (say!(lang, "title-notes"), list(play.notes().cloned().collect())),
    ];
    let (name, subtitle) = (escaped(&character.identity.name), escaped(&subtitle(lang, character)));
    let mut text = format!("# {name}\n\n{subtitle}\n\n{}", list(standing));
    for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        text += &format!("\n## {title}\n\n{body}");
    }
    text
}
