//! A game on the page. Each game has a file that draws its view.

mod controls;
mod dice;
mod ending;
mod guess;
mod hint;
mod random;
mod review;
mod sitting;

use controls::{Controls, Source};
use ending::Ending;
use gloo::timers::callback::Timeout;
use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::dialogue::{Progress, Question, State};
use oddsbox::app::live::Round;
use oddsbox::app::play::pace::{Pace, double_tap};
use oddsbox::app::play::{DOUBLE_CLICK_SECONDS, Play};
use oddsbox::chance::Seed;
use review::GameReview;
pub use sitting::Input;
use sitting::Sitting;
use yew::prelude::*;

use crate::phone::News;
use crate::widgets::{self, art};
use crate::{address, browser};

/// For so long a result stays, before a class's new round takes its place.
const RESULT_MILLISECONDS: u32 = 6000;

/// The parts of a game's screen.
struct Board {
    stage: Html,
    /// What was just said, which a screen reader announces.
    news: Html,
    /// For the question, until the game is over.
    actions: Html,
    side: Html,
}

pub fn emblem(game: GameKind) -> Html {
    match game {
        GameKind::Dice => art::die(12, "12"),
        GameKind::Guess => art::question_mark(),
        GameKind::Random => art::bars(),
    }
}

/// The game as it stands. Without `controls` it can only be looked at, and `below` takes their place.
fn table(
    play: &Play,
    controls: Option<&Controls>,
    below: Html,
    codes: String,
    class: Option<&News>,
) -> Html {
    let Board {
        stage,
        news,
        actions,
        side,
    } = match play.state() {
        State::Dice(game) => dice::board(game, &play.views.dice, controls),
        State::Guess(game) => guess::board(game, &play.views.guess, controls),
        State::Random(game) => random::board(play, game, &play.views.random, controls),
    };
    let problems = play.notes.iter().filter(|note| note.is_problem());
    let dialogue = play.game.dialogue();
    let code = codes.lines().last().unwrap_or_default().to_owned();
    let receipt = class
        .filter(|_| play.is_over())
        .map(|class| class.receipt(&code));
    let backlog = class.filter(|_| !play.is_over()).and_then(News::backlog);
    html! {
        <div class="table with-side">
            <div class="stack">
                <section class="card stage">
                    <div class="scene" tabindex="0" role="group" aria-label="The game">{stage}</div>
                    <div class="news" role="status">{news}{receipt}</div>
                    <div class="actions">{if play.is_over() || controls.is_none() { below } else { actions }}</div>
                </section>
                <div class="problems">{for problems.map(ToString::to_string).chain(backlog).map(|text| widgets::problem(&text))}</div>
                if let Some(outcome) = dialogue.outcome() {
                    <Ending rules={play.game.rules} seed={play.game.seed} {outcome} value={dialogue.measured()} codes={codes.clone()} />
                    <GameReview {code} />
                }
            </div>
            <section class="card side">{side}</section>
        </div>
    }
}

pub fn to_look_at(play: &Play, below: Html, code: String) -> Html {
    table(play, None, below, code, None)
}

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub rules: Rules,
    pub seed: Option<Seed>,
    /// In a live class.
    #[prop_or_default]
    pub class: Option<News>,
}

impl GameProps {
    fn round(&self) -> Option<Round> {
        self.class.as_ref()?.round
    }
}

pub struct GameScreen {
    sitting: Sitting,
    field: NodeRef,
    /// While it runs, the buttons look dim and a press can be a slip.
    rest: Option<Timeout>,
    /// While it runs, a result is still new.
    reading: Option<Timeout>,
    pace: Pace,
    focused_for: Option<Question>,
}

pub enum Event {
    Input(Input, Source),
    Rested,
    Read,
}

impl GameScreen {
    fn rest(context: &Context<Self>, seconds: f64) -> Timeout {
        let link = context.link().clone();
        Timeout::new((1000.0 * seconds) as u32, move || {
            link.send_message(Event::Rested)
        })
    }

    /// The class's round, if this game is of an earlier one.
    fn next_round(&self, context: &Context<Self>) -> Option<Round> {
        let round = context.props().round();
        round.filter(|_| round != self.sitting.round())
    }

    /// Never in the middle of a game.
    fn follow_the_class(&mut self, context: &Context<Self>) {
        let is_done = self.sitting.play.is_over() && self.reading.is_none();
        if let Some(round) = self.next_round(context)
            && (is_done || self.sitting.is_untouched())
        {
            self.sitting.follow(round);
            self.rest = Some(Self::rest(context, DOUBLE_CLICK_SECONDS));
        }
    }

    fn is_slip(&self, input: &Input, source: Source) -> bool {
        let play = &self.sitting.play;
        // A roll decides nothing, so it cannot be regretted.
        let is_roll = play.question() == Question::Roll && matches!(input, Input::Say(_));
        self.rest.is_some() && !is_roll && (source == Source::Pointer || play.is_over())
    }

    fn press(&mut self, context: &Context<Self>, input: Input, source: Source) {
        self.pace.press(browser::seconds());
        if !self.is_slip(&input, source) {
            self.pace.count();
            let asked = self.sitting.play.question();
            let was_over = self.sitting.play.is_over();
            let progress = self.sitting.take(input);
            if self.sitting.play.is_over() && !was_over {
                let link = context.link().clone();
                let read = move || link.send_message(Event::Read);
                self.reading = Some(Timeout::new(RESULT_MILLISECONDS, read));
            }
            if progress == (Progress::Over { again: false }) {
                browser::go_to(address::HOME);
            }
            self.rest = double_tap(&asked, progress, &self.sitting.play.question())
                .filter(|_| source == Source::Pointer)
                .map(|seconds| Self::rest(context, seconds));
        }
        if self.sitting.play.is_over() {
            self.rest = Some(Self::rest(context, self.pace.pause()));
        }
    }
}

impl Component for GameScreen {
    type Message = Event;
    type Properties = GameProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let mut screen = Self {
            sitting: Sitting::open(props.rules, props.seed, props.round()),
            reading: None,
            field: NodeRef::default(),
            rest: Some(Self::rest(context, DOUBLE_CLICK_SECONDS)),
            pace: Pace::default(),
            focused_for: None,
        };
        screen.follow_the_class(context);
        screen
    }

    fn changed(&mut self, context: &Context<Self>, _: &GameProps) -> bool {
        self.follow_the_class(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        match event {
            Event::Rested => self.rest = None,
            Event::Input(input, source) => self.press(context, input, source),
            Event::Read => self.reading = None,
        }
        self.follow_the_class(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (play, rules) = (&self.sitting.play, self.sitting.play.game.rules);
        let class = context.props().class.as_ref();
        let controls = Controls {
            on_input: context
                .link()
                .callback(|(input, source)| Event::Input(input, source)),
            is_resting: self.rest.is_some(),
            field: self.field.clone(),
        };
        let again = match self.next_round(context) {
            Some(_) => "Next round",
            None => "Play again",
        };
        let again = html! {
            <>{controls.default_button(again, "y", "Y")}{controls.button("Other games", "n", "N")}</>
        };
        html! {
            <>{widgets::heading(rules.kind().title(), &rules.to_string())}{table(play, Some(&controls), again, self.sitting.codes(), class)}</>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let question = Some(self.sitting.play.question());
        if self.focused_for != question {
            self.focused_for = question;
            browser::focus_default();
        }
        browser::show_possible();
    }
}
