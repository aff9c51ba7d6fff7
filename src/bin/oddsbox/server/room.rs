//! The class, its phones and its file: what a call and an order do.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use oddsbox::app::live::{Answer, Board, Call, Class, Entry, MOST_GAMES_IN_A_CALL, Order, Receipt};

use super::phones::Phones;
use super::{Refusal, links};
use crate::console;
use crate::store::StoredClass;

/// The links change when she joins a hotspot.
const LIFE_OF_LINKS: Duration = Duration::from_secs(3);

pub struct Room {
    class: Class,
    /// By id: other classes, whose phones may still have games to send. Each is read when the first comes.
    earlier: HashMap<u32, (StoredClass, Option<Class>)>,
    phones: Phones,
    file: File,
    links: (Instant, Vec<String>),
}

struct File {
    stored: StoredClass,
    /// Of the last try to save.
    failure: Option<String>,
}

impl File {
    /// The error names no path, since phones are told it.
    fn save(&mut self, line: &str) -> Result<(), String> {
        let saved = self.stored.append(line).map_err(|error| {
            if self.failure.is_none() {
                console::warning(format_args!(
                    "{error:#}. The phones keep their games until that is mended"
                ));
            }
            format!("the teacher's computer cannot save: {}", error.root_cause())
        });
        self.failure = saved.clone().err();
        saved
    }
}

/// Into the file of the earlier class that it was played for.
fn take_late(game: &Entry, stored: &StoredClass, class: &mut Option<Class>) -> Receipt {
    const TROUBLE: &str = "the teacher's computer cannot save in its class's file";
    if class.is_none() {
        *class = stored.read().ok().map(|(class, _)| class);
    }
    let save = |line: String| stored.append(&line).map_err(|_| TROUBLE.to_owned());
    class
        .as_mut()
        .map_or(Receipt::Later(TROUBLE.into()), |class| {
            class.take(game, save)
        })
}

impl Room {
    pub fn new(class: Class, stored: StoredClass) -> Self {
        Self {
            class,
            earlier: stored
                .all_beside()
                .into_iter()
                .filter(|it| it.0 != stored.id)
                .map(|(id, other)| (id, (other, None)))
                .collect(),
            phones: Phones::default(),
            links: (Instant::now(), links::for_students(stored.address)),
            file: File {
                stored,
                failure: None,
            },
        }
    }

    /// It looks at every byte, so that its time tells nothing.
    pub fn is_secret(&self, given: &str) -> bool {
        super::http::is_secret(given, &self.file.stored.secret)
    }

    pub fn answer(&mut self, call: &Call, peer: IpAddr) -> Result<Answer, Refusal> {
        if call.games.len() > MOST_GAMES_IN_A_CALL {
            return Err(Refusal::Huge(super::MOST_BYTES));
        }
        let phone = self.phones.admit(call.phone, peer, Instant::now())?;
        let (before, mut late) = (self.class.games(), 0);
        let take = |game: &Entry| match self.earlier.get_mut(&game.class) {
            Some((stored, class)) => {
                late += 1;
                take_late(game, stored, class)
            }
            None => self.class.take(game, |line| self.file.save(&line)),
        };
        let receipts = call.games.iter().map(take).collect();
        phone.charge(self.class.games() - before + late);
        Ok(Answer {
            round: self.class.present_round(),
            receipts,
        })
    }

    pub fn obey(&mut self, order: Order) -> Result<Board, Refusal> {
        let (save, mut wanted) = (|line: String| self.file.save(&line), None);
        match order {
            Order::Look(round) => wanted = round,
            Order::Start(rules) => self.class.start(rules, save).map_err(Refusal::NotDone)?,
            Order::Hide(is_hidden) => _ = self.class.hide(is_hidden, save),
        }
        if self.links.0.elapsed() > LIFE_OF_LINKS {
            self.links = (
                Instant::now(),
                links::for_students(self.file.stored.address),
            );
        }
        let board = self.class.board(wanted);
        let advice =
            |why| format!("{why}. Make room on its disk: the phones keep their games until then");
        Ok(Board {
            joined: self.phones.present(Instant::now()),
            links: self.links.1.clone(),
            trouble: board.trouble.or(self.file.failure.as_ref().map(advice)),
            ..board
        })
    }
}
