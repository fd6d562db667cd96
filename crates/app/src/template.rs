//! One of Joute's own files, to start one's own from.

use schemars::JsonSchema;
use serde::Serialize;

use crate::format::Format;
use crate::{Context, Response, Result, Use, request, words};

request! {
    pub struct TemplateRequest {
        name: Format => positional(),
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

#[derive(Serialize, JsonSchema)]
pub struct Template {
    pub text: String,
}

impl Response for Template {}

impl Use for TemplateRequest {
    type Response = Template;

    fn run(self, _: &mut Context) -> Result<Template> {
        Ok(Template { text: self.name.embedded().text().to_owned() })
    }
}
