//! Puts a module's functions in the order of their names.
//!
//! The copies of a generic function then lie side by side, where gzip sees that they are alike.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

type Result<T> = std::result::Result<T, Error>;

struct Order {
    /// Imported functions have the first indices, and keep them.
    imported: u32,
    /// For each of the module's own functions in its new place, its old one.
    old_places: Vec<usize>,
    new_places: HashMap<usize, u32>,
}

/// The names, and any other custom section, are left out.
pub(crate) fn by_name(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut own, mut names) = (0, 0, HashMap::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(functions) => own = functions.count() as usize,
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }
    let mut old_places: Vec<_> = (0..own).collect();
    old_places.sort_by_key(|&place| names.get(&(imported + place as u32)));
    let new_places = old_places.iter().copied().zip(0..).collect();
    let mut ordered = Module::new();
    Order { imported, old_places, new_places }.parse_core_module(
        &mut ordered,
        Parser::new(0),
        module,
    )?;
    Ok(ordered.finish())
}

fn function_names<'m>(section: &CustomSectionReader<'m>) -> Result<Vec<(u32, &'m str)>> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(Vec::new()) };
    for part in parts {
        if let Name::Function(names) = part? {
            return names
                .into_iter()
                .map(|named| Ok(named.map(|named| (named.index, named.name))?))
                .collect();
        }
    }
    Ok(Vec::new())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32> {
        let own = index.checked_sub(self.imported);
        Ok(own.map_or(index, |place| self.imported + self.new_places[&(place as usize)]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<()> {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &place in &self.old_places {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<()> {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        self.old_places
            .clone()
            .into_iter()
            .try_for_each(|place| self.parse_function_body(code, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<()> {
        Ok(())
    }
}
