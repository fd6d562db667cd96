//! How a battle stands, and what its actor can do.

use joute_engine::Seat;
use joute_fighters::{Hp, Matchup, Rules, State, Unusable};

use super::name_in;
use super::statuses::Lasting;
use crate::battle::gauge;
use crate::scene::Reserve;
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
            let cooldowns = condition.cooldowns[..fighter.skills.len()].iter();
            let cooldowns =
                cooldowns.map(|&turns| if turns == 0 { "-".to_owned() } else { turns.to_string() });
            let ultimate = fighter.ultimate().map(|at| {
                format!(
                    "{} {}/{}",
                    say!(lang, "screen-ultimate"),
                    condition.points,
                    fighter.skills[at].points
                )
            });
            let reserves = reserves(game, lang, state, seat);
            let reserves = reserves
                .iter()
                .map(|Reserve { name, held, most, .. }| format!("{name} {held}/{most}"));
            cells.push(ultimate.into_iter().chain(reserves).collect::<Vec<_>>().join(" "));
            let has_waits =
                game.is_classic() || fighter.skills.iter().any(|skill| skill.cooldown > 1);
            cells.push(if has_waits {
                format!(
                    "{} {}",
                    say!(lang, "screen-waits"),
                    cooldowns.collect::<Vec<_>>().join(" ")
                )
            } else {
                String::new()
            });
            cells.push(statuses(game, lang, state, seat).join(", "));
        }
        table.row(cells);
    }
    table.lines()
}

/// It leaves out a resource that the fighter can't hold, or has no use for.
pub(super) fn reserves(game: &Matchup, lang: Lang, state: &State, seat: Seat) -> Vec<Reserve> {
    let used = game.rules().resource_ids().filter(|&id| game.teams()[seat].uses(id, game.rules()));
    let reserves = used.map(|id| Reserve {
        id: game.rules().resource(id).names.id.clone(),
        name: name_in(lang, &game.rules().resource(id).names).to_owned(),
        held: state[seat].resources[id.index()],
        most: game.teams()[seat].resource(id),
    });
    reserves.filter(|reserve| reserve.most > 0).collect()
}

fn statuses(game: &Matchup, lang: Lang, state: &State, seat: Seat) -> Vec<String> {
    let condition = state[seat];
    let aura = condition.aura.map(|aura| name_in(lang, &game.rules().element(aura).names));
    let own = [
        aura.map(|element| say!(lang, "status-aura", element = element)),
        (condition.shield > Hp::ZERO)
            .then(|| say!(lang, "skill-shield", power = lang.decimal(condition.shield))),
    ];
    let lasting = Lasting::all(game, lang, state, seat).into_iter();
    let lasting = lasting
        .map(|own| own.turns.iter().fold(own.name, |name, turns| format!("{name} ({turns})")));
    own.into_iter().flatten().chain(lasting).collect()
}

pub fn unusable(lang: Lang, reason: Unusable, rules: &Rules) -> String {
    let cooling = |turns: u8| say!(lang, "unusable-cooldown", turns = turns);
    let short = |has: u32, needs: u32| say!(lang, "unusable-points", has = has, needs = needs);
    match reason {
        Unusable::CoolingDown { turns } => cooling(turns),
        Unusable::NeedsPoints { has, needs } => short(has, needs),
        Unusable::CoolingDownAndNeedsPoints { turns, has, needs } => {
            format!("{}, {}", cooling(turns), short(has, needs))
        }
        Unusable::NeedsResource { resource, has, needs } => {
            let resource = name_in(lang, &rules.resource(resource).names);
            say!(lang, "unusable-resource", resource = resource, has = has, needs = needs)
        }
        Unusable::Silenced => say!(lang, "unusable-silenced"),
        Unusable::NobodyFallen => say!(lang, "unusable-nobody-fallen"),
        Unusable::NoBasicStrike => say!(lang, "unusable-no-strike"),
    }
}
