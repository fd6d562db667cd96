//! Which total costs some attributes or skills can come to, in closed form.
//!
//! One skill can cost any amount from a least to a most; then, only at that most, its
//! specialisations add steps of two. For several skills, with `slack` single points and `doubles`
//! steps in all, an extra cost above the least is within reach if:
//!
//! 1. it is at most `slack`: single points alone pay it; or
//! 2. it exceeds `slack` by an even amount that the doubles cover: every skill is at its most; or
//! 3. it exceeds `slack` by an odd amount: one skill stays a point short and loses its doubles, so
//!    the skill with the fewest is chosen, and the others' must cover the rest.

use std::iter::Sum;
use std::ops::Add;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reach {
    least: u32,
    slack: u32,
    doubles: u32,
    /// The fewest doubles of any skill that has slack.
    cheapest_to_lose: Option<u32>,
}

impl Reach {
    /// Any cost from `least` to `most`, then up to `doubles` steps of two.
    pub(super) fn new(least: u32, most: u32, doubles: u32) -> Self {
        Self {
            least,
            slack: most - least,
            doubles,
            cheapest_to_lose: (most > least).then_some(doubles),
        }
    }

    pub(super) fn least(self) -> u32 {
        self.least
    }

    pub(super) fn most(self) -> u32 {
        self.least + self.slack + 2 * self.doubles
    }

    pub(super) fn contains(self, cost: u32) -> bool {
        if !(self.least..=self.most()).contains(&cost) {
            return false;
        }
        let beyond_slack = (cost - self.least).saturating_sub(self.slack);
        beyond_slack.is_multiple_of(2)
            || self.cheapest_to_lose.is_some_and(|lost| beyond_slack < 2 * (self.doubles - lost))
    }

    /// The nearest costs within reach, below and above one that is not. A hole is one point wide.
    pub(super) fn around(self, cost: u32) -> (Option<u32>, Option<u32>) {
        let below = (cost > self.least).then(|| self.most().min(cost - 1));
        let above = (cost < self.most()).then(|| self.least.max(cost + 1));
        (below, above)
    }
}

impl Add for Reach {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            least: self.least + other.least,
            slack: self.slack + other.slack,
            doubles: self.doubles + other.doubles,
            cheapest_to_lose: self.cheapest_to_lose.into_iter().chain(other.cheapest_to_lose).min(),
        }
    }
}

impl Sum for Reach {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// A row of reaches, any one of which can be changed, or left out of the sum, in logarithmic time.
#[derive(Clone, Debug)]
pub(super) struct Reaches {
    /// A binary tree of sums: node `n` is above `2n` and `2n + 1`, and the row is the second half.
    nodes: Vec<Reach>,
}

impl Reaches {
    pub(super) fn new(length: usize) -> Self {
        Self { nodes: vec![Reach::default(); 2 * length.max(1)] }
    }

    pub(super) fn set(&mut self, place: usize, reach: Reach) {
        let mut node = self.nodes.len() / 2 + place;
        self.nodes[node] = reach;
        while node > 1 {
            self.nodes[node / 2] = self.nodes[node] + self.nodes[node ^ 1];
            node /= 2;
        }
    }

    pub(super) fn all(&self) -> Reach {
        self.nodes[1]
    }

    pub(super) fn without(&self, place: usize) -> Reach {
        let path = std::iter::successors(Some(self.nodes.len() / 2 + place), |node| Some(node / 2));
        path.take_while(|&node| node > 1).map(|node| self.nodes[node ^ 1]).sum()
    }
}
