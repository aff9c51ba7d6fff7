//! A whole run as the student would have seen it, with the draws and the answers marked.

use std::fmt::Write;

use crate::check::run::{Ending, Transcript};

/// Tells a `run` as text, with all that oddsbox adds between « and ».
pub fn retell(run: &Transcript) -> String {
    let draws = run.draws.iter().map(|draw| {
        (
            draw.at,
            format!("«{} gives {}»\n", draw.call.kind, draw.value),
        )
    });
    let dialogs = run.dialogs.iter().map(|&at| (at, "«dialog» ".to_owned()));
    let answers = run.questions.iter().map(|asked| {
        let verb = if asked.question.buttons.is_empty() {
            "typed"
        } else {
            "pressed"
        };
        (
            asked.at,
            asked
                .answer
                .as_ref()
                .map_or("«stopped here»".to_owned(), |answer| {
                    format!("«{verb}: {answer}»")
                }),
        )
    });
    let mut notes = Vec::from_iter(draws.chain(dialogs).chain(answers));
    notes.sort_by_key(|note| note.0);
    let (mut text, mut told) = (String::new(), 0);
    for (at, note) in notes {
        let at = run.text.floor_char_boundary(at);
        text.extend([&run.text[told..at], &note]);
        told = at;
    }
    text = (text + &run.text[told..]).trim_end().to_owned() + "\n";
    for (name, content) in run.files.iter().rev().take(1).flat_map(|files| &files.1) {
        _ = writeln!(text, "«the file {name}»\n{}", content.trim_end());
    }
    match &run.ending {
        Ending::Finished => text + "«the program ends»\n",
        Ending::Stopped => text,
        Ending::Crashed { exception, .. } => text + &format!("«{exception}»\n"),
        _ => text + "«stopped here, as it did not end»\n",
    }
}
