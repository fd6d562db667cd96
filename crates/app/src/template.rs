//! One of Joute's own files, to start one's own from.

use joute_fighters::Example;
use joute_metabaron::Shipped;
use schemars::JsonSchema;
use serde::Serialize;

use crate::format::Format;
use crate::{Context, Problem, Response, Result, Use, at, request, words};

request! {
    pub struct TemplateRequest {
        name: Format => positional(),
        like: Option<Example>,
        /// The shipped setting whose file, catalogue or compendium is wanted.
        setting: Option<String> => label("NAME").excludes("like"),
    }
}

words!(
    Format,
    "NAME",
    [
        ("roster", Format::Roster),
        ("rules", Format::Rules),
        ("artefacts", Format::Artefacts),
        ("warriors", Format::Warriors),
        ("catalogue", Format::Catalogue),
        ("compendium", Format::Compendium),
        ("setting", Format::Setting),
    ]
);

words!(
    Example,
    "GAME",
    [
        ("party", Example::Party),
        ("creatures", Example::Creatures),
        ("gauge", Example::Gauge),
        ("gauntlet", Example::Gauntlet)
    ]
);

#[derive(Serialize, JsonSchema)]
pub struct Template {
    pub text: String,
}

impl Response for Template {}

impl Use for TemplateRequest {
    type Response = Template;

    fn run(self, _: &mut Context) -> Result<Template> {
        if let Some(name) = &self.setting {
            let shipped = Shipped::named(name).map_err(at("setting"))?;
            let text = match self.name {
                Format::Setting => shipped.setting,
                Format::Catalogue => shipped.catalogue,
                Format::Compendium => shipped.compendium,
                _ => return Err(at("setting")(Problem::NotOfASetting)),
            };
            return Ok(Template { text: text.to_owned() });
        }
        let text = match (self.like, self.name) {
            (None, format) => format.embedded().text().to_owned(),
            (Some(game), Format::Rules) => game.rules().to_owned(),
            (Some(game), Format::Roster) => game.roster().to_owned(),
            (Some(Example::Gauntlet), Format::Artefacts) => {
                joute_fighters::gauntlet::RELICS.to_owned()
            }
            (Some(_), _) => return Err(at("like")(Problem::NoSuchExample)),
        };
        Ok(Template { text })
    }
}
