//! `oddsbox advise`.

use anyhow::{Result, anyhow};
use oddsbox::app::lessons::advise::{Advice, Grid, Map};
use oddsbox::games::random::{Position, Rules};

use crate::cli::{AdviseOptions, Format};
use crate::console;
use crate::terminal::table::under_title;

pub fn run(rules: Rules, options: &AdviseOptions) -> Result<()> {
    let (turn, output) = (options.turn, &options.output);
    super::check_plot(output.plot.as_deref())?;
    let map = || {
        let grid = Grid::new(rules, turn)
            .map_err(|error| anyhow!("{error}. For a map, choose smaller rules"))?;
        anyhow::Ok(Map {
            rules,
            turn,
            grid,
            mark: options.totals(),
        })
    };
    let Some((player, computer)) = options.totals() else {
        let map = map()?;
        let text = match output.format {
            Format::Text => under_title(&map, &map.table()),
            Format::Json => map.json(),
            Format::Csv => map.csv(),
        };
        return super::publish(&text, &map, output);
    };
    let advice = Advice::new(
        rules,
        Position {
            turn,
            player,
            computer,
        },
    );
    let text = match output.format {
        Format::Text => format!("{}\n", advice.hint()),
        Format::Json => advice.json(),
        Format::Csv => advice.csv(),
    };
    match output.plot {
        Some(_) => super::publish(&text, &map()?, output),
        None => console::print(&text),
    }
}
