//! `check --out`: the report, the marks, the gradebook and a page for each student.

use std::path::Path;

use anyhow::{Result, anyhow};
use oddsbox::course::assignment::Assignment;
use oddsbox::course::gradebook::Gradebook;
use oddsbox::course::report::{Report, feedback_names};
use oddsbox::course::submission::Owner;
use oddsbox::wording::count;

use crate::console;
use crate::store::MarksFolder;

const REPORT: &str = "report.html";
const GRADEBOOK: &str = "gradebook.csv";

pub struct Out<'a> {
    path: &'a Path,
    folder: MarksFolder<'a>,
    gradebook: Option<Gradebook>,
}

impl<'a> Out<'a> {
    /// Refuses all that can be known before the long work.
    pub fn new(
        path: &'a Path,
        export: Option<&'a (&Path, String)>,
        column: Option<&str>,
        assignment: &Assignment,
        class: &[&Owner],
    ) -> Result<Self> {
        let read = |(path, text): &'a (&Path, String)| {
            Gradebook::read(text, assignment.title(), column, class)
                .map_err(|why| anyhow!("{}: {why}", path.display()))
        };
        let gradebook = export.map(read).transpose()?;
        let mut names = vec![REPORT.to_owned(), "marks.csv".to_owned()];
        names.extend(gradebook.as_ref().map(|_| GRADEBOOK.to_owned()));
        names.extend(
            feedback_names(class)
                .iter()
                .map(|name| format!("feedback/{name}")),
        );
        Ok(Self {
            path,
            folder: MarksFolder::new(path, names)?,
            gradebook,
        })
    }

    /// The `warnings` have been printed already.
    pub fn write(&self, report: &Report, warnings: &[String]) -> Result<()> {
        let (mut warnings, mut upload, mut summary) = (warnings.to_vec(), None, None);
        if let Some(gradebook) = &self.gradebook {
            let filled = gradebook.fill(report);
            filled.left.iter().for_each(console::warning);
            warnings.extend(filled.left);
            (upload, summary) = (Some(filled.text.into_bytes()), Some(filled.summary));
        }
        let overview = [report.html(&warnings), report.csv()].map(String::into_bytes);
        let pages = report
            .submissions
            .iter()
            .map(|it| report.feedback(it).into_bytes());
        self.folder
            .fill(overview.into_iter().chain(upload).chain(pages))?;

        let (folder, page) = (self.path.display(), self.path.join(REPORT));
        console::note(format_args!(
            "The report, the marks and a page for each student are in {folder}"
        ));
        if let Some(summary) = summary {
            let file = self.path.join(GRADEBOOK);
            console::note(format_args!(
                "To upload: {}, with {summary}",
                file.display()
            ));
        }
        let open = report
            .submissions
            .iter()
            .filter(|it| it.marks.iter().any(|mark| mark.is_open()));
        if let open @ 1.. = open.count() {
            console::note(format_args!(
                "Look at {} in {}, save your decisions, and run this again with --decisions FILE.csv",
                count(open as u64, "submission"),
                page.display()
            ));
        }
        Ok(())
    }
}
