//! Finds out which of a program's draws are its dice, and plays rounds with them.

use std::rc::Rc;

use super::DiceGame;
use super::player::Player;
use crate::check::bound::without_chance;
use crate::check::finding::{Fact, Spot, fail, unsure};
use crate::check::reading::choices::STYLES;
use crate::check::reading::{alike_lines, first_difference, numbers};
use crate::check::run::Ending;
use crate::check::run::Pick;
use crate::check::table::RUNS;
use crate::check::transcript::{Excerpt, Transcript};

/// More than a program that makes new dice for each round draws.
const MOST_DRAWS: usize = 1000;

/// A whole game, and the player that gets through it.
pub struct Usual {
    player: Player,
    pub run: Rc<Transcript>,
}

pub struct Rounds {
    /// The numbers of each round's two draws.
    pub pairs: Vec<[usize; 2]>,
    /// The rows of the output in which the first two rounds start.
    starts: [usize; 2],
}

impl DiceGame<'_> {
    pub(super) fn usual(&self) -> &Usual {
        self.usual.get_or_init(|| {
            let players = (0..STYLES).map(|style| Player::new(self.rules, style));
            let gets_through = |player: &Player| {
                let run = self.examiner.probe(player.clone());
                run.questions.is_empty() || run.ending == Ending::Finished && run.draws.len() > 2
            };
            let varied = players
                .into_iter()
                .find(gets_through)
                .unwrap_or(Player::new(self.rules, 0));
            let mut level = varied.clone();
            level.is_level = true;
            // From all ties, one changed roll changes even the grand winner.
            let draws = |player: &Player| self.examiner.probe(player.clone()).draws.len();
            let player = if draws(&level) == draws(&varied) {
                level
            } else {
                varied.clone()
            };
            self.examiner.run(varied);
            Usual {
                run: self.examiner.probe(player.clone()),
                player,
            }
        })
    }

    /// The program's own rounds, however many there are.
    pub(super) fn rounds(&self) -> Fact<&Rounds> {
        self.rounds
            .get_or_init(|| self.find_rounds())
            .as_ref()
            .map_err(Clone::clone)
    }

    fn find_rounds(&self) -> Fact<Rounds> {
        let (run, rounds) = (&self.usual().run, self.rules.rounds() as usize);
        let obstacle = |finding| Err(run.all().shows_that(finding));
        if run.ending == Ending::Stopped && run.draws.len() < 2 * rounds {
            return obstacle(unsure("It asks something that the assignment does not.").of(RUNS));
        } else if run.draws.is_empty() {
            return obstacle(without_chance(self.examiner.source))
                .map_err(|finding| finding.at(Spot::Main).of("die-range"));
        } else if run.draws.len() > MOST_DRAWS {
            return obstacle(fail(format!(
                "It rolls far more often than {rounds} rounds need."
            )))
            .map_err(|finding| finding.of("rounds"));
        }
        let rolls = self.rolls();
        let alike = alike_lines(&run.text);
        let repeats_a_line = |times: usize| {
            alike
                .iter()
                .any(|(wording, lines)| !wording.is_empty() && lines.len() == times)
        };
        let (has_all_rounds, count) = (repeats_a_line(rounds), rolls.len());
        // Perhaps each side has several dice, or both share one. A draft's number of rounds means nothing yet.
        let is_odd = count != 2 * rounds
            && (has_all_rounds || count.is_multiple_of(rounds) && !repeats_a_line(count / 2))
            && !self.handout.is_draft;
        let (finding, owner) = match count {
            1..=2 if has_all_rounds => (
                fail("Every round has the same rolls. Roll inside the loop, not before it."),
                "die-range",
            ),
            0 if run.draws.len() < rounds => (
                fail("It plays no round. Is the loop's condition false from the start?"),
                "rounds",
            ),
            _ if count == rounds + 1 && is_odd => (
                fail("One die is rolled only once. Roll both inside the loop."),
                "die-range",
            ),
            _ if count == 0 || count % 2 == 1 || is_odd => (
                unsure(format!(
                    "{count} of its draws change what it prints, and {rounds} rounds need {}.",
                    2 * rounds
                )),
                "rounds",
            ),
            _ => {
                return Ok(Rounds {
                    pairs: rolls.chunks(2).map(|pair| [pair[0].1, pair[1].1]).collect(),
                    starts: [rolls[0].0, rolls[2.min(count - 1)].0],
                });
            }
        };
        obstacle(finding.at(Spot::Draw(run.clone(), 0))).map_err(|finding| finding.of(owner))
    }

    /// Each draw that is a roll, after the row that it first changes, in the order of those rows.
    fn rolls(&self) -> Vec<(usize, usize)> {
        let (run, sides) = (&self.usual().run, self.rules.sides());
        let has_dice = run
            .draws
            .iter()
            .any(|draw| !draw.kind.is_for_variety(sides));
        let draws: Vec<usize> = (0..run.draws.len())
            .filter(|&number| !has_dice || !run.draws[number].kind.is_for_variety(sides))
            .collect();
        let in_order = |sample: &[usize], differs: fn(&str, &str) -> bool| {
            let mut rolls: Vec<_> = sample
                .iter()
                .filter_map(|&number| Some((self.effect_of(number, differs)?, number)))
                .collect();
            rolls.sort_unstable();
            rolls
        };
        let in_numbers = |one: &str, other: &str| numbers(one) != numbers(other);
        if draws.len() == 2 * self.rules.rounds() as usize {
            // Most programs draw just two for each round. A few of them are enough to show that.
            let sample = [0, 1, 2, 3, draws.len() / 2, draws.len() - 1].map(|place| draws[place]);
            let found = in_order(&sample, in_numbers);
            if found.iter().map(|roll| roll.1).eq(sample) {
                return draws
                    .iter()
                    .enumerate()
                    .map(|(place, &number)| (found[place.min(2)].0, number))
                    .collect();
            }
        }
        match in_order(&draws, in_numbers) {
            rolls if rolls.is_empty() => in_order(&draws, |one, other| one != other),
            rolls => rolls,
        }
    }

    /// The first row that changes if only this draw does.
    fn effect_of(&self, number: usize, differs: fn(&str, &str) -> bool) -> Option<usize> {
        let (usual, sides) = (self.usual(), self.rules.sides());
        let changed = |pick| {
            let mut player = usual.player.clone();
            player.picks.insert(number, pick);
            self.examiner.probe(player)
        };
        let mut others = [Pick::bottom(sides), Pick::top(sides)]
            .into_iter()
            .map(changed);
        let other = others.find(|other| differs(&usual.run.text, &other.text))?;
        Some(first_difference(&usual.run.text, &other.text))
    }

    /// Without demanding that it ends well, since the `picks` may be odd ones.
    pub(super) fn probe(&self, picks: impl Iterator<Item = [Pick; 2]>) -> Fact<Rc<Transcript>> {
        let mut player = self.usual().player.clone();
        for (numbers, picks) in self.rounds()?.pairs.iter().zip(picks) {
            player.picks.extend(numbers.iter().copied().zip(picks));
        }
        Ok(self.examiner.probe(player))
    }

    /// A game in which every round was rolled as planned.
    pub(super) fn play(&self, picks: impl Iterator<Item = [Pick; 2]>) -> Fact<Rc<Transcript>> {
        let run = self.probe(picks)?;
        self.examiner.expect_good_ending(&run);
        let usual = &self.usual().run;
        match run
            .draws
            .iter()
            .map(|draw| draw.kind)
            .eq(usual.draws.iter().map(|draw| draw.kind))
        {
            true => Ok(run),
            false => Err(run.all().shows_that(unsure(
                "How often it draws depends on the rolls, so oddsbox cannot choose them.",
            ))),
        }
    }

    /// In how many rounds of a `run` something must be shown. A crash may have cut off the last.
    pub(super) fn whole_rounds(&self, run: &Transcript) -> Fact<usize> {
        Ok((self.rounds()?.pairs.len() - usize::from(run.went_wrong())).max(1))
    }

    /// About one round's worth of rows, from a little before row `start` on.
    pub(super) fn round_at(&self, run: &Rc<Transcript>, start: Option<usize>) -> Fact<Excerpt> {
        let [first, second] = self.rounds()?.starts;
        let start = start.unwrap_or(first);
        let offset = |row: usize| run.text.split_inclusive('\n').take(row).map(str::len).sum();
        Ok(run.excerpt(offset(start.saturating_sub(2))..offset(start + (second - first).max(1))))
    }
}

impl Usual {
    pub fn is_level(&self) -> bool {
        self.player.is_level
    }
}
