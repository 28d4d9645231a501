//! Warns when a puzzle of an older format spells a word that a later format blocks.
//!
//! The puzzle cannot be changed unasked, so the warning gives a `reroll` that has been tried.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostic::{Diagnostic, numbered, some_of};
use crate::parallel;
use crate::plan::{Job, Plan};
use crate::spec::{MAX_PLACE_ITEMS, Reroll, Spec};
use crate::spec_format::SpecFormat;

/// A place is rerolled at most this many more times in search of a clean puzzle.
const MAX_TRIES: usize = 20;
const MAX_NAMED: usize = 10;

pub struct Finding<'a> {
    pub job: &'a Job,
    pub word: String,
}

/// Says whether a job's puzzle is clean after the reroll with this number, counted from 0.
pub type IsCleanAfter<'a> = &'a (dyn Fn(&Job, usize) -> bool + Sync);

/// Returns one warning for each section that has any finding.
pub fn warnings(
    spec: &Spec,
    plan: &Plan,
    findings: Vec<Finding<'_>>,
    is_clean_after: IsCleanAfter<'_>,
) -> Vec<Diagnostic> {
    let mut by_section = BTreeMap::<usize, Vec<Finding<'_>>>::new();
    for finding in findings {
        by_section.entry(finding.job.section).or_default().push(finding);
    }
    let mut warnings = Vec::new();
    for (section, findings) in by_section {
        let places = findings.iter().map(|finding| finding.job.id.place).collect();
        let rerolls = clean_rerolls(spec, plan, section, &places, is_clean_after);
        warnings.push(warning(spec, section, &findings, rerolls));
    }
    warnings
}

/// Returns the section's rerolls, with as many more as make these places clean for every pupil.
fn clean_rerolls(
    spec: &Spec,
    plan: &Plan,
    section: usize,
    places: &BTreeSet<usize>,
    is_clean_after: IsCleanAfter<'_>,
) -> Option<Vec<usize>> {
    let mut jobs_by_place = BTreeMap::<usize, Vec<&Job>>::new();
    for job in &plan.jobs {
        if job.section == section && places.contains(&job.id.place) {
            jobs_by_place.entry(job.id.place).or_default().push(job);
        }
    }
    let section = &spec.sections[section];
    let further_rerolls = |&(place, ref jobs): &(usize, Vec<&Job>)| {
        let is_clean = |more: &usize| {
            jobs.iter().all(|job| is_clean_after(job, section.rerolls_of(job.id) + more - 1))
        };
        Some(vec![place; (1..=MAX_TRIES).find(is_clean)?])
    };
    let further = parallel::map(&Vec::from_iter(jobs_by_place), further_rerolls);
    let further: Vec<_> = further.into_iter().collect::<Option<_>>()?;
    // The advised list takes the place of the spec's, so it must hold all that that one does.
    let for_all = |reroll: &Reroll| reroll.set.is_none().then_some(reroll.place);
    let mut rerolls: Vec<_> = section.rerolls.iter().map(for_all).collect::<Option<_>>()?;
    rerolls.extend(further.concat());
    rerolls.sort_unstable();
    (rerolls.len() <= MAX_PLACE_ITEMS).then_some(rerolls)
}

fn warning(
    spec: &Spec,
    section: usize,
    findings: &[Finding<'_>],
    rerolls: Option<Vec<usize>>,
) -> Diagnostic {
    let noun = spec.sections[section].kind.noun();
    let puzzles = numbered(noun, findings.iter().map(|finding| finding.job.number));
    let words = BTreeSet::from_iter(findings.iter().map(|finding| finding.word.clone()));
    let words = some_of(&Vec::from_iter(words), MAX_NAMED);
    let cause = format!("the letters of {puzzles} spell something rude by chance ({words})");
    let upgrade = format!(
        "write format = {} at the top of the spec, which never spells these words; \
         other puzzles may then change too",
        SpecFormat::NEWEST.0
    );
    let location = &spec.sections[section].reroll_location;
    let Some(rerolls) = rerolls else {
        return Diagnostic::warning("blocked-word", cause).advise(upgrade).at(location);
    };
    let places: Vec<_> = rerolls.iter().map(|place| (place + 1).to_string()).collect();
    let list = format!("[{}]", places.join(", "));
    // Reports hold no help, so the reroll stands in the message.
    let cause = format!("{cause}; to mend that, write reroll = {list} in section {}", section + 1);
    Diagnostic::warning("blocked-word", cause)
        .advise(format!("or {upgrade}"))
        .offering(format!("section.{section}.reroll"), list)
        .at(location)
}
