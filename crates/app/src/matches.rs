//! Who fights whom, in any battle game.

use joute_engine::{Contest, Contested, Level, PerSide, Reported, Side, Teams};

use crate::lineup::Names;
use crate::values::File;
use crate::{Context, Request, Result, request};

request! {
    pub struct Sides {
        roster: Option<File>,
        left: Names,
        right: Names,
        left_ai: Option<Level>,
        right_ai: Option<Level>,
        first: Option<Side>,
    }
}

impl Sides {
    pub(crate) fn levels(&self) -> PerSide<Level> {
        PerSide { left: self.left_ai.unwrap_or_default(), right: self.right_ai.unwrap_or_default() }
    }
}

/// The fields that name a battle of one game. They give it `battle`, `odds` and `simulate`.
pub trait Match: Request + Send + 'static {
    type Game: Contested + Reported<State: Send, Move: Send> + Send + 'static;

    fn contest(&self, context: &mut Context) -> Result<Contest<Self::Game>>;
}

/// Makes a use of each request. A generic `Use` would be compiled where it is first named, in
/// `api`, which is not optimised.
macro_rules! match_uses {
    ($($request:ty => $response:ty),+ $(,)?) => {$(
        impl $crate::Use for $request {
            type Response = $response;

            fn effort(&self) -> $crate::Effort {
                $crate::Effort::Long
            }

            fn run(self, context: &mut $crate::Context) -> $crate::Result<$response> {
                self.work(context)
            }
        }
    )+};
}
pub(crate) use match_uses;

/// The combatants' names, and who plays each side: a level, or else a person.
#[derive(Clone, Debug)]
pub struct Cast {
    pub names: Teams<String>,
    pub players: PerSide<Option<Level>>,
}

impl Cast {
    pub fn of(contest: &Contest<impl Reported>) -> Self {
        Self {
            names: contest.game.names(),
            players: PerSide::from_fn(|side| Some(contest.levels[side])),
        }
    }
}
