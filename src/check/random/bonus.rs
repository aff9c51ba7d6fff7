//! The judge of a Random Game's bonus. Final totals need not be shown, so who wins may have to prove it.

use std::collections::BTreeSet;

use super::RandomGame;
use super::games::Played;
use crate::check::finding::{Fact, Finding, Judged, fail};
use crate::check::reading::sides::Side;
use crate::check::reading::{numbers, shows};
use crate::check::run::Sight;
use crate::check::transcript::Excerpt;
use crate::games::random::Points;

/// The total of which the bonus must be exact.
const ROUND: u32 = 100;

/// Whether `text` shows `exact` rounded any way, or not at all. In floating point, a whole number may be a hair off.
pub fn shows_about(text: &str, exact: f64) -> bool {
    numbers(text)
        .into_iter()
        .any(|number| (number - exact).abs() <= 1.0)
}

impl RandomGame<'_> {
    pub(super) fn share(&self, total: u32) -> f64 {
        f64::from(total * self.percent) / 100.0
    }

    fn due(&self, total: u32) -> f64 {
        f64::from(total) + self.share(total)
    }

    /// The turns of the longest game that can be ended early.
    fn most_early_turns(&self) -> Fact<u32> {
        Ok(self.own_turns()?.unwrap_or(self.turns).max(2) as u32 - 1)
    }

    /// Totals of the computer that the player can still beat after the bonus: a round one, and a large one.
    pub(super) fn totals_to_try(&self) -> Fact<Vec<u32>> {
        let (deal, turns) = (self.deal()?, self.most_early_turns()?);
        let large =
            (turns * deal.top(self.bound.high)).saturating_sub(3) * 100 / (100 + self.percent);
        Ok([ROUND, large]
            .into_iter()
            .filter(|&total| total <= large && total >= turns * deal.bottom())
            .collect())
    }

    /// The `totals` in as even parts as can be.
    pub(super) fn spread(&self, totals: Points, turns: u32) -> Fact<Vec<Points>> {
        let bottom = self.deal()?.bottom();
        let part = |total: u32, turn: u32| ((total + turn) / turns).max(bottom);
        Ok((0..turns)
            .map(|turn| Points {
                player: part(totals.player, turn),
                computer: part(totals.computer, turn),
            })
            .collect())
    }

    pub(super) fn ended_at(&self, player: u32, computer: u32) -> Fact<Played> {
        self.ended_after(&self.spread(Points { player, computer }, self.most_early_turns()?)?)
    }

    fn shows_the_due(&self, game: &Played) -> bool {
        let (total, text) = (game.totals(game.turns()).computer, game.ending_and_file());
        let is_exact = |number: f64| {
            numbers(&text)
                .iter()
                .any(|shown| (shown - number).abs() < 1e-6)
        };
        match total {
            ROUND => {
                is_exact(self.due(total)) || is_exact(self.due(total) + 1.0) && self.percent != 15
            }
            _ => shows_about(&text, self.due(total)),
        }
    }

    /// The most that the player can have and still lose to `total` with its bonus, if that needs the bonus.
    pub(super) fn just_beaten_by(&self, total: u32) -> Option<u32> {
        let beaten =
            (self.due(total).ceil() as u32).saturating_sub(if total == ROUND { 1 } else { 2 });
        (beaten >= total).then_some(beaten)
    }

    /// If the player ends the game, the computer gets a bonus to its final score.
    pub(super) fn gives_the_bonus(&self) -> Judged {
        let (totals, mut games) = (self.totals_to_try()?, vec![self.early()?]);
        for &total in &totals {
            games.push(self.ended_at(total * 2 / 5, total)?);
        }
        if let Some(game) = games.iter().find(|game| !self.shows_the_due(game)) {
            let shows_totals = shows(game.ending(), game.totals(game.turns()).player)
                && shows(game.ending(), self.due(ROUND) - 1.0);
            match self.decides_by_the_due(&totals) {
                Ok(true) if !shows_totals => {}
                Err(finding)
                    if shows_about(
                        game.file().unwrap_or_default(),
                        self.share(game.totals(game.turns()).computer),
                    ) =>
                {
                    return Err(finding);
                }
                _ => return self.explain(game),
            }
        }
        match self.full_game_with_bonus()? {
            Some(game) => {
                let (total, ending) = (game.totals(game.turns()).computer, game.ending());
                let finding = fail(format!(
                    "Every turn was played, so the computer should stay at {total}, but it gets the bonus. Give that only if the player ends the game."
                ));
                Err(self.at_the_bonus(finding, ending))
            }
            None => Ok(()),
        }
    }

    /// Whether the computer wins just below what is due, and loses just above it.
    fn decides_by_the_due(&self, totals: &[u32]) -> Fact<bool> {
        for &total in totals {
            let cases = [
                self.just_beaten_by(total)
                    .map(|player| (player, Side::Computer)),
                Some((self.due(total) as u32 + 2, Side::Player)),
            ];
            for (player, winner) in cases.into_iter().flatten() {
                if self.winner_of(&self.ended_at(player, total)?, true)? != Some(winner) {
                    return Ok(false);
                }
            }
        }
        Ok(!totals.is_empty())
    }

    fn explain(&self, game: &Played) -> Judged {
        let (total, text, percent) = (
            game.totals(game.turns()).computer,
            game.ending_and_file(),
            self.percent,
        );
        let (share, due) = (self.share(total), self.due(total));
        let is_truncated = total == ROUND
            && (shows(&text, due - 1.0) || shows(&text, share - 1.0) && !shows(&text, share));
        let slip = match () {
            () if is_truncated => format!("it gets {}. In floating point the product is a hair too low, so use `total * {percent} / 100`.", due - 1.0),
            () if shows_about(&text, share) => "neither its total nor the winner shows that. Is the bonus added to the computer's score?".to_owned(),
            () => format!("it does not get the bonus of {share}. Is that {percent}% of the computer's own total? In whole numbers, `{percent} / 100` is 0."),
        };
        let finding = fail(format!(
            "The game was ended with the computer at {total}, so it should have {due}, but {slip}"
        ));
        let finding = finding.doubted_if(
            self.deal()?.first.is_none() && !is_truncated,
            "It is not clear which side is which.",
        );
        Err(self.at_the_bonus(finding, game.ending()))
    }

    /// The game's only product is its bonus. Where there are more or none, the print of the totals must do.
    fn at_the_bonus(&self, finding: Finding, ending: &Excerpt) -> Finding {
        let products: BTreeSet<_> = self.examiner.source.places_of(Sight::Multiplies).collect();
        let totals = ending
            .rows()
            .into_iter()
            .rfind(|row| !numbers(row).is_empty());
        ending.shows_that(match products.first() {
            Some(&place) if products.len() == 1 => finding.at(place),
            _ => finding.at(totals.unwrap_or(ending.clone())),
        })
    }

    /// A game of every turn in which the computer gets the bonus all the same.
    pub(super) fn full_game_with_bonus(&self) -> Fact<Option<Played>> {
        let Some(turns) = self.own_turns()? else {
            return Ok(None);
        };
        let most = turns as u32 * self.deal()?.top(self.bound.high);
        let play = |player, computer| {
            self.play(
                &self.spread(Points { player, computer }, turns as u32)?,
                None,
            )
        };
        let (total, games) = (
            most * 4 / 5,
            [play(most / 3, most * 4 / 5)?, play(most / 4, most * 3 / 5)?],
        );
        let is_shown = |game: &Played| {
            self.share(game.totals(turns).computer) > 2.0 && self.shows_the_due(game)
        };
        if games.iter().all(is_shown) {
            return Ok(Some(games[0].clone()));
        }
        let close = play(total + 1, total)?;
        Ok(self
            .winner_of(&close, false)
            .is_ok_and(|winner| winner == Some(Side::Computer))
            .then_some(close))
    }

    /// The percentage that fits the totals or the bonuses that it shows.
    pub(super) fn own_percent(&self) -> Option<u32> {
        let totals = self.totals_to_try().ok()?;
        let texts: Vec<_> = totals
            .iter()
            .map(|&total| {
                Some((
                    total,
                    self.ended_at(total * 2 / 5, total).ok()?.ending_and_file(),
                ))
            })
            .collect::<Option<_>>()?;
        let fits = |percent: u32, base: u32| {
            let exact = |total: u32| f64::from(total * (base + percent)) / 100.0;
            texts.iter().all(|(total, text)| {
                numbers(text)
                    .iter()
                    .any(|shown| (shown - exact(*total)).abs() < 1.0)
            })
        };
        let percents = || [self.percent].into_iter().chain(1..=100);
        percents()
            .find(|&percent| fits(percent, 100) && fits(percent, 0))
            .or_else(|| {
                [100, 0]
                    .into_iter()
                    .find_map(|base| percents().find(|&percent| fits(percent, base)))
            })
    }
}
