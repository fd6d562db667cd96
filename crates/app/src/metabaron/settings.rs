//! The settings that a character can be made in.

use std::collections::BTreeMap;

use joute_files::naming::has_extension;
use joute_metabaron::{Books, Labels, Rank, Role, SHIPPED, Setting, Totals};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::BookFiles;
use crate::{Context, Format, Response, Result, Use, request};

/// Of a folder's files, no more are looked into.
const MOST_FILES: usize = 500;

request! {
    pub struct SettingsRequest {
        /// It gives this one alone, and refuses it if it has an error.
        setting: Option<String> => label("SETTING"),
    }
}

/// Joute's own, the default first, then the folder's.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Settings {
    pub settings: Vec<SettingCard>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct SettingCard {
    /// What `setting` takes, and what a sheet records.
    pub name: String,
    /// This label and the next two are in the request's language.
    pub title: String,
    pub fate_points: String,
    pub honour: String,
    #[serde(flatten)]
    pub totals: Totals,
    pub attributes: Vec<String>,
    /// The attribute or skill of each role that its catalogue can fill.
    pub roles: BTreeMap<Role, String>,
    pub archetypes: Vec<String>,
    /// What `view` words the labels from.
    #[serde(skip)]
    pub labels: Labels,
}

impl SettingCard {
    fn of(books: &Books) -> Self {
        let Books { setting, catalogue, compendium } = books;
        let name = |id| catalogue[id].name.clone();
        let roles = Role::ALL.into_iter().filter_map(|role| Some((role, name(books.role(role)?))));
        Self {
            name: setting.id.clone(),
            title: String::new(),
            fate_points: String::new(),
            honour: String::new(),
            totals: setting.totals,
            attributes: catalogue.of_rank(Rank::Attribute).map(name).collect(),
            roles: roles.collect(),
            archetypes: compendium.archetypes().iter().map(|it| it.names()[0].clone()).collect(),
            labels: setting.labels.clone(),
        }
    }
}

/// The folder's files that read as settings, by name.
fn own_files(context: &Context) -> Vec<String> {
    let listed = context.store.list("").into_iter().filter(|(name, version)| {
        has_extension(name, &["txt", "csv", "tsv"]) && version.size as usize <= Format::MOST_SNIFFED
    });
    let is_setting = |name: &String| context.open(name).is_ok_and(|it| Setting::read(&it).is_ok());
    let mut names: Vec<_> = listed.take(MOST_FILES).map(|it| it.0).filter(is_setting).collect();
    names.sort();
    names
}

impl Use for SettingsRequest {
    type Response = Settings;

    fn run(self, context: &mut Context) -> Result<Settings> {
        let card = |name: String, context: &mut Context| {
            BookFiles::of_setting(Some(name)).load(context).map(|books| SettingCard::of(&books))
        };
        if let Some(name) = self.setting {
            return Ok(Settings { settings: vec![card(name, context)?] });
        }
        let shipped = SHIPPED.iter().map(|shipped| shipped.name.to_owned());
        let mut settings = Vec::new();
        for name in shipped.chain(own_files(context)) {
            match card(name, context) {
                Ok(card) => settings.push(card),
                Err(refusal) => context.tell(refusal.into_warnings()),
            }
        }
        Ok(Settings { settings })
    }
}

impl Response for Settings {}
