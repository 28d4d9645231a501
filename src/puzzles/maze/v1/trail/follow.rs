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

/// The texts that a rule's tokens are picked from.
pub struct Choices {
    right: Vec<String>,
    wrong: Vec<String>,
}

impl Choices {
    pub fn pick(&self, is_right: bool, stream: &mut Stream) -> String {
        stream.pick(if is_right { &self.right } else { &self.wrong }).clone()
    }
}

/// Returns whether these letters can complete `prefix` to a blocked word. A word made only of the
/// first letter, which the teacher chose, does not count. `has_others` says whether `prefix` holds
/// any other letter.
fn can_offend(blocklist: &Blocklist, letters: &[char], prefix: Prefix, has_others: bool) -> bool {
    if has_others && blocklist.is_word(prefix) {
        return true;
    }
    for &letter in letters {
        if let Some(longer) = blocklist.after(prefix, &sound(&letter.to_string()))
            && can_offend(blocklist, letters, longer, has_others || letter != letters[0])
        {
            return true;
        }
    }
    false
}

/// The wrong letters are those look-alikes with which no blocked word can be made.
fn letter_choices(letter: char, blocklist: &Blocklist) -> Choices {
    let mut letters = vec![letter];
    for other in look_alikes(letter).unwrap_or_default().chars() {
        letters.push(other);
        if can_offend(blocklist, &letters, Prefix::EMPTY, false) {
            letters.pop();
        }
    }
    let wrong = letters[1..].iter().map(char::to_string).collect();
    Choices { right: vec![letter.to_string()], wrong }
}

/// The right numbers are those that leave `remainder` when divided by `step`.
fn number_choices(step: i64, remainder: i64) -> Choices {
    let mut choices = Choices { right: Vec::new(), wrong: Vec::new() };
    for number in 1..=MULTIPLES * step {
        if number % step == remainder {
            choices.right.push(number.to_string());
        } else {
            choices.wrong.push(number.to_string());
        }
    }
    choices
}

fn look_alikes(letter: char) -> Option<&'static str> {
    LOOK_ALIKES.split(' ').find_map(|group| group.strip_prefix(letter))
}

impl Rule {
    pub fn letter(letter: char) -> Option<Self> {
        look_alikes(letter).is_some().then_some(Self::Letter(letter))
    }

    pub fn choices(self, blocklist: &Blocklist) -> Choices {
        match self {
            Self::Letter(letter) => letter_choices(letter, blocklist),
            Self::Even => number_choices(2, 0),
            Self::Odd => number_choices(2, 1),
            Self::MultiplesOf(step) => number_choices(step, 0),
        }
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
