//! The three games as a student might write them, each with a slip for every requirement.

use oddsbox::app::catalog::GameKind;
use oddsbox::check::run::{
    Call, Detail, Draw, Ending, Event, Frame, Listener, Program, Question, Store,
};

use crate::support::MOST_STEPS;

pub struct StandIn<'a> {
    pub game: GameKind,
    pub faults: &'a [&'a str],
}

impl Program for StandIn<'_> {
    fn run(&mut self, main: &str, _: Detail, listen: Listener) -> Ending {
        assert_eq!(main, "Game");
        let mut steps = 0..MOST_STEPS;
        let mut java = Java {
            listen: &mut |event| {
                steps.next().expect("the run is never stopped");
                listen(event)
            },
            faults: self.faults,
            has_dialogs: self.game == GameKind::Random,
        };
        let ended = match self.game {
            GameKind::Dice => dice(&mut java),
            GameKind::Guess => guess(&mut java),
            GameKind::Random => random(&mut java),
        };
        match ended {
            None => Ending::Stopped,
            Some(()) if self.faults.contains(&"runs") => Ending::Crashed {
                exception: "Oops".into(),
                stack: Vec::new(),
            },
            Some(()) => Ending::Finished,
        }
    }
}

struct Java<'a> {
    listen: &'a mut dyn FnMut(Event) -> Option<String>,
    faults: &'a [&'a str],
    has_dialogs: bool,
}

impl Java<'_> {
    fn has(&self, id: &str) -> bool {
        self.faults.contains(&id)
    }

    /// 1 if this is a slip to make, else 0.
    fn slip(&self, id: &str) -> i64 {
        i64::from(self.has(id))
    }

    fn say(&mut self, text: impl Into<String>) {
        (self.listen)(if self.has_dialogs {
            Event::Dialog(format!("\n{}", text.into()))
        } else {
            Event::Printed(text.into() + "\n")
        });
    }

    fn say_unless(&mut self, id: &str, text: impl Into<String>) {
        if !self.has(id) {
            self.say(text);
        }
    }

    fn next_int(&mut self, end: i64, added: i64) -> Option<i64> {
        let call = Call {
            kind: Draw::Whole { low: 0, end },
            place: super::line(22),
        };
        let made = (self.listen)(Event::Draw(call))?.parse::<i64>().ok()? + added;
        (self.listen)(Event::Made(made));
        Some(made)
    }

    fn read(&mut self, prompt: &str, line: i64, buttons: &[&str]) -> Option<String> {
        self.say(prompt);
        let lines = [5, line]
            .into_iter()
            .skip(self.slip("returns-play-again") as usize);
        let stack = lines
            .map(|line| Frame {
                class: "Game".into(),
                place: super::line(line),
            })
            .collect();
        let buttons = buttons.iter().map(ToString::to_string).collect();
        (self.listen)(Event::Question(Question {
            buttons,
            is_dialog: self.has_dialogs,
            stack,
            ..Question::default()
        }))
    }

    fn confirm(&mut self, prompt: &str, line: i64) -> Option<bool> {
        Some(self.read(prompt, line, &["Yes", "No"])? == "0")
    }
}

fn winner(lead: i64, what: &str) -> String {
    format!(
        "{} the {what}!",
        ["The computer wins", "Nobody gets", "You win"][(lead.signum() + 1) as usize]
    )
}

fn dice(java: &mut Java) -> Option<()> {
    let mut counts = [0, java.slip("totals"), 0];
    for _ in java.slip("rounds")..25 {
        (java.listen)(Event::Turn(0));
        let added = 1 - java.slip("die-range");
        let [computer, you] = [java.next_int(12, added)?, java.next_int(12, added)?];
        java.say(format!("Computer rolls {computer}"));
        java.say_unless("rolls-shown", format!("You roll {you}"));
        java.say(format!(
            "Difference: {}",
            if java.has("difference") {
                you - computer
            } else {
                (you - computer).abs()
            }
        ));
        java.say(winner(
            (you - computer) * (1 - 2 * java.slip("round-winner")),
            "round",
        ));
        counts[((you - computer).signum() + 1) as usize] += 1;
        (java.listen)(Event::Turned(0));
    }
    java.say(format!(
        "Computer: {}\nTies: {}\nYou: {}",
        counts[0], counts[1], counts[2]
    ));
    java.say(winner(
        2 * (counts[2] - counts[0]) + java.slip("grand-winner"),
        "game",
    ));
    Some(())
}

fn guess(java: &mut Java) -> Option<()> {
    loop {
        let (secret, limit) = (
            java.next_int(16, java.slip("secret-range"))?,
            5 + java.slip("guess-limit"),
        );
        java.say_unless("directions", "Find my number.");
        if java.has("secret-kept") {
            java.say(secret.to_string());
        }
        let mut guessed: Vec<i64> = Vec::new();
        while (guessed.len() as i64) < limit && guessed.last() != Some(&secret) {
            java.say_unless("guess-list", format!("So far: {guessed:?}"));
            java.say(format!(
                "Guesses left: {}",
                limit - guessed.len() as i64 - java.slip("guesses-left")
            ));
            let items = (0..)
                .zip(guessed.iter().map(i64::to_string))
                .filter(|_| !java.has("array"));
            let store = Store {
                is_array: true,
                items: items.collect(),
            };
            (java.listen)(Event::Held(vec![store]));
            let guess = java.read("Your guess?", 25, &[])?.parse().ok()?;
            if guessed.contains(&guess) && !java.has("repeat-is-free") {
                java.say("You had that one.");
                continue;
            }
            guessed.push(guess);
            match (guess == secret, (guess < secret) ^ (java.has("hints"))) {
                (true, _) => java.say_unless("win", "You won!"),
                (_, is_low) => java.say(if is_low { "Too low." } else { "Too high." }),
            }
        }
        if guessed.last() != Some(&secret) {
            java.say_unless("secret-revealed", format!("You lost. It was {secret}."));
        }
        if java.read("Play again? (y/n)", 35, &[])? != "y" || java.has("play-again") {
            return Some(());
        }
    }
}

fn random(java: &mut Java) -> Option<()> {
    if java.has("dialogs-only") {
        (java.listen)(Event::Printed("The rules".into()));
    }
    java.say_unless(
        "rules-shown",
        "Collect more points than the computer, and know when to stop.",
    );
    let name = if java.has("name") {
        "You".into()
    } else {
        java.read("Your name?", 11, &[])?
    };
    while !java.confirm("Ready?", 12)? && !java.has("ready") {}
    let (mut player, mut computer) = (0, 0);
    loop {
        let mut file = format!(
            "Turn {name} Computer\n{}",
            if java.has("file-table") {
                ""
            } else {
                "-----\n"
            }
        );
        for turn in 1..=10 - java.slip("turn-limit") {
            let shown = turn - java.slip("turn-shown");
            if !java.confirm(
                &format!("Turn {shown}: {name} {player}, computer {computer}. Keep playing?"),
                25,
            )? {
                let bonus = computer * (15 - 5 * java.slip("bonus")) / 100;
                computer += bonus;
                file += &format!("Bonus {} {bonus}\n", player * java.slip("bonus-row"));
                break;
            }
            let (own, other) = (
                java.next_int(101 - java.slip("points-range"), 0)?,
                java.next_int(101, 0)?,
            );
            (player, computer) = (player + own, computer + other);
            java.say_unless(
                "round-scores",
                format!("{name} gets {own}, the computer {other}."),
            );
            file += &format!("{turn} {own} {other}\n");
        }
        (java.listen)(Event::Files([("scores.txt".into(), file.clone())].into()));
        java.say(format!(
            "{player} to {computer}. {}",
            winner(2 * (player - computer) + java.slip("winner"), "game")
        ));
        java.say_unless("file-shown", file);
        (player, computer) = (player * java.slip("play-again"), 0);
        if !java.confirm("Play again?", 35)? {
            return Some(());
        }
    }
}
