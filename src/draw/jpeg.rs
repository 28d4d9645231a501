//! Strips a JPEG file down to what decodes its picture. A photo may also hold where and by whom it
//! was taken, a thumbnail from before it was cropped, or a film. Markers are as in ITU-T T.81, B.1.

const MARK: u8 = 0xff;
const START_OF_IMAGE: u8 = 0xd8;
const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;
const JFIF: u8 = 0xe0;
const PROFILE: u8 = 0xe2;
const ADOBE: u8 = 0xee;
/// Adobe's segment says how colours are coded, in this many bytes with its marker and its length.
const ADOBE_BYTES: usize = 16;
/// A JFIF segment with no thumbnail. It says that the colours are coded as YCbCr.
const PLAIN_JFIF: &[u8] = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00";

/// Returns the file with its tables and scans, and with its colour profile if that is wanted. Stray
/// bytes between segments are passed over, as browsers do. A file that is cut short stays so.
pub fn stripped(file: &[u8], keeps_profile: bool) -> Vec<u8> {
    let mut kept = vec![MARK, START_OF_IMAGE];
    let mut rest = file.get(kept.len()..).unwrap_or_default();
    while let Some(start) = next_marker(rest) {
        rest = &rest[start..];
        let marker = rest[1];
        if marker == END_OF_IMAGE {
            kept.extend([MARK, END_OF_IMAGE]);
            break;
        }
        let Some(&[high, low]) = rest.get(2..4) else { break };
        let mut end = (2 + usize::from(u16::from_be_bytes([high, low]))).min(rest.len());
        if marker == START_OF_SCAN {
            end = next_marker(&rest[end..]).map_or(rest.len(), |length| end + length);
        }
        let (segment, after) = rest.split_at(end);
        let name = segment.get(4..).unwrap_or_default();
        match marker {
            JFIF if name.starts_with(b"JFIF\0") => kept.extend(PLAIN_JFIF),
            PROFILE if keeps_profile && name.starts_with(b"ICC_PROFILE\0") => kept.extend(segment),
            ADOBE if name.starts_with(b"Adobe") && segment.len() >= ADOBE_BYTES => {
                kept.extend([MARK, ADOBE, 0, ADOBE_BYTES as u8 - 2]);
                kept.extend(&segment[4..ADOBE_BYTES]);
            }
            0xc0..=0xdf => kept.extend(segment),
            _ => {}
        }
        rest = after;
    }
    kept
}

/// Finds the next marker that begins a segment or ends the picture. Within a scan, 0xff is followed
/// by 0 or by the number of a restart.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(2)
        .position(|pair| pair[0] == MARK && !matches!(pair[1], 0 | 1 | 0xd0..=0xd8 | MARK))
}
