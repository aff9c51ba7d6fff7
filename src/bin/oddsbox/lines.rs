//! Lines of text from a file or a keyboard, in bounded memory.

use std::io::{self, BufRead};
use std::mem;

use encoding_rs::{Decoder, UTF_8};

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("a line is longer than {} KiB", .0 / 1024)]
    TooLong(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A line ends with LF, CRLF or a lone CR, and has `�` for what is no text. `BufRead::lines` has no
/// limit, and `encoding_rs_io` waits for three bytes, which an answer such as `y` does not have.
pub struct Lines<R> {
    reader: R,
    longest: usize,
    /// Until the input ends.
    decoder: Option<Decoder>,
    text: String,
    /// How much of `text` is handed out.
    taken: usize,
    /// Looking ahead for a CR's LF could wait for ever, so it is skipped when it comes.
    after_cr: bool,
    /// A line that is too long is an error at once, and its rest is skipped.
    is_skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R, longest: usize) -> Self {
        Self {
            reader,
            longest,
            decoder: Some(UTF_8.new_decoder()), // it honours a byte-order mark
            text: String::with_capacity(16 * 1024),
            taken: 0,
            after_cr: false,
            is_skipping: false,
        }
    }

    pub fn next_line(&mut self) -> Result<Option<String>, LineError> {
        let mut line = String::new();
        while self.has_text()? {
            let rest = &self.text[self.taken..];
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
            let is_half_of_crlf = self.after_cr && rest.starts_with('\n');
            self.after_cr = end.is_some_and(|end| rest[end..].starts_with('\r'));
            self.taken += end.map_or(rest.len(), |end| end + 1);
            if !self.is_skipping {
                line += &rest[..end.unwrap_or(rest.len())];
            }
            if line.len() > self.longest {
                self.is_skipping = end.is_none();
                return Err(LineError::TooLong(self.longest));
            }
            if end.is_some() && !is_half_of_crlf && !mem::take(&mut self.is_skipping) {
                return Ok(Some(line));
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    fn has_text(&mut self) -> io::Result<bool> {
        while self.taken == self.text.len()
            && let Some(decoder) = &mut self.decoder
        {
            self.text.clear();
            self.taken = 0;
            let bytes = self.reader.fill_buf()?;
            let is_last = bytes.is_empty();
            let (_, read, _) = decoder.decode_to_string(bytes, &mut self.text, is_last);
            self.reader.consume(read);
            self.decoder.take_if(|_| is_last);
        }
        Ok(self.taken < self.text.len())
    }
}

#[cfg(test)]
mod tests {
    use oddsbox::app::dialogue::{Answer, Question, tidy};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(io::BufReader::with_capacity(3, bytes), 4096);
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
        let endless = Lines::new(io::BufReader::new(io::repeat(b'7')), 4096).next_line();
        assert!(matches!(endless, Err(LineError::TooLong(_))));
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
                if let Answer::Number(number) = Answer::read(&line, &Question::Guess(Default::default())) {
                    prop_assert_eq!(tidy(&line).parse::<i64>(), Ok(number.into()));
                }
            }
        }
    }
}
