//! Building teams: the roster, each member's card, and what a team can do together.

use joute_engine::{Generator, Level, MAX_TEAM, PerSide, Side, draw_team};
use joute_files::{MAX_NAME, fold};
use joute_view::gallery::Gallery;
use joute_view::opponents::opponent;
use joute_view::{Lang, Line, Tone, say};
use ratatui::layout::{Constraint, Layout, Rect};

use super::canvas::key_line;
use super::{Canvas, Key, Page, Screen, stepped};
use crate::Stop;

const LEAP: usize = 10;

#[derive(Clone, Debug)]
pub struct Picked<M> {
    pub teams: PerSide<Vec<M>>,
    /// None for a second person.
    pub opponent: Option<Level>,
}

pub(super) struct TeamsPage<'a, G: Gallery> {
    pub(super) lang: Lang,
    pub(super) gallery: &'a G,
    pub(super) picked: Picked<G::Member>,
    /// For a gauntlet: the left team alone, of this size and without artefacts.
    pub(super) heroes: Option<usize>,
    pub(super) side: Side,
    pub(super) chosen: usize,
    pub(super) chance: Generator,
    /// What is typed of a name to find.
    pub(super) sought: Option<String>,
}

impl Screen {
    /// From what is `picked` already. What the player leaves empty is drawn. None means "go back".
    pub fn teams<G: Gallery>(
        &mut self,
        gallery: &G,
        picked: Picked<G::Member>,
        heroes: Option<usize>,
        chance: Generator,
    ) -> Result<Option<Picked<G::Member>>, Stop> {
        let side = if picked.teams.left.is_empty() { Side::Left } else { Side::Right };
        let (lang, chosen, sought) = (self.lang, 0, None);
        let mut page = TeamsPage { lang, gallery, picked, heroes, side, chosen, chance, sought };
        Ok(self.run(&mut page)?.then_some(page.picked))
    }
}

impl<G: Gallery> TeamsPage<'_, G> {
    fn is_full(&self) -> bool {
        self.picked.teams[self.side].len() >= self.heroes.unwrap_or(MAX_TEAM)
    }

    /// That of the other team, or the usual one.
    fn size_to_draw(&self, side: Side) -> usize {
        self.heroes
            .or(Some(self.picked.teams[side.other()].len()).filter(|&size| size > 0))
            .unwrap_or(self.gallery.usual_size())
    }

    fn draw_members(&mut self, count: usize) -> Vec<G::Member> {
        draw_team(self.gallery.members(), count, &mut self.chance)
    }

    fn complete(&mut self) {
        for side in Side::BOTH {
            let (size, wanted) = (self.picked.teams[side].len(), self.size_to_draw(side));
            let missing =
                if size == 0 || self.heroes.is_some() { wanted.saturating_sub(size) } else { 0 };
            let drawn = self.draw_members(missing);
            self.picked.teams[side].extend(drawn);
        }
    }

    /// Points to the first name that holds what is sought, or to the next one.
    fn seek(&mut self, mut sought: String, key: Key) {
        match key {
            Key::Char(typed) if sought.chars().count() < MAX_NAME => sought.push(typed),
            Key::Backspace => drop(sought.pop()),
            Key::Enter | Key::Esc => return,
            _ => {}
        }
        let (members, folded) = (self.gallery.members(), fold(&sought));
        let first = if key == Key::Down { self.chosen + 1 } else { 0 };
        let mut places = (first..members.len()).chain(0..first);
        let holds_it =
            |&place: &usize| fold(&self.gallery.name(self.lang, &members[place])).contains(&folded);
        self.chosen = places.find(holds_it).unwrap_or(self.chosen);
        self.sought = Some(sought);
    }

    fn draw_team(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let (lang, team) = (self.lang, &self.picked.teams[side]);
        let title = match (self.heroes, side) {
            (Some(count), _) => say!(lang, "gauntlet-pick", count = count),
            (None, Side::Left) => say!(lang, "ask-team-left"),
            (None, Side::Right) => say!(lang, "ask-team-right"),
        };
        let title = if side == self.side {
            Tone::Ask.line(format!("▶ {title}"))
        } else {
            Tone::Info.line(title)
        };
        let area = canvas.rule(area, title);
        let names: Vec<_> = team.iter().map(|member| self.gallery.name(lang, member)).collect();
        let lines = match self.gallery.synergies(lang, team) {
            _ if team.is_empty() => vec![Tone::Faint.line(say!(lang, "screen-team-drawn"))],
            synergies => vec![
                Tone::Strong.line(names.join(", ")),
                Tone::Info.line(synergies.unwrap_or_default()),
            ],
        };
        canvas.text(area, &lines);
    }
}

impl<G: Gallery> Page for TeamsPage<'_, G> {
    type Exit = bool;

    fn draw(&self, canvas: &mut Canvas) {
        let (lang, members) = (self.lang, self.gallery.members());
        let [above, teams, rival] = canvas.body().layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(6),
            Constraint::Length(1),
        ]));
        let [list, card] = above.layout(
            &Layout::horizontal([Constraint::Percentage(42), Constraint::Fill(1)]).spacing(2),
        );
        let title = say!(lang, "screen-roster", number = self.chosen + 1, total = members.len());
        let search = match &self.sought {
            Some(sought) => Tone::Ask.line(format!("/{sought}▏")),
            None => key_line(&say!(lang, "key-find")),
        };
        let list = canvas.rule(list, Tone::Info.line(format!("{title}  ")).then(search));
        canvas.list(list, members.len(), self.chosen, |index| {
            let name = Line::from(self.gallery.name(lang, &members[index]))
                .fitted(usize::from(list.width) * 2 / 5 - 2);
            name.and(Tone::Faint, format!(" {}", self.gallery.gist(lang, &members[index])))
        });
        // The member just added shows with its artefacts.
        let (pointed, last) = (&members[self.chosen], self.picked.teams[self.side].last());
        let shown = last
            .filter(|last| {
                self.gallery.name(lang, last).starts_with(&(self.gallery.name(lang, pointed) + "+"))
            })
            .unwrap_or(pointed);
        if let Some((name, rest)) = self.gallery.portrait(lang, shown).lines().split_first() {
            let card = canvas.rule(card, name.clone());
            canvas.text(card, rest);
        }

        let mut keys =
            vec![say!(lang, "key-add"), say!(lang, "key-remove"), say!(lang, "key-random")];
        if self.heroes.is_some() {
            self.draw_team(canvas, teams, Side::Left);
        } else {
            let columns: [Rect; 2] =
                teams.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2));
            Side::BOTH
                .into_iter()
                .zip(columns)
                .for_each(|(side, column)| self.draw_team(canvas, column, side));
            canvas.line(
                rival,
                &Tone::Ask.line("←→ ").and(Tone::Plain, opponent(lang, self.picked.opponent)),
            );
            keys.insert(2, say!(lang, "key-side"));
            if self.gallery.next_outfit(pointed).is_some() {
                keys.insert(3, say!(lang, "key-outfit"));
            }
        }
        keys.extend([say!(lang, "key-leave"), say!(lang, "key-fight")]);
        if self.sought.is_some() {
            keys = vec![say!(lang, "key-next-found"), say!(lang, "key-confirm")];
        }
        canvas.keys(&keys);
    }

    fn key(&mut self, key: Key) -> Option<bool> {
        if let Some(sought) = self.sought.take() {
            self.seek(sought, key);
            return None;
        }
        let (members, side, is_open) = (self.gallery.members(), self.side, self.heroes.is_none());
        match key {
            Key::Char('q') | Key::Esc => return Some(false),
            Key::Enter => {
                self.complete();
                return Some(true);
            }
            Key::Up | Key::Down => {
                self.chosen = stepped(self.chosen, members.len(), key == Key::Down)
            }
            Key::Char('/') => self.sought = Some(String::new()),
            Key::Home => self.chosen = 0,
            Key::End => self.chosen = members.len() - 1,
            Key::PageUp => self.chosen = self.chosen.saturating_sub(LEAP),
            Key::PageDown => self.chosen = (self.chosen + LEAP).min(members.len() - 1),
            Key::Char(' ') if !self.is_full() => {
                self.picked.teams[side].push(members[self.chosen].clone())
            }
            Key::Backspace | Key::Delete | Key::Char('x') => drop(self.picked.teams[side].pop()),
            Key::Char('r') => self.picked.teams[side] = self.draw_members(self.size_to_draw(side)),
            Key::Tab | Key::BackTab if is_open => self.side = side.other(),
            Key::Char('a') if is_open => {
                let last = self.picked.teams[side].last_mut()?;
                *last = self.gallery.next_outfit(last)?;
            }
            Key::Left | Key::Right if is_open => {
                let players: Vec<_> = Level::ALL.map(Some).into_iter().chain([None]).collect();
                let place = players.iter().position(|&player| player == self.picked.opponent)?;
                self.picked.opponent = players[stepped(place, players.len(), key == Key::Right)];
            }
            _ => {}
        }
        None
    }
}
