//! A file for each pupil, with their own pages and no answers.

use crate::compose::PageContext;
use crate::draw::Page;
use crate::plan::{Content, Spot};
use crate::sorting::Sort;

/// A file's name has at most this many characters of its pupil's.
const MAX_NAME_CHARACTERS: usize = 40;

/// Returns a pupil's or a group's name as it may stand in a file's: letters and digits, with hyphens.
pub fn name_for_file(context: &PageContext<'_>, set: usize) -> String {
    let group = || context.spec.worksheet.as_ref()?.masters.get(set)?.as_deref();
    let name =
        context.spec.pupil(set).map(|pupil| pupil.name.as_str()).filter(|name| !name.is_empty());
    let name = name.or_else(group).unwrap_or("").to_lowercase().replace(['\'', '’'], "");
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.flat_map(|word| "-".chars().chain(word.chars())).take(MAX_NAME_CHARACTERS).collect()
}

/// Draws a set's pages again, since the printed ones may hold other pupils' cards or half-sheets.
pub fn pages(context: &PageContext<'_>, set: usize) -> Vec<Page> {
    let is_theirs = |job: &usize| context.plan.jobs[*job].id.set == set;
    let mut own = Vec::new();
    for (page, content) in context.plan.volumes[0].iter().enumerate() {
        let (jobs, list_page) = match content {
            Content::Puzzles(jobs) => (jobs, None),
            Content::Lists { jobs, page } => (jobs, Some(*page)),
            _ => continue,
        };
        let Some(first) = jobs.clone().find(is_theirs) else { continue };
        let jobs = first..first + jobs.clone().filter(is_theirs).count();
        let content = match list_page {
            Some(page) => Content::Lists { jobs, page },
            None => Content::Puzzles(jobs),
        };
        own.push(((context.plan.jobs[first].number, list_page), content, Spot { volume: 0, page }));
    }
    // Shared cards are printed last, and a sheet that all share fills both halves.
    own.order_by_key(|(place, ..)| *place);
    own.dedup_by_key(|(place, ..)| *place);
    own.iter().map(|(_, content, spot)| context.page_with(content, *spot).page).collect()
}
