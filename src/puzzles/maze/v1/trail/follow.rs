//! Trails on which every cell of the route keeps a rule, and no other cell does.

use crate::puzzles::words::{Blocklist, Prefix, sound};
use crate::random::{Digest, Stream};

/// Each letter, and then those that beginners take for it.
const LOOK_ALIKES: &str = "aodeq bdphq ceoa dbpqa ecao ftlj gqpjy hnbk iljt jigy khxr lijt mnwh nmuhr \
    oace pqbdg qpgdb rnvf szce tflj unvy vwuy wvmu xkyz yvgj zsx AVHR BDPRE CGOQ DOBP EFBL FEPT \
    GCOQ HNKA ILTJ JLIU KXRH LITJ MNWH NMZH OQCD PRBF QOGC RPBK SZCG TILF UVJO VWUY WMVN XKYZ YVXT ZNS";
/// Numbers run to this many times their step.
const MULTIPLES: i64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    Letter(char),
    Even,
    Odd,
    MultiplesOf(i64),
}

/// Whether a blocked word goes on from `prefix` in these letters. The first, which the teacher
/// chose, makes no word by itself.
fn can_offend(blocklist: &Blocklist, letters: &[char], prefix: Prefix, has_others: bool) -> bool {
    (has_others && blocklist.is_word(prefix))
        || letters.iter().any(|letter| {
            let longer = blocklist.after(prefix, &sound(&letter.to_string()));
            longer.is_some_and(|longer| {
                can_offend(blocklist, letters, longer, has_others || *letter != letters[0])
            })
        })
}

fn look_alikes(letter: char) -> Option<&'static str> {
    LOOK_ALIKES.split(' ').find_map(|group| group.strip_prefix(letter))
}

impl Rule {
    pub fn letter(letter: char) -> Option<Self> {
        look_alikes(letter).map(|_| Self::Letter(letter))
    }

    /// What keeps the rule, and what does not. No blocked word can be made of the letters.
    pub fn choices(self, blocklist: &Blocklist) -> [Vec<String>; 2] {
        let (step, rest) = match self {
            Self::Letter(own) => {
                let mut letters = vec![own];
                for other in look_alikes(own).unwrap_or_default().chars() {
                    letters.push(other);
                    if can_offend(blocklist, &letters, Prefix::EMPTY, false) {
                        letters.pop();
                    }
                }
                return [vec![own.to_string()], letters[1..].iter().map(char::to_string).collect()];
            }
            Self::Even => (2, 0),
            Self::Odd => (2, 1),
            Self::MultiplesOf(step) => (step, 0),
        };
        [true, false].map(|keeps| {
            (1..=MULTIPLES * step)
                .filter(|number| (number % step == rest) == keeps)
                .map(|number| number.to_string())
                .collect()
        })
    }

    pub fn pick(choices: &[Vec<String>; 2], keeps: bool, stream: &mut Stream) -> String {
        stream.pick(&choices[usize::from(!keeps)]).clone()
    }

    pub fn salt(self, digest: Digest) -> Digest {
        let digest = digest.with_text("follow");
        match self {
            Self::Letter(letter) => digest.with_text(&letter.to_string()),
            Self::Even => digest.with(0),
            Self::Odd => digest.with(1),
            Self::MultiplesOf(step) => digest.with(step as u64),
        }
    }
}
