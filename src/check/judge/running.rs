//! The requirements of every game: `compiles` and `runs`.

use std::rc::Rc;

use super::finding::{COMPILES, Finding, Judged, RUNS, Spot, Symptom, fail, unsure};
use crate::check::handout::Handout;
use crate::check::observe::prompt;
use crate::check::read::Choices;
use crate::check::run::{Asked, Ending, Frame, MOST_LINES, Main, Source, Transcript};
use crate::wording::listed;

pub fn compiles(source: &Source) -> Judged {
    let Some(first) = source.errors.first() else {
        return Ok(());
    };
    let finding = match first.needs_java {
        0 => fail("javac rejects it.").like(Symptom::CompileError),
        version => unsure(format!(
            "It seems to be written for Java {version}, and this JDK is older. Install JDK {version} or later, and check it again."
        )),
    };
    let mut finding = finding.at(Spot::Line(first.place.clone()));
    finding.evidence = Vec::from_iter(source.errors.iter().map(|error| &*error.text)).join("\n");
    Err(finding.belonging_to(COMPILES))
}

pub fn starts<'m>(source: &Source, main: Option<&'m Main>) -> Result<&'m Main, Box<Finding>> {
    compiles(source)?;
    let finding = match (main, &source.uses[..]) {
        (Some(main), []) => return Ok(main),
        (None, []) => fail(
            "No class has `public static void main(String[] args)`, so there is nothing to start.",
        ),
        (_, uses) => unsure(format!(
            "It was not run, because it uses {}.",
            listed(uses, "and")
        )),
    };
    Err(finding.belonging_to(RUNS))
}

/// Checks that no run with sensible answers went wrong. `ends` is the game's own judgement of whether the program ends.
pub fn runs(
    trouble: Option<&Rc<Transcript>>,
    ends: Judged,
    main: &Main,
    handout: &Handout,
    source: &Source,
) -> Judged {
    if let Some(run) = trouble {
        return Err(went_wrong(run, handout, source)
            .shown_by(&run.all())
            .belonging_to(RUNS));
    }
    ends?;
    match main.needs_newer_java {
        true => Err(unsure(
            "Only Java 25 or later starts a `main` that is not `public static void main(String[] args)`, and this Java is older.",
        )),
        false => Ok(()),
    }
}

/// Notes on the `finding` that oddsbox had to guess the answer to `asked`, so the advice can say how to supply it.
pub fn unknown_answer(finding: Box<Finding>, asked: &Asked, handout: &Handout) -> Box<Finding> {
    let prompt = prompt(asked, handout);
    finding.like(Symptom::UnknownAnswer(
        prompt.key(),
        Choices::of(&prompt).is_a_pair,
    ))
}

fn went_wrong(run: &Transcript, handout: &Handout, source: &Source) -> Box<Finding> {
    let answer = run.questions.last().and_then(|asked| asked.answer.as_ref());
    let it = answer.map_or("It".to_owned(), |answer| {
        format!("After the answer \"{answer}\", it")
    });
    let endless = |what: &str| {
        fail(format!("{it} {what}."))
            .like(Symptom::Endless)
            .at(Spot::Stuck)
    };
    match &run.ending {
        Ending::Looping(_) => endless("never ends"),
        Ending::Flooding(_) => endless("writes without end"),
        Ending::Waiting(stuck) => {
            fail(format!("{it} never ends, because it waits for good.")).at(line_of(&stuck.stack))
        }
        Ending::Crashed { exception, stack } if exception.contains("OutOfMemoryError") => {
            match stack
                .iter()
                .any(|frame| source.loops_around(&frame.place).next().is_some())
            {
                true => fail("It runs out of memory.").like(Symptom::Crash(exception.clone())),
                false => {
                    unsure("It needs more memory than a check gives it. Please run it by hand.")
                }
            }
            .at(line_of(stack))
        }
        Ending::Crashed { exception, stack } => {
            let finding = fail(format!("{it} stops with {exception:.300}."));
            excused(
                finding
                    .like(Symptom::Crash(exception.clone()))
                    .at(line_of(stack)),
                exception,
                run,
                handout,
            )
        }
        Ending::TooWordy => unsure(format!(
            "It prints more than {MOST_LINES} lines. Please run it by hand."
        )),
        Ending::Lost | Ending::Finished | Ending::Stopped => {
            unsure("It took too long, or its Java stopped. Please run it by hand.")
        }
    }
}

/// Makes the `finding` unsure if the exception may come from the check, and not from the program.
fn excused(
    finding: Box<Finding>,
    exception: &str,
    run: &Transcript,
    handout: &Handout,
) -> Box<Finding> {
    let is = |kinds: &[&str]| kinds.iter().any(|kind| exception.contains(kind));
    let needs_screen = is(&[
        "Headless",
        "UnsatisfiedLink",
        "NoClassDefFound",
        "AWTError",
        "InternalError",
    ]);
    let lacks_file = is(&["FileNotFound", "NoSuchFile"]) && run.files.is_empty();
    let finding = finding
        .doubted_if(
            needs_screen,
            "It needs a screen of its own, which a check does not have.",
        )
        .doubted_if(
            lacks_file,
            "It may need a file that only its author's computer has.",
        );
    let was_guessed_at = |asked: &&Asked| {
        let prompt = prompt(asked, handout);
        let is_a_word = asked
            .answer
            .as_ref()
            .is_some_and(|answer| answer.parse::<i64>().is_err());
        is_a_word && prompt.plain_answer().is_none() && Choices::of(&prompt).stated == 0
    };
    match run.questions.last().filter(was_guessed_at) {
        Some(asked) if is(&["InputMismatch", "NumberFormat"]) && !is(&["string: \"\""]) => {
            unknown_answer(
                finding.doubted_if(
                    true,
                    "Its last question does not say which answers it takes.",
                ),
                asked,
                handout,
            )
        }
        _ => finding,
    }
}

fn line_of(stack: &[Frame]) -> Spot {
    stack
        .last()
        .map_or(Spot::Main, |frame| Spot::Line(frame.place.clone()))
}
