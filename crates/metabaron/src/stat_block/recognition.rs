//! Which setting a block was written for.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::blocks::is_default;
use super::items::Item;
use super::lexicon::Lexicon;

/// The place of the setting that has most of the block's attributes, and lacks fewest. Skills
/// only count when “all stats” hides the attributes. A tie goes to `usual`, then to the first.
pub(super) fn recognise(items: &[Item], lexicons: &[Lexicon], usual: usize) -> usize {
    let has_default = items.iter().any(|item| is_default(&item.name));
    let fit = |&place: &usize| {
        let lexicon = &lexicons[place];
        let given: HashSet<_> = items.iter().filter_map(|it| lexicon.attribute(&it.name)).collect();
        let missing = lexicon.common().filter(|id| !has_default && !given.contains(id)).count();
        let skills = items.iter().filter(|it| has_default && lexicon.knows(&it.name)).count();
        (given.len(), Reverse(missing), skills, place == usual, Reverse(place))
    };
    (0..lexicons.len()).max_by_key(fit).unwrap_or_default()
}
