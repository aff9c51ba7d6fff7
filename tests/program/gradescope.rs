//! `oddsbox assignment gradescope`, and its scripts in the folders of Gradescope's specification.

use std::fs::{self, File};

use serde_json::Value;
use zip::ZipArchive;

use crate::check_with_java::DICE;
use crate::support::{Home, Run};

const PACK: &str = "assignment gradescope lab.toml autograder.zip --program program";

/// The header of an ELF file with one segment.
fn program(machine: u8, segment: u8) -> Vec<u8> {
    let mut bytes = [&b"\x7FELF\x02\x01"[..], &[0; 114]].concat();
    (bytes[18], bytes[32], bytes[54], bytes[56], bytes[64]) = (machine, 64, 56, 1, segment);
    bytes
}

/// The real program stands in for the static one, which only `packaging/test` has.
fn unpacked() -> Home {
    let home = Home::new();
    home.write(
        "lab.toml",
        "version = 1\ngame = \"dice\"\n[points]\nruns = 1\ndie-range = 2.5",
    );
    home.write("program", program(62, 1));
    home.run(PACK, "")
        .fails(0, "set the autograder's points to 3.5");
    let mut zip = ZipArchive::new(File::open(home.path("autograder.zip")).unwrap()).unwrap();
    zip.extract(home.path("source")).unwrap();
    assert_eq!(
        fs::read(home.path("source/oddsbox")).unwrap(),
        program(62, 1)
    );
    let lay_out = "mkdir submission && cp source/run_autograder . && cp \"$0\" source/oddsbox";
    Run::of(home.script(lay_out), "").says(&[]);
    home
}

fn results(home: &Home) -> Value {
    Run::of(home.script("./run_autograder"), "").says(&[]);
    home.read("results/results.json").parse().unwrap()
}

#[test]
fn an_empty_hand_in_gets_results_and_a_broken_java_does_not() {
    let home = unpacked();
    let empty = results(&home);
    assert!(empty["score"] == 0 && empty["output"].as_str().unwrap().contains("no Java file"));

    home.write(
        "source/oddsbox",
        "#!/bin/sh\necho Java cannot start >&2; exit 1",
    );
    Run::of(home.script("./run_autograder"), "").fails(1, "Java cannot start");
    assert!(!home.path("results/results.json").exists());
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn good_and_faulty_work_get_their_scores() {
    let home = unpacked();
    // With stand-ins for the image's programs, so that nothing is installed.
    let set_up = |version: u32| {
        let stand_ins = format!("javac() {{ echo javac {version}; }}; apt-get() {{ :; }}");
        let script = home
            .read("source/setup.sh")
            .replace("/usr/lib/jvm", "nowhere");
        home.write("image.sh", format!("{stand_ins}\n{script}"));
        Run::of(home.script("bash image.sh"), "")
    };
    set_up(21).says(&["javac 21"]);
    set_up(11).fails(1, "no JDK 21 or later");
    for (source, score) in [
        (DICE.to_owned(), 3.5),
        (DICE.replace("(12) + 1", "(12)"), 1.0),
    ] {
        home.write("submission/DiceGame.java", source);
        assert_eq!(results(&home)["score"], score);
    }
}

#[test]
fn a_program_that_would_not_run_there_is_refused() {
    let home = Home::new();
    home.write("lab.toml", "version = 1\ngame = \"dice\"");
    let (for_arm, with_loader) = (program(183, 1), program(62, 3));
    for bytes in [for_arm, with_loader, b"MZ".to_vec()] {
        home.write("program", bytes);
        home.run(PACK, "")
            .fails(1, "needs the static program for x86-64 Linux");
    }
    assert!(!home.path("autograder.zip").exists());
}
