//! The judge of playing a second Random Game.

use super::RandomGame;
use super::games::Played;
use super::player::Player;
use crate::check::finding::{Fact, Judged, Spot, fail, unsure};
use crate::check::places::loop_around;
use crate::check::reading::choices::{Choices, STYLES};
use crate::check::reading::shows;
use crate::check::run::{Ending, Question};
use crate::check::slips;
use crate::check::transcript::Role;
use crate::games::random::Points;

impl RandomGame<'_> {
    /// A run that starts with the `first` game again, and then has one with these `points`.
    fn after(&self, player: &Player, first: &Played, points: Option<&[Points]>) -> Fact<Played> {
        let mut plans = vec![self.plan(
            &first.points,
            Some(first.turns()).filter(|&turns| self.own_turns().ok() != Some(Some(turns))),
        )?];
        plans.extend(points.map(|points| self.plan(points, None)).transpose()?);
        let run = self.examiner.probe(player.playing(plans));
        let start = run.asked(Role::Again).next().map_or(0, |asked| asked.at);
        Ok(Played::of(
            &run,
            player.faces,
            start,
            points.unwrap_or_default(),
        ))
    }

    /// The players to try on the `question`: as it reads, and if that is not plain, the other way round.
    fn players_for(&self, question: &Question) -> Fact<Vec<Player>> {
        let player = &self.way()?.player;
        let mut players = vec![player.clone()];
        if Choices::of(question).stated == 0 {
            players.push(player.reversing(question.site()));
            players.extend(
                (1..STYLES)
                    .filter(|_| question.buttons.is_empty())
                    .map(|style| player.in_style(style)),
            );
        }
        Ok(players)
    }

    /// For `runs`: the program ends after a game, by itself or at a "no".
    pub(super) fn ends_after_a_game(&self) -> Judged {
        let game = self.finished_games()?.remove(0);
        let players = game
            .play_again()
            .map_or(Ok(Vec::new()), |question| self.players_for(question))?;
        let ends = |player: &Player| {
            self.after(player, &game, None)
                .is_ok_and(|game| game.run().ending == Ending::Finished)
        };
        match game.run().ending == Ending::Finished || players.iter().any(ends) {
            true => Ok(()),
            false => Err(game
                .ending()
                .shows_that(unsure("No usual answer ends it after a game."))
                .of("play-again")),
        }
    }

    /// The last message asks whether to play again.
    pub(super) fn plays_again(&self) -> Judged {
        let games = self.finished_games()?;
        if let Some(game) = games.iter().find(|game| game.play_again().is_none()) {
            return game
                .ending()
                .fails("It ends without asking whether to play again.");
        }
        let first = &games[games.len() - 1];
        let question = first.play_again().expect("each game has it");
        let players = self.players_for(question)?;
        let mut tries = players
            .iter()
            .map(|player| self.starts_afresh(player, first, question));
        let Some(Err(finding)) = tries
            .next()
            .filter(|judged| judged.is_err() && !tries.any(|other| other.is_ok()))
        else {
            return Ok(());
        };
        let starts = |player: &Player| {
            self.after(player, first, Some(&first.points))
                .is_ok_and(|second| second.turns() > 0)
        };
        // Of two buttons, both were tried.
        let is_open = Choices::of(question).stated == 0
            && question.buttons.len() != 2
            && !starts(&players[0]);
        Err(finding.doubted_if(is_open, "It is not clear which answer means yes."))
    }

    fn starts_afresh(&self, player: &Player, first: &Played, question: &Question) -> Judged {
        let (alone, source) = (self.full()?, self.examiner.source);
        let second = self.after(player, first, Some(&self.usual(alone.turns() + 1)?))?;
        let is_like_a_first = |turn: usize| {
            let Points { player, computer } = alone.totals(turn);
            [player, computer, turn as u32 + 1]
                .into_iter()
                .all(|number| {
                    shows(&second.said[turn], number) || !shows(&alone.said[turn], number)
                })
        };
        let its_loop = loop_around(&question.stack, source).map_or(Spot::Main, Spot::Line);
        let at_the_answer = |message| match question.buttons.is_empty() {
            true => slips::compared_strings(fail(message), source, &question.place),
            false => fail(message).at(&question.place),
        };
        let (turns, own_turns) = (second.turns(), self.own_turns()?);
        let (finding, turn) = if turns == 0 {
            (
                at_the_answer(
                    "Yes does not start another game. Put the whole game in a loop, and set its \"ended\" flag back.",
                ),
                0,
            )
        } else if own_turns.is_some_and(|own| own != turns) {
            (
                fail(format!(
                    "The second game has {turns} turns. Start each game at turn 1."
                ))
                .at(its_loop),
                turns,
            )
        } else if let Some(turn) =
            (1..=turns.min(alone.turns())).find(|&turn| !is_like_a_first(turn))
        {
            (fail("The second game does not start from turn 1 with both totals at 0. Set them back inside the loop.").at(its_loop), turn)
        } else if self.after(player, first, None)?.run().ending == Ending::Stopped {
            (
                at_the_answer("No does not end the program. Does the loop use the answer?"),
                turns,
            )
        } else {
            if own_turns.is_some() {
                self.examiner.expect_good_ending(second.run());
            }
            return Ok(());
        };
        if Choices::of(question).stated > 0 {
            self.examiner.expect_good_ending(second.run());
        }
        Err(second.said[turn].shows_that(finding))
    }
}
