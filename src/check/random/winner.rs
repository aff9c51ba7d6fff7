//! The judge of who is said to win a Random Game.

use super::RandomGame;
use super::games::Played;
use crate::check::finding::{Fact, Judged, fail, unsure};
use crate::check::reading::sides::Side;
use crate::check::reading::winner::Outcomes;
use crate::check::reading::{clauses, has_any, own_clauses};
use crate::check::transcript::Excerpt;

/// In percent of the most. The player wins the first turn and the computer the second, so only the totals differ.
const AHEAD: [[u32; 2]; 2] = [[97, 14], [20, 31]];
const BEHIND: [[u32; 2]; 2] = [[31, 20], [14, 97]];
const LEVEL: [[u32; 2]; 2] = [[60, 20], [20, 60]];

impl RandomGame<'_> {
    /// All further turns are tied, unless it `is_early`.
    fn game_with(&self, first_two: [[u32; 2]; 2], is_early: bool) -> Fact<Played> {
        let tied = if first_two == [[0; 2]; 2] { 0 } else { 11 };
        match self.own_turns()?.filter(|_| !is_early) {
            Some(turns) => self.play(
                &self.scaled(first_two.into_iter().chain(vec![[tied; 2]; turns]))?,
                None,
            ),
            None => self.ended_after(&self.scaled(first_two)?),
        }
    }

    /// The side whose clear win ends with the words that this `game` ends with.
    pub(super) fn winner_of(&self, game: &Played, is_early: bool) -> Fact<Option<Side>> {
        let (ahead, behind) = (
            self.game_with(AHEAD, is_early)?,
            self.game_with(BEHIND, is_early)?,
        );
        let (winning, losing) = (
            own_clauses(ahead.ending(), &[behind.ending()]),
            own_clauses(behind.ending(), &[ahead.ending()]),
        );
        if winning.is_empty() || losing.is_empty() {
            return Err(ahead
                .ending()
                .shows_that(unsure("Neither final totals nor a winner show the bonus."))
                .of("winner"));
        }
        let said = clauses(game.ending());
        let sides = [(winning, Side::Player), (losing, Side::Computer)];
        Ok(said
            .iter()
            .rev()
            .find_map(|clause| Some(sides.iter().find(|side| side.0.contains(clause))?.1)))
    }

    /// Whichever side has the highest final score wins.
    pub(super) fn names_the_winner(&self) -> Judged {
        // No bonus can spoil a tie at 0.
        let has_bonus = self.own_turns()?.is_none() || self.full_game_with_bonus()?.is_some();
        if has_bonus && self.deal()?.bottom() > 0 {
            return Err(unsure("No game could be tied.").of("points-range"));
        }
        let games = [
            self.game_with(AHEAD, false)?,
            self.game_with(BEHIND, false)?,
            self.game_with(if has_bonus { [[0; 2]; 2] } else { LEVEL }, false)?,
        ];
        let outcomes = Outcomes {
            said: games.each_ref().map(|game| game.ending().clone()),
            quoted: [0, 1, 2].map(|place| {
                around_the_verdict(
                    games[place].ending(),
                    games[usize::from(place == 0)].ending(),
                )
            }),
            labels: [
                "With the player ahead",
                "With the computer ahead",
                "With equal scores",
            ]
            .map(String::from),
            what: "game",
        };
        outcomes.name_the_winner(
            self.voice(),
            self.deal()?.first.map(|_| Side::Player),
            Side::Player,
        )?;
        match self.handout.demands("bonus") && self.gives_the_bonus().is_ok() {
            true => self.counts_the_bonus(),
            false => Ok(()),
        }
    }

    fn counts_the_bonus(&self) -> Judged {
        let Some((total, player)) = self
            .totals_to_try()?
            .into_iter()
            .rev()
            .find_map(|total| Some((total, self.just_beaten_by(total)?)))
        else {
            return Ok(());
        };
        let game = self.ended_at(player.midpoint(total + 1).min(player), total)?;
        if !self
            .winner_of(&game, true)
            .is_ok_and(|winner| winner == Some(Side::Player))
        {
            return Ok(());
        }
        let verdict = around_the_verdict(game.ending(), self.game_with(BEHIND, true)?.ending());
        let finding = fail(
            "The bonus puts the computer ahead, but the player is named. Add the bonus before you compare.",
        );
        Err(verdict.shows_that(finding))
    }
}

/// The last row of an `ending` that the `other` has no like of, and a few before it.
fn around_the_verdict(ending: &Excerpt, other: &str) -> Excerpt {
    let (rows, own) = (ending.rows(), own_clauses(ending, &[other]));
    match rows.iter().rposition(|row| has_any(row, &own)) {
        Some(last) => ending
            .run
            .excerpt(rows[last.saturating_sub(3)].range.start..rows[last].range.end),
        None => ending.clone(),
    }
}
