//! What a player can do between two battles, as a list.

use joute_fighters::Fighter;
use joute_fighters::gauntlet::{CARE, CARE_PRICE, CONSOLATION, Gauntlet, Phase, Step, TRAINING};

use super::treasure::{kind, remarks, wearer};
use super::{names, promise, site_name, team};
use crate::fighters::cards::portrait;
use crate::{Lang, Line, Tone, say};

pub struct Entry {
    pub step: Step,
    pub name: String,
    /// It follows the name, on the same line.
    pub gist: String,
    pub details: Vec<Line>,
    /// The foes or the recruit that it concerns.
    pub people: Vec<Fighter>,
    /// Why it can't be chosen.
    pub refusal: Option<String>,
}

impl Entry {
    fn new(step: Step, name: String, gist: String) -> Self {
        Self { step, name, gist, details: Vec::new(), people: Vec::new(), refusal: None }
    }

    pub fn line(&self) -> Line {
        let tone = if self.refusal.is_some() { Tone::Faint } else { Tone::Strong };
        tone.line(&self.name).and(Tone::Plain, format!("  {}", self.gist))
    }
}

pub fn question(lang: Lang, run: &Gauntlet) -> String {
    match run.phase() {
        Phase::Reward => say!(lang, "gauntlet-ask-reward"),
        Phase::Rest => say!(lang, "gauntlet-ask-rest"),
        Phase::Recruit => say!(lang, "gauntlet-ask-recruit"),
        Phase::Trader => say!(lang, "gauntlet-ask-trader"),
        Phase::Camp if run.is_pending => say!(lang, "gauntlet-ask-again"),
        Phase::Camp | Phase::Won | Phase::Lost => say!(lang, "gauntlet-ask-road"),
    }
}

/// The first one is the run's usual step.
pub fn menu(lang: Lang, run: &Gauntlet) -> Vec<Entry> {
    let leave = |gist| Entry::new(Step::Leave, say!(lang, "gauntlet-leave"), gist);
    let cards = || (0..run.offer.len()).map(|card| ware(lang, run, card));
    match run.phase() {
        Phase::Camp => run.roads().into_iter().map(|place| road(lang, run, place)).collect(),
        Phase::Reward => {
            let gold =
                run.difficulty.map(|_| say!(lang, "gauntlet-consolation", gold = CONSOLATION));
            cards().chain([leave(gold.unwrap_or_default())]).collect()
        }
        Phase::Rest => vec![
            Entry::new(Step::Heal, say!(lang, "gauntlet-sleep"), say!(lang, "gauntlet-sleep-gist")),
            Entry::new(
                Step::Train,
                say!(lang, "gauntlet-train"),
                say!(lang, "gauntlet-train-gist", percent = lang.percent(TRAINING)),
            ),
        ],
        Phase::Recruit => {
            let people = run.here().map(|here| run.people_of(here)).unwrap_or_default();
            let recruits = people.into_iter().enumerate().map(|own| recruit(lang, run, own));
            recruits.chain([leave(String::new())]).collect()
        }
        Phase::Trader => {
            [leave(String::new()), care(lang, run)].into_iter().chain(cards()).collect()
        }
        Phase::Won | Phase::Lost => Vec::new(),
    }
}

/// The passives that these fighters bring, each explained.
fn passives(lang: Lang, run: &Gauntlet, people: &[Fighter]) -> Vec<Line> {
    let all = people.iter().flat_map(|fighter| portrait(lang, fighter, &run.rules).passives);
    all.map(|passive| passive.line()).collect()
}

fn road(lang: Lang, run: &Gauntlet, at: usize) -> Entry {
    let place = &run.map.places[at];
    let people = run.people_of(place);
    let promise = vec![Tone::Info.line(promise(lang, run, place))];
    let entry = Entry::new(Step::Go(at), site_name(lang, place.site), names(lang, &people));
    Entry {
        details: [promise, team(lang, &people, run), passives(lang, run, &people)].concat(),
        people,
        ..entry
    }
}

fn recruit(lang: Lang, run: &Gauntlet, (card, fighter): (usize, Fighter)) -> Entry {
    let (name, gist) =
        (lang.name(&fighter.name).to_owned(), portrait(lang, &fighter, &run.rules).calling);
    let people = vec![fighter];
    let joins = vec![Tone::Info.line(say!(lang, "gauntlet-joins"))];
    let details = [team(lang, &people, run), passives(lang, run, &people), joins].concat();
    Entry { details, people, ..Entry::new(Step::Take { card, hero: None }, name, gist) }
}

fn too_dear(lang: Lang, run: &Gauntlet, price: u32) -> Option<String> {
    (price > run.gold).then(|| say!(lang, "gauntlet-too-dear", missing = price - run.gold))
}

fn care(lang: Lang, run: &Gauntlet) -> Entry {
    let gist = say!(lang, "gauntlet-care-gist", percent = lang.percent(CARE), gold = CARE_PRICE);
    let needless = (!run.is_hurt()).then(|| say!(lang, "gauntlet-unhurt"));
    let refusal = needless.or(too_dear(lang, run, CARE_PRICE));
    Entry { refusal, ..Entry::new(Step::Heal, say!(lang, "gauntlet-care"), gist) }
}

fn ware(lang: Lang, run: &Gauntlet, card: usize) -> Entry {
    let artefact = run.offered()[card];
    let (price, mut gist) = (run.price(artefact), kind(lang, artefact, &run.rules));
    gist.extend((price > 0).then(|| format!(" · {}", say!(lang, "gauntlet-price", gold = price))));
    let fate = match run.suited_wearer(artefact) {
        None => say!(lang, "gauntlet-no-room"),
        hero => say!(lang, "gauntlet-goes-to", name = wearer(lang, run, hero)),
    };
    let name = lang.name(&artefact.name).to_owned();
    Entry {
        details: [remarks(lang, run, artefact), vec![Tone::Faint.line(fate)]].concat(),
        refusal: too_dear(lang, run, price),
        ..Entry::new(Step::Take { card, hero: None }, name, gist)
    }
}
