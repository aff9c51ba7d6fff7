//! A Random Game's scoreboard file.

use super::result::{bonus, no_ended_game};
use super::turns::labelled;
use super::{Given, SIDES, at_the_end, name_of, play, whole_games};
use crate::check::judge::finding::{Finding, Judged, Spot, Symptom, fail, unsure};
use crate::check::judge::numbers::{Places, each_is_shown};
use crate::check::observe::random::Game;
use crate::check::observe::{Due, Said};
use crate::check::read::{Piece, is_a_title};

type Filed<'a> = Vec<(&'a Game, &'a Said)>;

/// The games that got far enough to write a file, each with its file.
fn files<'a>(given: &Given<'a>) -> Result<Filed<'a>, Box<Finding>> {
    let written = play(given)?.games.iter().filter(|game| {
        game.run().went_wrong() && game.file.is_some() && !game.ending.pieces.is_empty()
    });
    let games = whole_games(given).or_else(|finding| {
        Some(Vec::from_iter(written))
            .filter(|games| !games.is_empty())
            .ok_or(finding)
    })?;
    with_files(&games).map_err(|finding| finding.belonging_to("file-table"))
}

pub fn with_files<'a>(games: &[&'a Game]) -> Result<Filed<'a>, Box<Finding>> {
    let filed = |game: &&'a Game| {
        let finding = || {
            fail("When the game is over, no file holds anything.")
                .like(Symptom::EmptyFile)
                .at(Spot::File)
                .shown_in(&game.ending)
        };
        Ok((*game, game.file.as_ref().ok_or_else(finding)?))
    };
    games
        .iter()
        .filter(|game| !game.points.is_empty())
        .map(filed)
        .collect()
}

/// "Keep track of all the points awarded throughout the game. Format the scoreboard like a table. You must
/// include a heading, a line separating the heading from the scores, and the scores."
pub fn file_table(given: &Given) -> Judged {
    let mut files = files(given)?;
    files.sort_by_key(|(game, _)| usize::MAX - game.points.len());
    let (rows, file) = (rows(&files)?, files[0].1);
    let first = |row: &[Places; 2]| {
        row.iter()
            .map(|places| places[0][0].piece)
            .min()
            .unwrap_or_default()
    };
    if rows
        .windows(2)
        .any(|pair| file.line_of(first(&pair[0])) == file.line_of(first(&pair[1])))
    {
        return Err(fail("Two turns share one line of the file.").shown_in(file));
    }
    let above = &file.pieces[..first(&rows[0])];
    let is_a_rule =
        |piece: &Piece| !piece.has_words() && piece.numbers.is_empty() && piece.range.len() > 3;
    let Some(heading) = above
        .iter()
        .rposition(|piece| piece.has_words() && piece.numbers.is_empty())
    else {
        return Err(fail("The file has no heading.").shown_in(file));
    };
    if !above[heading..].iter().any(is_a_rule) {
        return Err(fail("No line separates the file's heading from its scores.").shown_in(file));
    }
    rows.iter()
        .skip(1)
        .try_for_each(|row| {
            labelled(file, row, 0, &given.facts.reader, |side| {
                format!("{}'s score", name_of(side))
            })
        })
        .map_err(
            |finding| match !finding.is_proven && is_a_title(&above[heading]) {
                true => {
                    fail("The file has a title, but no heading over its columns.").shown_in(file)
                }
                false => finding,
            },
        )
}

/// For each turn of the first game, where the files hold each side's points.
pub fn rows(files: &Filed) -> Result<Vec<[Places; 2]>, Box<Finding>> {
    let shown = |turn: usize, side: usize| {
        let cases = files
            .iter()
            .filter_map(|(game, file)| Some(at_the_end(game, file, game.points.get(turn)?[side])));
        each_is_shown(
            &Vec::from_iter(cases),
            &format!("{}'s score in turn {}", name_of(SIDES[side]), turn + 1),
        )
    };
    (0..files[0].0.points.len())
        .map(|turn| Ok([shown(turn, 0)?, shown(turn, 1)?]))
        .collect()
}

/// "If the computer earns the 15% bonus you need to account for that information (including 0 points for
/// the human player) in your file."
pub fn bonus_row(given: &Given) -> Judged {
    let due = given.handout.number("bonus");
    let (percent, is_right) = (play(given)?.percent(due), bonus(given).is_ok());
    let mut ended = files(given)?;
    ended.retain(|(game, _)| game.is_ended && game.bonus(due).number > 0.0);
    // A bonus below 1 may be shown as 0, so such games count only if no game has a larger bonus.
    let is_whole = |(game, _): &(&Game, _)| game.bonus(due).number >= 1.0;
    if ended.iter().any(is_whole) {
        ended.retain(is_whole);
    }
    let tails = Vec::from_iter(
        ended
            .into_iter()
            .filter_map(|(game, _)| Some((game, game.below_the_turns()?))),
    );
    let (first, tail) = tails
        .iter()
        .max_by_key(|(game, _)| game.totals()[1])
        .ok_or_else(|| no_ended_game(given))?;
    // If the program's bonus is wrong, the row may hold that wrong bonus.
    let amount = |game: &Game, tail: &Said| match percent.or(is_right.then_some(due)) {
        Some(percent) => game.bonus(if is_right { due } else { percent }),
        None => own_bonus(game, tail).map_or(game.bonus(due), Due::from),
    };
    let bonuses = each_is_shown(
        &Vec::from_iter(
            tails
                .iter()
                .map(|(game, tail)| at_the_end(game, tail, amount(game, tail))),
        ),
        "the bonus in the file",
    );
    let bonuses = bonuses.map_err(|finding| finding.following_if(true, "bonus"))?;
    let mut zeros = each_is_shown(
        &Vec::from_iter(tails.iter().map(|(game, tail)| at_the_end(game, tail, 0.0))),
        "the player's share of the bonus",
    )?;
    let case = tails
        .iter()
        .position(|(game, _)| std::ptr::eq(*game, *first))
        .unwrap_or_default();
    zeros[case].retain(|zero| {
        bonuses[case]
            .iter()
            .any(|bonus| bonus.piece.abs_diff(zero.piece) <= 1)
    });
    if zeros[case].is_empty() {
        return Err(fail("The file has no 0 for the player beside the bonus.").shown_in(tail));
    }
    if first.bonus(due).number < 1.0 {
        // Both sides may show a 0, so neither can be in the other's place.
        return Ok(());
    }
    labelled(tail, &[zeros, bonuses], case, &given.facts.reader, |side| {
        format!("{}'s bonus", name_of(side))
    })
    .map_err(|finding| {
        let is_unclear = !finding.is_proven;
        finding
            .following_if(!is_right, "bonus")
            .following_if(is_unclear, "file-table")
    })
}

fn own_bonus(game: &Game, tail: &Said) -> Option<f64> {
    let row = tail
        .pieces
        .iter()
        .find(|piece| piece.numbers.contains(&0.0))?;
    let is_known = |number: f64| {
        number == 0.0
            || number == (game.points.len() + 1) as f64
            || game.totals().contains(&(number as i64))
    };
    row.numbers
        .iter()
        .copied()
        .find(|&number| !is_known(number))
}

/// "Once the game is over you must display the contents of the file you have been writing to."
pub fn file_shown(given: &Given) -> Judged {
    let files =
        with_files(&whole_games(given)?).map_err(|finding| finding.belonging_to("file-table"))?;
    if files
        .iter()
        .all(|(_, file)| file.pieces.iter().all(|piece| piece.numbers.is_empty()))
    {
        return Err(unsure("The file holds no score.").belonging_to("file-table"));
    }
    for (game, file) in files {
        let shown = Vec::from_iter(game.ending.pieces.iter().flat_map(Piece::content));
        let is_shown = |piece: &Piece| {
            piece.content().is_empty()
                || shown
                    .windows(piece.content().len())
                    .any(|part| part == piece.content())
        };
        // What follows the scores may have been written after they were shown.
        let scores = file
            .pieces
            .iter()
            .rposition(|piece| !piece.numbers.is_empty())
            .map_or(0, |last| last + 1);
        if let Some(piece) = file.pieces[..scores]
            .iter()
            .position(|piece| !is_shown(piece))
        {
            let finding = fail(format!(
                "The file has the line \"{}\", but the end does not show it.",
                file.quote(piece).replace('\t', " ")
            ));
            return Err(finding.like(Symptom::EmptyFile).shown_in(&game.ending));
        }
    }
    Ok(())
}
