//! Text as editors save it: any common encoding and any line ending.

use std::borrow::Cow;

use brav_core::words::{Result, msg};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector is slow for a database, so it reads only this much from the first byte beyond ASCII.
const SAMPLE_BYTES: usize = 1 << 16;
/// The detector takes a web domain as its hint. One name is too little to tell the Latin code pages
/// apart, and without a Western hint “Hélène” is read as “Hélčne”.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// How a file was saved, so that it can be saved the same way again.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    encoding: &'static Encoding,
    byte_order_mark: bool,
    crlf: bool,
}

/// The text, with `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Style)> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
        .filter(|text| !text.contains('\0'))
        .ok_or_else(|| msg!("the file is damaged, or is not text"))?;
    let style = Style { encoding, byte_order_mark: mark_length > 0, crlf: text.contains("\r\n") };
    // Return the text as it is where possible, since a database is too large to copy without need.
    if !text.contains('\r') && !text.starts_with('\u{feff}') && !text.ends_with('\u{1a}') {
        return Ok((text, style));
    }
    let mut text =
        text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n");
    if text.contains('\r') {
        text = text.replace('\r', "\n");
    }
    Ok((text.into(), style))
}

/// The encoding of a file without a byte order mark. `chardetng` does not know UTF-16.
fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], false);
            detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny)
        }
    }
}

impl Style {
    /// A text that the file's code page cannot hold is written in UTF-8, so that no letter is lost.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut text = if self.crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
        if self.byte_order_mark {
            text.insert(0, '\u{feff}');
        }
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, _, has_lost_letters) = self.encoding.encode(&text);
            if has_lost_letters { text.as_bytes() } else { &bytes }.to_vec()
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn text_in_a_code_page_is_read_and_written_back_as_it_was() {
        let western = "Inés|José|Søren|Müller|João|Hélène|Loïc|Benoît|André Weiß";
        let western = western.split('|').map(|name| (WINDOWS_1252, name));
        let others = [
            (WINDOWS_1251, "Олена Шевченко"),
            (EUC_KR, "김민준 선수"),
            (GBK, "北京黑白棋公开赛"),
            (SHIFT_JIS, "高梨ゆうすけ"),
        ];
        for (encoding, name) in western.chain(others) {
            for text in [format!("(;GM[2]PB[{name}];B[fe])"), format!("name = \"{name}\"\n")] {
                let bytes = encoding.encode(&text).0;
                let (read, style) = decode(&bytes).unwrap();
                assert_eq!(read, text);
                assert_eq!(style.encode(&read), *bytes);
            }
        }
    }

    #[test]
    fn a_letter_that_the_code_page_lacks_turns_the_file_to_utf_8() {
        let (comment, style) = decode(b"# Domin\xf3\n").unwrap();
        let text = format!("{comment}name = 'Олена'\n");
        assert_eq!(style.encode(&text), "# Dominó\nname = 'Олена'\n".as_bytes());
    }
}
