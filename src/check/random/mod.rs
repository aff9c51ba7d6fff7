//! The Random Game's requirements. This file learns how to play; the others build on that.

mod ending;
mod player;
mod turns;

use player::{Plan, Player};

use super::examiner::Examiner;
use super::program::{Ending, Pick};
use super::reading::choices::{Choices, NAME};
use super::reading::sides::{Side, Voice};
use super::reading::{mentions, shows};
use super::sheet::{Finding, Judged, Sheet, fail, unsure};
use super::transcript::{Role, Step, Transcript};
use super::{Requirements, without_chance};
use crate::games::random::{Points, Rules};

/// In percent of the most. No two of them or of their early totals are alike, or like a turn's number.
const POINTS: [[u32; 2]; 10] = [
    [37, 62],
    [58, 19],
    [23, 84],
    [71, 33],
    [44, 77],
    [86, 26],
    [29, 91],
    [63, 48],
    [52, 12],
    [18, 69],
];
/// The turns of a game that is ended early.
const EARLY: usize = 2;

pub fn requirements(rules: Rules) -> Requirements {
    vec![
        (
            "dialogs-only",
            "every message and question goes through JOptionPane".into(),
        ),
        ("name", "it is asked for before play, kept and used".into()),
        ("ready", "the question is repeated until yes".into()),
        (
            "turn-limit",
            format!("{} turns can be played, and no more", rules.turns()),
        ),
        (
            "points-range",
            format!(
                "both sides get 0 to {}, both ends included",
                rules.max_points()
            ),
        ),
        (
            "turn-shown",
            "each turn shows its number and both right totals, and offers to end".into(),
        ),
        (
            "round-scores",
            "both sides' points are shown after each turn".into(),
        ),
        (
            "file-table",
            "a file has a heading, a separating line and every turn's points".into(),
        ),
        (
            "bonus",
            format!(
                "ending early, and only that, adds {}% of its own total to the computer's",
                rules.bonus_percent()
            ),
        ),
        (
            "bonus-row",
            "the file has the bonus, beside 0 for the player".into(),
        ),
        (
            "winner",
            "the higher final score is named, bonus included, and a tie is no win".into(),
        ),
        ("file-shown", "the end shows the file's contents".into()),
        (
            "play-again",
            "yes starts at turn 1 with new totals, and no ends the program".into(),
        ),
    ]
}

pub fn examine(rules: Rules, examiner: &mut Examiner, sheet: &mut Sheet) -> Judged {
    let mut player = Player::default();
    player.faces = rules.max_points() + 1;
    let mut game = Game {
        rules,
        examiner,
        player,
        first: None,
        voice: Voice::of(NAME),
        turns: rules.turns() as usize,
    };
    game.learn(sheet)?;
    let full = game.play(&game.usual(game.turns + 2), None)?;
    sheet.set("name", name(&full.transcript));
    sheet.set("ready", game.ready(&full));
    sheet.set("points-range", game.points_range(&full));
    sheet.set("turn-limit", game.turn_limit(&full));
    game.turns = game.turns.min(full.turns()).max(EARLY + 1);
    let early = game.play(&game.usual(game.turns), Some(EARLY))?;

    let scores = ["points-range", "turn-shown"];
    sheet.set_after(&scores[..1], "turn-shown", game.turn_shown(&full, &early));
    sheet.set_after(&scores, "round-scores", game.round_scores(&full));
    sheet.set_after(
        &["points-range", "round-scores"],
        "file-table",
        game.file_table(&[&full, &early]),
    );
    sheet.set_after(
        &["points-range", "turn-shown", "turn-limit"],
        "bonus",
        game.bonus(&full, &early),
    );
    sheet.set_after(
        &["points-range", "turn-shown", "file-table", "bonus"],
        "bonus-row",
        game.bonus_row(&early, sheet.has_failed("bonus")),
    );
    sheet.set_after(
        &["points-range", "turn-shown", "turn-limit"],
        "winner",
        game.winner(sheet.has_failed("bonus")),
    );
    sheet.set_after(
        &["points-range", "file-table", "turn-limit"],
        "file-shown",
        game.file_shown(&[&full, &early]),
    );
    sheet.set_after(
        &["points-range", "turn-shown", "turn-limit"],
        "play-again",
        game.play_again(&[&full, &early]),
    );
    // Ending at once is sensible too, and must not crash.
    let at_once = game.play(&game.usual(game.turns), Some(0));
    sheet.set(
        "dialogs-only",
        [&full, &early]
            .into_iter()
            .chain(&at_once)
            .try_for_each(|run| dialogs_only(&run.transcript)),
    );
    Ok(())
}

struct Game<'a, 'b> {
    rules: Rules,
    examiner: &'a mut Examiner<'b>,
    player: Player,
    /// Who gets the first draw of a turn, if the labels tell.
    first: Option<Side>,
    voice: Voice,
    /// As many as the program plays, within the rules.
    turns: usize,
}

/// A run of one game.
struct Run {
    transcript: Transcript,
    points: Vec<Points>,
    /// What was said before the first turn's draws, and then after each turn's.
    said: Vec<String>,
}

impl Run {
    fn of(transcript: Transcript, faces: u32, points: &[Points]) -> Self {
        let mut drawn = 0;
        let starts_turn = |step: &Step| {
            let counts = matches!(step, Step::Drew(draw, _) if !draw.is_for_variety(faces));
            drawn += usize::from(counts);
            counts && drawn % 2 == 1
        };
        let said = transcript.parts(starts_turn);
        Self {
            points: points[..points.len().min(said.len() - 1)].to_vec(),
            transcript,
            said,
        }
    }

    fn turns(&self) -> usize {
        self.said.len() - 1
    }

    fn ending(&self) -> &str {
        &self.said[self.turns()]
    }

    fn totals(&self, turns: usize) -> Points {
        let sum = |side: fn(&Points) -> u32| self.points.iter().take(turns).map(side).sum();
        Points {
            player: sum(|points| points.player),
            computer: sum(|points| points.computer),
        }
    }

    fn fails(&self, message: impl Into<String>, part: &str) -> Judged {
        Err(fail(message).showing(self.transcript.evidence(part)))
    }
}

impl Game<'_, '_> {
    fn scaled(&self, percents: impl IntoIterator<Item = [u32; 2]>) -> Vec<Points> {
        let scale = |percent| percent * self.rules.max_points() / 100;
        percents
            .into_iter()
            .map(|[player, computer]| Points {
                player: scale(player),
                computer: scale(computer),
            })
            .collect()
    }

    fn usual(&self, turns: usize) -> Vec<Points> {
        self.scaled(POINTS.into_iter().cycle().take(turns))
    }

    fn plan(&self, points: &[Points], ends_after: Option<usize>) -> Plan {
        let picks = |points: &Points| {
            let order = if self.first == Some(Side::Computer) {
                [points.computer, points.player]
            } else {
                [points.player, points.computer]
            };
            order.map(|value| Pick::face(value, self.player.faces))
        };
        Plan {
            turns: points.iter().map(picks).collect(),
            ends_after,
        }
    }

    fn player(&self, games: Vec<Plan>) -> Player {
        let mut player = self.player.clone();
        player.games = games;
        player
    }

    fn play(&mut self, points: &[Points], ends_after: Option<usize>) -> Result<Run, Finding> {
        let transcript = self
            .examiner
            .run(self.player(vec![self.plan(points, ends_after)]))?;
        Ok(Run::of(transcript, self.player.faces, points))
    }

    fn probe(&mut self) -> Run {
        let points = self.usual(self.turns + 2);
        Run::of(
            self.examiner
                .probe(self.player(vec![self.plan(&points, None)])),
            self.player.faces,
            &points,
        )
    }

    /// Tries the answers as they read, then each question the other way round, then other spellings,
    /// until `turns` turns are played.
    fn find_way_to(&mut self, turns: usize) -> Result<Run, Box<Run>> {
        let (first, known) = (self.probe(), self.player.clone());
        if first.turns() >= turns {
            return Ok(first);
        }
        let mut questions: Vec<_> = first
            .transcript
            .questions()
            .filter(|(_, role)| *role != Role::Name)
            .map(|(question, _)| question.stack.clone())
            .collect();
        questions.dedup();
        let reversals = questions
            .into_iter()
            .take(4)
            .map(|stack| (known.style, Some(stack)));
        for (style, reversed) in reversals.chain((1..10).map(|style| (style, None))) {
            self.player.clone_from(&known);
            self.player.style = style;
            self.player.reversed.extend(reversed);
            let run = self.probe();
            if run.turns() >= turns {
                return Ok(run);
            }
        }
        self.player = known;
        Err(Box::new(first))
    }

    fn learn(&mut self, sheet: &mut Sheet) -> Judged {
        let opening = match self.find_way_to(1) {
            Ok(opening) => opening,
            Err(run) => {
                let run = self.examiner.expect_good_ending(run.transcript)?;
                sheet.set("dialogs-only", dialogs_only(&run));
                let evidence = run.evidence(&run.text());
                let is_stuck_at_ready = run.ending == Ending::Stopped
                    && run.questions().last().is_some_and(|(question, _)| {
                        mentions(&question.prompt, "ready") && Choices::of(question).stated > 0
                    });
                return match is_stuck_at_ready {
                    true => sheet.stop("ready", fail("It goes on asking after a yes. Compare text with `equals`, and keep the new answer.").showing(evidence)),
                    false => sheet.stop("points-range", without_chance(self.examiner.source).doubted("Perhaps no answer got a turn started.").showing(evidence)),
                };
            }
        };
        let transcript = self
            .examiner
            .expect_good_ending(opening.transcript.clone())?;
        let draws = transcript
            .draws()
            .filter(|draw| !draw.is_for_variety(self.player.faces))
            .count();
        self.player.turn_question = transcript.asked(Role::Again).next().cloned();
        if draws != 2 || self.player.turn_question.is_none() {
            let finding = match draws {
                1 => fail("Both sides get the same draw. Call `nextInt` once for each."),
                _ if draws == 2 * self.turns
                    && shows(&opening.said[1], opening.points[0].player) =>
                {
                    return sheet.stop(
                        "turn-shown",
                        fail("It plays every turn without offering to end the game.")
                            .showing(transcript.evidence(&opening.said[1])),
                    );
                }
                _ => unsure(format!(
                    "It draws {draws} numbers between two questions, and a turn has two."
                )),
            };
            return sheet.stop(
                "points-range",
                finding.showing(transcript.evidence(opening.ending())),
            );
        }
        let Ok(run) = self.find_way_to(2) else {
            let run = self.play(&self.usual(2), None)?;
            return sheet.stop(
                "turn-limit",
                unsure("No answer got a second turn started.")
                    .showing(run.transcript.evidence(run.ending())),
            );
        };
        let Points { player, computer } = run.points[0];
        self.first = self.voice.owner(&run.said[1], [player, computer]);
        Ok(())
    }

    /// Whether this question plainly says one thing and does the other.
    fn is_reversed(&self, run: &Run, role: Role) -> bool {
        run.transcript.asked(role).any(|question| {
            self.player.reversed.contains(&question.stack) && Choices::of(question).stated > 0
        })
    }

    fn ready(&mut self, full: &Run) -> Judged {
        const REFUSALS: usize = 3;
        let Some(question) = full.transcript.asked(Role::Ready).last() else {
            return full.fails("It never asks whether the player is ready.", &full.said[0]);
        };
        if self.is_reversed(full, Role::Ready) {
            return full.fails(
                "No starts the game, and yes does not. Loop while the answer is not yes.",
                &question.prompt,
            );
        }
        let mut player = self.player(vec![self.plan(&full.points[..1], None)]);
        player.refusals = REFUSALS;
        let run = Run::of(self.examiner.run(player)?, self.player.faces, &full.points);
        let opening = run
            .transcript
            .questions()
            .take_while(|(_, role)| !matches!(role, Role::Move | Role::Again));
        let asked = opening.filter(|(_, role)| *role == Role::Ready).count();
        let outcome = match () {
            () if asked > REFUSALS && run.turns() > 0 => return Ok(()),
            () if asked > REFUSALS => {
                "and a yes, the game still does not start. Keep the new answer"
            }
            () if run.turns() == 0 => "the program ends. Ask again in a `while` loop",
            () => "the game starts anyway. Ask in a `while` loop, not an `if`",
        };
        let judged = run.fails(
            format!(
                "After {} to \"ready?\" {outcome}.",
                crate::wording::count(asked.min(REFUSALS) as u32, "refusal")
            ),
            &run.said[0],
        );
        match full
            .transcript
            .asked(Role::Ready)
            .any(|question| mentions(&question.prompt, "ready start begin"))
        {
            true => judged,
            false => judged.map_err(|finding| {
                finding.doubted("It is not clear which question is \"ready?\".")
            }),
        }
    }
}

fn dialogs_only(run: &Transcript) -> Judged {
    for step in &run.steps {
        let (what, text) = match step {
            Step::Said {
                text,
                is_dialog: false,
            } if !text.trim().is_empty() => ("prints to", text),
            Step::Asked(question, ..) if !question.is_dialog => ("reads from", &question.prompt),
            _ => continue,
        };
        return Err(fail(format!(
            "It {what} the console. Use `JOptionPane` for every message and question."
        ))
        .showing(run.evidence(text)));
    }
    Ok(())
}

fn name(run: &Transcript) -> Judged {
    let is_used = run
        .files
        .values()
        .chain([&run.text()])
        .any(|text| mentions(text, &NAME.to_lowercase()));
    let message = match run.asked(Role::Name).next() {
        None => "It does not ask for the player's name before the first turn.".to_owned(),
        Some(_) if is_used => return Ok(()),
        Some(_) => format!(
            "The name is {NAME}, but that is never shown. Keep what `showInputDialog` returns, and use it."
        ),
    };
    Err(fail(message).showing(run.evidence(&run.text())))
}
