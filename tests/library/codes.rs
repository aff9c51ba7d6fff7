//! Games as they arrive: codes in a chat, a class's files, joined histories.

use oddsbox::app::history::{Record, missing};
use oddsbox::app::lessons::class_files::ClassFile;
use oddsbox::app::lessons::pool::Pool;

const HISTORY: &str = include_str!("../fixtures/history-v1.jsonl");
const ORIGINAL: &str = "ODDS1-AEAAA5W5PSAUJI25NQAJV73UL4";
const FROM_ITS_LINK: &str = "ODDS1-AECAA5W5PSAUJI25NQABRDFN54";
const PREFIX: usize = "ODDS1-".len();

fn codes() -> impl Iterator<Item = &'static str> {
    let stored = [
        include_str!("../fixtures/codes-v1.txt"),
        include_str!("../fixtures/codes-v2.txt"),
    ];
    stored.into_iter().flat_map(str::lines).chain([ORIGINAL])
}

fn pool_of(text: &str) -> Pool {
    let mut pool = Pool::default();
    pool.read("chat", text.lines());
    pool
}

/// The number of games, and the warnings.
fn pooled(text: &str) -> (u64, String) {
    let pool = pool_of(text);
    let games = pool
        .groups()
        .into_iter()
        .map(|(_, group)| group.tally.games());
    (games.sum(), pool.warnings().join("\n"))
}

fn counts(text: &str) {
    assert_eq!(pooled(text), (1, String::new()), "{text}");
}

fn warns_of_bo(piece: &str) {
    let (games, warning) = pooled(&format!("Ada: hello\nBo: {piece}\n\n[10:02] Cy: bye"));
    assert!(
        games == 0
            && warning.starts_with("1 result left out: cut short")
            && warning.contains("line 2 of chat (“Bo: "),
        "{piece}: {warning}"
    );
}

#[test]
fn a_whole_body_counts_whatever_is_cut_from_its_prefix_or_stuck_to_it() {
    for code in codes() {
        for cut in 0..=PREFIX {
            for stuck in [
                "",
                "a",
                "AAAA",
                "thanks",
                "10",
                "-ok-",
                "李",
                &code[..PREFIX],
            ] {
                let rest = &code[cut..];
                counts(&format!("{rest}{stuck}"));
                counts(&format!("{}{rest}", stuck.trim_end_matches('-')));
            }
        }
    }
}

#[test]
fn a_code_that_is_wrapped_at_any_position_counts() {
    for code in codes() {
        for (start, end) in (0..code.len()).map(|at| code.split_at(at)) {
            counts(&format!("{start}\n> {end}"));
            counts(&format!("{start} {end}"));
        }
    }
}

#[test]
fn a_code_that_is_cut_at_its_end_is_warned_of_by_its_line() {
    for code in codes() {
        for cut in PREFIX + 1..code.len() {
            warns_of_bo(&code[..cut]);
            warns_of_bo(&code[..cut].to_lowercase());
            let (games, warning) = pooled(&format!("{}{FROM_ITS_LINK}", &code[..cut]));
            assert!(
                games == 1 && warning.starts_with("1 result"),
                "{code} {cut}"
            );
        }
    }
}

#[test]
fn a_body_that_is_cut_at_its_start_never_counts_and_is_always_named() {
    for code in codes() {
        for piece in (PREFIX + 1..code.len()).map(|cut| &code[cut..]) {
            let pool = pool_of(&format!("Bo: {piece}"));
            let named = pool.warnings().concat() + &pool.passed_over().unwrap_or_default().1;
            assert!(
                pool.groups().is_empty() && named.contains("line 1 of chat"),
                "{piece}"
            );
        }
    }
    warns_of_bo("MPYOTXSHDHFXEAKGVYU24");
}

#[test]
fn talk_is_not_warned_of() {
    for talk in [
        "Paste your ODDS1-codes, which start with ODDS1-",
        "odds--on-favourite-to-win-this odds2-1",
        "AAAAAAAAAAAAAAAAAAAAAAAAAAMAZING HAHAHAHAHAHAHAHAHAHAHAHAHA CONGRATULATIONS",
        "alexandersmith2345@school.example https://forms.example/1FAIpQLSdx7Qz2abcDEF34ghiJKL",
        "{\"version\":7,\"text\":\"hi\"} :-{",
    ] {
        counts(&format!("{talk}\n{ORIGINAL}\n{talk}"));
    }
    counts(&format!(
        "Ada:\n{}\nthanks!",
        HISTORY.lines().next().unwrap()
    ));
}

#[test]
fn a_history_s_bad_lines_are_named_with_their_own_reasons() {
    let line = HISTORY.lines().next().unwrap();
    let newer = line.replace("\"version\":1", "\"version\":9");
    assert_eq!(
        pooled(&format!("hi\n{line}\n{}\n{newer}\n{ORIGINAL}", &line[..30])),
        (
            2,
            "1 result left out: cut short or mistyped. Ask for a new copy. See line 3 of chat\n\
             1 result left out: of a newer kind. Update oddsbox. See line 4 of chat"
                .to_owned()
        )
    );
}

#[test]
fn a_game_and_its_copy_from_a_link_are_one_unaided_game_in_either_order() {
    for chat in [[ORIGINAL, FROM_ITS_LINK], [FROM_ITS_LINK, ORIGINAL]] {
        counts(&chat.join(" "));
        assert_eq!(pool_of(&chat.join(" ")).groups()[0].1.aided, 0);
    }
}

#[test]
fn a_file_replaces_its_namesake_unless_that_loses_a_game() {
    let mut files = Vec::new();
    let replaced = [&ORIGINAL[..20], ORIGINAL, HISTORY, HISTORY].map(|text| {
        let (name, text) = ("a".to_owned(), text.to_owned());
        ClassFile { name, text }.add_to(&mut files)
    });
    assert_eq!(replaced, [false, true, false, true]);
    assert_eq!([&files[0].name, &files[1].name], ["a", "a (2)"]);
}

#[test]
fn joined_exports_hold_a_game_once_and_one_export_may_hold_it_twice() {
    let games = Vec::from_iter(HISTORY.lines().filter_map(Record::from_line));
    let export = |places: &[usize]| {
        let numbered = |(id, &place): (u64, &usize)| Record {
            id,
            ..games[place].clone()
        };
        Vec::from_iter((1..).zip(places).map(numbered))
    };
    let joined = [export(&[2, 3]), export(&[0, 2, 3, 4, 4])].concat();
    assert_eq!(missing(&[], &joined).len(), 5);
    assert_eq!(missing(&export(&[3, 4]), &joined).len(), 3);
}
