//! Seeds and random streams that stay the same in every version.
//!
//! `rand` keeps ChaCha's raw output stable but not its ranges or shuffles, so those are here.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A stable 64-bit hash, for deriving seeds and for fingerprints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digest(pub u64);

impl Digest {
    pub fn of_all(numbers: impl IntoIterator<Item = usize>) -> Self {
        numbers.into_iter().fold(Self(0), |digest, number| digest.with(number as u64))
    }

    /// Mixes in a number, with SplitMix64's finaliser.
    #[must_use]
    pub fn with(self, value: u64) -> Self {
        let mut bits = (self.0.rotate_left(23) ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    #[must_use]
    pub fn with_bytes(self, bytes: &[u8]) -> Self {
        bytes.chunks(8).fold(self.with(bytes.len() as u64), |key, chunk| {
            key.with(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
        })
    }

    #[must_use]
    pub fn with_text(self, text: &str) -> Self {
        self.with_bytes(text.as_bytes())
    }

    pub fn stream(self) -> Stream {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&self.0.to_le_bytes());
        Stream(ChaCha8Rng::from_seed(seed))
    }
}

pub struct Stream(ChaCha8Rng);

impl Stream {
    /// A number in `0..count`. The bias is under `count` in 2³².
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.fraction() < share
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
