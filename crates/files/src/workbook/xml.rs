//! XML as a run of tags and texts, without their namespaces.

use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::Problem;

pub(super) enum Piece<'p> {
    Open(&'p str, Tag<'p>),
    Close(&'p str),
    Text(&'p str),
}

pub(super) struct Tag<'p>(&'p BytesStart<'p>);

impl Tag<'_> {
    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

pub(super) fn walk(
    xml: &str,
    mut visit: impl FnMut(Piece) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().or(Err(Problem::DamagedWorkbook))? {
            Event::Start(tag) => visit(Piece::Open(tag.local_name().as_ref(), Tag(&tag)))?,
            Event::End(tag) => visit(Piece::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Piece::Text(&text))?,
            Event::CData(text) => visit(Piece::Text(&text))?,
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(character)) => visit(Piece::Text(character.encode_utf8(&mut [0; 4])))?,
                _ => {
                    visit(Piece::Text(resolve_xml_entity(&name).ok_or(Problem::DamagedWorkbook)?))?
                }
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
