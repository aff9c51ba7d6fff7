//! Whose a number is, by the words beside it or by its column's heading.

use std::ops::Range;

use super::text::{At, Piece, Text, Token};
use super::words::{
    BEATING, COMPUTER, DENYING, FILLERS, LOSING, PLAYER, SAMENESS, SPEAKER, TIE, WINNING, has_any,
    is_in,
};
use super::{Reader, other};
use crate::games::Outcome;

const JOINTS: &str = "and vs versus but while against";

/// What the numbers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Points,
    /// Rounds won. Ties then have a count too, and one side's losses are the other's wins.
    Wins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub owner: Outcome,
    /// Whether no other reading is left.
    pub is_certain: bool,
}

impl Reader {
    /// Decides who "I" is: the computer, unless this `round` names the computer and not the player.
    pub fn hear_the_speaker(&mut self, round: &Text) {
        let words = Vec::from_iter(round.pieces.iter().flat_map(Piece::words));
        if has_any(&words, COMPUTER) && !has_any(&words, PLAYER) {
            self.speaker = Outcome::Player;
        }
    }

    pub(super) fn side(&self, word: &str) -> Option<Outcome> {
        let lists = [
            (COMPUTER, Outcome::Computer),
            (PLAYER, Outcome::Player),
            (SPEAKER, self.speaker),
        ];
        lists
            .into_iter()
            .find(|(list, _)| is_in(word, list))
            .map(|(_, side)| side)
    }

    /// Finds the label of each of the `marks`, which are numbers of one kind. The pieces `above` the text may hold a
    /// heading.
    pub fn labels(
        &self,
        above: &[Piece],
        text: &Text,
        marks: &[At],
        counting: Counting,
    ) -> Vec<Option<Label>> {
        let label = |mark: &At| {
            let piece = &text.pieces[mark.piece];
            let own = marks.iter().filter(|other| other.piece == mark.piece);
            let mut fellows = Vec::from_iter(own.map(|other| piece.token_of(other.number)));
            fellows.sort_unstable();
            fellows.dedup();
            let number = Number {
                piece,
                place: piece.token_of(mark.number),
                fellows,
                names: self.names(piece, counting),
                counting,
            };
            let mut earlier = above.iter().chain(&text.pieces[..mark.piece]).rev();
            let heading = || {
                let names_of = |piece| {
                    Some((piece, self.names(piece, counting))).filter(|found| !found.1.is_empty())
                };
                let (heading, names) = earlier.find_map(names_of)?;
                number.by_heading(heading, &names)
            };
            number
                .by_its_clause()
                .or_else(|| number.by_order(0..piece.tokens.len()))
                .or_else(heading)
        };
        marks.iter().map(label).collect()
    }

    /// Whom a piece names, each with the place of its token.
    fn names(&self, piece: &Piece, counting: Counting) -> Vec<(usize, Outcome)> {
        let (mut names, mut subject, mut start) = (Vec::new(), Outcome::Player, 0);
        // "Wins: 3" is said to the player, but beside an unknown word it may be anybody's.
        let is_known = |word: &str| {
            [FILLERS, WINNING, LOSING, TIE, SAMENESS]
                .iter()
                .any(|list| is_in(word, list))
        };
        let has_subject =
            piece.words().any(|word| self.side(word).is_some()) || piece.words().all(is_known);
        for part in piece.tokens.split(Token::is_number) {
            let words = Vec::from_iter(part.iter().map(|token| &*token.text));
            let has_side = words.iter().any(|word| self.side(word).is_some());
            for (place, word) in words.iter().enumerate() {
                subject = self.side(word).unwrap_or(subject);
                let name = match counting {
                    Counting::Points => self.side(word),
                    Counting::Wins if is_in(word, TIE) || is_in(word, SAMENESS) => {
                        Some(Outcome::Tie)
                    }
                    Counting::Wins if has_side => self.side(word).map(|side| {
                        if has_any(&words, LOSING) {
                            other(side)
                        } else {
                            side
                        }
                    }),
                    Counting::Wins if !has_subject => None,
                    Counting::Wins if is_in(word, LOSING) => Some(other(subject)),
                    Counting::Wins => is_in(word, WINNING)
                        .then_some(subject)
                        .filter(|_| !piece.numbers.is_empty() || has_any(&words, LOSING)),
                };
                names.extend(name.map(|name| (start + place, name)));
            }
            start += part.len() + 1;
        }
        names
    }
}

/// One number among the tokens of its piece.
struct Number<'a> {
    piece: &'a Piece,
    place: usize,
    /// The token indices of all the piece's numbers of this kind, including this one.
    fellows: Vec<usize>,
    names: Vec<(usize, Outcome)>,
    counting: Counting,
}

fn within(names: &[(usize, Outcome)], range: &Range<usize>) -> Vec<Outcome> {
    let mut owners = Vec::from_iter(
        names
            .iter()
            .filter(|name| range.contains(&name.0))
            .map(|name| name.1),
    );
    owners.dedup();
    owners
}

impl Number<'_> {
    fn by_its_clause(&self) -> Option<Label> {
        let tokens = &self.piece.tokens;
        let clause = self
            .piece
            .clause_ranges()
            .find(|range| range.contains(&self.place))?;
        let around = |is_edge: &dyn Fn(&Token) -> bool| {
            let start = (clause.start..self.place).rfind(|&place| is_edge(&tokens[place]));
            let end = (self.place + 1..clause.end).find(|&place| is_edge(&tokens[place]));
            start.map_or(clause.start, |start| start + 1)..end.unwrap_or(clause.end)
        };
        let (phrase, near) = (
            around(&|token| is_in(&token.text, JOINTS)),
            around(&Token::is_number),
        );
        let mut numbers = clause.clone().filter(|&place| tokens[place].is_number());
        let (first, last) = (numbers.clone().next()?, numbers.next_back()?);
        let named = |range: Range<usize>| within(&self.names, &range);
        let is_alone = self
            .fellows
            .iter()
            .filter(|place| phrase.contains(place))
            .count()
            == 1;
        // Names stand before all of a clause's numbers, or after all of them.
        let owner = match (
            &named(near.start..self.place)[..],
            &named(self.place..near.end)[..],
        ) {
            _ if is_alone && named(phrase.clone()).contains(&Outcome::Tie) && first == last => {
                Outcome::Tie
            }
            _ if is_alone && named(phrase.clone()).len() == 1 => named(phrase.clone())[0],
            (&[owner], _) if named(last..clause.end).is_empty() => owner,
            (_, &[owner]) if named(clause.start..first).is_empty() => owner,
            _ => return self.by_order(clause),
        };
        Some(Label {
            owner,
            is_certain: self.is_plain(&tokens[phrase]),
        })
    }

    /// Pairs the names with the numbers in order. That is uncertain in "You beat the computer 7 to 5", where some
    /// programs put the player's number first whoever wins.
    fn by_order(&self, range: Range<usize>) -> Option<Label> {
        let fellows = Vec::from_iter(self.fellows.iter().filter(|place| range.contains(place)));
        let owners =
            Some(within(&self.names, &range)).filter(|owners| owners.len() == fellows.len())?;
        Some(Label {
            owner: owners[fellows.iter().position(|&&place| place == self.place)?],
            is_certain: self.is_plain(&self.piece.tokens[range]),
        })
    }

    fn by_heading(&self, heading: &Piece, names: &[(usize, Outcome)]) -> Option<Label> {
        let (titles, cells) = (cells(heading), cells(self.piece));
        let column = cells.iter().position(|cell| cell.contains(&self.place))?;
        // The first column may have no title.
        let title = (column + titles.len())
            .checked_sub(cells.len())
            .filter(|_| {
                titles.len() > 1 && (titles.len()..=titles.len() + 1).contains(&cells.len())
            });
        let all = within(names, &(0..heading.tokens.len()));
        let owner = match title.map(|title| within(names, &titles[title])).as_deref() {
            _ if all.len() == self.fellows.len() => {
                all[self.fellows.iter().position(|&place| place == self.place)?]
            }
            Some(&[owner]) => owner,
            _ => return None,
        };
        let is_a_table = all.len() > 1 && heading.numbers.is_empty();
        Some(Label {
            owner,
            is_certain: is_a_table && self.is_plain(&heading.tokens),
        })
    }

    fn is_plain(&self, tokens: &[Token]) -> bool {
        let words = Vec::from_iter(
            tokens
                .iter()
                .filter(|token| token.is_word())
                .map(|token| &*token.text),
        );
        let is_known = |word: &&str| {
            [COMPUTER, PLAYER, SPEAKER, FILLERS, SAMENESS]
                .iter()
                .any(|list| is_in(word, list))
        };
        let is_decisive = [WINNING, LOSING, TIE]
            .iter()
            .any(|list| has_any(&words, list));
        !has_any(&words, DENYING)
            && !has_any(&words, BEATING)
            && match self.counting {
                Counting::Points => {
                    !has_any(&words, LOSING) && !has_any(&words, "win wins won winner tied drew")
                        || words.len() > 1
                            && self.piece.numbers.len() > 1
                            && !tokens.iter().any(Token::is_number)
                }
                Counting::Wins => is_decisive || words.iter().all(is_known),
            }
    }
}

/// Whether the `piece` names a table, and none of its columns.
pub fn is_a_title(piece: &Piece) -> bool {
    piece.words().all(|word| {
        is_in(
            word,
            "scoreboard score scores board sheet card table results random game the final",
        )
    })
}

/// The cells of a table's row, each as a range of its tokens.
fn cells(piece: &Piece) -> Vec<Range<usize>> {
    let mut cells = vec![Range::default()];
    for (place, token) in piece.tokens.iter().enumerate() {
        if token.text.contains(['|', '│', ',', ';']) {
            cells.push(place + 1..place + 1);
        } else if token.gap > 1 {
            cells.push(place..place + 1);
        } else if let Some(last) = cells.last_mut() {
            last.end += 1;
        }
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::read::Vocabulary;

    /// The owners of the `numbers`, by their first letters.
    fn owners(raw: &str, numbers: &[f64], counting: Counting) -> String {
        let reader = Reader::new(&Vocabulary::default());
        let text = reader.text(raw);
        let mark = |number: &f64| text.find(*number).unwrap();
        let labels = reader.labels(
            &[],
            &text,
            &Vec::from_iter(numbers.iter().map(mark)),
            counting,
        );
        let letter = |label: Option<Label>| {
            label.map_or('?', |label| format!("{:?}", label.owner).remove(0))
        };
        labels.into_iter().map(letter).collect()
    }

    #[test]
    fn a_roll_is_known_by_its_label_or_its_heading() {
        for raw in [
            "Computer Turn Round #1\n- - -\nRoll: 6\nUser Turn Round #1\n- - -\nRoll: 10",
            "I rolled a 6 and you rolled a 10.",
            "10 points for Ada, 6 points for the CPU",
            "Computer 6 - 10 You",
            "Rnd   CPU  User  Diff  Winner\n1      6    10     4  User",
            "Turn\tAda\tCPU\tAda's total\tCPU's total\n1\t10\t6\t11\t7",
        ] {
            assert_eq!(owners(raw, &[6.0, 10.0], Counting::Points), "CP", "{raw}");
        }
        assert_eq!(
            owners("Rechner 6, Spieler 10", &[6.0, 10.0], Counting::Points),
            "??"
        );
    }

    #[test]
    fn one_sides_losses_are_the_others_wins() {
        for raw in [
            "The computer took 11 rounds, you took 13, and 1 ended in a draw.",
            "Wins: 13 Losses: 11 Ties: 1",
            "You lost 11 times\nYou won 13 times\nYou tied 1 times",
            "Computer wins  User wins  Ties\n11             13         1",
        ] {
            assert_eq!(
                owners(raw, &[11.0, 13.0, 1.0], Counting::Wins),
                "CPT",
                "{raw}"
            );
        }
    }
}
