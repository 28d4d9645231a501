//! Compresses the lines of a square maze, which are most of a book of them.
//!
//! Their operators are short records, such as `12 35 l `, and each shares its start or its end with
//! the one before. A general compressor spends most of its time searching for that. This writes one
//! block of RFC 1951 with fixed codes and no search, several times as fast and about a sixth larger.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// The coordinates that it can write. A route begins just outside its maze.
pub const COORDINATES: RangeInclusive<i16> = -9..=999;
/// RFC 1950's header: the deflate method, a window of 32 KB and no dictionary.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const END_OF_BLOCK: usize = 256;
/// Copies of 3 to 10 bytes have the symbols from 257 on, and no extra bits.
const MIN_COPY: usize = 3;
const COPY_SYMBOL_OFFSET: usize = 254;
/// With this many symbols, the rare ones exactly fill what the common ones leave of the code.
const SYMBOLS: usize = 273;
/// The lengths of the distances' codes. Only those for 5 to 12 bytes back are used.
const DISTANCE_BITS: [u8; 7] = [0, 0, 0, 0, 2, 1, 2];
/// The lengths of the codes in which the header gives the other lengths, and the order they come in.
const LENGTH_BITS: [u8; 19] = [4, 4, 4, 0, 3, 3, 4, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0];
const LENGTH_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

fn symbol_bits(symbol: usize) -> u8 {
    match u8::try_from(symbol) {
        Ok(b' ') => 2,
        Ok(b'1'..=b'5' | b'l' | b'm') => 4,
        Ok(b'0' | b'6'..=b'9') => 5,
        Ok(_) => 13,
        Err(_) => match symbol - COPY_SYMBOL_OFFSET {
            3 => 4,
            6 => 5,
            4 | 5 => 6,
            _ => 13,
        },
    }
}

/// Some bits, with the first in the lowest place.
#[derive(Clone, Copy, Default)]
struct Code {
    bits: u64,
    count: u32,
}

impl Code {
    fn then(self, next: Self) -> Self {
        Self { bits: self.bits | next.bits << self.count, count: self.count + next.count }
    }
}

/// Returns the Huffman codes that have these lengths, as section 3.2.2 of the RFC numbers them.
fn codes(lengths: &[u8]) -> Vec<Code> {
    let mut codes = vec![Code::default(); lengths.len()];
    let mut next = 0_u64;
    for count in 1..=15 {
        for (code, _) in codes.iter_mut().zip(lengths).filter(|(_, own)| u32::from(**own) == count)
        {
            *code = Code { bits: next.reverse_bits() >> (64 - count), count };
            next += 1;
        }
        next <<= 1;
    }
    codes
}

struct Writer {
    /// This is long enough from the start, with eight bytes to spare.
    bytes: Vec<u8>,
    length: usize,
    waiting: u64,
    waiting_count: u32,
}

impl Writer {
    /// A code may have up to 56 bits.
    #[inline(always)]
    fn put(&mut self, Code { bits, count }: Code) {
        self.waiting |= bits << self.waiting_count;
        self.waiting_count += count;
        // Storing every time is quicker than asking whether a byte is full.
        self.bytes[self.length..self.length + 8].copy_from_slice(&self.waiting.to_le_bytes());
        self.length += self.waiting_count as usize / 8;
        self.waiting >>= self.waiting_count & !7;
        self.waiting_count &= 7;
    }

    fn put_number(&mut self, number: usize, count: u32) {
        self.put(Code { bits: number as u64, count });
    }
}

struct Tables {
    symbol_lengths: Vec<u8>,
    symbols: Vec<Code>,
    /// By how many bytes back a copy starts, with its extra bits.
    distances: [Code; 13],
    /// The code of each coordinate's text, and that text's length.
    numbers: Vec<(Code, usize)>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let symbol_lengths: Vec<_> = (0..SYMBOLS).map(symbol_bits).collect();
    let plain = codes(&DISTANCE_BITS);
    let distances = std::array::from_fn(|distance| {
        let (symbol, first, extra_bits) = match distance as u64 {
            5..=6 => (4, 5, 1),
            7..=8 => (5, 7, 1),
            9..=12 => (6, 9, 2),
            _ => return Code::default(),
        };
        plain[symbol].then(Code { bits: distance as u64 - first, count: extra_bits })
    });
    let mut tables =
        Tables { symbols: codes(&symbol_lengths), symbol_lengths, distances, numbers: Vec::new() };
    let texts = COORDINATES.map(|number| number.to_string());
    tables.numbers = texts.map(|text| (tables.plain(text.as_bytes()), text.len())).collect();
    tables
});

impl Tables {
    fn write_header(&self, out: &mut Writer) {
        // This is the last block, and it brings its own codes.
        out.put_number(0b101, 3);
        out.put_number(SYMBOLS - 257, 5);
        out.put_number(DISTANCE_BITS.len() - 1, 5);
        out.put_number(LENGTH_ORDER.len() - 4, 4);
        for length in LENGTH_ORDER {
            out.put_number(LENGTH_BITS[length].into(), 3);
        }
        let length_codes = codes(&LENGTH_BITS);
        for &length in self.symbol_lengths.iter().chain(&DISTANCE_BITS) {
            out.put(length_codes[usize::from(length)]);
        }
    }

    fn plain(&self, bytes: &[u8]) -> Code {
        bytes.iter().fold(Code::default(), |code, &byte| code.then(self.symbols[usize::from(byte)]))
    }

    fn copy(&self, length: usize, distance: usize) -> Code {
        self.symbols[COPY_SYMBOL_OFFSET + length].then(self.distances[distance])
    }

    /// Writes each point's record, and returns their length. Turns cannot be predicted, so all ways
    /// of writing a record are worked out, and one is picked.
    fn write_records(&self, out: &mut Writer, points: impl Iterator<Item = Point>) -> usize {
        let [space, line, jump] = [" ", " l ", " m "].map(|text| self.plain(text.as_bytes()));
        let number = |value: i16| self.numbers[(value - COORDINATES.start()) as usize];
        let (mut last, mut last_length, mut total) = (None, 0, 0);
        for ([x, y], begins) in points {
            let ((x_code, x_length), (y_code, y_length)) = (number(x), number(y));
            let length = x_length + y_length + 4;
            let ([last_x, last_y], began) = last.unwrap_or(([i16::MIN; 2], !begins));
            let has_same_end = begins == began;
            let copies_x = (x == last_x) & (x_length + 1 >= MIN_COPY);
            let copies_y = (y == last_y) & has_same_end & !copies_x;

            let start = self.copy(x_length + 1, last_length);
            let start = select_unpredictable(copies_x, start, x_code.then(space));
            let end = select_unpredictable(begins, jump, line);
            let end = select_unpredictable(has_same_end, self.copy(MIN_COPY, length), end);
            let with_copied_y = x_code.then(self.copy(y_length + 4, length));
            out.put(select_unpredictable(copies_y, with_copied_y, start.then(y_code).then(end)));
            (last, last_length, total) = (Some(([x, y], begins)), length, total + length);
        }
        total
    }
}

/// A point's coordinates, and whether a line begins there.
type Point = ([i16; 2], bool);

/// Returns `operators` in zlib's format. They must begin with the records of `points`.
pub fn packed(operators: &[u8], points: impl Iterator<Item = Point>) -> Vec<u8> {
    // No byte takes over two, and the header takes under a hundred.
    let bytes = vec![0; 2 * operators.len() + 128];
    let mut out = Writer { bytes, length: 0, waiting: 0, waiting_count: 0 };
    let tables = &*TABLES;
    tables.write_header(&mut out);
    let done = tables.write_records(&mut out, points);
    for &byte in &operators[done..] {
        out.put(tables.plain(&[byte]));
    }
    out.put(tables.symbols[END_OF_BLOCK]);
    let block = &out.bytes[..out.length + usize::from(out.waiting_count > 0)];
    [&ZLIB_HEADER, block, &simd_adler32::adler32(&operators).to_be_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use crate::random::Digest;

    #[test]
    fn a_library_unpacks_what_it_packs() {
        let stream = &mut Digest(1).stream();
        for count in 0..400 {
            let reach = *stream.pick(&[3, 12, 25, 120, super::COORDINATES.len()]);
            let (mut point, mut points, mut text) = ([0, 0], Vec::new(), String::new());
            for _ in 0..count {
                point[stream.below(2)] = super::COORDINATES.start() + stream.below(reach) as i16;
                let begins = stream.chance(0.3);
                points.push((point, begins));
                text += &format!("{} {} {} ", point[0], point[1], if begins { "m" } else { "l" });
            }
            text += "S ";
            let packed = super::packed(text.as_bytes(), points.into_iter());
            let mut unpacked = String::new();
            flate2::read::ZlibDecoder::new(&packed[..]).read_to_string(&mut unpacked).unwrap();
            assert_eq!(unpacked, text);
        }
    }
}
