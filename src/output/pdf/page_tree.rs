//! Keeps the tree of pages within the limits of PDF.

use lopdf::{Document, Object, ObjectId, dictionary};

/// PDF 1.4's limit on the length of an array (its reference, appendix C).
const MAX_ARRAY_LENGTH: usize = 8191;

/// Gives the tree a second level, if the pages are too many for one array.
pub fn split_if_too_long(document: &mut Document, pages: &[ObjectId]) {
    if pages.len() <= MAX_ARRAY_LENGTH {
        return;
    }
    let root = document.catalog().and_then(|catalog| catalog.get(b"Pages")?.as_reference());
    let Ok(root) = root else { return };

    let mut branches = Vec::new();
    for chunk in pages.chunks(MAX_ARRAY_LENGTH) {
        let kids: Vec<_> = chunk.iter().copied().map(Object::from).collect();
        let branch = document.add_object(dictionary! {
            "Type" => "Pages", "Parent" => root, "Count" => chunk.len() as i64, "Kids" => kids,
        });
        for &page in chunk {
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
