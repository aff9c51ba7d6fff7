//! What a Guessing Game must say on the way.

use super::{Game, Run};
use crate::check::reading::direction::direction;
use crate::check::reading::{less, mentions, numbers, own_clauses, pattern, shows, times, wording};
use crate::check::sheet::{Judged, fail, unsure};
use crate::check::transcript::side_by_side;

const COUNTS_IN_WORDS: [&str; 10] = [
    "one last final single",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
];

impl Game<'_, '_> {
    pub(super) fn hints(&mut self) -> Judged {
        let guess = self.max / 2;
        let secrets = [(guess + self.max) / 2 + 1, guess / 2];
        let runs = [
            self.play(secrets[0], &[guess])?,
            self.play(secrets[1], &[guess])?,
        ];
        let said = runs.each_ref().map(|run| run.game.last());
        let labels =
            secrets.map(|secret| format!("After guessing {guess}, when the secret is {secret}"));
        let read = [0, 1].map(|place| direction(&own_clauses(said[place], &[said[1 - place]])));
        let is_right = |place: usize| read[place].map(|hint| hint.secret_is_higher == (place == 0));
        let is_certain = read.iter().flatten().all(|hint| hint.is_certain);
        let is_silent = |place: usize| own_clauses(said[place], &[said[1 - place]]).is_empty();
        let finding = match [0, 1].map(is_right) {
            _ if said[0] == said[1] => fail(
                "It says the same whether the guess is too low or too high. Compare it with the secret.",
            ),
            [Some(true), Some(true)] => return Ok(()),
            [Some(false), Some(false)] if is_certain => {
                fail("The hints point the wrong way. Swap `<` and `>`, or the two messages.")
            }
            [Some(false), Some(true)] | [Some(true), Some(false)] if is_certain => {
                fail("Both hints point the same way.")
            }
            [Some(_), None] | [None, Some(_)] if is_silent(0) || is_silent(1) => {
                fail("Only one of the two directions gets a hint.")
            }
            [Some(true), None] | [None, Some(true)] => return Ok(()),
            _ => unsure("The two hints differ, but do they point the right way?"),
        };
        Err(finding.showing(side_by_side(labels, said)))
    }

    pub(super) fn guesses_left(&self, lost: &Run) -> Judged {
        let said = &lost.game.said[..self.limit.min(lost.game.guesses())];
        let tells = |text: &str, left: usize| {
            shows(text, left as u32)
                || COUNTS_IN_WORDS
                    .get(left - 1)
                    .is_some_and(|words| mentions(text, words))
        };
        let Some(used) = (0..said.len()).find(|&used| !tells(&said[used], self.limit - used))
        else {
            return Ok(());
        };
        let left = self.limit - used;
        let finding = fail(format!(
            "Before guess {}, there are {left} left, but it does not say so. Print the count just before each guess.",
            used + 1
        ));
        let counts_up = (1..said.len()).all(|used| {
            pattern(&format!(r"\b{} ?(of|/|out of) ?{}\b", used + 1, self.limit))
                .is_match(&said[used])
        });
        let has_symbols = said[used].chars().any(|sign| {
            !sign.is_alphanumeric()
                && !sign.is_whitespace()
                && (1..said.len()).all(|used| said[used].matches(sign).count() == self.limit - used)
        });
        let finding = if counts_up || has_symbols {
            finding.doubted("It shows the count in another way.")
        } else {
            finding
        };
        Err(lost.shown_in(finding, used))
    }

    pub(super) fn secret_revealed(&self, lost: &Run) -> Judged {
        match lost.game.is_over {
            false => Err(unsure("No game was lost.")),
            true if shows(lost.game.last(), self.secret as u32) => Ok(()),
            true => lost.fails(format!(
                "The game is lost, but the secret, {}, is not shown. Print it after the last miss.",
                self.secret
            )),
        }
    }

    pub(super) fn guess_list(&mut self, lost: &Run) -> Judged {
        let length = self.limit.min(lost.game.guesses());
        let misses: Vec<f64> = self
            .misses(length)
            .into_iter()
            .map(|miss| miss as f64)
            .collect();
        let mut blanks = Vec::new();
        for (used, said) in lost.game.said.iter().enumerate().take(length).skip(1) {
            let (newest, older) = (misses[used - 1], &misses[..used - 1]);
            let holds =
                |text: &str, guesses: &[f64]| guesses.iter().all(|&guess| shows(text, guess));
            let missing = misses[..used].iter().find(|&&guess| !shows(said, guess));
            let lagging = lags(said, older, newest).then_some(&newest);
            if let Some(guess) = missing.or(lagging) {
                let message = format!(
                    "Before guess {}, the guesses so far do not include {guess}. Store each guess, and then print all that are stored.",
                    used + 1
                );
                return Err(lost.shown_in(fail(message), used));
            }
            let list = said.lines().filter(|line| holds(line, &misses[..used]));
            blanks.push(
                list.map(|line| {
                    times(line, 0) + line.matches("-1").count() + line.matches("null").count()
                })
                .max()
                .unwrap_or(0),
            );
        }
        // Unused places of an array get fewer with each guess.
        match blanks.len() > 1 && blanks.windows(2).all(|pair| pair[0] > pair[1]) {
            true => Err(lost.shown_in(fail("The list also shows places of the array that hold no guess yet. Print only as many as were made."), 2)),
            false => self.lists_a_zero(lost),
        }
    }

    fn lists_a_zero(&mut self, lost: &Run) -> Judged {
        let run = self.play(self.secret, &[&[0], &self.misses(self.limit)[1..]].concat())?;
        let is_counted = lost.game.guesses() == self.limit
            && self.limit > 2
            && run.game.is_over
            && run.game.guesses() == self.limit;
        match is_counted && !shows(&run.game.said[2], 0) {
            true => Err(run.shown_in(fail("A guess of 0 is not listed. Go by how many guesses were made, not by which are 0."), 2)),
            false => Ok(()),
        }
    }

    pub(super) fn repeat_is_free(&mut self, lost: &Run) -> Judged {
        let (length, misses) = (lost.game.guesses(), self.misses(self.limit + 2));
        if !lost.game.is_over {
            return Err(unsure(
                "No game was lost, so the cost of a guess is unknown.",
            ));
        }
        let usual: Vec<&str> = lost.game.said[1..].iter().map(String::as_str).collect();
        let mut reminder = Vec::new();
        // A repeat of the guess just made, of the first, and of the last but one.
        for (made, repeated) in [
            (1, 0),
            (length - 1, 0),
            (length - 1, length.saturating_sub(2)),
        ] {
            let guess = misses[repeated];
            let run = self.play(
                self.secret,
                &[&misses[..made], &[guess], &misses[made..]].concat(),
            )?;
            let reply = run.game.said.get(made + 1).map_or("", String::as_str);
            reminder = own_clauses(reply, &usual);
            let problem = match () {
                () if run.game.guesses() <= length && reminder.is_empty() => {
                    "is taken as a new guess. Search all the guesses so far before you count one"
                }
                () if run.game.guesses() <= length => {
                    "gets a reminder, but still costs a guess. Count only a new one"
                }
                () if reminder.is_empty() => "gets no reminder",
                () => continue,
            };
            return Err(run.shown_in(
                fail(format!("Guessing {guess} a second time {problem}.")),
                made + 1,
            ));
        }
        let run = self.play(self.secret, &[&[0], &misses[..]].concat())?;
        let reply = own_clauses(&run.game.said[1], &[]);
        match run.game.guesses() > length {
            false => Ok(()),
            true if less(&reminder, &reply).is_empty() || mentions(&run.game.said[1], "already") => {
                Err(run.shown_in(fail("A first guess of 0 is called a repeat. A new `int[]` is full of zeros, so search only the places in use."), 1))
            }
            true => Err(run.shown_in(unsure("A guess of 0 is not counted."), 1)),
        }
    }

    /// Whether `text` lists the first two `guesses` of an earlier game, which `fresh` does not.
    pub(super) fn lists_old(text: &str, fresh: &str, guesses: &[i64]) -> bool {
        let is_list = |line: &str| {
            guesses
                .iter()
                .take(2)
                .all(|&guess| numbers(line).contains(&(guess as f64)))
        };
        text.lines().any(|line| {
            is_list(line)
                && !fresh
                    .lines()
                    .any(|other| is_list(other) && wording(other) == wording(line))
        })
    }
}

/// Whether `said` lists the `older` guesses, in a line or in lines of one wording, but not the `newest`.
/// A hint that repeats that must not hide it.
fn lags(said: &str, older: &[f64], newest: f64) -> bool {
    let alike = |line: &str| {
        let own = wording(line);
        said.lines()
            .filter(|other| wording(other) == own)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let lists: Vec<String> = said
        .lines()
        .map(alike)
        .filter(|list| older.iter().all(|&guess| shows(list, guess)))
        .collect();
    older.len() > 1 && !lists.is_empty() && !lists.iter().any(|list| shows(list, newest))
}
