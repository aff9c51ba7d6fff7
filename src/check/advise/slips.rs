//! A first course's classic slips, each by the symptom that it gives.

use std::ops::RangeInclusive;

use super::Advice;
use crate::check::judge::{Finding, Symptom};
use crate::check::read::Meaning;
use crate::check::run::{Draw, Place, Sight, Source};

/// How many lines a `nextLine` may be from the finding's line, and still be blamed for it.
const NEAR: u64 = 8;
const FIXED_SEED: &str = "A fixed seed gives the same numbers every time. Use `new Random()`.";
const COMPARED_STRINGS: &str =
    "`==` asks whether two strings are the same object, and a typed one never is. Use `equals`.";
const LEFTOVER_LINE_END: &str = "`nextInt` leaves the end of its line behind, and this `nextLine` reads that. Call `nextLine` once more before it.";
const UNCLOSED_WRITER: &str = "The writer is never closed, so what it holds never reaches the file. Call `close` before you read it.";

/// Parts of an exception's text, and what it means.
const EXCEPTIONS: [(&str, &str); 8] = [
    (
        "ArrayIndexOutOfBounds",
        "An array of n places has them from 0 to n - 1.",
    ),
    (
        "IllegalFormat",
        "Each `%d` or `%s` needs a value of its own kind.",
    ),
    ("MissingFormatArgument", "Each `%d` or `%s` needs a value."),
    (
        "NullPointer",
        "A variable is used before it was given an object with `new`.",
    ),
    (
        "NoSuchElement",
        "It reads more than there is. Closing one `Scanner` closes `System.in` for all.",
    ),
    ("StackOverflow", "A method calls itself without end."),
    (
        "OutOfMemory",
        "Does this loop add to a list or a text without end?",
    ),
    ("/ by zero", "It divides by 0."),
];

/// Names the slip behind a `finding`. If the source has a slip that explains it, that slip's line replaces `place`.
pub fn name(finding: &Finding, place: Option<Place>, source: &Source) -> Advice {
    match sighted(&finding.symptom, place.as_ref(), source) {
        Some((place, text)) => Advice {
            place: Some(place.clone()),
            text: text.to_owned(),
        },
        None => Advice {
            place,
            text: usual_advice(finding),
        },
    }
}

fn sighted<'a>(
    symptom: &Symptom,
    near: Option<&Place>,
    source: &'a Source,
) -> Option<(&'a Place, &'static str)> {
    let distance = |place: &Place| {
        near.filter(|near| near.file == place.file)
            .map_or(u64::MAX, |near| near.line.abs_diff(place.line))
    };
    let nearest = |kind| source.places_of(kind).min_by_key(|place| distance(place));
    let leftover = || {
        Some((
            nearest(Sight::ReadsLine)
                .filter(|place| distance(place) <= NEAR && source.has(Sight::ReadsWord))?,
            LEFTOVER_LINE_END,
        ))
    };
    match symptom {
        Symptom::AnswerIgnored => Some((nearest(Sight::ComparesStrings)?, COMPARED_STRINGS)),
        Symptom::NotWaiting => leftover(),
        Symptom::Crash(exception)
            if exception.contains("StringIndexOutOfBounds")
                || exception.contains("string: \"\"") =>
        {
            leftover()
        }
        Symptom::EmptyFile if !source.has(Sight::Closes) => {
            Some((source.places_of(Sight::Writes).next()?, UNCLOSED_WRITER))
        }
        _ => None,
    }
}

fn usual_advice(finding: &Finding) -> String {
    let text = match &finding.symptom {
        Symptom::None | Symptom::NotWaiting | Symptom::EmptyFile => "",
        Symptom::UnknownWords(phrase, _) if phrase.is_empty() => {
            "To settle it, add its words for each side and for winning under `[words]` in the assignment file, as in `player = [\"…\"]` and `wins = [\"…\"]`."
        }
        Symptom::UnknownWords(phrase, meaning) => return words_to_add(phrase, *meaning),
        Symptom::UnknownAnswer(key, is_a_pair) => {
            let answer = if *is_a_pair {
                "{ yes = \"…\", no = \"…\" }"
            } else {
                "\"…\""
            };
            return format!(
                "To settle it, add `{key:?} = {answer}` under `[answers]` in the assignment file."
            );
        }
        _ if !finding.is_proven => "",
        Symptom::Range(kind, due) => return range(*kind, due),
        Symptom::Count(due) => {
            return format!("Count with `i = 1; i <= {due}`, or with `i = 0; i < {due}`.");
        }
        Symptom::CompileError => "Mend the first error first: it often causes the others.",
        Symptom::Crash(exception) => EXCEPTIONS
            .iter()
            .find(|known| exception.contains(known.0))
            .map_or("", |known| known.1),
        Symptom::Endless => "Can this loop's condition ever become false?",
        Symptom::NoChance => "Use `nextInt` of a `java.util.Random`.",
        Symptom::FixedSeed => FIXED_SEED,
        Symptom::Uneven => "Rounding halves the chance of both ends: cut the fraction off instead.",
        Symptom::DrawnOnce => "Roll both dice inside the loop, not before it.",
        Symptom::DrawnEachGuess => "Draw it once, before the loop.",
        Symptom::Negative => "`Math.abs` takes the sign away.",
        Symptom::Counter => {
            "Does the counter start at 0 before the loop, go up by 1 in its own branch, and get printed?"
        }
        Symptom::SharedMessage => {
            "Check this condition: what it compares, `>` against `>=`, and a missing `else`."
        }
        Symptom::NoMessage => {
            "Does each outcome have a message of its own, chosen by comparing the right two numbers?"
        }
        Symptom::Swapped => "Is a comparison the wrong way round, or are two names swapped?",
        Symptom::Mislabelled => "Are two values, or two labels, in each other's place?",
        Symptom::GoesOnAfterWin => "Leave the loop after a right guess.",
        Symptom::LostAtLastGuess => {
            "Tell of a loss only if no guess was right, also at the last one."
        }
        Symptom::List if finding.evidence.contains("[I@") => {
            "`[I@…` is how Java prints an array: by its address. Print its elements in a loop."
        }
        Symptom::List => "Print the places of the array that this game has used, and no others.",
        Symptom::ZeroIsARepeat => {
            "A new `int[]` is full of zeros, so search only the places in use, and empty it for each game."
        }
        Symptom::StaleGame => "Set every count, total and flag back for each game.",
        Symptom::StaleSecret => "Draw it anew for each game, inside the loop.",
        Symptom::AnswerIgnored => "Does the loop's condition use the answer?",
        Symptom::OwnLoop => "Let the game's method return the answer, and loop in `main`.",
        Symptom::AskedOnce => "Ask in a `while` loop, not an `if`.",
        Symptom::Truncated => {
            "A `double` can fall a hair short, and `(int)` then cuts a whole point off. Multiply first, and divide by 100 last."
        }
    };
    text.to_owned()
}

fn words_to_add(phrase: &str, meaning: Meaning) -> String {
    let key: &str = meaning.into();
    format!("If so, add `{key} = [{phrase:?}]` under `[words]` in the assignment file.")
}

fn range(kind: Draw, due: &RangeInclusive<i64>) -> String {
    let (low, count) = (*due.start(), due.end() - due.start() + 1);
    let call = match kind {
        Draw::Fraction => format!("(int) (Math.random() * {count})"),
        _ => format!("nextInt({count})"),
    };
    let sign = if kind.is_signed(count as u32) {
        "`nextInt()` can be negative, and so can its remainder. "
    } else {
        ""
    };
    match low {
        0 => format!("{sign}Those are {count} numbers, so use `{call}` and add nothing."),
        1.. => format!("{sign}Those are {count} numbers. `{call}` starts at 0, so add {low}."),
        _ => format!(
            "{sign}Those are {count} numbers. `{call}` starts at 0, so subtract {}.",
            -low
        ),
    }
}

/// What is worth mending, but costs no points.
pub fn notes(source: &Source) -> Vec<String> {
    let first = |kind, note| {
        source
            .places_of(kind)
            .next()
            .map(|place| format!("{place}: {note}"))
    };
    let path = first(
        Sight::OwnPath,
        "Only its author's computer has this path. A bare file name works on all.",
    );
    let seed = first(Sight::FixedSeed, FIXED_SEED).filter(|_| source.has(Sight::FreshSeed));
    path.into_iter().chain(seed).collect()
}
