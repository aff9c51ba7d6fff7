//! The judges of what a Guessing Game says on the way.

use super::GuessingGame;
use super::games::Played;
use crate::check::finding::{Judged, Spot, fail, unsure};
use crate::check::reading::direction::direction;
use crate::check::reading::{
    alike_lines, clauses, has_any, mentions, numbers, own_clauses, pattern, shows, times, wording,
};
use crate::check::run::Pick;
use crate::check::slips;
use crate::check::transcript::{Excerpt, side_by_side};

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
const COUNTING: &str = "left remaining remain more tries attempts lives chances";

/// Numbers are read without their signs.
fn has(text: &str, number: i64) -> bool {
    shows(text, number.abs() as f64)
}

impl GuessingGame<'_> {
    /// After a miss, the user is told whether the guess was lower or higher than the secret.
    pub(super) fn gives_hints(&self) -> Judged {
        let usual = self.secret()?;
        let picks = [
            Pick::top(usual.pick.faces),
            Pick {
                place: usual.pick.place * 0.4,
                ..usual.pick
            },
        ];
        let mut secrets =
            picks.map(|pick| (self.secret_of(pick).value().unwrap_or(usual.value), pick));
        secrets.sort_by_key(|secret| -secret.0);
        let ([high, low], guess) = (secrets.map(|secret| secret.0), usual.value);
        if !(low < guess && guess < high) {
            return Err(unsure("No secret was seen on each side of a guess.").of("secret-range"));
        }
        // Some give the first hint in another place than the later ones.
        let miss = self
            .misses(3)?
            .iter()
            .find(|&&miss| miss != high && miss != low)
            .filter(|_| self.length().is_ok_and(|length| length > 2));
        for guesses in [Some(vec![guess]), miss.map(|&miss| vec![miss, guess])]
            .into_iter()
            .flatten()
        {
            let games = [
                self.play_with(secrets[0].1, &guesses)?,
                self.play_with(secrets[1].1, &guesses)?,
            ];
            let labels = [high, low]
                .map(|secret| format!("After guessing {guess}, when the secret is {secret}"));
            let said = games.each_ref().map(Played::last);
            let evidence = side_by_side(labels, said.map(|said| &**said));
            point_the_right_way(said, self.reading_of(&games[0]))
                .map_err(|finding| finding.showing(evidence))?;
        }
        Ok(())
    }

    /// The user is told how many guesses are left at each step.
    pub(super) fn counts_down(&self) -> Judged {
        let (lost, length) = (self.lost()?, self.length()?);
        let said = &lost.said[..length.min(self.limit)];
        let tells = |text: &str, left: usize| {
            shows(text, left as u32)
                || COUNTS_IN_WORDS
                    .get(left - 1)
                    .is_some_and(|words| mentions(text, words))
        };
        let first_wrong =
            |limit: usize| (0..said.len()).find(|&used| !tells(&said[used], limit - used));
        // With a wrong limit, it may count down from that or from the handout's.
        let (Some(used), Some(_)) = (first_wrong(self.limit), first_wrong(length)) else {
            return Ok(());
        };
        let counts_up = (1..said.len()).all(|used| {
            pattern(&format!(r"\b{} ?(of|/|out of) ?{}\b", used + 1, self.limit))
                .is_match(&said[used])
        });
        let is_tally = |sign: char| {
            (1..said.len()).all(|used| said[used].matches(sign).count() == self.limit - used)
        };
        let has_symbols = said[used]
            .chars()
            .any(|sign| !sign.is_alphanumeric() && !sign.is_whitespace() && is_tally(sign));
        let finding = fail(format!(
            "Before guess {}, there are {} left, but it does not say so. Print the count just before each guess.",
            used + 1,
            self.limit - used
        ));
        let names_a_count = said[used]
            .lines()
            .any(|line| mentions(line, "left remaining") && !numbers(line).is_empty());
        let finding = finding
            .doubted_if(
                said.len() > 2 && (counts_up && !names_a_count || has_symbols),
                "It shows the count in another way.",
            )
            .doubted_if(
                said.len() > 2
                    && !names_a_count
                    && (1..said.len()).all(|used| tells(&said[used], self.limit - used)),
                "It shows the right count after each guess, but not at the start.",
            );
        Err(said[used].shows_that(finding.at(said[used].row_where(|row| mentions(row, COUNTING)))))
    }

    /// If the user runs out of guesses, the secret is printed.
    pub(super) fn reveals_the_secret(&self) -> Judged {
        let (lost, secret) = (self.lost()?, self.secret()?.value);
        if !lost.is_over {
            return Err(lost
                .last()
                .shows_that(unsure("No game was lost.").of("guess-limit")));
        } else if has(lost.last(), secret) {
            return Ok(());
        }
        let losing = lost.last_words();
        let finding = fail(format!(
            "The game is lost, but the secret, {secret}, is not shown. Print it after the last miss."
        ));
        Err(lost
            .last()
            .shows_that(finding.at(lost.last().row_where(|row| has_any(row, &losing)))))
    }

    /// All the guesses so far are printed before each guess.
    pub(super) fn lists_the_guesses(&self) -> Judged {
        let (lost, length) = (self.lost()?, self.length()?.min(self.limit));
        if length < 2 {
            return Err(lost
                .last()
                .shows_that(unsure("It takes only one guess."))
                .of("guess-limit"));
        }
        let (misses, mut blanks) = (self.misses(length)?, Vec::new());
        for (used, said) in lost.said.iter().enumerate().take(length).skip(1) {
            let (guesses, newest) = (&misses[..used], misses[used - 1]);
            let missing = guesses.iter().copied().find(|&guess| !has(said, guess));
            let list = said.row_where(|row| {
                slips::printed_array(row).is_some()
                    || mentions(row, "far guessed previous tried") && !mentions(row, "secret")
            });
            if let Some(guess) = missing.or(lags(said, guesses).then_some(newest)) {
                let advice = slips::printed_array(said)
                    .unwrap_or("Store each guess, and then print all that are stored.");
                let finding = fail(format!(
                    "Before guess {}, the guesses so far do not include {guess}. {advice}",
                    used + 1
                ));
                return Err(said.shows_that(finding.at(list)));
            }
            let lists = said
                .lines()
                .filter(|line| guesses.iter().all(|&guess| has(line, guess)));
            blanks.push(
                lists
                    .map(|line| {
                        times(line, 0) + line.matches("-1").count() + line.matches("null").count()
                    })
                    .max(),
            );
        }
        // Unused places of an array get fewer with each guess.
        if blanks.len() > 1
            && blanks
                .windows(2)
                .all(|pair| pair[0] > pair[1] && pair[1].is_some())
        {
            let finding = fail(
                "The list also shows places of the array that hold no guess yet. Print only as many as were made.",
            );
            return Err(lost
                .after(2)
                .shows_that(finding.at(lost.after(2).row_where(|row| has(row, misses[0])))));
        }
        self.lists_a_zero()?;
        self.forgets_the_first_game()
    }

    fn lists_a_zero(&self) -> Judged {
        let length = self.length()?;
        if !self.can_guess_zero() || length < 3 {
            return Ok(());
        }
        let misses = &self.misses(length)?[1..];
        let game = self.play(&[&[0], misses].concat())?;
        if !game.is_over || game.guesses() != length || shows(game.after(2), 0) {
            return Ok(());
        }
        let finding = fail(
            "A guess of 0 is not listed. Go by how many guesses were made, not by which are 0.",
        );
        let list = game
            .after(2)
            .rows()
            .into_iter()
            .rfind(|row| has(row, misses[0]));
        Err(game
            .after(2)
            .shows_that(finding.at(list.map_or(Spot::Main, Spot::from))))
    }

    pub(super) fn forgets_the_first_game(&self) -> Judged {
        let (Some(second), first) = (self.second_game_in_reverse(), self.lost()?) else {
            return Ok(());
        };
        let old = self.misses(2)?;
        let is_list = |row: &str| old.iter().all(|&guess| has(row, guess));
        let is_usual = |row: &str| {
            first
                .after(0)
                .lines()
                .any(|other| is_list(other) && wording(other) == wording(row))
        };
        let opening = second
            .run()
            .excerpt(second.after(0).range.start..second.after(1).range.end);
        let Some(row) = opening.rows().into_iter().find(|row| {
            is_list(row) && !is_usual(row) && self.length().is_ok_and(|length| length > 2)
        }) else {
            return Ok(());
        };
        Err(opening.shows_that(fail("The second game lists the first one's guesses. Start each game with an empty list.").at(row)))
    }
}

/// What is `said` after a guess that is too low, and after one that is too high.
fn point_the_right_way(said: [&Excerpt; 2], reading: Spot) -> Judged {
    let own = [0, 1].map(|place| own_clauses(said[place], &[said[1 - place]]));
    let read = own.each_ref().map(|own| direction(own));
    let is_right =
        [0, 1].map(|place| read[place].map(|hint| hint.secret_is_higher == (place == 0)));
    let is_certain = read.iter().flatten().all(|hint| hint.is_certain);
    let finding = match is_right {
        _ if own.iter().all(Vec::is_empty) => fail("It says the same whether the guess is too low or too high. Compare it with the secret.")
            .doubted_if(**said[0] != **said[1], "Only its numbers or signs differ."),
        [Some(true), Some(true)] => return Ok(()),
        [Some(false), Some(false)] if is_certain => fail("The hints point the wrong way. Swap `<` and `>`, or the two messages."),
        [Some(false), Some(true)] | [Some(true), Some(false)] if is_certain => fail("Both hints point the same way."),
        [Some(_), None] | [None, Some(_)] if own.iter().any(Vec::is_empty) => fail("Only one of the two directions gets a hint."),
        [Some(true), None] | [None, Some(true)] => return Ok(()),
        _ => unsure("The two hints differ, but do they point the right way?"),
    };
    let wrong = said[usize::from(is_right[0] == Some(true))];
    let hint = wrong
        .rows()
        .into_iter()
        .find(|row| direction(&clauses(row)).is_some());
    Err(wrong.shows_that(finding.at(hint.map_or(reading, Spot::from))))
}

/// Whether `said` lists all the `guesses` but the newest, in a line or in lines of one wording.
/// A hint that repeats the newest must not hide that.
fn lags(said: &str, guesses: &[i64]) -> bool {
    let Some((&newest, older)) = guesses.split_last().filter(|_| guesses.len() > 2) else {
        return false;
    };
    let lists: Vec<String> = alike_lines(said)
        .values()
        .map(|lines| lines.join("\n"))
        .filter(|list| older.iter().all(|&guess| has(list, guess)))
        .collect();
    !lists.is_empty() && !lists.iter().any(|list| has(list, newest))
}
