//! The line of a finding: the condition or the sum that is wrong, where that can be told.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::judge::{Finding, Spot};
use crate::check::run::{Ending, Excerpt, Frame, Lab, Place, Source, Transcript, Use};

/// A line that is reached from this many callers is in a helper such as `say(text)`, so the text is its caller's.
const CALLERS_OF_A_HELPER: usize = 3;

pub fn find(finding: &Finding, source: &Source, lab: &mut Lab) -> Option<Place> {
    let run = finding.run.as_deref();
    match &finding.spot {
        Spot::Main => None,
        Spot::Line(place) => Some(place.clone()),
        Spot::Loop(number) => Some(source.loops.get(*number)?.place.clone()),
        Spot::LoopAround(stack) => loop_around(stack, source, &[]),
        Spot::Print(excerpt) => print_of(excerpt, lab),
        Spot::Sum(excerpt, number) => sum_behind(excerpt, *number, source, lab),
        // Of two conditions in a chain, the earlier one has taken a case too many or too few.
        Spot::Choice(messages) => messages
            .iter()
            .filter_map(|message| Some(choice_behind(print_of(message, lab)?, message, source)))
            .min(),
        Spot::Question(number) => asker_of(run?, *number),
        Spot::File => Some(lab.traced(run?).first_file.as_ref()?.last()?.place.clone()),
        Spot::Stuck => match &run?.ending {
            Ending::Looping(stuck) | Ending::Flooding(stuck) if !stuck.stack.is_empty() => {
                loop_around(&stuck.stack, source, &stuck.turning)
            }
            _ => {
                let place = run?.draws.last()?.call.place.clone();
                loop_around(
                    &[Frame {
                        class: String::new(),
                        place,
                    }],
                    source,
                    &[],
                )
            }
        },
    }
}

/// The outermost loop that is `turning`, or else the innermost, or else the call.
fn loop_around(stack: &[Frame], source: &Source, turning: &[usize]) -> Option<Place> {
    let loops = Vec::from_iter(
        stack
            .iter()
            .flat_map(|frame| source.loops_around(&frame.place)),
    );
    let is_turning = |found: &&&_| {
        turning
            .iter()
            .any(|&number| source.loops.get(number) == Some(found))
    };
    let found = loops.iter().find(is_turning).or(loops.last());
    found
        .map(|found| &found.place)
        .or(stack.last().map(|frame| &frame.place))
        .cloned()
}

/// The line that said the end of an `excerpt`.
fn print_of(excerpt: &Excerpt, lab: &mut Lab) -> Option<Place> {
    let prints = &lab.traced(&excerpt.run).prints;
    let end = excerpt.range.start + excerpt.trim_end().len();
    let (_, stack) = prints
        .iter()
        .find(|print| print.0 >= end)
        .or(prints.last())?;
    let is_helper = |frame: &&Frame| {
        let calls = prints.iter().flat_map(|(_, stack)| stack.windows(2));
        BTreeSet::from_iter(
            calls
                .filter(|call| call[1] == **frame)
                .map(|call| &call[0].place),
        )
        .len()
            >= CALLERS_OF_A_HELPER
    };
    Some(
        stack
            .iter()
            .rev()
            .find(|frame| !is_helper(frame))?
            .place
            .clone(),
    )
}

/// The line that asks the question with this `number`. A line that asks different things for different callers is in a
/// helper such as `ask(text)`, and is passed over.
fn asker_of(run: &Transcript, number: usize) -> Option<Place> {
    let mut uses = BTreeMap::<&Place, (BTreeSet<&Place>, BTreeSet<&str>)>::new();
    for asked in &run.questions {
        for call in asked.question.stack.windows(2) {
            let (callers, prompts) = uses.entry(&call[1].place).or_default();
            callers.insert(&call[0].place);
            prompts.extend(asked.prompt.lines().last());
        }
    }
    let is_helper = |place: &&Place| {
        uses.get(place)
            .is_some_and(|(callers, prompts)| callers.len() > 1 && prompts.len() > 1)
    };
    let mut places = run
        .questions
        .get(number)?
        .question
        .stack
        .iter()
        .rev()
        .map(|frame| &frame.place);
    places.find(|place| !is_helper(place)).cloned()
}

/// Where the values that a line reads are set.
fn sets_behind<'a>(place: &'a Place, source: &'a Source) -> impl Iterator<Item = &'a Use> {
    let is_read = |set: &&Use| {
        source
            .flow
            .reads
            .iter()
            .any(|read| read.value == set.value && read.place == *place)
    };
    source.flow.sets.iter().filter(is_read)
}

/// The line that computes a `number` of the `excerpt`, if there is just one such line. Otherwise the line that prints
/// it.
fn sum_behind(excerpt: &Excerpt, number: usize, source: &Source, lab: &mut Lab) -> Option<Place> {
    let (print, flow, prints) = (
        print_of(excerpt, lab)?,
        &source.flow,
        &lab.traced(&excerpt.run).prints,
    );
    let is_a_sum = |set: &&Use| {
        set.code.contains(['+', '-', '*', '/'])
            && !["\"", "next", "andom"]
                .iter()
                .any(|it| set.code.contains(it))
    };
    let sums_of = |value| {
        BTreeSet::from_iter(
            flow.sets
                .iter()
                .filter(|set| set.value == value)
                .filter(is_a_sum)
                .map(|set| &set.place),
        )
    };
    let reads = Vec::from_iter(
        flow.reads
            .iter()
            .filter(|read| read.place == print && !sums_of(read.value).is_empty()),
    );
    // One print may show several numbers, in the order in which it reads them.
    let start = prints
        .iter()
        .map(|it| it.0)
        .rfind(|&end| end <= excerpt.range.start)
        .unwrap_or(0);
    let before = excerpt.run.excerpt(start..excerpt.range.start);
    let earlier = before
        .split(|it: char| !it.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .count();
    let read = reads.get(earlier + number).filter(|read| {
        // A value that is printed twice may be computed rightly, and only printed in another's place.
        let is_a_print = |other: &&Use| {
            prints
                .iter()
                .any(|it| it.1.iter().any(|frame| frame.place == other.place))
        };
        flow.reads
            .iter()
            .filter(|other| other.value == read.value)
            .filter(is_a_print)
            .filter(|other| !flow.branches.iter().any(|it| it.place == other.place))
            .count()
            == 1
    });
    let mut sums = read.map(|read| sums_of(read.value)).unwrap_or_default();
    sums.retain(|place| source.loops.iter().all(|found| found.place != **place));
    Some(
        sums.pop_first()
            .filter(|_| sums.is_empty())
            .cloned()
            .unwrap_or(print),
    )
}

/// The condition under which a `message` is printed, or is put into what is printed.
fn choice_behind(print: Place, message: &Excerpt, source: &Source) -> Place {
    let is_its_text = |set: &&Use| {
        set.code
            .split('"')
            .skip(1)
            .step_by(2)
            .any(|text| text.trim().len() > 2 && message.contains(text.trim()))
    };
    let origin = sets_behind(&print, source)
        .filter(is_its_text)
        .last()
        .map_or(&print, |set| &set.place);
    let branch = source
        .flow
        .branches
        .iter()
        .rfind(|branch| origin.is_within(&branch.place, branch.last));
    branch.map_or(origin, |branch| &branch.place).clone()
}
