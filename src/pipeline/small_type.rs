//! Warns of the puzzles whose type came out smaller than their readers want.

use std::collections::BTreeMap;

use crate::compose::{PageContext, TypeSizes};
use crate::diagnostic::{Diagnostic, numbered};
use crate::needs::Needs;

/// The allowance for rounding when a size of type is compared with a limit.
const EPSILON: f64 = 1e-6;

/// Returns one warning for each section and style, which names all its puzzles that are too small.
pub fn review(context: &PageContext<'_>, sizes: &TypeSizes) -> Vec<Diagnostic> {
    let spec = context.spec;
    let mut small = BTreeMap::<(usize, Needs), (Vec<usize>, f64)>::new();
    for &(index, size) in sizes {
        let job = &context.plan.jobs[index];
        let needs = spec.needs(job.id.set);
        let style = spec.style_for(needs);
        // A size that the spec itself promises counts for more than its theme's wish.
        let promised = style.promised_type.filter(|_| needs == Needs::NONE);
        if size < promised.unwrap_or(style.min_type) - EPSILON {
            let (numbers, smallest) =
                small.entry((job.section, needs)).or_insert((Vec::new(), size));
            numbers.push(job.number);
            *smallest = smallest.min(size);
        }
    }
    let warning = |((section, needs), (numbers, smallest)): ((usize, Needs), (Vec<usize>, f64))| {
        let style = spec.style_for(needs);
        let section = &spec.sections[section];
        let asker = if needs != Needs::NONE {
            "the pupil needs"
        } else if style.is_large_print() {
            "the theme asks for"
        } else {
            "a reader needs"
        };
        let puzzles = numbered(section.kind.noun(), numbers);
        let cause = format!(
            "the type of {puzzles} is as small as {} pt, and {asker} {} pt",
            smallest.floor(),
            style.min_type
        );
        let names = if needs == Needs::NONE { String::new() } else { spec.names_with(needs) };
        let help = if section.per_page > 1 && !needs.has_large_print {
            "put fewer puzzles on a page, or make them smaller"
        } else {
            "use a larger page, a smaller `size`, an easier level or fewer words"
        };
        Diagnostic::warning("small-type", cause)
            .for_pupils(&names)
            .advise(help)
            .at(section.settings.size_location())
    };
    small.into_iter().map(warning).collect()
}
