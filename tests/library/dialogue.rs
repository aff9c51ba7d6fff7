//! One suite for all three games: whatever is answered, the game ends and its totals add up.

use oddsbox::app::catalog::Rules;
use oddsbox::app::dialogue::{
    Answer, Dialogue, Intro, Message, Progress, Question, State, dice, guess, random,
};
use oddsbox::chance::JavaRandom;
use oddsbox::games::Outcome;
use proptest::prelude::*;

use crate::support::{any_rules, seeded};

/// Plays `texts`, then sensible answers to the end, and returns all that was said.
fn play(rules: Rules, seed: i64, texts: &[String]) -> (Dialogue, Vec<Message>) {
    let mut dialogue = Dialogue::start(rules, JavaRandom::new(seed), Intro::default());
    let sensible = (0..=110).map(|number| [number.to_string(), "yes".to_owned()]);
    for text in texts.iter().cloned().chain(sensible.flatten()) {
        if dialogue.outcome().is_some() {
            break;
        }
        let snapshot = |dialogue: &Dialogue| {
            let (chance, question) = (dialogue.generator(), dialogue.question());
            format!("{:?} {chance:?} {question:?}", dialogue.state())
        };
        let before = snapshot(&dialogue);
        let answer = Answer::read(&text, dialogue.question().unwrap());
        if dialogue.answer(answer) != Progress::Moved {
            assert_eq!(snapshot(&dialogue), before, "{text:?} spent something");
        }
    }
    let said = dialogue.take_messages();
    (dialogue, said)
}

/// The player's and the computer's score, added up from the messages alone.
fn scores_as_told(said: &[Message]) -> (u32, u32) {
    let scores = said.iter().map(|message| match message {
        Message::Dice(dice::Message::RoundResult(Outcome::Player))
        | Message::Guess(guess::Message::Won { .. }) => (1, 0),
        Message::Dice(dice::Message::RoundResult(Outcome::Computer))
        | Message::Guess(guess::Message::Lost { .. }) => (0, 1),
        Message::Random(random::Message::Scored { points, .. }) => (points.player, points.computer),
        Message::Random(random::Message::Bonus { points, .. }) => (0, *points),
        _ => (0, 0),
    });
    scores.fold((0, 0), |sum, score| (sum.0 + score.0, sum.1 + score.1))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_answers_lead_to_an_end_whose_totals_add_up(
        rules in any_rules(100),
        seed: i64,
        texts in prop::collection::vec("y|y|y|n|q|\\?|-?[0-9]{1,2}|[0-9]{30}|(?s:.{0,9})", 0..30),
    ) {
        let (dialogue, said) = play(rules, seed, &texts);
        let (player, computer) = scores_as_told(&said);
        let winner = [Outcome::Computer, Outcome::Tie, Outcome::Player];
        prop_assert_eq!(dialogue.outcome(), Some(winner[(player.cmp(&computer) as i8 + 1) as usize]));
        match dialogue.state() {
            State::Dice(game) => {
                prop_assert_eq!(player + computer + game.count(Outcome::Tie), game.rules().rounds());
            }
            State::Guess(game) => {
                prop_assert!(game.guessed().len() as u32 <= game.rules().guesses());
                prop_assert!(game.possible().contains(&game.secret().unwrap()));
            }
            State::Random(game) => {
                prop_assert_eq!((game.totals().player, game.totals().computer), (player, computer));
            }
        }
        let is_clean = |message: &Message| {
            !message.to_string().contains(|c: char| c.is_control() && c != '\n')
        };
        prop_assert!(said.iter().all(is_clean));
    }
}

#[test]
fn a_name_has_1_to_60_visible_characters() {
    let fits = |text: &str| matches!(Answer::read(text, &Question::Name), Answer::Name(_));
    assert!(fits("q") && fits(&"李".repeat(60)) && fits(&"e\u{301}".repeat(60)));
    assert!(!fits(" ") && !fits("\u{7}\u{200B}") && !fits(&"a".repeat(61)));
}
