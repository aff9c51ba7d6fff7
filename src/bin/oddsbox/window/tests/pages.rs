//! Every page, as it is meant to be used.

use super::*;

#[test]
fn the_random_game_is_a_sequence_of_dialogs() {
    let mut window = Window::game(GameKind::Random, Seed::Split(42));
    window
        .shows(&["Rules of the Random Game", "15% bonus"])
        .click("OK");
    window.click("OK").shows(&["a name of 1 to 60 characters"]);
    window.fill("What is your name?", "Ada").click("OK");
    window
        .click("No")
        .click("No")
        .shows(&["Hello, Ada. Ready?"])
        .click("Yes");
    for (turn, scores) in [
        ("Turn 1 of 10", "+88"),
        ("Turn 2", "+39"),
        ("Turn 3", "+40"),
    ] {
        window
            .shows(&[turn])
            .click("Keep playing")
            .shows(&[scores])
            .click("OK");
    }
    window
        .shows(&["Turn 4", "107", "167", "192 with its 15% bonus"])
        .click("End game");
    window
        .shows(&["The computer wins, 192 to 107", "Bonus", "88"])
        .click("OK");
    window.shows(&["play again?", "random --seed 42", "is saved in"]);
    assert_eq!(window.scoreboard(), EXAMPLE);
    window.click("Yes").shows(&["Turn 1 of 10", "Ada"]);
}

#[test]
fn keys_that_arrive_all_at_once_each_answer_one_dialog() {
    let mut window = Window::game(GameKind::Random, Seed::Split(42));
    window.keys("Enter 'Ada Enter Y Y Enter Y Enter Y Enter N Enter N");
    assert!(window.is_done());
    assert_eq!(window.scoreboard(), EXAMPLE);
}

#[test]
fn escape_dismisses_a_message_but_answers_no_question() {
    let mut window = Window::game(GameKind::Random, Seed::Split(42));
    window.keys("Escape Escape 'Ada Enter Escape Y Y Escape Escape Escape");
    window.shows(&["Turn 2 of 10"]);
    assert!(window.scoreboard().ends_with("1         50         88\n"));
}

#[test]
fn the_winner_and_ok_stay_in_view_above_a_100_turn_table_with_a_long_name() {
    let rules = Rules::Random(random::Rules::new(100, 1000, 15).unwrap());
    let mut window = Window::open(Some(rules), Some(Seed::Split(1)));
    window.keys(&format!("Enter '{} Enter Y", "W".repeat(60)));
    for _ in 0..99 {
        window.keys("Y Enter");
    }
    let bottom = |window: &Window, label| window.harness.get_by_label(label).rect().bottom();
    window.keys("N");
    assert!(bottom(&window, "Total") > SMALLEST_SIZE[1]);
    window.keys(&["PageDown"; 20].join(" "));
    assert!(bottom(&window, "Total") < bottom(&window, "OK"));
    assert!(bottom(&window, "OK") < SMALLEST_SIZE[1]);
    let mut results = window.harness.query_all_by_label_contains(" wins, ");
    let winner = results
        .find(|node| node.accesskit_node().role() == Role::Label)
        .unwrap()
        .rect();
    assert!(winner.top() > 0.0 && winner.bottom() < bottom(&window, "Total"));
}

#[test]
fn a_scoreboard_that_cannot_be_saved_is_told_in_the_window() {
    let mut window = Window::game(GameKind::Random, Seed::Split(42));
    fs::write(window.home.path().join("scoreboards"), "in the way").unwrap();
    window.keys("Enter 'Ada Enter Y Y Enter N");
    window.shows(&[
        "The computer wins, 101 to 50",
        "scoreboard was not saved",
        "Total",
    ]);
}

#[test]
fn the_dice_game_rolls_one_round_or_all() {
    let mut window = Window::game(GameKind::Dice, Seed::Java(2061));
    window.click("Roll").shows(&[
        "Computer: 6",
        "User: 10",
        "is 4.",
        "The user wins this round!",
    ]);
    window
        .click("Roll all")
        .shows(&["The User wins the game!", "11", "13", "--java-seed 2061"]);
    window
        .keys("PageDown PageDown PageDown")
        .shows(&["User, by 4"]);
    window.click("Yes").shows(&["Round 1 of 25", "User: ?"]);
    assert!(window.keys("Tab Enter N").is_done());
}

#[test]
fn a_finished_games_seed_can_be_copied() {
    let mut window = Window::game(GameKind::Dice, Seed::Split(-5));
    window
        .click("Roll all")
        .harness
        .get_by_label("Copy seed")
        .click_accesskit();
    window.harness.step();
    let commands = &window.harness.output().platform_output.commands;
    assert!(commands.contains(&OutputCommand::CopyText("-5".to_owned())));
}

#[test]
fn the_guessing_grid_marks_guesses_and_what_they_rule_out() {
    let mut window = Window::game(GameKind::Guess, Seed::Java(12416));
    window
        .shows(&["Welcome", "between 0 and 15", "5 guesses left"])
        .click("7");
    window
        .shows(&["less than 7", "8, ruled out"])
        .click("7, guessed and too high");
    window
        .shows(&["You've already guessed 7", "4 guesses left"])
        .click("5");
    window
        .shows(&["5, guessed and too low", "guessed: 7 5"])
        .click("6");
    window.shows(&["It took you 3 guesses.", "6, the secret"]);
    assert!(window.click("No").is_done());
}

#[test]
fn a_large_range_is_played_in_the_number_field() {
    let rules = Rules::Guess(guess::Rules::new(0..=19_999, 2).unwrap());
    let mut window = Window::open(Some(rules), Some(Seed::Java(500)));
    window
        .keys("'q Enter")
        .shows(&["not a whole number", "2 guesses left"]);
    window.keys("'10000 Enter").shows(&["10001", "19999"]);
    window
        .keys("'15000 Enter")
        .shows(&["My secret number was 13695."]);
}

#[test]
fn the_grid_starts_at_the_lowest_number() {
    let mut window = Window::open(None, Some(Seed::Java(42)));
    window
        .click("Guessing Game")
        .fill("Lowest number", "101")
        .keys("Enter");
    window.shows(&["Lower “Lowest number”, or raise “Highest number”"]);
    window.fill("Highest number", "200").keys("Enter");
    window.shows(&["between 101 and 200"]).click("101");
    window.shows(&["101, guessed and too low"]).click("131");
    window.shows(&["131, the secret"]);
}

#[test]
fn the_start_page_sets_the_game_its_rules_and_its_seed() {
    let mut window = Window::open(None, None);
    window.click("Dice Game").fill("Rounds", "0").keys("Enter");
    window.shows(&["Rounds: give a whole number from 1 to 10,000."]);
    window
        .fill("Rounds", "1")
        .fill("Seed (leave it empty for a new game)", "2061");
    window
        .click("Draw as Java's new Random(seed)")
        .click("Play")
        .click("Roll");
    window.shows(&["User: 10", "dice --rounds 1 --java-seed 2061"]);
    assert!(!window.click("No").shows(&["Guessing Game"]).is_done());
}

#[test]
fn leaving_an_unfinished_game_asks_first() {
    let mut window = Window::open(None, None);
    window
        .click("Dice Game")
        .keys("Enter Enter Enter")
        .click("Back to start");
    window
        .shows(&["Leave this game?"])
        .keys("Escape")
        .shows(&["Round 2 of 25"]);
    window
        .click("Back to start")
        .click("Leave")
        .shows(&["Guessing Game"]);
}

#[test]
fn a_hint_is_a_button_in_both_games_with_choices() {
    let mut window = Window::game(GameKind::Guess, Seed::Java(12416));
    window
        .click("7")
        .click("Hint")
        .shows(&["0 to 6 are still possible", "4 guesses left"]);
    let mut window = Window::game(GameKind::Random, Seed::Split(42));
    window
        .keys("Enter 'Ada Enter Y")
        .click("Hint")
        .shows(&["75.0%", "Turn 1 of 10"]);
    window.keys("Y").shows(&["+50"]);
}

#[test]
fn the_odds_page_follows_its_controls() {
    let mut window = Window::open(None, None);
    window
        .click("Odds")
        .awaits("75.0%")
        .shows(&["Chart: Turns played"]);
    window
        .click("Never end")
        .awaits("49.8%")
        .click("End when ahead")
        .awaits("61.8%");
    window.fill("Turns", "26").awaits("at most 2,500");
    window
        .fill("Turns", "x")
        .shows(&["Turns: give a whole number"]);
    window
        .click("Guessing Game")
        .click("Count up")
        .awaits("31.2%");
    window.click("Dice Game").awaits("45.9%");
}

#[test]
fn a_simulation_runs_to_its_end_or_is_stopped() {
    let mut window = Window::open(None, None);
    window
        .click("Odds")
        .click("Dice Game")
        .fill("Games to simulate", "1e12");
    window
        .click("Simulate")
        .awaits("of 1,000,000,000,000 games");
    window
        .click("Stop")
        .awaits("exact 45.912%")
        .shows(&["Chart: Share that you win"]);
    window
        .click("Back to the odds")
        .shows(&["Chart: Rounds won"]);
    window
        .fill("Games to simulate", "0")
        .click("Simulate")
        .shows(&["from 1 to"]);
    window
        .fill("Games to simulate", "1")
        .click("Simulate")
        .awaits("1 game, seed");
    window.shows(&["100%", "Simulate"]);
}

#[test]
fn the_history_page_shows_what_was_played_in_the_window() {
    let mut window = Window::open(None, Some(Seed::Java(2061)));
    window
        .click("History")
        .awaits("No games are recorded yet")
        .click("Games");
    window
        .click("Dice Game")
        .click("Play")
        .click("Roll all")
        .click("No");
    window
        .click("History")
        .awaits("a chosen seed, 1 game: won 1, lost 0, tied 0");
    window
        .click("Latest games")
        .shows(&["1. Dice Game", "won 13 to 11"]);
}

#[test]
fn the_error_page_gives_the_cause_as_plain_text_until_it_is_dismissed() {
    let show = |ui: &mut eframe::egui::Ui, is_dismissed: &mut bool| {
        *is_dismissed |= crate::window::error_page(ui, "cannot write to \x1bscores.txt");
    };
    let mut harness = Harness::builder()
        .with_context_setup(theme::install)
        .build_ui_state(show, false);
    harness.get_by_label("cannot write to �scores.txt");
    assert!(!harness.state());
    harness.key_press(Key::Escape);
    harness.run();
    assert!(harness.state());
}
