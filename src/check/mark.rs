//! The verdict on one requirement.

use std::collections::BTreeSet;
use std::sync::Mutex;

use serde::{Deserialize, Deserializer, Serialize};

use super::handout::Id;
use super::judge::COMPILES;
use super::run::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    /// A person must look.
    Unsure,
    /// The requirement cannot be judged until another fault is mended.
    Blocked,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::Pass, Self::Fail, Self::Unsure, Self::Blocked];

    pub fn sign(self) -> &'static str {
        match self {
            Self::Pass => "✓",
            Self::Fail => "✗",
            Self::Unsure => "?",
            Self::Blocked => "–",
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Mark {
    #[serde(deserialize_with = "read_id")]
    pub id: Id,
    pub verdict: Verdict,
    /// The failed requirement that keeps this one from being judged.
    #[serde(deserialize_with = "read_optional_id")]
    pub blocked_by: Option<Id>,
    /// Empty for a pass.
    pub message: String,
    pub evidence: String,
    pub place: Option<Place>,
    /// The whole run behind the verdict, if `Handout::shown` names this requirement.
    #[serde(skip)]
    pub run: Option<String>,
}

/// Makes an `Id` of text that comes from a file. An `Id` is `'static`, so each different text is leaked once.
pub fn lasting(id: &str) -> Id {
    static KNOWN: Mutex<BTreeSet<Id>> = Mutex::new(BTreeSet::new());
    let mut known = KNOWN.lock().expect("nothing here panics");
    let id = known
        .get(id)
        .copied()
        .unwrap_or_else(|| id.to_owned().leak());
    known.insert(id);
    id
}

fn read_id<'de, D: Deserializer<'de>>(from: D) -> Result<Id, D::Error> {
    Ok(lasting(&String::deserialize(from)?))
}

fn read_optional_id<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Id>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.as_deref().map(lasting))
}

impl Mark {
    pub fn new(id: Id, verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            id,
            verdict,
            blocked_by: None,
            message: message.into(),
            evidence: String::new(),
            place: None,
            run: None,
        }
    }

    pub fn blocked(id: Id, by: Id) -> Self {
        Self {
            blocked_by: Some(by),
            ..Self::new(
                id,
                Verdict::Blocked,
                format!("Not judged, because `{by}` fails."),
            )
        }
    }

    /// Whether the requirement fails for what the program did when it ran.
    pub fn has_a_run_to_show(&self) -> bool {
        self.verdict == Verdict::Fail && self.id != COMPILES
    }

    /// Whether a person must look.
    pub fn is_open(&self) -> bool {
        self.verdict == Verdict::Unsure
    }
}
