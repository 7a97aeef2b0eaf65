//! The elements and text of a workbook's XML, one at a time.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::{Result, too_large, unreadable};

/// The parser keeps every open element's name.
const DEEPEST: usize = 100;

pub(super) enum Node<'a> {
    Start(BytesStart<'a>),
    Text(&'a str),
    /// With the element's name.
    End(&'a str),
}

/// Gives `visit` each node, with the number of elements round it.
pub(super) fn walk(xml: &[u8], mut visit: impl FnMut(Node, usize) -> Result) -> Result {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(_) if depth == DEEPEST => return Err(too_large()),
            Event::Start(element) => {
                visit(Node::Start(element), depth)?;
                depth += 1;
            }
            Event::End(element) => {
                depth -= 1;
                visit(Node::End(element.name().0), depth)?;
            }
            Event::Text(text) => visit(Node::Text(&text.xml10_content()), depth)?,
            Event::CData(text) => visit(Node::Text(&text.xml10_content()), depth)?,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                let text = escape::unescape(&reference).map_err(unreadable)?;
                visit(Node::Text(&text), depth)?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(unreadable(())),
            _ => {}
        }
    }
}

pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let attribute = element.try_get_attribute(name).ok()??;
    let value = attribute.normalized_value(XmlVersion::Explicit1_0).ok()?;
    Some(value.into_owned())
}
