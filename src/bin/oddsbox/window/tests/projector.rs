//! Small windows, zoomed in as far as they go.

use eframe::egui::{Rect, Shape, Theme, vec2};

use super::*;

impl Window {
    fn zoomed(mut self, presses: usize) -> Self {
        for _ in 0..presses {
            self.harness
                .key_press_modifiers(Modifiers::COMMAND, Key::Plus);
            self.harness.run();
        }
        self
    }

    /// Asserts that no painted text overlaps, is cut at a side or breaks in a word, and that the
    /// text with `newest` in it is wholly in view.
    #[track_caller]
    fn is_legible(&mut self, newest: &str) -> &mut Self {
        self.harness.run_steps(3);
        let screen = self.harness.ctx.content_rect();
        let mut seen: Vec<(&str, Rect)> = Vec::new();
        let mut has_newest = false;
        for shape in &self.harness.output().shapes {
            let Shape::Text(painted) = &shape.shape else {
                continue;
            };
            let (text, whole) = (painted.galley.text(), painted.visual_bounding_rect());
            let shown = whole.intersect(shape.clip_rect).intersect(screen);
            if text.is_empty() || shown.height() <= 0.0 {
                continue;
            }
            assert!(
                shown.width() > whole.width() - 1.0,
                "{text:?} is cut at a side"
            );
            assert!(
                text.contains([' ', '\n']) || painted.galley.rows.len() == 1,
                "{text:?} is broken"
            );
            for (other, place) in &seen {
                assert!(
                    !shown.shrink(0.5).intersects(*place),
                    "{text:?} overlaps {other:?}"
                );
            }
            has_newest |= text.contains(newest) && shown.height() > whole.height() - 1.0;
            seen.push((text, shown));
        }
        assert!(has_newest, "{newest:?} is not in view: {seen:?}");
        self
    }
}

fn at_each_size(rules: Option<Rules>, seed: i64, look: impl Fn(&mut Window)) {
    for (size, presses) in [
        (vec2(800.0, 600.0), [0, 1, 3, 9]),
        (vec2(1024.0, 768.0), [0, 3, 5, 12]),
    ] {
        for presses in presses {
            let mut window = Window::open(rules, Some(Seed::Java(seed)));
            window.harness.set_size(size);
            look(&mut window.zoomed(presses));
        }
    }
}

#[test]
fn the_games_stay_legible() {
    at_each_size(Some(GameKind::Guess.default_rules()), 12416, |window| {
        window
            .is_legible("I just thought")
            .keys("'7 Enter")
            .is_legible("less than 7");
        window
            .keys("'7 Enter")
            .is_legible("already guessed 7")
            .click("Hint")
            .is_legible("best guess is 3");
        window.keys("'6 Enter").is_legible("You've won!");
    });
    at_each_size(Some(GameKind::Dice.default_rules()), 2061, |window| {
        window.keys("Enter").is_legible("The user wins this round!");
        window
            .click("Roll all")
            .is_legible("The User wins the game!");
    });
    at_each_size(Some(GameKind::Random.default_rules()), 130, |window| {
        window
            .is_legible("Rules of")
            .keys("Enter Enter")
            .is_legible("1 to 60");
        window
            .keys("'Ada Enter Y Y")
            .is_legible("+100")
            .keys("Enter")
            .is_legible("115 with its");
        window
            .keys("H")
            .is_legible("Hint: play on")
            .keys("N")
            .is_legible("115 to 34");
        window.keys("Enter").is_legible("play again?");
    });
}

#[test]
fn the_other_pages_stay_legible() {
    at_each_size(None, 1, |window| {
        window
            .is_legible("Play")
            .fill("Turns", "0")
            .click("Play")
            .is_legible("from 1 to 100");
        window.click("Odds").awaits("75.0%").is_legible("75.0%");
        window
            .keys("PageDown PageDown PageDown")
            .is_legible("Turns played");
        window
            .fill("Games to simulate", "9")
            .click("Simulate")
            .awaits("9 games, seed");
        window
            .keys("PageDown PageDown PageDown")
            .is_legible("logarithmic");
        window
            .click("History")
            .awaits("No games")
            .is_legible("No games");
    });
}

#[test]
fn the_zoom_stops_where_the_pages_would_not_fit_and_is_remembered_with_the_theme() {
    let mut window = Window::open(None, None).zoomed(9);
    window.click("Light theme");
    let mut again = Window::open_in(window.home, None, None);
    again.harness.run();
    assert_eq!(
        (again.harness.ctx.zoom_factor(), again.harness.ctx.theme()),
        (1.5, Theme::Light)
    );
}

#[test]
fn preferences_of_version_1_are_read() {
    let home = TempDir::new().unwrap();
    fs::write(
        home.path().join("window.json"),
        r#"{"version":1,"dark":false,"zoom":1.2}"#,
    )
    .unwrap();
    let context = Window::open_in(home, None, None).harness.ctx;
    assert_eq!(
        (context.zoom_factor(), context.theme()),
        (1.2, Theme::Light)
    );
}
