//! A table that can be saved as CSV.

use std::rc::Rc;

use oddsbox::app::rows;
use oddsbox::games::Outcome;
use oddsbox::wording::grouped;
use yew::prelude::*;

use super::csv_button;

/// Ten thousand rows at once would freeze a phone.
const ROWS_AT_A_TIME: usize = 120;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub caption: AttrValue,
    pub headings: Vec<String>,
    pub length: usize,
    /// Gives a row's cells, and whose colour its last one has.
    pub row: Callback<usize, (Vec<String>, Option<Outcome>)>,
    /// In place of the cells as they are shown.
    #[prop_or_default]
    pub csv: Option<Callback<(), String>>,
    /// Makes each row's first cell a link.
    #[prop_or_default]
    pub link: Option<Callback<usize, String>>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Table(props: &TableProps) -> Html {
    let shown = use_state(|| ROWS_AT_A_TIME);
    let line = |index| {
        let (cells, outcome) = props.row.emit(index);
        let last = cells.len() - 1;
        let cell = |(place, text): (usize, String)| match (place, &props.link) {
            (0, Some(link)) => html! { <th scope="row"><a href={link.emit(index)}>{text}</a></th> },
            (0, None) => html! { <th scope="row">{text}</th> },
            _ => {
                html! { <td class={outcome.filter(|_| place == last).map(rows::outcome_key)}>{text}</td> }
            }
        };
        html! { <tr>{for cells.into_iter().enumerate().map(cell)}</tr> }
    };
    let (headings, row, length, own) = (
        Rc::new(props.headings.clone()),
        props.row.clone(),
        props.length,
        props.csv.clone(),
    );
    let csv = move || match &own {
        Some(csv) => csv.emit(()),
        None => {
            let cells = |index| row.emit(index).0.into_iter().map(Into::into).collect();
            rows::csv_of_cells(
                &headings.iter().map(String::as_str).collect::<Vec<_>>(),
                (0..length).map(cells),
            )
        }
    };
    let (hidden, count) = (props.length.saturating_sub(*shown), *shown);
    html! {
        <>
            <table>
                <caption>{&props.caption}</caption>
                <thead><tr>{for props.headings.iter().map(|text| html! { <th scope="col" class={text.split(' ').any(|word| word.len() > 12).then_some("long")}>{text}</th> })}</tr></thead>
                <tbody>{for (0..props.length.min(count)).map(line)}</tbody>
            </table>
            <div class="tools">
                if hidden > 0 {
                    <button class="small" onclick={move |_| shown.set(4 * count)}>{format!("Show more ({} left)", grouped(hidden as u64))}</button>
                }
                {props.children.clone()}
                {csv_button(props.caption.to_string(), csv)}
            </div>
        </>
    }
}
