//! `oddsbox check`.

mod out;

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use oddsbox::check::UNLIMITED;
use oddsbox::course::assignment::{Assignment, template};
use oddsbox::course::decisions::Decisions;
use oddsbox::course::record::{Export, Record};
use oddsbox::course::report::Report;
use oddsbox::course::submission::{Owner, Submission};
use oddsbox::wording::listed;

use crate::cli::{CheckOptions, MarksFormat, RuleFlags};
use crate::java::marker::Marker;
use crate::java::submissions::{self, Handed};
use crate::stop::{self, Stop};
use crate::store::marking;
use crate::terminal::marks;
use crate::{console, store};

pub fn run(flags: &RuleFlags, options: &CheckOptions) -> Result<()> {
    let (mut assignment, text) = assignment(flags, options)?;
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
    let (mut students, warnings) = students(options)?;
    warnings.iter().for_each(console::warning);
    let mut decisions = decisions(options, &assignment, &students)?;
    let export = export(options, &assignment, &mut students)?;
    if let Some(folder) = &options.out {
        out::ensure_fit(folder, &assignment, &students, export.is_some())?;
    }

    let report = mark(assignment, &students, options)?;
    let mut record = Record {
        report,
        assignment: text,
        warnings,
        export,
    };
    let class = &mut record.report.submissions;
    decisions.align(class);
    let set_aside = match &options.out {
        Some(folder) => out::write(folder, &mut record, decisions)?,
        None => {
            let set_aside = decisions.apply_to(&record.report.assignment, class);
            set_aside.iter().for_each(console::warning);
            set_aside
        }
    };
    let report = &record.report;
    let printed = print(report, flags, options);
    if let Some(path) = &options.report {
        store::replace(
            path,
            report.html(&[record.warnings.clone(), set_aside].concat()),
        )?;
        console::note(format_args!("The report is saved in {}", path.display()));
    }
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
    let mut submissions = submissions?;
    // The teacher's edits hold as long as the work is the same.
    let earlier = options
        .out
        .as_deref()
        .map(marking::read_record)
        .transpose()?
        .flatten();
    for mended in earlier
        .iter()
        .flat_map(|it| &it.report.submissions)
        .filter(|it| it.unmended.is_some())
    {
        let is_same = |it: &&mut Submission| {
            it.fingerprint == mended.fingerprint && it.owner.is_same(&mended.owner)
        };
        if let Some(submission) = submissions.iter_mut().find(is_same) {
            *submission = marker.mend(&assignment, submission, &mended.texts())?;
        }
    }
    let report = Report {
        assignment,
        submissions,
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

/// With the text of its file.
fn assignment(flags: &RuleFlags, options: &CheckOptions) -> Result<(Assignment, String)> {
    let Some(path) = &options.assignment else {
        let ours = flags.assignment()?;
        let text = template::write(&ours, &[]);
        return Ok((ours, text));
    };
    let text = store::read_text(path)?;
    let assignment = super::assignment::parse(path, &text)?;
    let game = assignment.game().name();
    ensure!(
        assignment.game() == flags.game,
        "{} has game = \"{game}\", so use `oddsbox check {game}`",
        path.display()
    );
    Ok((assignment, text))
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

fn owners(students: &[Handed]) -> Vec<&Owner> {
    students.iter().map(|student| &student.owner).collect()
}

fn decisions(
    options: &CheckOptions,
    assignment: &Assignment,
    students: &[Handed],
) -> Result<Decisions> {
    let Some(path) = &options.decisions else {
        return Ok(Decisions::default());
    };
    let decisions = marking::read_decisions(path)?;
    decisions
        .ensure_known(assignment, &owners(students))
        .map_err(|why| anyhow!("{}: {why}", path.display()))?;
    Ok(decisions)
}

/// It tells the `students` what only Moodle's worksheet knows.
fn export(
    options: &CheckOptions,
    assignment: &Assignment,
    students: &mut [Handed],
) -> Result<Option<Export>> {
    let Some(path) = &options.gradebook else {
        return Ok(None);
    };
    let export = Export {
        text: store::read_text(path)?,
        column: options.column.clone(),
    };
    let gradebook = export
        .read(assignment, &owners(students))
        .map_err(|why| anyhow!("{}: {why}", path.display()))?;
    for place in gradebook.late() {
        students[place].owner.is_late = true;
    }
    for &place in gradebook.confusable() {
        students[place].owner.upload = None;
    }
    Ok(Some(export))
}
