//! Keeps the tree of pages within the limits of PDF.

use lopdf::{Document, Object, ObjectId, dictionary};

/// PDF 1.4's limit on the length of an array (its reference, appendix C).
const LONGEST_ARRAY: usize = 8191;

/// Gives the tree a second level, if the pages are too many for one array.
pub fn branch(document: &mut Document, pages: &[ObjectId]) {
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
