//! An encounter that is being run: what has happened, and what it asks for.

use joute_app::encounters::{Choice, WoundChange};
use joute_app::metabaron::fight::FightOdds;
use joute_engine::{Ending, Seat};
use joute_metabaron::fight::{Awaited, Encounter, Happening, Plan, Throw};

use super::terms::{id, wound};
use crate::chart::share;
use crate::{Lang, Line, Narrator, Stage, Tone, say};

pub struct Teller<'e> {
    encounter: &'e Encounter,
    stage: Stage,
}

impl<'e> Teller<'e> {
    pub fn new(lang: Lang, encounter: &'e Encounter) -> Self {
        Self { encounter, stage: Stage::new(lang, encounter.fight()) }
    }

    /// Namesakes are numbered.
    pub fn names(&self) -> Vec<String> {
        let everyone = self.encounter.fight().teams().everyone();
        everyone.map(|seat| self.stage.label(seat).to_owned()).collect()
    }

    pub fn log(&self) -> Vec<Line> {
        self.encounter.log().iter().map(|happening| self.tell(happening)).collect()
    }

    pub fn board(&self) -> Vec<Line> {
        self.encounter.fight().board(&self.stage, self.encounter.state())
    }

    fn tell(&self, happening: &Happening) -> Line {
        let (lang, name) = (self.stage.lang, |&seat: &Seat| self.stage.label(seat));
        match happening {
            Happening::Round(number) => Tone::Strong.line(say!(lang, "round", number = *number)),
            Happening::Rolled { who, purpose, pool, throw } => {
                let label = say!(
                    lang,
                    "encounter-roll",
                    name = name(who),
                    purpose = id(purpose),
                    pool = pool.code.to_string()
                );
                let text = format!("{}{}", faces(throw, pool.code.pips()), throw.total);
                Tone::Faint.line(say!(lang, "labelled", label = label, text = text))
            }
            Happening::Declared(who, plan) => {
                say!(lang, "labelled", label = name(who), text = self::plan(lang, *plan)).into()
            }
            Happening::Passed(who) => say!(lang, "encounter-passes", name = name(who)).into(),
            Happening::Imposed(who, level) => {
                say!(lang, "encounter-imposed", name = name(who), wound = wound(lang, *level))
                    .into()
            }
            Happening::Event(event) => self.encounter.fight().tell(&self.stage, event),
        }
    }

    pub fn question(&self) -> String {
        let (lang, name) = (self.stage.lang, |seat| self.stage.label(seat));
        match self.encounter.awaited() {
            Awaited::Roll { who, purpose, pool, against } => {
                let roll = say!(
                    lang,
                    "encounter-roll",
                    name = name(who),
                    purpose = id(purpose),
                    pool = pool.code.to_string()
                );
                match against {
                    Some(total) => {
                        say!(lang, "encounter-against", roll = roll, total = total.to_string())
                    }
                    None => roll,
                }
            }
            Awaited::Declaration(who) => say!(lang, "encounter-ask-plan", name = name(who)),
            Awaited::Target(who) => say!(lang, "encounter-ask-target", name = name(who)),
            Awaited::Over(outcome) => {
                self.stage.verdict(Ending::Decided(outcome), self.encounter.round())
            }
        }
    }

    pub fn choice(&self, actor: Seat, choice: &Choice) -> String {
        let lang = self.stage.lang;
        say!(
            lang,
            "encounter-choice",
            target = self.stage.label(Seat::new(choice.target)),
            weapon = &self.encounter.fight().teams()[actor].profile.arms[choice.weapon].weapon,
            pool = choice.pool.to_string(),
            difficulty = choice.difficulty,
            chance = share(lang, choice.chance)
        )
    }
}

/// `[6+2] 3 5 +1 = `, or nothing if only the total is known.
fn faces(Throw { wild_die, dice, .. }: &Throw, pips: i32) -> String {
    if wild_die.is_empty() && dice.is_empty() {
        return String::new();
    }
    let pips = (pips != 0).then(|| format!("{pips:+}"));
    let terms = bracketed(wild_die).into_iter().chain(dice.iter().map(u32::to_string)).chain(pips);
    terms.collect::<Vec<_>>().join(" ") + " = "
}

/// The rolls of one exploding die.
pub(super) fn bracketed(rolls: &[u32]) -> Option<String> {
    let each: Vec<_> = rolls.iter().map(u32::to_string).collect();
    (!each.is_empty()).then(|| format!("[{}]", each.join("+")))
}

pub fn plan(lang: Lang, plan: Plan) -> String {
    let parts = [
        (plan.attacks > 0).then(|| say!(lang, "plan-attacks", count = u32::from(plan.attacks))),
        plan.dodges.then(|| say!(lang, "plan-dodge")),
        (plan.others > 0).then(|| say!(lang, "plan-others", count = u32::from(plan.others))),
    ];
    let actions = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    match (plan.actions(), plan.dice_lost()) {
        (0, _) => say!(lang, "plan-nothing"),
        (_, 0) => actions,
        (_, lost) => say!(lang, "plan-penalty", actions = actions, dice = u32::from(lost)),
    }
}

pub fn odds(lang: Lang, FightOdds { odds, .. }: &FightOdds) -> Line {
    let [left, right] = [odds.chances.left, odds.chances.right].map(|chance| share(lang, chance));
    Tone::Info.line(say!(lang, "encounter-odds", left = left, right = right))
}

pub fn change(lang: Lang, WoundChange { name, file, from, to }: &WoundChange) -> Line {
    let (label, text) =
        (format!("{name} ({file})"), format!("{} → {}", wound(lang, *from), wound(lang, *to)));
    say!(lang, "labelled", label = label, text = text).into()
}
