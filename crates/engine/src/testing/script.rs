//! Luck written in advance.

use std::collections::VecDeque;

use crate::{Chance, Percent};

/// A question that the rules are expected to ask, with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Percent { chance: u32, success: bool },
    Successes { tries: u32, chance: u32, count: u32 },
    Pick { options: usize, index: usize },
}

/// Fails the test if the rules ask any other question, or leave a roll unused.
#[derive(Debug, Default)]
pub struct Script(VecDeque<Roll>);

impl Script {
    pub fn new(rolls: impl IntoIterator<Item = Roll>) -> Self {
        Self(rolls.into_iter().collect())
    }
}

impl Chance for Script {
    fn draw_percent(&mut self, asked: Percent) -> bool {
        match self.0.pop_front() {
            Some(Roll::Percent { chance, success }) if chance == asked.get() => success,
            other => panic!("the rules asked for {asked:?}; the script has {other:?}"),
        }
    }

    fn draw_successes(&mut self, asked_tries: u32, asked: Percent) -> u32 {
        match self.0.pop_front() {
            Some(Roll::Successes { tries, chance, count })
                if (tries, chance) == (asked_tries, asked.get()) =>
            {
                count
            }
            other => {
                panic!("the rules asked for {asked_tries} × {asked:?}; the script has {other:?}")
            }
        }
    }

    fn draw_pick(&mut self, asked: usize) -> usize {
        match self.0.pop_front() {
            Some(Roll::Pick { options, index }) if options == asked => index,
            other => panic!("the rules asked for one of {asked}; the script has {other:?}"),
        }
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "unused rolls: {:?}", self.0);
    }
}
