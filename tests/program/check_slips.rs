//! `oddsbox check` against one-line slips that `tests/java/Slips.java` makes by rule. It needs a JDK.
//!
//! `SLIPS=450 SETS=sixth cargo test --test program check_slips -- --ignored --nocapture` gives the manual's figures.

use std::collections::BTreeMap;
use std::time::Duration;
use std::{env, fs};

use crate::check_judges::{GAMES, SETS, by_name};
use crate::check_with_java::project;
use crate::support::Home;

const SEED: &str = "1";
const IN_CI: &str = "100";

/// A slip, its model-made label, and why, apart by tabs. A `hole` is a fault that `check` is known to miss.
const ON_FILE: &str = include_str!("../java/slips.tsv");

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_slip_loses_marks_unless_there_is_a_reason_on_file() {
    let (home, sets) = (Home::new(), env::var("SETS").unwrap_or(SETS.join(",")));
    let folders = sets
        .split(',')
        .flat_map(|set| GAMES.map(|game| project(&format!("tests/java/{set}/{game}"))));
    let mut solutions = Vec::from_iter(
        folders
            .flat_map(|folder| fs::read_dir(folder).unwrap())
            .map(|entry| entry.unwrap().path()),
    );
    solutions.sort();
    let made = assert_cmd::Command::new("java")
        .args([project("tests/java/Slips.java"), home.path("slips")])
        .args([SEED, &env::var("SLIPS").unwrap_or(IN_CI.into())])
        .args(solutions)
        .timeout(Duration::from_secs(1200))
        .unwrap();
    let names = String::from_utf8(made.stdout).unwrap();
    let names = BTreeMap::from_iter(names.lines().filter_map(|line| line.split_once('\t')));
    let on_file = BTreeMap::from_iter(ON_FILE.lines().filter_map(|line| line.split_once('\t')));

    let (mut counts, mut unexplained) = (BTreeMap::<_, usize>::new(), Vec::new());
    for (number, marked) in GAMES
        .iter()
        .flat_map(|game| by_name(&home, &format!("{game} --class slips/{game}")))
    {
        let name = names[&*number];
        let kind = on_file
            .get(name)
            .and_then(|rest| rest.split('\t').next())
            .unwrap_or("faulty");
        let result = match (marked["failed"] != 0, marked["unsure"] != 0) {
            (true, _) => "fails",
            (false, true) => "is unsure",
            (false, false) => "keeps full marks",
        };
        *counts.entry((kind, result)).or_default() += 1;
        if matches!(
            (kind, result),
            ("harmless", "fails") | ("faulty", "keeps full marks")
        ) {
            unexplained.push(format!("{name} is taken for {kind}, but {result}"));
        }
    }
    println!("{counts:#?}");
    assert!(unexplained.is_empty(), "{unexplained:#?}");
    assert_eq!(counts.values().sum::<usize>(), names.len());
}
