//! How a battle stands, and what its actor can do.

use joute_engine::Seat;
use joute_fighters::{Action, Hp, Matchup, State, ULTIMATE, Unusable};

use super::{cards, name_in, stat_change};
use crate::battle::gauge;
use crate::{Align, Lang, Line, Stage, Table, say};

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

/// An action's name, and what it does.
pub(super) fn action_words(
    game: &Matchup,
    lang: Lang,
    actor: Seat,
    action: Action,
) -> (String, String) {
    let skill = game.skill(actor, action);
    match action {
        Action::Strike => (say!(lang, "basic-strike"), cards::effect(lang, skill, game.rules())),
        Action::Skill(index) => (
            skill.name.clone(),
            cards::details(lang, &game.teams()[actor], index.into(), game.rules()),
        ),
    }
}
