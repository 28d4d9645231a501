//! The lines such as "#separator:tab" with which Anki begins an export.
//! See "Text Files" in its manual, at docs.ankiweb.net/importing/text-files.html.

use pulldown_cmark::{Event, Parser};

use super::{Omission, Reason, Separator, Sheet, tidy};

const NAMES: [&str; 11] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "if matches",
    "notetype column",
    "deck column",
    "tags column",
    "guid column",
];
/// These tags part two words, where others stand within one.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "hr"];
const MAX_ENTITY_BYTES: usize = 32;

const OWN_COLUMN: Reason = Reason::remark("Anki's own columns were left out");

/// Returns each line of the header as its name and its value.
fn header(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map_while(|line| {
        let (name, value) = line.strip_prefix('#')?.split_once(':')?;
        NAMES.contains(&name).then_some((name, value))
    })
}

pub fn separator(text: &str) -> Option<Separator> {
    let (_, value) = header(text).find(|(name, _)| *name == "separator")?;
    let mark = match value.to_lowercase().as_str() {
        "pipe" => "|",
        "colon" => ":",
        "space" => " ",
        "" => return None,
        _ => value,
    };
    Some(Separator::named(mark))
}

/// Removes the header, and does what it says.
pub fn apply_header(sheet: &mut Sheet) {
    let source = sheet.source.clone();
    let lines: Vec<_> = header(&source.text).take(NAMES.len()).collect();
    sheet.has_cards = !lines.is_empty();
    sheet.rows.retain(|row| row.number > lines.len());
    for (name, value) in lines {
        if (name, value) == ("html", "true") {
            for row in &mut sheet.rows {
                row.typed = None;
                row.cells = row.cells.iter().map(|cell| without_html(cell)).collect();
            }
        } else if name.ends_with(" column")
            && let Ok(number @ 1..) = value.trim().parse::<usize>()
        {
            drop_column(sheet, number - 1, name.trim_end_matches(" column"));
        }
    }
}

fn drop_column(sheet: &mut Sheet, column: usize, name: &str) {
    for row in sheet.rows.iter_mut().filter(|row| column < row.cells.len()) {
        row.typed = None;
        row.cells[column].clear();
    }
    let text = name.to_owned();
    let location = sheet.source.whole();
    let column = Some(column);
    sheet.omissions.push(Omission { row: None, column, text, reason: OWN_COLUMN, location });
}

/// Returns the text that a card shows.
fn without_html(html: &str) -> String {
    let mut text = String::new();
    for (index, part) in html.split('<').enumerate() {
        match part.split_once('>') {
            _ if index == 0 => text += part,
            Some((tag, after)) => {
                let name = tag.trim_matches('/').split([' ', '/']).next().unwrap_or("");
                if BREAKS.contains(&name.to_lowercase().as_str()) {
                    text.push(' ');
                }
                text += after;
            }
            None => text += &format!("<{part}"),
        }
    }
    let mut parts = text.split("[sound:");
    let mut silent = parts.next().unwrap_or("").to_owned();
    silent.extend(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)));
    tidy(&without_entities(&silent))
}

fn without_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let decoded = part.split_once(';').and_then(|(name, after)| Some(entity(name)? + after));
        plain += &decoded.unwrap_or_else(|| format!("&{part}"));
    }
    plain
}

/// Markdown has all of HTML's entities, so its parser can look one up.
fn entity(name: &str) -> Option<String> {
    let is_name = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '#');
    if !is_name || name.len() > MAX_ENTITY_BYTES {
        return None;
    }
    Parser::new(&format!("&{name};")).find_map(|event| match event {
        Event::Text(text) => Some(text.to_string()),
        _ => None,
    })
}
