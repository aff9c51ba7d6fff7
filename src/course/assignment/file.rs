//! Reads the assignment file, a stored format in TOML.

use std::ops::Range;

use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Assignment;
use crate::app::catalog::GameKind;
use crate::check::read::{Answer, Answers, Meaning, Vocabulary};
use crate::check::{Handout, Id, Rule, UNLIMITED, lasting};
use crate::course::points::Points;
use crate::course::row::{ACCEPTED, ADJUSTMENT};
use crate::course::spelling::nearest;
use crate::wording::{listed, printable};

pub(super) const VERSION: i64 = 1;
const KEYS: [&str; 10] = [
    "version",
    "game",
    "title",
    "must-pass",
    "tie-counter",
    "rules",
    "points",
    "by-hand",
    "answers",
    "words",
];
const HEADING: &str = "this must be a heading in brackets, with a line for each entry below it";
const MOST_POINTS: f64 = 10_000.0;

/// What is wrong, and where in the text.
struct Slip(Range<usize>, String);

type Value<'a> = Spanned<DeValue<'a>>;

/// The error starts with the line.
pub fn read(text: &str) -> Result<Assignment, String> {
    // As in a file that was copied from a course site.
    let text = &text
        .replace('\u{A0}', " ")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let table = DeTable::parse(text).map_err(|error| not_toml(text, &error));
    table
        .and_then(|table| from_table(table.get_ref()))
        .map_err(|Slip(span, message)| {
            let line = 1 + text[..text.floor_char_boundary(span.start)]
                .matches('\n')
                .count();
            printable(&format!("line {line}: {message}"))
        })
}

fn not_toml(text: &str, error: &toml::de::Error) -> Slip {
    let span = error.span().unwrap_or_default();
    let line = text[text[..text.floor_char_boundary(span.start)]
        .rfind('\n')
        .map_or(0, |end| end + 1)..]
        .lines()
        .next();
    let line = line.unwrap_or_default().trim();
    let fix = match () {
        () if error.message().contains("duplicate") => "it is there twice, so keep one",
        () if line.contains(['“', '”', '„', '‘', '’']) => {
            "use straight quotes, as in title = \"Lab 7\""
        }
        () => "write lines such as title = \"Lab 7\", must-pass = [\"runs\"] or win = 2.5",
    };
    Slip(span, format!("cannot read `{line:.80}`: {fix}"))
}

/// The one of the `known` words that was written, or else the nearest.
fn word<'k>(
    written: &str,
    span: Range<usize>,
    what: &str,
    known: &[&'k str],
) -> Result<&'k str, Slip> {
    known
        .iter()
        .copied()
        .find(|known| *known == written)
        .ok_or_else(|| {
            let nearest = nearest(written, known.iter().copied());
            Slip(
                span,
                format!(
                    "there is no {what} '{written:.80}'. Did you mean '{nearest}'? There are {}",
                    listed(known, "and")
                ),
            )
        })
}

fn expect<'v, 't, T>(
    value: &'v Value<'t>,
    due: &str,
    read: impl FnOnce(&'v DeValue<'t>) -> Option<T>,
) -> Result<T, Slip> {
    read(value.get_ref()).ok_or_else(|| Slip(value.span(), due.to_owned()))
}

fn whole(value: &DeValue) -> Option<i64> {
    value
        .as_integer()
        .and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok())
}

/// In the order of their lines.
fn entries<'t, 'k>(
    table: &'t DeTable<'t>,
    what: &str,
    known: &[&'k str],
) -> Result<Vec<(&'k str, &'t Value<'t>)>, Slip> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let entry = |(key, value): (&Spanned<toml::de::DeString>, _)| match KEYS
        .contains(&&**key.get_ref())
        && known != KEYS
    {
        true => Err(Slip(
            key.span(),
            format!(
                "'{}' belongs at the top, above the first line in [brackets]",
                key.get_ref()
            ),
        )),
        false => Ok((word(key.get_ref(), key.span(), what, known)?, value)),
    };
    entries.into_iter().map(entry).collect()
}

fn section<'t, 'k>(
    value: Option<&'t Value<'t>>,
    what: &str,
    known: &[&'k str],
) -> Result<Vec<(&'k str, &'t Value<'t>)>, Slip> {
    value.map_or(Ok(Vec::new()), |value| {
        entries(expect(value, HEADING, DeValue::as_table)?, what, known)
    })
}

fn from_table<'t>(table: &'t DeTable<'t>) -> Result<Assignment, Slip> {
    // First, because a later version has other keys.
    if let Some(version) = table.get("version") {
        expect(
            version,
            &format!(
                "the version must be a whole number without quotes, as in version = {VERSION}"
            ),
            whole,
        )?;
        let due = format!(
            "this oddsbox reads only version = {VERSION}. A later version needs a newer oddsbox"
        );
        expect(version, &due, |value| {
            whole(value).filter(|&version| version == VERSION)
        })?;
    }
    ensure_under_headings(table)?;
    entries(table, "key", &KEYS)?;
    let needed = |key, example| {
        table
            .get(key)
            .ok_or_else(|| Slip(0..0, format!("add a line such as {example}")))
    };
    needed("version", "version = 1")?;
    let game = needed("game", "game = \"dice\"")?;
    let name = expect(
        game,
        "the game's name needs quotes, as in game = \"dice\"",
        DeValue::as_str,
    )?;
    let game = word(
        &name.to_lowercase(),
        game.span(),
        "game",
        &GameKind::ALL.map(GameKind::name),
    )?
    .parse()
    .expect("it is a game's name");

    let rules = section(
        table.get("rules"),
        "rule",
        &Vec::from_iter(Rule::of(game).map(Rule::name)),
    )?;
    let number = |&(name, value): &(&'static str, _)| {
        let word = Rule::of(game)
            .find(|rule| rule.name() == name)
            .and_then(Rule::word);
        let or_word = word
            .map(|word| format!(", or \"{}\"", word.0))
            .unwrap_or_default();
        let spelled = |value: &DeValue| {
            Some(
                word.filter(|word| {
                    value
                        .as_str()
                        .is_some_and(|text| text.trim().eq_ignore_ascii_case(word.0))
                })?
                .1,
            )
        };
        let due = format!("{name} must be a whole number, without quotes{or_word}");
        Ok((
            name,
            expect(value, &due, |value| {
                whole(value)
                    .filter(|&number| number != UNLIMITED)
                    .or(spelled(value))
            })?,
        ))
    };
    let mut assignment = Assignment::of(Handout::new(
        game,
        &rules.iter().map(number).collect::<Result<Vec<_>, _>>()?,
    ));
    let ids: Vec<Id> = crate::check::demands(&assignment.handout)
        .into_iter()
        .map(|(id, _)| id)
        .collect();
    if let Some(value) = table.get("title") {
        let title = text(value, "the title needs quotes, as in title = \"Lab 7\"")?;
        assignment.title =
            Some(printable(title).replace('\n', " ")).filter(|title| !title.trim().is_empty());
    }
    if let Some(value) = table.get("tie-counter") {
        expect(
            value,
            "tie-counter is only for dice, so take it out",
            |_| (game == GameKind::Dice).then_some(()),
        )?;
        assignment.handout.counts_ties =
            expect(value, "tie-counter must be true or false", DeValue::as_bool)?;
    }
    if let Some(points) = table.get("points") {
        assignment.set_points(read_points(points, &ids, &assignment.handout)?);
    }
    for row in table
        .get("by-hand")
        .map_or(Ok(Vec::new()), |rows| read_by_hand(rows, &ids))?
    {
        assignment.by_hand.push(row.0);
        assignment.points.push(row);
    }
    assignment.handout.answers = table.get("answers").map_or(Ok(Vec::new()), read_answers)?;
    assignment.handout.words = read_words(table.get("words"))?;
    assignment.must_pass = table.get("must-pass").map_or(Ok(Vec::new()), |list| {
        read_must_pass(list, &ids, &assignment)
    })?;
    assignment
        .handout
        .ensure_checkable()
        .map_err(|(name, needed)| {
            let blamed = rules.iter().find(|rule| rule.0 == name).or(rules.last());
            Slip(
                blamed.map_or(0..0, |rule| rule.1.span()),
                format!("{name} must be {needed}"),
            )
        })?;
    Ok(assignment)
}

/// A rule at the top has lost its heading, and the nearest key would be no help.
fn ensure_under_headings(table: &DeTable) -> Result<(), Slip> {
    let is_rule = |key: &str| {
        GameKind::ALL
            .into_iter()
            .flat_map(Rule::of)
            .any(|rule| rule.name() == key)
    };
    match table.keys().find(|key| is_rule(key.get_ref())) {
        Some(key) => Err(Slip(
            key.span(),
            format!("'{}' belongs below a line [rules]", key.get_ref()),
        )),
        None => Ok(()),
    }
}

fn read_points<'t>(
    table: &'t Value<'t>,
    ids: &[Id],
    handout: &Handout,
) -> Result<Vec<(Id, Points)>, Slip> {
    let points = |(id, value): (Id, &Value)| {
        let senseless = format!("with unlimited guesses no program can earn {id}, so take it out");
        expect(value, &senseless, |_| handout.can_demand(id).then_some(()))?;
        Ok((id, number_of_points(id, value)?))
    };
    let mut all = section(Some(table), "requirement", ids)?
        .into_iter()
        .map(points)
        .collect::<Result<Vec<_>, _>>()?;
    all.sort_by_key(|points| ids.iter().position(|id| *id == points.0));
    match all.iter().all(|points| points.1 == Points::NONE) {
        true => Err(Slip(
            table.span(),
            "nothing here earns points. Add a line such as runs = 1, or take [points] out".into(),
        )),
        false => Ok(all),
    }
}

fn number_of_points(id: Id, value: &Value) -> Result<Points, Slip> {
    let number = |value: &DeValue| {
        whole(value)
            .map(|whole| whole as f64)
            .or_else(|| value.as_float()?.as_str().parse().ok())
    };
    let due =
        format!("the points of {id} must be a number from 0 to {MOST_POINTS}, without quotes");
    expect(value, &due, |value| {
        number(value).filter(|number| (0.0..=MOST_POINTS).contains(number))
    })
    .map(Points::new)
}

/// In the order of their lines. The `judged` ids are taken, and so are the other columns of the marks.
fn read_by_hand(table: &Value, judged: &[Id]) -> Result<Vec<(Id, Points)>, Slip> {
    let mut entries = Vec::from_iter(expect(table, HEADING, DeValue::as_table)?);
    entries.sort_by_key(|(key, _)| key.span().start);
    let columns = "name passed failed unsure score max_score open id late blocked".split(' ');
    let mut taken = Vec::from_iter(
        judged
            .iter()
            .copied()
            .chain(columns)
            .chain([ADJUSTMENT, ACCEPTED]),
    );
    let row = |(key, value): (&Spanned<toml::de::DeString>, &Value)| {
        let id = lasting(
            &printable(in_utf8(key.get_ref(), key.span())?.trim())
                .replace('\n', " ")
                .to_lowercase(),
        );
        if id.is_empty() || taken.contains(&id) {
            return Err(Slip(
                key.span(),
                format!("'{id}' is taken, so give this row another name"),
            ));
        }
        taken.push(id);
        Ok((id, number_of_points(id, value)?))
    };
    entries.into_iter().map(row).collect()
}

fn text<'t>(value: &'t Value, due: &str) -> Result<&'t str, Slip> {
    in_utf8(expect(value, due, DeValue::as_str)?, value.span())
}

fn in_utf8(text: &str, span: Range<usize>) -> Result<&str, Slip> {
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => Err(Slip(
            span,
            "this is in an older encoding, so save the file as UTF-8".into(),
        )),
        false => Ok(text),
    }
}

fn read_answers(table: &Value) -> Result<Answers, Slip> {
    let due =
        "an answer is written as level = \"2\", or as \"play again\" = { yes = \"j\", no = \"n\" }";
    let typed = |value: &Value| {
        whole(value.get_ref()).map_or_else(
            || text(value, due).map(str::to_owned),
            |number| Ok(number.to_string()),
        )
    };
    let entry = |(key, value): (&Spanned<toml::de::DeString>, &Value)| {
        let answer = match value.get_ref().as_table() {
            Some(pair) => match (pair.get("yes"), pair.get("no"), pair.len()) {
                (Some(yes), Some(no), 2) => Answer::YesNo([typed(yes)?, typed(no)?]),
                _ => return Err(Slip(value.span(), due.into())),
            },
            None => Answer::Always(typed(value)?),
        };
        match in_utf8(key.get_ref().trim(), key.span())? {
            "" => Err(Slip(
                key.span(),
                "an empty key would answer every question, so give a word of the question".into(),
            )),
            key => Ok((key.to_owned(), answer)),
        }
    };
    expect(table, HEADING, DeValue::as_table)?
        .iter()
        .map(entry)
        .collect()
}

fn read_words<'t>(table: Option<&'t Value<'t>>) -> Result<Vocabulary, Slip> {
    let (mut words, due) = (
        Vocabulary::default(),
        "words are written as wins = [\"gewinnt\", \"Siege\"]",
    );
    for (key, list) in section(
        table,
        "kind of word",
        &Vec::from_iter(Meaning::iter().map(<&str>::from)),
    )? {
        let meaning = key.parse().expect("it is a meaning's key");
        for phrase in list
            .get_ref()
            .as_array()
            .map_or(vec![list], |list| list.iter().collect())
        {
            words.add(text(phrase, due)?, meaning);
        }
    }
    Ok(words)
}

fn read_must_pass(list: &Value, ids: &[Id], assignment: &Assignment) -> Result<Vec<Id>, Slip> {
    let due = "must-pass is a list of requirements, as in must-pass = [\"runs\"]";
    let id = |item: &Value| match word(
        expect(item, due, DeValue::as_str)?,
        item.span(),
        "requirement",
        ids,
    )? {
        id if assignment.handout.demands(id) => Ok(id),
        id => Err(Slip(
            item.span(),
            format!(
                "{id} must pass, but [points] leaves it out. Add {id} = 0 there, or take it out here"
            ),
        )),
    };
    expect(list, due, DeValue::as_array)?
        .iter()
        .map(id)
        .collect()
}
