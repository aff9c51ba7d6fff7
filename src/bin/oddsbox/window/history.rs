//! The History page: statistics for each set of rules, and the latest games.

use eframe::egui::{Context, RichText, Ui, vec2};
use jiff::tz::TimeZone;
use oddsbox::app::history::stats::{Stats, gather};
use oddsbox::app::history::{NO_GAMES_YET, Record};
use oddsbox::games::Outcome;
use oddsbox::wording::{grouped, printable};

use super::job::Job;
use super::theme::{BODY, bold, palette};
use super::widgets::{self, Card};
use crate::store::Store;

const LATEST: usize = 100;
const MOST_WARNINGS: usize = 3;

pub struct HistoryPage {
    loading: Job<Loaded>,
    loaded: Option<Loaded>,
    shows_games: bool,
}

struct Loaded {
    warnings: Vec<String>,
    stats: Vec<Stats>,
    /// Newest first.
    latest: Vec<Record>,
    zone: TimeZone,
}

impl HistoryPage {
    pub fn new(context: &Context, store: Store) -> Self {
        let load = move || {
            let mut records = Vec::new();
            let warnings = store
                .read_history(|record| records.push(record))
                .unwrap_or_else(|error| vec![format!("{error:#}")]);
            Loaded {
                warnings,
                stats: gather(&records),
                latest: records.into_iter().rev().take(LATEST).collect(),
                zone: TimeZone::system(),
            }
        };
        Self {
            loading: Job::once(context, load),
            loaded: None,
            shows_games: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.loaded = self.loaded.take().or_else(|| self.loading.take());
        let ui = &mut Card::new(ui, "History page", vec2(880.0, 860.0)).ui;
        ui.horizontal(|ui| {
            for (label, shows_games) in [("Statistics", false), ("Latest games", true)] {
                if widgets::tab(ui, label, shows_games == self.shows_games).clicked() {
                    self.shows_games = shows_games;
                }
            }
        });
        let Some(loaded) = &self.loaded else {
            return widgets::caption(ui, "Reading…");
        };
        ui.push_id(self.shows_games, |ui| {
            widgets::scrolled(ui, ui.available_height(), |ui| {
                for warning in loaded.warnings.iter().take(MOST_WARNINGS) {
                    widgets::banner(ui, &printable(warning));
                }
                if loaded.warnings.len() > MOST_WARNINGS {
                    widgets::caption(
                        ui,
                        "The command “oddsbox history” lists the other warnings.",
                    );
                }
                if loaded.latest.is_empty() {
                    ui.label(format!("{NO_GAMES_YET} Finish one on the Games page."));
                } else if self.shows_games {
                    widgets::caption(
                        ui,
                        "To see a game again, run “oddsbox replay” with its number.",
                    );
                    loaded
                        .latest
                        .iter()
                        .for_each(|record| game_row(ui, record, &loaded.zone));
                } else {
                    loaded
                        .stats
                        .iter()
                        .for_each(|stats| stats_section(ui, stats));
                }
            });
        });
    }
}

fn stats_section(ui: &mut Ui, stats: &Stats) {
    let colours = palette(ui);
    ui.spacing_mut().item_spacing.y = 4.0;
    let heading = format!("{}: {}", stats.rules.kind().title(), stats.heading());
    ui.label(RichText::new(heading).font(bold(BODY)));
    widgets::caption(ui, &stats.rules.to_string());
    let tile = |label, outcome| {
        (
            grouped(stats.count(outcome)),
            label,
            colours.outcome(outcome),
        )
    };
    let expected = stats
        .expected_wins()
        .map_or("?".to_owned(), |wins| format!("{wins:.1}"));
    let tiles = [
        tile("Won", Outcome::Player),
        (expected, "Best play expects", colours.accent),
        tile("Lost", Outcome::Computer),
        tile("Tied", Outcome::Tie),
    ];
    widgets::tiles(ui, 26.0, &tiles);
    widgets::caption(ui, &format!("{}\n{}", stats.streaks(), stats.best()));
    ui.add_space(16.0);
}

fn game_row(ui: &mut Ui, record: &Record, zone: &TimeZone) {
    widgets::inset(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            ui.label(format!("{}. {}:", record.id, record.rules.kind().title()));
            let text = RichText::new(record.result()).font(bold(BODY));
            ui.label(text.color(palette(ui).outcome(record.outcome)));
        });
        widgets::caption(ui, &record.details(zone));
    });
}
