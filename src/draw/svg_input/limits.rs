//! Keeps a small SVG from unfolding into a vast one, through parts that refer to each other.

use std::collections::HashMap;

use roxmltree::{Document, Node};

pub const MAX_ELEMENTS: usize = 20_000;
pub const MAX_POINTS: usize = 300_000;
pub const MAX_DEPTH: usize = 64;
/// The most characters of path data in a document.
const MAX_PATH_DATA: usize = 20 * MAX_POINTS;
/// The most elements that there may be if every element gets a copy of every pattern.
const MAX_PATTERN_COPIES: usize = 50 * MAX_ELEMENTS;
/// Clipping paths can multiply, so a rough reading ignores them if they have more elements than
/// this.
const MAX_CLIP_ELEMENTS: usize = 12;
/// The most elements once every mask, clip, pattern and marker is copied to where it is used.
const MAX_UNFOLDED_ELEMENTS: usize = 100_000;
/// A path's data has at least this many characters for each corner that may get a marker.
const CHARACTERS_PER_CORNER: usize = 4;

/// What a document holds, with every `<use>` followed.
pub struct Census<'a> {
    root: Node<'a, 'a>,
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// The number of elements in clipping paths.
    in_clips: usize,
}

/// An element that is reached on a walk through a document.
#[derive(Clone)]
struct Visit<'a> {
    node: Node<'a, 'a>,
    depth: usize,
    /// In [`Census::new`], the clipping paths and patterns around the element. In
    /// [`Census::unfolds_tamely`], the patterns and markers that it inherits.
    context: Vec<Node<'a, 'a>>,
}

fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn outline_data<'a>(node: Node<'a, '_>) -> &'a str {
    node.attribute("d").or(node.attribute("points")).unwrap_or("")
}

impl<'a> Census<'a> {
    /// Counts the document's contents. Returns `None` if they exceed a limit.
    pub fn new(xml: &'a Document<'a>) -> Option<Self> {
        let by_id = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
        let mut census = Self { root: xml.root_element(), by_id: by_id.collect(), in_clips: 0 };
        let mut elements = 0;
        let mut in_patterns = 0;
        let mut path_data = 0;
        let mut waiting = vec![Visit { node: census.root, depth: 1, context: Vec::new() }];
        while let Some(mut visit) = waiting.pop() {
            if ["clipPath", "pattern"].contains(&tag(visit.node)) {
                visit.context.push(visit.node);
            }
            let is_in = |name| visit.context.iter().any(|&outer| tag(outer) == name);
            elements += 1;
            census.in_clips += usize::from(is_in("clipPath"));
            in_patterns += usize::from(is_in("pattern"));
            path_data += outline_data(visit.node).len();
            if elements > MAX_ELEMENTS || visit.depth > MAX_DEPTH || path_data > MAX_PATH_DATA {
                return None;
            }
            waiting.extend(census.inside(&visit));
        }
        // Each shape may get a copy of its pattern.
        (in_patterns * elements <= MAX_PATTERN_COPIES).then_some(census)
    }

    /// Returns an element's children, and the element that it takes its contents from.
    fn inside(&self, visit: &Visit<'a>) -> Vec<Visit<'a>> {
        let node = visit.node;
        let mut linked = None;
        if ["use", "pattern", "feImage"].contains(&tag(node))
            && let Some(href) = node.attributes().find(|attribute| attribute.name() == "href")
            && let Some(id) = href.value().strip_prefix('#')
        {
            linked = self.by_id.get(id).copied();
        }
        let inner = node.children().filter(Node::is_element).chain(linked);
        inner
            .map(|node| Visit { node, depth: visit.depth + 1, context: visit.context.clone() })
            .collect()
    }

    /// Returns the masks, clips, filters, patterns and markers that an element names.
    fn named_by(&self, node: Node<'a, 'a>, rules: &[simplecss::Rule<'_>]) -> Vec<Node<'a, 'a>> {
        let mut values: Vec<&str> = node.attributes().map(|attribute| attribute.value()).collect();
        for rule in rules.iter().filter(|rule| rule.selector.matches(&Styled(node))) {
            values.extend(rule.declarations.iter().map(|declaration| declaration.value));
        }
        let targets = values.into_iter().flat_map(|value| value.split("url(").skip(1));
        let ids = targets.filter_map(|target| {
            Some(target.split_once(')')?.0.trim_matches([' ', '"', '\'', '#']))
        });
        let named = ids.filter_map(|id| self.by_id.get(id).copied());
        named.filter(|&node| !tag(node).ends_with("Gradient")).collect()
    }

    /// Returns the document's style rules that refer to other elements.
    fn rules_with_urls(&self) -> simplecss::StyleSheet<'a> {
        let mut sheet = simplecss::StyleSheet::new();
        for style in self.root.descendants().filter(|&node| tag(node) == "style") {
            sheet.parse_more(style.text().unwrap_or(""));
        }
        let has_url = |declaration: &simplecss::Declaration<'_>| declaration.value.contains("url(");
        sheet.rules.retain(|rule| rule.declarations.iter().any(has_url));
        sheet
    }

    /// Whether the document stays small with all its effects applied.
    pub fn unfolds_tamely(&self) -> bool {
        let sheet = self.rules_with_urls();
        let mut visits = 0;
        let mut waiting = vec![Visit { node: self.root, depth: 1, context: Vec::new() }];
        while let Some(mut visit) = waiting.pop() {
            visits += 1;
            if visits + waiting.len() > MAX_UNFOLDED_ELEMENTS || visit.depth > 2 * MAX_DEPTH {
                return false;
            }
            let is_inherited = |&node: &Node<'_, '_>| ["pattern", "marker"].contains(&tag(node));
            let (inherited, mut copied): (Vec<_>, Vec<_>) =
                self.named_by(visit.node, &sheet.rules).into_iter().partition(is_inherited);
            visit.context.extend(inherited);
            let inside = self.inside(&visit);
            if inside.is_empty() {
                // A shape gets one copy of its pattern, and a copy of its marker at each corner.
                let corners = 1 + outline_data(visit.node).len() / CHARACTERS_PER_CORNER;
                for &paint in &visit.context {
                    let copies =
                        if tag(paint) == "marker" { corners.min(MAX_UNFOLDED_ELEMENTS) } else { 1 };
                    copied.extend(std::iter::repeat_n(paint, copies));
                    if copied.len() > MAX_UNFOLDED_ELEMENTS {
                        return false;
                    }
                }
            }
            waiting.extend(inside);
            let depth = visit.depth + 1;
            waiting.extend(copied.into_iter().map(|node| Visit {
                node,
                depth,
                context: Vec::new(),
            }));
        }
        true
    }

    /// Returns style rules that switch off what a rough reading leaves out. usvg lets them override
    /// the document's.
    pub fn rough_style_sheet(&self) -> String {
        let clips =
            if self.in_clips <= MAX_CLIP_ELEMENTS { "" } else { "clip-path: none !important;" };
        format!(
            "* {{ marker: none !important; mask: none !important; filter: none !important; {clips} }}
            pattern * {{ fill: gray !important; stroke: none !important; }}
            pattern use {{ display: none !important; }}"
        )
    }
}

/// An element as a style sheet sees it.
struct Styled<'a>(Node<'a, 'a>);

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        tag(self.0) == name
    }

    fn attribute_matches(&self, name: &str, operator: simplecss::AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: simplecss::PseudoClass<'_>) -> bool {
        true
    }
}
