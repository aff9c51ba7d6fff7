//! Proves that a message tells an outcome, in that it comes with no other outcome. Then checks what its words mean.

use std::collections::{BTreeSet, HashMap};

use super::Case;
use super::finding::{Finding, Judged, Spot, Symptom, fail, quoted, unsure};
use crate::check::handout::Id;
use crate::check::observe::Said;
use crate::check::read::{Meaning, Reader, Reading};
use crate::games::Outcome;

/// A clause whose `leaning` is above this is taken for an outcome's message, and not for one that comes at any time.
const TYPICAL: f64 = 0.3;

/// What the cases say, grouped by clause. This needs no language.
pub struct Messages<'a, O> {
    pub cases: Vec<Case<'a, O>>,
    /// For each clause, the indices of the cases that say it.
    sayers: HashMap<&'a str, Vec<usize>>,
}

impl<'a, O: Copy + PartialEq> Messages<'a, O> {
    pub fn of(cases: impl IntoIterator<Item = Case<'a, O>>) -> Self {
        let (cases, mut sayers) = (Vec::from_iter(cases), HashMap::<_, Vec<_>>::new());
        for (number, case) in cases.iter().enumerate() {
            for clause in BTreeSet::from_iter(case.said.clauses()) {
                sayers.entry(clause).or_default().push(number);
            }
        }
        Self { cases, sayers }
    }

    pub fn with(&self, outcome: O) -> impl Iterator<Item = &Case<'a, O>> {
        self.cases.iter().filter(move |case| case.due == outcome)
    }

    fn sayers_of(&self, clause: &str) -> impl Iterator<Item = &Case<'a, O>> {
        self.sayers
            .get(clause)
            .into_iter()
            .flatten()
            .map(|&number| &self.cases[number])
    }

    /// The clauses of a `case` that come with no other outcome.
    pub fn own(&self, case: &Case<'a, O>) -> Vec<&'a str> {
        case.said
            .clauses()
            .filter(|clause| self.sayers_of(clause).all(|other| other.due == case.due))
            .collect()
    }

    /// The `own` clauses of a `case` that every case of its outcome has.
    pub fn usual(&self, case: &Case<'a, O>) -> Vec<&'a str> {
        let cases = self.with(case.due).count();
        self.own(case)
            .into_iter()
            .filter(|clause| self.sayers[clause].len() == cases)
            .collect()
    }

    /// The clauses that every case of this `outcome` has.
    pub fn common_to(&self, outcome: O) -> Vec<&'a str> {
        let first = self
            .with(outcome)
            .take(1)
            .flat_map(|case| case.said.clauses());
        first
            .filter(|clause| self.with(outcome).all(|case| case.said.says(clause)))
            .collect()
    }

    /// Whether something `said` has all the usual words of this `outcome`.
    pub fn is_like(&self, outcome: O, said: &Said) -> bool {
        let usual = self
            .with(outcome)
            .next()
            .map_or(Vec::new(), |case| self.usual(case));
        !usual.is_empty() && usual.iter().all(|clause| said.says(clause))
    }

    pub fn is_said_with(&self, clause: &str, outcome: O) -> bool {
        self.sayers_of(clause).any(|case| case.due == outcome)
    }

    /// How much likelier a clause is with this `outcome` than with the others.
    fn leaning(&self, clause: &str, outcome: O) -> f64 {
        let (cases, sayers) = (
            self.with(outcome).count(),
            self.sayers_of(clause)
                .filter(|case| case.due == outcome)
                .count(),
        );
        sayers as f64 / cases as f64
            - (self.sayers[clause].len() - sayers) as f64 / (self.cases.len() - cases).max(1) as f64
    }

    /// Checks that each case has a message that comes with its outcome alone. `lack` is what it should tell, as in "who
    /// won".
    pub fn each_has_one(&self, lack: &str) -> Judged {
        self.all_have_one(self.cases.iter(), lack)
    }

    pub fn each_has_one_with(&self, outcome: O, lack: &str) -> Judged {
        self.all_have_one(self.with(outcome), lack)
    }

    fn all_have_one<'s>(
        &'s self,
        cases: impl Iterator<Item = &'s Case<'a, O>>,
        lack: &str,
    ) -> Judged {
        let lacking = Vec::from_iter(cases.filter(|case| self.own(case).is_empty()));
        let Some(first) = lacking.first() else {
            return Ok(());
        };
        let borrowed = lacking.iter().flat_map(|&case| {
            case.said.clauses().filter_map(move |clause| {
                let lender = self.sayers_of(clause).find(|other| other.due != case.due)?;
                Some((self.leaning(clause, lender.due), case, clause, lender))
            })
        });
        let found = borrowed
            .filter(|found| found.0 > TYPICAL)
            .reduce(|best, next| if next.0 > best.0 { next } else { best });
        let Some((_, case, clause, lender)) = found else {
            let finding = fail(format!(
                "{}, nothing that it says tells {lack}.",
                first.situation
            ));
            let others = self
                .cases
                .iter()
                .filter(|other| other.due != first.due)
                .take(1);
            return Err(self.compared(
                finding.like(Symptom::NoMessage),
                first,
                None,
                others.last(),
            ));
        };
        let sentence = sentence(case, clause);
        let finding = fail(format!(
            "{}, it says \"{sentence}\", just as it does {}.",
            case.situation,
            lowered(&lender.situation)
        ));
        Err(self.compared(
            finding.like(Symptom::SharedMessage),
            case,
            Some(clause),
            Some(lender),
        ))
    }

    /// Gives the `finding` both cases as its evidence, and points it at the choice between their messages.
    fn compared(
        &self,
        finding: Box<Finding>,
        case: &Case<'a, O>,
        clause: Option<&str>,
        other: Option<&Case<'a, O>>,
    ) -> Box<Finding> {
        let piece =
            |case: &Case<O>, clause: &str| Some(case.said.piece(case.said.piece_with(clause)?));
        let right = self
            .with(case.due)
            .chain(&self.cases)
            .find_map(|good| piece(good, self.own(good).first()?));
        let messages = Vec::from_iter(
            clause
                .and_then(|clause| piece(case, clause))
                .into_iter()
                .chain(right),
        );
        let mut finding = finding
            .at(if messages.is_empty() {
                Spot::Main
            } else {
                Spot::Choice(messages)
            })
            .shown_in(case.said);
        if let Some(other) = other {
            finding.evidence += &format!(
                "\n{}:\n{}",
                other.situation,
                quoted(&other.said.raw).join("\n")
            );
        }
        finding
    }

    /// Checks that each message means its outcome. `name` puts an outcome into words, as in "a tie", and `meaning`
    /// suggests the entry for `[words]` that would settle a doubt.
    pub fn each_means(
        &self,
        read: impl Fn(&[&str]) -> Reading<O>,
        name: impl Fn(O) -> String,
        meaning: impl Fn(&str, O) -> (String, Meaning),
    ) -> Judged {
        let (mut doubt, mut seen) = (None, BTreeSet::new());
        for case in self.cases.iter().filter(|case| seen.insert(self.own(case))) {
            let own = self.own(case);
            let reading = Some(read(&self.usual(case)))
                .filter(|reading| reading.known().is_some())
                .unwrap_or_else(|| read(&own));
            match reading {
                Reading::Is(outcome) if outcome == case.due => {}
                Reading::Is(outcome) => {
                    let clause = own
                        .iter()
                        .find(|clause| read(&[clause]) == reading)
                        .or(own.first());
                    return Err(self.misleading(case, clause.unwrap_or(&""), &name(outcome)));
                }
                Reading::Absent | Reading::Unclear => _ = doubt.get_or_insert(case),
            }
        }
        doubt.map_or(Ok(()), |case| {
            Err(self.doubt(case, &name(case.due), |clause| meaning(clause, case.due)))
        })
    }

    /// An unsure finding that asks a person whether the message of a `case` means what is `meant`.
    pub fn doubt(
        &self,
        case: &Case<'a, O>,
        meant: &str,
        meaning: impl Fn(&str) -> (String, Meaning),
    ) -> Box<Finding> {
        let clause = self
            .own(case)
            .into_iter()
            .max_by_key(|clause| clause.len())
            .unwrap_or_default();
        let (sentence, (phrase, meaning)) = (sentence(case, clause), meaning(clause));
        let finding = unsure(format!(
            "{}, it says \"{sentence}\" Does that mean {meant}?",
            case.situation
        ));
        let piece = case
            .said
            .piece_with(clause)
            .map(|piece| case.said.piece(piece));
        finding
            .like(Symptom::UnknownWords(phrase, meaning))
            .shown_by(piece.as_ref().unwrap_or(&case.said.excerpt))
    }

    fn misleading(&self, case: &Case<'a, O>, clause: &str, meaning: &str) -> Box<Finding> {
        let finding = fail(format!(
            "{}, it says \"{}\", which means {meaning}.",
            case.situation,
            sentence(case, clause)
        ));
        finding
            .like(Symptom::Swapped)
            .at_choice(case.said, clause)
            .shown_in(case.said)
    }
}

impl Messages<'_, Outcome> {
    /// Checks that a "round" or "game" (`what`) of each outcome was played. If not, the requirement `cause` is the
    /// likeliest reason.
    pub fn has_every_outcome(&self, what: &str, cause: Id) -> Judged {
        match Outcome::ALL
            .iter()
            .all(|&outcome| self.with(outcome).next().is_some())
        {
            true => Ok(()),
            false => Err(
                unsure(format!("No {what} of each outcome could be played."))
                    .following_if(true, cause),
            ),
        }
    }

    /// Checks that each outcome has a message of its own, which names the winner or a tie. `name` gives a side's name.
    pub fn tell_who_won(&self, reader: &Reader, name: impl Fn(Outcome) -> String) -> Judged {
        self.each_has_one("who won, or that it is a tie")?;
        let meant = |outcome| match outcome {
            Outcome::Tie => "a tie".to_owned(),
            side => format!("that {} wins", name(side)),
        };
        // A second message, which comes at a wrong time, may hide behind the right one.
        for case in &self.cases {
            let mut partial = case
                .said
                .clauses()
                .filter(|clause| self.sayers[clause].len() < self.cases.len());
            let misplaced = |clause| {
                Some((
                    clause,
                    reader.declares(clause).filter(|&it| {
                        it != case.due
                            && self.is_said_with(clause, it)
                            && self.leaning(clause, it) > TYPICAL
                    })?,
                ))
            };
            if let Some((clause, outcome)) = partial.find_map(misplaced) {
                return Err(self
                    .misleading(case, clause, &meant(outcome))
                    .like(Symptom::SharedMessage));
            }
        }
        for tie in self.with(Outcome::Tie) {
            let names_a_side = |clause| {
                Some((
                    clause,
                    reader.declares(clause).filter(|&it| it != Outcome::Tie)?,
                ))
            };
            if let Some((clause, side)) = self.own(tie).into_iter().find_map(names_a_side) {
                return Err(self
                    .misleading(tie, clause, &meant(side))
                    .like(Symptom::NoMessage));
            }
        }
        let meaning = |clause: &str, outcome| match reader.unknown_part(clause) {
            (_, phrase) if outcome == Outcome::Tie => (phrase, Meaning::Tie),
            (Some(side), phrase) if side != outcome => (phrase, Meaning::Loses),
            (Some(_), phrase) => (phrase, Meaning::Wins),
            (None, _) => (String::new(), Meaning::Wins),
        };
        self.each_means(|clauses| reader.outcome(clauses), meant, meaning)
    }
}

pub fn sentence<'a, O>(case: &Case<'a, O>, clause: &str) -> &'a str {
    case.said
        .piece_with(clause)
        .map_or("", |piece| case.said.quote(piece))
}

fn lowered(situation: &str) -> String {
    let (first, rest) = situation.split_at(situation.ceil_char_boundary(1));
    first.to_lowercase() + rest
}
