//! The assignment file's keys, as serde reads them from TOML. `file.rs` gives them their meaning.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

pub const VERSION: i64 = 1;

/// Where in the text something is wrong, and what.
pub struct Slip(pub Range<usize>, pub String);

pub type Key = Spanned<String>;
pub type Table<T> = BTreeMap<Key, Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct File {
    #[serde(rename = "version")]
    _version: i64,
    pub game: Key,
    pub title: Option<Key>,
    #[serde(default)]
    pub must_pass: Vec<Key>,
    pub tie_counter: Option<Spanned<bool>>,
    #[serde(default)]
    pub rules: Table<Scalar>,
    pub points: Option<Spanned<Table<f64>>>,
    #[serde(default)]
    pub by_hand: Table<f64>,
    #[serde(default)]
    pub answers: Table<Reply>,
    #[serde(default)]
    pub words: Table<Phrases>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be a whole number")]
pub enum Scalar {
    Number(i64),
    Text(String),
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = r#"an answer is written as level = "2", or as "play again" = { yes = "j", no = "n" }"#
)]
pub enum Reply {
    Always(Scalar),
    YesNo { yes: Scalar, no: Scalar },
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = r#"words are written as wins = ["gewinnt", "Siege"]"#
)]
pub enum Phrases {
    One(String),
    Several(Vec<String>),
}

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<i64>>,
}

impl File {
    pub fn parse(text: &str) -> Result<Self, Slip> {
        // First, because a later version has other keys.
        match parse::<Header>(text)?.version {
            None => Err(Slip(
                0..0,
                format!("add a line such as version = {VERSION}"),
            )),
            Some(version) if *version.get_ref() == VERSION => parse(text),
            Some(version) => Err(Slip(
                version.span(),
                format!(
                    "this oddsbox reads only version = {VERSION}. A later version needs a newer oddsbox"
                ),
            )),
        }
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Slip> {
    toml::from_str(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let start = text[..text.floor_char_boundary(span.start)]
            .rfind('\n')
            .map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default().trim();
        let is_top_key = ["title", "must-pass", "tie-counter"]
            .iter()
            .any(|key| line.starts_with(key));
        // Two slips that the parser's words would not explain.
        let why = if line.contains(['“', '”', '„', '‘', '’']) {
            "use straight quotes, as in title = \"Lab 7\""
        } else if is_top_key && text[..start].contains("\n[") {
            "it belongs at the top, above the first line in [brackets]"
        } else {
            &error
                .message()
                .replace("expected i64", "expected a whole number")
                .replace("expected f64", "expected a number")
        };
        Slip(span, format!("cannot read `{line:.80}`: {why:.200}"))
    })
}
