//! `oddsbox assignment`.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use oddsbox::course::assignment::like::like;
use oddsbox::course::assignment::{Assignment, file, template};
use oddsbox::wording::listed;

use crate::cli::{NewOptions, RuleFlags};
use crate::java::marker::Marker;
use crate::java::submissions;
use crate::stop::{self, Stop};
use crate::{console, store};

pub fn new(flags: &RuleFlags, options: &NewOptions) -> Result<()> {
    if options.like.is_empty() {
        return console::print(&template::write(&flags.assignment()?, &[]));
    }
    let (marker, solution) = (
        Marker::new(&options.java)?,
        submissions::one(&options.like)?,
    );
    let found = like(flags.game, &flags.given, &|handout| {
        marker.check(handout, &solution)
    });
    ensure!(!stop::is_interrupted(), Stop::Interrupted);
    let (assignment, reasons) = found?;
    console::print(&template::write(&assignment, &reasons))?;
    console::note(format_args!(
        "The rules are {}.",
        assignment.handout.rules_in_words()
    ));
    if !reasons.is_empty() {
        let ids = listed(reasons.iter().map(|reason| reason.0), "and");
        console::note(format_args!(
            "Left out, each with its reason in the file: {ids}."
        ));
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<Assignment> {
    file::read(&store::read_text(path)?).map_err(|slip| anyhow!("{}, {slip}", path.display()))
}
