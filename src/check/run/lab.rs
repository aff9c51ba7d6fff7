//! Runs scenarios, and writes each down.

use std::borrow::Cow;
use std::mem;
use std::rc::Rc;
use std::slice::Iter;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::program::{Call, Detail, Ending, Event, Frame, Program, Store, Stuck};
use super::transcript::{Asked, Drawn, Transcript, Turn};

/// Far more draws and questions than any game has.
const MOST_REPLIES: usize = 5000;
/// A run's text is cut off after this many lines, because reading more would take too long.
pub const MOST_LINES: usize = 5000;
const PROMPT_LINES: usize = 12;
/// Limits the runs that get stuck: each takes long, and one is enough to show the fault.
const MOST_STUCK_RUNS: usize = 6;

/// What is dropped from the output: colour codes, and the address in a printed `[I@7dc1`, which differs from run to
/// run.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\x1b\[[0-9;]*[A-Za-z]|([\w;]@)[0-9a-f]{5,8}\b").expect("the pattern is valid")
});

/// Supplies a run's draws and answers. Returning `None` stops the run.
pub trait Scenario {
    /// The number that the `call` returns, as text for the Java host to parse.
    fn draw(&mut self, call: &Call) -> Option<String>;

    /// The text to type, or a button's label.
    fn answer(&mut self, asked: &Asked) -> Option<String>;
}

pub struct Lab<'a> {
    program: &'a mut dyn Program,
    main: &'a str,
    /// The first run that went wrong though it was played sensibly.
    pub trouble: Option<Rc<Transcript>>,
    /// The run that said most, of those that were played sensibly and did not go wrong.
    pub fullest: Option<Rc<Transcript>>,
    stuck_runs: usize,
}

impl<'a> Lab<'a> {
    pub fn new(program: &'a mut dyn Program, main: &'a str) -> Self {
        Self {
            program,
            main,
            trouble: None,
            fullest: None,
            stuck_runs: 0,
        }
    }

    /// Runs the program once. A bad ending counts as `trouble` only if the caller passes the run to
    /// `expect_good_ending`.
    pub fn run(&mut self, scenario: &mut dyn Scenario, detail: Detail) -> Rc<Transcript> {
        let mut recorder = Recorder::default();
        let listen = &mut |event| recorder.hear(event, scenario);
        let ending = self.program.run(self.main, detail, listen);
        let run = recorder.finish(ending);
        let is_stuck = run.went_wrong() && !matches!(run.ending, Ending::Crashed { .. });
        self.stuck_runs += usize::from(is_stuck);
        Rc::new(run)
    }

    pub fn expect_good_ending(&mut self, run: &Rc<Transcript>) {
        if run.went_wrong() {
            self.trouble.get_or_insert_with(|| run.clone());
        } else if self
            .fullest
            .as_ref()
            .is_none_or(|it| it.text.len() < run.text.len())
        {
            self.fullest = Some(run.clone());
        }
    }

    /// Whether it is time to stop trying case after case.
    pub fn has_had_enough(&self) -> bool {
        self.trouble.is_some() && self.stuck_runs >= MOST_STUCK_RUNS
    }

    /// Repeats a run with stack traces, which show the line that said each text.
    pub fn traced(&mut self, run: &Transcript) -> Rc<Transcript> {
        let mut replay = Replay(run.draws.iter(), run.questions.iter());
        self.run(&mut replay, Detail::Traced)
    }
}

struct Replay<'a>(Iter<'a, Drawn>, Iter<'a, Asked>);

impl Scenario for Replay<'_> {
    fn draw(&mut self, _: &Call) -> Option<String> {
        Some(self.0.next()?.value.clone())
    }

    fn answer(&mut self, _: &Asked) -> Option<String> {
        self.1.next()?.answer.clone()
    }
}

#[derive(Default)]
struct Recorder {
    run: Transcript,
    prompt_start: usize,
    stack: Option<Vec<Frame>>,
    held: Vec<Store>,
}

impl Recorder {
    fn is_endless(&self) -> bool {
        self.run.draws.len() + self.run.questions.len() > MOST_REPLIES
    }

    fn hear(&mut self, event: Event, scenario: &mut dyn Scenario) -> Option<String> {
        let (at, drawn) = (self.run.text.len(), self.run.draws.len());
        match event {
            _ if self.is_endless() => {}
            Event::Printed(text) => {
                self.say(&text);
                if !self.run.text[at..].trim().is_empty() {
                    self.run.first_print.get_or_insert(at..self.run.text.len());
                }
            }
            Event::Dialog(text) => {
                self.prompt_start = at;
                self.run.dialogs.push(at);
                self.say(&(text + "\n"));
            }
            Event::Draw(call) => {
                let value = scenario.draw(&call)?;
                self.run.draws.push(Drawn {
                    at,
                    call,
                    value: value.clone(),
                    made: None,
                });
                return Some(value);
            }
            Event::Question(question) => {
                let mut asked = Asked {
                    at,
                    question,
                    prompt: self.prompt(),
                    answer: None,
                    held: mem::take(&mut self.held),
                };
                asked.answer = scenario.answer(&asked);
                let reply = reply_to(&asked);
                self.run.questions.push(asked);
                self.run.text.push('\n');
                self.prompt_start = at;
                return reply;
            }
            Event::Made(number) => self.run.draws.last_mut()?.made = Some(number),
            Event::Files(files) => self.run.files.push((at, files)),
            Event::Turn(of_loop) => self.run.turns.push(Turn {
                of_loop,
                text: at..at,
                draws: drawn..drawn,
            }),
            Event::Turned(of_loop) => {
                let turn = self
                    .run
                    .turns
                    .iter_mut()
                    .rfind(|turn| turn.of_loop == of_loop)?;
                (turn.text.end, turn.draws.end) = (at, drawn);
            }
            Event::Held(stores) => self.held = stores,
            Event::At(stack) => self.stack = Some(stack),
            Event::Opened(stack) => _ = self.run.first_file.get_or_insert(stack),
        }
        None
    }

    fn say(&mut self, text: &str) {
        let text = match text.contains(['\x1b', '@']) {
            true => NOISE.replace_all(text, "$1"),
            false => Cow::from(text),
        };
        self.run
            .text
            .extend(text.chars().filter(|&letter| letter != '\r'));
        let end = self.run.text.len();
        self.run
            .prints
            .extend(self.stack.take().map(|stack| (end, stack)));
    }

    fn prompt(&self) -> String {
        let lines = self.run.text[self.prompt_start..].lines();
        let lines = Vec::from_iter(
            lines.filter(|line| line.contains(|it: char| it.is_alphanumeric() || it == '?')),
        );
        lines[lines.len().saturating_sub(PROMPT_LINES)..].join("\n")
    }

    fn finish(mut self, mut ending: Ending) -> Transcript {
        if self.is_endless() {
            ending = Ending::Looping(Stuck::default());
        }
        let text = &self.run.text;
        let mut line_ends = text
            .match_indices('\n')
            .filter(|(at, _)| !text[..*at].ends_with('\n'));
        if let Some((end, _)) = line_ends.nth(MOST_LINES) {
            self.run.cut_at(end);
            if !matches!(ending, Ending::Looping(_) | Ending::Flooding(_)) {
                ending = Ending::TooWordy;
            }
        }
        Transcript { ending, ..self.run }
    }
}

/// The reply that the program gets: the typed text, or the index of the chosen button.
fn reply_to(asked: &Asked) -> Option<String> {
    let answer = asked.answer.as_ref()?;
    match &asked.question.buttons[..] {
        [] => Some(answer.clone()),
        buttons => Some(
            buttons
                .iter()
                .position(|label| label == answer)?
                .to_string(),
        ),
    }
}
