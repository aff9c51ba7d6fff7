//! The judges of how a Guessing Game goes: its secret, its length, and what counts as a guess.

use super::GuessingGame;
use super::games::Played;
use crate::check::finding::{Fact, Judged, Spot, fail, unsure};
use crate::check::reading::{clauses, has_any, less, mentions, own_clauses};
use crate::check::run::Draw;
use crate::check::run::Pick;
use crate::check::slips;
use crate::check::table::RUNS;
use crate::wording::count;

const LOSING: &str = "lose lost loser out sorry over luck fail failed unfortunately";

impl GuessingGame<'_> {
    /// The secret is a whole number of the range, both ends included.
    pub(super) fn draws_from_the_range(&self) -> Judged {
        let (secret, lost) = (self.secret()?, self.lost()?);
        let spot = Spot::Draw(lost.run().clone(), secret.draw);
        let is_later = |at: usize| at > lost.after(0).range.end;
        let redraws = lost
            .run()
            .draws
            .iter()
            .filter(|draw| draw.kind == secret.kind && is_later(draw.at));
        if redraws.count() > 1 && (secret.kind != Draw::Fraction || self.changes_its_secret()?) {
            return Err(lost.after(1).shows_that(
                fail("A new secret is drawn for each guess. Draw it once, before the loop.")
                    .at(spot),
            ));
        }
        if let Err(finding) = self.bound.judge(secret.kind, &|pick| self.secret_of(pick)) {
            let is_low_right = self
                .own_range()
                .is_some_and(|range| *range.start() == self.bound.low);
            let pick = if is_low_right {
                Pick::top
            } else {
                Pick::bottom
            }(self.bound.faces());
            let game = self.probe(
                &secret.habits,
                pick,
                &[self.secret_of(pick).value().unwrap_or(secret.value)],
            );
            return Err(game.last().shows_that(finding.at(spot).of("secret-range")));
        }
        slips::has_fresh_seed(self.examiner.source)
    }

    /// A fraction may also be drawn to vary a message, but is then made into another number.
    fn changes_its_secret(&self) -> Fact<bool> {
        let draws = &self.lost()?.run().draws;
        let made = draws[self.secret()?.draw].made;
        Ok(made.is_some() && draws.iter().filter(|draw| draw.made == made).count() > 2)
    }

    /// The user gets only so many guesses.
    pub(super) fn limits_the_guesses(&self) -> Judged {
        let (lost, limit) = (self.lost()?, self.limit);
        let problem = match lost.guesses() {
            taken if taken == limit && lost.is_over => return self.lets_the_last_guess_win(),
            taken if taken <= limit && lost.run().went_wrong() => {
                return Err(unsure("No game was lost.").of(RUNS));
            }
            1 => "It is over after one guess. Ask in a loop".to_owned(),
            taken if lost.is_over => format!(
                "It takes {taken} guesses, not {limit}. Check where the count starts, and `<` against `<=`"
            ),
            _ => format!(
                "It still asks after {limit} wrong guesses. Count them, and check the count in the loop's condition"
            ),
        };
        let finding = fail(problem + ".").at(self.loop_of(lost.first_prompt.as_ref()));
        Err(lost.after(limit).shows_that(finding.of("guess-limit")))
    }

    fn lets_the_last_guess_win(&self) -> Judged {
        let (lost, early, late) = (self.lost()?, self.won(0)?, self.won(self.limit - 1)?);
        let mut usual = lost.replies();
        usual.pop();
        usual.push(early.last());
        let losing = own_clauses(lost.last(), &usual);
        let is_losing = |row: &str| {
            clauses(row)
                .iter()
                .any(|clause| losing.contains(clause) && mentions(clause, LOSING))
        };
        let is_like_a_loss = own_clauses(late.last(), &lost.replies()).is_empty()
            && !own_clauses(early.last(), &lost.replies()).is_empty();
        if !is_like_a_loss && !is_losing(late.last()) {
            return Ok(());
        }
        let finding = fail(format!(
            "The last guess, {}, is right, but the game is called lost. Test for a win before you test for the limit.",
            self.secret()?.value
        ));
        let finding = late
            .last()
            .shows_that(finding.at(late.last().row_where(is_losing)));
        // If every win is called a loss, the limit is not to blame.
        Err(if !early.is_over || is_losing(early.last()) {
            finding.of("win")
        } else {
            finding
        })
    }

    /// If the user guesses the secret, a message says so, and the game ends.
    pub(super) fn ends_at_a_win(&self) -> Judged {
        let (secret, lost) = (self.secret()?.value, self.lost()?);
        let mut losing = lost.last_words();
        losing.retain(|clause| lost.is_over && tells_of_a_loss(clause));
        for misses in [0, self.length()?.saturating_sub(2).min(2)] {
            let won = self.won(misses)?;
            let (said, its_loop) = (won.last(), self.loop_of(won.first_prompt.as_ref()));
            let finding = if !won.is_over {
                fail(format!("The secret is {secret}, but guessing it does not end the game. Leave the loop after a right guess.")).at(its_loop)
            } else if own_clauses(said, &lost.replies()).is_empty() {
                fail(
                    "A right guess gets no message of its own. Tell the player that they have won.",
                )
                .at(its_loop)
            } else if let Some(row) = said.rows().into_iter().find(|row| has_any(row, &losing)) {
                fail("A won game also gets the message of a lost one. Print that only if no guess was right.").at(row)
            } else {
                continue;
            };
            return Err(said.shows_that(finding));
        }
        Ok(())
    }

    /// A number that was already guessed does not count, and gets a reminder.
    pub(super) fn forgives_a_repeat(&self) -> Judged {
        let (lost, length, misses) = (self.lost()?, self.length()?, self.misses(usize::MAX)?);
        if length < 2 {
            return Err(lost
                .last()
                .shows_that(unsure("It takes only one guess."))
                .of("guess-limit"));
        }
        let mut reminder = Vec::new();
        // A repeat of the guess just made, of the first, and of the last but one.
        for (made, repeated) in [(1, 0), (length - 1, 0), (length - 1, length - 2)] {
            let (guess, rest) = (misses[repeated], &misses[made..length]);
            let game = self.play(&[&misses[..made], &[guess], rest].concat())?;
            let reply = game.after(made + 1);
            reminder = own_clauses(reply, &lost.replies());
            let problem = match (game.guesses() <= length, reminder.is_empty()) {
                (true, false) => "gets a reminder, but still costs a guess. Count only a new one",
                (false, true) if lost.is_over => "gets no reminder",
                (_, true) => {
                    "is taken as a new guess. Search all the guesses so far before you count one"
                }
                (false, false) => continue,
            };
            let row = reply.rows().into_iter().find(|row| has_any(row, &reminder));
            let finding = fail(format!("Guessing {guess} a second time {problem}."))
                .at(row.map_or(self.reading_of(lost), Spot::from));
            let finding = if game.run().went_wrong() {
                finding.of(RUNS)
            } else {
                finding
            };
            return Err(reply.shows_that(finding));
        }
        if !lost.is_over && self.handout.demands("guess-limit") {
            return Err(
                unsure("No game was lost, so the cost of a guess is unknown.").of("guess-limit"),
            );
        }
        self.takes_new_guesses(&reminder)
    }

    /// A guess that is new is never called a repeat: neither 0, nor one from the game before.
    fn takes_new_guesses(&self, reminder: &[String]) -> Judged {
        let is_reminder =
            |text: &str| less(reminder, &clauses(text)).is_empty() || mentions(text, "already");
        let has_reminder = |text: &str| {
            is_reminder(text) && self.lost().is_ok_and(|lost| !is_reminder(lost.after(1)))
        };
        let is_of_it = |row: &str| has_any(row, reminder);
        if self.can_guess_zero() {
            let game = self.play(&[0])?;
            if has_reminder(game.last()) {
                let finding = fail(
                    "A first guess of 0 is called a repeat. A new `int[]` is full of zeros, so search only the places in use.",
                );
                return Err(game
                    .last()
                    .shows_that(finding.at(game.last().row_where(is_of_it))));
            }
        }
        let Some(second) = self.second_game_in_reverse() else {
            return Ok(());
        };
        let Some(used) = (1..=second.guesses()).find(|&used| has_reminder(second.after(used)))
        else {
            return Ok(());
        };
        let finding = fail(format!(
            "In the second game, after {}, one of the first game's is called a repeat. Start each game with an empty list.",
            count(used as u64, "guess")
        ));
        let finding = second
            .after(used)
            .shows_that(finding.at(second.after(used).row_where(is_of_it)));
        Err(
            if self.handout.demands("guess-list") && self.forgets_the_first_game().is_err() {
                finding.of("guess-list")
            } else {
                finding
            },
        )
    }

    pub(super) fn can_guess_zero(&self) -> bool {
        (self.bound.low..=self.bound.high).contains(&0)
            && self.secret().is_ok_and(|secret| secret.value != 0)
    }

    /// The line that reads the guesses.
    pub(super) fn reading_of(&self, game: &Played) -> Spot {
        game.first_prompt
            .as_ref()
            .map_or(Spot::Main, |prompt| Spot::from(&prompt.place))
    }
}

fn tells_of_a_loss(clause: &str) -> bool {
    mentions(clause, "lose lost loser") && !clause.contains('0') && !mentions(clause, "win won")
        || clause.contains("out of guesses")
        || clause.contains("ran out")
}
