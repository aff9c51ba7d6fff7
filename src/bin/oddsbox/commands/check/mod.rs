//! `oddsbox check`.

mod out;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use oddsbox::check::UNLIMITED;
use oddsbox::course::assignment::Assignment;
use oddsbox::course::decisions::Decisions;
use oddsbox::course::report::Report;
use oddsbox::course::submission::Owner;
use oddsbox::wording::listed;
use out::Out;

use crate::cli::{CheckOptions, MarksFormat, RuleFlags};
use crate::java::marker::Marker;
use crate::java::submissions::{self, Handed};
use crate::stop::{self, Stop};
use crate::terminal::marks;
use crate::{console, store};

pub fn run(flags: &RuleFlags, options: &CheckOptions) -> Result<()> {
    let mut assignment = assignment(flags, options)?;
    if let Some(id) = &options.show {
        assignment.handout.shown = Some(assignment.requirement(id).map_err(|why| anyhow!(why))?);
    }
    options
        .report
        .as_deref()
        .map(store::check_replaceable)
        .transpose()?;
    let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
    ensure!(
        real(&options.out).is_none_or(|out| Some(out) != real(&options.class)),
        "--out needs a folder of its own, or the feedback would be taken for a student's work"
    );
    let (students, mut warnings) = students(options)?;
    warnings.iter().for_each(console::warning);
    let class = Vec::from_iter(students.iter().map(|student| &student.owner));
    let decisions = match &options.decisions {
        Some(path) => decisions(path, &assignment, &class)?,
        None => Decisions::default(),
    };
    let export = match options.gradebook.as_deref() {
        Some(path) => Some((path, store::read_text(path)?)),
        None => None,
    };
    let column = options.column.as_deref();
    let out = |path| Out::new(path, export.as_ref(), column, &assignment, &class);
    let out = options.out.as_deref().map(out).transpose()?;

    let mut report = mark(assignment, &students, options)?;
    for submission in &mut report.submissions {
        let set_aside = decisions.apply_to(submission);
        set_aside.iter().for_each(console::warning);
        warnings.extend(set_aside);
    }
    let printed = print(&report, flags, options);
    if let Some(path) = &options.report {
        store::replace(path, report.html(&warnings))?;
        console::note(format_args!("The report is saved in {}", path.display()));
    }
    out.map_or(Ok(()), |out| out.write(&report, &warnings))?;
    match report.has_failure() {
        true => stop::and_failed(printed, Stop::RequirementFailed.into()),
        false => printed,
    }
}

fn mark(assignment: Assignment, students: &[Handed], options: &CheckOptions) -> Result<Report> {
    let marker = Marker::new(&options.java)?;
    let submissions = match &options.class {
        Some(path) => marker.mark_class(&assignment, students, path, options.jobs),
        None => marker.mark(&assignment, &students[0]).map(|one| vec![one]),
    };
    ensure!(!stop::is_interrupted(), Stop::Interrupted);
    let report = Report {
        assignment,
        submissions: submissions?,
        walls: marker.walls(),
    };
    if options.class.is_none() {
        // Gradescope needs its file whatever was handed in.
        Marker::ensure_checked(&report.submissions[0]).inspect_err(|_| {
            if options.format == MarksFormat::Gradescope {
                _ = console::print(&report.gradescope());
            }
        })?;
    }
    Ok(report)
}

fn print(report: &Report, flags: &RuleFlags, options: &CheckOptions) -> Result<()> {
    console::print(&match options.format {
        MarksFormat::Text if options.show.is_some() => marks::run(report, console::columns()),
        MarksFormat::Text if options.class.is_some() => marks::class(report, options.out.is_some()),
        MarksFormat::Text => marks::one(report, console::columns(), &command(flags, options)),
        MarksFormat::Json => report.json(),
        MarksFormat::Csv => report.csv(),
        MarksFormat::Gradescope => report.gradescope(),
    })
}

/// The one that marks this submission in the same way again.
fn command(flags: &RuleFlags, options: &CheckOptions) -> String {
    let flag = |name: &str, path: &Option<PathBuf>| {
        Some(format!("--{name} {}", console::quoted(path.as_ref()?)))
    };
    let rules = flags.given.iter().map(|&(name, number)| match number {
        UNLIMITED => format!("--{name} unlimited"),
        _ => format!("--{name} {number}"),
    });
    let encoding = Some(options.java.encoding.name())
        .filter(|name| *name != "UTF-8")
        .map(|name| format!("--encoding {name}"));
    let others = [
        flag("assignment", &options.assignment),
        flag("jdk", &options.java.jdk),
        encoding,
    ];
    let words = options
        .paths
        .iter()
        .map(|path| console::quoted(path))
        .chain(rules)
        .chain(others.into_iter().flatten());
    format!(
        "oddsbox check {} {}",
        flags.game.name(),
        Vec::from_iter(words).join(" ")
    )
}

fn assignment(flags: &RuleFlags, options: &CheckOptions) -> Result<Assignment> {
    let Some(path) = &options.assignment else {
        return Ok(flags.assignment()?);
    };
    let assignment = super::assignment::read(path)?;
    let game = assignment.game().name();
    ensure!(
        assignment.game() == flags.game,
        "{} has game = \"{game}\", so use `oddsbox check {game}`",
        path.display()
    );
    Ok(assignment)
}

/// With a warning of the files that are nobody's.
fn students(options: &CheckOptions) -> Result<(Vec<Handed>, Vec<String>)> {
    let Some(path) = &options.class else {
        return Ok((vec![submissions::one(&options.paths)?], Vec::new()));
    };
    let class = submissions::class(path)?;
    ensure!(
        !class.students.is_empty(),
        "{} holds no submission",
        path.display()
    );
    let nobodys = listed(&class.nobodys, "and");
    let warning = (!nobodys.is_empty()).then(|| format!("left out, as no student's: {nobodys}"));
    Ok((class.students, Vec::from_iter(warning)))
}

fn decisions(path: &Path, assignment: &Assignment, class: &[&Owner]) -> Result<Decisions> {
    let text = store::read_text(path)?;
    ensure!(
        !text.contains(char::REPLACEMENT_CHARACTER),
        "{} is not UTF-8, so its letters would be garbled. Save it as \"CSV UTF-8\"",
        path.display()
    );
    let names = Vec::from_iter(class.iter().map(|owner| &*owner.name));
    Decisions::read(&text, assignment, &names).map_err(|why| anyhow!("{}: {why}", path.display()))
}
