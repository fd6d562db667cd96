//! The turns seen so far, each a tree of steps that forks where health or a dodge decides.

use foldhash::HashMap;
use joute_engine::{Percent, Seat, Side};

use crate::Hp;
use crate::opponents::Candidates;

/// About 3 MB. The commonest turns come first, so a full tree still knows most battles.
const MOST_STEPS: usize = 1 << 17;

pub(super) type Place = u32;
/// A turn's hash. Fewer than one full tree in 10⁹ has two turns that share theirs.
pub(super) type Key = u64;

/// Which way a step went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcome(u8);

impl Outcome {
    pub(super) const DODGED: Self = Self(2);

    /// All that matters is whether the target is out.
    #[inline(always)]
    pub(super) fn left_with(hp: Hp) -> Self {
        Self((hp == Hp::ZERO).into())
    }

    #[inline(always)]
    pub(super) fn picked(seat: Seat) -> Self {
        Self(seat.index() as u8)
    }
}

/// An [`Hp`] in half the room, so that more steps stay in the processor's cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Amount(u32);

impl Amount {
    pub(super) fn of(hp: Hp) -> Option<Self> {
        hp.hundredths().try_into().ok().map(Self)
    }

    #[inline(always)]
    pub(super) fn hp(self) -> Hp {
        Hp::from_hundredths(self.0.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Pick(Candidates),
    /// `damage` is without and with a critical hit.
    Hit {
        target: Seat,
        dodge: Percent,
        crit_rate: Percent,
        damage: [Amount; 2],
    },
    Burn(Seat, Amount),
    Heal(Seat, Amount),
    Shield(Seat, Amount),
    /// The next decision is at `place`, so many `rounds` later.
    Jump {
        rounds: u32,
        place: Place,
    },
    Win {
        rounds: u32,
        side: Side,
    },
    /// A draw, or what was not worth noting.
    Abandon,
}

/// What follows this outcome of the step is in the next node, so a usual round reads straight on.
pub(super) struct Node {
    pub(super) step: Step,
    outcome: Outcome,
    /// The place of the same step with another outcome, or 0. Three bytes keep a node to sixteen.
    fork: [u8; 3],
}

#[derive(Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    roots: HashMap<Key, Place>,
}

impl Tree {
    pub(super) fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_STEPS
    }

    #[inline(always)]
    pub(super) fn node(&self, place: Place) -> &Node {
        &self.nodes[place as usize]
    }

    /// Where to go on from a step's outcome; or, if it is a new one, the step's last fork.
    #[inline(always)]
    pub(super) fn after<'t>(
        &'t self,
        mut node: &'t Node,
        mut place: Place,
        outcome: Outcome,
    ) -> Result<Place, Place> {
        while node.outcome != outcome {
            let [low, middle, high] = node.fork;
            place = match Place::from_le_bytes([low, middle, high, 0]) {
                0 => return Err(place),
                fork => fork,
            };
            node = self.node(place);
        }
        Ok(place + 1)
    }

    pub(super) fn root(&self, key: Key) -> Option<Place> {
        self.roots.get(&key).copied()
    }

    /// The turn must be grafted next.
    pub(super) fn add_root(&mut self, key: Key) -> Place {
        self.roots.insert(key, self.end());
        self.end()
    }

    pub(super) fn end(&self) -> Place {
        self.nodes.len() as Place
    }

    /// Adds what is new in a turn. If anything is, what follows the turn must be added next.
    pub(super) fn graft(&mut self, mut place: Place, mut turn: &[(Step, Outcome)]) -> bool {
        let end = self.end();
        while place < end {
            let Some((&(step, outcome), rest)) = turn.split_first() else { return false };
            if self.node(place).step == Step::Abandon {
                return false;
            }
            debug_assert_eq!(self.node(place).step, step, "a rule now depends on health");
            match self.after(self.node(place), place, outcome) {
                Ok(next) => (place, turn) = (next, rest),
                Err(last) => {
                    self.nodes[last as usize].fork.copy_from_slice(&end.to_le_bytes()[..3]);
                    place = end;
                }
            }
        }
        self.nodes.extend(turn.iter().map(|&(step, outcome)| Node { step, outcome, fork: [0; 3] }));
        true
    }

    pub(super) fn push(&mut self, step: Step) {
        self.nodes.push(Node { step, outcome: Outcome::default(), fork: [0; 3] });
    }
}
