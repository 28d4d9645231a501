use std::collections::HashSet;

use rayon::prelude::*;

use super::EXAMPLE;
use super::lessons::{EXAMPLES, cells_with};
use super::proof::verify;
use super::v1::{Bitmap, LADDER, Line, SIDES, Version, levels_of, max_blocks, mend};
use crate::clipart::ClipArt;
use crate::puzzles::Level;
use crate::puzzles::logic::Example;
use crate::puzzles::simple::VerifyError;
use crate::random::Digest;

fn clue_of(cells: u64, length: usize) -> Vec<u8> {
    Bitmap { columns: length, rows: vec![cells] }.clues().swap_remove(0)
}

/// Every arrangement of a short line is tried, which needs no cleverness.
#[test]
fn no_technique_errs_and_the_last_finds_all_that_a_line_can_tell() {
    const LENGTH: usize = 11;
    let clues: Vec<_> = (0..1 << LENGTH).map(|cells| clue_of(cells, LENGTH)).collect();
    let mut stream = Digest(1).stream();
    for _ in 0..4000 {
        let [truth, first, second] = [(); 3].map(|()| stream.below(1 << LENGTH) as u64);
        let known = first & second;
        let line = Line { length: LENGTH, filled: truth & known, crossed: !truth & known };
        let clue = &clues[truth as usize];
        let ways = (0..1 << LENGTH)
            .filter(|&way| clues[way as usize] == *clue && (way ^ truth) & known == 0);
        let sure = ways.fold([line.open(); 2], |[filled, empty], way| [filled & way, empty & !way]);
        let found = LADDER
            .iter()
            .map(|rung| rung.technique.deduce(clue, line).map(|cells| cells & line.open()));
        assert!(
            found.clone().all(|[filled, empty]| filled & !sure[0] == 0 && empty & !sure[1] == 0)
        );
        assert_eq!(found.clone().next_back(), Some(sure), "{clue:?} {line:?}");
    }
}

#[test]
fn each_technique_finds_what_its_example_shows() {
    assert_eq!(LADDER.len(), EXAMPLES.len());
    for rung in LADDER {
        let example = EXAMPLES.iter().find(|example| example.name() == rung.name).unwrap();
        let [before, after] =
            example.rows.map(|row| [cells_with(b'#', row), cells_with(b'x', row)]);
        let line = Line { length: 10, filled: before[0], crossed: before[1] };
        let [filled, crossed] = rung.technique.deduce(example.clue, line);
        assert_eq!([before[0] | filled, before[1] | crossed], after, "{}", rung.name);
    }
}

#[test]
fn every_drawing_is_a_proven_puzzle_as_it_stands_and_differs_from_the_rest() {
    let mut seen = HashSet::from([Bitmap::parse(EXAMPLE).rows]);
    for art in ClipArt::all() {
        for (side, text) in art.pixels() {
            let version =
                Version::built_in(art, [side; 2]).unwrap_or_else(|| panic!("{art:?} {side}"));
            assert_eq!(version.bitmap, Bitmap::parse(text).cropped(), "{art:?} {side}");
            assert_eq!(verify(&version), Ok(()), "{art:?} {side}");
            assert!(seen.insert(version.bitmap.rows.clone()), "{art:?} {side}");
        }
    }
}

#[test]
fn every_size_has_several_pictures_at_each_of_its_levels() {
    let oblong = [[10, 15], [20, 10], [15, 30], [25, 20]];
    let sizes = Vec::from_iter(SIDES.map(|side| [side; 2]).chain(oblong));
    sizes.into_par_iter().for_each(|size| {
        let versions: Vec<_> =
            ClipArt::all().iter().filter_map(|art| Version::built_in(art, size)).collect();
        for version in &versions {
            let [columns, rows] = version.bitmap.size();
            assert!(columns <= size[0] && rows <= size[1]);
            assert!(version.bitmap.most_blocks() <= max_blocks(size[0].max(size[1])));
        }
        for (_, level) in
            Level::ALL.into_iter().filter(|(_, level)| levels_of(size).contains(level))
        {
            let count = versions.iter().filter(|version| version.grading.level == level).count();
            assert!(count >= 8, "{size:?} has {count} at {level:?}");
        }
    });
}

#[test]
fn planted_faults_are_caught() {
    let good = Version::of(Bitmap::parse(EXAMPLE), 0).unwrap();
    assert_eq!(verify(&good), Ok(()));
    let two_ways =
        Version { bitmap: Bitmap::parse("##... ##... ..... ...#. ....#"), ..good.clone() };
    assert_eq!(verify(&two_ways), Err(VerifyError("it has more than one solution")));
    let mut misgraded = good;
    misgraded.grading.level = Level::Expert;
    assert!(verify(&misgraded).is_err());
}

#[test]
fn mending_changes_one_cell_where_one_will_do_and_none_that_is_needless() {
    let mut stream = Digest(2).stream();
    let mut mended = 0;
    for _ in 0..200 {
        let original =
            Bitmap { columns: 8, rows: (0..8).map(|_| stream.below(256) as u64).collect() };
        let Some((bitmap, changes)) = mend(&original, 8, 4, &|_| 0) else { continue };
        let changed = bitmap.rows.iter().zip(&original.rows).map(|(a, b)| (a ^ b).count_ones());
        assert_eq!(changed.sum::<u32>() as usize, changes);
        assert_eq!(verify(&Version::of(bitmap, changes).unwrap()), Ok(()));
        assert_eq!(changes == 0, Version::of(original.clone(), 0).is_some());
        let one_will_do = (0..64).any(|cell| {
            let mut other = original.clone();
            other.rows[cell / 8] ^= 1 << (cell % 8);
            Version::of(other, 1).is_some()
        });
        assert!(changes <= 1 || !one_will_do, "{original:?}");
        mended += usize::from(changes > 0);
    }
    assert!(mended > 50, "{mended}");
}
