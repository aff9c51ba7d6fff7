//! Marks one submission or a class with the user's JDK.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use indicatif::ProgressBar;
use oddsbox::check::Handout;
use oddsbox::check::work::Reason;
use oddsbox::check::work::{Checked, Work, check_work};
use oddsbox::course::assignment::Assignment;
use oddsbox::course::fingerprint::shape;
use oddsbox::course::submission::Submission;
use rayon::prelude::*;

use super::submissions::Handed;
use super::{CannotStart, Jdk};
use crate::cli::JavaOptions;
use crate::stop;

const NO_JAVA: &str = "there is no Java file";
const GIVE_JAVA: &str = "Give .java files, or a folder or zip that holds them";

pub struct Marker {
    encoding: &'static Encoding,
    jdk: Jdk,
}

impl Marker {
    /// From here on Ctrl-C only stops the work, so that everything is tidied up.
    pub fn new(options: &JavaOptions) -> Result<Self> {
        stop::hold_ctrl_c();
        Ok(Self {
            encoding: options.encoding,
            ..Self::for_the_desk(options.jdk.clone())?
        })
    }

    pub fn for_the_desk(jdk: Option<PathBuf>) -> Result<Self> {
        let jdk = Jdk::new(jdk)?;
        let folder = jdk.folder().to_owned();
        // Each Java ends by itself when we are gone.
        stop::before_ending(move || _ = std::fs::remove_dir_all(&folder));
        Ok(Self {
            encoding: encoding_rs::UTF_8,
            jdk,
        })
    }

    /// For the report. That a wall is missing is said aloud too.
    pub fn walls(&self) -> Option<String> {
        let (walls, are_both) = self.jdk.walls()?;
        if !are_both {
            crate::console::note(&walls);
        }
        Some(walls)
    }

    /// What is wrong with the work itself is told in its row.
    pub fn mark(&self, assignment: &Assignment, handed: &Handed) -> Result<Submission> {
        let work = handed.read(self.encoding);
        let fingerprint_1 = handed.fingerprint_1(work.as_ref().map_or(&[], |work| &work.files));
        let marked = work.and_then(|work| match work.files.is_empty() {
            true => Ok(Submission {
                left_out: work.left_out,
                ..Submission::unchecked(assignment, NO_JAVA)
            }),
            false => check_work(&assignment.handout, &work, &self.jdk).map(Submission::from),
        });
        let submission = match marked {
            Err(error) if error.is::<CannotStart>() => return Err(error),
            Err(why) => Submission::unchecked(assignment, &format!("{why:#}")),
            Ok(submission) => submission,
        };
        Ok(Submission {
            owner: handed.owner.clone(),
            fingerprint: handed.fingerprint(),
            fingerprint_1,
            shape: shape(&submission.files),
            ..submission.with_rows_by_hand(assignment)
        })
    }

    /// The `submission`, marked as if its files had these `texts`.
    pub fn mend(
        &self,
        assignment: &Assignment,
        submission: &Submission,
        texts: &[String],
    ) -> Result<Submission> {
        let original = submission.unmended.as_deref().unwrap_or(submission);
        let Some(files) = original.edited(texts).map_err(anyhow::Error::msg)? else {
            return Ok(original.clone());
        };
        let work = Work {
            files: files.clone(),
            left_out: original.left_out.clone(),
        };
        let marked = Submission::from(check_work(&assignment.handout, &work, &self.jdk)?);
        Ok(original.mended(files, marked.with_rows_by_hand(assignment)))
    }

    /// For the teacher's own solution.
    pub fn check(&self, handout: &Handout, handed: &Handed) -> Result<Checked> {
        let work = handed.read(self.encoding)?;
        ensure!(
            !work.files.is_empty(),
            "{}: {NO_JAVA}. {GIVE_JAVA}",
            handed.owner.name
        );
        check_work(handout, &work, &self.jdk)
    }

    pub fn ensure_checked(submission: &Submission) -> Result<()> {
        if let Some(problem) = &submission.problem {
            let lines = [
                submission.left_out_lines(Reason::Test),
                vec![GIVE_JAVA.into()],
            ]
            .concat();
            bail!("{}: {problem} {}", submission.owner.name, lines.join(". "));
        }
        Ok(())
    }

    /// The `students` of the download at `path`, so many `jobs` at once.
    pub fn mark_class(
        &self,
        assignment: &Assignment,
        students: &[Handed],
        path: &Path,
        jobs: Option<u64>,
    ) -> Result<Vec<Submission>> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0) as usize);
        let bar = ProgressBar::new(students.len() as u64);
        let wanted = students
            .par_iter()
            .with_max_len(1)
            .filter(|_| !stop::is_interrupted());
        let marked = wanted
            .map(|handed| self.mark(assignment, handed))
            .inspect(|_| bar.inc(1));
        let marked: Result<Vec<Submission>> = threads
            .build()
            .context("cannot start the jobs")?
            .install(|| marked.collect());
        bar.finish_and_clear();

        let marked = marked?;
        if let Some(first) = marked.first() {
            ensure!(
                marked.iter().any(|submission| submission.problem.is_none()),
                "nothing in {} could be checked. The first is {}: {}",
                path.display(),
                first.owner.name,
                first.problem.as_deref().unwrap_or_default()
            );
        }
        Ok(marked)
    }
}
