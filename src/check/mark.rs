//! The verdict on one requirement.

use serde::Serialize;

use super::finding::Id;
use super::program::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    /// Blocked, or open.
    Unsure,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Pass, Self::Fail, Self::Unsure];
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
}

impl Mark {
    /// Each state with its sign.
    pub const SIGNS: [(&str, &str); 4] = [
        ("pass", "✓"),
        ("fail", "✗"),
        ("unsure", "?"),
        ("blocked", "–"),
    ];

    pub fn new(id: Id, verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            id,
            verdict,
            blocked_by: None,
            message: message.into(),
            evidence: String::new(),
            place: None,
        }
    }

    pub fn blocked(id: Id, by: Id) -> Self {
        Self {
            blocked_by: Some(by),
            ..Self::new(
                id,
                Verdict::Unsure,
                format!("Not judged, because `{by}` fails."),
            )
        }
    }

    /// Whether a person must look.
    pub fn is_open(&self) -> bool {
        self.verdict == Verdict::Unsure && self.blocked_by.is_none()
    }

    /// A word for people, who unlike JSON and CSV tell a blocked one from an open one.
    pub fn state(&self) -> &'static str {
        self.named_sign().0
    }

    pub fn sign(&self) -> &'static str {
        self.named_sign().1
    }

    fn named_sign(&self) -> (&'static str, &'static str) {
        Self::SIGNS[self.blocked_by.map_or(self.verdict as usize, |_| 3)]
    }
}
