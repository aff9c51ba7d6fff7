//! The judges of how a Dice Game ends.

use super::DiceGame;
use super::faces::Face;
use crate::check::finding::{Fact, Judged, fail};
use crate::check::reading::sides::Side;
use crate::check::reading::winner::{Outcomes, TIE};
use crate::check::reading::{
    alike_lines, first_difference, less, mentions, numbers, shows, wording,
};
use crate::check::transcript::Excerpt;

/// How many rounds the first die wins, the second, and neither.
type Counts = [u32; 3];

/// Only then can a label be matched with its count.
fn are_unlike([won, lost, tied]: Counts) -> bool {
    won != lost && won != tied && lost != tied
}

impl DiceGame<'_> {
    /// What a game with these counts says from its last round on. That round is a tie if any is.
    fn ending(&self, counts: Counts) -> Fact<Excerpt> {
        let outcomes = self.outcomes()?.into_iter().zip(counts);
        let mut all: Vec<[Face; 2]> = outcomes
            .flat_map(|(rolls, count)| vec![rolls; count as usize])
            .collect();
        let (run, faces, last) = (self.play_faces(&all)?, self.faces()?, all.len() - 1);
        let (high, low) = (faces[faces.len() - 1], faces[0]);
        all[last] = if counts[2] > 0 && !self.reading()?.is_hidden {
            [low; 2]
        } else {
            [low, high]
        };
        let row = first_difference(&run.text, &self.play_faces(&all)?.text);
        let row = row.min(run.text.lines().count().saturating_sub(4));
        Ok(run.from(run.text.split_inclusive('\n').take(row).map(str::len).sum()))
    }

    /// The rows of an `ending` that not every round has, unless those have no numbers.
    fn summary(&self, ending: &Excerpt) -> Fact<String> {
        let rounds = self.rounds()?.pairs.len();
        let alike = alike_lines(&ending.run.text);
        let is_final = |row: &&str| 2 * alike.get(&wording(row)).map_or(0, Vec::len) < rounds;
        let summary: String = ending.split_inclusive('\n').filter(is_final).collect();
        let has_numbers = less(&numbers(&summary), &[rounds as f64]).len() > 1;
        Ok(if has_numbers {
            summary
        } else {
            ending.to_string()
        })
    }

    /// Each side's wins and the ties are counted, and displayed at the end.
    pub(super) fn shows_the_totals(&self) -> Judged {
        let rounds = self.enough_rounds()? as u32;
        let (some, few) = (rounds / 3, (rounds / 6).max(1));
        let (voice, first) = self.sides()?;
        let side = first.unwrap_or(Side::Computer);
        for counts in [
            [rounds - some - few, some, few],
            [few + 1, rounds - 2 * few - 1, few],
        ] {
            let (ending, [won, lost, tied]) = (self.ending(counts)?, counts);
            let summary = self.summary(&ending)?;
            let needed = if self.handout.counts_ties { 3 } else { 2 };
            let missing = (0..needed).find(|&counter| !shows(&summary, counts[counter]));
            let is_swapped = first.is_some()
                && are_unlike(counts)
                && voice.owner(&summary, [won, lost]) == Some(side.other());
            let problem = match missing {
                Some(counter) => {
                    let name = [
                        format!("{}'s wins", side.name()),
                        format!("{}'s wins", side.other().name()),
                        "ties".to_owned(),
                    ];
                    format!(
                        "the counter of {} is wrong or not shown. Does it start at 0 before the loop, go up in its own branch, and get printed?",
                        name[counter]
                    )
                }
                None if is_swapped => {
                    "the end gives each side the other's count. Are two counters swapped?"
                        .to_owned()
                }
                None => continue,
            };
            let is_its_row = |row: &str| {
                let is_named = match missing {
                    Some(2) => mentions(row, TIE),
                    counter => voice.mentions(
                        row,
                        if counter == Some(1) {
                            side.other()
                        } else {
                            side
                        },
                    ),
                };
                summary.contains(row) && !numbers(row).is_empty() && is_named
            };
            let finding = fail(format!(
                "Here {} won {won} rounds, {} {lost}, and {tied} were tied, but {problem}",
                side.name(),
                side.other().name()
            ));
            let rows = ending.rows();
            let row = rows
                .iter()
                .find(|row| is_its_row(row))
                .or(rows.iter().rfind(|row| !numbers(row).is_empty()));
            let finding = ending.shows_that(finding.at(row.unwrap_or(&ending).clone()));
            let counts_as_it_names =
                is_swapped || shows(&summary, won + tied) || shows(&summary, lost + tied);
            return Err(
                match counts_as_it_names
                    && self.handout.demands("round-winner")
                    && self.names_the_round_winner().is_err()
                {
                    true => finding.of("round-winner"),
                    false => finding,
                },
            );
        }
        Ok(())
    }

    /// The grand winner is displayed, or that the game is an overall tie.
    pub(super) fn names_the_grand_winner(&self) -> Judged {
        let rounds = self.enough_rounds()? as u32;
        let (voice, first) = self.sides()?;
        // With few ties, and with more ties than wins.
        for each in [
            ((rounds - 1) * 2 / 5 + u32::from(rounds < 8)).min((rounds - 1) / 2),
            (rounds / 8).max(1),
        ] {
            let tied = rounds - 2 * each;
            let games = [
                [each + 1, each - 1, tied],
                [each - 1, each + 1, tied],
                [each, each, tied],
            ];
            let endings = [
                self.ending(games[0])?,
                self.ending(games[1])?,
                self.ending(games[2])?,
            ];
            let last_rows = |ending: &Excerpt| {
                ending
                    .rows()
                    .iter()
                    .rev()
                    .take(6)
                    .next_back()
                    .map_or(ending.clone(), |row| ending.run.from(row.range.start))
            };
            let outcomes = Outcomes {
                quoted: endings.each_ref().map(last_rows),
                said: endings,
                labels: games.map(|[first, second, ties]| {
                    format!("After {first} rounds to {second}, and {ties} tied")
                }),
                what: "game",
            };
            let judged = outcomes
                .name_the_winner(voice, first, Side::Computer)
                .and_then(|()| outcomes.call_a_tie());
            if let Err(finding) = judged {
                return Err(if self.miscounts(&outcomes.said, games)? {
                    finding.of("totals")
                } else {
                    finding
                });
            }
        }
        Ok(())
    }

    /// Whether it shows counts of the two sides' wins that are wrong, and may go by those.
    fn miscounts(&self, endings: &[Excerpt; 3], games: [Counts; 3]) -> Fact<bool> {
        let summaries = [
            self.summary(&endings[0])?,
            self.summary(&endings[1])?,
            self.summary(&endings[2])?,
        ];
        let has_counts = numbers(&summaries[0]) != numbers(&summaries[1])
            || numbers(&summaries[0]) != numbers(&summaries[2]);
        let is_right = |(summary, [first, second, _]): (&String, Counts)| {
            less(&[first, second].map(f64::from), &numbers(summary)).is_empty()
        };
        let (voice, first) = self.sides()?;
        let is_swapped = first.is_some()
            && are_unlike(games[0])
            && voice.owner(&summaries[0], [games[0][0], games[0][1]]) == first.map(Side::other);
        let is_wrong = is_swapped || has_counts && !summaries.iter().zip(games).all(is_right);
        Ok(is_wrong && self.handout.demands("totals") && self.shows_the_totals().is_err())
    }
}
