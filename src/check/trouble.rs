//! The requirements of every game: `compiles` and `runs`.

use std::rc::Rc;

use super::examiner::{Examiner, MOST_LINES};
use super::finding::{Finding, Judged, Spot, fail, unsure};
use super::places::{Trace, innermost};
use super::reading::choices::Choices;
use super::run::{Ending, Frame, Source, Stuck};
use super::slips;
use super::table::{COMPILES, RUNS};
use super::transcript::{Asked, Role, Transcript};
use crate::wording::listed;

/// Parts of an exception's text, and what it means.
const EXCEPTIONS: [(&str, &str); 7] = [
    (
        "ArrayIndexOutOfBounds",
        "An array of n places has them from 0 to n - 1.",
    ),
    (
        "IllegalFormat",
        "Each `%d` or `%s` needs a value of its own kind.",
    ),
    ("MissingFormatArgument", "Each `%d` or `%s` needs a value."),
    (
        "NullPointer",
        "A variable is used before it was given an object with `new`.",
    ),
    (
        "NoSuchElement",
        "It reads more than there is. Closing one `Scanner` closes `System.in` for all.",
    ),
    ("StackOverflow", "A method calls itself without end."),
    ("/ by zero", "It divides by 0."),
];

pub fn compiles(source: &Source) -> Judged {
    let Some(first) = source.errors.first() else {
        return Ok(());
    };
    let errors: Vec<&str> = source.errors.iter().map(|error| &*error.text).collect();
    let finding = fail("javac rejects it. Mend the first error first: it often causes the others.");
    Err(finding
        .at(&first.place)
        .showing(errors.join("\n"))
        .of(COMPILES))
}

pub fn starts(examiner: &Examiner) -> Judged {
    let uses = &examiner.source.uses;
    if !uses.is_empty() {
        Err(unsure(format!(
            "It was not run, because it uses {}.",
            listed(uses, "and")
        ))
        .of(RUNS))
    } else if examiner.main.is_none() {
        Err(fail(
            "No class has `public static void main(String[] args)`, so there is nothing to start.",
        )
        .of(RUNS))
    } else {
        Ok(())
    }
}

/// No run with sensible answers went wrong, and one that played a whole game `ends`.
pub fn runs(examiner: &Examiner, ends: Judged) -> Judged {
    if let Some(run) = examiner.first_trouble() {
        return Err(run.all().shows_that(explained(run, examiner)));
    }
    ends?;
    match examiner.main.is_some_and(|main| main.needs_newer_java) {
        true => Err(unsure(
            "Only Java 25 or later starts a `main` that is not `public static void main(String[] args)`, and this Java is older.",
        )),
        false => Ok(()),
    }
}

fn explained(run: &Rc<Transcript>, examiner: &Examiner) -> Finding {
    let answer = run.questions.last().and_then(|asked| asked.answer.as_ref());
    let it = answer.map_or("It".to_owned(), |answer| {
        format!("After the answer \"{answer}\", it")
    });
    let endless = |what: &str, stuck| {
        fail(format!(
            "{it} {what}. Can this loop's condition ever become false?"
        ))
        .at(endless_loop(stuck, run, examiner))
    };
    match &run.ending {
        Ending::Looping(stuck) => endless("never ends", stuck),
        Ending::Flooding(stuck) => endless("writes without end", stuck),
        Ending::Waiting(stuck) => fail(format!(
            "{it} never ends, because it waits for good. To pause, use `Thread.sleep`."
        ))
        .at(line_of(&stuck.stack)),
        Ending::Crashed { exception, stack } => crash(&it, exception, stack, run, examiner.source),
        Ending::TooWordy => unsure(format!(
            "It prints more than {MOST_LINES} lines. Please run it by hand."
        )),
        Ending::Lost | Ending::Finished | Ending::Stopped => {
            unsure("It took too long, or its Java stopped. Please run it by hand.")
        }
    }
}

fn line_of(stack: &[Frame]) -> Spot {
    innermost(stack).map_or(Spot::Main, Spot::Line)
}

/// The outermost loop that was still turning, or else the innermost around what it did last.
fn endless_loop(stuck: &Stuck, run: &Transcript, examiner: &Examiner) -> Spot {
    let stack = match &stuck.stack[..] {
        [] => Trace::of(run, examiner).draws.pop().unwrap_or_default(),
        stack => stack.to_vec(),
    };
    let loops: Vec<_> = stack
        .iter()
        .flat_map(|frame| examiner.source.loops_around(&frame.place))
        .collect();
    let turning = loops.iter().find(|found| {
        stuck
            .turning
            .iter()
            .any(|&id| examiner.source.loops[id] == ***found)
    });
    turning
        .or(loops.last())
        .map_or(line_of(&stack), |found| Spot::from(&found.place))
}

fn crash(it: &str, exception: &str, stack: &[Frame], run: &Transcript, source: &Source) -> Finding {
    let is = |kinds: &[&str]| kinds.iter().any(|kind| exception.contains(kind));
    if is(&["OutOfMemoryError"]) {
        let is_in_a_loop = stack
            .iter()
            .any(|frame| source.loops_around(&frame.place).next().is_some());
        return match is_in_a_loop {
            true => {
                fail("It runs out of memory. Does this loop add to a list or a text without end?")
            }
            false => unsure("It needs more memory than a check gives it. Please run it by hand."),
        }
        .at(line_of(stack));
    }
    let meaning = EXCEPTIONS
        .iter()
        .find(|(kind, _)| is(&[kind]))
        .map_or("", |known| known.1);
    let finding =
        fail(format!("{it} stops with {exception:.300}. {meaning}").trim_end()).at(line_of(stack));
    let read_nothing = is(&["StringIndexOutOfBounds", "For input string: \"\""]);
    let finding = match innermost(stack).filter(|_| read_nothing) {
        Some(place) => slips::leftover_line_end(finding, source, &place),
        None => finding,
    };
    let needs_screen = is(&[
        "Headless",
        "UnsatisfiedLink",
        "NoClassDefFound",
        "AWTError",
        "InternalError",
    ]);
    let lacks_file = is(&["FileNotFound", "NoSuchFile"]) && run.files.is_empty();
    let was_misread = is(&["InputMismatch", "NumberFormat"])
        && !read_nothing
        && run.questions.last().is_some_and(was_guessed_at);
    finding
        .doubted_if(
            needs_screen,
            "It needs a screen of its own, which a check does not have.",
        )
        .doubted_if(
            lacks_file,
            "It may need a file that only its author's computer has.",
        )
        .doubted_if(
            was_misread,
            "Its last question does not say which answers it takes.",
        )
}

fn was_guessed_at(asked: &Asked) -> bool {
    !matches!(asked.role, Role::Move | Role::Name) && Choices::of(&asked.question).stated == 0
}
