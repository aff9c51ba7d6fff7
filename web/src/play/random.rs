//! The Random Game: name, ready, and then one card with the turn, beside the growing scoreboard.

use oddsbox::app::dialogue::{Question, Tone, random};
use oddsbox::app::play::random::{View, with_bonus};
use oddsbox::app::play::{Play, TableLine, WrittenTable};
use oddsbox::games::Outcome;
use oddsbox::games::random::Game;
use yew::prelude::*;

use super::hint::TurnHint;
use super::{Board, Controls};
use crate::widgets::{self, Table};

pub fn board(play: &Play, game: &Game, view: &View, controls: Option<&Controls>) -> Board {
    let question = play.question();
    let asked = html! { <p class="strong">{question.to_string()}</p> };
    let stage = match &view.name {
        None => widgets::directions(&random::directions(game.rules())),
        Some(name) => turn(game, view, name.as_str()),
    };
    let scored = view
        .dialogs
        .iter()
        .filter(|said| matches!(said, random::Message::Scored { .. }));
    let remark = view
        .remark
        .as_ref()
        .map(|remark| match (remark.tone(), game.position()) {
            (Tone::Advice, Some(position)) => {
                html! { <TurnHint rules={game.rules()} {position} /> }
            }
            _ => widgets::message(remark),
        });
    let news = html! {
        <>
            {for scored.map(|said| html! { <p>{said.to_string()}</p> })}
            {view.bonus.as_ref().map(|bonus| html! { <p>{bonus}</p> })}
            {remark}
            {view.winner.as_ref().map(widgets::message)}
            if let (Question::KeepPlaying, Some(name)) = (&question, &view.name) {
                <p class="unseen">{format!("{}. {}.", view.turn, random::Message::Totals(name.clone(), game.totals()))}</p>
            }
            if matches!(question, Question::Ready(_) | Question::KeepPlaying) {
                {asked}
            }
        </>
    };
    let actions = controls.map(|controls| match question {
        Question::Name => controls.field(&question.to_string(), "OK", false),
        Question::KeepPlaying => html! {
            <>{controls.default_button("Keep playing", "y", "Y")}{controls.hint_button()}{controls.button("End game", "n", "N")}</>
        },
        _ => html! { <>{controls.default_button("Yes", "y", "Y")}{controls.button("No", "n", "N")}</> },
    });
    let side = view
        .scoreboard
        .clone()
        .or_else(|| play.game.table_so_far())
        .map_or_else(empty_scoreboard, scoreboard);
    Board {
        stage,
        news,
        actions: actions.unwrap_or_default(),
        side,
    }
}

/// Both totals as figures and as a race, in which the computer's bonus is hatched.
fn turn(game: &Game, view: &View, name: &str) -> Html {
    let (rules, totals, is_open) = (game.rules(), game.totals(), game.outcome().is_none());
    let bonus = if is_open {
        rules.bonus(totals.computer)
    } else {
        0
    };
    let full = totals
        .player
        .max(totals.computer + bonus)
        .max(rules.max_total() * 3 / 5)
        .max(1);
    let width = |points: u32| format!("width:{:.1}%", 100.0 * f64::from(points) / f64::from(full));
    let figures = [
        (totals.player, name, Outcome::Player),
        (totals.computer, "Computer", Outcome::Computer),
    ];
    html! {
        <>
            <h2>{if is_open { &view.turn } else { "Final score" }}</h2>
            <div class="large">{widgets::tiles(figures.map(|(total, label, side)| (total.to_string(), label, Some(side))))}</div>
            <div class="track"><i class="player" style={width(totals.player)} /></div>
            <div class="track"><i class="computer" style={width(totals.computer)} /><i class="computer bonus" style={width(bonus)} /></div>
            if is_open {
                <p class="weak">{with_bonus(game)}</p>
            }
        </>
    }
}

/// It keeps the scoreboard's place, or the card and its buttons would move at the first turn.
fn empty_scoreboard() -> Html {
    html! { <><h2>{"Scoreboard"}</h2><p class="weak">{"It gets a row for each turn."}</p></> }
}

fn scoreboard(table: WrittenTable) -> Html {
    let cells = |line| match line {
        TableLine::Cells(cells) => Some(cells.map(String::from).to_vec()),
        TableLine::Rule | TableLine::Other(_) => None,
    };
    let mut rows: Vec<Vec<String>> = table.lines().into_iter().filter_map(cells).collect();
    let (headings, length) = (rows.remove(0), rows.len());
    html! {
        <Table caption="Scoreboard" {headings} {length} row={move |index: usize| (rows[index].clone(), None)}>
            {widgets::save_button("Save scoreboard", "scoreboard.txt", move || table.text().to_owned())}
        </Table>
    }
}
