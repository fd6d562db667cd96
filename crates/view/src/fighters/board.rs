//! How a battle stands, and what its actor can do.

use joute_engine::Seat;
use joute_fighters::{Action, Hp, Kind, Matchup, State, ULTIMATE, Unusable};

use super::{cards, name_in, stat_change};
use crate::battle::gauge;
use crate::{Align, Lang, Line, Stage, Table, Tone, say};

pub(super) fn rows(game: &Matchup, stage: &Stage, state: &State) -> Vec<Line> {
    let lang = stage.lang;
    let mut table = Table::new([Align::Left, Align::Left, Align::Right]);
    for seat in game.teams().everyone() {
        let (fighter, condition) = (&game.teams()[seat], state[seat]);
        let pointer = if state.actor() == Some(seat) { ">" } else { " " };
        let mut cells = vec![
            format!("{pointer} {}", stage.label(seat)),
            gauge(condition.hp.hundredths(), fighter.max_hp.hundredths()),
            say!(
                lang,
                "status-hp",
                hp = lang.decimal(condition.hp),
                max = fighter.max_hp.to_string()
            ),
        ];
        if condition.hp == Hp::ZERO {
            cells.push(say!(lang, "status-out"));
        } else {
            let cooldowns = condition
                .cooldowns
                .map(|turns| if turns == 0 { "-".to_owned() } else { turns.to_string() });
            cells.push(format!("ult {}/{}", condition.points, fighter.skills[ULTIMATE].points));
            cells.push(format!("cd {}", cooldowns.join(" ")));
            cells.push(statuses(game, lang, state, seat).join(", "));
        }
        table.row(cells);
    }
    table.lines()
}

fn statuses(game: &Matchup, lang: Lang, state: &State, seat: Seat) -> Vec<String> {
    let condition = state[seat];
    let lasting = |effect: String, turns: u8| (turns > 0).then(|| format!("{effect} ({turns})"));
    let freeze = match condition.frozen_turns {
        0 => lasting(say!(lang, "status-freeze-proof"), condition.freeze_immunity),
        turns => lasting(say!(lang, "status-frozen"), turns),
    };
    let aura = condition.aura.map(|aura| name_in(lang, &game.rules().element(aura).names));
    let own = [
        aura.map(|element| say!(lang, "status-aura", element = element)),
        freeze,
        (condition.shield > Hp::ZERO)
            .then(|| say!(lang, "skill-shield", power = lang.decimal(condition.shield))),
        lasting(
            say!(lang, "skill-burn", power = lang.decimal(condition.burn)),
            condition.burn_turns,
        ),
    ];
    let modifiers = state.modifiers(seat).map(|modifier| {
        lasting(stat_change(lang, modifier.stat, modifier.percent), modifier.turns)
    });
    own.into_iter().chain(modifiers).flatten().collect()
}

/// What matters in picking `target`: its PV, and the reaction that the action would set off.
pub fn target_details(
    game: &Matchup,
    lang: Lang,
    state: &State,
    actor: Seat,
    action: Action,
    target: Seat,
) -> String {
    let (skill, condition) = (game.skill(actor, action), state[target]);
    let hp = say!(
        lang,
        "status-hp",
        hp = lang.decimal(condition.hp),
        max = game.teams()[target].max_hp.to_string()
    );
    match game
        .rules()
        .contact(condition.aura, skill.element)
        .reaction()
        .filter(|_| skill.kind == Kind::Hit)
    {
        Some(reaction) => {
            format!("{hp}, → {}", name_in(lang, &game.rules().reaction(reaction).names))
        }
        None => hp,
    }
}

pub fn unusable(lang: Lang, reason: Unusable) -> String {
    let cooling = |turns: u8| say!(lang, "unusable-cooldown", turns = turns);
    let short = |has: u32, needs: u32| say!(lang, "unusable-points", has = has, needs = needs);
    match reason {
        Unusable::CoolingDown { turns } => cooling(turns),
        Unusable::NeedsPoints { has, needs } => short(has, needs),
        Unusable::CoolingDownAndNeedsPoints { turns, has, needs } => {
            format!("{}, {}", cooling(turns), short(has, needs))
        }
    }
}

/// For each action, its name, and a line on what it does or why it can't be used.
pub fn action_menu(
    game: &Matchup,
    lang: Lang,
    state: &State,
    actor: Seat,
    actions: &[Action],
) -> Vec<(String, Line)> {
    let mut table = Table::new([]);
    let mut names = Vec::new();
    for &action in actions {
        let skill = game.skill(actor, action);
        let mut details = cards::effect(lang, skill, game.rules());
        let name = if action == Action::Strike {
            say!(lang, "basic-strike")
        } else {
            details += &format!(
                " · cd {} · {}",
                skill.cooldown,
                cards::points(lang, skill, action == Action::ULTIMATE)
            );
            skill.name.clone()
        };
        table.row(match game.usable(state, actor, action) {
            Ok(()) => [Tone::Strong.line(&name), details.into()],
            Err(reason) => {
                [Tone::Faint.line(&name), Tone::Faint.line(format!("✗ {}", unusable(lang, reason)))]
            }
        });
        names.push(name);
    }
    names.into_iter().zip(table.lines()).collect()
}
