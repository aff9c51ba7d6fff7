//! The Guessing Game's requirements.

mod again;
mod endings;
mod memory;
mod opening;
mod replies;

use super::chance::without_chance;
use super::finding::{Finding, RUNS, Spot, fail, unsure};
use super::running::unknown_answer;
use super::{Case, Requirement};
use crate::check::observe::guess::{Facts, Game, Observed, Obstacle, Reply};
use crate::check::rules::UNLIMITED;
use crate::wording::listed;

pub use again::ends;

type Given<'a> = super::Given<'a, Observed>;

pub const TABLE: &[Requirement<Observed>] = &[
    Requirement {
        id: "directions",
        demand: |_| {
            "before the first guess it shows text that is not repeated at every guess".into()
        },
        judge: opening::directions,
    },
    Requirement {
        id: "secret-range",
        demand: |it| {
            format!(
                "every number from {} to {}, and no other, can be the secret",
                it.number("min"),
                it.number("max")
            )
        },
        judge: opening::secret_range,
    },
    Requirement {
        id: "secret-kept",
        demand: |_| "until a game ends, nothing but the hints depends on the secret".into(),
        judge: opening::secret_kept,
    },
    Requirement {
        id: "guess-limit",
        demand: |it| match it.number("guesses") {
            UNLIMITED => "there is none".into(),
            guesses => format!("there are exactly {guesses} guesses, and the last can win"),
        },
        judge: endings::guess_limit,
    },
    Requirement {
        id: "win",
        demand: |_| "a right guess, and no other, ends the game with a message of its own".into(),
        judge: endings::win,
    },
    Requirement {
        id: "hints",
        demand: |_| "each miss says the right direction".into(),
        judge: replies::hints,
    },
    Requirement {
        id: "guess-list",
        demand: |_| "this game's guesses, and no others, are shown before each guess".into(),
        judge: memory::guess_list,
    },
    Requirement {
        id: "repeat-is-free",
        demand: |_| {
            "a repeat gets a reminder and costs nothing, and a new guess is never called one".into()
        },
        judge: memory::repeat_is_free,
    },
    Requirement {
        id: "guesses-left",
        demand: |_| "the right count is shown before each guess".into(),
        judge: replies::guesses_left,
    },
    Requirement {
        id: "guess-count",
        demand: |_| "a won game shows how many guesses it took".into(),
        judge: endings::guess_count,
    },
    Requirement {
        id: "secret-revealed",
        demand: |_| "a lost game says so, and shows the secret".into(),
        judge: endings::secret_revealed,
    },
    Requirement {
        id: "play-again",
        demand: |_| "yes starts a fresh game with a new secret, and no ends the program".into(),
        judge: again::play_again,
    },
    Requirement {
        id: "array",
        demand: |_| "an array or a list holds the guesses".into(),
        judge: memory::array,
    },
    Requirement {
        id: "returns-play-again",
        demand: |_| "the answer goes back to the caller, which owns the loop".into(),
        judge: again::returns_play_again,
    },
];

fn facts<'a>(given: &Given<'a>) -> Result<&'a Facts, Box<Finding>> {
    let (obstacle, game) = match given.facts {
        Ok(facts) => return Ok(facts),
        Err(found) => found,
    };
    let (finding, owner) = match (obstacle, game.run.questions.first()) {
        (Obstacle::UnknownQuestion, Some(first)) => {
            let asked = game
                .run
                .questions
                .iter()
                .rfind(|asked| asked.answer.is_some())
                .unwrap_or(first);
            (
                unknown_answer(
                    unsure("It asks something that the assignment does not."),
                    asked,
                    given.handout,
                ),
                RUNS,
            )
        }
        _ if game.is_cut_off() => (unsure("No game was played."), RUNS),
        (Obstacle::NeverAsks | Obstacle::UnknownQuestion, _) => {
            (fail("It never asks for a guess."), "win")
        }
        (Obstacle::NoChance, _) => (without_chance(given.source), "secret-range"),
        (Obstacle::NoSecret, _) => (unsure("No guess was seen to win."), "win"),
    };
    Err(finding.shown_by(game).belonging_to(owner))
}

/// Makes the `finding` unsure if oddsbox had to guess an opening answer, which may have chosen a level with other
/// rules.
fn unless_a_level_was_guessed(finding: Box<Finding>, given: &Given, facts: &Facts) -> Box<Finding> {
    match &facts.guessed_at {
        Some(asked) => unknown_answer(
            finding.doubted_if(
                true,
                "But oddsbox had to guess the answer to an earlier question.",
            ),
            asked,
            given.handout,
        ),
        None => finding,
    }
}

fn replies(facts: &Facts) -> impl Iterator<Item = Reply<'_>> {
    facts.games.iter().flat_map(Game::replies)
}

/// The new, wrong guesses after which the program asks for another. It is a finding if there are none.
fn misses(facts: &Facts) -> Result<Vec<Reply<'_>>, Box<Finding>> {
    let misses = Vec::from_iter(replies(facts).filter(Reply::is_plain_miss));
    if misses.is_empty() {
        let finding = fail("It never asks for a second guess.").at(loop_of(&facts.longest));
        return Err(finding
            .shown_in(facts.longest.last())
            .following_if(true, "guess-limit"));
    }
    Ok(misses)
}

fn situation(reply: Reply) -> String {
    let (secret, guesses) = (reply.game.secret, &reply.game.guesses[..reply.number]);
    let noun = if reply.number == 1 {
        "guess"
    } else {
        "guesses"
    };
    format!(
        "With the secret {secret} and the {noun} {}",
        listed(guesses, "and")
    )
}

fn case<T>(reply: Reply<'_>, due: impl Into<T>) -> Case<'_, T> {
    Case::new(situation(reply), reply.said(), due)
}

fn loop_of(game: &Game) -> Spot {
    game.first_prompt().map_or(Spot::Main, |asked| {
        Spot::LoopAround(asked.question.stack.clone())
    })
}
