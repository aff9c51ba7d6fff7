//! The window's header, and which page is below it.

use std::mem;

use eframe::egui::{Align, Frame, Layout, Margin, Panel, RichText, Theme, Ui};
use oddsbox::app::catalog::Rules;
use oddsbox::app::play::Note;

use super::history::HistoryPage;
use super::odds::OddsPage;
use super::play::GamePage;
use super::start::StartPage;
use super::theme::{BODY, bold, palette};
use super::widgets;
use crate::store::Session;

pub struct App {
    page: Page,
    /// False in a window that was opened for one game, and closes with it.
    has_start_page: bool,
    // These two keep what was typed while another page is shown.
    start: StartPage,
    odds: OddsPage,
    notes: Vec<Note>,
}

enum Page {
    Start,
    Game(Box<GamePage>),
    Odds,
    History(HistoryPage),
}

impl App {
    pub fn new(session: &mut Session, rules: Option<Rules>) -> Self {
        Self {
            start: StartPage::new(session),
            odds: OddsPage::default(),
            page: rules.map_or(Page::Start, |rules| Page::game(session, rules)),
            has_start_page: rules.is_none(),
            notes: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.page, Page::Start) && !self.has_start_page
    }

    /// The notes since the last call, which the window has shown too.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.notes)
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let frame = Frame::new()
            .fill(palette(ui).card)
            .inner_margin(Margin::symmetric(20, 8));
        Panel::top("header").frame(frame).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 36.0;
            ui.horizontal(|ui| self.header(ui, session));
        });
        widgets::page(ui, |ui| match &mut self.page {
            Page::Start => {
                if let Some(rules) = self.start.show(ui, session) {
                    self.page = Page::game(session, rules);
                }
            }
            Page::Game(play) => {
                if play.show(ui, session, &mut self.notes).is_break() {
                    self.start.follow_seed(session);
                    self.page = Page::Start;
                }
            }
            Page::Odds => self.odds.show(ui),
            Page::History(history) => history.show(ui),
        });
    }

    fn header(&mut self, ui: &mut Ui, session: &Session) {
        let name = RichText::new("oddsbox").font(bold(BODY + 4.0));
        ui.label(name.color(palette(ui).accent));
        ui.add_space(8.0);
        match &self.page {
            Page::Game(play) => drop(ui.label(play.rules().kind().title())),
            _ => self.tabs(ui, session),
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (label, other) = match ui.ctx().theme() {
                Theme::Dark => ("Light theme", Theme::Light),
                Theme::Light => ("Dark theme", Theme::Dark),
            };
            if widgets::small_button(ui, label).clicked() {
                ui.ctx().set_theme(other);
            }
            if let (Page::Game(play), true) = (&mut self.page, self.has_start_page)
                && widgets::small_button(ui, "Back to start").clicked()
            {
                play.ask_to_leave();
                widgets::drop_focus(ui);
            }
        });
    }

    fn tabs(&mut self, ui: &mut Ui, session: &Session) {
        if widgets::tab(ui, "Games", matches!(self.page, Page::Start)).clicked() {
            self.page = Page::Start;
        }
        if widgets::tab(ui, "Odds", matches!(self.page, Page::Odds)).clicked() {
            self.page = Page::Odds;
        }
        if widgets::tab(ui, "History", matches!(self.page, Page::History(_))).clicked() {
            self.page = Page::History(HistoryPage::new(ui.ctx(), session.host.clone()));
        }
    }
}

impl Page {
    fn game(session: &mut Session, rules: Rules) -> Self {
        Self::Game(Box::new(GamePage::new(session, rules, false)))
    }
}
