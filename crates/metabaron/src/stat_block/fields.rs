//! Cutting a block into fields: `Move: 10`, `Equipment: …`, or a list of totals.

use std::collections::HashSet;

use super::belongings::starts_with_gear;
use super::blocks::{is_attribute, is_title};
use super::labels::Label;
use super::lexicon::Lexicon;
use super::page::Page;
use super::scan::{Brackets, LONGEST_NAME, code, codes, head, is_signed, squash, tail};
use crate::Key;

const TOTALS: Label = Label::Totals { follows_attributes: true };

#[derive(Clone, Copy)]
pub(super) struct Field<'t> {
    pub(super) label: Label,
    /// The label as it is written, which is empty if there is none.
    pub(super) key: &'t str,
    pub(super) value: &'t str,
    pub(super) whole: &'t str,
}

/// What parts a word from the text before it, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    /// A comma, or the end of a number.
    Pause,
    /// A full stop, or the end of a line.
    Stop,
    /// Both.
    Sentence,
    Paragraph,
}

fn gap(before: &str) -> Option<Gap> {
    let near = tail(before, LONGEST_NAME);
    let text = near.trim_end_matches([' ', '\n', '"']);
    let (space, last) = (&near[text.len()..], text.chars().next_back());
    let ends_number = text.trim_end_matches(['D', 'd']).ends_with(|it: char| it.is_ascii_digit());
    match (space.matches('\n').count(), last) {
        (2.., _) => Some(Gap::Paragraph),
        (_, None) if near.len() == before.len() => Some(Gap::Paragraph),
        (_, Some(',' | ';')) => Some(Gap::Pause),
        (1, Some('.')) => Some(Gap::Sentence),
        (1, _) => Some(Gap::Stop),
        _ if space.is_empty() => None,
        (_, Some('.')) => Some(Gap::Stop),
        _ => ends_number.then_some(Gap::Pause),
    }
}

/// The name in `dodge 3D`, if the text starts with such a total.
fn first_total(text: &str) -> Option<&str> {
    let (at, code) = codes(head(text, LONGEST_NAME)).next()?;
    let name = text[..at].trim_end().trim_end_matches([':', '.', '=', ' ']);
    (!is_signed(code) && !name.contains([',', ';', '.']) && !name.contains("\n\n")).then_some(name)
}

/// The label, its length, and where the value starts, if a field opens this text.
fn opening(
    text: &str,
    gap: Gap,
    (within, is_labelled): (Label, bool),
    lexicons: &[Lexicon],
) -> Option<(Label, usize, usize)> {
    let near = head(text, LONGEST_NAME);
    let is_number = |sign: char| sign.is_ascii_digit() || sign == '+';
    let end = near.find(|sign: char| sign == ':' || is_number(sign)).unwrap_or(near.len());
    let (key, has_colon) = (&near[..end], near[end..].starts_with(':'));
    let is_plain = !key.contains([',', '.', ';', '(', ')']) && !key.contains("\n\n");
    let label = if is_plain { Label::of(key) } else { Label::Unknown };
    let line = near.lines().next().unwrap_or_default();
    let is_capital = text.starts_with(char::is_uppercase);
    let is_skill = |name: &str| lexicons.iter().any(|lexicon| lexicon.knows(name));
    let is_listing = matches!(within, Label::Totals { .. });
    let total = first_total(text);
    let is_of_an_ability =
        label == Label::Unknown || matches!(Key::named(key), Some(Key::Weapon | Key::Armour));
    match label {
        _ if gap > Gap::Pause && total.is_some_and(|name| is_attribute(name, lexicons)) => {
            (!is_listing).then_some((TOTALS, 0, 0))
        }
        _ if label.takes_number() && end < near.len() && (is_capital || has_colon) => {
            Some((label, end, end + usize::from(has_colon)))
        }
        _ if is_listing && gap == Gap::Pause && starts_with_gear(text) => {
            Some((Label::Record(Key::Item), 0, 0))
        }
        // The totals go on after gear that stood among them.
        _ if within == Label::Record(Key::Item)
            && !is_labelled
            && total.is_some_and(|name| is_skill(name) || is_attribute(name, lexicons))
            && !starts_with_gear(text) =>
        {
            Some((TOTALS, 0, 0))
        }
        // A skill's own colon, as in `firearms: pistol 5D`, opens no field.
        _ if is_listing
            && (is_skill(key)
                || code(text[end..].trim_start_matches([':', ' '])).is_some()
                    && label == Label::Unknown) =>
        {
            None
        }
        Label::Unknown if gap == Gap::Pause => None,
        // Abilities have labels of their own, such as `Claws:` and `Natural Weapon:`.
        _ if within == Label::Abilities
            && gap < Gap::Paragraph
            && has_colon
            && is_of_an_ability =>
        {
            None
        }
        Label::Unknown if has_colon && is_plain && is_capital && !key.contains('\n') => {
            Some((label, end, end + 1))
        }
        _ if has_colon && label != Label::Unknown && (is_capital || gap > Gap::Pause) => {
            Some((label, end, end + 1))
        }
        _ if gap == Gap::Sentence
            && !is_listing
            && is_title(line)
            && line.split(' ').count() <= 2 =>
        {
            Some((Label::Unknown, 0, 0))
        }
        _ if gap > Gap::Pause && is_capital && within.takes_number() => {
            Some((Label::Unknown, 0, 0))
        }
        _ if gap < Gap::Paragraph => None,
        // A heading of its own may stand for the label.
        _ if matches!(
            Label::of(line),
            Label::Record(_) | Label::Abilities | Label::Totals { .. }
        ) =>
        {
            Some((Label::of(line), line.len(), line.len()))
        }
        _ if is_listing && (total.is_some() || is_skill(line)) => None,
        _ => Some((Label::Unknown, 0, 0)),
    }
}

/// The block's fields, and what follows them and is no part of it, such as the next section.
pub(super) fn split<'t>(
    page: &Page,
    body: &'t str,
    lexicons: &[Lexicon],
) -> (Vec<Field<'t>>, &'t str) {
    let mut starts = vec![(0, (Label::Unknown, 0, 0))];
    let (mut brackets, mut last) = (Brackets::default(), ' ');
    for (at, sign) in body.char_indices() {
        let starts_word =
            brackets.is_outside(sign) && sign.is_alphabetic() && !last.is_alphanumeric();
        let &(start, (within, _, value)) = starts.last().unwrap_or(&(0, (TOTALS, 0, 0)));
        last = sign;
        let gap = (starts_word && at >= start + value).then(|| gap(&body[..at])).flatten();
        let Some(mut opened) =
            gap.and_then(|gap| opening(&body[at..], gap, (within, value > 0), lexicons))
        else {
            continue;
        };
        let awaits_value = value > 0 && body[start + value..at].trim().is_empty();
        let is_list = matches!(within, Label::Record(_) | Label::Abilities | Label::Totals { .. });
        if awaits_value && is_list && opened.0 == Label::Unknown {
            continue;
        } else if starts.len() == 1
            && opened == (Label::Unknown, 0, 0)
            && first_total(&body[at..]).is_some()
        {
            opened.0 = TOTALS;
        }
        starts.push((at, opened));
        if starts.len() > joute_files::MAX_ENTRIES {
            break;
        }
    }
    let ends = starts.iter().skip(1).map(|&(at, _)| at).chain([body.len()]);
    let bare = |text: &'t str| {
        let text = text.trim_start().trim_end_matches([' ', '\n', ',', ';', '"']);
        text.strip_suffix('.').unwrap_or(text)
    };
    let field =
        |(&(start, (label, key, value)), end): (&(usize, (Label, usize, usize)), usize)| Field {
            label,
            key: body[start..start + key].trim(),
            value: bare(&body[start + value..end]),
            whole: body[start..end].trim(),
        };
    let mut fields: Vec<_> = starts.iter().zip(ends).map(field).collect();
    let end = end_of_block(page, &fields);
    let rest = fields.get(end).map_or(body.len(), |it| page.offset(it.whole) - page.offset(body));
    fields.truncate(end);
    fields.retain(|field| !field.value.is_empty());
    fields.iter_mut().for_each(|field| field.whole = bare(field.whole));
    (fields, &body[rest..])
}

/// A title after the last total ends the block. It is only a page's header if new fields follow it.
fn end_of_block(page: &Page, fields: &[Field]) -> usize {
    let is_list = |field: &Field| matches!(field.label, Label::Totals { .. });
    let after = fields.iter().rposition(is_list).map_or(fields.len(), |last| last + 1);
    let is_break = |field: &Field| {
        field.label == Label::Unknown && (page.is_heading(field.whole) || is_title(field.whole))
    };
    let Some(end) = (after..fields.len()).find(|&place| is_break(&fields[place])) else {
        return fields.len();
    };
    let keys = |fields: &[Field]| -> HashSet<_> {
        fields.iter().filter(|it| it.label != Label::Unknown).map(|it| squash(it.key)).collect()
    };
    let (own, later) = (keys(&fields[..end]), keys(&fields[end..]));
    let goes_on =
        !page.is_heading(fields[end].whole) && !later.is_empty() && own.is_disjoint(&later);
    if goes_on { fields.len() } else { end }
}
