//! What a judge returns.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::check::handout::Id;
use crate::check::observe::Said;
use crate::check::read::Meaning;
use crate::check::run::{Draw, Excerpt, Frame, Place, Transcript};

pub const COMPILES: Id = "compiles";
pub const RUNS: Id = "runs";

const MOST_LINES: usize = 12;
const MOST_ANSWERS: usize = 12;
const LONGEST_LINE: usize = 160;

/// A judge passes a requirement by returning `Ok`, and may do so only on what was seen.
pub type Judged = Result<(), Box<Finding>>;

/// Why a requirement does not pass.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// Whether the fault is certain. If not, a person must look.
    pub is_proven: bool,
    pub blame: Blame,
    /// What is wrong. How to mend it is for `advise`, which goes by the symptom.
    pub message: String,
    pub symptom: Symptom,
    pub spot: Spot,
    pub evidence: String,
    pub run: Option<Rc<Transcript>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blame {
    #[default]
    Own,
    /// If the named requirement fails too, this finding may be no more than its consequence.
    Follows(Id),
    /// The finding belongs to the named requirement, and keeps any other that meets it from being judged.
    Belongs(Id),
}

/// Where to look in the source.
#[derive(Clone, Debug, Default)]
pub enum Spot {
    #[default]
    Main,
    Line(Place),
    Loop(usize),
    LoopAround(Vec<Frame>),
    Print(Excerpt),
    /// The line that computed the excerpt's number with this index.
    Sum(Excerpt, usize),
    /// The condition that chose the wrong message, or passed over the right one. The excerpts are those messages.
    Choice(Vec<Excerpt>),
    /// The run's question with this index.
    Question(usize),
    /// Where the run first opens a file.
    File,
    /// The loop that never ends.
    Stuck,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Symptom {
    #[default]
    None,
    CompileError,
    Crash(String),
    Endless,
    NoChance,
    FixedSeed,
    /// The call, and the range that it should give.
    Range(Draw, RangeInclusive<i64>),
    Uneven,
    DrawnOnce,
    DrawnEachGuess,
    /// How often a loop should turn.
    Count(usize),
    Negative,
    Counter,
    SharedMessage,
    NoMessage,
    Swapped,
    Mislabelled,
    GoesOnAfterWin,
    LostAtLastGuess,
    List,
    ZeroIsARepeat,
    StaleGame,
    StaleSecret,
    AnswerIgnored,
    NotWaiting,
    OwnLoop,
    AskedOnce,
    EmptyFile,
    Truncated,
    /// A phrase, and what it may mean.
    UnknownWords(String, Meaning),
    /// The words of a question, and whether it takes a yes or a no.
    UnknownAnswer(String, bool),
}

pub fn fail(message: impl Into<String>) -> Box<Finding> {
    Box::new(Finding {
        is_proven: true,
        message: message.into(),
        ..Finding::default()
    })
}

pub fn unsure(message: impl Into<String>) -> Box<Finding> {
    fail(message).doubted_if(true, "")
}

impl Finding {
    pub fn like(mut self: Box<Self>, symptom: Symptom) -> Box<Self> {
        self.symptom = symptom;
        self
    }

    pub fn at(mut self: Box<Self>, spot: Spot) -> Box<Self> {
        self.spot = spot;
        self
    }

    /// Points the finding at the condition under which the `clause` was `said`.
    pub fn at_choice(self: Box<Self>, said: &Said, clause: &str) -> Box<Self> {
        let message = said.piece_with(clause).map(|piece| said.piece(piece));
        self.at(message.map_or(Spot::Main, |message| Spot::Choice(vec![message])))
    }

    pub fn in_a_later_game(mut self: Box<Self>) -> Box<Self> {
        self.message = format!("A later game does not start afresh. {}", self.message);
        self.like(Symptom::StaleGame)
    }

    pub fn belonging_to(mut self: Box<Self>, id: Id) -> Box<Self> {
        self.blame = Blame::Belongs(id);
        self
    }

    pub fn following_if(mut self: Box<Self>, may_follow: bool, id: Id) -> Box<Self> {
        if may_follow && self.blame == Blame::Own {
            self.blame = Blame::Follows(id);
        }
        self
    }

    /// Makes a proven finding unsure if another reading `is_possible`, and adds `because` to its message.
    pub fn doubted_if(mut self: Box<Self>, is_possible: bool, because: &str) -> Box<Self> {
        if is_possible && self.is_proven {
            self.is_proven = false;
            self.message = format!("{} {because}", self.message).trim_end().to_owned();
        }
        self
    }

    /// Quotes the `excerpt` as evidence. If a crash or an endless loop cut it off, the finding may follow from `runs`.
    pub fn shown_by(mut self: Box<Self>, excerpt: &Excerpt) -> Box<Self> {
        self.evidence =
            Vec::from_iter(answers_before(excerpt).into_iter().chain(quoted(excerpt))).join("\n");
        self.run = Some(excerpt.run.clone());
        if matches!(self.spot, Spot::Main) && !excerpt.trim().is_empty() {
            self.spot = Spot::Print(excerpt.clone());
        }
        self.following_if(excerpt.is_cut_off(), RUNS)
    }

    pub fn shown_in(self: Box<Self>, said: &Said) -> Box<Self> {
        let mut finding = self.shown_by(&said.excerpt);
        if said.is_file {
            finding.evidence = Vec::from_iter(
                ["The file holds:".to_owned()]
                    .into_iter()
                    .chain(quoted(&said.raw)),
            )
            .join("\n");
            finding.spot = Spot::File;
        }
        finding
    }
}

fn answers_before(excerpt: &Excerpt) -> Option<String> {
    let earlier = excerpt
        .run
        .questions
        .iter()
        .filter(|asked| asked.at < excerpt.range.end);
    let mut answers =
        Vec::from_iter(earlier.filter_map(|asked| Some(format!("\"{}\"", asked.answer.as_ref()?))));
    if answers.len() > MOST_ANSWERS {
        answers.splice(MOST_ANSWERS - 2..answers.len() - 1, ["…".to_owned()]);
    }
    (!answers.is_empty()).then(|| format!("The answers were {}", answers.join(", ")))
}

/// The last lines of `text` that are not blank, marked as a quotation.
pub fn quoted(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let quote = |line: &&str| format!("| {:.LONGEST_LINE$}", line.trim_end());
    lines[lines.len().saturating_sub(MOST_LINES)..]
        .iter()
        .map(quote)
        .collect()
}
