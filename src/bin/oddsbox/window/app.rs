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
use super::{keys, widgets, zoom};
use crate::store::{Preferences, Session};

pub struct App {
    page: Page,
    /// False in a window that was opened for one game, and closes with it.
    has_start_page: bool,
    // These keep what was typed or found while another page is shown.
    start: StartPage,
    odds: OddsPage,
    history: HistoryPage,
    preferences: Preferences,
    notes: Vec<Note>,
}

enum Page {
    Start,
    Game(Box<GamePage>),
    Odds,
    History,
}

impl App {
    pub fn new(session: &mut Session, rules: Option<Rules>) -> Self {
        Self {
            start: StartPage::new(session),
            odds: OddsPage::default(),
            history: HistoryPage::default(),
            preferences: session.host.preferences(),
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
        let (page, preferences) = (mem::discriminant(&self.page), self.preferences);
        zoom::follow(ui.ctx(), &mut self.preferences.zoom);
        if let Some(is_dark) = self.preferences.dark
            && ui.ctx().theme() != Theme::from_dark_mode(is_dark)
        {
            ui.ctx().set_theme(Theme::from_dark_mode(is_dark));
            ui.request_repaint();
        }
        let frame = Frame::new()
            .fill(palette(ui).card)
            .inner_margin(widgets::by_room(
                ui,
                Margin::symmetric(20, 8),
                Margin::symmetric(10, 4),
            ));
        Panel::top("header").frame(frame).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 34.0;
            ui.horizontal(|ui| self.header(ui));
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
            Page::History => self.history.show(ui, &session.host),
        });
        if mem::discriminant(&self.page) != page {
            keys::dialog_changed(ui.ctx());
        }
        if self.preferences != preferences {
            session.host.remember(self.preferences);
        }
    }

    fn header(&mut self, ui: &mut Ui) {
        if !widgets::is_narrow(ui) {
            let name = RichText::new("oddsbox").font(bold(BODY + 4.0));
            ui.label(name.color(palette(ui).accent));
            ui.add_space(8.0);
        }
        match &self.page {
            Page::Game(play) => drop(ui.label(play.rules().kind().title())),
            _ => self.tabs(ui),
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_dark = ui.ctx().theme() == Theme::Dark;
            let label = if is_dark { "Light theme" } else { "Dark theme" };
            if widgets::small_button(ui, label).clicked() {
                self.preferences.dark = Some(!is_dark);
                ui.request_repaint();
            }
            if let (Page::Game(play), true) = (&mut self.page, self.has_start_page)
                && widgets::small_button(ui, "Back to start").clicked()
            {
                play.ask_to_leave();
                widgets::drop_focus(ui);
            }
        });
    }

    fn tabs(&mut self, ui: &mut Ui) {
        if widgets::tab(ui, "Games", matches!(self.page, Page::Start)).clicked() {
            self.page = Page::Start;
        }
        if widgets::tab(ui, "Odds", matches!(self.page, Page::Odds)).clicked() {
            self.page = Page::Odds;
        }
        if widgets::tab(ui, "History", matches!(self.page, Page::History)).clicked() {
            if !matches!(self.page, Page::History) {
                self.history.is_stale = true;
            }
            self.page = Page::History;
        }
    }
}

impl Page {
    fn game(session: &mut Session, rules: Rules) -> Self {
        Self::Game(Box::new(GamePage::new(session, rules, false)))
    }
}
