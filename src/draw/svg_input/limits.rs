//! Keeps a small SVG from unfolding into a vast one, through parts that refer to each other.

use std::collections::HashMap;

pub const ELEMENTS: usize = 20_000;
pub const POINTS: usize = 300_000;
pub const DEPTH: usize = 64;
/// Clipping paths and their parts can multiply, so no more than this many are looked at.
const CLIPS: usize = 12;

/// What a document holds, with every `<use>` followed.
#[derive(Default)]
pub struct Census {
    elements: usize,
    in_clips: usize,
    in_patterns: usize,
}

impl Census {
    /// `None` if it passes a limit.
    pub fn new(xml: &roxmltree::Document<'_>) -> Option<Self> {
        let by_id: HashMap<_, _> =
            xml.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
        let mut census = Self::default();
        let mut data = 0;
        let mut waiting = vec![(xml.root_element(), 1, false, false)];
        while let Some((node, depth, in_clip, in_pattern)) = waiting.pop() {
            let name = node.tag_name().name();
            let in_clip = in_clip || name == "clipPath";
            let in_pattern = in_pattern || name == "pattern";
            census.elements += 1;
            census.in_clips += usize::from(in_clip);
            census.in_patterns += usize::from(in_pattern);
            data += node.attribute("d").or(node.attribute("points")).map_or(0, str::len);
            if census.elements > ELEMENTS || depth > DEPTH || data > 20 * POINTS {
                return None;
            }
            let href = node.attributes().find(|one| name == "use" && one.name() == "href");
            let used = href.and_then(|href| by_id.get(href.value().strip_prefix('#')?).copied());
            let inner = node.children().filter(roxmltree::Node::is_element).chain(used);
            waiting.extend(inner.map(|inner| (inner, depth + 1, in_clip, in_pattern)));
        }
        // Each shape may get a copy of its pattern.
        (census.in_patterns * census.elements <= 50 * ELEMENTS).then_some(census)
    }

    pub fn has_few_clips(&self) -> bool {
        self.in_clips <= CLIPS
    }

    /// Switches off what is not drawn anyway. usvg lets these rules override the document's.
    pub fn style_sheet(&self) -> String {
        let clips = if self.has_few_clips() { "" } else { "clip-path: none !important;" };
        format!(
            "* {{ marker: none !important; mask: none !important; filter: none !important; {clips} }}
            pattern * {{ fill: gray !important; stroke: none !important; }}
            pattern use {{ display: none !important; }}"
        )
    }
}
