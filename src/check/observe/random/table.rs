//! Plays planned games, and cuts each run into its games and turns.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::REFUSALS;
use super::game::Game;
use super::plans::{Deal, Plan};
use super::player::{Course, Player, Role, Script};
use crate::check::handout::Handout;
use crate::check::observe::Said;
use crate::check::read::{Piece, Reader};
use crate::check::run::{Detail, Ending, Lab, Transcript};

pub struct Table<'a, 'p> {
    pub lab: &'a mut Lab<'p>,
    pub handout: &'a Handout,
    pub reader: Reader,
    pub player: Player<'a>,
    /// The start of a game, with the roles of its questions.
    pub first: Option<(Rc<Transcript>, Vec<Role>)>,
    /// The wordings of what the program says between two turns.
    turn_wordings: BTreeSet<String>,
    /// The wording of the file's row for a turn.
    row_wording: Option<String>,
}

impl<'a, 'p> Table<'a, 'p> {
    pub fn new(lab: &'a mut Lab<'p>, handout: &'a Handout, reader: Reader) -> Self {
        Self {
            lab,
            handout,
            reader,
            player: Player::new(handout),
            first: None,
            turn_wordings: BTreeSet::new(),
            row_wording: None,
        }
    }

    /// Plays the `scripts`, and returns the run and the player, which has noted what it met.
    pub fn run(
        &mut self,
        mut player: Player<'a>,
        scripts: Vec<Script>,
    ) -> (Rc<Transcript>, Player<'a>) {
        player.scripts = scripts;
        (self.lab.run(&mut player, Detail::Plain), player)
    }

    /// Plays the `plans` in one run, and returns as many games as were started.
    pub fn play(&mut self, deal: &Deal, plans: &[Plan]) -> Vec<Game> {
        self.play_as(self.player.clone(), deal, plans).0
    }

    pub fn refuse(&mut self, deal: &Deal) -> (Game, usize) {
        let mut player = self.player.clone();
        player.refusals = REFUSALS;
        let (mut games, done) = self.play_as(player, deal, &[deal.ended_after(1, 0)]);
        let opening = done
            .roles
            .iter()
            .take_while(|role| !matches!(role, Role::Turn | Role::Again));
        (
            games.remove(0),
            opening.filter(|role| **role == Role::Ready).count(),
        )
    }

    fn play_as(
        &mut self,
        player: Player<'a>,
        deal: &Deal,
        plans: &[Plan],
    ) -> (Vec<Game>, Player<'a>) {
        let (run, done) = self.run(player, plans.iter().map(|plan| deal.script(plan)).collect());
        self.lab.expect_good_ending(&run);
        let (mut games, mut start, mut written) = (Vec::<Game>::new(), 0, String::new());
        for (number, (course, plan)) in done.courses.iter().zip(plans).enumerate() {
            let is_last = number + 1 == plans.len().min(done.courses.len());
            let game = self.cut(&run, start, (course, plan), is_last, &mut written);
            start = game.ending.excerpt.range.end;
            games.push(game);
        }
        (games, done)
    }

    pub fn learn_the_wordings(&mut self, longest: &Game) {
        let between = longest.said.iter().take(longest.points.len()).skip(1);
        self.turn_wordings = between
            .flat_map(|said| &said.pieces)
            .map(|piece| piece.wording.clone())
            .collect();
        let mut counts = HashMap::<&str, usize>::new();
        for piece in longest
            .file
            .iter()
            .flat_map(|file| &file.pieces)
            .filter(|piece| !piece.numbers.is_empty())
        {
            *counts.entry(&piece.wording).or_default() += 1;
        }
        let row = counts
            .into_iter()
            .filter(|(_, count)| *count >= longest.points.len())
            .max_by_key(|(wording, _)| (wording.len(), *wording));
        self.row_wording = row.map(|row| row.0.to_owned());
    }

    /// Cuts one game out of the `run`. `written` is what the file held after the game before.
    fn cut(
        &self,
        run: &Rc<Transcript>,
        start: usize,
        (course, plan): (&Course, &Plan),
        is_last: bool,
        written: &mut String,
    ) -> Game {
        let at = |question: usize| run.questions[question].at;
        let (end, ended_at) = (
            course.play_again.map_or(usize::MAX, at),
            course.ended_at.map(at),
        );
        let turns = Vec::from_iter(
            course
                .draws
                .chunks_exact(2)
                .map(|draws| run.draws[draws[0]].at),
        );
        let edges = [&[start], &turns[..], &[ended_at.unwrap_or(end)]].concat();
        let said = |from: usize, to: usize| Said::new(&self.reader, run.excerpt(from..to));
        let mut ending = said(ended_at.unwrap_or(edges[turns.len()]), end);

        // Some programs close their file only after the last question.
        let file = file_until(run, if is_last { usize::MAX } else { end });
        let own = file
            .strip_prefix(&**written)
            .filter(|own| !own.trim().is_empty())
            .unwrap_or(&file);
        for old in self.reader.text(&file[..file.len() - own.len()]).pieces {
            let place = ending
                .pieces
                .iter()
                .position(|piece| piece.wording == old.wording && piece.numbers == old.numbers);
            place.map(|place| ending.text.pieces.remove(place));
        }
        let own = (!own.trim().is_empty()).then(|| Said {
            text: self.reader.text(own),
            is_file: true,
            ..ending.clone()
        });
        *written = file;

        let mut result = ending.clone();
        let is_of_a_turn =
            |piece: &&Piece| ended_at.is_none() && self.turn_wordings.contains(&piece.wording);
        result
            .text
            .pieces
            .drain(..ending.pieces.iter().take_while(is_of_a_turn).count());
        result
            .text
            .pieces
            .retain(|piece| Some(&piece.wording) != self.row_wording.as_ref());
        let is_over = course.play_again.is_some() || run.ending == Ending::Finished;
        Game {
            points: plan.points[..turns.len()].to_vec(),
            said: edges
                .windows(2)
                .map(|pair| said(pair[0], pair[1]))
                .collect(),
            offers: (0..=turns.len())
                .map(|played| Some(course.offers.iter().find(|offer| offer.0 == played)?.1))
                .collect(),
            file: own,
            play_again: course.play_again,
            is_ended: ended_at.is_some(),
            is_as_planned: is_over
                && turns.len() == plan.points.len()
                && ended_at.is_some() == plan.is_ended,
            ending,
            result,
            is_over,
        }
    }
}

/// Takes each file's last contents up to `end` that were not empty, and returns those with the most digits.
fn file_until(run: &Transcript, end: usize) -> String {
    let latest = run
        .files
        .iter()
        .filter(|files| files.0 <= end)
        .flat_map(|files| &files.1)
        .filter(|(_, text)| !text.is_empty());
    let files = std::collections::BTreeMap::from_iter(latest);
    files
        .into_values()
        .max_by_key(|text| text.matches(char::is_numeric).count())
        .map_or(String::new(), |text| text.replace('\r', ""))
}
