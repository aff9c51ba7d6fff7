//! A player's name that is safe on a screen and in a file.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::wording::is_control;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// In characters as a reader counts them: a letter with its accents is one.
    pub const LONGEST: usize = 60;
    /// One letter can have any number of accents. No line of input is longer than this.
    const MOST_BYTES: usize = 4096;

    /// The name in `text`, less control characters and outer spaces, if it has a fit length.
    pub fn new(text: &str) -> Option<Self> {
        let cleaned = text.replace('\t', " ").replace(is_control, "");
        let name = cleaned.trim();
        let fits = name.len() <= Self::MOST_BYTES
            && name.width() > 0
            && name.graphemes(true).count() <= Self::LONGEST;
        fits.then(|| Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many columns of a terminal it fills.
    pub fn width(&self) -> usize {
        self.0.width()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
