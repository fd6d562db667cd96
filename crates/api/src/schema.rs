//! A response's schema, for the OpenAPI document.

use schemars::{JsonSchema, Schema, SchemaGenerator};

pub(crate) type Describe = fn(&mut SchemaGenerator) -> Schema;

/// No program can call the static site, so its visitors are spared the OpenAPI document's code.
pub(crate) const HAS_SCHEMAS: bool = !cfg!(target_family = "wasm");

pub(crate) const fn schema_of<T: JsonSchema>() -> Describe {
    if HAS_SCHEMAS { SchemaGenerator::subschema_for::<T> } else { |_| true.into() }
}
