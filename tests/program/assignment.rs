//! `oddsbox assignment`, and its file in `check`.

use crate::check_with_java::{copy_with, project, submissions};
use crate::support::Home;

#[test]
fn a_new_file_has_the_rules_and_says_what_each_requirement_demands() {
    Home::new()
        .run("assignment new guess --min -10 --max 10 --guesses 4", "")
        .says(&[
            "game = \"guess\"",
            "min = -10",
            "secret-range = 1",
            "# every number from -10 to 10",
        ]);
}

#[test]
fn a_wrong_file_is_refused_before_anything_runs_however_notepad_saved_it() {
    let (home, text) = (
        Home::new(),
        "version = 1\r\ngame = \"dice\"\r\n[points]\r\ntotal = 1\r\n",
    );
    let utf16 = "\u{FEFF}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [text.into(), format!("\u{FEFF}{text}").into_bytes(), utf16] {
        home.write("lab.toml", bytes);
        home.run("check dice missing.java --assignment lab.toml", "")
            .fails(
                1,
                "lab.toml, line 4: there is no requirement 'total'. Did you mean 'totals'?",
            );
    }
    home.write("lab.toml", "version = 1\ngame = \"dice\"");
    home.run("check guess A.java --assignment lab.toml", "")
        .fails(1, "use `oddsbox check dice`");
    home.run("check dice A.java --assignment lab.toml --sides 6", "")
        .fails(2, "leave --sides out");
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_model_answer_gives_the_file_under_which_it_earns_full_marks() {
    let home = Home::new();
    let edits = [
        ("nextInt(16)", "nextInt(100) + 1"),
        ("GUESSES = 5", "GUESSES = 7"),
        ("KEYBOARD.nextInt() == 1", "false"),
        ("System.out.print(\"Want", "String.valueOf(\"Want"),
    ];
    copy_with(
        &project("examples"),
        &home.path("model"),
        &edits.map(|(old, new)| (old.into(), new.into())),
    );
    let new = home.run("assignment new guess --like model/GuessingGame.java", "");
    new.says(&[
        "min = 1 ",
        "max = 100 ",
        "guesses = 7 ",
        "\n# play-again = 1",
        "never asks whether to play again",
    ]);
    home.write("lab.toml", &new.stdout);
    let marked = &submissions(&home, "guess model/GuessingGame.java --assignment lab.toml")[0];
    assert_eq!([&marked["score"], &marked["max_score"]], [13, 13]);
}
