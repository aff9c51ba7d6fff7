//! Result codes, and advice against a count of every game.

use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::dialogue::{Answer, Name, Question};
use oddsbox::app::history::Record;
use oddsbox::app::history::code::Code;
use oddsbox::app::lessons::advise::{Advice, Grid};
use oddsbox::app::lessons::pool::Pool;
use oddsbox::app::play::{Deal, Host, Session};
use oddsbox::chance::Seed;
use oddsbox::games::random::{self, Position};
use proptest::prelude::*;

use crate::support::{any_rules, seeded};

struct Keeper(Option<Record>);

impl Host for Keeper {
    fn now(&self) -> jiff::Timestamp {
        jiff::Timestamp::UNIX_EPOCH
    }

    fn record(&mut self, record: Record) -> anyhow::Result<()> {
        self.0 = Some(record);
        Ok(())
    }
}

/// A game that guesses from the top down, or ends after `turns`.
fn played(rules: Rules, seed: Seed, turns: u32, is_chosen: bool) -> Record {
    let mut session = Session::new(Keeper(None), Deal { seed, is_chosen });
    session.intro.name = Name::new("Ada");
    let mut game = session.start(rules, true);
    for step in 0.. {
        if let Some(record) = session.host.0.take() {
            return Record {
                name: None,
                ..record
            };
        }
        let answer = match game.dialogue().question() {
            Some(&Question::Guess(rules)) => Answer::Number(rules.max() - step),
            Some(Question::KeepPlaying) if step == turns => Answer::No,
            _ => Answer::Yes,
        };
        session.answer(&mut game, answer);
    }
    unreachable!()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_comes_back_from_its_code(rules in any_rules(u32::MAX), seed: i64, turns in 0..120_u32, flags: [bool; 3]) {
        let seed = if flags[0] { Seed::Java(seed) } else { Seed::Split(seed) };
        let record = Record { hint: flags[1], ..played(rules, seed, turns, flags[2]) };
        let code = record.code().unwrap().to_lowercase();
        prop_assert_eq!(Code::parse(&code).and_then(|code| code.play()).unwrap().0, record);
    }
}

#[test]
fn a_code_is_short_and_every_slip_of_one_character_or_cut_is_caught() {
    for game in GameKind::ALL {
        let code = played(game.default_rules(), Seed::Split(i64::MIN + 1), 10, false)
            .code()
            .unwrap();
        assert!(code.len() <= 48, "{code}");
        for place in 0..code.len() {
            let (before, after) = (&code[..place], &code[place + 1..]);
            let others = ('A'..='Z')
                .chain('0'..='9')
                .chain(['-'])
                .map(|letter| format!("{before}{letter}{after}"));
            for slip in others.filter(|slip| *slip != code) {
                let mut pool = Pool::default();
                assert!(
                    pool.read("chat", slip.lines())
                        == (pool.warnings().is_empty() && pool.passed_over().is_none()),
                    "{slip}"
                );
                assert!(place < "ODDS1-".len() || pool.groups().is_empty(), "{slip}");
            }
            assert!(
                Code::parse(before).is_err() && Code::parse(&format!("{before}{after}")).is_err()
            );
        }
    }
}

#[test]
fn a_pool_takes_only_so_many_sets_of_rules() {
    let mut pool = Pool::default();
    for rounds in 1..=60 {
        let rules = Rules::Dice(oddsbox::games::dice::Rules::new(rounds, 6).unwrap());
        pool.add_record(&played(rules, Seed::Split(1), 0, false));
    }
    assert!(pool.groups().len() == 50 && pool.warnings()[0].starts_with("10 results left out"));
}

/// Four turns of 0 to 3 points and a bonus of 30%, by trying every draw and both choices.
fn playing_on(turn: u32, player: u32, computer: u32) -> f64 {
    let after = |draws: u32| match (player + draws / 4, computer + draws % 4) {
        (player, computer) if turn == 4 => f64::from(player > computer),
        (player, computer) => f64::from(player > computer + computer * 3 / 10).max(playing_on(
            turn + 1,
            player,
            computer,
        )),
    };
    (0..16).map(after).sum::<f64>() / 16.0
}

#[test]
fn advice_and_its_map_agree_with_every_game_of_small_rules() {
    let rules = random::Rules::new(4, 3, 30).unwrap();
    for turn in 1..=4 {
        let grid = std::iter::repeat_with(Grid::in_steps(rules, turn).unwrap())
            .flatten()
            .next()
            .unwrap();
        assert_eq!(grid.totals, Vec::from_iter(0..=3 * (turn - 1)));
        for (&player, &computer) in grid
            .totals
            .iter()
            .flat_map(|player| grid.totals.iter().map(move |computer| (player, computer)))
        {
            let advised = Advice::new(
                rules,
                Position {
                    turn,
                    player,
                    computer,
                },
            )
            .playing_on
            .unwrap();
            for found in [advised, grid.chances[computer as usize][player as usize]] {
                assert!((found - playing_on(turn, player, computer)).abs() < 1e-12);
            }
        }
    }
}
