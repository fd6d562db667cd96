//! Cutting a page into blocks, wherever its lines were broken.
//!
//! 1. Each attribute that has its dice is found.
//! 2. One that follows a name starts a run: `Guard: Agility 3D`, or a title on a line above.
//! 3. A run is a block, unless it only carries on the one before, past a page's header.

use std::collections::HashSet;

use joute_files::MAX_NAME;

use super::labels::Label;
use super::lexicon::Lexicon;
use super::page::Page;
use super::scan::{Brackets, LONGEST_NAME, codes, has_dice, is_signed, squash, tail, words};
use crate::Heading;

/// How far above its first attribute a block's title is looked for.
const MOST_LINES_ABOVE: usize = 40;
/// A longer line is prose, unless it is marked as a heading.
const LONGEST_TITLE: usize = 60;
/// With this many attributes, a block lacks none.
const WHOLE: usize = 6;
/// The full stop after one of these is within a name.
const SHORT_TITLES: &str = "dr mr mrs ms st jr sr mk sgt lt cpt capt col gen cdr cmdr adm maj pvt cpl prof rev mme mlle mgr pr";

pub(super) struct Block<'t> {
    /// None if nothing names it.
    pub(super) name: Option<&'t str>,
    pub(super) body: &'t str,
    /// From its name on.
    pub(super) whole: &'t str,
}

/// Attributes that follow one another.
struct Run<'t> {
    name: Option<&'t str>,
    start: usize,
    body: usize,
    /// Whether its name can be nothing else, as a page's header could be.
    is_surely_named: bool,
    /// By their first letters, which an abbreviation shares.
    attributes: HashSet<String>,
    has_default: bool,
}

/// Whether this is the `All stats are` of “All stats are 2D except…”, or a lone `standard`.
pub(super) fn is_default(name: &str) -> bool {
    const ALL: [&str; 5] = ["all", "tous", "toutes", "other", "standard"];
    const STATS: [&str; 4] = ["stats", "attributes", "attributs", "caracteristiques"];
    let words = words(name);
    words == ["standard"]
        || words.first().is_some_and(|first| ALL.contains(&&**first))
            && words.iter().any(|word| STATS.contains(&&**word))
}

pub(super) fn is_attribute(name: &str, lexicons: &[Lexicon]) -> bool {
    is_default(name) || lexicons.iter().any(|lexicon| lexicon.attribute(name).is_some())
}

/// A short line that is no sentence and no field.
pub(super) fn is_title(line: &str) -> bool {
    line.len() <= LONGEST_TITLE
        && line.starts_with(|first: char| first.is_alphanumeric() && !first.is_lowercase())
        && !line.ends_with(['.', ',', ';'])
        && !line.trim_end_matches(':').contains([':', '\n'])
        && line.contains(char::is_alphabetic)
        && !has_dice(line)
}

/// Whether this line can be the title of the prose below it.
fn heads(line: &str, below: &str) -> bool {
    line.split(' ').count() <= 4 && below.starts_with(char::is_uppercase)
}

/// `C.5 — Smuggler` is called Smuggler.
fn without_number(heading: &str) -> &str {
    let is_number = |word: &str| word.contains(['.', ')']) && word.contains(char::is_numeric);
    let numbered = heading.split_once(' ').filter(|(first, _)| is_number(first));
    numbered.map_or(heading, |(_, name)| name.trim_start_matches([' ', '—', '–', '-']))
}

/// The `Troll` of “Troll. A tall brute.”
fn lead_in(paragraph: &str) -> Option<&str> {
    let (name, _) = paragraph.split_once(". ")?;
    (is_title(name) && name.split(' ').count() <= 3).then_some(name)
}

/// The name of the total whose code follows this text.
fn name_before(text: &str) -> &str {
    let text = tail(text, LONGEST_NAME).trim_end().trim_end_matches([':', '.', '=']).trim_end();
    let is_edge = |sign: char| ",;:.\n—–\"".contains(sign) || sign.is_ascii_digit();
    let name = text.rsplit(is_edge).next().unwrap_or(text);
    let follows_code = text[..text.len() - name.len()].ends_with(|it: char| it.is_ascii_digit());
    let name = name.strip_prefix(['D', 'd']).filter(|_| follows_code).unwrap_or(name);
    name.rsplit(" - ").next().unwrap_or(name).trim()
}

/// The last line of a text, and the text above it.
fn last_line(text: &str) -> (&str, &str) {
    let near = tail(text, 8 * MAX_NAME);
    let line = near.rsplit('\n').next().unwrap_or(near);
    let above = &text[..text.len() - line.len()];
    (line, above.strip_suffix('\n').unwrap_or(above))
}

/// What follows the last full stop that ends a sentence, as that of `Dr.` does not.
fn last_sentence(line: &str) -> Option<&str> {
    let ends_sentence = |&(at, _): &(usize, &str)| {
        let word = line[..at].rsplit(' ').next().unwrap_or_default();
        let last = word.rsplit('.').next().unwrap_or(word);
        let is_initial = last.chars().count() == 1 && last.starts_with(char::is_uppercase);
        !is_initial && !SHORT_TITLES.split(' ').any(|title| title.eq_ignore_ascii_case(word))
    };
    line.rmatch_indices(". ").find(ends_sentence).map(|(at, _)| line[at + 1..].trim_start())
}

/// The name that ends this text, in `Guard: ` or `Guard. `, and whether it opens a paragraph.
fn run_in_name(before: &str) -> Option<(&str, bool)> {
    let trimmed = before.trim_end();
    let is_same_line = !before[trimmed.len()..].contains('\n');
    let has_colon = trimmed.ends_with(':');
    let named =
        trimmed.strip_suffix([':', '.', '—', '–', '-']).filter(|_| has_colon || is_same_line)?;
    let named = named.trim_end();
    let (line, above) = last_line(named);
    let (line, previous) = (line.trim_start_matches([' ', '"']), last_line(above).0.trim());
    let label = |text: &str| Label::of(text.split(':').next().unwrap_or_default());
    let opens_paragraph = previous.is_empty() && !has_dice(line) && label(line) == Label::Unknown;
    let mut name = last_sentence(line).filter(|_| !opens_paragraph).unwrap_or(line);
    // A name may itself be broken over two lines.
    let carried = last_sentence(previous).unwrap_or(previous);
    let is_open = name.matches(')').count() > name.matches('(').count();
    let is_begun = is_title(carried.trim_end_matches(','))
        && (carried.ends_with(',') || carried.len() < previous.len() || name.starts_with('('));
    if name.len() == line.len() && (is_open || is_begun) && !carried.is_empty() {
        name = &named[carried.as_ptr() as usize - named.as_ptr() as usize..];
    }
    let is_name = !name.is_empty()
        && !has_dice(name)
        && label(name) == Label::Unknown
        && (has_colon || is_title(name));
    is_name.then_some((name, opens_paragraph))
}

impl<'t> Run<'t> {
    fn new(name: Option<&'t str>, start: usize, body: usize, is_surely_named: bool) -> Self {
        Self { name, start, body, is_surely_named, attributes: HashSet::new(), has_default: false }
    }

    /// If the attribute that follows `before` opens its line, the run that a title above starts.
    fn titled(page: &Page, before: &'t str, lexicons: &[Lexicon]) -> Option<Self> {
        let (line, mut above) = last_line(before);
        let opening = line.trim().trim_matches([':', ' ', '"']);
        (opening.is_empty() || matches!(Label::of(opening), Label::Totals { .. })).then_some(())?;
        let (mut by_field, mut is_adjacent): (Option<Self>, _) = (None, true);
        let (mut prose, mut by_lead_in, mut needs_heading) = (None, None, false);
        for _ in 0..MOST_LINES_ABOVE {
            if above.is_empty() {
                break;
            }
            let (line, rest) = last_line(above);
            let (line, start) = (line.trim().trim_matches('"'), page.offset(line));
            above = rest;
            let (key, value) = line.split_once(':').unwrap_or((line, ""));
            let (label, value) = (Label::of(key), value.trim().trim_end_matches('.'));
            let is_heading = page.is_heading(line);
            let is_subtitle = ["typical", "typique"].contains(&&*squash(line))
                || matches!(label, Label::Totals { .. }) && value.is_empty();
            match label {
                _ if is_subtitle => {}
                _ if line.is_empty() => is_adjacent = by_field.is_none(),
                Label::Heading(Heading::Name) => {
                    return Some(Self::new(Some(value), start, start, true));
                }
                Label::Occupation | Label::Type if !value.is_empty() => {
                    by_field = Some(Self::new(Some(value), start, start, true));
                    is_adjacent = !is_heading;
                    if label == Label::Type {
                        by_field.as_mut()?.is_surely_named = false;
                    }
                }
                _ if label.is_header() && !value.is_empty() => {}
                // Above prose, a longer line is only the start of a sentence.
                Label::Unknown
                    if is_heading
                        || (!needs_heading
                            && is_title(line)
                            && prose.is_none_or(|it| heads(line, it))) =>
                {
                    let is_named = by_field.as_ref().is_some_and(|it| it.is_surely_named);
                    if (is_named && !is_adjacent) || lexicons.iter().any(|it| it.knows(line)) {
                        break;
                    }
                    let (name, body) =
                        (line.trim_end_matches([':', ' ']), page.offset(line) + line.len());
                    return Some(Self::new(
                        Some(if is_heading { without_number(name) } else { name }),
                        start,
                        body,
                        is_heading || by_field.is_some(),
                    ));
                }
                Label::Unknown if by_field.is_none() && !has_dice(line) && value.is_empty() => {
                    prose = Some(line);
                    if by_lead_in.is_none()
                        && !needs_heading
                        && last_line(above).0.trim().is_empty()
                    {
                        let body = |name: &str| page.offset(name) + name.len() + 1;
                        by_lead_in =
                            lead_in(line).map(|it| Self::new(Some(it), start, body(it), false));
                    }
                }
                // An unknown field may be the last of the block before, but no heading is.
                Label::Unknown if !has_dice(line) && !value.is_empty() => needs_heading = true,
                _ => break,
            }
        }
        by_field.or(by_lead_in)
    }

    fn carries_on(&self, before: &Self) -> bool {
        let is_new = self.attributes.is_disjoint(&before.attributes);
        let is_lone = self.attributes.len() < 2 && !self.has_default;
        !self.is_surely_named
            && (is_lone || (is_new && before.attributes.len() < WHOLE && !before.has_default))
    }
}

/// Each code outside brackets that has no sign, by the name before it.
fn totals(text: &str) -> impl Iterator<Item = &str> {
    let (mut brackets, mut signs) = (Brackets::default(), text.char_indices());
    codes(text).filter_map(move |(at, code)| {
        let mut seen = signs.by_ref().map(|(place, sign)| (place, brackets.is_outside(sign)));
        let (_, is_outside) = seen.find(|&(place, _)| place == at)?;
        (is_outside && !is_signed(code)).then(|| name_before(&text[..at]))
    })
}

fn runs<'t>(page: &'t Page, lexicons: &[Lexicon], limit: usize) -> Vec<Run<'t>> {
    let (text, mut runs) = (&*page.text, Vec::<Run>::new());
    for name in totals(text) {
        let (at, is_known) = (page.offset(name), is_attribute(name, lexicons));
        let is_word = name.starts_with(char::is_uppercase) && !name.contains(' ');
        if !is_known && (!is_word || lexicons.iter().any(|it| it.knows(name))) {
            continue;
        }
        let started = match run_in_name(&text[..at]) {
            // At the head of a paragraph, it may be misspelt, or another game's.
            Some((name, opens_paragraph)) if is_known || opens_paragraph => {
                Some(Run::new(Some(name), page.offset(name), at, is_known && opens_paragraph))
            }
            None if is_known => Run::titled(page, &text[..at], lexicons),
            _ => None,
        };
        let nameless = (is_known && runs.is_empty()).then(|| Run::new(None, at, at, false));
        let last_start = runs.last().map(|last| last.body);
        runs.extend(started.filter(|run| last_start.is_none_or(|it| run.start >= it)).or(nameless));
        if runs.len() > limit {
            break;
        } else if let Some(run) = runs.last_mut().filter(|run| is_known || run.is_unknown_game(at))
        {
            run.has_default |= is_default(name);
            run.attributes.insert(squash(name).chars().take(3).collect());
        }
    }
    runs
}

impl Run<'_> {
    /// Whether it opened with `Name: `, near enough for a word at this offset to be its attribute.
    fn is_unknown_game(&self, at: usize) -> bool {
        self.name.is_some() && !self.is_surely_named && at - self.body < 4 * LONGEST_NAME
    }
}

/// Past `limit` blocks, or more runs than those could hold, it gives the text that is too much.
pub(super) fn split<'t>(
    page: &'t Page,
    lexicons: &[Lexicon],
    limit: usize,
) -> Result<Vec<Block<'t>>, &'t str> {
    let (runs, mut starts) = (runs(page, lexicons, WHOLE * limit), Vec::<Run>::new());
    let last = runs.get(WHOLE * limit).map(|run| run.start);
    for run in runs {
        match starts.last_mut() {
            Some(last) if run.carries_on(last) => last.attributes.extend(run.attributes),
            None if run.attributes.len() < 2 && !run.is_surely_named && !run.has_default => {}
            _ => starts.push(run),
        }
    }
    if let Some(extra) = starts.get(limit).map(|run| run.start).or(last) {
        return Err(page.text[extra..].lines().next().unwrap_or_default());
    }
    let ends = starts.iter().skip(1).map(|run| run.start).chain([page.text.len()]);
    let block = |(run, end): (&Run<'t>, usize)| Block {
        name: run.name,
        body: &page.text[run.body..end],
        whole: &page.text[run.start..end],
    };
    Ok(starts.iter().zip(ends).map(block).collect())
}
