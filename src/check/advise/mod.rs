//! Says where to look and how to mend it, from a first course's classic slips. It never changes a verdict.

mod lines;
mod retelling;
mod slips;

pub use retelling::retell;
pub use slips::notes;

use super::judge::Finding;
use super::run::{Lab, Place, Source};

#[derive(Default)]
pub struct Advice {
    pub place: Option<Place>,
    /// How to mend the fault. It is empty if there is nothing to add to the finding.
    pub text: String,
}

/// Finds the line of a `finding`, and names its slip. Finding the line may repeat the finding's run.
pub fn advise(finding: &Finding, source: &Source, lab: &mut Lab) -> Advice {
    let place = lines::find(finding, source, lab).filter(|place| place.line > 0);
    slips::name(finding, place, source)
}
