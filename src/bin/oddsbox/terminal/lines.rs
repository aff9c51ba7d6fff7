//! Lines of text from any bytes at all, in bounded memory.

use std::io::{self, BufRead, Bytes};

pub const LONGEST_LINE: usize = 4096;

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("a line of input is longer than 4 KiB. Give one short answer on each line")]
    TooLong,
    #[error("the input is not UTF-8: it looks like {0}. Save it as UTF-8")]
    Encoding(&'static str),
    #[error("cannot read the input")]
    Io(#[from] io::Error),
}

/// Lines end with LF, CRLF, a lone CR, or the end of the input.
pub struct Lines<R> {
    bytes: Bytes<R>,
    /// Looking ahead for a CR's LF could wait for ever, so it is skipped when it comes.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            bytes: reader.bytes(),
            after_cr: false,
        }
    }

    pub fn next_line(&mut self) -> Result<Option<String>, LineError> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => return decode(line).map(Some),
                _ if line.len() == LONGEST_LINE => return Err(LineError::TooLong),
                _ => line.push(byte),
            }
        }
        (!line.is_empty()).then(|| decode(line)).transpose()
    }
}

fn decode(line: Vec<u8>) -> Result<String, LineError> {
    // Without a byte-order mark, UTF-16 gives itself away by a zero in every other byte.
    let zeros = line.iter().filter(|&&byte| byte == 0).count();
    let encoding = match line[..] {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "UTF-16",
        _ if zeros > 0 && 2 * zeros + 1 >= line.len() => "UTF-16",
        _ => match String::from_utf8(line) {
            Ok(text) => return Ok(text),
            Err(_) => "Windows-1252 or another older encoding",
        },
    };
    Err(LineError::Encoding(encoding))
}

#[cfg(test)]
mod tests {
    use oddsbox::dialogue::{Answer, Question, tidy};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next_line().ok().flatten()).collect()
    }

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        assert_eq!(read_all(b"a\nb\r\nc\r\r\nd"), ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn the_limit_is_4096_bytes_and_an_endless_line_is_refused() {
        assert_eq!(read_all(&[b'7'; 4096]).len(), 1);
        assert!(read_all(&[b'7'; 4097]).is_empty());
        let endless = Lines::new(io::BufReader::new(io::repeat(b'7'))).next_line();
        assert!(matches!(endless, Err(LineError::TooLong)));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_bytes_bring_a_control_character_into_an_echo_or_a_name(
            bytes in prop_oneof![
                prop::collection::vec(any::<u8>(), 0..300),
                prop::collection::vec(0..128_u8, 0..300),
                "(?s).{0,100}".prop_map(String::into_bytes),
            ]
        ) {
            for line in read_all(&bytes) {
                prop_assert!(!tidy(&line).contains(char::is_control));
                if let Answer::Name(name) = Answer::read(&line, &Question::Name) {
                    prop_assert!(!name.as_str().contains(char::is_control));
                }
                if let Answer::Number(number) = Answer::read(&line, &Question::Guess { max: 9 }) {
                    prop_assert_eq!(tidy(&line).parse::<i64>(), Ok(number.into()));
                }
            }
        }
    }
}
