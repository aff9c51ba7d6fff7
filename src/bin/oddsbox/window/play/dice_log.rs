//! Every round of a Dice Game, newest first.

use eframe::egui::{Align, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use oddsbox::app::play::dice::{LOG_HEADINGS, log_row};
use oddsbox::games::dice::Round;

use crate::window::theme::{SMALL, bold, palette};

const ROW_HEIGHT: f32 = 24.0;
/// Each column's left edge and then the last one's right, as parts of the width.
const EDGES: [f32; 5] = [0.0, 0.17, 0.43, 0.56, 1.0];

pub fn show(ui: &mut Ui, rounds: &[Round]) {
    let size = vec2(ui.available_width(), ROW_HEIGHT * (rounds.len() + 1) as f32);
    let (table, _) = ui.allocate_exact_size(size, Sense::hover());
    let place = |row: usize| {
        table
            .with_max_y(table.top() + ROW_HEIGHT)
            .translate(vec2(0.0, ROW_HEIGHT * row as f32))
    };
    let (colours, font) = (palette(ui), bold(SMALL - 2.0));
    row(
        ui,
        place(0),
        LOG_HEADINGS.map(|heading| RichText::new(heading).font(font.clone())),
    );
    for (index, &round) in rounds.iter().enumerate().rev() {
        let rect = place(rounds.len() - index);
        // There may be ten thousand.
        if ui.is_rect_visible(rect) {
            if index % 2 == 0 {
                ui.painter().rect_filled(rect, 4, colours.inset);
            }
            let [number, computer, player, winner] =
                log_row(index + 1, round).map(|text| RichText::new(text).size(SMALL - 2.0));
            row(
                ui,
                rect,
                [
                    number.weak(),
                    computer,
                    player,
                    winner.color(colours.outcome(round.outcome())),
                ],
            );
        }
    }
}

fn row(ui: &mut Ui, rect: Rect, cells: [RichText; 4]) {
    for (cell, edges) in cells.into_iter().zip(EDGES.windows(2)) {
        let x = |part: f32| rect.left() + 4.0 + part * (rect.width() - 4.0);
        let place = Rect::from_x_y_ranges(x(edges[0])..=x(edges[1]), rect.y_range());
        let builder = UiBuilder::new()
            .max_rect(place)
            .layout(Layout::left_to_right(Align::Center));
        ui.new_child(builder).label(cell);
    }
}
