//! Cutting a page into blocks, and a block into fields, wherever its lines were broken.

use joute_dice::DiceCode;
use joute_files::fold;

use super::glossary;
use crate::{Catalogue, EntryId, Heading, Key};

/// No label or skill's name is longer, in bytes.
const LOOK_AHEAD: usize = 48;

pub(super) struct Block<'t> {
    pub(super) name: &'t str,
    pub(super) body: &'t str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    /// Under `Skills:`, a skill does not follow its attribute.
    Totals {
        follows_attributes: bool,
    },
    Heading(Heading),
    Record(Key),
    Other,
}

pub(super) struct Field<'t> {
    pub(super) label: Label,
    pub(super) value: &'t str,
    /// With its label.
    pub(super) whole: &'t str,
}

fn label(text: &str) -> Label {
    match fold(text).as_str() {
        "attributes" | "attributs" => Label::Totals { follows_attributes: true },
        "skills" | "competences" => Label::Totals { follows_attributes: false },
        _ => {
            let heading = Heading::named(text).map(Label::Heading);
            heading.or(Key::named(text).map(Label::Record)).unwrap_or(Label::Other)
        }
    }
}

pub(super) fn attribute_named(name: &str, catalogue: &Catalogue) -> Option<EntryId> {
    catalogue.find(None, name).or_else(|| catalogue.find(None, glossary::french(name)?))
}

/// The name in `Agility 3D`, if the text starts that way.
fn first_name(text: &str) -> Option<&str> {
    let head = &text[..text.floor_char_boundary(LOOK_AHEAD)];
    let (name, rest) = head.split_at(head.find(|c: char| c.is_ascii_digit())?);
    let is_dice = rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['D', 'd']);
    is_dice.then(|| name.trim().trim_end_matches([':', ' ']))
}

/// What comes before the first block, and up to `limit` blocks. One starts at `Name: Agility 3D`,
/// or at a name on the line above its first attribute.
pub(super) fn split<'t>(
    text: &'t str,
    catalogue: &Catalogue,
    limit: usize,
) -> (&'t str, Vec<Block<'t>>) {
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let is_attribute = |name: &str| attribute_named(name, catalogue).is_some();
    let mut starts: Vec<(&str, usize)> = Vec::new();
    let (mut title, mut follows_blank) = (None, true);
    for line in text.lines().map(str::trim) {
        if starts.len() == limit {
            break;
        } else if line.is_empty() {
            follows_blank = true;
            continue;
        }
        // After a blank line, it may also be an attribute of another game.
        let opens = |rest: &str| {
            first_name(rest).is_some_and(|name| {
                let is_word = name.starts_with(char::is_uppercase) && !name.contains([' ', ':']);
                is_attribute(name) || (follows_blank && is_word)
            })
        };
        let mut colons = line.match_indices(':').map(|(at, _)| at).take(8);
        let inline = colons.find(|&at| opens(&line[at + 1..]));
        let first_label = label(line.split(':').next().unwrap_or_default());
        let is_list = matches!(first_label, Label::Totals { .. });
        match (inline, title) {
            (_, Some(name)) if is_list || first_name(line).is_some_and(is_attribute) => {
                starts.push((name, offset(line)));
            }
            (Some(at), _)
                if first_label == Label::Other
                    && first_name(line).is_none_or(|name| name.contains(':')) =>
            {
                starts.push((line[..at].trim(), offset(line) + at + 1));
            }
            _ => {}
        }
        let name = line.trim_end_matches([':', ' ']);
        let is_title = follows_blank && !name.contains(':') && first_name(name).is_none();
        (title, follows_blank) = (is_title.then_some(name), false);
    }
    let ends = starts.iter().skip(1).map(|(name, _)| offset(name)).chain([text.len()]);
    let block =
        |(&(name, start), end): (&(&'t str, usize), usize)| Block { name, body: &text[start..end] };
    let preamble = &text[..starts.first().map_or(0, |(name, _)| offset(name))];
    (preamble.trim(), starts.iter().zip(ends).map(block).collect())
}

/// The text between the places where `cuts` says so, brackets aside. Each part is trimmed.
pub(super) fn parts(
    text: &str,
    mut cuts: impl FnMut(&str, char, &str) -> bool,
) -> impl Iterator<Item = &str> {
    let (mut start, mut depth) = (0, 0_usize);
    let signs = text.char_indices().map(Some).chain([None]);
    let parts = signs.filter_map(move |sign| {
        let Some((at, sign)) = sign else { return Some(&text[start..]) };
        depth = match sign {
            '(' => depth + 1,
            ')' => depth.saturating_sub(1),
            _ => depth,
        };
        let (part, next) = (&text[start..at], at + sign.len_utf8());
        (depth == 0 && cuts(part, sign, &text[next..])).then(|| {
            start = next;
            part
        })
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// The label that a text opens with. `firearms: pistol 5D` has none.
fn opening<'t>(text: &'t str, catalogue: &Catalogue) -> Option<&'t str> {
    let (name, _) = text[..text.floor_char_boundary(LOOK_AHEAD)].split_once(':')?;
    let is_skill = catalogue.knows(name) || glossary::french(name).is_some();
    let is_label = !name.trim_start_matches(' ').contains([',', '.', ';', '(', '\n']);
    (is_label && !is_skill && !name.trim().is_empty()).then_some(name)
}

/// A field ends at a blank line, or where a label follows a full stop or a line's end.
pub(super) fn fields<'t>(body: &'t str, catalogue: &Catalogue) -> Vec<Field<'t>> {
    let ends_field = |before: &str, sign, after: &str| match sign {
        '.' => after.starts_with(' ') && opening(after, catalogue).is_some(),
        '\n' if after.starts_with('\n') => true,
        '\n' => opening(after, catalogue).is_some() && !before.trim_end().ends_with([',', ';']),
        _ => false,
    };
    let field = |(place, part): (usize, &'t str)| {
        let whole = part.strip_suffix('.').unwrap_or(part);
        let lists = || first_name(whole).is_some_and(|it| attribute_named(it, catalogue).is_some());
        match opening(whole, catalogue) {
            Some(name) => {
                Field { label: label(name), value: whole[name.len() + 1..].trim(), whole }
            }
            None if place == 0 || lists() => {
                Field { label: Label::Totals { follows_attributes: true }, value: whole, whole }
            }
            None => Field { label: Label::Other, value: whole, whole },
        }
    };
    parts(body, ends_field).take(joute_files::MAX_ENTRIES + 1).enumerate().map(field).collect()
}

/// Each `dodge 3D+1` of a list. A line's end parts two of them only after a total.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    parts(list, |before, sign, after| match sign {
        '\n' if !after.starts_with('+') => {
            let tail =
                &before[before.ceil_char_boundary(before.len().saturating_sub(LOOK_AHEAD))..];
            tail.split_whitespace()
                .next_back()
                .is_some_and(|word| DiceCode::parse_pool(word).is_ok())
        }
        _ => matches!(sign, ',' | ';' | '.'),
    })
}
