//! The five steps in a row, for one program.

use super::advise::{advise, retell};
use super::handout::{Handout, Id};
use super::judge::{self, Blame, COMPILES, Finding, Given, Judged, RUNS, Requirement};
use super::mark::{Mark, Verdict};
use super::observe;
use super::rules::Numbers;
use super::run::{Lab, Main, Program, Source};
use crate::app::catalog::GameKind;
use crate::wording::printable;

/// What was found out about one program.
#[derive(Default)]
pub struct Examined {
    pub marks: Vec<Mark>,
    /// The rules that the program goes by, as far as they show. If there are none, it is not this game at all.
    pub own_rules: Numbers,
}

/// How one game is observed and judged.
struct Game<F: 'static> {
    observe: fn(&mut Lab, &Handout) -> F,
    own_rules: fn(&F) -> Numbers,
    ends: fn(&Given<F>) -> Judged,
    table: &'static [Requirement<F>],
}

/// A `Game` with the type of its facts hidden, so that one function can return any of the three.
trait AnyGame {
    fn demands(&self, handout: &Handout) -> Vec<(Id, String)>;

    /// Judges each demanded requirement from `runs` on, and also returns the program's own rules.
    fn judge(
        &self,
        lab: &mut Lab,
        handout: &Handout,
        source: &Source,
        main: &Main,
    ) -> (Vec<(Id, Judged)>, Numbers);
}

fn game(handout: &Handout) -> &'static dyn AnyGame {
    match handout.game() {
        GameKind::Dice => &Game {
            observe: observe::dice::observe,
            own_rules: observe::dice::own_rules,
            ends: judge::dice::ends,
            table: judge::dice::TABLE,
        },
        GameKind::Guess => &Game {
            observe: observe::guess::observe,
            own_rules: observe::guess::own_rules,
            ends: judge::guess::ends,
            table: judge::guess::TABLE,
        },
        GameKind::Random => &Game {
            observe: observe::random::observe,
            own_rules: observe::random::own_rules,
            ends: judge::random::ends,
            table: judge::random::TABLE,
        },
    }
}

impl<F> AnyGame for Game<F> {
    fn demands(&self, handout: &Handout) -> Vec<(Id, String)> {
        self.table
            .iter()
            .map(|row| (row.id, (row.demand)(handout)))
            .collect()
    }

    fn judge(
        &self,
        lab: &mut Lab,
        handout: &Handout,
        source: &Source,
        main: &Main,
    ) -> (Vec<(Id, Judged)>, Numbers) {
        let facts = &(self.observe)(lab, handout);
        let given = &Given {
            facts,
            handout,
            source,
        };
        let runs = judge::runs(
            lab.trouble.as_ref(),
            (self.ends)(given),
            main,
            handout,
            source,
        );
        let own = self
            .table
            .iter()
            .filter(|row| handout.demands(row.id))
            .map(|row| (row.id, (row.judge)(given)));
        (
            [(RUNS, runs)].into_iter().chain(own).collect(),
            (self.own_rules)(facts),
        )
    }
}

/// All of the game's requirements, each id with what it demands.
pub fn demands(handout: &Handout) -> Vec<(Id, String)> {
    let of_all = [
        (COMPILES, "javac accepts it"),
        (RUNS, "with sensible answers it ends, without an exception"),
    ];
    [
        of_all.map(|(id, demand)| (id, demand.to_owned())).into(),
        game(handout).demands(handout),
    ]
    .concat()
}

/// The `demands` that are judged under this `handout`.
pub fn requirements(handout: &Handout) -> Vec<(Id, String)> {
    let all = demands(handout).into_iter();
    all.filter(|(id, _)| handout.demands(id)).collect()
}

/// Marks every requirement as unsure, for a submission that cannot be judged at all.
pub fn unmarked(handout: &Handout, why: &str) -> Vec<Mark> {
    let ids = requirements(handout).into_iter();
    ids.map(|(id, _)| Mark::new(id, Verdict::Unsure, why))
        .collect()
}

pub fn examine(
    handout: &Handout,
    source: &Source,
    main: Option<&Main>,
    program: &mut dyn Program,
) -> Examined {
    let mut lab = Lab::new(program, main.map_or("", |main| &main.class));
    let (mut judged, own_rules) = match judge::starts(source, main) {
        Ok(main) => game(handout).judge(&mut lab, handout, source, main),
        Err(obstacle) => {
            let ids = requirements(handout).into_iter().skip(1);
            (
                ids.map(|(id, _)| (id, Err(obstacle.clone()))).collect(),
                Vec::new(),
            )
        }
    };
    judged.insert(0, (COMPILES, judge::compiles(source)));
    let mut mark = |(id, found): &(Id, Judged)| {
        let finding = found.as_ref().err();
        let mut mark = match (finding, verdict(id, &judged, judged.len())) {
            (_, (Verdict::Blocked, cause)) => Mark::blocked(id, cause),
            (Some(_), (_, cause)) if cause != *id => Mark::new(
                id,
                Verdict::Unsure,
                format!("Not judged, because `{cause}` is unsure."),
            ),
            (Some(finding), (verdict, _)) => {
                let advice = advise(finding, source, &mut lab);
                Mark {
                    evidence: safe(&finding.evidence),
                    place: advice.place.or(main.map(|main| main.place.clone())),
                    ..Mark::new(
                        id,
                        verdict,
                        safe(format!("{} {}", finding.message, advice.text).trim_end()),
                    )
                }
            }
            (None, _) => Mark::new(id, Verdict::Pass, ""),
        };
        if handout.shown == Some(id) {
            let run = finding
                .and_then(|finding| finding.run.as_ref())
                .or(lab.fullest.as_ref());
            mark.run = run.map(|run| safe(&retell(run)));
        }
        mark
    };
    Examined {
        marks: judged.iter().map(&mut mark).collect(),
        own_rules,
    }
}

/// The verdict on `id`, and the requirement whose finding decides it. `steps` counts down, so that a circle of blame
/// ends.
fn verdict(id: Id, all: &[(Id, Judged)], steps: usize) -> (Verdict, Id) {
    let finding_of = |id: Id| -> Option<&Finding> {
        all.iter()
            .find(|judged| judged.0 == id)?
            .1
            .as_ref()
            .err()
            .map(|found| &**found)
    };
    let Some(finding) = finding_of(id) else {
        return (Verdict::Pass, id);
    };
    let own = if finding.is_proven {
        Verdict::Fail
    } else {
        Verdict::Unsure
    };
    match finding.blame {
        Blame::Follows(other) | Blame::Belongs(other) if other != id && steps > 0 => {
            match (verdict(other, all, steps - 1), finding.blame) {
                ((Verdict::Fail | Verdict::Blocked, cause), _) if cause != id => {
                    (Verdict::Blocked, cause)
                }
                ((Verdict::Unsure, cause), Blame::Belongs(_)) => (Verdict::Unsure, cause),
                ((Verdict::Unsure, _), _) if other == RUNS => (Verdict::Unsure, RUNS),
                (_, Blame::Belongs(_)) => (Verdict::Unsure, id),
                _ => (own, id),
            }
        }
        _ => (own, id),
    }
}

fn safe(text: &str) -> String {
    printable(&text.replace('\t', "    ").replace('\r', ""))
}
