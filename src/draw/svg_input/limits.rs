//! Keeps a small SVG from unfolding into a vast one, through parts that refer to each other.

use std::collections::HashMap;

use roxmltree::{Document, Node};

pub const ELEMENTS: usize = 20_000;
pub const POINTS: usize = 300_000;
pub const DEPTH: usize = 64;
/// Clipping paths can multiply, so a rough reading looks at no more than this many of their parts.
const CLIPS: usize = 12;
/// With every mask, clip, pattern and marker copied to where it is used.
const UNFOLDED: usize = 100_000;
/// A path's data has at least this many characters for each corner that may get a marker.
const CHARACTERS_PER_CORNER: usize = 4;

/// What a document holds, with every `<use>` followed.
pub struct Census<'a> {
    root: Node<'a, 'a>,
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    in_clips: usize,
}

/// An element on the way through a document.
#[derive(Clone)]
struct Visit<'a> {
    node: Node<'a, 'a>,
    depth: usize,
    /// The elements around it that matter, or the patterns and markers that it inherits.
    context: Vec<Node<'a, 'a>>,
}

fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn outline_data<'a>(node: Node<'a, '_>) -> &'a str {
    node.attribute("d").or(node.attribute("points")).unwrap_or("")
}

impl<'a> Census<'a> {
    /// `None` if it passes a limit.
    pub fn new(xml: &'a Document<'a>) -> Option<Self> {
        let by_id = xml.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
        let mut census = Self { root: xml.root_element(), by_id: by_id.collect(), in_clips: 0 };
        let mut elements = 0;
        let mut in_patterns = 0;
        let mut data = 0;
        let mut waiting = vec![Visit { node: census.root, depth: 1, context: Vec::new() }];
        while let Some(mut visit) = waiting.pop() {
            if ["clipPath", "pattern"].contains(&tag(visit.node)) {
                visit.context.push(visit.node);
            }
            let is_in = |name| visit.context.iter().any(|&outer| tag(outer) == name);
            elements += 1;
            census.in_clips += usize::from(is_in("clipPath"));
            in_patterns += usize::from(is_in("pattern"));
            data += outline_data(visit.node).len();
            if elements > ELEMENTS || visit.depth > DEPTH || data > 20 * POINTS {
                return None;
            }
            waiting.extend(census.inside(&visit));
        }
        // Each shape may get a copy of its pattern.
        (in_patterns * elements <= 50 * ELEMENTS).then_some(census)
    }

    /// An element's children, and the element that it takes its contents from.
    fn inside(&self, visit: &Visit<'a>) -> Vec<Visit<'a>> {
        let node = visit.node;
        let links = ["use", "pattern", "feImage"].contains(&tag(node));
        let href = node.attributes().find(|one| links && one.name() == "href");
        let used = href.and_then(|href| self.by_id.get(href.value().strip_prefix('#')?).copied());
        let inner = node.children().filter(Node::is_element).chain(used);
        inner
            .map(|node| Visit { node, depth: visit.depth + 1, context: visit.context.clone() })
            .collect()
    }

    /// The masks, clips, filters, patterns and markers that an element names.
    fn named_by(&self, node: Node<'a, 'a>, rules: &[simplecss::Rule<'_>]) -> Vec<Node<'a, 'a>> {
        let mut values: Vec<&str> = node.attributes().map(|one| one.value()).collect();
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

    /// Whether it stays small with all its effects applied.
    pub fn unfolds_tamely(&self) -> bool {
        let mut sheet = simplecss::StyleSheet::new();
        for style in self.root.descendants().filter(|&node| tag(node) == "style") {
            sheet.parse_more(style.text().unwrap_or(""));
        }
        sheet.rules.retain(|rule| rule.declarations.iter().any(|one| one.value.contains("url(")));

        let mut visits = 0;
        let mut waiting = vec![Visit { node: self.root, depth: 1, context: Vec::new() }];
        while let Some(mut visit) = waiting.pop() {
            visits += 1;
            if visits + waiting.len() > UNFOLDED || visit.depth > 2 * DEPTH {
                return false;
            }
            let is_inherited = |&node: &Node<'_, '_>| ["pattern", "marker"].contains(&tag(node));
            let (inherited, mut copied): (Vec<_>, Vec<_>) =
                self.named_by(visit.node, &sheet.rules).into_iter().partition(is_inherited);
            visit.context.extend(inherited);
            let inside = self.inside(&visit);
            if inside.is_empty() {
                let corners = 1 + outline_data(visit.node).len() / CHARACTERS_PER_CORNER;
                for &paint in &visit.context {
                    let copies = if tag(paint) == "marker" { corners.min(UNFOLDED) } else { 1 };
                    copied.extend(std::iter::repeat_n(paint, copies));
                    if copied.len() > UNFOLDED {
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

    /// Switches off what a rough reading leaves out. usvg lets these rules override the document's.
    pub fn rough_style_sheet(&self) -> String {
        let clips = if self.in_clips <= CLIPS { "" } else { "clip-path: none !important;" };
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
