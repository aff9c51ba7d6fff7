//! Who is said to win.

use super::text::{MASK, Piece, Text};
use super::words::{
    BEATING, DENYING, FILLERS, GAINING, LOSING, SAMENESS, TIE, WINNING, has_any, is_in, words,
};
use super::{Reader, Reading};
use crate::games::Outcome;

const PASSIVE: &str = "is are was were been be got get gets you're i'm";
const LINKS: &str = "goes go home over against grand overall tonight";
const TRIES: &str = "guesses tries attempts chances lives turns";
const OF_THE_SECRET: &str = "my i secret hidden mystery magic correct right random answer target value thinking picked chose";

pub fn other(side: Outcome) -> Outcome {
    match side {
        Outcome::Player => Outcome::Computer,
        Outcome::Computer => Outcome::Player,
        Outcome::Tie => Outcome::Tie,
    }
}

impl Reader {
    pub fn look_for_a_heading(&mut self, text: &Text) {
        let is_heading = |piece: &Piece| {
            let words = Vec::from_iter(piece.words());
            piece.numbers.is_empty()
                && has_any(&words, "winner result outcome")
                && !piece.wording.ends_with(['.', '!'])
        };
        self.has_winner_heading |= text.pieces.iter().any(is_heading);
    }

    /// What these clauses, said together, make of a round or a game.
    pub fn outcome(&self, clauses: &[&str]) -> Reading<Outcome> {
        let clauses = Vec::from_iter(clauses.iter().map(|clause| words(clause)));
        // The ways to name a winner are tried from the plainest to the faintest.
        for way in [Self::declared, Self::suggested, Self::lone_name] {
            let read = |with_numbers: bool| {
                let wanted = clauses
                    .iter()
                    .filter(|words| with_numbers || !has_any(words, MASK));
                let mut outcomes = Vec::from_iter(wanted.filter_map(|words| way(self, words)));
                outcomes.dedup();
                outcomes
            };
            // If the clauses disagree, those without numbers decide, because "You won 4 rounds" may only be a count.
            match (&read(true)[..], &read(false)[..]) {
                ([], _) => {}
                (&[outcome], _) | (_, &[outcome]) => return Reading::Is(outcome),
                _ => return Reading::Unclear,
            }
        }
        if clauses.is_empty() {
            Reading::Absent
        } else {
            Reading::Unclear
        }
    }

    /// The outcome that a `clause` states outright, without a number or a denial.
    pub fn declares(&self, clause: &str) -> Option<Outcome> {
        let words = words(clause);
        self.declared(&words).filter(|_| {
            !has_any(&words, MASK)
                && !has_any(&words, "winning losing")
                && !has_any(&words, DENYING)
        })
    }

    fn declared(&self, words: &[String]) -> Option<Outcome> {
        let verb = words.iter().position(|word| {
            [WINNING, BEATING, LOSING]
                .iter()
                .any(|list| is_in(word, list))
        });
        let has_no_winner = has_any(words, "nobody neither both")
            || verb.is_some() && has_any(words, "no not") && self.sides(words).is_empty();
        let tie = words.iter().position(|word| is_in(word, TIE));
        let is_called_a_tie = tie.is_some() && tie < verb && !has_any(words, "goes by breaker not");
        match (verb, tie.is_some()) {
            _ if is_called_a_tie => Some(Outcome::Tie),
            (Some(_), _) if has_no_winner => Some(Outcome::Tie),
            (Some(verb), false) => self.winner(words, verb),
            (_, true)
                if !has_any(&words[..tie?], "not no")
                    && (verb.is_none() || self.sides(words).is_empty()) =>
            {
                Some(Outcome::Tie)
            }
            _ => None,
        }
    }

    fn suggested(&self, words: &[String]) -> Option<Outcome> {
        let verb = words
            .iter()
            .position(|word| is_in(word, GAINING) || word == "lower");
        let is_given = words
            .windows(2)
            .any(|pair| is_in(&pair[0], "round game match one") && is_in(&pair[1], "to for"));
        match verb {
            _ if has_any(words, SAMENESS) => {
                Some(Outcome::Tie).filter(|_| !has_any(words, DENYING))
            }
            Some(verb) => self.winner(words, verb),
            None => self
                .only_side(words)
                .filter(|_| is_given && self.are_known(words, "one")),
        }
    }

    fn lone_name(&self, words: &[String]) -> Option<Outcome> {
        self.only_side(words)
            .filter(|_| self.has_winner_heading && self.are_known(words, ""))
    }

    fn winner(&self, words: &[String], at: usize) -> Option<Outcome> {
        let (verb, before, after) = (&words[at], &words[..at], &words[at + 1..]);
        let (subject, object) = (self.sides(before).pop(), self.sides(after).first().copied());
        let is_passive = has_any(&before[at.saturating_sub(2)..], PASSIVE) || has_any(after, "by");
        let is_beaten = is_in(verb, BEATING)
            && (is_passive && object.is_none() || after.first().is_some_and(|word| word == "by"))
            || verb == "defeat" && (object.is_none() || has_any(after, "for"));
        let wins = !(is_in(verb, LOSING) || verb == "lower" || is_beaten)
            ^ (has_any(before, DENYING) || has_any(after, "not nicht pas"));
        // In "Lost to the computer" and "Victory over the computer", it is the other side that loses or wins.
        let is_opponent = has_any(
            after,
            if wins {
                "over against"
            } else {
                "to against by"
            },
        ) || wins && is_in(verb, BEATING);
        let between = after.iter().take_while(|word| self.side(word).is_none());
        let unknown = between
            .filter(|word| !self.are_known(std::slice::from_ref(word), LINKS))
            .count();
        let side = match (subject, object) {
            (Some(side), _) => side,
            (None, Some(side)) if unknown <= 1 => {
                if is_opponent {
                    other(side)
                } else {
                    side
                }
            }
            // A bare "Victory!" is said to the player.
            (None, None)
                if self.are_known(before, "")
                    && self.are_known(after, "")
                    && !has_any(after, "is")
                    && !is_in(verb, "wins loses") =>
            {
                Outcome::Player
            }
            _ => return None,
        };
        Some(if wins { side } else { other(side) })
    }

    /// The side that a clause names, if just one, and its longest stretch of words that are not known.
    pub fn unknown_part(&self, clause: &str) -> (Option<Outcome>, String) {
        let words = words(clause);
        let parts = words.split(|word| self.are_known(std::slice::from_ref(word), ""));
        let longest = parts.map(|part| part.join(" ")).max_by_key(String::len);
        (self.only_side(&words), longest.unwrap_or_default())
    }

    fn sides(&self, words: &[String]) -> Vec<Outcome> {
        let mut sides = Vec::from_iter(words.iter().filter_map(|word| self.side(word)));
        sides.dedup();
        sides
    }

    fn only_side(&self, words: &[String]) -> Option<Outcome> {
        <[Outcome; 1]>::try_from(self.sides(words))
            .ok()
            .map(|[side]| side)
    }

    fn are_known(&self, words: &[String], more: &str) -> bool {
        words.iter().all(|word| {
            word == MASK
                || self.side(word).is_some()
                || [FILLERS, WINNING, more]
                    .iter()
                    .any(|list| is_in(word, list))
        })
    }
}

/// Whether a `clause` tells the player outright that a Guessing Game is lost.
pub fn tells_of_a_loss(reader: &Reader, clause: &str) -> bool {
    let words = words(clause);
    let says = |phrase: &str| clause.contains(phrase);
    let has_run_out = has_any(&words, TRIES)
        && (says("out of") && !says("0 out of")
            || says("no more")
            || has_any(&words, "exhausted reached exceeded"))
        || says("ran out")
        || says("run out");
    has_run_out && !has_any(&words, "almost nearly")
        || says("better luck")
        || reader.declares(clause) == Some(Outcome::Computer)
}

/// Whether a `clause` says no more than "The number was 7".
pub fn only_names_a_number(clause: &str) -> bool {
    words(clause)
        .iter()
        .all(|word| word == MASK || is_in(word, FILLERS) || is_in(word, OF_THE_SECRET))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::read::{Meaning, Vocabulary};

    fn read(sentence: &str, vocabulary: &Vocabulary) -> Reading<Outcome> {
        let reader = Reader::new(vocabulary);
        reader.outcome(&Vec::from_iter(reader.text(sentence).clauses()))
    }

    #[test]
    fn a_win_may_be_told_from_either_side() {
        let wins = "You defeat the computer!|You defeated me.|The computer is beaten.|The computer was defeated by you.|\
                    Victory over the computer!|Winner: you|The computer did not win.|I lost to you.|Point goes to you|You beat me|\
                    The winner is you! The computer won 4|And the winner is... Ada!|Victory!";
        let losses = "Defeat for you.|You were beaten by the computer.|Lost to the computer.|The computer defeats you.|\
                      You got 5 and lost.|You can't beat me!|You are defeated.|Round to the computer";
        let ties = "Tie game!|Dead even, nobody wins.|There is no winner.|It was a tie with the computer winning 3 and you winning 3|You drew with the computer.|Same score";
        for (sentences, outcome) in [
            (wins, Outcome::Player),
            (losses, Outcome::Computer),
            (ties, Outcome::Tie),
        ] {
            for sentence in sentences.split('|') {
                assert_eq!(
                    read(sentence, &Vocabulary::default()),
                    Reading::Is(outcome),
                    "{sentence}"
                );
            }
        }
    }

    #[test]
    fn a_lone_name_decides_nothing_until_the_other_words_are_known() {
        let mut vocabulary = Vocabulary::default();
        for sentence in [
            "The computer is toast!",
            "Computer",
            "Der Computer verliert.",
            "Computer \u{FFFD}\u{FFFD}",
        ] {
            assert_eq!(read(sentence, &vocabulary), Reading::Unclear, "{sentence}");
        }
        vocabulary.add("Verliert", Meaning::Loses);
        vocabulary.add("电脑", Meaning::Computer);
        vocabulary.add("获胜", Meaning::Wins);
        assert_eq!(
            read("Der Computer verliert.", &vocabulary),
            Reading::Is(Outcome::Player)
        );
        vocabulary.add("Spieler", Meaning::Player);
        assert_eq!(
            read("Heute verliert Spieler.", &vocabulary),
            Reading::Is(Outcome::Computer)
        );
        assert_eq!(
            read("本轮电脑获胜！", &vocabulary),
            Reading::Is(Outcome::Computer)
        );
        assert_eq!(read("Der Rechner verliert.", &vocabulary), Reading::Unclear);
    }
}
