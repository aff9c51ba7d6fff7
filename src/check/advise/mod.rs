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
    /// Empty if the finding says all.
    pub text: String,
}

/// To find a line, the finding's run is made again.
pub fn advise(finding: &Finding, source: &Source, lab: &mut Lab) -> Advice {
    let place = lines::find(finding, source, lab).filter(|place| place.line > 0);
    slips::name(finding, place, source)
}
