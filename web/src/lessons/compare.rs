//! Strategies side by side, and lines that follow the rules.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use oddsbox::app::catalog::{Rules, Setup};
use oddsbox::app::form::Form;
use oddsbox::app::lessons::compare::{Comparison, Vary};
use oddsbox::app::report::svg::Figure;
use oddsbox::games::Outcome;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::widgets::{self, Chart};
use crate::work::{Job, SOLVER, Solution};
use crate::{address, browser};

const MILLISECONDS_BETWEEN_DRAWINGS: u32 = 120;

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub rules: Rules,
    pub setups: Vec<Setup>,
    pub vary: Option<Vary>,
}

/// What is chosen beside the rules.
#[derive(Clone, PartialEq)]
struct Choice {
    /// Each one's place in the game's list, and what was typed for its number.
    strategies: Vec<(usize, String)>,
    /// A place among what can vary, and from, to and step.
    vary: Option<(usize, [String; 3])>,
}

/// It gets what was typed.
type Change = Box<dyn Fn(&mut Choice, String)>;

impl Choice {
    fn of(
        CompareProps {
            rules,
            setups,
            vary,
        }: &CompareProps,
    ) -> Self {
        let usual = Comparison::new(*rules, &[], None)
            .map(|usual| usual.rows)
            .unwrap_or_default();
        let varies_rule = vary.is_none_or(|vary| vary.is_rule_of(rules.kind()));
        let usual = usual
            .iter()
            .map(|row| row.setup)
            .filter(|_| setups.is_empty() && varies_rule);
        let strategy = |setup| {
            let form = Form::of(setup);
            (
                form.strategy,
                form.strategy_setting()
                    .map(|setting| form.text(setting))
                    .unwrap_or_default(),
            )
        };
        let place = |vary: Vary| {
            Vary::choices(rules.kind())
                .iter()
                .position(|setting| *setting == vary.setting)
                .unwrap_or(0)
        };
        Self {
            strategies: setups.iter().copied().chain(usual).map(strategy).collect(),
            vary: vary.map(|vary| {
                (
                    place(vary),
                    [vary.from, vary.to, vary.step].map(|number| number.to_string()),
                )
            }),
        }
    }

    /// With its address.
    fn comparison(&self, form: &Form) -> Result<(Comparison, String), String> {
        let name = |(place, number): &(usize, String)| {
            let mut form = form.with(|form| form.strategy = *place);
            form.strategy_setting()
                .into_iter()
                .for_each(|setting| form.set_text(setting, number.clone()));
            form.setup().map(Setup::strategy_name).transpose()
        };
        let names = self
            .strategies
            .iter()
            .filter_map(name)
            .collect::<Result<Vec<_>, _>>()?;
        let range = |(place, texts): &(usize, [String; 3])| {
            Vary::new(
                Vary::choices(form.game())[*place],
                texts.each_ref().map(String::as_str),
            )
        };
        let (rules, vary) = (form.rules()?, self.vary.as_ref().map(range).transpose()?);
        let comparison = Comparison::new(rules, &names, vary)?;
        comparison.ensure_solvable()?;
        let parameters = names
            .into_iter()
            .map(|name| ("strategy", name))
            .chain(vary.map(|vary| ("vary", vary.to_string())));
        Ok((comparison, address::of("compare", rules, parameters)))
    }
}

#[component]
pub fn CompareScreen(props: &CompareProps) -> Html {
    let (form, choice) = (
        use_state(|| Form::of(props.rules.with_best_play())),
        use_state(|| Choice::of(props)),
    );
    let (game, asked) = (form.game(), choice.comparison(&form));
    address::use_address(asked.clone().ok().map(|(_, address)| address));
    let change = |change: Change| {
        let choice = choice.clone();
        Callback::from(move |text| {
            let mut changed = (*choice).clone();
            change(&mut changed, text);
            choice.set(changed);
        })
    };

    let (for_game, reset) = (form.clone(), choice.setter());
    let on_game = move |game| {
        for_game.set(for_game.with(|form| form.choose_game(game)));
        reset.set(Choice::of(&CompareProps {
            rules: game.default_rules(),
            setups: Vec::new(),
            vary: None,
        }));
    };
    let strategy = |(place, strategy): (usize, oddsbox::app::catalog::Strategy)| {
        let at = choice
            .strategies
            .iter()
            .position(|chosen| chosen.0 == place);
        let usual = strategy
            .number
            .map(|(setting, _)| setting.default.to_string())
            .unwrap_or_default();
        let toggle = change(Box::new(move |choice, _| match at {
            Some(_) => choice.strategies.retain(|chosen| chosen.0 != place),
            None => choice.strategies.push((place, usual.clone())),
        }));
        let dial = at.zip(strategy.number).map(|(at, (setting, _))| {
            let on_input = change(Box::new(move |choice, text| choice.strategies[at].1 = text));
            widgets::dial(
                setting.label,
                &choice.strategies[at].1,
                widgets::usual_range(setting),
                on_input,
            )
        });
        html! {
            <>
                <label class="check"><input type="checkbox" checked={at.is_some()} onchange={toggle.reform(|_| String::new())} />{strategy.label}</label>
                {dial}
            </>
        }
    };
    let (settings, for_vary) = (Vary::choices(game), choice.clone());
    let labels: Vec<_> = ["Nothing"]
        .into_iter()
        .chain(settings.iter().map(|setting| setting.label))
        .collect();
    let on_vary = move |chosen: usize| {
        let usual = |place: usize| {
            let (from, to) = widgets::usual_range(settings[place]).into_inner();
            (
                place,
                [from, to, (to / 50).max(1)].map(|number| number.to_string()),
            )
        };
        for_vary.set(Choice {
            vary: chosen.checked_sub(1).map(usual),
            ..(*for_vary).clone()
        });
    };
    let bound = |(part, (label, text)): (usize, (&str, &String))| {
        widgets::field(
            label,
            text,
            change(Box::new(move |choice, text| {
                choice
                    .vary
                    .iter_mut()
                    .for_each(|vary| vary.1[part].clone_from(&text))
            })),
        )
    };
    html! {
        <>
            {super::heading(address::COMPARE, "Which strategy is better?", "And what does a rule change? Drag one, and see.")}
            <div class="study">
                <section class="card controls">
                    {widgets::games_choice(game, on_game.into())}
                    {widgets::choices("Vary", labels, choice.vary.as_ref().map_or(0, |vary| vary.0 + 1), on_vary.into())}
                    if let Some((_, texts)) = &choice.vary {
                        <div class="range">{for ["From", "To", "Step"].into_iter().zip(texts).enumerate().map(bound)}</div>
                    }
                    <div>{for game.strategies().enumerate().map(strategy)}</div>
                    <div>{for game.settings().iter().map(|setting| widgets::setting_dial(&form, setting))}</div>
                </section>
                <section class="card sticky">
                    {match asked {
                        Ok((comparison, _)) => html! { <Results {comparison} /> },
                        Err(problem) => widgets::problem(&problem),
                    }}
                </section>
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ResultsProps {
    comparison: Comparison,
}

/// A comparison that the workers fill in, for as long as it is held.
struct Filling {
    comparison: Comparison,
    handed_out: usize,
    solved: usize,
}

#[component]
fn Results(ResultsProps { comparison }: &ResultsProps) -> Html {
    let (held, redraw) = (
        use_mut_ref(|| None::<Rc<RefCell<Filling>>>),
        use_force_update(),
    );
    let filling = use_memo(comparison.clone(), |comparison| {
        let mut comparison = comparison.clone();
        // The old points stay until the new ones come, so that the lines move and do not blink.
        if let Some(old) = held
            .take()
            .filter(|old| old.borrow().comparison.vary == comparison.vary)
        {
            let old = old.borrow();
            let alike = comparison
                .rows
                .iter_mut()
                .zip(&old.comparison.rows)
                .filter(|(new, old)| new.value == old.value);
            alike.for_each(|(new, old)| new.chances = old.chances);
        }
        let filling = Rc::new(RefCell::new(Filling {
            comparison,
            handed_out: 0,
            solved: 0,
        }));
        held.replace(Some(filling.clone()));
        for worker in 0..browser::cores() {
            let filling = Rc::downgrade(&filling);
            spawn_local(async move { _ = fill(filling, SOLVER + worker).await });
        }
        filling
    });
    let (shown, solved) = (
        Rc::new(filling.borrow().comparison.clone()),
        filling.borrow().solved,
    );
    let is_done = solved == shown.rows.len();
    use_mut_ref(|| None).replace(
        (!is_done)
            .then(|| Timeout::new(MILLISECONDS_BETWEEN_DRAWINGS, move || redraw.force_update())),
    );
    let saved = shown.clone();
    html! {
        <>
            <h2>{shown.title()}</h2>
            <p class="likely" role="status">{if is_done { shown.conclusion() } else { "Computing…".to_owned() }}</p>
            <Chart figure={shown.clone() as Rc<dyn Figure>} description={shown.title()} />
            if is_done {
                {super::numbers("Chance that you win", shown.table(false), move || saved.csv())}
            } else {
                <progress aria-label="Rows solved" max={shown.rows.len().to_string()} value={solved.to_string()} />
            }
        </>
    }
}

async fn fill(filling: Weak<RefCell<Filling>>, worker: usize) -> Option<()> {
    loop {
        let (place, setup) = {
            let held = filling.upgrade()?;
            let mut held = held.borrow_mut();
            held.handed_out += 1;
            (
                held.handed_out - 1,
                held.comparison.rows.get(held.handed_out - 1)?.setup,
            )
        };
        let (solution, _): (Solution, _) = Job::Solve(setup).run(worker).await;
        let (held, odds) = (filling.upgrade()?, solution.ok()?.odds(setup));
        let mut held = held.borrow_mut();
        held.comparison.rows[place].chances =
            Some(Outcome::ALL.map(|outcome| odds.probability(outcome)));
        held.solved += 1;
    }
}
