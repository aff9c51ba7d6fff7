//! Whose a number is, and who is said to win.

use super::{clauses, is_in, less, mentions, words};
use crate::check::sheet::{Judged, fail, unsure};

const COMPUTER: &str =
    "computer computers cpu comp com pc machine bot robot house dealer opponent ai enemy rival";
const PLAYER: &str = "you your yours you're you've u user users player players human ada";
const FIRST_PERSON: &str = "i me my mine i'm i've";
const WINNING: &str = "win wins won winner winning victory victorious champion champ takes take took beat beats \
                       defeats defeated crushes outscores edges point goes gets got triumphs prevails claims scores higher";
const LOSING: &str = "lose loses lost loser loss beaten defeat not didn't lower";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Computer,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Player {
            Self::Computer
        } else {
            Self::Player
        }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Player {
            "the player"
        } else {
            "the computer"
        }
    }
}

/// Who "I" is in one program.
#[derive(Clone, Copy)]
pub struct Voice(Side);

impl Voice {
    pub fn of(text: &str) -> Self {
        Self(if mentions(text, PLAYER) {
            Side::Computer
        } else {
            Side::Player
        })
    }

    fn side(self, word: &str) -> Option<Side> {
        let lists = [
            (COMPUTER, Side::Computer),
            (PLAYER, Side::Player),
            (FIRST_PERSON, self.0),
        ];
        lists
            .into_iter()
            .find(|(list, _)| is_in(word, list))
            .map(|(_, side)| side)
    }

    fn sides(self, words: &[String]) -> Vec<Side> {
        let mut sides: Vec<Side> = words.iter().filter_map(|word| self.side(word)).collect();
        sides.dedup();
        sides
    }

    /// The side that `text` gives the `first` of two numbers to, if its labels agree.
    pub fn owner(self, text: &str, [first, second]: [u32; 2]) -> Option<Side> {
        let lines: Vec<Vec<String>> = text.lines().map(words).collect();
        let vote = |number: u32, other: u32| {
            let (number, other, mut lead) = (number.to_string(), other.to_string(), 0);
            for (row, line) in lines.iter().enumerate() {
                for column in (0..line.len()).filter(|&column| line[column] == number) {
                    lead += self
                        .label(&lines[..=row], column, &other)
                        .map_or(0, |side| if side == Side::Player { 1 } else { -1 });
                }
            }
            (lead != 0).then_some(if lead > 0 {
                Side::Player
            } else {
                Side::Computer
            })
        };
        vote(first, second).filter(|side| vote(second, first) == Some(side.other()))
    }

    /// Of the number at `column` of the last of the `lines`.
    fn label(self, lines: &[Vec<String>], column: usize, other: &str) -> Option<Side> {
        let (line, above) = lines.split_last()?;
        let is_number = |word: &String| word.starts_with(|letter: char| letter.is_ascii_digit());
        let twin = line.iter().position(|word| word == other);
        // Two numbers side by side follow the order of their labels, on this line or in a heading.
        if let Some(twin) = twin.filter(|&twin| {
            self.sides(&line[twin.min(column)..twin.max(column)])
                .is_empty()
        }) {
            let headings = above
                .iter()
                .rev()
                .filter(|line| !line.iter().any(is_number))
                .map(Vec::as_slice);
            let mut orders = [&line[..twin.min(column)]]
                .into_iter()
                .chain(headings)
                .map(|words| self.sides(words));
            return orders
                .find(|sides| sides.len() >= 2)
                .map(|sides| sides[usize::from(column > twin)]);
        }
        let before = &line[twin
            .filter(|&twin| twin < column)
            .map_or(0, |twin| twin + 1)..column];
        let after: Vec<String> = line[column + 1..]
            .iter()
            .take_while(|word| !is_number(word))
            .take(3)
            .cloned()
            .collect();
        let nearest_above = || {
            above
                .iter()
                .rev()
                .take(6)
                .map(|line| self.sides(line))
                .find(|sides| !sides.is_empty())
        };
        let near = self.sides(before).pop().or(self.sides(&after).pop());
        near.or_else(|| nearest_above().filter(|sides| sides.len() == 1)?.pop())
    }

    /// None if the `clauses` name nobody, or both.
    pub fn winner(self, clauses: &[String]) -> Option<Side> {
        let named = |clause: &String| {
            let side = *self.sides(&words(clause)).first()?;
            Some(
                if mentions(clause, LOSING) || clause.contains("defeated by") {
                    side.other()
                } else {
                    side
                },
            )
        };
        let decisive = clauses.iter().filter(|clause| is_decisive(clause));
        let mut sides: Vec<Side> = decisive.filter_map(named).collect();
        if sides.is_empty() {
            // A table's cell, or "Round to the computer".
            sides = clauses
                .iter()
                .filter(|clause| {
                    (words(clause).len() <= 4 || self.sides(&words(clause)).len() > 1)
                        && !mentions(clause, "sorry luck")
                })
                .filter_map(named)
                .collect();
        }
        sides.dedup();
        (sides.len() == 1).then(|| sides[0])
    }

    /// Judges what is said in three runs that are alike but for their outcome: the `first` side
    /// wins, the second does, and neither. Without `first`, that side is only the `usual` one.
    pub fn judge_winner(
        self,
        texts: [&str; 3],
        first: Option<Side>,
        usual: Side,
        what: &str,
    ) -> Judged {
        let [one, two, tie] = texts.map(clauses);
        let own = [less(&one, &two), less(&two, &one)];
        let side = first.unwrap_or(usual);
        if own.iter().all(Vec::is_empty) {
            return Err(fail(format!(
                "It says the same whoever wins the {what}. Compare the two scores, and name the higher."
            )));
        }
        for (own, other, winner) in [(&own[0], &two, side), (&own[1], &one, side.other())] {
            // Others, such as "You are ahead", may be right at a tie while the verdict is wrong.
            let decisive: Vec<String> = own
                .iter()
                .filter(|clause| is_decisive(clause) && !self.sides(&words(clause)).is_empty())
                .cloned()
                .collect();
            let own = if decisive.is_empty() { own } else { &decisive };
            if !own.is_empty() && less(own, &less(&tie, other)).is_empty() {
                return Err(fail(format!(
                    "A tied {what} gets the words of one that {} wins. Use `>` and `<`, and a third branch for equal scores.",
                    winner.name()
                )));
            }
        }
        let named = own.each_ref().map(|own| self.winner(own));
        let wrong = [(named[0], side), (named[1], side.other())]
            .into_iter()
            .find(|(named, due)| *named == Some(due.other()));
        match wrong {
            None if named == [None, None] => Err(unsure(format!(
                "Each outcome has its own words, but whom do they name as the {what}'s winner?"
            ))),
            None => Ok(()),
            Some((_, due)) => {
                let finding = fail(format!(
                    "Where {} wins the {what}, it names {}. Is a `>` the wrong way round, or are two messages swapped?",
                    due.name(),
                    due.other().name()
                ));
                let is_certain = named[0] == named[1] || first.is_some() && !named.contains(&None);
                Err(if is_certain {
                    finding
                } else {
                    finding.doubted("It is not clear which side is which.")
                })
            }
        }
    }
}

fn is_decisive(clause: &str) -> bool {
    mentions(clause, WINNING) || mentions(clause, LOSING)
}

/// Whether a tie, the third of the `texts`, gets any words of its own.
pub fn judge_tie(texts: [&str; 3], what: &str) -> Judged {
    let [one, two, tie] = texts.map(clauses);
    match less(&tie, &one).is_empty() || less(&tie, &two).is_empty() {
        true => Err(fail(format!(
            "A tied {what} gets no words of its own. Add a branch for equal scores."
        ))),
        false => Ok(()),
    }
}
