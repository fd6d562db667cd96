//! The named entries of a file: each name once, and not too many.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::{MAX_ENTRIES, Problem, Reporter, Span, fold};

#[derive(Debug, Default)]
pub struct Entries {
    first_lines: HashMap<(String, String), usize>,
    count: usize,
}

impl Entries {
    /// Whether there is room for one more entry, which needs no name of its own.
    pub fn count<P: From<Problem>>(&mut self, span: Span, reporter: &mut Reporter<P>) -> bool {
        self.count += 1;
        if self.count == MAX_ENTRIES + 1 {
            reporter.give_up(span, Problem::TooManyEntries { limit: MAX_ENTRIES });
        }
        self.count <= MAX_ENTRIES
    }

    /// Whether `name` is new within `scope`, case and accents aside. If not, both places are
    /// reported. An empty name is only counted, since it has its own error.
    pub fn add<P: From<Problem>>(
        &mut self,
        scope: &str,
        name: &str,
        span: Span,
        reporter: &mut Reporter<P>,
    ) -> bool {
        if !self.count(span, reporter) {
            return false;
        }
        match self.first_lines.entry((fold(scope), fold(name))) {
            _ if name.is_empty() => false,
            Entry::Vacant(entry) => {
                entry.insert(reporter.line_of(span));
                true
            }
            Entry::Occupied(first) => {
                let duplicate =
                    Problem::Duplicate { name: name.to_owned(), first_line: *first.get() };
                reporter.error(span, "nom", duplicate);
                false
            }
        }
    }
}
