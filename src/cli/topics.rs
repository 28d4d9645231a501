//! The command `topics`, which lists the built-in topics and their words.

use std::collections::HashSet;

use puzzlebook::Topic;

use crate::args::TopicsArgs;
use crate::failure::Failure;
use crate::terminal::{counted, print, say};

pub fn run(args: &TopicsArgs) -> Result<(), Failure> {
    let mut topics = Topic::all(&args.language, args.age.as_deref())?;
    let mut searched = None;
    if let Some(name) = &args.name {
        let wanted = name.trim().to_lowercase();
        let is_in_set = |topic: &Topic| topic.set == wanted || topic.group == wanted;
        if topics.iter().any(is_in_set) {
            topics.retain(is_in_set);
        } else if let Some(topic) = topics.iter().find(|topic| topic.is_called(name)) {
            return show(topic);
        } else {
            topics.retain(|topic| mention(topic, &wanted).is_some());
            searched = Some(wanted);
        }
        if topics.is_empty() {
            let help = "run `puzzlebook topics` without a name to see them all";
            return Err(Failure::new(
                format!("no topic, set or word here matches \"{name}\""),
                help,
            ));
        }
    }
    list(&topics, searched.as_deref())
}

/// Finds the title or the word in which some word begins so.
fn mention(topic: &Topic, wanted: &str) -> Option<&'static str> {
    let texts =
        [topic.title, topic.name].into_iter().chain(topic.words.iter().map(|word| word.text));
    let spaced = |text: &str| format!(" {}", text.to_lowercase().replace('-', " "));
    texts.into_iter().find(|text| spaced(text).contains(&spaced(wanted)))
}

fn list(topics: &[Topic], searched: Option<&str>) -> Result<(), Failure> {
    let width = topics.iter().map(|topic| topic.name.len()).max().unwrap_or(0);
    let mut text = String::new();
    for set in topics.chunk_by(|a, b| (a.group, a.set) == (b.group, b.set)) {
        text += &format!("{} ({}): {}\n", set[0].set, set[0].group, counted(set.len(), "topic"));
        for topic @ Topic { name, title, words, .. } in set {
            text += &format!("  {name:width$}  {title} ({})", counted(words.len(), "word"));
            let found = searched.and_then(|wanted| mention(topic, wanted));
            if let Some(word) = found.filter(|found| found != title && found != name) {
                text += &format!(", with \"{word}\"");
            }
            text += "\n";
        }
        text += "\n";
    }
    print(&text)?;
    let words = topics.iter().flat_map(|topic| &topic.words);
    let words: HashSet<_> = words.map(|word| word.text.to_lowercase()).collect();
    say(&format!(
        "{} with {}. To see one's words, run: puzzlebook topics {name}\n\
         To use a topic or a whole set, write it in a section: words = {{ topic = \"{name}\" }}\n\
         To leave out words, or alcohol, gambling or magic, write under [book]: without = [\"alcohol\"]",
        counted(topics.len(), "topic"),
        counted(words.len(), "different word"),
        name = topics.first().map_or("", |topic| topic.name),
    ));
    Ok(())
}

/// Prints a topic as a list that a spec can read back, so that it can be saved and edited.
fn show(topic: &Topic) -> Result<(), Failure> {
    let mut text = String::from("List\tWord\tClue\n");
    for word in &topic.words {
        text += &format!("{}\t{}\t{}\n", topic.title, word.text, word.clue);
    }
    print(&text)?;
    say(&format!(
        "To change it, save a copy: puzzlebook topics {} > mine.txt\n\
         Then write in a section: words = {{ file = \"mine.txt\" }}, and words_per_puzzle = 15 unless you want them all in one puzzle.",
        topic.name
    ));
    Ok(())
}
