//! Markdown as passages. What cannot be printed is named.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::draw::Picture;
use crate::read::Field;
use crate::style::{Emphasis, Passage, Phrase};

const MAX_NESTING: usize = 6;

#[derive(Default)]
struct Gathering {
    passages: Vec<Passage>,
    phrase: Phrase,
    pictures: Vec<Picture>,
    bold: usize,
    italic: usize,
    /// The next number of each open list. A quotation is a list without markers.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    /// Within a picture's description, which is not printed.
    is_hidden: bool,
    /// The address of the open link, and where its words begin.
    link: Option<(String, usize)>,
}

/// `file` is where the text stands, if not in the spec. An error says what cannot be printed.
pub fn read(
    field: Field<'_>,
    text: &str,
    file: Option<&str>,
    in_colour: bool,
) -> Result<Vec<Passage>, String> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let text = &without_indent(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let mut gathering = Gathering::default();
    for (event, bytes) in Parser::new_ext(text, options).into_offset_iter() {
        let too_deep = (gathering.lists.len() > MAX_NESTING).then_some("lists nested over 6 deep");
        if let Some(what) = unsupported(&event).or(too_deep) {
            let line = text[..bytes.start].matches('\n').count() + 1;
            return Err(format!(
                "line {line} of {}: {what} is not supported",
                file.unwrap_or("the Markdown")
            ));
        }
        if let Event::Start(Tag::Image { dest_url, .. }) = &event {
            // As an editor shows it: from the Markdown file's own folder.
            let folder = file.and_then(|file| file.rfind(['/', '\\']).map(|end| &file[..=end]));
            let name = format!("{}{}", folder.unwrap_or(""), dest_url.replace("%20", " "));
            let picture = field.picture_named(name);
            gathering.end_text();
            gathering
                .pictures
                .extend(picture.map(|own| if in_colour { own } else { own.to_grey() }));
        }
        let keeps_line = event == Event::SoftBreak && is_typed_blurb(field);
        gathering.take(if keeps_line { Event::HardBreak } else { event });
    }
    Ok(gathering.passages)
}

/// Such a blurb may be meant as plain text: it keeps its lines, and is never refused for its marks.
pub fn is_typed_blurb(field: Field<'_>) -> bool {
    field.name() == "blurb" && field.raw().is_str()
}

/// Text in a spec is often indented as a whole, which Markdown would take for code.
fn without_indent(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[least.min(indent(line))..], "\n"]).collect()
}

fn unsupported(event: &Event<'_>) -> Option<&'static str> {
    Some(match event {
        Event::Start(Tag::Table(_)) => "a table",
        Event::Start(Tag::CodeBlock(_)) => {
            "a code block (text that is fenced, or indented by four spaces)"
        }
        Event::Start(Tag::Strikethrough) => "strikethrough",
        Event::Start(Tag::FootnoteDefinition(_)) | Event::FootnoteReference(_) => "a footnote",
        Event::Start(Tag::MetadataBlock(_)) => "front matter between --- lines",
        Event::TaskListMarker(_) => "a task list",
        Event::Html(html) | Event::InlineHtml(html) if !is_break(html) => "HTML",
        _ => return None,
    })
}

fn is_break(html: &str) -> bool {
    html.trim().trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br")
}

impl Gathering {
    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::Code(text) => self.write(&text.replace('\t', " ")),
            Event::SoftBreak => self.write(" "),
            Event::HardBreak | Event::InlineHtml(_) => self.write("\n"),
            Event::Rule => self.passages.push(Passage::Rule),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Image { .. } => self.is_hidden = true,
            Tag::Link { dest_url, .. } => {
                self.link = Some((dest_url.into_string(), self.phrase.text.len()))
            }
            Tag::List(first) => {
                self.end_passage();
                self.lists.push(first);
            }
            Tag::BlockQuote(_) => {
                self.end_passage();
                self.lists.push(None);
            }
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let counted = number.map(|next| format!("{}.", std::mem::replace(next, *next + 1)));
                self.marker = counted.or(Some("•".to_owned()));
            }
            _ => self.end_passage(),
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Image => self.is_hidden = false,
            TagEnd::Link => self.end_link(),
            TagEnd::List(_) | TagEnd::BlockQuote(_) => drop(self.lists.pop()),
            TagEnd::Heading(level) if !self.phrase.text.is_empty() => {
                let phrase = std::mem::take(&mut self.phrase);
                self.passages.push(Passage::Heading(level as usize - 1, phrase));
            }
            _ => self.end_passage(),
        }
    }

    /// Paper cannot be clicked, so the address follows the words.
    fn end_link(&mut self) {
        let Some((address, start)) = self.link.take() else { return };
        let words = self.phrase.text.get(start..).unwrap_or("");
        if !address.trim_end_matches('/').ends_with(words) && !address.starts_with('#') {
            self.write(&format!(" ({address})"));
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_hidden || (self.phrase.text.is_empty() && text.trim().is_empty()) {
            return;
        }
        self.end_pictures();
        self.phrase.push(text, Emphasis { is_bold: self.bold > 0, is_italic: self.italic > 0 });
    }

    fn end_text(&mut self) {
        let phrase = std::mem::take(&mut self.phrase);
        if !phrase.text.is_empty() {
            let (depth, marker) = (self.lists.len(), self.marker.take());
            self.passages.push(Passage::Paragraph { phrase, depth, marker });
        }
    }

    fn end_pictures(&mut self) {
        if !self.pictures.is_empty() {
            self.passages.push(Passage::Pictures(std::mem::take(&mut self.pictures)));
        }
    }

    fn end_passage(&mut self) {
        self.end_pictures();
        self.end_text();
    }
}
