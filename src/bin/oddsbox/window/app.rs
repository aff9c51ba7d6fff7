//! The window's header, and which page is below it.

use std::mem;

use eframe::egui::{Align, Frame, Layout, Margin, Panel, RichText, Theme, Ui};
use oddsbox::catalog::Rules;

use super::play::Play;
use super::start::StartPage;
use super::theme::{BODY, bold, palette};
use super::widgets;
use crate::session::{Output, Session};

pub struct App {
    play: Option<Play>,
    /// None in a window that was opened for one game, and closes with it.
    start: Option<StartPage>,
    notes: Vec<Output>,
}

impl App {
    pub fn new(session: &mut Session, rules: Option<Rules>) -> Self {
        Self {
            play: rules.map(|rules| Play::new(session, rules, false)),
            start: rules.is_none().then(|| StartPage::new(session)),
            notes: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.play.is_none() && self.start.is_none()
    }

    /// The notes since the last call, which the window has shown too.
    pub fn take_notes(&mut self) -> Vec<Output> {
        mem::take(&mut self.notes)
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let frame = Frame::new()
            .fill(palette(ui).card)
            .inner_margin(Margin::symmetric(20, 8));
        Panel::top("header").frame(frame).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 36.0;
            ui.horizontal(|ui| self.header(ui));
        });
        widgets::page(ui, |ui| match (&mut self.play, &mut self.start) {
            (Some(play), start) => {
                if play.show(ui, session, &mut self.notes).is_break() {
                    self.play = None;
                    start
                        .iter_mut()
                        .for_each(|start| start.follow_seed(session));
                }
            }
            (None, Some(start)) => {
                let rules = start.show(ui, session);
                self.play = rules.map(|rules| Play::new(session, rules, false));
            }
            (None, None) => {}
        });
    }

    fn header(&mut self, ui: &mut Ui) {
        let name = RichText::new("oddsbox").font(bold(BODY + 4.0));
        ui.label(name.color(palette(ui).accent));
        if let Some(play) = &self.play {
            ui.label(play.rules().kind().title());
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (label, other) = match ui.ctx().theme() {
                Theme::Dark => ("Light theme", Theme::Light),
                Theme::Light => ("Dark theme", Theme::Dark),
            };
            if widgets::small_button(ui, label).clicked() {
                ui.ctx().set_theme(other);
            }
            if let (Some(play), Some(_)) = (&mut self.play, &self.start)
                && widgets::small_button(ui, "Back to start").clicked()
            {
                play.ask_to_leave();
                widgets::drop_focus(ui);
            }
        });
    }
}
