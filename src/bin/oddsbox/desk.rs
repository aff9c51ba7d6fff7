//! Carries out the desk's requests in its folder. Each one starts from the files, which anything may have changed.

use std::path::PathBuf;

use anyhow::{Context, Error, Result, ensure};
use oddsbox::course::decisions::Decisions;
use oddsbox::course::desk::{Desk, Order, View, carry_out};
use oddsbox::course::gradebook::SECOND_UPLOAD;
use oddsbox::course::record::Record;
use serde::{Deserialize, Serialize};

use crate::java::marker::Marker;
use crate::store::marking::{self, CONFIRMED, DECISIONS, RECORD};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Request {
    view: View,
    orders: Vec<Order>,
    mend: Option<Mend>,
    /// The answer about decisions that were displaced from outside.
    put_back: Option<bool>,
}

#[derive(Deserialize, Serialize)]
struct Mend {
    student: String,
    fingerprint: String,
    /// One for each of the program's files.
    texts: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    view: View,
    html: String,
    undo: Option<Request>,
    /// The decision is saved, but something else needs the teacher.
    problem: Option<String>,
}

pub struct Folder {
    path: PathBuf,
    jdk: Option<PathBuf>,
    /// The decisions that the folder's other files are known to follow.
    published: Option<Decisions>,
}

impl Folder {
    pub fn open(path: PathBuf, jdk: Option<PathBuf>) -> Result<Self> {
        let mut folder = Self {
            path,
            jdk,
            published: None,
        };
        folder.answer(&Request::default())?;
        Ok(folder)
    }

    /// An error means that no decision has changed.
    pub fn answer(&mut self, request: &Request) -> Result<Answer> {
        let path = &self.path;
        let missing = || {
            format!(
                "{0} has no {RECORD}. First run `oddsbox check` with --out {0}, which keeps the decisions there",
                path.display()
            )
        };
        ensure!(path.join(RECORD).is_file(), missing());
        let _lock = marking::lock(path)?;
        let mut record = marking::read_record(path)?.with_context(missing)?;
        let mut decisions = marking::decisions_in(path, DECISIONS)?;
        let mut confirmed = marking::decisions_in(path, CONFIRMED).unwrap_or_default();
        decisions.align(&record.report.submissions);

        let mut undo = None;
        if let Some(mend) = &request.mend {
            undo = Some(Request {
                mend: Some(self.mend(&mut record, mend)?),
                ..Request::default()
            });
            self.published = None;
        }
        let mut saved = Ok(());
        if !request.orders.is_empty() || request.put_back.is_some() {
            let mut displaced = confirmed.missing_from(&decisions);
            match request.put_back {
                Some(true) => decisions.add(std::mem::take(&mut displaced)),
                Some(false) => displaced = Decisions::default(),
                None => {}
            }
            let orders =
                carry_out(&request.orders, &record.report, &mut decisions).map_err(Error::msg)?;
            undo = (!orders.is_empty()).then(|| Request {
                orders,
                ..Request::default()
            });
            marking::save(path, DECISIONS, &decisions.csv())?;
            decisions = marking::decisions_in(path, DECISIONS)?;
            // What was displaced stays on offer, unless she has now decided it afresh.
            displaced
                .forget(|name, id| request.orders.iter().any(|order| order.is_about(name, id)));
            confirmed = decisions.clone();
            confirmed.add(displaced);
            saved = marking::save(path, CONFIRMED, &confirmed.csv());
        }

        let (upload, warnings) = marking::settle(&mut record, &decisions)?;
        let mut warnings = [record.warnings.clone(), warnings].concat();
        let displaced = confirmed.missing_from(&decisions).subjects();
        if self.published.as_ref() != Some(&decisions) {
            saved = marking::publish(path, &record, upload.as_ref(), &warnings).and(saved);
            self.published = saved.is_ok().then_some(decisions);
        }
        warnings.extend(
            upload
                .as_ref()
                .filter(|it| it.is_moodles)
                .map(|_| SECOND_UPLOAD.to_owned()),
        );
        let outside = "decisions.csv was changed outside the desk. See the class's screen.";
        let problem = match saved {
            Err(why) => Some(format!("The files to upload are out of date: {why:#}.")),
            Ok(()) => (!displaced.is_empty() && request.view.student.is_some())
                .then(|| outside.to_owned()),
        };
        let upload = upload.as_ref().map(|it| &*it.summary);
        let desk = Desk {
            report: &record.report,
            upload,
            warnings: &warnings,
            displaced,
        };
        let (view, html) = desk.screen(&request.view);
        Ok(Answer {
            view,
            html,
            undo,
            problem,
        })
    }

    /// Gives the mend that undoes it.
    fn mend(&self, record: &mut Record, mend: &Mend) -> Result<Mend> {
        let report = &mut record.report;
        let place = report
            .place_of_work(&mend.student, &mend.fingerprint)
            .map_err(Error::msg)?;
        let submission = &mut report.submissions[place];
        let texts = submission.texts();
        *submission = Marker::for_the_desk(self.jdk.clone())?.mend(
            &report.assignment,
            submission,
            &mend.texts,
        )?;
        marking::save(&self.path, RECORD, &record.json())?;
        Ok(Mend {
            student: mend.student.clone(),
            fingerprint: mend.fingerprint.clone(),
            texts,
        })
    }
}
