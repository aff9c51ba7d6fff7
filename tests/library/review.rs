//! The review against every way that a small game can go.

use std::collections::HashMap;

use oddsbox::app::catalog::Rules;
use oddsbox::app::dialogue::{Answer, Dialogue, Intro, Name, State};
use oddsbox::app::history::Record;
use oddsbox::app::review::Review;
use oddsbox::chance::Seed;
use oddsbox::games::{Outcome, dice, guess, random};

/// `choose` gives the answer at each step, and the states before them are returned with the review.
fn reviewed<T>(
    rules: Rules,
    seed: i64,
    mut choose: impl FnMut(State, usize) -> (T, Answer),
) -> (Vec<T>, Review) {
    let (seed, mut states) = (Seed::Split(seed), Vec::new());
    let mut dialogue = Dialogue::start(
        rules,
        seed.generator(),
        Intro {
            name: Name::new("Ada"),
            welcomed: true,
            again: true,
        },
    );
    while dialogue.outcome().is_none() {
        assert!(states.len() < 100);
        let (state, answer) = choose(dialogue.state(), states.len());
        states.push(state);
        dialogue.answer(answer);
    }
    let record = Record {
        id: 1,
        time: Default::default(),
        rules,
        seed,
        moves: dialogue.moves().to_vec(),
        name: None,
        outcome: dialogue.outcome().unwrap(),
        score: dialogue.score(),
        hint: false,
        chosen_seed: true,
    };
    (states, Review::of(record).unwrap())
}

fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() < 1e-12,
        "{found} is not {expected}"
    );
}

/// How many of the `secrets` are found by guessing `number`, and then trying every way on.
fn found_with(secrets: &[u32], number: u32, guesses: u32) -> usize {
    let (lower, rest): (Vec<u32>, Vec<u32>) = secrets.iter().partition(|&&secret| secret < number);
    let (hit, higher): (Vec<u32>, Vec<u32>) = rest.iter().partition(|&&secret| secret == number);
    hit.len() + most_found(&lower, guesses - 1) + most_found(&higher, guesses - 1)
}

fn most_found(secrets: &[u32], guesses: u32) -> usize {
    secrets
        .iter()
        .filter(|_| guesses > 0)
        .map(|&number| found_with(secrets, number, guesses))
        .max()
        .unwrap_or(0)
}

#[test]
fn each_guess_is_worth_what_trying_everything_gives() {
    let rules = guess::Rules::new(2..=12, 3).unwrap();
    for seed in 0..40 {
        let (games, review) = reviewed(Rules::Guess(rules), seed, |state, step| {
            let State::Guess(game) = state else {
                unreachable!()
            };
            let number = 2 + (seed as u32 + 4 * step as u32) % 11;
            ((game.clone(), number), Answer::Number(number))
        });
        assert_eq!(games.len(), review.chances.moves.len());
        for ((game, number), choice) in games.iter().zip(&review.chances.moves) {
            let secrets = Vec::from_iter(game.possible());
            assert_close(
                choice.chance * secrets.len() as f64,
                found_with(&secrets, *number, game.guesses_left()) as f64,
            );
            assert_close(
                choice.best * secrets.len() as f64,
                most_found(&secrets, game.guesses_left()) as f64,
            );
        }
    }
}

/// In four turns of 0 to 3 points, with a bonus of half.
fn ending_and_playing_on(turn: u32, player: u32, computer: u32) -> [f64; 2] {
    let after = |draws: u32| match (player + draws / 4, computer + draws % 4) {
        (player, computer) if turn == 4 => f64::from(player > computer),
        (player, computer) => ending_and_playing_on(turn + 1, player, computer)
            .into_iter()
            .fold(0.0, f64::max),
    };
    [
        f64::from(player > computer + computer / 2),
        (0..16).map(after).sum::<f64>() / 16.0,
    ]
}

#[test]
fn each_choice_at_a_turn_is_worth_what_trying_everything_gives() {
    for seed in 0..40 {
        let (positions, review) = reviewed(
            Rules::Random(random::Rules::new(4, 3, 50).unwrap()),
            seed,
            |state, step| {
                let State::Random(game) = state else {
                    unreachable!()
                };
                let plays_on = step < seed as usize % 5;
                (
                    (game.position().unwrap(), plays_on),
                    if plays_on { Answer::Yes } else { Answer::No },
                )
            },
        );
        assert_eq!(positions.len(), review.chances.moves.len());
        for ((position, played_on), choice) in positions.iter().zip(&review.chances.moves) {
            let options = ending_and_playing_on(position.turn, position.player, position.computer);
            assert_close(choice.chance, options[usize::from(*played_on)]);
            assert_close(choice.best, options[0].max(options[1]));
        }
    }
}

/// With three-sided dice.
fn dice_chance(margin: i32, rounds: usize) -> f64 {
    match rounds {
        0 => f64::from(margin > 0),
        _ => {
            (0..9_i32)
                .map(|rolls| dice_chance(margin + (rolls / 3 - rolls % 3).signum(), rounds - 1))
                .sum::<f64>()
                / 9.0
        }
    }
}

#[test]
fn the_dice_game_gets_the_line_alone() {
    for seed in 0..20 {
        let (margins, review) = reviewed(
            Rules::Dice(dice::Rules::new(4, 3).unwrap()),
            seed,
            |state, _| {
                let State::Dice(game) = state else {
                    unreachable!()
                };
                (game.margin(), Answer::Yes)
            },
        );
        assert!(review.chances.moves.is_empty() && review.chances.line.len() == 5);
        for (played, &margin) in margins.iter().enumerate() {
            assert_close(review.chances.line[played], dice_chance(margin, 4 - played));
        }
    }
}

/// Every secret, and every order of guesses, when two guesses always suffice and when they do not.
#[test]
fn each_sentence_of_the_summary_is_true_in_every_small_game() {
    for (max, seed, order) in (2..5_u32).flat_map(|max| {
        (0..30).flat_map(move |seed| (0..25_u32).map(move |order| (max, seed, order)))
    }) {
        let numbers = [order % 5, order / 5];
        if numbers[0] == numbers[1] || numbers.iter().any(|&number| number > max) {
            continue;
        }
        let (steps, review) = reviewed(
            Rules::Guess(guess::Rules::new(0..=max, 2).unwrap()),
            seed,
            |state, step| {
                let State::Guess(game) = state else {
                    unreachable!()
                };
                (
                    (
                        Vec::from_iter(game.possible()),
                        numbers[step],
                        game.guesses_left(),
                    ),
                    Answer::Number(numbers[step]),
                )
            },
        );
        let is_mistake = |(secrets, number, left): &&(Vec<u32>, u32, u32)| {
            found_with(secrets, *number, *left) < most_found(secrets, *left)
        };
        let was_sure =
            |(secrets, _, left): &(Vec<u32>, u32, u32)| most_found(secrets, *left) == secrets.len();
        let (is_won, has_mistake) = (
            review.record.outcome == Outcome::Player,
            steps.iter().any(|it| is_mistake(&it)),
        );
        assert_says(
            &review,
            [
                ("always wins", max == 2),
                ("No move of yours", !has_mistake),
                (
                    "ruled out",
                    steps
                        .iter()
                        .any(|(secrets, number, _)| !secrets.contains(number)),
                ),
                ("lucky hit", is_won && steps[steps.len() - 1].0.len() > 1),
                ("sure win", !is_won && steps.iter().any(was_sure)),
                ("bad luck", !is_won && !has_mistake),
            ],
        );
    }
}

/// All 256 ways that two turns of 0 to 3 points can go, ended before either turn or played out.
#[test]
fn each_sentence_of_the_summary_is_true_in_every_small_random_game() {
    let rules = Rules::Random(random::Rules::new(2, 3, 50).unwrap());
    let mut seeds = HashMap::new();
    for seed in 0..5000 {
        let mut chance = Seed::Split(seed).generator();
        seeds.insert([(); 4].map(|()| chance.next_int(4)), seed);
    }
    assert_eq!(seeds.len(), 256);
    for (seed, turns) in seeds
        .into_values()
        .flat_map(|seed| [0, 1, 2].map(|turns| (seed, turns)))
    {
        let (moves, review) = reviewed(rules, seed, |state, step| {
            let State::Random(game) = state else {
                unreachable!()
            };
            let at = game.position().unwrap();
            // These two turns are like the last two of four.
            let [ending, playing_on] = ending_and_playing_on(at.turn + 2, at.player, at.computer);
            let (chance, answer) = if step < turns {
                (playing_on, Answer::Yes)
            } else {
                (ending, Answer::No)
            };
            ((chance, ending.max(playing_on)), answer)
        });
        let is_won = review.record.outcome == Outcome::Player;
        let has_mistake = moves.iter().any(|(chance, best)| chance < best);
        let was_sure = moves.iter().any(|&(_, best)| best == 1.0);
        assert_says(
            &review,
            [
                ("always wins", false),
                ("No move of yours", !has_mistake),
                ("ruled out", false),
                ("lucky hit", false),
                ("sure win", !is_won && was_sure),
                ("bad luck", !is_won && !has_mistake),
            ],
        );
    }
}

fn assert_says(review: &Review, claims: [(&str, bool); 6]) {
    for (words, is_true) in claims {
        assert_eq!(
            review.verdict().contains(words),
            is_true,
            "{words}: {:?}",
            review.record
        );
    }
}
