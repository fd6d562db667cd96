//! The OpenAPI document, made from the routes' own types.

use joute_app::{Field, Kind};
use schemars::generate::SchemaSettings;
use schemars::{SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::reply::Refused;
use crate::route::Route;
use crate::routes;

pub(crate) fn document() -> Value {
    let settings = SchemaSettings::draft2020_12()
        .for_serialize()
        .with(|own| own.definitions_path = "/components/schemas".into());
    let (mut generator, mut paths) = (settings.into_generator(), json!({}));
    for route in &routes::all() {
        paths[&route.path][route.method.to_lowercase()] = operation(route, &mut generator);
    }
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Joute", "version": env!("CARGO_PKG_VERSION") },
        "servers": [{ "url": "/api/v1" }],
        "paths": paths,
        "components": { "schemas": generator.take_definitions(true) },
    })
}

fn operation(route: &Route, generator: &mut SchemaGenerator) -> Value {
    let content = |description, schema| json!({ "description": description, "content": { "application/json": { "schema": schema } } });
    let is_in_path = |field: &Field| route.path.contains(&format!("{{{}}}", field.name));
    let has_body = !route.takes_bytes && !["GET", "DELETE"].contains(&route.method);
    let (in_body, others): (Vec<_>, Vec<_>) =
        (route.fields)().into_iter().partition(|field| has_body && !is_in_path(field));
    let parameter = |field: &Field| {
        let place = if is_in_path(field) { "path" } else { "query" };
        json!({ "name": field.name, "in": place, "required": field.is_required, "schema": schema(field) })
    };
    let word =
        |name, words: &[&str]| json!({ "name": name, "in": "query", "schema": { "enum": words } });
    let format = route.has_formats.then(|| word("format", &["json", "text", "html", "file"]));
    let mut operation = json!({
        "parameters": others.iter().map(parameter).chain([word("lang", &["fr", "en"]), word("advice", &["page"])]).chain(format).collect::<Value>(),
        "responses": {
            "200": content("The response", (route.schema)(generator)),
            "4XX": content("A refusal", generator.subschema_for::<Refused>()),
        },
    });
    if let Some(name) = route.use_name.filter(|_| route.method == "POST") {
        operation["operationId"] = name.replace(' ', "_").into();
    }
    if route.gives_bytes {
        operation["responses"]["200"]["content"] = json!({ "application/octet-stream": {} });
    }
    if has_body {
        let mut properties: Value =
            in_body.iter().map(|field| (field.name, schema(field))).collect();
        properties["files"] =
            json!({ "type": "object", "additionalProperties": { "type": "string" } });
        let required: Vec<_> =
            in_body.iter().filter(|field| field.is_required).map(|field| field.name).collect();
        operation["requestBody"] = content(
            "The request",
            json_schema!({ "type": "object", "properties": properties, "required": required }),
        );
    } else if route.takes_bytes {
        operation["requestBody"] = json!({ "content": { "application/octet-stream": {} } });
    }
    operation
}

/// A number may come as the text that a user typed, and a list of one as that one.
fn schema(field: &Field) -> Value {
    let one = match &field.kind {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text | Kind::File | Kind::Folder => json!({ "type": "string" }),
        Kind::Whole { min, max } => {
            json!({ "type": ["integer", "string"], "minimum": min, "maximum": max })
        }
        Kind::Word(words) => json!({ "type": "string", "examples": words }),
        Kind::Mixed => json!({}),
    };
    if field.is_list { json!({ "anyOf": [one, { "type": "array", "items": one }] }) } else { one }
}
