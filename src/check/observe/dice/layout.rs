//! Finds out which of a program's draws are its dice, and where its rounds start and end.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use super::Obstacle;
use super::player::{Key, Player};
use crate::check::handout::Handout;
use crate::check::read::{Choices, Piece, Reader};
use crate::check::run::{Detail, Ending, Excerpt, Lab, Pick, Transcript, Turn};

/// More draws than a program needs, even one that makes new dice for each round.
const MOST_DRAWS: usize = 1000;

pub struct Layout<'a> {
    /// A player whose answers get through a game. `usual` is that game.
    pub player: Player<'a>,
    pub usual: Rc<Transcript>,
    /// Each round's two draws. A die that is not rolled anew keeps its key.
    pub keys: Vec<[Key; 2]>,
    pub round_loop: Option<usize>,
    /// For a program that tells its rounds after the loop: the line of the first round's first roll.
    first_line: Option<usize>,
}

/// A draw's index in the run, and the offset at which it first changes the text.
type Roll = (usize, usize);

impl<'a> Layout<'a> {
    pub fn find(lab: &mut Lab, handout: &'a Handout) -> Result<Self, (Obstacle, Excerpt)> {
        let (player, usual) = way_through(lab, handout);
        lab.expect_good_ending(&usual);
        let mut layout = Self {
            player,
            usual,
            keys: Vec::new(),
            round_loop: None,
            first_line: None,
        };
        let rounds = layout.find_rounds(lab, handout.number("rounds") as usize);
        let rounds = rounds.map_err(|obstacle| (obstacle, layout.usual.all()))?;
        let keys = keys_of(&layout.usual);
        layout.keys = rounds
            .iter()
            .map(|pair| pair.map(|draw| keys[draw].clone()))
            .collect();
        if layout
            .turns(&layout.usual)
            .iter()
            .all(|turn| turn.text.is_empty())
        {
            let at = rounds[0]
                .iter()
                .filter_map(|&draw| layout.effect_of(lab, draw, true))
                .min();
            let line = layout.usual.text[..at.unwrap_or(0)].matches('\n').count();
            let rounds_told = by_first_lines(
                &layout.usual.text,
                line,
                rounds.len(),
                &Reader::new(&handout.words),
            );
            layout.first_line = Some(line).filter(|_| {
                rounds_told.len() == rounds.len() && at.is_some() || layout.round_loop.is_none()
            });
        }
        Ok(layout)
    }

    /// Whether the rounds are found in the text and not by a loop's turns. The last round's end is then known only from
    /// the rounds before it.
    pub fn tells_later(&self) -> bool {
        self.first_line.is_some()
    }

    pub fn is_rolled_anew(&self, die: usize) -> bool {
        self.keys.len() < 2 || self.keys[0][die] != self.keys[1][die]
    }

    fn find_rounds(&mut self, lab: &mut Lab, due: usize) -> Result<Vec<[usize; 2]>, Obstacle> {
        let (run, sides) = (self.usual.clone(), self.player.sides());
        let has_dice = run
            .draws
            .iter()
            .any(|draw| !draw.call.kind.is_for_variety(sides));
        let draws = Vec::from_iter(
            (0..run.draws.len())
                .filter(|&draw| !has_dice || !run.draws[draw].call.kind.is_for_variety(sides)),
        );
        match draws.len() {
            count if run.ending == Ending::Stopped && count < 2 * due => {
                return Err(Obstacle::UnknownQuestion);
            }
            0 => return Err(Obstacle::NoChance),
            _ if run.went_wrong() && !run.text.contains(char::is_numeric) => {
                return Err(Obstacle::NoRound);
            }
            count if count > MOST_DRAWS => return Err(Obstacle::TooManyRolls),
            _ => {}
        }
        let mut loops = Vec::from_iter(
            BTreeSet::from_iter(run.turns.iter().map(|turn| turn.of_loop))
                .into_iter()
                .map(|id| turns_of(&run, id)),
        );
        loops.retain(|turns| !turns.is_empty());
        loops.sort_by_key(|turns| {
            (
                turns.iter().all(|turn| turn.text.is_empty()),
                usize::MAX - turns.len(),
            )
        });

        // Most programs draw just two numbers in each turn of a loop, and none that matters before the loop.
        for turns in &loops {
            let pair = |turn: &&Turn| {
                <[usize; 2]>::try_from(Vec::from_iter(
                    draws
                        .iter()
                        .copied()
                        .filter(|draw| turn.draws.contains(draw)),
                ))
                .ok()
            };
            let mut pairs: Vec<_> = turns.iter().map_while(pair).collect();
            let is_whole =
                pairs.len() == turns.len() || run.went_wrong() && pairs.len() + 1 == turns.len();
            let mut earlier = draws
                .iter()
                .take_while(|&&draw| draw < turns[0].draws.start);
            let is_told_later = turns[0].text.is_empty()
                && loops
                    .iter()
                    .any(|other| other.len() == turns.len() && !other[0].text.is_empty());
            if is_whole
                && !pairs.is_empty()
                && !is_told_later
                && earlier.all(|&draw| self.effect_of(lab, draw, true).is_none())
            {
                self.round_loop = Some(turns[0].of_loop);
                return Ok(std::mem::take(&mut pairs));
            }
        }
        let mut rolls_by = |in_numbers| {
            Vec::from_iter(
                draws
                    .iter()
                    .filter_map(|&draw| Some((draw, self.effect_of(lab, draw, in_numbers)?))),
            )
        };
        let mut rolls = Some(rolls_by(true))
            .filter(|rolls| !rolls.is_empty())
            .unwrap_or_else(|| rolls_by(false));
        if let Some((id, rounds)) = loops
            .iter()
            .find_map(|turns| Some((turns[0].of_loop, rounds_of(turns, &rolls, &run)?)))
        {
            self.round_loop = Some(id);
            return Ok(rounds);
        }
        let has_all_turns = loops
            .iter()
            .any(|turns| turns.len() == due && !turns[0].text.is_empty());
        let has_one_die = run.draws[draws[0]]
            .call
            .kind
            .size()
            .is_none_or(|size| size <= sides.into());
        match rolls.len() {
            0 if draws.len() < due => Err(Obstacle::NoRound),
            count if count == due && has_all_turns && has_one_die => {
                Err(Obstacle::OneRollEachRound)
            }
            count if count == 0 || count % 2 == 1 || has_all_turns && count != 2 * due => {
                Err(Obstacle::OddRolls(count))
            }
            _ => {
                rolls.sort_by_key(|roll| roll.1);
                Ok(rolls
                    .chunks(2)
                    .map(|pair| [pair[0].0.min(pair[1].0), pair[0].0.max(pair[1].0)])
                    .collect())
            }
        }
    }

    /// Where the text first changes if only this `draw` is changed. With `in_numbers`, the digits must change too.
    fn effect_of(&self, lab: &mut Lab, draw: usize, in_numbers: bool) -> Option<usize> {
        let (usual, sides) = (&self.usual.text, self.player.sides());
        let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
        [Pick::bottom(sides), Pick::top(sides)]
            .into_iter()
            .find_map(|pick| {
                let mut player = self.player.clone();
                player
                    .picks
                    .insert(keys_of(&self.usual).swap_remove(draw), pick);
                let other = &lab.run(&mut player, Detail::Plain).text;
                let same = usual
                    .bytes()
                    .zip(other.bytes())
                    .take_while(|(one, other)| one == other)
                    .count();
                let differs = if in_numbers {
                    digits(usual) != digits(other)
                } else {
                    usual != other
                };
                differs.then_some(usual.floor_char_boundary(same))
            })
    }

    fn turns<'r>(&self, run: &'r Transcript) -> Vec<&'r Turn> {
        self.round_loop.map_or(Vec::new(), |id| turns_of(run, id))
    }

    /// How many rounds a `run` played.
    pub fn length(&self, run: &Transcript) -> usize {
        self.round_loop
            .map_or(self.keys.len(), |_| self.turns(run).len())
    }

    /// How many of a run's first rounds made their draws as planned, and came to their end.
    pub fn steady_rounds(&self, run: &Transcript) -> usize {
        let is_a_roll = |run: &Transcript, draw: usize| {
            self.keys[0]
                .iter()
                .any(|key| key.0.kind == run.draws[draw].call.kind)
        };
        let rolls = |run: &Transcript, draws: Range<usize>| {
            draws.filter(|&draw| is_a_roll(run, draw)).count()
        };
        if self.round_loop.is_none() {
            let [own, usual] = [run, &self.usual].map(|run| rolls(run, 0..run.draws.len()));
            return if own == usual { self.keys.len() } else { 0 };
        }
        let (turns, usual) = (self.turns(run), self.turns(&self.usual));
        let is_steady = |(own, usual): &(&&Turn, &Turn)| {
            rolls(run, own.draws.clone()) == rolls(&self.usual, usual.draws.clone())
        };
        let steady = turns.iter().zip(usual).take_while(is_steady).count();
        let is_cut_off = run.went_wrong() && steady == turns.len() && steady < self.keys.len();
        steady
            .saturating_sub(is_cut_off.into())
            .min(self.keys.len())
    }

    /// What each round of a `run` said. The ending follows the last.
    pub fn rounds(&self, run: &Transcript, reader: &Reader) -> Vec<Range<usize>> {
        match self.first_line {
            None => self
                .turns(run)
                .iter()
                .map(|turn| turn.text.clone())
                .collect(),
            Some(line) => by_first_lines(&run.text, line, self.keys.len(), reader),
        }
    }
}

fn way_through<'a>(lab: &mut Lab, handout: &'a Handout) -> (Player<'a>, Rc<Transcript>) {
    let mut play = |style| {
        let player = Player::new(handout, style);
        (player.clone(), lab.run(&mut player.clone(), Detail::Turns))
    };
    let gets_through = |(_, run): &(Player, Rc<Transcript>)| {
        run.questions.is_empty() || run.ending == Ending::Finished && run.draws.len() > 2
    };
    let first = play(0);
    let mut others = (1..Choices::STYLES)
        .take_while(|_| !gets_through(&first))
        .map(play);
    others.find(gets_through).unwrap_or(first)
}

pub fn keys_of(run: &Transcript) -> Vec<Key> {
    let mut times = HashMap::new();
    let mut count = |call| {
        *times
            .entry(call)
            .and_modify(|times| *times += 1)
            .or_insert(0)
    };
    run.draws
        .iter()
        .map(|draw| (draw.call.clone(), count(&draw.call)))
        .collect()
}

/// The turns of loop `id`. A last turn in which nothing happens only leaves the loop, and is dropped.
fn turns_of(run: &Transcript, id: usize) -> Vec<&Turn> {
    let mut turns = Vec::from_iter(run.turns.iter().filter(|turn| turn.of_loop == id));
    turns.pop_if(|turn| turn.text.is_empty() && turn.draws.is_empty());
    turns
}

/// Each round's two draws, if these `turns` tell the rounds: the first shows two rolls, and all later ones show equally
/// many new rolls.
fn rounds_of(turns: &[&Turn], rolls: &[Roll], run: &Transcript) -> Option<Vec<[usize; 2]>> {
    let told_in = |turn: &&Turn| {
        Vec::from_iter(
            rolls
                .iter()
                .filter(|roll| turn.text.contains(&roll.1))
                .map(|roll| roll.0),
        )
    };
    let told = Vec::from_iter(turns.iter().map(told_in));
    let is_regular = told[1..].iter().all(|new| new.len() == told[1].len())
        && told.concat().len() == rolls.len();
    let mut rounds = vec![
        <[usize; 2]>::try_from(&told[0][..])
            .ok()
            .filter(|_| is_regular)?,
    ];
    for new in &told[1..] {
        let [first, second] = rounds[0];
        rounds.push(match new[..] {
            [] => [first, second],
            [one] if run.draws[one].call == run.draws[second].call => [first, one],
            [one] => [one, second],
            _ => new[..].try_into().ok()?,
        });
    }
    Some(rounds)
}

/// Cuts the `text` into rounds, each at a line that begins with the same words as the first round's.
fn by_first_lines(
    text: &str,
    first_line: usize,
    rounds: usize,
    reader: &Reader,
) -> Vec<Range<usize>> {
    let start: usize = text
        .split_inclusive('\n')
        .take(first_line)
        .map(str::len)
        .sum();
    let pieces = reader.text(&text[start..]).pieces;
    let words = Vec::from_iter(
        pieces
            .iter()
            .take(1)
            .flat_map(|piece| piece.wording.split(' ')),
    );
    let starts_with = |length: usize| {
        let alike = pieces
            .iter()
            .filter(|piece| piece.wording.starts_with(&words[..length].join(" ")));
        Vec::from_iter(alike.map(|piece| start + piece.range.start))
    };
    let alike = (0..=words.len())
        .rev()
        .map(starts_with)
        .find(|starts| starts.len() >= rounds)
        .unwrap_or_default();
    let starts = Vec::from_iter(
        alike
            .iter()
            .copied()
            .step_by((alike.len() / rounds).max(1))
            .take(rounds),
    );
    let mut ranges = Vec::from_iter(starts.windows(2).map(|pair| pair[0]..pair[1]));
    // The last round goes on for as long as its wordings occur in earlier rounds too.
    let Some(&last) = starts.last() else {
        return ranges;
    };
    let (earlier, later) =
        pieces.split_at(pieces.partition_point(|it| start + it.range.start < last));
    let is_own = |(place, piece): &(usize, &Piece)| {
        *place == 0 || earlier.iter().any(|other| other.wording == piece.wording)
    };
    let most = earlier.len().div_ceil(ranges.len().max(1));
    let end = later
        .iter()
        .enumerate()
        .take(most)
        .take_while(is_own)
        .last();
    ranges.push(last..end.map_or(last, |(_, piece)| start + piece.range.end));
    ranges
}
