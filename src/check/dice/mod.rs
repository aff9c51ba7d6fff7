//! The Dice Game's requirements.

mod rolls;

use rolls::{Dice, Face};

use super::Requirements;
use super::examiner::Examiner;
use super::program::Source;
use super::reading::sides::{Side, Voice, judge_tie};
use super::reading::{
    clauses, first_difference, less, lines_from, numbers, pattern, shows, times, wording,
};
use super::sheet::{Finding, Judged, Sheet, fail, unsure};
use super::transcript::{Transcript, side_by_side};
use crate::games::dice::Rules;

pub fn requirements(rules: Rules) -> Requirements {
    vec![
        ("rounds", format!("there are {}", rules.rounds())),
        (
            "die-range",
            format!(
                "both dice show 1 to {}, each face as likely as the others",
                rules.sides()
            ),
        ),
        ("rolls-shown", "both rolls of each round are shown".into()),
        ("difference", "it is shown, right and never negative".into()),
        ("round-winner", "the higher roll is named, or a tie".into()),
        ("totals", "all three counters are shown and right".into()),
        (
            "grand-winner",
            "the side with more rounds is named, and an overall tie is called one".into(),
        ),
        ("for-loop", "the source has one".into()),
    ]
}

pub fn for_loop(source: &Source) -> Judged {
    let found = source.loops.iter().find(|found| found.is_for);
    found.map(drop).ok_or_else(|| {
        fail("The source has no `for` loop, and the assignment gives no credit for another kind.")
    })
}

pub fn examine(rules: Rules, examiner: &mut Examiner, sheet: &mut Sheet) -> Judged {
    let mut dice = Dice::find(rules, examiner, sheet)?;
    let faces = dice.judge_faces(sheet)?;
    let (high, low) = (faces[faces.len() - 2], faces[1]);
    let uneven = dice.all_rounds([high, low])?.text();
    let voice = Voice::of(&uneven);
    let first = voice.owner(&uneven, [high.value, low.value]);
    let mut game = Game {
        dice,
        faces,
        voice,
        first,
    };

    sheet.set("rolls-shown", game.rolls_shown());
    sheet.set_after(
        &["die-range", "rolls-shown"],
        "difference",
        game.difference(),
    );
    sheet.set_after(
        &["die-range", "rolls-shown"],
        "round-winner",
        game.round_winner(),
    );
    sheet.set_after(
        &["die-range", "rounds", "round-winner"],
        "totals",
        game.totals(),
    );
    sheet.set_after(
        &["die-range", "round-winner", "totals"],
        "grand-winner",
        game.grand_winner(),
    );
    Ok(())
}

struct Game<'a, 'b> {
    dice: Dice<'a, 'b>,
    /// Lowest first, and at least four.
    faces: Vec<Face>,
    voice: Voice,
    /// Whose die is rolled first, if the labels tell.
    first: Option<Side>,
}

/// How many rounds the first die wins, the second, and neither.
type Counts = [usize; 3];

impl Game<'_, '_> {
    /// Rolls that are far apart and near, both ways round.
    fn pairs(&self) -> Vec<[Face; 2]> {
        let top = self.faces.len() - 1;
        let pairs = [[top - 1, 1], [top, top - 2], [top, 0]]
            .map(|pair| pair.map(|place| self.faces[place]));
        pairs
            .into_iter()
            .flat_map(|[high, low]| [[high, low], [low, high]])
            .collect()
    }

    fn rolls_shown(&mut self) -> Judged {
        for pair in self.pairs() {
            let run = self.dice.all_rounds(pair)?;
            if let Some(missing) = pair
                .iter()
                .find(|face| !self.dice.in_each_round(&run).contains(&face.value))
            {
                let [first, second] = pair.map(|face| face.value);
                let message = format!(
                    "Every round was {first} against {second}, but the {} is not shown each time. Print both rolls inside the loop.",
                    missing.value
                );
                return Err(fail(message).showing(self.dice.first_round(&run)));
            }
        }
        Ok(())
    }

    fn difference(&mut self) -> Judged {
        for pair in self.pairs() {
            let run = self.dice.all_rounds(pair)?;
            let (text, [first, second]) = (run.text(), pair.map(|face| face.value));
            let difference = first.abs_diff(second);
            let negatives = pattern(&format!(r"[\s:=(]-{difference}\b"))
                .find_iter(&text)
                .count();
            let problem = match times(&text, difference) {
                all if all - negatives.min(all) >= self.dice.rounds() => continue,
                _ if negatives >= self.dice.rounds() => {
                    format!("it shows -{difference}. `Math.abs` takes the sign away")
                }
                _ => {
                    "that is not shown in each round. Print `Math.abs` of one roll minus the other"
                        .to_owned()
                }
            };
            let message = format!(
                "The difference between {first} and {second} is {difference}, but {problem}."
            );
            return Err(fail(message).showing(self.dice.first_round(&run)));
        }
        Ok(())
    }

    /// The rolls of a round that the first die wins, the second, and neither.
    fn outcomes(&self) -> [[Face; 2]; 3] {
        let (high, low) = (self.faces[self.faces.len() - 2], self.faces[1]);
        [[high, low], [low, high], [high, high]]
    }

    fn round_winner(&mut self) -> Judged {
        // Only one late round differs, so the grand winner stays the same.
        let (outcomes, rounds) = (self.outcomes(), self.dice.rounds());
        let mut runs = Vec::new();
        for outcome in outcomes {
            let mut all = vec![outcomes[0]; rounds];
            (all[0], all[rounds - 2]) = (outcomes[2], outcome);
            runs.push(self.dice.play(&all)?);
        }
        let texts = [0, 1, 2].map(|place| runs[place].text());
        let texts = texts.each_ref().map(String::as_str);
        let judged = self
            .voice
            .judge_winner(texts, self.first, Side::Computer, "round")
            .and(judge_tie(texts, "round"));
        let start = first_difference(texts[0], texts[1]).saturating_sub(2);
        let (labels, length) = (
            [
                "With the first die higher",
                "With the second higher",
                "With equal rolls",
            ],
            self.dice.lines_a_round(),
        );
        judged.map_err(|finding| {
            finding.showing(side_by_side(
                labels,
                texts.map(|text| lines_from(text, start, length + 1)),
            ))
        })
    }

    /// A game with these counts, and what it says from its last round on. That round is a tie if
    /// any is.
    fn ending(&mut self, counts: Counts) -> Result<(Transcript, String), Finding> {
        let mut all: Vec<[Face; 2]> = self
            .outcomes()
            .into_iter()
            .zip(counts)
            .flat_map(|(rolls, count)| vec![rolls; count])
            .collect();
        let run = self.dice.play(&all)?;
        let [high, low] = [self.faces[self.faces.len() - 1], self.faces[0]];
        let last = all.len() - 1;
        all[last] = if counts[2] > 0 {
            [high; 2]
        } else {
            [low, high]
        };
        let (text, other) = (run.text(), self.dice.play(&all)?.text());
        let start = first_difference(&text, &other).min(text.lines().count().saturating_sub(4));
        Ok((run, lines_from(&text, start, usize::MAX)))
    }

    fn totals(&mut self) -> Judged {
        let rounds = self.dice.rounds();
        let (some, few) = (rounds / 3, rounds / 6);
        for counts in [
            [rounds - some - few, some, few],
            [few + 1, rounds - 2 * few - 1 - some / 4, few + some / 4],
        ] {
            let (run, ending) = self.ending(counts)?;
            // A line that every round has is no part of the totals, unless nothing else has numbers.
            let wordings: Vec<String> = run.text().lines().map(wording).collect();
            let is_final = |line: &&str| {
                let own = wording(line);
                2 * wordings.iter().filter(|other| **other == own).count() < rounds
            };
            let summary: String = ending
                .lines()
                .filter(is_final)
                .flat_map(|line| [line, "\n"])
                .collect();
            let has_numbers = less(&numbers(&summary), &[rounds as f64]).len() > 1;
            let shown = if has_numbers { &summary } else { &ending };

            let side = self.first.unwrap_or(Side::Computer);
            let [first, second, ties] = counts.map(|count| count as u32);
            let due = format!(
                "{} won {first} rounds, {} {second}, and {ties} were tied",
                side.name(),
                side.other().name()
            );
            let problem = match [first, second, ties]
                .into_iter()
                .find(|&count| !shows(shown, count))
            {
                Some(missing) => format!(
                    "the end does not show {missing}. Does each counter start at 0 before the loop, go up in its own branch, and get printed?"
                ),
                None if self.first.is_some()
                    && self.voice.owner(&summary, [first, second]) == Some(side.other()) =>
                {
                    "the end gives each side the other's count. Are two counters swapped?"
                        .to_owned()
                }
                None => continue,
            };
            return Err(fail(format!("Here {due}, but {problem}")).showing(run.evidence(&ending)));
        }
        Ok(())
    }

    fn grand_winner(&mut self) -> Judged {
        let rounds = self.dice.rounds();
        let level = |each: usize| [each, each, rounds - 2 * each];
        let ahead = |[first, second, ties]: Counts| [first + 1, second - 1, ties];
        let swapped = |[first, second, ties]: Counts| [second, first, ties];
        // With few ties, and with more ties than wins.
        for tied in [
            level((rounds - 1) * 2 / 5 + usize::from(rounds < 8)),
            level((rounds / 8).max(1)),
        ] {
            let endings = [
                self.ending(ahead(tied))?.1,
                self.ending(swapped(ahead(tied)))?.1,
                self.ending(tied)?.1,
            ];
            let texts = endings.each_ref().map(String::as_str);
            let judged = self
                .voice
                .judge_winner(texts, self.first, Side::Computer, "game")
                .and(judge_tie(texts, "game"));
            let labels = [ahead(tied), swapped(ahead(tied)), tied].map(|[first, second, ties]| {
                format!("After {first} rounds to {second}, and {ties} tied")
            });
            let last_lines =
                |text: &str| lines_from(text, text.lines().count().saturating_sub(6), 6);
            judged.map_err(
                |finding| match texts.iter().all(|text| clauses(text).is_empty()) {
                    true => unsure("Its ending has no words."),
                    false => finding.showing(side_by_side(labels, texts.map(last_lines))),
                },
            )?;
        }
        Ok(())
    }
}
