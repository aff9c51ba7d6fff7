//! The Guessing Game: the numbers, what was just said, and the rules.

use oddsbox::app::dialogue::{Message, Question, guess};
use oddsbox::app::play::guess::{BOUND_LABELS, Mark, View, fits_a_grid};
use oddsbox::games::Outcome;
use oddsbox::games::guess::Game;
use yew::prelude::*;

use super::{Board, Controls, Input};
use crate::widgets;

pub fn board(game: &Game, view: &View, controls: Option<&Controls>) -> Board {
    let (rules, is_open) = (game.rules(), game.outcome().is_none());
    let numbers = if fits_a_grid(rules) {
        grid(game, controls.filter(|_| is_open))
    } else {
        number_line(game)
    };
    let guessed = guess::Message::Guessed(game.guessed().to_vec()).to_string();
    let stage = html! {
        <>
            <h2>{if is_open { &view.guesses_left } else { "Game over" }}</h2>
            {numbers}
            if !game.guessed().is_empty() {
                <p class="weak">{guessed}</p>
            }
        </>
    };
    let is_news = |message: &&Message| !matches!(message, Message::Guess(guess::Message::Rules(_)));
    let news = html! {
        <>
            {for view.said.iter().filter(is_news).map(widgets::message)}
            <p class="unseen">{is_open.then_some(&view.guesses_left)}</p>
        </>
    };
    let actions = controls.map(|controls| html! {
        <>{controls.field(&Question::Guess(rules).to_string(), "Guess", true)}{controls.hint_button()}</>
    });
    let side = widgets::directions(&guess::directions(rules));
    Board {
        stage,
        news,
        actions: actions.unwrap_or_default(),
        side,
    }
}

/// A guess is filled and points towards the secret; what is ruled out is struck through.
fn grid(game: &Game, controls: Option<&Controls>) -> Html {
    let cell = |number: u32| {
        let mark = Mark::of(number, game);
        let class = match mark {
            Mark::Possible => "",
            Mark::RuledOut => "ruled-out",
            Mark::TooLow => "too-low",
            Mark::TooHigh => "too-high",
            Mark::Secret if game.outcome() == Some(Outcome::Player) => "found",
            Mark::Secret => "missed",
        };
        html! {
            <button
                {class}
                data-possible={matches!(mark, Mark::Possible | Mark::Secret).then_some("")}
                aria-label={mark.spoken(number)}
                disabled={controls.is_none()}
                aria-disabled={controls.and_then(Controls::resting)}
                onclick={controls.map(|controls| controls.on_click(Input::Say(number.to_string())))}
            >{number}</button>
        }
    };
    let rules = game.rules();
    let cells = (rules.min()..=rules.max()).map(cell);
    html! { <div class={classes!("numbers", (rules.secrets() <= 16).then_some("few"))}>{for cells}</div> }
}

/// For a range too large for a grid: the part of it that is still possible.
fn number_line(game: &Game) -> Html {
    let (low, high) = game.possible().into_inner();
    let percent = |numbers: u32| 100.0 * f64::from(numbers) / f64::from(game.rules().secrets());
    let (before, possible) = (percent(low - game.rules().min()), percent(high - low + 1));
    html! {
        <>
            {widgets::tiles([low, high].into_iter().zip(BOUND_LABELS).map(|(bound, label)| (bound.to_string(), label, None)))}
            <div class="track"><i style={format!("margin-left:{before:.2}%;width:{possible:.2}%")} /></div>
        </>
    }
}
