//! Warriors as they are drawn, with what each attack would do.

use joute_engine::{Game, Level, Seat, Side};
use joute_warriors::{Event, Loss, Matchup, Move, State, Warrior};

use super::profile;
use crate::cue::Cue;
use crate::intent::{Intent, foreseen};
use crate::look::Look;
use crate::portrait::{Legend, Portrait};
use crate::scene::{Aim, Badge, Choice, Depicted, Menu, Mood, Preview, Tile, rough};
use crate::{Lang, Stage, say};

impl Depicted for Matchup {
    fn tile(&self, stage: &Stage, state: &State, seat: Seat) -> Tile {
        let warrior = &self.teams()[seat].warrior;
        let Warrior { strength, accuracy, blows, armour, .. } = *warrior;
        let short = say!(
            stage.lang,
            "badge-warrior",
            blows = blows,
            strength = strength,
            accuracy = accuracy.get(),
            armour = armour.get()
        );
        Tile {
            name: stage.label(seat).to_owned(),
            look: Look::of_warrior(&self.teams()[seat]),
            side: self.teams().side_of(seat),
            hp: state.hp(seat).into(),
            max_hp: warrior.hp.into(),
            shield: 0.0,
            aura: None,
            ultimate: None,
            cooldowns: Vec::new(),
            resources: Vec::new(),
            badges: vec![Badge {
                text: profile(stage.lang, warrior),
                short,
                mood: Mood::Neutral,
                icon: "blows".into(),
                turns: None,
                stacks: 1,
                meaning: String::new(),
            }],
        }
    }

    fn menu(&self, stage: &Stage, state: &State) -> Menu {
        let (lang, moves): (_, Vec<_>) = (stage.lang, self.moves(state).enumerate().collect());
        let aim = |&(number, legal): &(usize, Move)| {
            let previews = previews(self, lang, state, legal);
            Aim { number, target: Some(legal.target.index()), previews }
        };
        let option = |own: &[(usize, Move)]| Choice {
            name: stage.label(own[0].1.attacker).to_owned(),
            details: profile(lang, &self.teams()[own[0].1.attacker].warrior),
            refusal: None,
            seat: own[0].1.attacker.index(),
            skill: None,
            wait: 0,
            aims: own.iter().map(aim).collect(),
        };
        let side = self
            .teams()
            .side_of(moves.first().map(|(_, legal)| legal.attacker).unwrap_or_default());
        Menu {
            question: say!(lang, "ask-attacker", side = stage.side(side)),
            options: moves
                .chunk_by(|one, other| one.1.attacker == other.1.attacker)
                .map(option)
                .collect(),
        }
    }

    fn deed(&self, stage: &Stage, _: &State, chosen: Move) -> String {
        say!(
            stage.lang,
            "deed-attack",
            actor = stage.label(chosen.attacker),
            target = stage.label(chosen.target)
        )
    }

    /// Only one of a side attacks.
    fn intents(&self, stage: &Stage, state: &State, (side, level): (Side, Level)) -> Vec<Intent> {
        let Some(supposed) = self.supposing_turn_of(state, side) else { return Vec::new() };
        let Some(chosen) = foreseen(self, &supposed, level) else {
            return self.living(state, side).map(|seat| Intent::unknown(stage, seat)).collect();
        };
        let previews = previews(self, stage.lang, &supposed, chosen);
        vec![Intent {
            seat: chosen.attacker.index(),
            name: say!(stage.lang, "intent-attack"),
            icon: "hit".into(),
            is_ultimate: false,
            text: Intent::text(stage, level, self.deed(stage, &supposed, chosen), &previews),
            target: Some(chosen.target.index()),
            previews,
        }]
    }

    fn cue(&self, lang: Lang, event: &Event) -> Option<Cue> {
        Some(match *event {
            Event::Struck { actor, target, volley, .. } if volley.landed == 0 => Cue::Miss {
                actor: actor.index(),
                target: target.index(),
                text: say!(lang, "cue-miss"),
            },
            Event::Struck { actor, target, volley, hp, .. } => Cue::Hit {
                actor: actor.index(),
                target: target.index(),
                amount: volley.damage.into(),
                hp: hp.into(),
                is_critical: false,
                reaction: None,
            },
            Event::KnockedOut { target } => Cue::KnockOut { target: target.index() },
        })
    }

    fn portrait(&self, lang: Lang, seat: Seat) -> Portrait {
        super::portrait(lang, &self.teams()[seat])
    }

    fn legend(&self, lang: Lang) -> Legend {
        Legend {
            text: say!(lang, "legend-warriors"),
            reactions: Vec::new(),
            definitions: Vec::new(),
        }
    }
}

fn previews(game: &Matchup, lang: Lang, state: &State, chosen: Move) -> Vec<Preview> {
    let [assault, riposte] = game.forecast(state, chosen);
    vec![preview(lang, chosen.target, assault), preview(lang, chosen.attacker, riposte)]
}

fn preview(lang: Lang, seat: Seat, loss: Loss) -> Preview {
    let damage = say!(
        lang,
        "preview-mean-loss",
        mean = lang.decimal(format_args!("{:.1}", loss.mean)),
        most = loss.most
    );
    let knock_out = (loss.knock_out > 0.0)
        .then(|| say!(lang, "preview-knock-out", chance = rough(lang, loss.knock_out)));
    Preview {
        seat: seat.index(),
        change: -loss.mean,
        facts: [damage].into_iter().chain(knock_out).collect(),
        knock_out: loss.knock_out,
        ..Preview::default()
    }
}
