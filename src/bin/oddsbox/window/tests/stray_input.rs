//! Input that was meant for one dialog never answers the next.

use eframe::egui::{PointerButton, Pos2};

use super::*;

impl Window {
    fn click_at(&mut self, pos: Pos2) -> &mut Self {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let click = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        });
        self.harness
            .input_mut()
            .events
            .extend([Event::PointerMoved(pos)].into_iter().chain(click));
        self.wait(0.15)
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.harness.run_steps((seconds / 0.02) as usize);
        self
    }

    fn middle_of(&self, label: &str) -> Pos2 {
        self.harness
            .get_by_role_and_label(Role::Button, label)
            .rect()
            .center()
    }
}

#[test]
fn a_double_click_on_ok_does_not_end_the_game_but_a_later_click_does() {
    let mut window = Window::game(GameKind::Random, Seed::Split(42));
    let ok = window.keys("Enter 'Ada Enter Y Y").middle_of("OK");
    window.click_at(ok).click_at(ok).shows(&["Turn 2 of 10"]);
    window
        .wait(0.3)
        .click_at(ok)
        .shows(&["The computer wins, 101 to 50"]);
}

#[test]
fn quick_clicks_roll_on_and_one_too_many_starts_no_game() {
    let mut window = Window::game(GameKind::Dice, Seed::Java(2061));
    let roll = window.middle_of("Roll");
    for _ in 0..26 {
        window.click_at(roll);
    }
    window.shows(&["The User wins the game!"]);
}

#[test]
fn a_key_that_is_held_down_answers_once() {
    for key in ["Enter", "Space"] {
        let mut window = Window::game(GameKind::Dice, Seed::Java(2061));
        for _ in 0..5 {
            window.harness.event(key_event(key, true));
            window.harness.run();
        }
        window.shows(&["Round 1 of 25", "User: 10"]);
    }
}

#[test]
fn enter_starts_another_game_only_after_a_look_at_the_result() {
    let mut window = Window::game(GameKind::Dice, Seed::Java(2061));
    for _ in 0..40 {
        window.keys("Enter").wait(0.2);
    }
    window.shows(&["The User wins the game!"]);
    window.wait(1.0).keys("Enter").shows(&["Round 1 of 25"]);

    let mut window = Window::game(GameKind::Guess, Seed::Java(12416));
    window.keys("'6 Enter Enter").shows(&["You've won!"]);
    window.keys("Y").shows(&["5 guesses left"]);
}

#[test]
fn an_answer_that_is_no_guess_wipes_neither_the_rules_nor_the_last_miss() {
    let mut window = Window::game(GameKind::Guess, Seed::Java(12416));
    window
        .keys("Enter Enter")
        .shows(&["You've got 5 guesses", "not a whole number"]);
    window
        .keys("'7 Enter Enter '7 Enter")
        .shows(&["less than 7", "already guessed 7"]);
    assert!(!window.has("not a whole number"));
}
