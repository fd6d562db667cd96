//! One battle, and all that happened in it.

use std::borrow::Cow;

use joute_engine::{
    Battle, Contest, Entry, Level, Luck, MAX_BATTLES, Next, Opponents, Outcome, PerSide, Replay,
    Reported,
};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::matches::{Cast, Match};
use crate::values::{Seed, Whole};
use crate::{Context, Lazy, Response, Result, request};

pub type BattleNumber = Whole<0, { MAX_BATTLES - 1 }>;

request! {
    pub struct BattleRequest<M: Match> {
        teams: M,
        /// Its number in the simulation that has the same seed.
        number: Option<BattleNumber> => label("K"),
        seed: Option<Seed>,
    }
}

/// A battle that the computer has played to its end.
pub struct Played<G: Reported> {
    contest: Contest<G>,
    replay: Replay<G>,
    seed: u64,
}

/// A battle as far as it has gone, however it is kept.
pub struct Story<'a, G: Reported> {
    pub game: &'a G,
    pub battle: &'a Battle<G::State>,
    pub entries: Lazy<'a, Entry<G::Event>>,
    pub players: PerSide<Option<Level>>,
    pub seed: u64,
}

/// `winner` is null for a battle that was left unfinished.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "StoryOf{E}")]
pub struct Summary<'a, H, E> {
    winner: Option<Outcome>,
    rounds: u32,
    seed: u64,
    #[serde(flatten)]
    teams: PerSide<Vec<Standing<H>>>,
    events: Lazy<'a, Dated<E>>,
}

#[derive(Serialize, JsonSchema)]
struct Standing<H> {
    name: String,
    #[serde(flatten)]
    health: H,
}

#[derive(Serialize, JsonSchema)]
struct Dated<E> {
    round: u32,
    #[serde(flatten)]
    event: E,
}

impl<M: Match> BattleRequest<M> {
    pub(crate) fn work(self, context: &mut Context) -> Result<Played<M::Game>> {
        let contest = self.teams.contest(context)?;
        Played::play(contest, self.seed, self.number.map_or(0, |number| number.0), context)
    }
}

impl<G: Opponents + Reported> Played<G> {
    pub fn play(
        contest: Contest<G>,
        seed: Option<Seed>,
        number: u64,
        context: &mut Context,
    ) -> Result<Self> {
        let seed = context.seed(seed);
        let replay =
            Replay::play(&contest.game, &contest.levels, Luck::new(seed, number), context.control)?;
        Ok(Self { contest, replay, seed })
    }
}

impl<G: Reported> Played<G> {
    pub fn story(&self) -> Story<'_, G> {
        let (game, players) = (&self.contest.game, Cast::of(&self.contest).players);
        Story {
            game,
            battle: self.replay.end(),
            entries: Lazy::new(|| self.replay.entries(game)),
            players,
            seed: self.seed,
        }
    }
}

impl<'a, G: Reported> Story<'a, G> {
    pub fn summary(self) -> Summary<'a, G::Health, G::Report> {
        let Self { game, battle, entries, seed, .. } = self;
        let names = game.names();
        let standing = |seat| Standing {
            name: names[seat].clone(),
            health: game.health_report(battle.state(), seat),
        };
        Summary {
            winner: if let Next::End(ending) = battle.next() {
                Some(ending.outcome())
            } else {
                None
            },
            rounds: battle.round(),
            seed,
            teams: PerSide::from_fn(|side| names.seats(side).map(standing).collect()),
            events: Lazy::new(move || {
                let names = game.names();
                entries.iter().map(move |Entry { round, event }| Dated {
                    round,
                    event: game.report(&names, &event),
                })
            }),
        }
    }
}

impl<G: Reported<State: Send, Move: Send> + Send + 'static> Response for Played<G> {}

impl<G: Reported> Serialize for Played<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.story().summary().serialize(serializer)
    }
}

impl<G: Reported> JsonSchema for Played<G> {
    fn schema_name() -> Cow<'static, str> {
        Summary::<G::Health, G::Report>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Summary::<G::Health, G::Report>::json_schema(generator)
    }
}
