//! Damage formulas: the names that they may use.

use joute_files::nearest;
use joute_formula::script::{Meaning, Mention, Refusal, Script};

use crate::traits::Stat;
use crate::{Gauge, Id, Param};

#[derive(Clone, Debug)]
pub(crate) struct Formula {
    pub(crate) text: String,
    pub(crate) script: Result<Script<Name>, Refusal>,
    /// It changes the battle or draws luck, so it can't be worked out from outside.
    pub(crate) acts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    User(Property),
    Target(Property),
    Variable,
    SetVariable,
    Switch,
    Random,
    RandomBelow,
    Turn,
    IsCritical,
}

/// What a formula can ask of a battler, or do to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Param(Param),
    ParamById,
    Stat(Stat),
    Gauge(Gauge),
    Share(Gauge),
    Level,
    ActorId,
    EnemyId,
    ClassId,
    IsActor,
    IsEnemy,
    IsAlive,
    IsDead,
    IsDying,
    IsGuarding,
    HasState,
    StateCount,
    StateRate,
    ElementRate,
    Buff,
    IsBuffed,
    IsDebuffed,
    Deed(Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Gain(Gauge),
    Set(Gauge),
    AddState,
    RemoveState,
    AddBuff,
    AddDebuff,
    RemoveBuff,
}

const EXTRA_STATS: [&str; 10] =
    ["hit", "eva", "cri", "cev", "mev", "mrf", "cnt", "hrg", "mrg", "trg"];
const SPECIAL_STATS: [&str; 10] =
    ["tgr", "grd", "rec", "pha", "mcr", "tcr", "pdr", "mdr", "fdr", "exr"];

const PROPERTIES: [(&str, Property); 41] = [
    ("hp", Property::Gauge(Gauge::Hp)),
    ("mp", Property::Gauge(Gauge::Mp)),
    ("tp", Property::Gauge(Gauge::Tp)),
    ("_hp", Property::Gauge(Gauge::Hp)),
    ("_mp", Property::Gauge(Gauge::Mp)),
    ("_tp", Property::Gauge(Gauge::Tp)),
    ("hpRate()", Property::Share(Gauge::Hp)),
    ("mpRate()", Property::Share(Gauge::Mp)),
    ("tpRate()", Property::Share(Gauge::Tp)),
    ("param(_)", Property::ParamById),
    ("level", Property::Level),
    ("_level", Property::Level),
    ("_actorId", Property::ActorId),
    ("_enemyId", Property::EnemyId),
    ("_classId", Property::ClassId),
    ("isActor()", Property::IsActor),
    ("isEnemy()", Property::IsEnemy),
    ("isAlive()", Property::IsAlive),
    ("isDead()", Property::IsDead),
    ("isDying()", Property::IsDying),
    ("isGuard()", Property::IsGuarding),
    ("isStateAffected(_)", Property::HasState),
    ("states().length", Property::StateCount),
    ("_states.length", Property::StateCount),
    ("stateRate(_)", Property::StateRate),
    ("elementRate(_)", Property::ElementRate),
    ("buff(_)", Property::Buff),
    ("_buffs[_]", Property::Buff),
    ("isBuffAffected(_)", Property::IsBuffed),
    ("isDebuffAffected(_)", Property::IsDebuffed),
    ("gainHp(_)", Property::Deed(Deed::Gain(Gauge::Hp))),
    ("gainMp(_)", Property::Deed(Deed::Gain(Gauge::Mp))),
    ("gainTp(_)", Property::Deed(Deed::Gain(Gauge::Tp))),
    ("setHp(_)", Property::Deed(Deed::Set(Gauge::Hp))),
    ("setMp(_)", Property::Deed(Deed::Set(Gauge::Mp))),
    ("setTp(_)", Property::Deed(Deed::Set(Gauge::Tp))),
    ("addState(_)", Property::Deed(Deed::AddState)),
    ("removeState(_)", Property::Deed(Deed::RemoveState)),
    ("addBuff(_,_)", Property::Deed(Deed::AddBuff)),
    ("addDebuff(_,_)", Property::Deed(Deed::AddDebuff)),
    ("removeBuff(_)", Property::Deed(Deed::RemoveBuff)),
];

/// These exist where the engines run a formula, and so does much that begins with `$` or a capital.
const OTHER_NAMES: [&str; 14] = [
    "a",
    "b",
    "v",
    "item",
    "target",
    "sign",
    "value",
    "window",
    "console",
    "eval",
    "isNaN",
    "isFinite",
    "parseInt",
    "parseFloat",
];

impl Formula {
    pub(crate) fn new(text: String) -> Self {
        let script = Script::parse(&text, &meaning);
        let acts = |it: &Mention<Name>| {
            it.is_assigned
                || matches!(it.name, Name::Random | Name::RandomBelow | Name::SetVariable)
                || matches!(it.name.property(), Some(Property::Deed(_)))
        };
        Self { acts: script.as_ref().is_ok_and(|it| it.mentions().iter().any(acts)), text, script }
    }

    pub(crate) fn mentions(&self) -> &[Mention<Name>] {
        self.script.as_ref().map_or(&[], Script::mentions)
    }

    /// The ids that it gives to a name. `None` is one that it works out, which could be any.
    pub(crate) fn ids(&self, is_it: impl Fn(Name) -> bool) -> impl Iterator<Item = Option<Id>> {
        let mentions = self.mentions().iter().filter(move |mention| is_it(mention.name));
        mentions.map(|mention| mention.argument.map(as_id))
    }
}

impl Name {
    pub(crate) fn property(self) -> Option<Property> {
        match self {
            Self::User(property) | Self::Target(property) => Some(property),
            _ => None,
        }
    }
}

/// What is no whole number is the id of nothing.
pub(crate) fn as_id(number: f64) -> Id {
    if f64::from(number as Id) == number { number as Id } else { Id::MAX }
}

fn properties() -> impl Iterator<Item = (&'static str, Property)> {
    let params = Param::ALL.map(|param| (param.id(), Property::Param(param)));
    let extra = (0..).zip(EXTRA_STATS).map(|(at, name)| (name, Property::Stat(Stat::extra(at))));
    let special =
        (0..).zip(SPECIAL_STATS).map(|(at, name)| (name, Property::Stat(Stat::special(at))));
    params.into_iter().chain(PROPERTIES).chain(extra).chain(special)
}

fn meaning(path: &str) -> Meaning<Name> {
    let (root, rest) = path.split_at(path.find(['.', '(', '[']).unwrap_or(path.len()));
    match path {
        "v[_]" => Meaning::Variable(Name::Variable),
        "b.result().critical" => Meaning::Variable(Name::IsCritical),
        "$gameVariables.value(_)" => Meaning::Value(Name::Variable),
        "$gameVariables.setValue(_,_)" => Meaning::Value(Name::SetVariable),
        "$gameSwitches.value(_)" => Meaning::Value(Name::Switch),
        "$gameTroop.turnCount()" => Meaning::Value(Name::Turn),
        "Math.random()" => Meaning::Value(Name::Random),
        "Math.randomInt(_)" => Meaning::Value(Name::RandomBelow),
        _ => match (root, rest.strip_prefix('.')) {
            ("a", Some(member)) => member_meaning(member, Name::User),
            ("b", Some(member)) => member_meaning(member, Name::Target),
            // Every function of `Math` starts in lower case.
            ("Math", Some(member))
                if (member.starts_with(char::is_uppercase) && member.contains('('))
                    || member == "randomint(_)" =>
            {
                Meaning::Throws
            }
            _ if OTHER_NAMES.contains(&root) || root.starts_with('$') => Meaning::Beyond,
            _ if root.starts_with(char::is_uppercase) && root.len() > 3 => Meaning::Beyond,
            _ => Meaning::Throws,
        },
    }
}

fn member_meaning(member: &str, whose: fn(Property) -> Name) -> Meaning<Name> {
    let stem = |path: &'static str| path.split(['(', '[']).next().unwrap_or(path);
    let called = member.split_once('(').map(|(called, _)| called).filter(|it| !it.contains('.'));
    match (properties().find(|(name, _)| *name == member), called) {
        (Some((_, gauge @ Property::Gauge(_))), _) if member.starts_with('_') => {
            Meaning::Variable(whose(gauge))
        }
        (Some((_, property)), _) => Meaning::Value(whose(property)),
        // A number can't be called, and neither can a method in the wrong case.
        (None, Some(called)) => {
            let is_slip = |name| {
                name == called || (stem(name) != called && stem(name).eq_ignore_ascii_case(called))
            };
            if properties().any(|(name, _)| is_slip(name)) {
                Meaning::Throws
            } else {
                Meaning::Beyond
            }
        }
        (None, None) if member.starts_with('_') || member.contains(['.', '[']) => Meaning::Beyond,
        (None, None) => Meaning::Undefined,
    }
}

/// What the author of a slip most likely meant.
pub(crate) fn meant(found: &str) -> Option<String> {
    let stem = found.split('(').next().unwrap_or(found).trim();
    let (owner, member) = stem.split_once('.').unwrap_or(("a", stem));
    let owner = owner.to_lowercase();
    if owner == "math" {
        return Some(format!("Math.{}", member.to_lowercase().replace("randomint", "randomInt")));
    }
    let names = properties().map(|(name, _)| name).filter(|name| !name.starts_with('_'));
    let names: Vec<_> = names.map(|name| (name.split('(').next().unwrap_or(name), name)).collect();
    let near = nearest(member, names.iter().map(|(stem, _)| *stem))?;
    let (_, name) = names.iter().find(|(stem, _)| *stem == near)?;
    matches!(&*owner, "a" | "b").then(|| format!("{owner}.{}", name.replace('_', "…")))
}
