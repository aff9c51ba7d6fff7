//! How a Random Game must end: the file, the bonus and the winner.

use super::{EARLY, Game, Run};
use crate::check::program::Ending;
use crate::check::reading::sides::Side;
use crate::check::reading::{clauses, less, numbers, pattern, shows, wording, words};
use crate::check::sheet::{Finding, Judged, fail, unsure};
use crate::check::transcript::side_by_side;
use crate::games::random::Points;

const AHEAD: [[u32; 2]; 2] = [[97, 14], [20, 31]];
const BEHIND: [[u32; 2]; 2] = [[31, 20], [14, 97]];
const LEVEL: [[u32; 2]; 2] = [[60, 20], [20, 60]];
const JUST_AHEAD: [[u32; 2]; 2] = [[62, 20], [30, 70]];

impl Run {
    /// The one with the most numbers.
    fn file(&self) -> Option<&str> {
        self.transcript
            .files
            .values()
            .max_by_key(|content| numbers(content).len())
            .map(String::as_str)
    }

    /// The first turn whose points `text` lacks.
    fn missing_turn(&self, text: &str) -> Option<(usize, Points)> {
        (1..)
            .zip(self.points.iter().copied())
            .find(|(_, points)| !(shows(text, points.player) && shows(text, points.computer)))
    }

    fn ending_and_file(&self) -> String {
        format!("{}\n{}", self.ending(), self.file().unwrap_or_default())
    }
}

/// Whether `text` shows `exact` rounded any way, or not at all.
fn shows_about(text: &str, exact: f64) -> bool {
    numbers(text)
        .into_iter()
        .any(|number| (exact.floor() - 1e-6..=exact.ceil() + 1e-6).contains(&number))
}

impl Game<'_, '_> {
    pub(super) fn file_table(&self, runs: &[&Run]) -> Judged {
        let rule = pattern(r"^[^\w\s]*[\s|+]*([^\w\s] ?|_){3,}[^A-Za-z0-9]*$");
        for run in runs
            .iter()
            .filter(|run| run.transcript.ending != Ending::Stopped)
        {
            let Some(file) = run.file() else {
                return run.fails("It writes no file.", run.ending());
            };
            if file.is_empty() {
                return run.fails("Its file stays empty. Close the writer.", "");
            } else if let Some((turn, Points { player, computer })) = run.missing_turn(file) {
                return run.fails(format!("The file lacks turn {turn}'s points, {player} and {computer}. Open it once, and write both in each turn."), file);
            }
            let top: Vec<&str> = file
                .lines()
                .take_while(|line| {
                    !shows(line, run.points[0].player) && !shows(line, run.points[0].computer)
                })
                .collect();
            let Some(heading) = top
                .iter()
                .position(|line| line.contains(char::is_alphabetic))
            else {
                return run.fails(
                    "The file has no heading above the scores.",
                    &top.iter()
                        .copied()
                        .chain(file.lines().skip(top.len()).take(3))
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
            };
            if !top[heading..].iter().any(|line| rule.is_match(line.trim())) {
                return run.fails(
                    "The file has no line, such as ----------, between its heading and the scores.",
                    &file
                        .lines()
                        .take(top.len() + 2)
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
            }
        }
        Ok(())
    }

    pub(super) fn file_shown(&self, runs: &[&Run]) -> Judged {
        for run in runs {
            let (file, ending) = (run.file().unwrap_or_default(), run.ending());
            let lacks = |line: &&str| !less(&words(line), &words(ending)).is_empty();
            let advice = "Close the file, and then read every line of it into the message.";
            if let Some((turn, _)) = run.missing_turn(ending) {
                return run.fails(
                    format!("The end does not show the file's row for turn {turn}. {advice}"),
                    ending,
                );
            } else if let Some(line) = file.lines().find(lacks) {
                let finding = unsure(format!(
                    "The end shows every turn, but not the file's line \"{}\".",
                    line.trim()
                ));
                return Err(finding.showing(run.transcript.evidence(ending)));
            }
        }
        Ok(())
    }

    fn share(&self, total: u32) -> f64 {
        f64::from(total * self.rules.bonus_percent()) / 100.0
    }

    pub(super) fn bonus(&mut self, full: &Run, early: &Run) -> Judged {
        let (percent, max) = (self.rules.bonus_percent(), self.rules.max_points());
        let round = self.scaled([[13, 41], [21, 59]]);
        let last = self.turns - 1;
        let runs = [
            &self.play(&[&round[..], &round[..]].concat(), Some(2))?,
            &self.play(&self.usual(self.turns), Some(last))?,
        ];
        for run in [early].into_iter().chain(runs) {
            let (total, text) = (run.totals(run.turns()).computer, run.ending_and_file());
            let (share, due) = (self.share(total), f64::from(total) + self.share(total));
            let has_truncated = share.fract() == 0.0 && shows(&text, due - 1.0);
            if shows_about(&text, due) && !has_truncated {
                continue;
            }
            let slip = match () {
                () if has_truncated => format!(
                    "it shows {}. In floating point the product is a hair too low, so use `total * {percent} / 100`",
                    due - 1.0
                ),
                () if shows_about(run.file().unwrap_or_default(), share)
                    && !shows(run.ending(), total) =>
                {
                    continue;
                }
                () if shows_about(&text, share) => {
                    "that total is not shown. Is the bonus added to the computer's score?"
                        .to_owned()
                }
                () => format!(
                    "neither that nor the bonus of {share} is shown. Is it {percent}% of the computer's own total? In whole numbers, `{percent} / 100` is 0"
                ),
            };
            let message = format!("The game was ended with the computer at {total}, so it should have {due}, but {slip}.").replace("?.", "?");
            let finding = if self.first.is_some() || has_truncated {
                fail(message)
            } else {
                fail(message).doubted("It is not clear which side is which.")
            };
            return Err(finding.showing(run.transcript.evidence(run.ending())));
        }
        let total = full.totals(full.turns()).computer;
        match total > max && shows_about(&full.ending_and_file(), f64::from(total) + self.share(total)) {
            true => full.fails(format!("Every turn was played, so the computer should stay at {total}, but it gets the bonus."), full.ending()),
            false => Ok(()),
        }
    }

    /// It is judged by the program's own bonus, if that is wrong.
    pub(super) fn bonus_row(&self, early: &Run, is_bonus_wrong: bool) -> Judged {
        let Some(file) = early.file() else {
            return Err(unsure("There is no file."));
        };
        let last = early.points[early.points.len() - 1];
        let rest: Vec<&str> = file
            .lines()
            .skip_while(|line| !shows(line, last.computer))
            .skip(1)
            .collect();
        let share = self.share(early.totals(EARLY).computer);
        let is_bonus = |line: &str| {
            if is_bonus_wrong {
                numbers(line).len() > 1 || wording(line).contains("bonus")
            } else {
                shows_about(line, share)
            }
        };
        let near =
            |place: usize| rest[place.saturating_sub(1)..(place + 2).min(rest.len())].join("\n");
        let places: Vec<usize> = (0..rest.len())
            .filter(|&place| is_bonus(rest[place]))
            .collect();
        match places[..] {
            _ if places.iter().any(|&place| shows(&near(place), 0)) => Ok(()),
            [] if shows(&rest.concat(), 0) && wording(&rest.concat()).contains("bonus") => {
                Err(unsure(format!("The file has a row for the bonus, but not with its {share} points.")).showing(early.transcript.evidence(file)))
            }
            [] => early.fails(format!("The game was ended early, but the file has no row with the bonus of {share}. Write it before you close the file."), file),
            _ => early.fails("The file's bonus row does not have 0 for the player.", file),
        }
    }

    /// The player wins the first turn, the computer the second, and the others are tied, so that
    /// only the totals differ.
    fn ending(
        &mut self,
        first_two: [[u32; 2]; 2],
        ends_after: Option<usize>,
    ) -> Result<String, Finding> {
        let points = self.scaled(first_two.into_iter().chain(vec![[11, 11]; self.turns]));
        Ok(self.play(&points, ends_after)?.ending().to_owned())
    }

    pub(super) fn winner(&mut self, is_bonus_wrong: bool) -> Judged {
        let last_lines = |text: &String| {
            text.lines()
                .filter(|line| numbers(line).len() < 3)
                .collect::<Vec<_>>()
                .join("\n")
        };
        let endings = [
            self.ending(AHEAD, None)?,
            self.ending(BEHIND, None)?,
            self.ending(LEVEL, None)?,
        ];
        let labels = [
            "With the player ahead",
            "With the computer ahead",
            "With equal scores",
        ];
        let side = self.first.map(|_| Side::Player);
        self.voice
            .judge_winner(
                endings.each_ref().map(String::as_str),
                side,
                Side::Player,
                "game",
            )
            .map_err(|finding| {
                let finding = if is_bonus_wrong {
                    finding.doubted("This may only follow from `bonus`.")
                } else {
                    finding
                };
                finding.showing(side_by_side(labels, endings.each_ref().map(last_lines)))
            })?;
        if is_bonus_wrong
            || self.share(self.rules.max_points() * 9 / 10)
                < f64::from(self.rules.max_points()) / 25.0 + 2.0
        {
            return Ok(());
        }
        let [ahead, behind, overtaken] =
            [AHEAD, BEHIND, JUST_AHEAD].map(|turns| self.ending(turns, Some(EARLY)));
        let (winning, overtaken) = (
            less(&clauses(&ahead?), &clauses(&behind.clone()?)),
            overtaken?,
        );
        match !winning.is_empty() && less(&winning, &less(&clauses(&overtaken), &clauses(&behind?))).is_empty() {
            true => Err(fail("The bonus puts the computer ahead, but the player is named. Add the bonus before you compare.")
                .showing(side_by_side(["With the player just ahead before the bonus"], [last_lines(&overtaken)]))),
            false => Ok(()),
        }
    }
}
