//! Runs one compiled program again and again, in a Java of its own. `host/run/` is the other side.

use oddsbox::check::run::{Detail, Ending, Event, Listener, Program};
use serde::Deserialize;

use super::process::Process;
use super::{CannotStart, Jdk};

/// All three are milliseconds of the processor's time, which a busy machine does not stretch.
const MOST_IN_ALL: u64 = 60_000;
const MOST_BETWEEN_EVENTS: u64 = 3000;
/// A program that was stopped in an endless loop will probably loop again, so later runs wait less.
const MOST_AFTER_A_SPIN: u64 = 300;

const ARGUMENTS: [&str; 3] = ["-Xmx192m", "-Xmn16m", "oddsbox.Runner"];

/// What a runner loads.
pub struct Code {
    /// Each one's name, its source's name, and its bytes in Base64.
    pub classes: Vec<[String; 3]>,
    pub loops: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Ended {
        how: Ending,
        /// Whether that Java is fit for another run.
        is_clean: bool,
        milliseconds: u64,
    },
    #[serde(untagged)]
    Event(Event),
}

pub struct Runner<'a> {
    jdk: &'a Jdk,
    code: Code,
    process: Option<Process>,
    spent: u64,
    has_spun: bool,
}

impl<'a> Runner<'a> {
    /// Its Java starts up while the `code` is made.
    pub fn new(jdk: &'a Jdk, code: impl FnOnce() -> anyhow::Result<Code>) -> anyhow::Result<Self> {
        let starting = jdk.spawn(&ARGUMENTS)?;
        let code = code()?;
        Ok(Self {
            jdk,
            process: Some(loaded(starting, &code)?),
            code,
            spent: 0,
            has_spun: false,
        })
    }

    fn try_run(&mut self, main: &str, detail: Detail, listen: Listener) -> Option<Ending> {
        let restarted = || loaded(self.jdk.spawn(&ARGUMENTS).ok()?, &self.code).ok();
        let mut process = self.process.take().or_else(restarted)?;
        let patience = if self.has_spun {
            MOST_AFTER_A_SPIN
        } else {
            MOST_BETWEEN_EVENTS
        };
        process.send([main, &patience.to_string(), &detail.to_string()]);
        loop {
            match process.receive()? {
                Message::Event(event @ (Event::Draw(_) | Event::Question(_))) => {
                    process.send([
                        listen(event).map_or("stop".to_owned(), |reply| format!("={reply}"))
                    ]);
                }
                Message::Event(event) => drop(listen(event)),
                Message::Ended {
                    how,
                    is_clean,
                    milliseconds,
                } => {
                    self.spent += milliseconds;
                    self.has_spun |= matches!(how, Ending::Looping(_));
                    self.process = is_clean.then_some(process);
                    return Some(how);
                }
            }
        }
    }
}

fn loaded(starting: Process, code: &Code) -> anyhow::Result<Process> {
    let mut process = starting.ready().map_err(CannotStart::because)?;
    process.send([code.loops, code.classes.len()].map(|count| count.to_string()));
    process.send(code.classes.iter().flatten());
    Ok(process)
}

impl Program for Runner<'_> {
    fn run(&mut self, main: &str, detail: Detail, listen: Listener) -> Ending {
        if self.spent > MOST_IN_ALL || crate::stop::is_interrupted() {
            return Ending::Lost;
        }
        self.try_run(main, detail, listen).unwrap_or_else(|| {
            self.spent += MOST_BETWEEN_EVENTS;
            Ending::Lost
        })
    }
}
