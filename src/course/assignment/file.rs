//! From the assignment file, a stored format, to an [`Assignment`].

use strum::IntoEnumIterator;
use toml::Spanned;

use super::Assignment;
use super::syntax::{File, Key, Phrases, Reply, Scalar, Slip, Table};
use crate::app::catalog::GameKind;
use crate::check::read::{Answer, Meaning};
use crate::check::{self, Handout, Id, Rule, UNLIMITED, lasting};
use crate::course::points::Points;
use crate::course::row::{ACCEPTED, ADJUSTMENT, COLUMNS_AROUND};
use crate::course::spelling::unknown;
use crate::wording::{plain_line_ends, printable};

const MOST_POINTS: f64 = 10_000.0;

/// The error starts with the line.
pub fn read(text: &str) -> Result<Assignment, String> {
    // As in a file that was copied from a course site.
    let text = plain_line_ends(text).replace('\u{A0}', " ");
    File::parse(&text)
        .and_then(assignment)
        .map_err(|Slip(span, message)| {
            let line = 1 + text[..text.floor_char_boundary(span.start)]
                .matches('\n')
                .count();
            printable(&format!("line {line}: {message}"))
        })
}

fn assignment(file: File) -> Result<Assignment, Slip> {
    let name = Key::new(file.game.span(), file.game.get_ref().to_lowercase());
    let game = one_of(&name, "game", &GameKind::ALL.map(GameKind::name))?;
    let game = game.parse().expect("it is a game's name");
    let numbers = file.rules.iter().map(|(key, value)| rule(game, key, value));
    let mut assignment =
        Assignment::of(Handout::new(game, &numbers.collect::<Result<Vec<_>, _>>()?));
    let ids = Vec::from_iter(
        check::demands(&assignment.handout)
            .into_iter()
            .map(|(id, _)| id),
    );

    if let Some(title) = &file.title {
        assignment.title = Some(one_line(title)?).filter(|title| !title.is_empty());
    }
    if let Some(counter) = file.tie_counter {
        ensure(
            game == GameKind::Dice,
            &counter,
            "tie-counter is only for dice, so take it out",
        )?;
        assignment.handout.counts_ties = counter.into_inner();
    }
    if let Some(table) = &file.points {
        assignment.set_points(points(table, &ids, &assignment.handout)?);
    }
    for (id, points) in by_hand(&file.by_hand, &ids)? {
        assignment.by_hand.push(id);
        assignment.points.push((id, points));
    }
    assignment.must_pass.clear();
    for key in &file.must_pass {
        let id = one_of(key, "requirement", &ids)?;
        let fix = format!(
            "{id} must pass, but [points] leaves it out. Add {id} = 0 there, or take it out here"
        );
        ensure(assignment.handout.demands(id), key, &fix)?;
        assignment.must_pass.push(id);
    }
    let handout = &mut assignment.handout;
    for (key, reply) in &file.answers {
        handout.answers.push(answer(key, reply.get_ref())?);
    }
    for (key, phrases) in &file.words {
        let meanings = Vec::from_iter(Meaning::iter().map(<&str>::from));
        let meaning = one_of(key, "kind of word", &meanings)?
            .parse()
            .expect("it is a meaning's key");
        let phrases = match phrases.get_ref() {
            Phrases::One(phrase) => std::slice::from_ref(phrase),
            Phrases::Several(phrases) => phrases,
        };
        for phrase in phrases {
            handout.words.add(whole_text(phrase, key)?, meaning);
        }
    }
    handout.ensure_checkable().map_err(|(name, needed)| {
        let blamed = file
            .rules
            .keys()
            .max_by_key(|key| (key.get_ref() == name, key.span().start));
        Slip(
            blamed.map_or(0..0, Key::span),
            format!("{name} must be {needed}"),
        )
    })?;
    Ok(assignment)
}

fn rule(game: GameKind, key: &Key, value: &Spanned<Scalar>) -> Result<(&'static str, i64), Slip> {
    let name = one_of(key, "rule", &Vec::from_iter(Rule::of(game).map(Rule::name)))?;
    let word = Rule::of(game)
        .find(|rule| rule.name() == name)
        .and_then(Rule::word);
    match (value.get_ref(), word) {
        (&Scalar::Number(number), _) if number != UNLIMITED => Ok((name, number)),
        (Scalar::Text(text), Some((word, number))) if text.trim().eq_ignore_ascii_case(word) => {
            Ok((name, number))
        }
        _ => {
            let or_word = word.map_or(String::new(), |(word, _)| format!(", or \"{word}\""));
            Err(Slip(
                value.span(),
                format!("{name} must be a whole number, without quotes{or_word}"),
            ))
        }
    }
}

/// In the order of the `ids`.
fn points(
    table: &Spanned<Table<f64>>,
    ids: &[Id],
    handout: &Handout,
) -> Result<Vec<(Id, Points)>, Slip> {
    let mut all = Vec::new();
    for (key, value) in table.get_ref() {
        let id = one_of(key, "requirement", ids)?;
        let senseless = format!("with unlimited guesses no program can earn {id}, so take it out");
        ensure(handout.can_demand(id), key, &senseless)?;
        all.push((id, number_of_points(id, value)?));
    }
    all.sort_by_key(|(id, _)| ids.iter().position(|other| other == id));
    let fix = "nothing here earns points. Add a line such as runs = 1, or take [points] out";
    ensure(
        all.iter().any(|(_, points)| *points != Points::NONE),
        table,
        fix,
    )?;
    Ok(all)
}

/// In the order of their lines.
fn by_hand(table: &Table<f64>, judged: &[Id]) -> Result<Vec<(Id, Points)>, Slip> {
    let mut lines = Vec::from_iter(table);
    lines.sort_by_key(|(key, _)| key.span().start);
    let mut taken = [
        judged,
        &COLUMNS_AROUND.concat(),
        &[ADJUSTMENT, ACCEPTED, ""],
    ]
    .concat();
    let row = |(key, value)| {
        let id = lasting(&one_line(key)?.to_lowercase());
        ensure(
            !taken.contains(&id),
            key,
            &format!("'{id}' is taken, so give this row another name"),
        )?;
        taken.push(id);
        Ok((id, number_of_points(id, value)?))
    };
    lines.into_iter().map(row).collect()
}

fn number_of_points(id: Id, value: &Spanned<f64>) -> Result<Points, Slip> {
    let fix = format!("the points of {id} must be a number from 0 to {MOST_POINTS}");
    ensure((0.0..=MOST_POINTS).contains(value.get_ref()), value, &fix)?;
    Ok(Points::new(*value.get_ref()))
}

fn answer(key: &Key, reply: &Reply) -> Result<(String, Answer), Slip> {
    let question = whole_text(key.get_ref().trim(), key)?;
    let fix = "an empty key would answer every question, so give a word of the question";
    ensure(!question.is_empty(), key, fix)?;
    let typed = |scalar: &Scalar| match scalar {
        Scalar::Number(number) => Ok(number.to_string()),
        Scalar::Text(text) => whole_text(text, key).map(str::to_owned),
    };
    let answer = match reply {
        Reply::Always(answer) => Answer::Always(typed(answer)?),
        Reply::YesNo { yes, no } => Answer::YesNo([typed(yes)?, typed(no)?]),
    };
    Ok((question.to_owned(), answer))
}

/// The one of the `known` words that was written. The error names the nearest.
fn one_of<'k>(key: &Key, what: &str, known: &[&'k str]) -> Result<&'k str, Slip> {
    let written = key.get_ref();
    known
        .iter()
        .copied()
        .find(|known| known == written)
        .ok_or_else(|| Slip(key.span(), unknown(what, written, known)))
}

fn one_line(key: &Key) -> Result<String, Slip> {
    Ok(printable(whole_text(key.get_ref().trim(), key)?).replace('\n', " "))
}

/// Only a comment may have lost letters.
fn whole_text<'t>(text: &'t str, at: &Key) -> Result<&'t str, Slip> {
    let fix = "this is in an older encoding, so save the file as UTF-8";
    ensure(!text.contains(char::REPLACEMENT_CHARACTER), at, fix).map(|()| text)
}

fn ensure<T>(holds: bool, at: &Spanned<T>, otherwise: &str) -> Result<(), Slip> {
    holds
        .then_some(())
        .ok_or_else(|| Slip(at.span(), otherwise.to_owned()))
}
