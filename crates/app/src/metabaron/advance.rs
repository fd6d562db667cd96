//! Character points: awarded, spent on a raise, or taken back.

use joute_dice::DiceCode;
use joute_metabaron::{Character, Compendium, Key, Quote, Record};
use schemars::JsonSchema;
use serde::Serialize;

use super::edit::Points;
use super::files::{Concern, Opened, SheetFile, character};
use super::sheet::Ledger;
use crate::{Context, Problem, Response, Result, Use, at, in_file, request};

/// The raise that is bought when none is given.
const ONE_POINT: DiceCode = DiceCode::from_points(1);

request! {
    pub struct AdvanceRequest {
        file: SheetFile,
        skill: Option<String> => positional().label("SKILL"),
        by: Option<DiceCode> => needs("skill"),
        award: Option<Points>,
        reason: Option<String> => label("TEXT").needs("award"),
        undo: bool => excludes("skill").excludes("award"),
        dry_run: bool,
        /// It confirms the raise of an attribute at 0D, in which the game master has a say.
        yes: bool,
    }

    pub struct CostRequest {
        file: SheetFile,
        skill: String => positional().label("SKILL"),
        by: Option<DiceCode>,
    }
}

/// What a raise costs, in character points.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Raise {
    skill: String,
    pub from: DiceCode,
    pub to: DiceCode,
    pub cost: u32,
    #[serde(skip)]
    pub quote: Quote,
}

#[derive(Serialize, JsonSchema)]
pub struct Advanced {
    #[serde(flatten)]
    pub ledger: Ledger,
    pub advance: Option<Raise>,
    pub saved: bool,
    /// The sheet's text, with the changes that the ledger shows.
    text: String,
    #[serde(skip)]
    pub file: String,
    #[serde(skip)]
    pub undone: Option<Record>,
    /// When nothing was to change, this gives the price of one more point in each ability.
    #[serde(skip)]
    pub unchanged: Option<Character>,
    /// A prompt has shown the raise's cost already.
    #[serde(skip)]
    pub was_quoted: bool,
}

/// The changes, worked out but not yet saved, so that a person can be asked first.
pub struct Proposal {
    file: String,
    opened: Opened,
    before: Character,
    undone: Option<Record>,
    pub raise: Option<Raise>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Save,
    /// The changes are shown, and the file is left as it is.
    Preview,
    Decline,
}

pub(super) fn award(points: Points, reason: Option<&str>) -> Result<Record> {
    let written = format!("{};{}", points.0, reason.unwrap_or_default());
    Record::parse(Key::Award, &written, Compendium::embedded()).map_err(at("award"))
}

impl Raise {
    fn of(character: &Character, skill: &str, by: Option<DiceCode>, file: &str) -> Result<Self> {
        let quote = character.quote(skill, by.unwrap_or(ONE_POINT)).map_err(in_file(file))?;
        let (skill, from) = (quote.ability.full_name(), quote.ability.pool);
        Ok(Self { skill, from, to: from + quote.raise, cost: quote.cost, quote })
    }
}

impl Use for CostRequest {
    type Response = Raise;

    fn run(self, context: &mut Context) -> Result<Raise> {
        let (file, catalogue) = (&self.file.sheet, &self.file.catalogue);
        Raise::of(&character(file, catalogue, context)?, &self.skill, self.by, file)
    }
}

impl Response for Raise {}

impl Use for AdvanceRequest {
    type Response = Advanced;

    fn run(self, context: &mut Context) -> Result<Advanced> {
        let proposal = self.propose(context)?;
        match self.decision(&proposal) {
            Ok(decision) => proposal.settle(decision, context),
            Err(Raise { quote, .. }) if quote.needs_confirmation() => {
                Err(at("yes")(Problem::UnconfirmedGift { name: quote.ability.name.clone() }))
            }
            Err(_) => proposal.settle(Decision::Save, context),
        }
    }
}

impl AdvanceRequest {
    pub fn propose(&self, context: &mut Context) -> Result<Proposal> {
        let (file, catalogue) = (&*self.file.sheet, &self.file.catalogue);
        let mut opened = Opened::open(file, catalogue, Concern::Play, context)?;
        let before = opened.character();
        let play = &mut opened.sheet.play;
        let undone = self.undo.then(|| play.undo()).transpose().map_err(in_file(file))?;
        if let Some(points) = self.award {
            play.add(award(points, self.reason.as_deref())?);
        }
        let raise = self
            .skill
            .as_ref()
            .map(|skill| Raise::of(&before, skill, self.by, file))
            .transpose()?;
        raise.iter().try_for_each(|raise| play.buy(&raise.quote)).map_err(in_file(file))?;
        Ok(Proposal { file: file.to_owned(), opened, before, undone, raise })
    }

    /// What the request decides, or else the raise that it leaves unconfirmed.
    pub fn decision<'p>(&self, proposal: &'p Proposal) -> Result<Decision, &'p Raise> {
        match &proposal.raise {
            _ if self.dry_run => Ok(Decision::Preview),
            Some(raise) if !self.yes => Err(raise),
            _ => Ok(Decision::Save),
        }
    }
}

impl Proposal {
    pub fn settle(self, decision: Decision, context: &Context) -> Result<Advanced> {
        let Self { file, mut opened, before, undone, raise } = self;
        let is_changed = opened.sheet.play != before.play;
        let saved = is_changed && decision == Decision::Save;
        if saved {
            opened.save(&file, None, context)?;
        } else if decision == Decision::Decline {
            opened.sheet.play = before.play.clone();
        }
        let (ledger, text) = (Ledger::of(&opened.sheet.play), opened.sheet.to_string());
        Ok(Advanced {
            ledger,
            advance: raise,
            saved,
            text,
            file,
            undone,
            was_quoted: false,
            unchanged: (!is_changed).then_some(before),
        })
    }
}

impl Response for Advanced {}
