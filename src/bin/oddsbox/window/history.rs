//! The History page: statistics for each set of rules, and the latest games.

use std::collections::VecDeque;

use eframe::egui::{Context, RichText, Ui, vec2};
use jiff::tz::TimeZone;
use oddsbox::app::catalog::Setup;
use oddsbox::app::history::stats::{Block, Gatherer};
use oddsbox::app::history::{NO_GAMES_YET, Record};
use oddsbox::wording::printable;

use super::job::Job;
use super::theme::{BODY, bold, palette};
use super::widgets::{self, Card};
use crate::store::Store;

const LATEST: usize = 100;
const MOST_WARNINGS: usize = 3;

#[derive(Default)]
pub struct HistoryPage {
    pub is_stale: bool,
    loading: Option<Job<Loaded>>,
    loaded: Option<Loaded>,
    shows_games: bool,
}

struct Loaded {
    warnings: Vec<String>,
    stats: Vec<Block>,
    /// Newest first.
    latest: VecDeque<Record>,
    zone: TimeZone,
}

impl Loaded {
    fn read(store: &Store) -> Self {
        let (mut gatherer, mut latest) = (Gatherer::default(), VecDeque::new());
        let warnings = store.read_history(|record| {
            gatherer.add(&record);
            latest.truncate(LATEST - 1);
            latest.push_front(record);
        });
        let warnings = warnings.unwrap_or_else(|error| vec![format!("{error:#}")]);
        Self {
            warnings,
            stats: gatherer.finish(Setup::quick_odds),
            latest,
            zone: TimeZone::system(),
        }
    }
}

impl HistoryPage {
    /// One reading at a time, however often the page is asked for.
    fn follow(&mut self, context: &Context, store: &Store) {
        if let Some(loaded) = self.loading.as_ref().and_then(Job::take) {
            (self.loaded, self.loading) = (Some(loaded), None);
        }
        if self.is_stale && self.loading.is_none() {
            let store = store.clone();
            self.loading = Some(Job::once(context, move || Loaded::read(&store)));
            (self.loaded, self.is_stale) = (None, false);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, store: &Store) {
        self.follow(ui.ctx(), store);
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

fn stats_section(ui: &mut Ui, block: &Block) {
    let colours = palette(ui);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(RichText::new(block.rules().kind().title()).font(bold(BODY)));
    widgets::caption(ui, &block.rules().to_string());
    if let Some(stats) = block.unaided() {
        let tiles = stats.figures().map(|(figure, label, outcome)| {
            (
                figure,
                label,
                outcome.map_or(colours.accent, |outcome| colours.outcome(outcome)),
            )
        });
        widgets::tiles(ui, 26.0, &tiles);
        widgets::caption(ui, &format!("{}\n{}", stats.streaks(), stats.best()));
    }
    block
        .aided()
        .iter()
        .for_each(|line| widgets::caption(ui, line));
    ui.add_space(16.0);
}

fn game_row(ui: &mut Ui, record: &Record, zone: &TimeZone) {
    widgets::inset(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("{}. {}:", record.id, record.rules.kind().title()));
            let text = RichText::new(record.result()).font(bold(BODY));
            ui.label(text.color(palette(ui).outcome(record.outcome)));
        });
        widgets::caption(ui, &record.details(zone));
    });
}
