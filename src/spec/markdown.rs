//! Turns Markdown into passages, and names whatever in it cannot be printed.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::assets::extension;
use crate::draw::{PICTURE_EXTENSIONS, Picture};
use crate::read::Field;
use crate::style::{Emphasis, Passage, Phrase};

const MAX_NESTING: usize = 6;
/// Editors wrap lines at this many characters or more.
const MIN_WRAPPED_LINE: usize = 55;
const MIN_COMMAND_LETTERS: usize = 3;

/// Collects passages from the Markdown parser's events./// What editors write as the description of a picture that is pasted in.
const PLACEHOLDERS: [&str; 6] = ["alt", "alt text", "image", "img", "picture", "photo"];

#[derive(Default)]
struct PassageBuilder {
    passages: Vec<Passage>,
    phrase: Phrase,
    pictures: Vec<(Picture, String)>,
    bold_depth: usize,
    italic_depth: usize,
    /// The next number of each open list. A quotation is a list without markers.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    /// The description of the picture that the parser is within.
    description: Option<String>,
    /// The address of the open link, and where its words begin.
    link: Option<(String, usize)>,
}

/// Parses `text`, which comes from `file` or else the spec. An error says what cannot be printed.
pub fn read(
    field: Field<'_>,
    text: &str,
    file: Option<&str>,
    in_colour: bool,
) -> Result<Vec<Passage>, String> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    let text = &without_indent(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let mut builder = PassageBuilder::default();
    let front_matter = front_matter(text);
    if let Some(title) = title(front_matter) {
        builder.write(title);
        builder.close(TagEnd::Heading(HeadingLevel::H1));
    }
    for (event, bytes) in Parser::new_ext(&text[front_matter.len()..], options).into_offset_iter() {
        let too_deep = (builder.lists.len() > MAX_NESTING).then_some("lists nested over 6 deep");
        if let Some(what) = unsupported(&event).or(too_deep) {
            let line = text[..front_matter.len() + bytes.start].matches('\n').count() + 1;
            return Err(format!(
                "line {line} of {}: {what} is not supported",
                file.unwrap_or("the Markdown")
            ));
        }
        if let Event::Start(Tag::Image { dest_url, title, .. }) = &event {
            // The path starts from the Markdown file's folder, as it does in an editor's preview.
            let folder = file.and_then(|file| file.rfind(['/', '\\']).map(|end| &file[..=end]));
            let name = format!("{}{}", folder.unwrap_or(""), dest_url.replace("%20", " "));
            let picture = field.picture_named(name);
            builder.end_text();
            if let Some(picture) = picture {
                builder
                    .pictures
                    .push((if in_colour { picture } else { picture.to_grey() }, title.to_string()));
            }
        }
        let keeps_line = event == Event::SoftBreak
            && (is_typed_blurb(field) || ends_short_line(text, front_matter.len() + bytes.start));
        builder.handle(if keeps_line { Event::HardBreak } else { event });
    }
    Ok(builder.passages)
}

/// Whether the line that ends here was broken on purpose, as in a verse or under a letter. No editor
/// wraps so short a line unless a long word follows.
fn ends_short_line(text: &str, end: usize) -> bool {
    let (before, after) = text.split_at(end);
    let line = before.rsplit('\n').next().unwrap_or("");
    let next_word = after.split_whitespace().next().unwrap_or("");
    line.chars().count() + next_word.chars().count() < MIN_WRAPPED_LINE
}

/// Whether the field is a blurb that is typed into the spec. It may be meant as plain text, so it
/// keeps its line breaks, and is never refused for unsupported Markdown.
pub fn is_typed_blurb(field: Field<'_>) -> bool {
    field.name() == "blurb" && field.raw().is_str()
}

/// Removes the indent that all lines share. Text in a spec often has one, which Markdown would
/// take for code.
fn without_indent(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common_indent =
        text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [&line[common_indent.min(indent(line))..], "\n"]).collect()
}

fn unsupported(event: &Event<'_>) -> Option<&'static str> {
    Some(match event {
        Event::Start(Tag::Table(_)) => "a table",
        Event::Start(Tag::CodeBlock(_)) => {
            "a code block (text that is fenced, or indented by four spaces)"
        }
        Event::Start(Tag::Strikethrough) => "strikethrough",
        Event::Start(Tag::FootnoteDefinition(_)) | Event::FootnoteReference(_) => "a footnote",
        Event::Text(text) if has_latex(text) => "a LaTeX command",
        Event::TaskListMarker(_) => "a task list",
        Event::Html(html) | Event::InlineHtml(html) if !is_break(html) => "HTML",
        _ => return None,
    })
}

/// Returns the settings between --- lines with which some editors begin a file. Two rules with
/// ordinary text between them are not that.
fn front_matter(text: &str) -> &str {
    let Some(rest) = text.strip_prefix("---\n") else { return "" };
    let is_setting = |line: &str| {
        let is_name = |name: &str| {
            name.chars().all(|letter| letter.is_ascii_lowercase() || "-_".contains(letter))
        };
        line.split_once(':').is_some_and(|(name, _)| is_name(name))
    };
    let end =
        ["\n---\n", "\n...\n"].iter().filter_map(|end| Some(rest.find(end)? + end.len())).min();
    match end {
        Some(end) if rest.lines().next().is_some_and(is_setting) => {
            &text[..text.len() - rest.len() + end]
        }
        _ => "",
    }
}

fn title(front_matter: &str) -> Option<&str> {
    let title = front_matter.lines().find_map(|line| line.strip_prefix("title:"))?;
    Some(title.trim().trim_matches(['"', '\'']))
}

/// Finds commands such as `\newpage` and `\vspace{1cm}`, which Pandoc passes on to LaTeX.
fn has_latex(text: &str) -> bool {
    text.split_whitespace().filter_map(|word| word.strip_prefix('\\')).any(|command| {
        let name = command.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or("");
        name.len() >= MIN_COMMAND_LETTERS && !command[name.len()..].starts_with(['\\', '.'])
    })
}

fn is_break(html: &str) -> bool {
    html.trim().trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br")
}

/// Returns an address as people write it out.
fn bare(address: &str) -> &str {
    let prefixes = ["https://", "http://", "mailto:", "www."];
    prefixes
        .iter()
        .fold(address, |rest, prefix| rest.strip_prefix(prefix).unwrap_or(rest))
        .trim_end_matches('/')
}

impl PassageBuilder {
    fn handle(&mut self, event: Event<'_>) {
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
            Tag::Strong => self.bold_depth += 1,
            Tag::Emphasis => self.italic_depth += 1,
            Tag::Image { .. } => self.description = Some(String::new()),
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
                if let Some(Some(number)) = self.lists.last_mut() {
                    self.marker = Some(format!("{number}."));
                    *number += 1;
                } else {
                    self.marker = Some("•".to_owned());
                }
            }
            _ => self.end_passage(),
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold_depth -= 1,
            TagEnd::Emphasis => self.italic_depth -= 1,
            TagEnd::Image => self.end_description(),
            TagEnd::Link => self.end_link(),
            TagEnd::List(_) | TagEnd::BlockQuote(_) => drop(self.lists.pop()),
            TagEnd::Heading(level) if !self.phrase.text.is_empty() => {
                let phrase = std::mem::take(&mut self.phrase);
                self.passages.push(Passage::Heading(level as usize - 1, phrase));
            }
            _ => self.end_passage(),
        }
    }

    /// A picture's description is its caption, unless it has a title, or an editor filled it in.
    fn end_description(&mut self) {
        let description = self.description.take().unwrap_or_default();
        let is_filler = PLACEHOLDERS.contains(&description.to_lowercase().as_str())
            || extension(&description)
                .is_some_and(|extension| PICTURE_EXTENSIONS.contains(&extension.as_str()));
        if let Some((_, caption)) =
            self.pictures.last_mut().filter(|(_, caption)| caption.is_empty() && !is_filler)
        {
            *caption = description;
        }
    }

    /// Paper cannot be clicked, so the address follows the words.
    fn end_link(&mut self) {
        let Some((address, start)) = self.link.take() else { return };
        let words = self.phrase.text.get(start..).unwrap_or("");
        if bare(&address) != bare(words) && !address.starts_with('#') {
            self.write(&format!(" ({address})"));
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(description) = &mut self.description {
            return description.push_str(text);
        }
        if self.phrase.text.is_empty() && text.trim().is_empty() {
            return;
        }
        self.end_pictures();
        self.phrase.push(
            text,
            Emphasis { is_bold: self.bold_depth > 0, is_italic: self.italic_depth > 0 },
        );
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
