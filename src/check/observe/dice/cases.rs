//! Plays the games that hold every case, and reads each die's numbers off them.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use super::layout::{Layout, keys_of};
use super::{Game, Round};
use crate::check::handout::Handout;
use crate::check::observe::said::Sample;
use crate::check::observe::{Chance, Said, shuffled};
use crate::check::read::Reader;
use crate::check::run::{Detail, Draw, Excerpt, Lab, Transcript};

/// With more pairs of faces than this, only some are played, chiefly those near the ends and the middle.
const MOST_PAIRS: usize = 200;
const MOST_GAMES: usize = 80;

/// For each die, an index into its `tries`.
type Pair = [usize; 2];

struct Played {
    run: Rc<Transcript>,
    /// The rounds that went as planned: each one's pair, the numbers that its draws' statements computed, and its text.
    rounds: Vec<(Pair, [Option<i64>; 2], Range<usize>)>,
    is_clear: bool,
}

pub struct Cases<'a> {
    layout: &'a Layout<'a>,
    reader: Reader,
    pub dice: [Chance; 2],
    played: Vec<Played>,
}

impl<'a> Cases<'a> {
    pub fn new(layout: &'a Layout, handout: &Handout) -> Self {
        Self {
            layout,
            reader: Reader::new(&handout.words),
            dice: layout.keys[0]
                .each_ref()
                .map(|key| Chance::every_face(&key.0, layout.player.sides())),
            played: Vec::new(),
        }
    }

    fn wanted_pairs(&self) -> Vec<Pair> {
        let [tries, faces] = [false, true].map(|are_faces| {
            self.dice.each_ref().map(|die| match die.call.kind {
                Draw::Fraction if are_faces => self.layout.player.sides() as usize,
                _ => die.tries.len(),
            })
        });
        let is_free = self.layout.is_rolled_anew(0) && self.layout.is_rolled_anew(1);
        let is_wanted = |&[one, other]: &Pair| {
            let is_at_an_end =
                |face: usize| face < 2 || face + 2 >= faces[0] || face == faces[0] / 2;
            match is_free {
                true => {
                    faces[0] * faces[1] <= MOST_PAIRS
                        || is_at_an_end(one) && (is_at_an_end(other) || one.abs_diff(other) <= 2)
                }
                false => one.abs_diff(other) <= 1 && is_at_an_end(one),
            }
        };
        let all = (0..faces[0]).flat_map(|one| (0..faces[1]).map(move |other| [one, other]));
        // Each try is paired with two tries of the other die, which tells its number from one that depends on both
        // dice.
        let twice = (0..tries[0].max(tries[1])).flat_map(|one| {
            [1, tries[1] / 2].map(|step| [one % tries[0], (one + step) % tries[1]])
        });
        shuffled(
            Vec::from_iter(BTreeSet::from_iter(all.filter(is_wanted).chain(twice))),
            1,
        )
    }

    pub fn play_every_pair(&mut self, lab: &mut Lab) {
        let mut wanted = self.wanted_pairs();
        let all = wanted.clone();
        while !wanted.is_empty() && self.played.len() < MOST_GAMES && !lab.has_had_enough() {
            let mut plan = Vec::from_iter(
                wanted
                    .iter()
                    .chain(all.iter().cycle())
                    .copied()
                    .take(self.layout.keys.len()),
            );
            if let (true, [first, .., last]) = (self.layout.tells_later(), &mut plan[..]) {
                *last = *first;
            }
            let played = self.play(lab, &plan, false);
            // The pair at which a game left its plan counts as seen, so that it is not tried without end.
            let seen = Vec::from_iter(
                played
                    .rounds
                    .iter()
                    .map(|round| round.0)
                    .chain(plan.get(played.rounds.len()).copied()),
            );
            wanted.retain(|pair| !seen.contains(pair));
        }
    }

    /// Plays games with margins of -2 to 2, with few ties and with many, and games in which all rounds end alike.
    pub fn play_every_ending(&mut self, lab: &mut Lab) {
        let rounds = self.layout.keys.len();
        let mut all = BTreeSet::from([[rounds, 0, 0], [0, rounds, 0], [0, 0, rounds]]);
        for (margin, share) in
            (0..=2.min(rounds)).flat_map(|margin| [2, 5].map(|share| (margin, share)))
        {
            let fewer = (rounds - margin) / share;
            let ties = rounds - margin - 2 * fewer;
            all.extend([[fewer + margin, fewer, ties], [fewer, fewer + margin, ties]]);
        }
        let clear = self.clear_pairs();
        for (number, counts) in all.into_iter().enumerate() {
            let plan: Option<Vec<Pair>> = (0..3)
                .flat_map(|outcome| vec![clear[outcome]; counts[outcome]])
                .collect();
            if let Some(plan) = plan.filter(|_| !lab.has_had_enough()) {
                let mut plan = shuffled(plan, number);
                // A last round is easier to tell from the ending if another was like it.
                let is_single = plan
                    .iter()
                    .filter(|pair| Some(*pair) == plan.last())
                    .count()
                    == 1;
                plan.rotate_right(is_single.into());
                self.play(lab, &plan, true);
            }
        }
    }

    /// A pair of rolls for a win of each die, and one for a tie. The first die wins by more, so that the sums of the
    /// rolls do not tell the winner.
    fn clear_pairs(&self) -> [Option<Pair>; 3] {
        let span = self.dice[0]
            .range()
            .map_or(0.0, |faces| faces.end() - faces.start());
        [(span - 2.0).max(2.0), -2.0, 0.0].map(|margin| {
            let rounds = self.played.iter().flat_map(|played| &played.rounds);
            let margins = rounds.filter_map(|round| {
                self.rolls(round.0)
                    .map(|[one, other]| (round.0, one - other))
            });
            let fitting =
                margins.filter(|(_, own)| own.partial_cmp(&0.0) == margin.partial_cmp(&0.0));
            fitting
                .min_by_key(|(_, own)| (own - margin).abs() as i64)
                .map(|found| found.0)
        })
    }

    fn play(&mut self, lab: &mut Lab, plan: &[Pair], is_clear: bool) -> &Played {
        let (mut player, mut chosen) = (self.layout.player.clone(), HashMap::new());
        player.variety = if is_clear {
            0
        } else {
            self.played.len() as u32
        };
        let keys = &self.layout.keys;
        // A die that is rolled once keeps its first pick.
        let pairs =
            Vec::from_iter(keys.iter().zip(plan).map(|(keys, pair)| {
                [0, 1].map(|die| *chosen.entry(&keys[die]).or_insert(pair[die]))
            }));
        for (keys, pair) in keys.iter().zip(&pairs) {
            player.picks.extend(
                (0..2).map(|die| (keys[die].clone(), self.dice[die].tries[pair[die]].pick)),
            );
        }
        let run = lab.run(&mut player, Detail::Turns);
        lab.expect_good_ending(&run);
        let made: HashMap<_, _> = keys_of(&run)
            .into_iter()
            .zip(run.draws.iter().map(|draw| draw.made))
            .collect();
        let said = self
            .layout
            .rounds(&run, &self.reader)
            .into_iter()
            .take(self.layout.steady_rounds(&run));
        let round = |(number, range): (usize, _)| {
            (
                pairs[number],
                keys[number].each_ref().map(|key| *made.get(key)?),
                range,
            )
        };
        self.played.push(Played {
            rounds: said.enumerate().map(round).collect(),
            run,
            is_clear,
        });
        &self.played[self.played.len() - 1]
    }

    pub fn rounds_said(&self) -> Vec<Excerpt> {
        let said = |played: &Played| {
            Vec::from_iter(
                played
                    .rounds
                    .iter()
                    .map(|round| played.run.excerpt(round.2.clone())),
            )
        };
        self.played.iter().flat_map(said).collect()
    }

    /// Gives each try its number, and returns the rounds whose rolls are then known.
    pub fn read_dice(&mut self, reader: &Reader) -> Vec<Round> {
        let said = |played: &Played| {
            Vec::from_iter(played.rounds.iter().map(|(pair, made, range)| {
                (
                    *pair,
                    *made,
                    Said::new(reader, played.run.excerpt(range.clone())),
                )
            }))
        };
        let rounds = Vec::from_iter(self.played.iter().flat_map(said));
        let samples = rounds.iter().map(|(pair, made, said)| Sample {
            picks: *pair,
            made: *made,
            said,
        });
        Chance::read_pair(&mut self.dice, &Vec::from_iter(samples));
        rounds
            .into_iter()
            .filter_map(|(pair, _, said)| {
                Some(Round {
                    rolls: self.rolls(pair)?,
                    said,
                })
            })
            .collect()
    }

    fn rolls(&self, pair: Pair) -> Option<[f64; 2]> {
        Some([
            self.dice[0].tries[pair[0]].number?,
            self.dice[1].tries[pair[1]].number?,
        ])
    }

    pub fn lengths(&self) -> Vec<(usize, Excerpt)> {
        let whole = self
            .played
            .iter()
            .map(|played| &played.run)
            .filter(|run| !run.went_wrong());
        [&self.layout.usual]
            .into_iter()
            .chain(whole)
            .map(|run| (self.layout.length(run), run.all()))
            .collect()
    }

    pub fn games(&self, reader: &Reader) -> Vec<Game> {
        let rounds = self.layout.keys.len();
        let game = |played: &Played| {
            let last = &played
                .rounds
                .get(rounds - 1)
                .filter(|_| {
                    self.layout.length(&played.run) <= self.layout.length(&self.layout.usual)
                })?
                .2;
            let mut counts = [0; 3];
            for round in &played.rounds {
                let [one, other] = self.rolls(round.0)?;
                let orders = [Ordering::Greater, Ordering::Less, Ordering::Equal];
                counts[orders
                    .iter()
                    .position(|order| *order == one.total_cmp(&other))?] += 1;
            }
            let [totals, ending] = [last.start, last.end]
                .map(|start| Said::new(reader, played.run.excerpt(start..usize::MAX)));
            Some(Game {
                counts,
                totals,
                ending,
                is_clear: played.is_clear,
            })
        };
        let mut games = Vec::from_iter(self.played.iter().filter_map(game));
        let numbers = |game: &Game| {
            Vec::from_iter(
                game.ending
                    .pieces
                    .iter()
                    .flat_map(|piece| piece.numbers.clone()),
            )
        };
        if games.iter().any(|game| numbers(game) != numbers(&games[0])) {
            games
                .iter_mut()
                .for_each(|game| game.totals = game.ending.clone());
        }
        games
    }
}
