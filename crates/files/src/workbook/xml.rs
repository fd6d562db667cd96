//! XML as a run of tags and texts, without their namespaces.

use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::Problem;

const MAX_DEPTH: usize = 256;

pub(super) enum Piece<'p> {
    Open(&'p str, Tag<'p>),
    Close(&'p str),
    Text(&'p str),
}

pub(super) struct Tag<'p>(&'p BytesStart<'p>);

impl Tag<'_> {
    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.all(name).next()
    }

    /// The attributes of this name, in any namespace.
    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = String> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        attributes
            .map_while(Result::ok)
            .filter(move |it| it.key.local_name().as_ref() == name)
            .filter(|it| it.key.as_namespace_binding().is_none())
            .filter_map(|it| Some(unescape(&it.value).ok()?.into_owned()))
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.trim().parse().ok()
    }
}

pub(super) fn walk(
    xml: &str,
    mut visit: impl FnMut(Piece) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().or(Err(Problem::DamagedWorkbook))? {
            // Office's extensions reuse the names of standard elements, or come with a fallback.
            Event::Start(tag) if matches!(tag.local_name().as_ref(), "extLst" | "Choice") => {
                reader.read_to_end(tag.name()).or(Err(Problem::DamagedWorkbook))?;
            }
            Event::Start(_) if depth == MAX_DEPTH => return Err(Problem::DamagedWorkbook),
            Event::Start(tag) => {
                depth += 1;
                visit(Piece::Open(tag.local_name().as_ref(), Tag(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Piece::Close(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Piece::Text(&text))?,
            Event::CData(text) => visit(Piece::Text(&text))?,
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(character)) => visit(Piece::Text(character.encode_utf8(&mut [0; 4])))?,
                _ => {
                    visit(Piece::Text(resolve_xml_entity(&name).ok_or(Problem::DamagedWorkbook)?))?
                }
            },
            // A part that was cut short must not pass for a shorter table.
            Event::Eof if depth > 0 => return Err(Problem::DamagedWorkbook),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
