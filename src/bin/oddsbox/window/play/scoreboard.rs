//! The text of a scoreboard file, set as a table.

use eframe::egui::{Align, FontId, Frame, Layout, Margin, RichText, Ui, vec2};
use oddsbox::app::play::TableLine;

use crate::window::theme::{BODY, bold, palette};

const WIDEST: f32 = 560.0;
const NUMBER_WIDTH: f32 = 100.0;

pub fn show(ui: &mut Ui, lines: &[TableLine]) {
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width().min(WIDEST));
        ui.spacing_mut().item_spacing.y = 0.0;
        let last = lines.len().saturating_sub(1);
        for (number, line) in lines.iter().enumerate() {
            match *line {
                TableLine::Cells(cells) => {
                    row(ui, cells, number == 0 || number == last, number % 2 == 1)
                }
                TableLine::Rule => drop(ui.separator()),
                TableLine::Other(line) => drop(ui.label(line)),
            }
        }
    });
}

fn row(ui: &mut Ui, cells: [&str; 3], is_bold: bool, is_striped: bool) {
    let colours = palette(ui);
    let font = if is_bold {
        bold(BODY - 1.0)
    } else {
        FontId::proportional(BODY - 1.0)
    };
    let fill = if is_striped && !is_bold {
        colours.inset
    } else {
        colours.card
    };
    let frame = Frame::new()
        .fill(fill)
        .inner_margin(Margin::symmetric(12, 1));
    frame.show(ui, |ui| {
        let name_width = ui.available_width() - 2.0 * (NUMBER_WIDTH + ui.spacing().item_spacing.x);
        let columns = [
            (NUMBER_WIDTH, Align::Min),
            (name_width, Align::Max),
            (NUMBER_WIDTH, Align::Max),
        ];
        ui.horizontal_top(|ui| {
            for (cell, (width, align)) in cells.into_iter().zip(columns) {
                ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(align), |ui| {
                    ui.set_width(width);
                    ui.label(RichText::new(cell).font(font.clone()));
                });
            }
        });
    });
}
