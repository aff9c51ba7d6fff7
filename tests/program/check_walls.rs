//! The system's wall by itself, and what `check` says of both. `java/tests/walls.rs` has the first by itself.

use std::fs;

use crate::check_with_java::{DICE, copy_with, ids, project, submissions};
use crate::support::{Home, Run};

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_confined_java_reaches_only_its_own_folder() {
    let home = Home::new();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    for folder in ["scratch/own", "scratch/other"] {
        fs::create_dir_all(home.path(folder)).unwrap();
    }
    home.write("marker.txt", "hers");
    home.write("scratch/other/work.txt", "another's");
    fs::copy(
        project("tests/java/Probe.java"),
        home.path("scratch/own/Probe.java"),
    )
    .unwrap();
    let probe = |wall: &str| {
        let java = r#""$(dirname "$(realpath "$(command -v javac)")")/java""#;
        let script = format!(
            "cd scratch/own; {wall} {java} -XX:-UsePerfData Probe.java ../../marker.txt {port}"
        );
        Run::of(home.script(&script), "")
    };
    assert_eq!(probe("").stdout, "own read write mode neighbour tcp udp ");
    let walled = probe(r#""$0" --confined"#);
    // Some containers have none, and `check` then says so.
    if !walled.stderr.contains("no Landlock") {
        assert_eq!(walled.stdout, "own ", "{}", walled.stderr);
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn no_variable_reaches_a_java_and_the_report_names_the_walls() {
    let home = Home::new();
    copy_with(
        &project("tests/java/cases/dice/reads-the-environment"),
        &home.path("class/ada"),
        &[],
    );
    home.write("class/bo.java", DICE);
    let mut command = home.command("check dice --class class --report report.html");
    // With this flag no Java would start.
    command.env("_JAVA_OPTIONS", "-Xms900g");
    Run::of(command, "").says(&["10 of 10"]);
    let report = home.read("report.html");
    assert!(report.contains("java.lang.System.getenv"));
    assert!(report.contains("The programs ran behind"));
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_correct_program_never_scores_nothing() {
    let home = Home::new();
    copy_with(&project("tests/java/cases"), &home.path(""), &[]);
    let seeded = "new java.security.SecureRandom(); Random held = new java.security.SecureRandom(); held.setSeed(1)";
    let secure = DICE.replace("new Random()", "new java.security.SecureRandom()");
    home.write(
        "secure.java",
        secure.replace("args) {", &format!("args) {{ {seeded};")),
    );
    home.write("sun.java", format!("package com.sun;\n{DICE}"));
    for case in [
        "dice dice/junit-in-a-comment",
        "random random/name-in-a-field",
        "dice secure.java",
        "dice sun.java",
    ] {
        let marked = &submissions(&home, case)[0];
        assert_eq!(marked["score"], marked["max_score"], "{marked:#}");
    }
    let newer = &submissions(&home, "dice dice/newer-java")[0];
    let is_open = newer["open"] == 10
        && newer["requirements"][0]
            .to_string()
            .contains("Install JDK 21");
    assert!(
        ids(newer, "fail").is_empty() && (newer["score"] == 10 || is_open),
        "{newer:#}"
    );
}
