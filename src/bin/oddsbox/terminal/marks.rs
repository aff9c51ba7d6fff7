//! The marks of `oddsbox check` as text.

use anstyle::Style;
use oddsbox::check::work::Reason;
use oddsbox::check::{Mark, Verdict};
use oddsbox::course::points::Points;
use oddsbox::course::report::{NOT_JUDGED, Report};
use oddsbox::course::submission::Submission;
use oddsbox::games::Outcome;
use oddsbox::wording::{count, listed};
use textwrap::{Options, fill};

use super::table::aligned;
use crate::console::{BOLD, FAINT, NOTICE, outcome_style};

const INDENT: &str = "    ";

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => outcome_style(Outcome::Player),
        Verdict::Fail => outcome_style(Outcome::Computer),
        Verdict::Unsure | Verdict::Blocked => NOTICE,
    }
}

fn hanging(text: &str, first: &str, margin: &str, columns: usize) -> String {
    fill(
        text,
        Options::new(columns)
            .initial_indent(first)
            .subsequent_indent(margin),
    ) + "\n"
}

/// The student's line, what is wrong with it, and the run that shows it.
fn explanation(submission: &Submission, mark: &Mark, columns: usize) -> String {
    let line = |place| {
        format!(
            "{INDENT}{BOLD}{place}{BOLD:#}: {}\n",
            submission.quote(place).unwrap_or_default()
        )
    };
    let evidence = mark
        .evidence
        .lines()
        .map(|line| format!("{INDENT}{FAINT}{line}{FAINT:#}\n"));
    let message = hanging(&mark.message, INDENT, INDENT, columns);
    mark.place
        .iter()
        .map(line)
        .chain([message])
        .chain(evidence)
        .collect()
}

/// One requirement's whole run, and then its verdict.
pub fn run(report: &Report, columns: usize) -> String {
    let submission = &report.submissions[0];
    let told = |mark: &Mark| {
        let (style, run) = (
            style(mark.verdict).bold(),
            mark.run.as_deref().unwrap_or("No run was made.\n"),
        );
        let run = run
            .replace('«', &format!("{NOTICE}«"))
            .replace('»', &format!("»{NOTICE:#}"));
        let finding = Mark {
            evidence: String::new(),
            ..mark.clone()
        };
        let why = if mark.verdict == Verdict::Pass {
            String::new()
        } else {
            explanation(submission, &finding, columns)
        };
        format!(
            "{run}\n{style}{} {}: {}{style:#}\n{why}",
            mark.verdict.sign(),
            mark.id,
            mark.verdict
        )
    };
    let shown = submission
        .marks
        .iter()
        .filter(|mark| Some(mark.id) == report.assignment.handout.shown);
    shown.map(|mark| told(mark)).collect()
}

/// The fault to mend first, and then a ticked list. `command` gives this report again.
pub fn one(report: &Report, columns: usize, command: &str) -> String {
    let (submission, assignment) = (&report.submissions[0], &report.assignment);
    let explanation = |submission, mark: &Mark, columns| {
        let way = format!("{INDENT}See the run: {command} --show {}\n", mark.id);
        explanation(submission, mark, columns) + if mark.has_a_run_to_show() { &way } else { "" }
    };
    let mut text = format!(
        "{BOLD}{}{BOLD:#}\n{}: {}\n{}\n\n",
        submission.owner.name,
        assignment.title(),
        assignment.handout.rules_in_words(),
        fill(&submission.choice().join("\n"), columns)
    );
    let first = submission.first_fault(assignment);
    if let Some(mark) = first {
        let style = style(mark.verdict).bold();
        text += &format!(
            "{style}Mend this first: {}{style:#}\n{}\n",
            mark.id,
            explanation(submission, mark, columns)
        );
    }
    let width = submission
        .marks
        .iter()
        .map(|mark| mark.id.len())
        .max()
        .unwrap_or(0);
    let margin = " ".repeat(width + 4);
    for (mark, (id, demand)) in submission
        .marks
        .iter()
        .zip(assignment.requirements())
        .filter(|(mark, _)| mark.blocked_by.is_none())
    {
        let (style, is_first) = (
            style(mark.verdict),
            first.is_some_and(|first| first.id == id),
        );
        let demand = if is_first {
            demand + " (see above)"
        } else {
            demand
        };
        text += &hanging(
            &demand,
            &format!("{style}{} {id:width$}{style:#}  ", mark.verdict.sign()),
            &margin,
            columns,
        );
        if mark.verdict != Verdict::Pass && !is_first {
            text += &explanation(submission, mark, columns);
        }
        if !mark.decision.comment.is_empty() {
            text += &hanging(
                &format!("Comment: {}", mark.decision.comment),
                INDENT,
                INDENT,
                columns,
            );
        }
        if let blocked @ [_, ..] = &submission.blocked_by(id)[..] {
            text += &hanging(
                &format!(
                    "Not judged until {id} is mended: {}",
                    listed(blocked, "and")
                ),
                "– ",
                "  ",
                columns,
            );
        }
    }
    for note in &submission.notes {
        text += &hanging(note, "Note: ", INDENT, columns);
    }
    format!(
        "{text}\n{BOLD}Score: {}{BOLD:#}\n{}\n{}\n",
        report.score(submission),
        submission.summary(),
        fill(NOT_JUDGED, columns)
    )
}

/// A line for each student, then the commonest faults.
pub fn class(report: &Report, is_saved: bool) -> String {
    let row = |submission: &Submission| {
        let ids = |is_wanted: fn(&Mark) -> bool| {
            Vec::from_iter(
                submission
                    .marks
                    .iter()
                    .filter(|mark| is_wanted(mark) && !report.assignment.by_hand.contains(&mark.id))
                    .map(|mark| mark.id),
            )
            .join(", ")
        };
        let (failed, open, score) = (
            ids(|mark| mark.verdict == Verdict::Fail),
            ids(Mark::is_open),
            report.score(submission),
        );
        let mut remarks = match &submission.problem {
            Some(problem) => vec![problem.trim_end_matches('.').to_owned()],
            None => vec![
                failed,
                if open.is_empty() {
                    open
                } else {
                    format!("look at {open}")
                },
            ],
        };
        remarks.extend(submission.left_out_lines(Reason::Unused));
        remarks.retain(|remark| !remark.is_empty());
        vec![
            submission.owner.to_string(),
            format!("{} of {}", score.total, score.most),
            if score.open == Points::NONE {
                String::new()
            } else {
                score.open.to_string()
            },
            submission.main.clone().unwrap_or_default(),
            remarks.join("; "),
        ]
    };
    let mut rows = vec![
        ["Name", "Score", "Open", "Ran", "Faults"]
            .map(String::from)
            .to_vec(),
    ];
    rows.extend(report.submissions.iter().map(row));
    let (title, rules) = (
        report.assignment.title(),
        report.assignment.handout.rules_in_words(),
    );
    let mut text = format!(
        "{BOLD}{title}{BOLD:#}: {rules}\n\n{}\n",
        aligned("<>><<", &rows)
    );

    let mut rows = vec![
        ["Commonest faults", "Students", "What should hold"]
            .map(String::from)
            .to_vec(),
    ];
    rows.extend(
        report
            .faults()
            .into_iter()
            .map(|(id, demand, failed)| vec![id.to_owned(), failed.to_string(), demand]),
    );
    if rows.len() > 1 {
        text += &(aligned("<><", &rows) + "\n");
    }
    let submissions = count(report.submissions.len() as u64, "submission");
    let hint = match is_saved {
        true => "",
        false => " --out FOLDER saves a report with the evidence, and a page for each student.",
    };
    format!("{text}{submissions}.{hint}\n{NOT_JUDGED}\n")
}
