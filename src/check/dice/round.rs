//! The judges of what a Dice Game does in each round.

use super::DiceGame;
use super::faces::Face;
use crate::check::bound::Bound;
use crate::check::finding::{Fact, Finding, Judged, Spot, fail, unsure};
use crate::check::reading::sides::{Side, Voice};
use crate::check::reading::winner::Outcomes;
use crate::check::reading::{first_difference, less, mentions, numbers, pattern, shows};
use crate::check::run::Pick;
use crate::check::run::Sight;
use crate::check::slips;

impl DiceGame<'_> {
    /// The loop repeats as often as the handout says.
    pub(super) fn plays_every_round(&self) -> Judged {
        let (pairs, due) = (&self.rounds()?.pairs, self.rules.rounds() as usize);
        if pairs.len() == due {
            return Ok(());
        }
        let run = &self.usual().run;
        let finding = fail(format!(
            "It plays {} rounds, not {due}. Count with `i = 1; i <= {due}`, or with `i = 0; i < {due}`.",
            pairs.len()
        ));
        Err(run
            .all()
            .shows_that(finding.at(Spot::LoopOfDraw(run.clone(), pairs[0][0]))))
    }

    pub(super) fn bound(&self) -> Bound {
        Bound {
            subject: "A die",
            low: 1,
            high: self.rules.sides().into(),
        }
    }

    /// Each side has an unbiased die, numbered from 1.
    pub(super) fn has_fair_dice(&self) -> Judged {
        for die in 0..2 {
            let (kind, picks) = (self.kind_of(die)?, self.even_picks(die)?);
            let see = |pick| self.number_of(die, pick);
            let numbers: Vec<_> = picks.iter().map(|&pick| see(pick).value()).collect();
            let share =
                |number: &Option<i64>| numbers.iter().filter(|other| *other == number).count();
            let is_even = numbers
                .iter()
                .flatten()
                .all(|&number| share(&Some(number)) == picks.len() / self.rules.sides() as usize);
            let judged = self.bound().judge(kind, &see).and_then(|()| match is_even {
                true => Ok(()),
                false => Err(fail("Some faces come more often than others. Rounding halves the chance of both ends: cut the fraction off instead.")),
            });
            if let Err(finding) = judged {
                let is_outside = |number: &Option<i64>| {
                    number.is_some_and(|number| !(1..=self.bound().high).contains(&number))
                };
                let sides = self.rules.sides();
                let otherwise = if kind.is_signed(sides) {
                    Pick::below_zero(sides - 1, sides)
                } else {
                    picks[0]
                };
                let run = self.all_alike(
                    numbers
                        .iter()
                        .position(is_outside)
                        .map_or(otherwise, |place| picks[place]),
                )?;
                let may_add_later = self.reading()?.is_hidden
                    && kind.size().is_none_or(|size| size == self.bound().high)
                    && self.examiner.source.has(Sight::AdjustsDraw);
                let finding = finding.doubted_if(
                    may_add_later,
                    "Its rolls are not shown, and it may add to them later.",
                );
                let spot = Spot::Draw(run.clone(), self.rounds()?.pairs[0][die]);
                return Err(self.round_at(&run, None)?.shows_that(finding.at(spot)));
            }
        }
        slips::has_fresh_seed(self.examiner.source)
    }

    /// Rolls that are far apart and near, both ways round.
    fn pairs(&self) -> Fact<Vec<[Face; 2]>> {
        let faces = self.faces()?;
        let top = faces.len() - 1;
        let pairs = [
            self.outcomes()?[0],
            [faces[top], faces[top - 2]],
            [faces[top], faces[0]],
        ];
        Ok(pairs
            .into_iter()
            .flat_map(|[high, low]| [[high, low], [low, high]])
            .collect())
    }

    /// Both rolls are displayed, in every round.
    pub(super) fn shows_both_rolls(&self) -> Judged {
        for pair in self.pairs()? {
            let (run, [first, second]) = (self.all_rounds(pair)?, pair.map(|face| face.value));
            let (shown, round) = (self.in_each_round(&run)?, self.round_at(&run, None)?);
            let Some(die) = (0..2).find(|&die| !shown.contains(&pair[die].value.abs())) else {
                continue;
            };
            let (missing, other) = (pair[die].value, pair[1 - die].value);
            let finding = fail(format!(
                "Every round was {first} against {second}, but the {missing} is not shown each time. Print both rolls inside the loop."
            ));
            // Where the other roll is printed twice, one of the two should be this one.
            let twins: Vec<_> = round
                .rows()
                .into_iter()
                .filter(|row| shows(row, other as f64))
                .collect();
            let spot = match &twins[..] {
                [_, _, ..] => twins[die].clone().into(),
                _ => Spot::Draw(run.clone(), self.rounds()?.pairs[0][die]),
            };
            let is_drawn = self.reading()?.is_hidden && self.has_pictures()?;
            return Err(round.shows_that(
                finding
                    .at(spot)
                    .doubted_if(is_drawn, "The rolls may be shown, but not as numbers."),
            ));
        }
        Ok(())
    }

    fn has_pictures(&self) -> Fact<bool> {
        let faces = self.faces()?;
        Ok(self.all_rounds([faces[0]; 2])?.text != self.all_rounds([faces[1]; 2])?.text)
    }

    /// The absolute difference between the two rolls is displayed.
    pub(super) fn shows_the_difference(&self) -> Judged {
        for pair in self.pairs()? {
            let (run, [first, second]) = (self.all_rounds(pair)?, pair.map(|face| face.value));
            let (difference, rounds) = (first.abs_diff(second) as i64, self.whole_rounds(&run)?);
            let negative = pattern(&format!(r"[\s:=(]-{difference}\b"));
            let times = self
                .in_each_round(&run)?
                .iter()
                .filter(|&&number| number == difference)
                .count();
            let problem = match negative.find_iter(&run.text).count() / rounds {
                negatives if times > negatives => continue,
                0 => {
                    "that is not shown in each round. Print `Math.abs` of one roll minus the other"
                        .to_owned()
                }
                _ => format!("it shows -{difference}. `Math.abs` takes the sign away"),
            };
            let round = self.round_at(&run, None)?;
            let has_other_number =
                |row: &str| !less(&numbers(row), &[first as f64, second as f64, 1.0]).is_empty();
            let named = round.rows().into_iter().find(|row| {
                negative.is_match(row) || mentions(row, "difference diff apart gap margin")
            });
            let finding = fail(format!(
                "The difference between {first} and {second} is {difference}, but {problem}."
            ));
            let finding = round
                .shows_that(finding.at(named.unwrap_or_else(|| round.row_where(has_other_number))));
            // A round without any number lacks one print, not two.
            return Err(
                if self.reading()?.is_hidden && self.handout.demands("rolls-shown") {
                    finding.of("rolls-shown")
                } else {
                    finding
                },
            );
        }
        Ok(())
    }

    /// The rolls of a round that the first die wins, the second, and neither.
    pub(super) fn outcomes(&self) -> Fact<[[Face; 2]; 3]> {
        let faces = self.faces()?;
        let inset = usize::from(faces.len() > 3);
        let (high, low) = (faces[faces.len() - 1 - inset], faces[inset]);
        Ok([[high, low], [low, high], [high, high]])
    }

    /// Who "I" is, and whose die is rolled first, if the labels tell.
    pub(super) fn sides(&self) -> Fact<(Voice, Option<Side>)> {
        let pair = self.outcomes()?[0];
        let run = self.all_rounds(pair)?;
        let voice = Voice::of(&run.text);
        let (shown, [first, second]) = (
            self.in_each_round(&run)?,
            pair.map(|face| face.value.unsigned_abs() as u32),
        );
        let side = match pair.map(|face| shown.contains(&face.value.abs())) {
            [true, false] => voice.owner_of_one(&run.text, first, second),
            [false, true] => voice
                .owner_of_one(&run.text, second, first)
                .map(Side::other),
            _ => voice.owner(&run.text, [first, second]),
        };
        Ok((voice, side))
    }

    /// Who won the round is displayed, or that it is a tie. The highest roll wins.
    pub(super) fn names_the_round_winner(&self) -> Judged {
        let (outcomes, rounds) = (self.outcomes()?, self.enough_rounds()?);
        // Only one late round differs, so the grand winner stays the same.
        let with = |outcome| {
            let mut all = vec![outcomes[0]; rounds];
            (all[0], all[rounds - 2]) = (outcomes[2], outcome);
            self.play_faces(&all)
        };
        let runs = [with(outcomes[0])?, with(outcomes[1])?, with(outcomes[2])?];
        let start = Some(first_difference(&runs[0].text, &runs[1].text));
        let (voice, first) = self.sides()?;
        let outcomes = Outcomes {
            said: runs.each_ref().map(|run| run.all()),
            quoted: [
                self.round_at(&runs[0], start)?,
                self.round_at(&runs[1], start)?,
                self.round_at(&runs[2], start)?,
            ],
            labels: [
                "With the first die higher",
                "With the second higher",
                "With equal rolls",
            ]
            .map(String::from),
            what: "round",
        };
        outcomes
            .name_the_winner(voice, first, Side::Computer)
            .and_then(|()| outcomes.call_a_tie())
    }

    /// The program's own number, if that leaves room for a win of each side and a tie.
    pub(super) fn enough_rounds(&self) -> Result<usize, Finding> {
        let rounds = self.rounds()?.pairs.len();
        (rounds >= 4)
            .then_some(rounds)
            .ok_or_else(|| unsure("It plays too few rounds to tell.").of("rounds"))
    }
}
