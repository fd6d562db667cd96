//! Each `dodge 3D+1` of a list of totals.

use joute_dice::DiceCode;
use joute_files::{check_name, excerpt};

use super::Reader;
use super::blocks::{is_attribute, is_default};
use super::scan::{Brackets, LONGEST_NAME, code, codes, head, is_signed, parts, squash, tail};
use crate::Problem;

pub(super) struct Item<'t> {
    pub(super) written: &'t str,
    pub(super) name: String,
    /// None once its slip is reported.
    pub(super) total: Option<DiceCode>,
    pub(super) follows_attribute: bool,
}

/// The words that lead to a total, and are no part of its name.
const LINKS: [&str; 6] = ["except for", "except", "sauf", "and", "et", "(s)"];

fn without_links(name: &str) -> &str {
    let name = name.trim_start_matches([' ', '\n', ':', '"', '/', '—', '–', '-']);
    let linked = LINKS.iter().find_map(|link| {
        let rest =
            name.get(link.len()..).filter(|_| name[..link.len()].eq_ignore_ascii_case(link))?;
        (!rest.starts_with(char::is_alphanumeric)).then_some(rest)
    });
    linked.unwrap_or(name).trim_matches([' ', '\n', ':', '=', '.', '"', '—', '–'])
}

/// The first code outside brackets.
fn first_code(text: &str) -> Option<(usize, &str)> {
    let mut brackets = Brackets::default();
    let mut signs = text.char_indices().map(|(at, sign)| (at, brackets.is_outside(sign)));
    codes(text).find(|&(at, _)| signs.find(|&(place, _)| place == at).is_some_and(|it| it.1))
}

/// What lies within the brackets that open the text, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (rest, mut depth) = (text.strip_prefix('(')?, 1);
    let end = rest.find(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0
    })?;
    Some((&rest[..end], &rest[end + 1..]))
}

impl<'s> Reader<'s> {
    pub(super) fn items(
        &mut self,
        list: &'s str,
        follows_attribute: bool,
        items: &mut Vec<Item<'s>>,
    ) {
        let lexicons = self.lexicons;
        let is_known = |name: &str| lexicons.iter().any(|lexicon| lexicon.knows(name));
        let ends_item = |before: &str, sign, after: &str| {
            let next = head(after, LONGEST_NAME).trim_start();
            match sign {
                // The stop of `Str. 3D` ends nothing.
                '.' => code(next).is_none(),
                // A template lists skills without dice, one a line.
                '\n' => {
                    let line = tail(before, LONGEST_NAME).rsplit('\n').next().unwrap_or_default();
                    let whole = format!(
                        "{line} {}",
                        next.split(|it: char| !it.is_alphabetic() && it != ' ')
                            .next()
                            .unwrap_or_default()
                    );
                    is_known(line)
                        && !is_attribute(line.trim(), lexicons)
                        && code(next).is_none()
                        && !is_known(&whole)
                }
                _ => matches!(sign, ',' | ';'),
            }
        };
        let mut follows_attribute = follows_attribute;
        for part in parts(list, ends_item) {
            let mut rest = self.past_remark(part);
            while !without_links(rest).is_empty() && self.has_room(rest) {
                let Some((item, after)) = self.item(rest, items.last(), follows_attribute) else {
                    break;
                };
                follows_attribute &= !is_default(&item.name);
                let has_skills = is_attribute(&item.name, lexicons);
                items.push(item);
                let after = if has_skills {
                    self.past_skills(after, follows_attribute, items)
                } else {
                    after
                };
                rest = self.past_remark(after);
            }
        }
    }

    /// Reads the skills of `Agility 3D (dodge 4D, brawling 4D)`, and gives what follows them.
    fn past_skills(
        &mut self,
        text: &'s str,
        follows_attribute: bool,
        items: &mut Vec<Item<'s>>,
    ) -> &'s str {
        let Some((inside, after)) = bracketed(text.trim_start()) else { return text };
        let listed = || parts(inside, |_, sign, _| matches!(sign, ',' | ';'));
        let is_skill = |part: &str| {
            let name = first_code(part).map_or("", |(at, _)| without_links(&part[..at]));
            self.lexicons.iter().any(|lexicon| !lexicon.skills(name, None).is_empty())
        };
        let lacks_total = |part: &str| first_code(part).is_none_or(|(_, code)| is_signed(code));
        if !listed().any(is_skill) || listed().any(lacks_total) {
            return text;
        }
        for part in listed() {
            if self.has_room(part)
                && let Some((item, rest)) = self.item(part, items.last(), follows_attribute)
            {
                items.push(item);
                if codes(rest).next().is_some() {
                    self.not_counted(rest);
                }
            }
        }
        after
    }

    /// What `dodge 4D (5D in water)` has in brackets is told of, and left out. So is an advanced
    /// skill, `(A) medicine 1D`, which adds to no attribute.
    fn past_remark(&mut self, text: &'s str) -> &'s str {
        let text = text.trim_start();
        let end = match head(text, 3) {
            "(A)" | "(a)" => first_code(text).map(|(at, code)| at + code.len()),
            "(s)" => None,
            start if start.starts_with('(') => text.find(')').map(|at| at + 1),
            _ => None,
        };
        let (remark, rest) = text.split_at(end.unwrap_or(0));
        if codes(remark).next().is_some() {
            self.not_counted(remark);
        }
        rest
    }

    /// The text's first item, and what follows it.
    fn item(
        &mut self,
        text: &'s str,
        last: Option<&Item>,
        follows_attribute: bool,
    ) -> Option<(Item<'s>, &'s str)> {
        let number = || {
            let at = text.rfind([' ', '\n', ':'])? + 1;
            text[at..].starts_with(|it: char| it.is_ascii_digit()).then(|| (at, &text[at..]))
        };
        let (at, code) = first_code(text).or_else(number).unwrap_or((text.len(), ""));
        let (written, after) = text.split_at(at + code.len());
        let mut printed = without_links(&text[..at]);
        // A page's header may have fallen between two totals.
        if let Some((_, line)) =
            printed.rsplit_once('\n').filter(|(_, line)| is_attribute(line.trim(), self.lexicons))
        {
            printed = line;
        }
        let (written, mut name) = (
            written.trim_start_matches([' ', '\n', ':']),
            self.accept(written, check_name(printed))?,
        );
        let total = if code.is_empty() {
            let is_untrained = self.lexicons.iter().any(|it| it.skill(&name, None).is_some())
                && self.is_whole_line(written);
            if !is_untrained {
                self.refuse(written, Problem::MissingTotal { name: excerpt(&name) });
            }
            is_attribute(&name, self.lexicons).then_some(())?;
            None
        } else {
            self.accept(code, DiceCode::parse_pool(&code.replace([' ', '\n'], "")))
        };
        // In `search 2D: hearing +1D`, a specialisation adds to its skill.
        let skill = last.filter(|_| is_signed(code) && text.trim_start().starts_with(':'));
        let total = match skill.filter(|skill| !is_attribute(&skill.name, self.lexicons)) {
            Some(skill) => {
                name = format!("{}: {name}", skill.name);
                total.zip(skill.total).map(|(bonus, base)| base + bonus)
            }
            None if is_signed(code) && total.is_some() => {
                self.refuse(written, Problem::BonusForTotal { name: excerpt(&name) });
                None
            }
            None => total,
        };
        (!squash(&name).is_empty())
            .then_some((Item { written, name, total, follows_attribute }, after))
    }

    fn is_whole_line(&self, part: &str) -> bool {
        let (before, rest) = self.page.text.split_at(self.page.offset(part));
        before.trim_end_matches(' ').ends_with('\n')
            && rest[part.len()..].trim_start_matches(' ').starts_with('\n')
    }
}
