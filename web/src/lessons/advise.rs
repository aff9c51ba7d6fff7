//! The map of winning chances: slide the turn, tap a position.

use std::rc::Rc;

use oddsbox::app::catalog::Rules;
use oddsbox::app::dialogue::Message;
use oddsbox::app::form::Form;
use oddsbox::app::lessons::advise::{Advice, Grid, Map, ensure_reachable, most_before};
use oddsbox::app::numbers;
use oddsbox::app::report::svg::Figure;
use oddsbox::games::random::Position;
use yew::prelude::*;

use crate::address;
use crate::widgets::{self, Chart};
use crate::work::{Job, random_rules, use_work};

const LABELS: [&str; 3] = ["Turn", "Your total", "The computer's total"];

#[derive(Properties, PartialEq)]
pub struct AdviseProps {
    pub rules: Rules,
    pub position: Position,
}

#[component]
pub fn AdviseScreen(&AdviseProps { rules, position }: &AdviseProps) -> Html {
    let form = use_state(|| Form::of(rules.with_best_play()));
    let texts = use_state(|| {
        [position.turn, position.player, position.computer].map(|number| number.to_string())
    });
    let typed = texts.each_ref().map(|text| {
        numbers::in_range(text, 0..=u32::MAX.into())
            .ok()
            .map(|number| number as u32)
    });
    let asked = form.setup().and_then(|setup| {
        let [Some(turn), Some(player), Some(computer)] = typed else {
            return Err("Give a whole number for the turn and for each total.".to_owned());
        };
        ensure_reachable(
            random_rules(setup),
            Position {
                turn,
                player,
                computer,
            },
        )
        .map(|()| (setup, [turn, player, computer]))
    });
    let known = asked.clone().ok();
    let named = |numbers: [u32; 3]| {
        ["turn", "player", "computer"]
            .into_iter()
            .zip(numbers.map(|number| number.to_string()))
    };
    address::use_address(
        known.map(|(setup, numbers)| address::of("advise", setup.rules(), named(numbers))),
    );
    let grid = use_work::<_, Result<Grid, String>>(
        known.map(|(setup, [turn, ..])| (setup, turn)),
        |(setup, turn)| Job::Map(setup, turn),
    );
    let chance = use_work::<_, Option<f64>>(known, |(setup, numbers)| Job::Advise(setup, numbers));

    let rules = random_rules(form.setup().unwrap_or(rules.with_best_play()));
    let most_at =
        move |turn: Option<u32>| most_before(rules, turn.unwrap_or(1).clamp(1, rules.turns()));
    let dial = |part: usize| {
        let (all, range) = (
            texts.clone(),
            if part == 0 {
                1..=rules.turns()
            } else {
                0..=most_at(typed[0])
            },
        );
        let on_input = move |text: String| {
            let mut changed = (*all).clone();
            // An earlier turn pulls the totals back to what it can have.
            for total in (1..3).filter(|_| part == 0) {
                changed[total] = typed[total]
                    .unwrap_or(0)
                    .min(most_at(text.parse().ok().or(typed[0])))
                    .to_string();
            }
            changed[part] = text;
            all.set(changed);
        };
        widgets::dial(LABELS[part], &texts[part], range, on_input.into())
    };
    let hint = chance
        .as_deref()
        .map(|&((setup, [turn, player, computer]), playing_on)| {
            Message::Hint(
                Advice {
                    rules: random_rules(setup),
                    position: Position {
                        turn,
                        player,
                        computer,
                    },
                    playing_on,
                }
                .hint(),
            )
        });
    let map = grid.as_deref().map(|&((setup, turn), ref grid)| match grid.clone() {
        Err(why) => widgets::problem(&format!("No map: {why}.")),
        Ok(grid) => {
            let (most, all) = (most_before(random_rules(setup), turn), texts.clone());
            let mark = known.map(|(_, [_, player, computer])| (player.min(most), computer.min(most)));
            let map = Rc::new(Map { rules: random_rules(setup), turn, grid, mark });
            let total = move |part: f64| (part * f64::from(most)).round().to_string();
            let on_pick = Callback::from(move |(across, up)| all.set([all[0].clone(), total(across), total(up)]));
            let saved = map.clone();
            html! {
                <>
                    <Chart figure={map.clone() as Rc<dyn Figure>} description={map.title()} {on_pick} />
                    {super::numbers("Chance to win", map.table(), move || saved.csv())}
                </>
            }
        }
    });
    html! {
        <>
            {super::heading(address::ADVISE, "Should I end now?", "Your chance to win the Random Game. Slide the turn, and tap a position.")}
            <div class="study">
                <section class="card controls">
                    <div>{for (0..3).map(dial)}</div>
                    <details>
                        <summary>{"Change the rules"}</summary>
                        <div>{for form.game().settings().iter().map(|setting| widgets::setting_dial(&form, setting))}</div>
                    </details>
                </section>
                <section class="card">
                    <div role="status">{asked.map_or_else(|why| widgets::problem(&why), |_| hint.as_ref().map(widgets::message).unwrap_or_default())}</div>
                    {map}
                </section>
            </div>
        </>
    }
}
