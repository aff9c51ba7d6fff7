//! The nine lessons of docs/classroom.md, each with its answer folded away.

use yew::prelude::*;

use crate::widgets;

/// Each one's title, address, question and answer.
const LESSONS: [[&str; 4]; 9] = [
    [
        "A fair game that you win less than half the time",
        "#/odds/dice",
        "Why is the chance to win the Dice Game not 50%?",
        "Each side wins 45.9%, because 8.2% of games are ties.",
    ],
    [
        "Did our class match the odds?",
        "#/class",
        "Who won by the most, and how many in the class should do at least that well?",
        "A margin of 10 or more has a chance of 2.30%, so about every second class of 30 has one.",
    ],
    [
        "The law of large numbers",
        "#/odds/dice?seed=42&games=100",
        "How many more games does it take to make the 95% interval ten times narrower?",
        "A hundred times as many.",
    ],
    [
        "How many guesses are enough?",
        "#/compare/guess?vary=guesses=1..16",
        "Are four guesses enough for the 16 numbers from 0 to 15?",
        "No. Four guesses find only 15 of the 16, or 93.8%.",
    ],
    [
        "What is a choice worth?",
        "#/compare/random",
        "Both sides draw alike, and the bonus helps only the computer. Can you still win more than half?",
        "Yes. Best play wins 75.0%, against 49.8% for never ending.",
    ],
    [
        "How far ahead is enough?",
        "#/compare/random?vary=lead=1..200",
        "At which lead would you end the Random Game?",
        "The best lead is 18, which wins 65.3%. No fixed lead is right at every turn.",
    ],
    [
        "When is ending right?",
        "#/advise/random?turn=6&player=300&computer=280",
        "You lead 300 to 280 at turn 6. Should you end?",
        "No. Ending loses 300 to 322, and playing on wins 66.0%.",
    ],
    [
        "Find the rounding bug",
        "#/play/random?java-seed=130",
        "End this game after one turn. What should the computer have, and what does your own program say?",
        "115. A program that multiplies by 1.15 and casts to int has 114.",
    ],
    [
        "Is this die fair?",
        "#/fair?counts=5,8,9,8,10,20",
        "In 60 rolls, a die shows 20 sixes. How often would a fair die look this uneven?",
        "2.0% of the time, so there is reason to doubt it.",
    ],
];

pub fn lessons_screen() -> Html {
    let lesson = |(number, [title, href, question, answer]): (u32, [&'static str; 4])| {
        html! {
            <section class="card" translate="yes">
                <h2><a {href}>{format!("{number}. {title}")}</a></h2>
                <p>{question}</p>
                <details><summary>{"The answer"}</summary><p>{answer}</p></details>
            </section>
        }
    };
    html! {
        <>
            {widgets::heading("Lessons", "Have the class guess first. Then open the lesson, and see.")}
            <div class="lesson-list">{for (1..).zip(LESSONS).map(lesson)}</div>
        </>
    }
}
