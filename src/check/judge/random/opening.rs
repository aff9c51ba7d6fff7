//! How a Random Game speaks, and what it says and asks before the first turn.

use super::{Given, is_reversed, play};
use crate::check::judge::finding::{Judged, Spot, Symptom, fail, unsure};
use crate::check::observe::prompt;
use crate::check::observe::random::{Game, REFUSALS, Role};
use crate::check::read::Piece;
use crate::check::run::Transcript;
use crate::wording::count;

/// A greeting has fewer letters than any rules.
const SHORTEST_RULES: usize = 30;

/// "All your messages to the player, whether they be input or output related, should be done using the
/// JOptionPane class."
pub fn dialogs_only(given: &Given) -> Judged {
    let first = &given.facts.first;
    let games = given.facts.play.iter().flat_map(|play| {
        play.games
            .iter()
            .chain([&play.refusing.0])
            .chain(play.series.iter().map(|series| &series.games[0]))
    });
    for run in [first].into_iter().chain(games.map(|game| game.run())) {
        if let Some(range) = run.first_print.clone() {
            return Err(fail("It prints to the console.")
                .shown_by(&run.excerpt(range))
                .belonging_to("dialogs-only"));
        } else if let Some(asked) = run
            .questions
            .iter()
            .position(|asked| !asked.question.is_dialog)
        {
            return Err(fail("It reads from the console.")
                .at(Spot::Question(asked))
                .shown_by(&run.excerpt(0..run.questions[asked].at)));
        }
    }
    match first.dialogs.is_empty() {
        true => Err(fail("It shows no dialog.").shown_by(&first.all())),
        false => Ok(()),
    }
}

/// "You will first display the rules for the player in your own words."
pub fn rules_shown(given: &Given) -> Judged {
    let (opening, run) = (&given.facts.opening, &given.facts.first);
    let of_turns = given
        .facts
        .play
        .iter()
        .flat_map(|play| play.longest.said.iter().skip(1).take(2))
        .flat_map(|said| &said.pieces);
    let is_own = |piece: &&Piece| {
        !run.dialogs.contains(&piece.range.start)
            && of_turns.clone().all(|other| other.wording != piece.wording)
    };
    let (mut letters, mut has_a_message) = (0, false);
    for (number, piece) in opening
        .pieces
        .iter()
        .enumerate()
        .filter(|(_, piece)| is_own(piece))
    {
        let asked =
            question_of(piece, run).map(|asked| prompt(&run.questions[asked], given.handout));
        if asked.is_none_or(|asked| !asked.question().contains(opening.quote(number))) {
            letters += piece.words().map(str::len).sum::<usize>();
            has_a_message |= asked.is_none() && piece.has_words();
        }
    }
    match letters >= SHORTEST_RULES {
        true => Ok(()),
        false => Err(fail("Before the first turn it shows no rules.")
            .doubted_if(has_a_message, "Or is this short message meant as those?")
            .shown_in(opening)),
    }
}

/// The question in whose dialog a piece of the opening stands.
fn question_of(piece: &Piece, run: &Transcript) -> Option<usize> {
    let end = run
        .dialogs
        .iter()
        .find(|&&start| start > piece.range.start)
        .map_or(usize::MAX, |&start| start);
    run.questions
        .iter()
        .position(|asked| asked.question.is_dialog && (piece.range.end..end).contains(&asked.at))
}

/// "You must ask the player for his/her name and keep it throughout your program."
pub fn name(given: &Given) -> Judged {
    let facts = given.facts;
    let Some((asked, name)) = facts.name() else {
        return Err(
            fail("It does not ask for the player's name before the first turn.")
                .shown_in(&facts.opening),
        );
    };
    let has_it = |text: &str| {
        facts.reader.text(text).pieces.iter().any(|piece| {
            piece
                .words()
                .any(|word| name.to_lowercase().starts_with(word) && word.len() > 2)
        })
    };
    let is_in = |game: &Game| {
        game.said[1..]
            .iter()
            .chain(&game.file)
            .chain([&game.ending])
            .any(|said| has_it(&said.raw))
    };
    let finding = match () {
        () if facts.first.questions[asked].prompt.is_empty() => {
            fail("It waits for a name without asking for one.")
        }
        () if facts.play.is_err() && has_it(&facts.first.text)
            || play(given)?.games.iter().any(is_in) =>
        {
            return Ok(());
        }
        () if has_it(&facts.first.text) => unsure(format!(
            "The name, {name}, is shown before the game, but not in it. Is that enough?"
        )),
        () => fail(format!("The name is {name}, but that is never shown.")),
    };
    Err(finding.at(Spot::Question(asked)).shown_in(&facts.opening))
}

/// "Ask the player if he/she is ready to start the game. If the player replies No, then you must continue
/// asking until he/she is ready to play the game."
pub fn ready(given: &Given) -> Judged {
    let (facts, questions) = (given.facts, &given.facts.first.questions);
    let Some(number) = facts.roles.iter().rposition(|role| *role == Role::Ready) else {
        return Err(fail("It never asks whether the player is ready.").shown_in(&facts.opening));
    };
    let (game, times) = &play(given)?.refusing;
    let refusals = count((*times).min(REFUSALS) as u64, "refusal");
    let finding = match (*times > REFUSALS, !game.points.is_empty()) {
        _ if is_reversed(&questions[number], given) => {
            fail("No starts the game, and yes does not.").like(Symptom::Swapped)
        }
        _ if !prompt(&questions[number], given.handout).asks() => {
            fail("It waits until the player is ready, but does not ask.")
        }
        (true, true) => return Ok(()),
        (true, false) => fail(format!(
            "After {refusals} and a yes, the game still does not start."
        ))
        .like(Symptom::AnswerIgnored),
        (false, false) => fail(format!("After {refusals} to \"ready?\" the program ends."))
            .like(Symptom::AskedOnce),
        (false, true) => fail(format!(
            "After {refusals} to \"ready?\" the game starts anyway."
        ))
        .like(Symptom::AskedOnce),
    };
    Err(finding.at(Spot::Question(number)).shown_in(&game.said[0]))
}
