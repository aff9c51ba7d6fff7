//! What a person at a terminal sees.

use std::process::Command;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::guessing_game::EXAMPLE;
use crate::support::{DEADLINE, Home, poll};

pub fn spawn(command: Command) -> PtySession {
    spawn_command(command, Some(DEADLINE.as_millis() as u64)).unwrap()
}

pub fn exit_status(session: &PtySession) -> i32 {
    poll("the program's end", || match session.process().status() {
        Some(WaitStatus::StillAlive) => None,
        Some(WaitStatus::Exited(_, status)) => Some(status),
        other => panic!("{other:?}"),
    })
}

#[test]
fn the_guessing_example_plays_in_a_terminal() {
    let home = Home::new();
    let mut session = spawn(home.command("play guess --java-seed 12416"));
    for line in EXAMPLE.lines() {
        match line.rsplit_once(' ') {
            Some((prompt, answer)) if prompt.ends_with(['?', ')']) => {
                session.exp_string(prompt).unwrap();
                session.send_line(answer).unwrap();
            }
            _ => drop(session.exp_string(line).unwrap()),
        }
    }
    assert_eq!(exit_status(&session), 0);
}

#[test]
fn no_review_interrupts_the_assignments_dialogue() {
    let home = Home::new();
    let mut session = spawn(home.command("play guess --guesses 3 --java-seed 12416"));
    for guess in ["1", "8", "4"] {
        session.exp_string("Your next guess?").unwrap();
        session.send_line(guess).unwrap();
    }
    assert!(!session.exp_string("play again").unwrap().contains("chance"));
}

#[test]
fn backspace_takes_back_a_whole_character_in_any_script() {
    let home = Home::new();
    let mut session = spawn(home.command("play random --terminal"));
    session.exp_string("name?").unwrap();
    session.send_line("李e\u{301}龍\x7f\x7f小").unwrap();
    session.exp_string("Ready?").unwrap();
    session.send_line("y\nq").unwrap();
    session.exp_eof().unwrap();
    assert!(home.scoreboards()[0].starts_with("Turn    李小   Computer"));
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
fn a_window_that_was_only_the_default_gives_way_to_the_terminal() {
    let home = Home::new();
    let mut command = home.command("play random --seed 42");
    command.env("WAYLAND_DISPLAY", home.path("stale"));
    let mut session = spawn(command);
    session.exp_string("No window, because").unwrap();
    session.exp_string("name?").unwrap();
    session.send_line("Ada\ny\ny\nq").unwrap();
    session.exp_string("Ada scores 50").unwrap();
}

#[test]
fn ctrl_c_exits_130() {
    let home = Home::new();
    let mut session = spawn(home.command("play guess"));
    session.exp_string("Your next guess?").unwrap();
    session.send_control('c').unwrap();
    session.exp_eof().unwrap();
    assert_eq!(exit_status(&session), 130);
}

#[test]
fn there_is_colour_unless_no_color_is_set() {
    let home = Home::new();
    let has_escapes = |no_color| {
        let mut command = home.command("play dice --rounds 1");
        command.env("NO_COLOR", no_color);
        spawn(command).exp_eof().unwrap().contains('\x1b')
    };
    assert!(has_escapes("") && !has_escapes("1"));
}

#[test]
fn a_long_simulation_shows_progress_and_ctrl_c_gives_its_partial_result() {
    let home = Home::new();
    let mut session = spawn(home.command("simulate dice --seed 1 --games 1e12 --format json"));
    session.exp_string(" left").unwrap();
    session.send_control('c').unwrap();
    let output = session.exp_eof().unwrap();
    assert_eq!(exit_status(&session), 130);

    let json = &output[output.find('{').unwrap()..=output.rfind('}').unwrap()];
    let partial: serde_json::Value = serde_json::from_str(json).unwrap();
    assert_eq!(partial["partial"], true);
    let whole = format!(
        "simulate dice --seed 1 --games {} --format json",
        partial["games"]
    );
    assert_eq!(partial["outcomes"], home.run(&whole, "").json()["outcomes"]);
}

#[test]
fn a_partial_result_is_marked_in_text_and_csv_too() {
    let home = Home::new();
    for (format, mark) in [("text", "partial result"), ("csv", "partial,true,")] {
        let mut session =
            spawn(home.command(&format!("simulate guess --games 1e12 --format {format}")));
        session.exp_string(" left").unwrap();
        session.send_control('c').unwrap();
        assert!(session.exp_eof().unwrap().contains(mark));
    }
}

#[test]
fn a_terminal_without_cursor_control_plays_too() {
    for term in ["dumb", "emacs", "cons25", ""] {
        let home = Home::new();
        let mut command = home.command("play guess --java-seed 12416");
        command.env("TERM", term);
        let mut session = spawn(command);
        session.exp_string("Your next guess?").unwrap();
        session.send_line("6").unwrap();
        session.exp_string("You've won!").unwrap();
    }
}

#[test]
fn on_24_rows_the_odds_keep_each_margin_and_end_with_the_outcomes() {
    let home = Home::new();
    let output = spawn(home.script(r#"stty rows 24 cols 80; NO_COLOR=1 "$0" odds dice"#))
        .exp_eof()
        .unwrap();
    let screen: Vec<&str> = output.lines().rev().take(23).map(str::trim).collect();
    assert!(screen[2].starts_with("You win"), "{output}");
    assert!(
        screen
            .iter()
            .any(|line| line.starts_with("10 ") && line.contains("2.3%")),
        "{output}"
    );
}
