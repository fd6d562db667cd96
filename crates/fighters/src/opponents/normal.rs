//! `normal`: rescues whoever is below half health if it can; otherwise hits the weakest enemy hardest.

use joute_engine::{Seat, Seats};

use crate::battle::Card;
use crate::{Action, Condition, Kind, Matchup, Move, SKILLS, State};

/// For each set of usable skills, one bit each: the first that rescues, and the hardest hit.
#[derive(Clone, Debug)]
pub(super) struct Habits([(Option<Action>, Action); 1 << SKILLS]);

impl Habits {
    pub(super) fn of(card: &Card) -> Self {
        let mut habits = [(None, Action::Strike); 1 << SKILLS];
        for usable in 1..habits.len() {
            // The set is an earlier one and its last skill, which wins a tie of power.
            let last = usable.ilog2();
            let (action, (rescue, hit)) = (Action::Skill(last as u8), habits[usable - (1 << last)]);
            let technique = card.technique(action);
            habits[usable] = match technique.kind {
                Kind::Heal | Kind::Shield => (rescue.or(Some(action)), hit),
                Kind::Hit if technique.power >= card.technique(hit).power => (rescue, action),
                Kind::Hit | Kind::Boost => (rescue, hit),
            };
        }
        Self(habits)
    }

    #[inline(always)]
    fn ready(&self, game: &Matchup, state: &State, actor: Seat) -> (Option<Action>, Action) {
        let bit =
            |index| usize::from(game.usable(state, actor, Action::Skill(index)).is_ok()) << index;
        self.0[(0..SKILLS as u8).map(bit).sum::<usize>()]
    }

    #[inline(always)]
    pub(super) fn candidates(&self, game: &Matchup, state: &State, actor: Seat) -> Candidates {
        let (card, (rescue, hit)) = (game.card(actor), self.ready(game, state, actor));
        let enemies = state.living().among(card.enemies);
        Candidates {
            allies: rescue.map_or(Seats::default(), |_| state.living().among(card.allies)),
            // Any enemy stands for a zone.
            enemies: if card.technique(hit).zone { enemies.take(1).collect() } else { enemies },
        }
    }

    #[inline(always)]
    pub(super) fn choose(&self, game: &Matchup, state: &State, actor: Seat) -> Move {
        let (candidates, (rescue, hit)) =
            (self.candidates(game, state, actor), self.ready(game, state, actor));
        let target = candidates.pick(game, state.conditions());
        game.aim(
            actor,
            rescue.filter(|_| candidates.allies.contains(target)).unwrap_or(hit),
            target,
        )
    }
}

/// Whom the actor may aim at, whatever anyone's health. The one picked settles the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidates {
    allies: Seats,
    enemies: Seats,
}

impl Candidates {
    /// Whether the pick is certain, given fighters known to be the weakest of their sides.
    pub(crate) fn is_settled(self, weakest: Seats) -> bool {
        self.allies.is_empty()
            && (self.enemies.len() == 1 || !self.enemies.among(weakest).is_empty())
    }

    pub(crate) fn proves_weakest(self, picked: Seat) -> bool {
        self.enemies.len() > 1 && self.enemies.contains(picked)
    }

    #[inline(always)]
    pub(crate) fn pick(self, game: &Matchup, conditions: &[Condition]) -> Seat {
        let hp = |seat: Seat| conditions[seat.index()].hp.hundredths();
        let in_danger: Seats = self
            .allies
            .filter(|&seat| 2 * hp(seat) < game.card(seat).max_hp.hundredths())
            .collect();
        let seats = if in_danger.is_empty() { self.enemies } else { in_danger };
        // The earliest of the weakest. PV and seat share a word, so that no comparison branches.
        let keys = seats.map(|seat| hp(seat) << 4 | seat.index() as u64);
        Seat::new((keys.fold(u64::MAX, u64::min) % 16) as usize)
    }
}
