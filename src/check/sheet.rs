//! The verdicts on one submission, as they are found.

use serde::Serialize;

use super::Requirements;
use crate::wording::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    Unsure,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Pass, Self::Fail, Self::Unsure];

    pub fn name(self) -> &'static str {
        ["pass", "fail", "unsure"][self as usize]
    }

    pub fn sign(self) -> &'static str {
        ["✓", "✗", "?"][self as usize]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    pub id: &'static str,
    #[serde(skip)]
    pub demand: String,
    pub verdict: Verdict,
    pub message: String,
    pub evidence: String,
}

/// Why a requirement does not pass.
#[derive(Clone, Debug)]
pub struct Finding {
    verdict: Verdict,
    message: String,
    evidence: String,
}

pub type Judged = Result<(), Finding>;

pub fn fail(message: impl Into<String>) -> Finding {
    Finding {
        verdict: Verdict::Fail,
        message: message.into(),
        evidence: String::new(),
    }
}

pub fn unsure(message: impl Into<String>) -> Finding {
    Finding {
        verdict: Verdict::Unsure,
        ..fail(message)
    }
}

/// For what the finding on requirement `id` keeps from being judged.
pub fn not_judged(id: &str) -> Finding {
    unsure(format!("Not judged, because of `{id}`."))
}

impl Finding {
    pub fn showing(self, evidence: String) -> Self {
        Self { evidence, ..self }
    }

    /// The same, where another reading is possible.
    pub fn doubted(self, because: &str) -> Self {
        match self.verdict {
            Verdict::Fail => Self {
                verdict: Verdict::Unsure,
                message: format!("{because} {}", self.message),
                ..self
            },
            Verdict::Pass | Verdict::Unsure => self,
        }
    }
}

pub struct Sheet(Vec<(&'static str, String, Option<Judged>)>);

impl Sheet {
    pub fn new(requirements: Requirements) -> Self {
        Self(
            requirements
                .into_iter()
                .map(|(id, demand)| (id, demand, None))
                .collect(),
        )
    }

    pub fn set(&mut self, id: &str, judged: Judged) {
        let line = self.0.iter_mut().find(|line| line.0 == id);
        line.expect("the game lists it").2 = Some(judged);
    }

    /// One fault gives one fail: after one of the `causes` has failed, this is at worst unsure.
    pub fn set_after(&mut self, causes: &[&str], id: &str, judged: Judged) {
        let judged = match causes.iter().find(|cause| self.has_failed(cause)) {
            Some(cause) => judged.map_err(|finding| {
                finding.doubted(&format!("This may only follow from `{cause}`."))
            }),
            None => judged,
        };
        self.set(id, judged);
    }

    /// Sets a finding that keeps the rest from being judged, and returns that reason.
    pub fn stop<T>(&mut self, id: &str, finding: Finding) -> Result<T, Finding> {
        self.set(id, Err(finding));
        Err(not_judged(id))
    }

    pub fn has_failed(&self, id: &str) -> bool {
        self.0.iter().any(|line| {
            line.0 == id
                && matches!(&line.2, Some(Err(finding)) if finding.verdict == Verdict::Fail)
        })
    }

    /// What has no verdict yet gets the one of `rest`.
    pub fn finish(self, rest: Judged) -> Vec<Mark> {
        let rest = rest.err().unwrap_or_else(|| unsure("Not judged."));
        let mark = |(id, demand, judged): (_, String, Option<Judged>)| {
            let Finding {
                verdict,
                message,
                evidence,
            } = match judged {
                Some(Ok(())) => Finding {
                    verdict: Verdict::Pass,
                    ..fail(&demand)
                },
                Some(Err(finding)) => finding,
                None => rest.clone(),
            };
            let safe = |text: &str| printable(&text.replace('\t', "    ").replace('\r', ""));
            Mark {
                id,
                demand,
                verdict,
                message: safe(&message),
                evidence: safe(&evidence),
            }
        };
        self.0.into_iter().map(mark).collect()
    }
}
