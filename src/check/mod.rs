//! Marking a Java solution: scenarios, and what their runs prove. The program supplies the JDK.
//!
//! The wording is the student's own, so behaviour decides: one draw or answer is changed, and what
//! the program then says differently is what it says about that. Where two readings remain, the
//! verdict is "unsure". Each game's `mod.rs` has its table of requirements.

mod advise;
mod bound;
mod examine;
mod examiner;
mod finding;
mod handout;
mod judge;
mod mark;
mod observe;
mod places;
mod random;
pub mod read;
mod reading;
mod rules;
pub mod run;
mod slips;
mod table;
mod transcript;
mod trouble;
pub mod work;

use examiner::Examiner;
pub use handout::{Handout, Id};
pub use mark::{Mark, Verdict};
pub(crate) use reading::pattern;
pub use rules::{Given, Rule, UNLIMITED};
use run::{Main, Program, Source};
use table::Game;
pub use table::{COMPILES, RUNS};

use crate::app::catalog::GameKind;

/// All of the game's requirements, each id with what it demands.
pub fn demands(handout: &Handout) -> Vec<(Id, String)> {
    match handout.game() {
        GameKind::Dice => examine::demands(handout),
        GameKind::Guess => examine::demands(handout),
        GameKind::Random => table::demands::<random::RandomGame>(handout),
    }
}

/// Those that are judged.
pub fn requirements(handout: &Handout) -> Vec<(Id, String)> {
    let all = demands(handout).into_iter();
    all.filter(|(id, _)| handout.demands(id)).collect()
}

/// What was found out about one program.
#[derive(Default)]
pub struct Examined {
    pub marks: Vec<Mark>,
    /// Whether it is this game at all, however faulty.
    pub is_played: bool,
    /// The rules that it goes by. They are only looked for if the assignment asks.
    pub own_rules: Vec<(&'static str, i64)>,
}

pub fn examine(
    handout: &Handout,
    source: &Source,
    main: Option<&Main>,
    program: &mut dyn Program,
) -> Examined {
    fn as_game(game: &impl Game, handout: &Handout, examiner: &Examiner) -> Examined {
        let starts = trouble::starts(examiner).is_ok();
        Examined {
            marks: table::marks(game, handout, examiner),
            is_played: starts && game.is_played(),
            own_rules: if starts && handout.is_draft {
                game.own_rules()
            } else {
                Vec::new()
            },
        }
    }
    if handout.game() != GameKind::Random {
        let examine::Examined { marks, own_rules } =
            examine::examine(handout, source, main, program);
        return Examined {
            marks,
            is_played: !own_rules.is_empty(),
            own_rules,
        };
    }
    let examiner = &Examiner::new(program, main, source);
    match handout.game() {
        GameKind::Dice | GameKind::Guess => unreachable!("it is judged in the new way"),
        GameKind::Random => as_game(
            &random::RandomGame::new(handout, examiner),
            handout,
            examiner,
        ),
    }
}

/// For a submission that could not even be handed to javac.
pub fn unmarked(handout: &Handout, why: &str) -> Vec<Mark> {
    requirements(handout)
        .iter()
        .map(|&(id, _)| Mark::new(id, Verdict::Unsure, why))
        .collect()
}
