//! What a question is for.

use super::words::{has_any, is_english, mentions, words};

/// The name that oddsbox gives as the player's.
pub const NAME: &str = "Ada";
const ORDERS: &str = "enter type input press hit key choose select pick please guess try want would like continue keep again ready name play";

/// From the assignment file: a question that holds the key gets the answer.
pub type Answers = Vec<(String, Answer)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Always(String),
    YesNo([String; 2]),
}

#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    pub text: &'a str,
    /// The labels of the buttons. If there are none, the answer is typed.
    pub buttons: &'a [String],
    pub wants_number: bool,
    pub answers: &'a Answers,
}

impl Prompt<'_> {
    pub fn last_line(&self) -> &str {
        self.text.lines().last().unwrap_or_default()
    }

    /// The prompt from the start of its last sentence with a question mark, or else its last lines.
    pub fn sentence(&self) -> &str {
        let line = self.last_line();
        let is_whole = mentions(line, "yes y") && mentions(line, "no n") && words(line).len() > 4;
        let text = if is_whole { line } else { self.last_lines() };
        let start = text[..text.rfind('?').unwrap_or(0)].rfind(['.', '!', '\n']);
        &text[start.map_or(0, |end| end + 1)..]
    }

    /// The prompt's last five lines, which is enough for a short menu.
    pub fn last_lines(&self) -> &str {
        let start = self.text.rmatch_indices('\n').nth(4);
        &self.text[start.map_or(0, |(end, _)| end + 1)..]
    }

    /// The sentence that asks, and what follows it.
    pub fn question(&self) -> &str {
        match self.text.contains('?') {
            true => self.sentence(),
            false => self
                .last_line()
                .trim_end_matches('.')
                .rsplit(['.', '!'])
                .next()
                .map_or("", |last| {
                    &self.last_line()[self.last_line().rfind(last).unwrap_or(0)..]
                }),
        }
    }

    /// A few of the prompt's words, by which the assignment file could name it.
    pub fn key(&self) -> String {
        let is_a_choice = |line: &&str| {
            line.trim_start()
                .starts_with(|it: char| it.is_numeric() || it == '[')
        };
        let line = self
            .text
            .lines()
            .rfind(|line| line.contains(char::is_alphabetic) && !is_a_choice(line));
        let mut parts = line
            .unwrap_or(self.last_line())
            .split(|letter: char| !letter.is_alphabetic() && letter != ' ');
        format!(
            "{:.40}",
            parts
                .find(|part| part.trim().chars().count() > 1)
                .unwrap_or_default()
                .trim()
        )
    }

    /// The assignment file's answer: of several keys, the one that ends last in the prompt counts. If there are
    /// buttons, the answer must be a button's label.
    pub fn given_answer(&self) -> Option<Answer> {
        let text = self.text.to_lowercase();
        let found = self.answers.iter().filter_map(|(key, answer)| {
            let key = key.to_lowercase();
            Some(((text.rfind(&key)? + key.len(), key.len()), answer))
        });
        let spelled = |answer: &String| match self.buttons {
            [] => Some(answer.clone()),
            buttons => buttons
                .iter()
                .find(|label| label.to_lowercase() == answer.to_lowercase())
                .cloned(),
        };
        Some(match found.max_by_key(|found| found.0)?.1 {
            Answer::Always(answer) => Answer::Always(spelled(answer)?),
            Answer::YesNo([yes, no]) => Answer::YesNo([spelled(yes)?, spelled(no)?]),
        })
    }

    /// The answer to a question that leaves no choice: the assignment file's, an empty line for a pause, or the name.
    pub fn plain_answer(&self) -> Option<String> {
        match self.given_answer() {
            Some(Answer::Always(answer)) => Some(answer),
            Some(Answer::YesNo(_)) => None,
            None if self.is_pause() => Some(String::new()),
            None => self.asks_name().then(|| NAME.to_owned()),
        }
    }

    pub fn asks_name(&self) -> bool {
        let names = "name nickname call called who username nombre nom nome имя";
        self.buttons.is_empty()
            && !self.wants_number
            && mentions(self.last_line(), names)
            && !self.offers_yes_and_no()
    }

    pub fn is_pause(&self) -> bool {
        let line = self.last_line();
        let says_press = mentions(line, "press hit push tap") && mentions(line, "enter return key");
        self.buttons.is_empty()
            && says_press
            && !self.wants_number
            && !mentions(line, "number type quit q guess")
            && !self.offers_yes_and_no()
    }

    pub fn offers_yes_and_no(&self) -> bool {
        let line = self.last_line();
        !self.buttons.is_empty() || mentions(line, "yes y true") && mentions(line, "no n false")
    }

    pub fn asks_again(&self) -> bool {
        let text = self.sentence();
        mentions(text, "replay rematch restart")
            || mentions(text, "again another more new keep continue")
                && mentions(text, "play playing game round go")
    }

    /// Whether any line of the prompt offers another game, as a menu's may.
    pub fn speaks_of_another_game(&self) -> bool {
        self.text
            .lines()
            .any(|text| Self { text, ..*self }.asks_again())
    }

    pub fn asks_guess(&self) -> bool {
        mentions(self.last_line(), "guess number pick")
            && !self.asks_again()
            && self.asks_rule().is_none()
    }

    pub fn asks_ready(&self) -> bool {
        mentions(self.text, "ready start begin")
    }

    /// Whether this is a side question, such as "Are you sure?" or "Do you want to see the rules?".
    pub fn is_by_the_way(&self) -> bool {
        mentions(
            self.sentence(),
            "sure really see view show rules instructions",
        ) && !self.asks_again()
            && !mentions(self.sentence(), "ready")
    }

    /// The name of the rule that the prompt lets the player choose.
    pub fn asks_rule(&self) -> Option<&'static str> {
        let words = words(self.last_line());
        let counts = |things| {
            has_any(&words, things)
                && has_any(&words, "many number")
                && !has_any(&words, "left remaining")
        };
        match () {
            () if self.offers_yes_and_no()
                || has_any(&words, "guess") && !has_any(&words, "many") =>
            {
                None
            }
            () if counts("sides sided faces") => Some("sides"),
            () if counts("rounds times games") => Some("rounds"),
            () if counts("tries attempts guesses chances") && !has_any(&words, "between") => {
                Some("guesses")
            }
            () if has_any(&words, "max maximum upper highest largest") => Some("max"),
            () if has_any(&words, "min minimum lower lowest smallest") => Some("min"),
            () => None,
        }
    }

    /// Whether the prompt asks anything at all. A question mark or a final colon does so in any language.
    pub fn asks(&self) -> bool {
        let has_labels = self.buttons.iter().any(|label| !mentions(label, "yes no"));
        has_labels
            || self.text.contains(['?', '？', '/'])
            || self.text.trim_end().ends_with([':', '：', '>'])
            || mentions(self.text, ORDERS)
            || mentions(self.text, "yes")
    }

    /// Whether the text asks for a guess. A colon asks only at the very end, because elsewhere it may end a list's
    /// label.
    pub fn asks_for_a_guess(&self) -> bool {
        let is_open = self.text.ends_with([':', '>'])
            || self.text.trim_end_matches(' ').ends_with([':', '>']);
        is_open
            || self.text.contains('?')
            || mentions(
                self.text,
                "enter type input choose pick please try take make next what",
            )
            || self
                .text
                .lines()
                .any(|line| words(line).first().is_some_and(|word| word == "guess"))
    }

    pub fn offers_another_game(&self) -> bool {
        (self.asks_again() || self.offers_yes_and_no())
            && (self.text.contains(['?', '/', ':'])
                || mentions(self.text, "want would yes type enter"))
    }

    pub fn is_english(&self) -> bool {
        is_english(self.text)
    }
}
