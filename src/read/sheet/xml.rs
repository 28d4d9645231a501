//! The little that both formats of workbook need of XML.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::tab::{WorkbookError, damaged};

/// Returns the value of an attribute, whatever its prefix.
pub fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    // Looking for repeats would take quadratic time.
    attributes.with_checks(false);
    let found =
        attributes.map_while(Result::ok).find(|one| one.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
}

/// Calls `visit` for each element of this name.
pub fn each_element(
    xml: &str,
    name: &str,
    mut visit: impl FnMut(&BytesStart<'_>),
) -> Result<(), WorkbookError> {
    let mut reader = Reader::from_str(xml);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) | Event::Empty(element)
                if element.local_name().as_ref() == name =>
            {
                visit(&element)
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
