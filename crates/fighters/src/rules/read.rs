//! Reading a `rules.toml` over the rules that it changes.

use joute_files::{Problem as FileProblem, Reading, Source, check_name, fold};
use toml::de::DeTable;

use super::values::{Setting, Values};
use super::{Element, ElementId, NO_ELEMENT, Names, Reaction, Rules, TurnOrder, syntax};
use crate::statuses::read_statuses;
use crate::variables::Variable;
use crate::{
    Does, Effect, Expected, Multiplier, Problem, Rounding, StatusId, USUAL_SKILLS, fields,
};

/// TOML is parsed whole, at many times its size in memory.
const MAX_MEGABYTES: usize = 1;
pub(crate) const MAX_ELEMENTS: usize = 64;
const MAX_REACTIONS: usize = 255;
pub(crate) const MAX_ALIASES: usize = 16;
const MAX_ROUNDS: u32 = 10_000;
const ANY: [&str; 3] = ["any", "tout", "*"];
const SECTIONS: [&str; 9] = [
    "battle",
    "ultimate",
    "elements",
    "reactions",
    "sets",
    "stats",
    "resources",
    "formulas",
    "statuses",
];
const BATTLE_KEYS: [&str; 7] =
    ["max_rounds", "basic_strike", "freeze_immunity", "skills", "order", "variance", "rounding"];
const ORDERS: [(&str, TurnOrder); 4] = [
    ("speed", TurnOrder::Speed),
    ("gauge", TurnOrder::Gauge),
    ("vitesse", TurnOrder::Speed),
    ("jauge", TurnOrder::Gauge),
];
const ROUNDINGS: [(&str, Rounding); 4] = [
    ("hundredth", Rounding::Hundredth),
    ("whole", Rounding::Whole),
    ("centieme", Rounding::Hundredth),
    ("entier", Rounding::Whole),
];
const SKILL_COUNTS: [(&str, bool); 3] = [("4", false), ("any", true), ("libre", true)];
const ULTIMATE: usize = USUAL_SKILLS - 1;

pub(super) fn overlay(rules: Rules, source: &Source) -> Reading<Rules, Problem> {
    let is_whole = rules.statuses.is_empty();
    let mut reader = Reader { rules, values: Values::new(source), variables: Vec::new(), is_whole };
    if source.text().len() > MAX_MEGABYTES << 20 {
        let too_large = FileProblem::FileTooLarge { megabytes: MAX_MEGABYTES };
        reader.values.reporter.error(None, "", too_large);
        return Err(reader.values.reporter.into_report());
    }
    let text = syntax::mended(source);
    if let Some(document) = syntax::parse(&text, &mut reader.values.reporter) {
        reader.document(&document);
    }
    reader.rules.tabulate_contacts();
    reader.values.reporter.finish(reader.rules)
}

pub(crate) struct Reader<'s> {
    pub(crate) rules: Rules,
    pub(crate) values: Values<'s>,
    /// The formulas being read may use these.
    pub(crate) variables: Vec<(String, Variable)>,
    /// The file overrides nothing, as when a saved game holds it.
    is_whole: bool,
}

pub(crate) fn set<T>(field: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *field = value;
    }
}

impl Reader<'_> {
    fn document<'t>(&mut self, document: &'t DeTable<'t>) {
        let sections = self.values.settings(document, "");
        for unknown in sections.iter().filter(|section| !SECTIONS.contains(&&*section.word())) {
            // “status” is nearer to “stats”, which is not what it means.
            let meant = ["status", "statut", "statuts", "etats"].contains(&&*unknown.word());
            let (known, meant) = (SECTIONS.map(Into::into), meant.then_some("statuses"));
            self.values.refuse_key(unknown, FileProblem::unknown_term(unknown.key, known, meant));
        }
        let [battle, ultimate, elements, reactions, sets, stats, resources, formulas, statuses] =
            SECTIONS.map(|word| {
                let section = sections.iter().find(|section| section.word() == word);
                section.map(|section| self.values.section(section)).unwrap_or_default()
            });
        // The first saved games hold rules without a status, and burn and freeze all the same.
        if self.is_whole && statuses.len() < 2 {
            self.rules.statuses = Rules::burn_and_freeze().to_vec();
        }
        // Each of these may name those before it.
        stats.iter().for_each(|entry| self.own_stat(entry));
        resources.iter().for_each(|entry| self.resource(entry));
        read_statuses(&statuses, self);
        self.formulas(&formulas);
        if self.rules.statuses.len() < 2 {
            return;
        }
        self.battle(&battle);
        self.ultimate(&ultimate);
        // Clashes are looked for once all is read, so that two entries may swap a code or a pair.
        let read: Vec<_> = elements.iter().map(|entry| self.element(entry)).collect();
        for (entry, index) in elements.iter().zip(read) {
            index.inspect(|&index| self.check_element(entry, index));
        }
        let read: Vec<_> = reactions.iter().map(|entry| self.reaction(entry)).collect();
        for (entry, index) in reactions.iter().zip(read) {
            index.inspect(|&index| self.check_reaction(entry, index));
        }
        sets.iter().for_each(|entry| self.rules.read_set(entry, &mut self.values));
    }

    fn battle(&mut self, settings: &[Setting]) {
        let Self { rules, values, .. } = self;
        for setting in settings {
            match setting.word().as_str() {
                "max_rounds" => set(&mut rules.max_rounds, values.number(setting, 1, MAX_ROUNDS)),
                "basic_strike" if setting.is_false() => rules.basic_strike = None,
                "basic_strike" if values.written(setting).eq_ignore_ascii_case("true") => {}
                "basic_strike" => rules.basic_strike = values.number(setting, 0, fields::POWER.max),
                "freeze_immunity" => {
                    let freeze = &mut rules.statuses[usize::from(StatusId::FREEZE.0)];
                    freeze.immunity = values.count(setting, 0, 100);
                }
                "skills" => set(&mut rules.has_any_skills, values.choice(setting, &SKILL_COUNTS)),
                "order" => set(&mut rules.order, values.choice(setting, &ORDERS)),
                "variance" => set(&mut rules.variance, values.number(setting, 0, 100)),
                "rounding" => set(&mut rules.rounding, values.choice(setting, &ROUNDINGS)),
                _ => values.unknown_key(setting, &BATTLE_KEYS),
            }
        }
    }

    fn ultimate(&mut self, settings: &[Setting]) {
        let Self { rules, values, .. } = self;
        for setting in settings {
            match setting.word().as_str() {
                "gains" => {
                    let gains = values.list(setting, Expected::Gains, Some(ULTIMATE));
                    for (points, gain) in rules.points.iter_mut().zip(gains) {
                        set(points, values.number(&gain, 0, fields::POINTS.max));
                    }
                }
                "cost" => {
                    set(&mut rules.points[ULTIMATE], values.number(setting, 0, fields::POINTS.max))
                }
                "ceiling" => set(&mut rules.points_ceiling, values.number(setting, 100, 10_000)),
                _ => values.unknown_key(setting, &["gains", "cost", "ceiling"]),
            }
        }
    }

    /// The names of an entry that the rules do not have yet, if there is room for it.
    pub(super) fn new_names(
        &mut self,
        entry: &Setting,
        count: usize,
        limit: usize,
    ) -> Option<Names> {
        let name = if count < limit {
            check_name(entry.key)
        } else {
            Err(FileProblem::TooManyEntries { limit })
        };
        let name = self.values.reporter.accept(entry.key_span, &entry.path, name)?;
        Some(Names { id: entry.word(), fr: name.clone(), en: name })
    }

    fn element(&mut self, entry: &Setting) -> Option<usize> {
        let known = self.rules.elements.iter().position(|element| element.names.id == entry.word());
        let index = known.unwrap_or(self.rules.elements.len());
        if known.is_none() {
            let names = self.new_names(entry, index, MAX_ELEMENTS)?;
            self.rules.elements.push(Element {
                names,
                code: None,
                aliases: Vec::new(),
                lingers: true,
            });
        }
        let (element, values) = (&mut self.rules.elements[index], &mut self.values);
        for setting in values.section(entry) {
            match setting.word().as_str() {
                "code" => element.code = values.number(&setting, 1, 1_000_000_000),
                "fr" => set(&mut element.names.fr, values.name(&setting)),
                "en" => set(&mut element.names.en, values.name(&setting)),
                "aura" => set(&mut element.lingers, values.boolean(&setting)),
                "aliases" => match values.texts(&setting) {
                    aliases if aliases.len() > MAX_ALIASES => {
                        values.refuse(&setting, FileProblem::TooManyEntries { limit: MAX_ALIASES });
                    }
                    aliases => {
                        element.aliases =
                            aliases.iter().filter_map(|alias| values.name(alias)).collect()
                    }
                },
                _ => values.unknown_key(&setting, &["code", "fr", "en", "aliases", "aura"]),
            }
        }
        Some(index)
    }

    fn check_element(&mut self, entry: &Setting, index: usize) {
        let words = |element: &Element| -> Vec<String> {
            element.all_names().map(fold).chain(element.code.map(|code| code.to_string())).collect()
        };
        let own = words(&self.rules.elements[index]);
        let reserved =
            NO_ELEMENT.iter().chain(&ANY).map(|&word| (word.to_owned(), word.to_owned()));
        let others = self.rules.elements.iter().enumerate().filter(|(other, _)| *other != index);
        let mut taken = others
            .flat_map(|(_, other)| {
                words(other).into_iter().map(|word| (word, other.names.id.clone()))
            })
            .chain(reserved);
        if let Some((name, other)) = taken.find(|(word, _)| own.contains(word)) {
            self.values.refuse_key(entry, Problem::ElementNameTaken { name, other });
        }
    }

    /// Its index, unless it is too broken to be compared with the others.
    fn reaction(&mut self, entry: &Setting) -> Option<usize> {
        let known =
            self.rules.reactions.iter().position(|reaction| reaction.names.id == entry.word());
        let index = known.unwrap_or(self.rules.reactions.len());
        let mut pair = known.map(|index| self.rules.reactions[index].pair);
        let mut reaction = match known {
            Some(index) => self.rules.reactions[index].clone(),
            None => Reaction {
                names: self.new_names(entry, index, MAX_REACTIONS)?,
                pair: (ElementId(0), None),
                multiplier: Multiplier::ONE,
                freeze: 0,
                effects: Vec::new(),
                enabled: true,
            },
        };
        let settings = self.values.section(entry);
        if pair.is_none() && !settings.iter().any(|setting| setting.word() == "pair") {
            let names = || self.rules.reactions.iter().map(|known| &known.names);
            let is_its_name = |names: &&Names| {
                joute_files::nearest(entry.key, [names.fr.as_str(), &names.en]).is_some()
            };
            let nearest = joute_files::nearest(entry.key, names().map(|names| names.id.as_str()))
                .or_else(|| names().find(is_its_name).map(|names| names.id.clone()));
            self.values.refuse_key(entry, Problem::NewReactionNeedsPair { nearest });
        }
        for setting in settings {
            let values = &mut self.values;
            match setting.word().as_str() {
                "fr" => set(&mut reaction.names.fr, values.name(&setting)),
                "en" => set(&mut reaction.names.en, values.name(&setting)),
                "pair" => pair = self.pair(&setting),
                "multiplier" => set(&mut reaction.multiplier, values.multiplier(&setting)),
                "freeze" => set(
                    &mut reaction.freeze,
                    values.number(&setting, 0, 100).map(|turns| turns as u8),
                ),
                "effects" => {
                    reaction.effects = self.effects(&setting, |effect, rules| {
                        let fits = effect.is_harmful() || matches!(effect.does, Does::Status(_));
                        (!fits).then(|| Problem::NotAReactionEffect { effect: effect.text(rules) })
                    });
                }
                "enabled" => set(&mut reaction.enabled, values.boolean(&setting)),
                _ => values.unknown_key(
                    &setting,
                    &["fr", "en", "pair", "multiplier", "freeze", "effects", "enabled"],
                ),
            }
        }
        reaction.pair = pair?;
        match known {
            Some(index) => self.rules.reactions[index] = reaction,
            None => self.rules.reactions.push(reaction),
        }
        Some(index)
    }

    fn pair(&mut self, setting: &Setting) -> Option<(ElementId, Option<ElementId>)> {
        let mut members = Vec::new();
        for member in self.values.list(setting, Expected::Pair, Some(2)) {
            let Some(name) = self.values.text(&member) else { continue };
            match self.rules.parse_element(name) {
                _ if ANY.contains(&fold(name).as_str()) => members.push(None),
                Ok(Some(element)) => members.push(Some(element)),
                Ok(None) => self.values.refuse(&member, self.rules.unknown_element(name)),
                Err(problem) => self.values.refuse(&member, problem),
            }
        }
        // Whole rules may keep a default reaction between two elements that no longer linger.
        let lingers = |element: Option<_>| element.is_none_or(|id| self.rules.element(id).lingers);
        match members[..] {
            [Some(one), other] | [other, Some(one)]
                if other != Some(one)
                    && (self.is_whole || lingers(Some(one)) || lingers(other)) =>
            {
                return Some((one, other));
            }
            [_, _] => self.values.refuse(setting, Problem::PairCannotMeet),
            _ => {}
        }
        None
    }

    /// `objection` says why an effect has no place here, if it has none.
    pub(crate) fn effects(
        &mut self,
        setting: &Setting,
        objection: fn(&Effect, &Rules) -> Option<Problem>,
    ) -> Vec<Effect> {
        let (Self { rules, values, .. }, mut listed) = (self, Vec::new());
        for item in values.texts(setting) {
            let text = values.text(&item).unwrap_or_default();
            Effect::parse_list(text, rules, &mut listed, |problem| values.refuse(&item, problem));
        }
        for problem in listed.iter().filter_map(|effect| objection(effect, rules)) {
            values.refuse(setting, problem);
        }
        Effect::ordered(&listed)
    }

    fn check_reaction(&mut self, entry: &Setting, index: usize) {
        let own = &self.rules.reactions[index];
        let (one, two) = own.pair;
        let same_pair = |other: &Reaction| {
            other.pair == own.pair || (Some(other.pair.0), other.pair.1) == (two, Some(one))
        };
        let clashes =
            |other: &&Reaction| other.enabled && other.names.id != own.names.id && same_pair(other);
        if let Some(other) = self.rules.reactions.iter().find(clashes).filter(|_| own.enabled) {
            self.values.refuse_key(entry, Problem::PairTaken { other: other.names.id.clone() });
        }
    }
}
