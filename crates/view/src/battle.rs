//! Any game's battle, told in words.

use std::borrow::Borrow;

use joute_app::battle::{Played, Story};
use joute_engine::{
    Battle, Ending, Entry, Level, Next, Outcome, PerSide, Reported, Seat, Side, Teams,
};

use crate::{Document, Lang, Line, Shown, Tone, say};

/// Of a battle that only the round limit ended, this many rounds are told at each end.
const TOLD_OF_STALEMATE: u32 = 5;

/// What a game adds to have its battles shown.
pub trait Narrator: Reported {
    fn tell(&self, stage: &Stage, event: &Self::Event) -> Line;

    /// One line for each seat.
    fn board(&self, stage: &Stage, state: &Self::State) -> Vec<Line>;
}

/// A battle's language, and what its combatants are called.
#[derive(Clone, Debug)]
pub struct Stage {
    pub lang: Lang,
    names: Teams<String>,
    /// Namesakes are numbered.
    labels: Teams<String>,
}

impl Stage {
    pub fn new(lang: Lang, game: &impl Reported) -> Self {
        Self::of(lang, &game.names())
    }

    pub fn of(lang: Lang, names: &Teams<String>) -> Self {
        let labels = names.map(|seat, name| {
            let namesakes = || names.everyone().filter(|&other| names[other] == *name);
            let rank = namesakes().take_while(|&other| other != seat).count() + 1;
            if namesakes().count() > 1 { format!("{name} ({rank})") } else { name.clone() }
        });
        Self { lang, names: names.clone(), labels }
    }

    pub fn label(&self, seat: Seat) -> &str {
        &self.labels[seat]
    }

    pub fn side(&self, side: Side) -> String {
        if side == Side::Left {
            say!(self.lang, "side-left")
        } else {
            say!(self.lang, "side-right")
        }
    }

    pub(crate) fn knocked_out(&self, seat: Seat) -> Line {
        Tone::Damage.line(say!(self.lang, "knocked-out", target = self.label(seat)))
    }

    pub fn introduction(&self, players: PerSide<Option<Level>>, seed: u64) -> Vec<Line> {
        [
            self.teams(players),
            vec![Tone::Info.line(say!(self.lang, "seed", seed = seed.to_string()))],
        ]
        .concat()
    }

    /// Each team, and who plays it: an opponent's level, or a person.
    pub fn teams(&self, players: PerSide<Option<Level>>) -> Vec<Line> {
        let team = |side| {
            let members: Vec<_> = self.names.seats(side).map(|seat| self.label(seat)).collect();
            say!(
                self.lang,
                "labelled",
                label = self.title(side, players[side]),
                text = members.join(", ")
            )
        };
        Side::BOTH.map(|side| Tone::Info.line(team(side))).into()
    }

    pub(crate) fn title(&self, side: Side, player: Option<Level>) -> String {
        let player = match player {
            Some(level) => say!(self.lang, "player-ai", level = level.id()),
            None => say!(self.lang, "player-person"),
        };
        format!("{} ({player})", self.side(side))
    }

    /// Both teams as they stand, each under its side's name.
    pub fn board<G: Narrator>(&self, game: &G, state: &G::State) -> Vec<Line> {
        let mut rows = game.board(self, state).into_iter();
        let mut lines = Vec::new();
        for side in Side::BOTH {
            lines.push(Tone::Info.line(self.side(side)));
            lines.extend(rows.by_ref().take(self.names.seats(side).len()));
        }
        lines
    }

    pub fn round_heading(&self, round: u32) -> [Line; 2] {
        [
            Line::default(),
            Tone::Info.line(format!("── {} ──", say!(self.lang, "round", number = round))),
        ]
    }

    /// Entries that follow those of round `told_round`, with a heading for each new round.
    /// The middle of a stalemate is left out.
    pub fn narrate<'a, G: Narrator, E: Borrow<Entry<G::Event>>, I: IntoIterator<Item = E>>(
        self,
        game: &'a G,
        battle: &Battle<G::State>,
        entries: I,
        mut told_round: u32,
    ) -> impl Iterator<Item = Line> + use<'a, G, E, I> {
        let is_stalemate = battle.next() == Next::End(Ending::RoundLimit)
            && battle.round() > told_round + 10 * TOLD_OF_STALEMATE;
        let left_out = is_stalemate
            .then(|| (told_round + TOLD_OF_STALEMATE + 1, battle.round() - TOLD_OF_STALEMATE));
        entries.into_iter().flat_map(move |entry| {
            let (Entry { round, event }, mut lines) = (entry.borrow(), Vec::new());
            match left_out.filter(|&(from, to)| (from..=to).contains(round)) {
                Some((from, to)) if std::mem::replace(&mut told_round, to) != to => {
                    let gap = say!(self.lang, "rounds-left-out", from = from, to = to);
                    lines.extend([Line::default(), Tone::Faint.line(gap)]);
                }
                Some(_) => {}
                None => {
                    if std::mem::replace(&mut told_round, *round) != *round {
                        lines.extend(self.round_heading(*round));
                    }
                    lines.push(game.tell(&self, event));
                }
            }
            lines
        })
    }

    /// The final board and the result.
    pub fn conclusion<G: Narrator>(
        &self,
        game: &G,
        battle: &Battle<G::State>,
        ending: Ending,
    ) -> Vec<Line> {
        let (board, result) =
            (self.board(game, battle.state()), self.verdict(ending, battle.round()));
        [vec![Line::default()], board, vec![Line::default(), Tone::Strong.line(result)]].concat()
    }

    pub(crate) fn verdict(&self, ending: Ending, rounds: u32) -> String {
        let lang = self.lang;
        match ending {
            Ending::Decided(Outcome::Win(Side::Left)) => say!(lang, "won-left", rounds = rounds),
            Ending::Decided(Outcome::Win(Side::Right)) => say!(lang, "won-right", rounds = rounds),
            Ending::Decided(Outcome::Draw) => say!(lang, "draw-nobody"),
            Ending::Conceded(Side::Left) => say!(lang, "conceded-left", round = rounds),
            Ending::Conceded(Side::Right) => say!(lang, "conceded-right", round = rounds),
            Ending::RoundLimit => say!(lang, "draw-limit", rounds = rounds),
            Ending::Deadlock => say!(lang, "draw-deadlock", rounds = rounds),
        }
    }
}

/// From the teams to the result.
pub fn tell<'a, G: Narrator>(
    lang: Lang,
    story: &Story<'a, G>,
) -> impl Iterator<Item = Line> + use<'a, G> {
    let (Story { game, battle, .. }, stage) = (story, Stage::new(lang, story.game));
    let conclusion = match battle.next() {
        Next::End(ending) => stage.conclusion(*game, battle, ending),
        Next::Turn(_) => Vec::new(),
    };
    let introduction = stage.introduction(story.players, story.seed).into_iter();
    introduction.chain(stage.narrate(*game, battle, story.entries.iter(), 0)).chain(conclusion)
}

impl<G: Narrator> Shown for Played<G> {
    fn document(&self, lang: Lang) -> Document<'_> {
        Document::default().stream(move || tell(lang, &self.story()))
    }
}

/// A gauge that is empty only at zero and full only at the maximum.
pub(crate) fn gauge(value: u64, max: u64) -> String {
    const CELLS: u64 = 10;
    let filled = if value >= max { CELLS } else { (value * CELLS).div_ceil(max).min(CELLS - 1) };
    let filled = if value == 0 { 0 } else { filled };
    "█".repeat(filled as usize) + &"░".repeat((CELLS - filled) as usize)
}
