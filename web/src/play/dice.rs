//! The Dice Game: two dice, the three counters and the log.

use oddsbox::app::catalog::GameKind;
use oddsbox::app::play::dice::{self, COUNTERS, LOG_HEADINGS, View, log_row};
use oddsbox::app::rows::outcome_key;
use oddsbox::games::Outcome;
use oddsbox::games::dice::Game;
use yew::prelude::*;

use super::{Board, Controls, Input};
use crate::widgets::{self, Table, art};

const MOST_PIPS: u32 = 50;

pub fn board(game: &Game, view: &View, controls: Option<&Controls>) -> Board {
    let (rules, last) = (game.rules(), view.rounds.last());
    let die = |owner: &str, side, roll: Option<u32>| {
        let face = roll.map_or("?".to_owned(), |roll| roll.to_string());
        let is_beaten = last.is_some_and(|round| ![side, Outcome::Tie].contains(&round.outcome()));
        let class = classes!(
            "die",
            outcome_key(side),
            roll.map(|_| "rolled"),
            is_beaten.then_some("beaten")
        );
        // A new key makes a new element, which tumbles.
        html! {
            <div key={format!("{owner} {}", view.rounds.len())} {class} role="img" aria-label={format!("{owner}: {face}")}>
                {art::die(rules.sides(), &face)}<span>{owner}</span>
            </div>
        }
    };
    let pip = |index: u32| html! { <i class={view.rounds.get(index as usize).map(|round| outcome_key(round.outcome()))} /> };
    let stage = html! {
        <>
            <h2>{dice::heading(game)}</h2>
            if rules.rounds() <= MOST_PIPS {
                <div class="rounds">{for (0..rules.rounds()).map(pip)}</div>
            }
            <div class="dice">
                {die("Computer", Outcome::Computer, last.map(|round| round.computer))}
                {die("User", Outcome::Player, last.map(|round| round.player))}
            </div>
            {widgets::tiles(COUNTERS.map(|(label, outcome)| (game.count(outcome).to_string(), label, Some(outcome))))}
        </>
    };
    let news = match last.zip(view.round_messages()) {
        None => html! { <p class="weak">{GameKind::Dice.description().summary}{"."}</p> },
        Some((round, [difference, result])) => html! {
            <>
                <p class="unseen">{format!("Computer {}, User {}.", round.computer, round.player)}</p>
                <p>{format!("{difference} ")}<strong class={outcome_key(round.outcome())}>{result.to_string()}</strong></p>
                {dice::result(game).as_ref().map(widgets::message)}
            </>
        },
    };
    let actions = controls.map(|controls| {
        let never_resting = Controls {
            is_resting: false,
            ..controls.clone()
        };
        html! {
            <>
                {never_resting.default_button("Roll", "y", "")}
                {controls.any_button("Roll all", controls.on_click(Input::RollAll), "", false)}
            </>
        }
    });
    let (rounds, length) = (view.rounds.clone(), view.rounds.len());
    let row = move |newest_first: usize| {
        let round = rounds[length - 1 - newest_first];
        (
            log_row(length - newest_first, round).into(),
            Some(round.outcome()),
        )
    };
    let side = html! { <Table caption="Every round" headings={LOG_HEADINGS.map(String::from).to_vec()} {length} {row} /> };
    Board {
        stage,
        news,
        actions: actions.unwrap_or_default(),
        side,
    }
}
