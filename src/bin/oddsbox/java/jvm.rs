//! One submission's Java process. `host/Wire.java` is the other end of its pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use oddsbox::check::program::{Ending, Event, Program, Source};
use serde::Deserialize;

use crate::stop;

/// For a whole submission. The host itself ends an endless loop long before that.
const PATIENCE: Duration = Duration::from_secs(60);
/// What `-XX:+ExitOnOutOfMemoryError` exits with.
const OUT_OF_MEMORY: i32 = 3;
const FLAGS: [&str; 10] = [
    "-Xmx192m",
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:-OmitStackTraceInFastThrow",
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=.",
    "-Duser.home=.",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "oddsbox.Host",
];

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Message {
    Compiled(Source),
    Ended(Ending),
    #[serde(untagged)]
    Event(Event),
}

pub struct Jvm {
    child: Child,
    messages: Receiver<Message>,
    deadline: Instant,
}

impl Jvm {
    pub fn start(mut java: Command) -> Result<(Self, Source)> {
        java.args(FLAGS)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = java.spawn().context("cannot start java")?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let (sender, messages) = mpsc::sync_channel(64);
        // Java itself may print warnings there.
        let mut parsed = lines
            .map_while(Result::ok)
            .filter_map(|line| serde_json::from_str(&line).ok());
        thread::spawn(move || parsed.try_for_each(|message| sender.send(message).map_err(drop)));
        let mut jvm = Self {
            child,
            messages,
            deadline: Instant::now() + PATIENCE,
        };
        match jvm.receive() {
            Ok(Message::Compiled(source)) => Ok((jvm, source)),
            _ => bail!("javac could not get through its sources"),
        }
    }

    fn receive(&mut self) -> Result<Message, Ending> {
        while !stop::is_interrupted() && Instant::now() < self.deadline {
            match self.messages.recv_timeout(Duration::from_millis(50)) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.child.wait().ok().and_then(|status| status.code());
                    return Err(if status == Some(OUT_OF_MEMORY) {
                        Ending::OutOfMemory
                    } else {
                        Ending::Lost
                    });
                }
            }
        }
        Err(Ending::Lost)
    }

    /// A process that is gone shows at the next [`Self::receive`].
    fn send(&mut self, line: &str) {
        self.child
            .stdin
            .as_mut()
            .map(|pipe| pipe.write_all(format!("{line}\n").as_bytes()));
    }
}

impl Program for Jvm {
    fn run(&mut self, main: &str, listen: &mut dyn FnMut(Event) -> Option<String>) -> Ending {
        self.send(main);
        loop {
            match self.receive() {
                Ok(Message::Event(event @ (Event::Draw(_) | Event::Question(_)))) => {
                    self.send(
                        &listen(event).map_or("stop".to_owned(), |reply| format!("={reply}")),
                    );
                }
                Ok(Message::Event(event)) => drop(listen(event)),
                Ok(Message::Compiled(_)) => {}
                Ok(Message::Ended(ending)) | Err(ending) => return ending,
            }
        }
    }
}

impl Drop for Jvm {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
