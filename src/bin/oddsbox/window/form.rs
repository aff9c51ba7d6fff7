//! The fields of a form.

use eframe::egui::Ui;
use oddsbox::app::catalog::Setting;
use oddsbox::app::form::Form;

use super::widgets;

pub fn setting_field(ui: &mut Ui, form: &mut Form, setting: &Setting) {
    let mut text = form.text(setting);
    labelled_field(ui, setting.label, &mut text);
    form.set_text(setting, text);
}

pub fn labelled_field(ui: &mut Ui, label: &str, text: &mut String) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::caption(ui, label);
        widgets::field(ui, label, text, false);
    });
}
