//! Runs scenarios, and writes them down.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;
use std::rc::Rc;

use super::places;
use super::reading::without_escapes;
use super::run::Pick;
use super::run::{
    Call, Detail, Draw, Ending, Event, Listener, Main, Program, Question, Source, Stuck,
};
use super::transcript::{Asked, Drawn, Role, Transcript};

/// Far more draws and questions than any game has.
const MOST_REPLIES: usize = 5000;
/// Reading more would take too long.
pub const MOST_LINES: usize = 5000;
const PROMPT_LINES: usize = 5;

/// Two that debug alike make the same run, so it is made only once.
pub trait Scenario: Debug {
    /// None stops the run.
    fn draw(&mut self, draw: Draw) -> Option<Pick>;

    /// The answer is the text to type, or a button's label. None stops the run.
    fn answer(&mut self, question: &Question) -> (Role, Option<String>);
}

pub struct Examiner<'a> {
    program: RefCell<&'a mut dyn Program>,
    pub main: Option<&'a Main>,
    pub source: &'a Source,
    runs: RefCell<HashMap<String, Rc<Transcript>>>,
    first_trouble: OnceCell<Rc<Transcript>>,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a mut dyn Program, main: Option<&'a Main>, source: &'a Source) -> Self {
        Self {
            program: RefCell::new(program),
            main,
            source,
            runs: RefCell::default(),
            first_trouble: OnceCell::new(),
        }
    }

    /// For a scenario with sensible answers, which must end well.
    pub fn run(&self, scenario: impl Scenario) -> Rc<Transcript> {
        let run = self.probe(scenario);
        self.expect_good_ending(&run);
        run
    }

    pub fn expect_good_ending(&self, run: &Rc<Transcript>) {
        if run.went_wrong() {
            self.first_trouble.get_or_init(|| run.clone());
        }
    }

    pub fn first_trouble(&self) -> Option<&Rc<Transcript>> {
        self.first_trouble.get()
    }

    /// For an experiment, whose answers or draws a correct program need not put up with.
    pub fn probe(&self, scenario: impl Scenario) -> Rc<Transcript> {
        let mut runs = self.runs.borrow_mut();
        let run = runs.entry(format!("{scenario:?}")).or_insert_with(|| {
            let mut recorder = Recorder::new(scenario);
            let ending = self.start(false, &mut |event| recorder.hear(event));
            Rc::new(recorder.finish(ending))
        });
        run.clone()
    }

    pub fn start(&self, is_traced: bool, listen: Listener) -> Ending {
        let main = self.main.map_or("", |main| &main.class);
        self.program.borrow_mut().run(
            main,
            if is_traced {
                Detail::Traced
            } else {
                Detail::Plain
            },
            listen,
        )
    }
}

/// What an event adds to a transcript's text.
pub fn said(event: &Event) -> String {
    match event {
        Event::Printed(text) => without_escapes(text),
        Event::Dialog(text) => without_escapes(text) + "\n",
        Event::Question(_) => "\n".to_owned(),
        _ => String::new(),
    }
}

struct Recorder<S> {
    scenario: S,
    run: Transcript,
    /// Where the latest dialog starts, or what was printed since the latest answer.
    prompt_start: usize,
}

impl<S: Scenario> Recorder<S> {
    fn new(scenario: S) -> Self {
        let run = Transcript {
            text: String::new(),
            draws: Vec::new(),
            questions: Vec::new(),
            first_print: None,
            files: BTreeMap::new(),
            replies: Vec::new(),
            ending: Ending::Lost,
        };
        Self {
            scenario,
            run,
            prompt_start: 0,
        }
    }

    fn hear(&mut self, event: Event) -> Option<String> {
        if self.run.replies.len() > MOST_REPLIES {
            return None;
        }
        let (at, text) = (self.run.text.len(), said(&event));
        self.run.text += &text;
        let mut reply = None;
        match event {
            Event::Printed(_) if !text.trim().is_empty() => {
                _ = self.run.first_print.get_or_insert(at..at + text.len())
            }
            Event::Dialog(_) => self.prompt_start = at,
            Event::Files(files) => {
                for (name, content) in files {
                    if !content.is_empty() || !self.run.files.contains_key(&name) {
                        self.run.files.insert(name, content);
                    }
                }
            }
            Event::Draw(Call { kind, .. }) => {
                reply = Some(kind.value(self.scenario.draw(kind)?));
                self.run.draws.push(Drawn {
                    at,
                    kind,
                    made: None,
                });
            }
            Event::Made(number) => self.run.draws.last_mut()?.made = Some(number),
            Event::Question(question) => reply = self.ask(at, question),
            _ => {}
        }
        self.run.replies.extend(reply.clone());
        reply
    }

    fn ask(&mut self, at: usize, mut question: Question) -> Option<String> {
        let lines = self.run.text[self.prompt_start..].lines();
        let lines: Vec<&str> = lines
            .filter(|line| line.contains(char::is_alphanumeric))
            .collect();
        question.prompt = lines[lines.len().saturating_sub(PROMPT_LINES)..].join("\n");
        if question.prompt.is_empty() {
            // It asks once more without a word.
            question.prompt = self
                .run
                .questions
                .last()
                .map(|last| last.question.prompt.clone())
                .unwrap_or_default();
        }
        self.prompt_start = self.run.text.len();
        let (role, answer) = self.scenario.answer(&question);
        let button = question
            .buttons
            .iter()
            .position(|label| Some(label) == answer.as_ref());
        let reply = button.map(|place| place.to_string()).or(answer.clone());
        self.run.questions.push(Asked {
            at,
            question,
            role,
            answer,
        });
        reply
    }

    fn finish(mut self, ending: Ending) -> Transcript {
        places::of_questions(&mut self.run.questions);
        let is_endless = self.run.replies.len() > MOST_REPLIES;
        let mut ending = if is_endless {
            Ending::Looping(Stuck::default())
        } else {
            ending
        };
        let is_stuck = matches!(ending, Ending::Looping(_) | Ending::Flooding(_));
        let line_ends = self.run.text.match_indices('\n').map(|(at, _)| at + 1);
        let mut ends =
            line_ends.filter(|&end| self.run.text[end..].starts_with(|letter| letter != '\n'));
        if let Some(end) = ends.nth(MOST_LINES) {
            self.run.text.truncate(end);
            ending = if is_stuck { ending } else { Ending::TooWordy };
        }
        Transcript { ending, ..self.run }
    }
}
