//! Rows of text in columns.

use oddsbox::app::report::svg::Figure;
use textwrap::core::display_width;

use crate::console::BOLD;

/// A table of numbers, between the words that `figure` has on a slide.
pub fn under_title(figure: &dyn Figure, rows: &[Vec<String>]) -> String {
    let table = aligned(&">".repeat(rows[0].len()), rows);
    format!(
        "{BOLD}{}{BOLD:#}\n{}\n\n{table}\n{}\n",
        figure.title(),
        figure.subtitle(),
        figure.footnote()
    )
}

/// Lines up `rows` under the first, which is bold. `layout` has `<` or `>` for each column's side.
pub fn aligned(layout: &str, rows: &[Vec<String>]) -> String {
    let widest = |column| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells
            .map(|cell: &String| display_width(cell))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..layout.len()).map(widest).collect();
    let mut table = String::new();
    for (number, row) in rows.iter().enumerate() {
        let mut line = String::new();
        for ((cell, width), side) in row.iter().zip(&widths).zip(layout.chars()) {
            let padding = " ".repeat(width - display_width(cell));
            line.extend(match side {
                '<' => [cell, &padding, "  "],
                _ => [&padding, cell, "  "],
            });
        }
        match (number, line.trim_end()) {
            (0, heading) => table += &format!("{BOLD}{heading}{BOLD:#}\n"),
            (_, line) => table.extend([line, "\n"]),
        }
    }
    table
}
