//! Reads a finished grid for blocked words.

use super::v1::{Blocklist, Prefix};

/// The eight directions, each as a step in rows and in columns.
const STEPS: [[isize; 2]; 8] =
    [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];

/// Finds a blocked word that runs in any direction, and returns it in capitals. `sounds` has the
/// cells row by row, and is empty where there is no letter. `is_meant` is given the cells of a run,
/// and excuses one that lies within a listed word.
pub fn blocked_word_in(
    width: usize,
    sounds: &[&str],
    blocklist: &Blocklist,
    is_meant: impl Fn(&[usize]) -> bool,
) -> Option<String> {
    let height = sounds.len() / width;
    let mut run = Vec::new();
    for (first, sound) in sounds.iter().enumerate() {
        if blocklist.after(Prefix::EMPTY, sound).is_none() {
            continue;
        }
        for [down, right] in STEPS {
            let [mut row, mut column] = [first / width, first % width];
            let mut prefix = Prefix::EMPTY;
            run.clear();
            while row < height && column < width && !sounds[row * width + column].is_empty() {
                let cell = row * width + column;
                let Some(longer) = blocklist.after(prefix, sounds[cell]) else { break };
                prefix = longer;
                run.push(cell);
                if blocklist.is_word(prefix) && !is_meant(&run) {
                    return Some(run.iter().map(|&cell| sounds[cell].to_uppercase()).collect());
                }
                row = row.wrapping_add_signed(down);
                column = column.wrapping_add_signed(right);
            }
        }
    }
    None
}
