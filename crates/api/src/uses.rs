//! The table of uses. A line here gives a use its command, its route and its Python call.

use std::marker::PhantomData;
use std::sync::Arc;

use joute_app::battle::BattleRequest;
use joute_app::fighters::{self, FightersMatch};
use joute_app::lab::{arena, balance, equip, runs, sweep, tune};
use joute_app::odds::OddsRequest;
use joute_app::simulate::SimulateRequest;
use joute_app::warriors::{self, VectorMatch, WarriorsMatch};
use joute_app::{
    Answer, Effort, Field, Given, Response, Result, Use, dice, games, metabaron, rpgmaker, template,
};
use joute_engine::Control;
use joute_files::Store;
use joute_view::Shown;
use joute_view::lab::WordedBalance;

use crate::reply::{Envelope, Reply, Typed};
use crate::schema::{Describe, schema_of};

pub const USES: &[Entry] = &[
    Entry::of::<BattleRequest<FightersMatch>>("fighters battle"),
    Entry::of::<OddsRequest<FightersMatch>>("fighters odds"),
    Entry::of::<SimulateRequest<FightersMatch>>("fighters simulate"),
    Entry::worded::<balance::FightersBalanceRequest, WordedBalance>("fighters balance"),
    Entry::of::<tune::TuneRequest>("fighters tune"),
    Entry::of::<sweep::SweepRequest>("fighters sweep"),
    Entry::of::<equip::EquipRequest>("fighters equip"),
    Entry::of::<arena::ArenaRequest>("fighters arena"),
    Entry::of::<runs::RunsRequest>("fighters runs"),
    Entry::of::<fighters::artefacts::ArtefactsRequest>("fighters artefacts"),
    Entry::of::<fighters::check::CheckRosterRequest>("fighters check"),
    Entry::of::<fighters::damage::DamageRequest>("fighters damage"),
    Entry::of::<BattleRequest<WarriorsMatch>>("warriors battle"),
    Entry::of::<OddsRequest<WarriorsMatch>>("warriors odds"),
    Entry::of::<SimulateRequest<VectorMatch>>("warriors simulate"),
    Entry::worded::<balance::BalanceRequest, WordedBalance>("warriors balance"),
    Entry::of::<sweep::WarriorsSweepRequest>("warriors sweep"),
    Entry::of::<warriors::CheckWarriorsRequest>("warriors check"),
    Entry::of::<warriors::StatsRequest>("warriors stats"),
    Entry::of::<metabaron::edit::EditRequest>("metabaron edit"),
    Entry::of::<metabaron::check::CheckSheetRequest>("metabaron check"),
    Entry::of::<metabaron::check::ShowRequest>("metabaron show"),
    Entry::of::<metabaron::random::RandomRequest>("metabaron random"),
    Entry::of::<metabaron::random::FinishRequest>("metabaron finish"),
    Entry::of::<metabaron::rolls::SkillRollRequest>("metabaron roll"),
    Entry::of::<metabaron::rolls::SkillOddsRequest>("metabaron odds"),
    Entry::of::<metabaron::status::StatusRequest>("metabaron status"),
    Entry::of::<metabaron::advance::AdvanceRequest>("metabaron advance"),
    Entry::of::<metabaron::advance::CostRequest>("metabaron cost"),
    Entry::of::<metabaron::export::ExportRequest>("metabaron export"),
    Entry::of::<metabaron::fight::FightRequest>("metabaron fight"),
    Entry::of::<metabaron::party::PartyRequest>("metabaron party"),
    Entry::of::<metabaron::import::ImportRequest>("metabaron import"),
    Entry::of::<metabaron::settings::SettingsRequest>("metabaron settings"),
    Entry::of::<metabaron::books::CatalogueFile>("metabaron catalogue"),
    Entry::of::<metabaron::books::BookFiles>("metabaron compendium"),
    Entry::of::<rpgmaker::check::CheckProjectRequest>("rpgmaker check"),
    Entry::of::<rpgmaker::odds::TroopOddsRequest>("rpgmaker odds"),
    Entry::of::<rpgmaker::battle::TroopBattleRequest>("rpgmaker battle"),
    Entry::of::<rpgmaker::curve::CurveRequest>("rpgmaker curve"),
    Entry::of::<rpgmaker::tune::TroopTuneRequest>("rpgmaker tune"),
    Entry::of::<dice::DiceRollRequest>("dice roll"),
    Entry::of::<dice::DiceOddsRequest>("dice odds"),
    Entry::of::<games::ReplayRequest>("replay"),
    Entry::of::<template::TemplateRequest>("template"),
];

/// A use, whatever its types.
pub struct Entry {
    /// Its command, less `joute`.
    pub name: &'static str,
    pub is_check: bool,
    pub fields: fn() -> Vec<Field>,
    pub read: fn(&Given) -> Result<Box<dyn Work>>,
    pub(crate) schema: Describe,
}

/// A request that has been read.
pub trait Work: Send {
    fn effort(&self) -> Effort;

    fn run(
        self: Box<Self>,
        store: &Arc<dyn Store>,
        control: &mut Control,
    ) -> Result<Box<dyn Reply>>;
}

impl Entry {
    pub const fn of<U: Use<Response: Shown>>(name: &'static str) -> Self {
        Self::worded::<U, U::Response>(name)
    }

    /// For a use whose JSON holds words, which `view` adds in making `W` of its response.
    pub const fn worded<U: Use, W: Response + Shown + From<U::Response>>(
        name: &'static str,
    ) -> Self {
        Self {
            name,
            is_check: U::IS_CHECK,
            fields: U::all_fields,
            read: |given| Ok(Box::new(Read::<U, W>(U::read(given)?, PhantomData))),
            schema: schema_of::<Envelope<W>>(),
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        USES.iter().find(|entry| entry.name == name)
    }
}

struct Read<U, W>(U, PhantomData<W>);

impl<U: Use, W: Response + Shown + From<U::Response>> Work for Read<U, W> {
    fn effort(&self) -> Effort {
        self.0.effort()
    }

    fn run(
        self: Box<Self>,
        store: &Arc<dyn Store>,
        control: &mut Control,
    ) -> Result<Box<dyn Reply>> {
        let Answer { response, notices } = self.0.answer(store, control)?;
        Ok(Box::new(Typed { response: W::from(response), notices, is_check: U::IS_CHECK }))
    }
}
