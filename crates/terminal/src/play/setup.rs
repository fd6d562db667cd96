//! Before a battle: the teams, and who plays against whom.

use joute_app::lineup::sized;
use joute_engine::{Chance, Level, Side, draw_team};
use joute_fighters::gauntlet::HEROES;
use joute_view::gallery::Gallery;
use joute_view::opponents::{OPPONENTS, opponent};
use joute_view::problems::Complaint;
use joute_view::{Line, Tone, say};

use crate::{Choice, Console, Stop};

/// Enter draws a team: as large as the `rival` team, if that one is picked already.
pub fn ask_team<L: Gallery>(
    console: Console,
    lineup: &L,
    side: Side,
    rival: Option<usize>,
    chance: &mut impl Chance,
) -> Result<Vec<L::Member>, Stop> {
    let (lang, members) = (console.lang, lineup.members());
    let numbered = |(index, line): (usize, Line)| match index {
        0 => line.indented(5),
        number => Tone::Ask.line(format!("{number:>3}) ")).then(line),
    };
    console.show(&[Line::default()])?;
    console.show(&lineup.table(lang).into_iter().enumerate().map(numbered).collect::<Vec<_>>())?;
    console.inform(say!(lang, "team-help"))?;

    let mut read = |answer: &str| {
        if answer.is_empty() {
            return Ok(draw_team(members, rival.unwrap_or(lineup.usual_size()), chance));
        }
        let by_number =
            |word: &str| members.get(word.parse::<usize>().ok()?.checked_sub(1)?).cloned();
        let team =
            match answer.split([',', ' ']).filter(|word| !word.is_empty()).map(by_number).collect()
            {
                Some(team) => sized(team),
                None => lineup.team(answer),
            };
        team.map_err(|problem| Complaint::of(lang, &problem))
    };
    let question =
        if side == Side::Left { say!(lang, "ask-team-left") } else { say!(lang, "ask-team-right") };
    loop {
        if let Some(team) = console.ask(&question, None, &mut read)? {
            return Ok(team);
        }
    }
}

/// None for a second person at the same keyboard.
pub fn ask_opponent(console: Console) -> Result<Option<Level>, Stop> {
    let lang = console.lang;
    let choices = OPPONENTS.map(|player| {
        Choice::new(player, player.map_or("human", Level::id)).shown_as(opponent(lang, player))
    });
    console.show(&[Line::default()])?;
    loop {
        if let Some(opponent) =
            console.choose(&say!(lang, "ask-opponent"), &choices, Some(Some(Level::Normal)))?
        {
            return Ok(opponent);
        }
    }
}

/// Enter draws them.
pub fn ask_heroes<L: Gallery>(
    console: Console,
    lineup: &L,
    chance: &mut impl Chance,
) -> Result<Vec<L::Member>, Stop> {
    loop {
        console.inform(say!(console.lang, "gauntlet-pick", count = HEROES))?;
        let team = ask_team(console, lineup, Side::Left, Some(HEROES), chance)?;
        if team.len() == HEROES {
            return Ok(team);
        }
    }
}
