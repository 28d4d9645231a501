//! Compresses the streams of a PDF.

use std::cell::RefCell;

use flate2::{Compress, Compression, FlushCompress};
use lopdf::{Dictionary, Stream};

/// Higher levels save a few percent at several times the cost, and level 1 adds half to the file.
const LEVEL: Compression = Compression::new(2);

thread_local! {
    /// Each thread reuses its compressor, since making one costs more than compressing a page.
    static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(LEVEL, true));
}

pub fn deflated(mut dictionary: Dictionary, data: &[u8]) -> Stream {
    // This is above zlib's bound for data that does not shrink.
    let mut packed = Vec::with_capacity(data.len() + data.len() / 7 + 128);
    let status = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(data, &mut packed, FlushCompress::Finish)
    });
    if !matches!(status, Ok(flate2::Status::StreamEnd)) {
        return Stream::new(dictionary, data.to_vec());
    }
    dictionary.set("Filter", "FlateDecode");
    // The copy leaves the buffer's spare capacity behind.
    Stream::new(dictionary, packed.as_slice().to_vec())
}
