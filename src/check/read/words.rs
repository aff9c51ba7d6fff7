//! The English words that decide who is meant and how it went. Each list has its words apart by spaces.

use regex_lite::Regex;

pub const COMPUTER: &str = "computer computers cpu comp com pc machine bot robot house dealer opponent ai enemy rival system";
pub const PLAYER: &str =
    "you your yours you're you've u ye yer user users player players human ada";
pub const SPEAKER: &str = "i me my mine i'm i've";

pub const WINNING: &str = "win wins won winner winning victory victories victorys victor victorious champion champ triumphs triumph prevails";
/// Verbs for what the winner does to the loser, which may also be used in the passive.
pub const BEATING: &str = "beat beats beaten defeat defeats defeated crush crushes crushed outscore outscores outscored \
                           outroll outrolls outrolled bests bested edges edged overcome overcame destroyed";
pub const LOSING: &str = "lose loses lost loser loss losses losing loose looses";
/// These words mean a win only where no plainer word decides.
pub const GAINING: &str =
    "takes take took point goes claims scores higher overall trophy congratulations congrats";
pub const TIE: &str =
    "tie ties tied draw draws drawn drew stalemate stalemates deadlock nobody neither";
/// These words mean a tie only where no plainer word decides.
pub const SAMENESS: &str = "even evenly level equal equals equality same push heat";
pub const DENYING: &str =
    "not didn't don't doesn't can't couldn't cannot never failed no nicht pas não non nie не";
/// These words change nothing about who wins, or whose a number is.
pub const FILLERS: &str = "a an the this that it its is are was were has have had of for to by in with and \
                           round rounds game games match total totals number final score scores points count times result";

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

pub fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn has_any(words: &[impl AsRef<str>], list: &str) -> bool {
    words.iter().any(|word| is_in(word.as_ref(), list))
}

/// Words and numbers as they are written.
pub fn as_written(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|letter: char| !letter.is_alphanumeric() && letter != '\'');
    parts
        .map(|word| word.trim_matches('\''))
        .filter(|word| !word.is_empty())
}

pub fn words(text: &str) -> Vec<String> {
    as_written(text).map(str::to_lowercase).collect()
}

pub fn mentions(text: &str, list: &str) -> bool {
    has_any(&words(text), list)
}

/// Whether `text` has a common English word, so that the lack of another word means something.
pub fn is_english(text: &str) -> bool {
    mentions(
        text,
        "the you your have left guess guesses tries remaining turn wins won number too",
    )
}
