//! One of Joute's own files, to start one's own from.

use joute_fighters::Example;
use schemars::JsonSchema;
use serde::Serialize;

use crate::format::Format;
use crate::{Context, Problem, Response, Result, Use, at, request, words};

request! {
    pub struct TemplateRequest {
        name: Format => positional(),
        like: Option<Example>,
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
