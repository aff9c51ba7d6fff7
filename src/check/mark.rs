//! The verdict on one requirement.

use serde::{Deserialize, Serialize};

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
    /// It cannot be judged until another fault is mended.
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

#[derive(Clone, Debug)]
pub struct Mark {
    pub id: Id,
    pub verdict: Verdict,
    /// The failed requirement that keeps this one from being judged.
    pub blocked_by: Option<Id>,
    /// Empty for a pass.
    pub message: String,
    pub evidence: String,
    pub place: Option<Place>,
    /// The whole run behind it, if the handout asks for that.
    pub run: Option<String>,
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

    /// Whether it fails for what the program did when it ran.
    pub fn has_a_run_to_show(&self) -> bool {
        self.verdict == Verdict::Fail && self.id != COMPILES
    }

    /// Whether a person must look.
    pub fn is_open(&self) -> bool {
        self.verdict == Verdict::Unsure
    }
}
