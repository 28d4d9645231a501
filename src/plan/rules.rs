//! The pages of rules for each kind.

use std::collections::BTreeSet;

use super::Frames;
use super::content::Content;
use crate::geometry::{Rect, narrowed};
use crate::puzzles::{Kind, RulesPage, SectionPlan};
use crate::spec::Spec;

/// Rules take the whole width of a page that is narrower than this, in ems of the smallest type.
const MIN_RULES_EMS: f64 = 45.0;

/// One kind's rules, before they have a place in the book.
pub struct Rules {
    pub kind: &'static dyn Kind,
    pub pages: Vec<Content>,
}

/// Returns the rules of the book's kinds, in the order of their first use.
pub fn all_rules(spec: &Spec, sections: &[Box<dyn SectionPlan>], frames: &Frames) -> Vec<Rules> {
    let mut all = Vec::new();
    for (kind, section) in spec.leading_sections().into_iter().enumerate() {
        let features = &features(spec, sections, section.kind);
        let first = RulesPage { room: rules_room(frames), scale: frames.scale, features, index: 0 };
        let count = section.settings.rules_pages(&spec.style, first);
        let pages = (0..count).map(|page| Content::HowToPlay { kind, page }).collect();
        all.push(Rules { kind: section.kind, pages });
    }
    all
}

/// Returns what the rules of one kind must explain in this book.
pub fn features(
    spec: &Spec,
    sections: &[Box<dyn SectionPlan>],
    kind: &dyn Kind,
) -> BTreeSet<&'static str> {
    let mut features = BTreeSet::new();
    for (section, plan) in spec.sections.iter().zip(sections) {
        if section.kind.name() == kind.name() {
            features.extend(plan.features());
        }
    }
    features
}

/// Returns the room under the heading of a page of rules.
pub fn rules_room(frames: &Frames) -> Rect {
    let room = frames.below_heading();
    let has_spare_width = room.width() > MIN_RULES_EMS * frames.scale.least;
    if has_spare_width { narrowed(room, 0.88) } else { room }
}
