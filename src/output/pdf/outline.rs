//! How a reader finds its way among the pages: bookmarks and the tree of pages.

use lopdf::{Document, Object, ObjectId, dictionary, text_string};

use crate::draw::Page;

/// PDF 1.4's limit on the length of an array (its reference, appendix C).
const LONGEST_ARRAY: usize = 8191;

pub fn destination(page: ObjectId) -> Vec<Object> {
    vec![page.into(), "Fit".into()]
}

pub fn add_bookmarks(document: &mut Document, pages: &[Page], page_ids: &[ObjectId]) {
    let titled = |(page, &id): (&Page, &ObjectId)| Some((page.bookmark.clone()?, id));
    let marks: Vec<_> = pages.iter().zip(page_ids).filter_map(titled).collect();
    let ids: Vec<_> = marks.iter().map(|_| document.new_object_id()).collect();
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return };
    let root = document.add_object(dictionary! {
        "Type" => "Outlines", "First" => first, "Last" => last, "Count" => ids.len() as i64,
    });

    for (at, (title, page)) in marks.into_iter().enumerate() {
        let title = text_string(&title.replace('\n', " "));
        let mut entry =
            dictionary! { "Title" => title, "Parent" => root, "Dest" => destination(page) };
        if at > 0 {
            entry.set("Prev", ids[at - 1]);
        }
        if let Some(&next) = ids.get(at + 1) {
            entry.set("Next", next);
        }
        document.set_object(ids[at], entry);
    }
    if let Ok(catalog) = document.catalog_mut() {
        catalog.set("Outlines", root);
        catalog.set("PageMode", "UseOutlines");
    }
}

/// Gives the tree a second level, if the pages are too many for one array.
pub fn branch_page_tree(document: &mut Document, pages: &[ObjectId]) {
    let root = document.catalog().and_then(|catalog| catalog.get(b"Pages")?.as_reference());
    let Some(root) = root.ok().filter(|_| pages.len() > LONGEST_ARRAY) else { return };

    let mut branches = Vec::new();
    for own in pages.chunks(LONGEST_ARRAY) {
        let kids: Vec<_> = own.iter().copied().map(Object::from).collect();
        let branch = document.add_object(dictionary! {
            "Type" => "Pages", "Parent" => root, "Count" => own.len() as i64, "Kids" => kids,
        });
        for &page in own {
            if let Ok(entry) = document.get_dictionary_mut(page) {
                entry.set("Parent", branch);
            }
        }
        branches.push(Object::from(branch));
    }
    if let Ok(entry) = document.get_dictionary_mut(root) {
        entry.set("Kids", branches);
    }
}
