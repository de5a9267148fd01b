//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::{Error, Result};

/// How much the detector sees past a file's opening ASCII. That is enough to tell UTF-8 from
/// Latin-1. Shown more, it is slow on a large board and takes some short names for Cyrillic or Thai.
const SAMPLE_BYTES: usize = 2;
/// The detector takes its hint as a country's domain. A western one makes it expect Latin-1.
const WESTERN: &[u8] = b"fr";

/// The text of UTF-8, Latin-1, or UTF-16 with a byte-order mark. It has no mark, and its lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, is_damaged) = detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes);

    let line_of = |fault: char| text.find(fault).map(|at| 1 + text[..at].matches('\n').count());
    if memchr::memchr(0, text.as_bytes()).is_some() {
        let message = "the file is not text in UTF-8, Latin-1, or UTF-16 with a byte-order mark";
        return Err(Error::syntax(message).at(line_of('\0')));
    }
    if is_damaged {
        let message =
            format!("the file begins as {}, but this line is not; save it as UTF-8", encoding.name());
        return Err(Error::syntax(message).at(line_of(char::REPLACEMENT_CHARACTER)));
    }
    if text.contains('\r') {
        return Ok(Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n")));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_latin_1_character_reads_as_itself_in_a_short_file() {
        let late = format!("{}@ b\n", "a b\n".repeat(5000));
        for pattern in
            ["@", "# @\n", "@ b\nb @\n", "caf@ b\n", "b caf@", "x@y z\n", "@@@ b\n", "@A @B\n", &late]
        {
            for letter in '\u{a0}'..='\u{ff}' {
                let text = pattern.replace('@', &letter.to_string());
                let latin_1: Vec<u8> = text.chars().map(|c| c as u8).collect();
                assert_eq!(decode(&latin_1).unwrap(), text);
                assert_eq!(decode(text.as_bytes()).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_byte_order_mark_decides_and_is_dropped() {
        let marked = "\u{feff}é ┌ 𝑥\r\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [marked.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decode(&bytes).unwrap(), "é ┌ 𝑥\n");
        }
    }

    #[test]
    fn damage_is_refused_with_its_line() {
        for (bytes, line) in
            [(&b"caf\xc3\xa9 a\nb caf\xe9\n"[..], 2), (b"a\0 \0b\0", 1), (b"\xff\xfea\0\n\0b", 2)]
        {
            assert_eq!(decode(bytes).unwrap_err().line(), Some(line));
        }
    }
}
