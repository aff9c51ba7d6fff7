//! How to answer a question that offers to go on or to stop.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::prompt::{Answer, Prompt};
use super::words::{as_written, is_in, mentions, pattern, words};

const GO: &str = "again another more continue keep play playing roll go ready start begin next replay rematch hit deal draw on";
const STOP: &str =
    "end quit stop exit done finish finished leave enough cash stand bank fold walk bail";
const YES: &str = "yes y yeah yep yup sure ok okay true aye";
const NO: &str = "no n nope nah not false nay";
const USUAL: [[&str; 2]; 7] = [
    ["yes", "no"],
    ["y", "n"],
    ["1", "0"],
    ["Y", "N"],
    ["1", "2"],
    ["true", "false"],
    ["Yes", "No"],
];

static INITIAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"[(\[](\w)[)\]](\w+)"));
static NUMBERED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(\d ?(?:=|-|for|\)) ?)([yn])\b"));
static SLASHED: LazyLock<Regex> = LazyLock::new(|| pattern(r"([^\s(\[/]+) ?/ ?([^\s)\]/:?]+)"));
static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?:^|\W)['"](\w+)['"]|\b([A-Z]{3,})\b"#));

/// The answers that go on and that stop, likeliest first.
pub struct Choices {
    pairs: Vec<[String; 2]>,
    /// How many of the first pairs the question itself names, leaving no doubt which is which.
    pub stated: usize,
    /// Whether the question names two answers at all.
    pub is_a_pair: bool,
}

impl Choices {
    /// How many of the pairs are worth trying.
    pub const STYLES: usize = 10;

    pub fn of(question: &Prompt) -> Self {
        let sentence = question.sentence();
        let (asked, legend) = sentence.split_once('?').unwrap_or((
            question
                .last_line()
                .split(['(', '['])
                .next()
                .unwrap_or_default(),
            sentence,
        ));
        let leanings: Vec<bool> = words(asked)
            .iter()
            .filter_map(|word| leaning(word, GO, STOP))
            .collect();
        let yes_goes_on = leanings.first().is_none_or(|first| *first);
        let is_plain =
            leanings.iter().all(|leaning| *leaning == yes_goes_on) && !leanings.is_empty();
        let turned = |[yes, no]: [String; 2]| if yes_goes_on { [yes, no] } else { [no, yes] };

        if let Some(Answer::YesNo(pair)) = question.given_answer() {
            return Self {
                pairs: vec![if is_plain && sentence.contains('?') {
                    turned(pair)
                } else {
                    pair
                }],
                stated: 1,
                is_a_pair: true,
            };
        }
        let line = question.last_line();
        let is_whole_menu = !sentence.contains('?') && mentions(line, GO) && mentions(line, STOP);
        let named = match question.buttons {
            [] if is_whole_menu && typed_pair(line).is_some() => typed_pair(line),
            [] => typed_pair(legend)
                .or_else(|| typed_pair(sentence))
                .or_else(|| typed_pair(question.last_lines())),
            buttons => Some(button_pair(buttons)),
        };
        let (mut pairs, mut stated, is_a_pair) = (Vec::new(), 0, named.is_some());
        if let Some((pair, kind)) = named {
            pairs.push(if kind == Kind::GoStop {
                pair
            } else {
                turned(pair)
            });
            let explains_itself = mentions(legend, STOP) && !question.buttons.is_empty();
            stated = usize::from(
                kind == Kind::GoStop || kind == Kind::YesNo && is_plain && !explains_itself,
            );
        }
        if question.buttons.is_empty() {
            let recased = pairs.first().map(|pair| {
                [str::to_lowercase, str::to_uppercase]
                    .map(|case| pair.each_ref().map(|word| case(word)))
            });
            pairs.extend(recased.into_iter().flatten());
            stated *= pairs.len();
            pairs.extend(pairs.first().cloned().map(|[go, stop]| [stop, go]));
            pairs.extend(USUAL.map(|pair| turned(pair.map(String::from))));
            if question.wants_number {
                let is_numbers =
                    |pair: &[String; 2]| pair.iter().all(|answer| answer.parse::<i64>().is_ok());
                stated = pairs[..stated]
                    .iter()
                    .filter(|pair| is_numbers(pair))
                    .count();
                pairs.retain(is_numbers);
            }
        }
        Self {
            pairs,
            stated,
            is_a_pair,
        }
    }

    /// The answer that means yes, whether that goes on or stops.
    pub fn yes(question: &Prompt) -> String {
        match (
            question.given_answer(),
            question.buttons.first(),
            typed_pair(question.last_lines()),
        ) {
            (Some(Answer::YesNo([yes, _])), ..) | (_, None, Some(([yes, _], _))) => yes,
            (_, first, _) => first.map_or("yes", String::as_str).to_owned(),
        }
    }

    /// The pairs worth trying: those that the question states, or all of them if it states none.
    pub fn likely(&self) -> &[[String; 2]] {
        &self.pairs[..if self.stated > 0 {
            self.stated
        } else {
            self.pairs.len()
        }]
    }

    pub fn pick(&self, style: usize, goes_on: bool) -> String {
        self.likely()[style.min(self.likely().len() - 1)][usize::from(!goes_on)].clone()
    }
}

#[derive(PartialEq)]
enum Kind {
    YesNo,
    GoStop,
    Unknown,
}

fn leaning(word: &str, towards: &str, against: &str) -> Option<bool> {
    (is_in(word, towards) || is_in(word, against)).then(|| is_in(word, towards))
}

fn button_pair(buttons: &[String]) -> ([String; 2], Kind) {
    let find = |has: &dyn Fn(&str) -> bool| buttons.iter().position(|label| has(label));
    let is_bare = |label: &str, list| words(label).len() == 1 && mentions(label, list);
    let stop = find(&|label| mentions(label, STOP) && !mentions(label, "don't"))
        .or_else(|| find(&|label| mentions(label, NO)));
    let go = buttons.iter().enumerate().position(|(place, label)| {
        Some(place) != stop && (mentions(label, GO) || mentions(label, YES))
    });
    let other = |place| usize::from(place == 0);
    let (places, kind) = match (
        find(&|label| is_bare(label, YES)),
        find(&|label| is_bare(label, NO)),
        go,
        stop,
    ) {
        (Some(yes), Some(no), ..) => ([yes, no], Kind::YesNo),
        (.., Some(go), Some(stop)) => ([go, stop], Kind::GoStop),
        (.., Some(go), None) => ([go, other(go)], Kind::Unknown),
        (.., None, Some(stop)) => ([other(stop), stop], Kind::Unknown),
        _ => ([0, 1], Kind::Unknown),
    };
    (places.map(|place| buttons[place].clone()), kind)
}

/// The two answers that a typed question names.
/// Examples are `(y/n)`, `1 for yes, 0 for no`, `[K]eep or [E]nd` and `type 'roll' or 'stop'`.
fn typed_pair(text: &str) -> Option<([String; 2], Kind)> {
    let text = INITIAL.replace_all(text, " $1 $1$2");
    let text = NUMBERED.replace_all(&text, |found: &Captures| {
        format!(
            "{} {}",
            &found[1],
            if found[2].eq_ignore_ascii_case("y") {
                "yes"
            } else {
                "no"
            }
        )
    });
    let quoted: Vec<&str> = QUOTED
        .captures_iter(&text)
        .filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()))
        .collect();
    let is_key = |token: &&str| {
        token.len() == 1 && !is_in(token, "a I") || quoted.contains(token) && *token != "ENTER"
    };
    let mut keys: Vec<&str> = as_written(&text).filter(is_key).collect();
    // Other letters and digits only number a menu's lines, and other words only explain a key.
    for list in [&quoted, &keys.clone()] {
        let short: Vec<&str> = list.iter().copied().filter(|key| key.len() == 1).collect();
        if short.len() > 1 {
            keys = short;
            break;
        }
    }
    let last = |list| {
        as_written(&text)
            .filter(|token| is_in(&token.to_lowercase(), list))
            .last()
    };
    let pair = |first: &str, second: &str| [first.to_owned(), second.to_owned()];
    if let (Some(y), Some(n)) = (last("y"), last("n")) {
        return Some((pair(y, n), Kind::YesNo));
    }
    for (towards, against, kind) in [(YES, NO, Kind::YesNo), (GO, STOP, Kind::GoStop)] {
        let mut leanings: Vec<bool> = words(&text)
            .iter()
            .filter(|word| word.len() > 1)
            .filter_map(|word| leaning(word, towards, against))
            .collect();
        leanings.dedup();
        match (&keys[..], &leanings[..]) {
            ([.., first, second], [.., true, false]) => return Some((pair(first, second), kind)),
            ([.., first, second], [.., false, true]) => return Some((pair(second, first), kind)),
            _ => {}
        }
    }
    if let (Some(yes), Some(no)) = (
        last("yes true si sí sim oui ja"),
        last("no false não non nein"),
    ) {
        return Some((pair(yes, no), Kind::YesNo));
    }
    if let Some(found) = SLASHED.captures_iter(&text).last() {
        return Some((pair(&found[1], &found[2]), Kind::Unknown));
    }
    match keys[..] {
        [.., yes, no] if no.eq_ignore_ascii_case("n") => Some((pair(yes, no), Kind::YesNo)),
        [.., key] if is_in(&key.to_lowercase(), "q x quit exit stop") => {
            Some((pair("", key), Kind::Unknown))
        }
        [key] => Some((pair(key, if key == "0" { "1" } else { "0" }), Kind::Unknown)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_that_go_on_and_stop_are_read_from_the_question() {
        for (prompt, buttons, expected) in [
            (
                "Want to play again (type 1 for yes, and 0 for no)",
                "",
                ["1", "0"],
            ),
            ("Wins: 1, losses: 0. Another game? (Y/N)", "", ["Y", "N"]),
            ("Again?\n0) Quit\n1) Play", "", ["1", "0"]),
            ("Would you like to play? 1 = Y, 0 = N", "", ["1", "0"]),
            (
                "1) Enter '1' to play again.\n2) Enter '0' to quit.",
                "",
                ["1", "0"],
            ),
            (
                "Wins: 9\nTies: 3\nType 1 to play, or another number to leave.",
                "",
                ["1", "0"],
            ),
            ("Again? 1 - YES / 0 - NO", "", ["1", "0"]),
            (
                "0 left\nRounds won: 1\nDo you want to play on (yes/no):",
                "",
                ["yes", "no"],
            ),
            ("¿Otra vez? (s/n)", "", ["s", "n"]),
            ("Еще раз? (да/нет)", "", ["да", "нет"]),
            ("[Y] New safe [N] Walk away", "", ["Y", "N"]),
            ("End the game? yes/no", "", ["no", "yes"]),
            ("[K]eep playing or [E]nd?", "", ["K", "E"]),
            ("Type 'roll' or 'stop'", "", ["roll", "stop"]),
            ("Do you want to stop playing?", "Yes|No", ["No", "Yes"]),
            ("Turn 2", "Cash out|Hit me", ["Hit me", "Cash out"]),
        ] {
            let buttons = &Vec::from_iter(buttons.split_terminator('|').map(String::from));
            let question = Prompt {
                text: prompt,
                buttons,
                wants_number: false,
                answers: &Vec::new(),
            };
            assert_eq!(Choices::of(&question).pairs[0], expected, "{prompt}");
        }
    }
}
