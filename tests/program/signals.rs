//! Signals, limits and closed pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::history::VERSION_1;
use crate::pseudo_terminal::spawn;
use crate::support::{Home, Run};

fn interrupt(home: &Home, child: &Child) {
    home.script(&format!("kill -INT {}", child.id()))
        .status()
        .unwrap();
}

#[test]
fn a_signal_at_a_prompt_leaves_the_terminal_as_it_was() {
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        let home = Home::new();
        let game = r#"sh -c 'echo $$ > pid; exec "$0" play guess' "$0""#;
        let mut session = spawn(home.script(&format!("{game}; echo status $?; stty -a")));
        session.exp_string("Your next guess?").unwrap();
        home.script(&format!("kill -{signal} $(cat pid)"))
            .status()
            .unwrap();
        let rest = session.exp_eof().unwrap();
        assert!(
            rest.contains(&format!("status {status}")) && rest.contains(" icanon"),
            "{rest}"
        );
    }
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let home = Home::new();
    let script = r#"trap '' INT; exec "$0" play guess --java-seed 12416"#;
    let mut command = home.script(script);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next();
    interrupt(&home, &child);
    sleep(Duration::from_millis(100));
    child.stdin.take().unwrap().write_all(b"6\n").unwrap();
    assert!(child.wait_with_output().unwrap().status.success());

    let mut session = spawn(home.script(script));
    session.exp_string("Your next guess?").unwrap();
    session.send_control('c').unwrap();
    session.exp_string("Your next guess?").unwrap();
    session.send_line("6").unwrap();
    session.exp_string("You've won!").unwrap();
}

#[test]
fn a_second_ctrl_c_ends_a_simulation_whose_pipe_is_full() {
    let home = Home::new();
    let mut command = home.command("simulate dice --rounds 10000 --games 1 --format json");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next();
    for _ in 0..2 {
        interrupt(&home, &child);
        sleep(Duration::from_millis(200));
    }
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_limit_on_file_size_costs_only_what_could_not_be_saved() {
    let home = Home::new();
    let stored = &VERSION_1[..=VERSION_1.match_indices('\n').nth(1).unwrap().0];
    home.write("history.jsonl", stored);
    let limited = |arguments| {
        Run::of(
            home.script(&format!(r#"ulimit -f 1; exec "$0" {arguments}"#)),
            "",
        )
    };
    assert_eq!(
        limited("play dice")
            .fails(1, "was not saved")
            .times("Total Number"),
        3
    );
    assert_eq!(home.read("history.jsonl"), stored);

    home.write("chart.svg", "an older chart");
    limited("odds dice --plot chart.svg").fails(1, "chart.svg");
    assert_eq!(home.read("chart.svg"), "an older chart");
}

#[test]
fn a_closed_pipe_does_not_hide_that_a_game_was_not_saved() {
    let home = Home::new();
    home.write("scoreboards", "a file in the way");
    let mut command = home.command("play random");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"Ada\ny\n")
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Turn 1 of 10"));
    drop(lines);
    // The program may be gone already.
    let _ = child.stdin.as_mut().unwrap().write_all(b"y\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("was not saved")
    );
}
