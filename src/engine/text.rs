//! From a file's bytes to plain text, however an editor or a shell saved it.

use std::borrow::Cow;
use std::io::Read;

use super::error::{Error, Result};

pub const LARGEST_FILE_BYTES: usize = 128 << 20;

/// A finite number, such as `-1.5` or `3e2`.
pub fn real(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Reads UTF-8, UTF-16 or Windows-1252, also in gzip, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let bytes = &*unpacked(bytes)?;
    if bytes.len() > LARGEST_FILE_BYTES {
        return Err(too_large());
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Cow::from(text),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    };
    if text.contains('\0') {
        return Err(not_text());
    }
    if text.is_ascii() && !text.contains('\u{1a}') {
        let is_plain = !text.contains('\r');
        return Ok(if is_plain {
            text.into()
        } else {
            text.replace("\r\n", "\n").replace('\r', "\n")
        });
    }
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\0';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\r' => plain.push('\n'),
            '\u{a0}' | '\u{202f}' => plain.push(' '),
            '│' | '┃' | '║' => plain.push('|'),
            // Full-width forms, as East Asian keyboards type them.
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
            // Byte-order marks, zero-width spaces, the mark of an emoji and the DOS end-of-file mark.
            '\u{feff}' | '\u{200b}' | '\u{fe0f}' | '\u{1a}' => {}
            _ => plain.push(character),
        }
        previous = character;
    }
    Ok(plain)
}

/// Stops one byte past the limit.
fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    let packer = match bytes {
        [0x1f, 0x8b, ..] => {
            let mut whole = Vec::new();
            let mut gzip =
                flate2::bufread::MultiGzDecoder::new(bytes).take(LARGEST_FILE_BYTES as u64 + 1);
            let damaged = |_| Error::new("this gzip file is cut off or damaged");
            return gzip.read_to_end(&mut whole).map(|_| whole.into()).map_err(damaged);
        }
        [0xfd, b'7', b'z', b'X', b'Z', ..] => "xz",
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => "bzip2",
        [0x28, 0xb5, 0x2f, 0xfd, ..] => "zstd",
        [b'P', b'K', 3, 4, ..] => "zip (as workbooks are, which can be saved as CSV)",
        _ => return Ok(bytes.into()),
    };
    Err(Error::new(format!("this file is packed with {packer}; unpack it first, or use gzip")))
}

pub fn too_large() -> Error {
    Error::new(format!("the file is larger than the limit of {} MB", LARGEST_FILE_BYTES >> 20))
}

/// Whether a line is a remark such as `# title: …`, a Markdown fence, or Excel's `sep=;`. A drawn
/// row such as `# . . #` is none.
pub fn is_comment(line: &str) -> bool {
    // A formula asks at every `/\`, so the usual answer must not depend on the line's length.
    let line = line.trim_start();
    let is_drawn = || line.trim_end().len() > 1 && line.chars().all(|c| "#. \t,;".contains(c));
    match line.as_bytes() {
        [b'#', ..] => !is_drawn() && !is_spreadsheet_error(line),
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        [b's', ..] => matches!(line.trim_end(), "sep=" | "sep=," | "sep=;" | "sep=|"),
        _ => false,
    }
}

/// Whether a text starts with what a spreadsheet shows for a formula that has failed.
pub fn is_spreadsheet_error(text: &str) -> bool {
    let errors = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    errors.iter().any(|error| text.starts_with(error))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|character| character.map_err(|_| not_text())).collect()
}

/// Latin-1, but for the quotation marks, dashes and a few letters that Windows adds to it.
fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    let added = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
    added.unwrap_or(char::from(byte))
}

fn not_text() -> Error {
    Error::new("this is not a text file")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_text() {
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            "\u{feff}é １\r\n2\r".as_bytes().to_vec(),
            b"\xe9\xa01\n2\n".to_vec(),
            wide("\u{feff}é 1\r\n2\r\n", u16::to_le_bytes),
            wide("\u{feff}é 1\n2\n", u16::to_be_bytes),
            wide("é 1\n2\n", u16::to_le_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "é 1\n2\n");
        }
    }

    #[test]
    fn the_punctuation_of_windows_is_kept() {
        assert_eq!(decode(b"\x80 \x93it\x92s\x94 \x96 \x9f\xd7").unwrap(), "€ “it’s” – Ÿ×");
    }

    #[test]
    fn gzip_is_unpacked_within_the_limit_and_other_packers_are_named() {
        let packed = |bytes: &[u8]| {
            let mut packed = Vec::new();
            flate2::bufread::GzEncoder::new(bytes, Default::default())
                .read_to_end(&mut packed)
                .unwrap();
            packed
        };
        let message = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        let small = packed(b"1 2\r\n");
        assert_eq!(decode(&small.repeat(2)).unwrap(), "1 2\n1 2\n");
        assert!(message(&small[..small.len() - 3]).contains("cut off"));
        assert_eq!(decode(&packed(&vec![b' '; 1 << 20]).repeat(129)), Err(too_large()));
        assert!(
            message(b"\xfd7zXZ\0\0").contains("xz") && message(b"BZh91AY&SY").contains("bzip2")
        );
    }

    #[test]
    fn binary_files_are_refused() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0"), Err(not_text()));
    }
}
