//! `oddsbox check`, as far as it needs no JDK. The verdicts are tested in `tests/library`.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::Home;

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_folder_that_is_no_jdk_is_refused() {
    let home = Home::new();
    home.write("DiceGame.java", "class DiceGame {}");
    home.run("check dice DiceGame.java --jdk nothing", "")
        .fails(1, "nothing has no bin/java")
        .fails(1, "a JDK, version 11 or later");
}

#[test]
fn what_is_no_submission_is_refused_with_the_cause() {
    let home = Home::new();
    let nested = (0..4).fold(b"class A {}".to_vec(), |inner, depth| {
        zipped(&[(["A.java", "a.zip"][depth.min(1)], &inner)])
    });
    for (name, content, cause) in [
        ("notes.txt", b"hello".to_vec(), "there is no Java file"),
        ("work.tar.gz", Vec::new(), "work.tar.gz (not read"),
        ("cut.zip", nested[..40].to_vec(), "cannot read cut.zip"),
        ("deep.zip", nested, "3 archives"),
        (
            "bomb.zip",
            zipped(&[("A.java", &vec![b' '; 2 << 20])]),
            "larger than 1 MB",
        ),
        (
            "mac.zip",
            zipped(&[("__MACOSX/._A.java", b"x")]),
            "no Java file",
        ),
    ] {
        home.write(name, content);
        home.run(&format!("check dice {name}"), "").fails(1, cause);
    }
    home.run("check dice missing.java", "")
        .fails(1, "cannot read missing.java");
    home.run("check dice --class notes.txt", "")
        .fails(1, "as a zip file");
}

#[test]
fn a_class_of_which_nothing_can_be_checked_is_an_error() {
    let home = Home::new();
    home.write(
        "class.zip",
        zipped(&[("ada/essay.pdf", b""), ("bo/work.rar", b"")]),
    );
    home.run("check dice --class class.zip", "")
        .fails(1, "nothing in class.zip could be checked");
}

#[test]
fn a_wrong_command_line_names_the_fix() {
    for (arguments, fix) in [
        ("dice", "PATH"),
        ("dice A.java --class all", "cannot be used with"),
        ("dice --class all --format gradescope", "leave --class out"),
        ("dice A.java --report A.java", ".html"),
        ("dice A.java --encoding Klingon", "Cp1252"),
        ("dice A.java --rounds 5000", "from 5 to 100"),
    ] {
        Home::new()
            .run(&format!("check {arguments}"), "")
            .fails(2, fix);
    }
}
