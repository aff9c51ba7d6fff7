//! `oddsbox assignment`.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use oddsbox::course::assignment::like::{Likeness, like};
use oddsbox::course::assignment::{Assignment, file, template};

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
    let Likeness {
        assignment,
        left_out,
        slips,
    } = found?;
    console::print(&template::write(&assignment, &left_out))?;
    console::note(format_args!(
        "The rules are {}.",
        assignment.handout.rules_in_words()
    ));
    if !assignment.handout.counts_ties {
        console::note("Left out: the count of ties, which your solution does not show.");
    }
    for (id, reason) in left_out {
        console::note(format_args!("Left out: {id}. {reason}"));
    }
    for slip in slips {
        let place = slip
            .place
            .map(|place| format!(" at {place}"))
            .unwrap_or_default();
        console::warning(format_args!(
            "your solution has a slip{place}, so it fails {}. {}",
            slip.id, slip.message
        ));
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<Assignment> {
    parse(path, &store::read_text(path)?)
}

pub fn parse(path: &Path, text: &str) -> Result<Assignment> {
    file::read(text).map_err(|slip| anyhow!("{}, {slip}", path.display()))
}
