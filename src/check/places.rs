//! The line of a finding. A run is made again, and this time says where each event comes from.

use std::collections::{BTreeMap, BTreeSet};

use super::examiner::{Examiner, said};
use super::finding::Spot;
use super::reading::wording;
use super::run::{Event, Frame, Place, Source};
use super::transcript::{Asked, Transcript};

/// A line that prints for so many others is in a helper such as `say(text)`, and the text is theirs.
const CALLERS_OF_A_HELPER: usize = 3;

#[derive(Default)]
pub struct Trace {
    /// Each with the offset at which its text ends.
    prints: Vec<(usize, Vec<Frame>)>,
    pub draws: Vec<Vec<Frame>>,
    first_file: Option<Vec<Frame>>,
}

impl Trace {
    pub fn of(run: &Transcript, examiner: &Examiner) -> Self {
        let (mut trace, mut replies) = (Self::default(), run.replies.iter());
        let (mut length, mut stack) = (0, Vec::new());
        examiner.start(true, &mut |event| {
            length += said(&event).len();
            match event {
                Event::At(frames) => stack = frames,
                Event::Opened(frames) => _ = trace.first_file.get_or_insert(frames),
                Event::Printed(_) | Event::Dialog(_) if length <= run.text.len() => {
                    trace.prints.push((length, stack.clone()))
                }
                Event::Draw(call) => {
                    trace.draws.push(vec![Frame {
                        class: String::new(),
                        place: call.place,
                    }]);
                    return replies.next().cloned();
                }
                Event::Question(_) => return replies.next().cloned(),
                _ => {}
            }
            None
        });
        trace
    }

    pub fn print_at(&self, offset: usize) -> Option<Place> {
        let (_, stack) = self
            .prints
            .iter()
            .find(|(end, _)| *end > offset)
            .or(self.prints.last())?;
        let is_helper = |frame: &&Frame| {
            let calls = self.prints.iter().flat_map(|(_, stack)| stack.windows(2));
            let callers: BTreeSet<_> = calls
                .filter(|call| call[1] == **frame)
                .map(|call| &call[0].place)
                .collect();
            callers.len() >= CALLERS_OF_A_HELPER
        };
        let frame = stack.iter().rev().find(|frame| !is_helper(frame))?;
        Some(frame.place.clone())
    }
}

/// A line that asks different things for different callers is in a helper such as `ask(text)`.
pub fn of_questions(questions: &mut [Asked]) {
    let mut uses = BTreeMap::<Place, (BTreeSet<Place>, BTreeSet<String>)>::new();
    for Asked { question, .. } in &*questions {
        for call in question.stack.windows(2) {
            let (callers, wordings) = uses.entry(call[1].place.clone()).or_default();
            callers.insert(call[0].place.clone());
            wordings.insert(wording(question.last_line()));
        }
    }
    let is_helper = |place: &&Place| {
        uses.get(place)
            .is_some_and(|(callers, wordings)| callers.len() > 1 && wordings.len() > 1)
    };
    for Asked { question, .. } in questions {
        let mut places = question.stack.iter().rev().map(|frame| &frame.place);
        question.place = places
            .find(|place| !is_helper(place))
            .cloned()
            .unwrap_or_default();
    }
}

pub fn innermost(stack: &[Frame]) -> Option<Place> {
    stack.last().map(|frame| frame.place.clone())
}

/// The innermost loop around a call, or else the call.
pub fn loop_around(stack: &[Frame], source: &Source) -> Option<Place> {
    let found = stack
        .iter()
        .flat_map(|frame| source.loops_around(&frame.place))
        .next_back();
    found
        .map(|found| found.place.clone())
        .or_else(|| innermost(stack))
}

pub fn find(spot: &Spot, examiner: &Examiner) -> Option<Place> {
    let trace = |run| Trace::of(run, examiner);
    let place = match spot {
        Spot::Main => None,
        Spot::Line(place) => Some(place.clone()),
        Spot::Draw(run, number) => trace(run)
            .draws
            .get(*number)
            .and_then(|stack| innermost(stack)),
        Spot::LoopOfDraw(run, number) => trace(run)
            .draws
            .get(*number)
            .and_then(|stack| loop_around(stack, examiner.source)),
        Spot::Print(run, offset) => trace(run).print_at(*offset),
        Spot::File(run) => trace(run).first_file.and_then(|stack| innermost(&stack)),
    };
    place
        .filter(|place| place.line > 0)
        .or_else(|| Some(examiner.main?.place.clone()))
}
