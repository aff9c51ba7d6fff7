//! Every screen's address. Its parameters are the program's flags, and are read as those are.

use gloo::timers::callback::Timeout;
use oddsbox::app::catalog::{GameKind, Rules, Setting, Setup, seed_flag, unknown_game};
use oddsbox::app::form::Form;
use oddsbox::app::lessons::advise::{ensure_reachable, most_before};
use oddsbox::app::lessons::compare::Vary;
use oddsbox::app::numbers;
use oddsbox::app::report::run::MOST_GAMES;
use oddsbox::chance::Seed;
use oddsbox::games::random::Position;
use oddsbox::wording::listed;
use yew::prelude::*;

use crate::browser;
use crate::work::random_rules;

pub const HOME: &str = "#/";
pub const ODDS: &str = "#/odds";
pub const COMPARE: &str = "#/compare";
pub const ADVISE: &str = "#/advise";
pub const CLASS: &str = "#/class";
pub const HISTORY: &str = "#/history";
pub const LICENCES: &str = "#/licences";

#[derive(Clone, PartialEq)]
pub enum Screen {
    Home,
    Play(Rules, Option<Seed>),
    /// With the number of workers, if it is chosen.
    Odds(Form, Option<usize>),
    Compare(Rules, Vec<Setup>, Option<Vary>),
    Advise(Rules, Position),
    Class,
    History,
    Replay {
        id: u64,
        step: Option<u64>,
    },
    Licences,
}

impl Screen {
    pub fn at(address: &str) -> Result<Self, String> {
        let address = address.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut parameters = Parameters::new(query);
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let screen = match parts[..] {
            [] | ["play"] => Self::Home,
            ["play", game] => Self::Play(parameters.rules(game)?, parameters.seed()?),
            ["odds"] => parameters.odds(GameKind::ALL[0].name())?,
            ["odds", game] => parameters.odds(game)?,
            ["compare"] => parameters.compare(GameKind::ALL[0].name())?,
            ["compare", game] => parameters.compare(game)?,
            ["advise"] | ["advise", "random"] => parameters.advise()?,
            ["class"] => Self::Class,
            ["history"] => Self::History,
            ["history", id] => Self::Replay {
                id: id
                    .parse()
                    .map_err(|_| format!("there is no game '{id}' in the history"))?,
                step: parameters.number("step", 0..=u32::MAX.into())?,
            },
            ["licences"] => Self::Licences,
            _ => return Err(format!("there is no screen at '{path}'")),
        };
        parameters.finish().map(|()| screen)
    }
}

struct Parameters {
    given: Vec<(String, String)>,
    known: Vec<&'static str>,
}

impl Parameters {
    fn new(query: &str) -> Self {
        Self {
            given: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
            known: Vec::new(),
        }
    }

    fn all<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        self.known.push(name);
        let texts = self
            .given
            .iter()
            .filter(|(key, _)| key == name)
            .map(|(_, text)| text);
        texts
            .map(|text| {
                read(text).map_err(|fix| format!("invalid value '{text}' for '{name}': {fix}"))
            })
            .collect()
    }

    fn one<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let mut values = self.all(name, read)?;
        match values.len() {
            0 | 1 => Ok(values.pop()),
            _ => Err(format!("'{name}' cannot be used multiple times")),
        }
    }

    fn number(
        &mut self,
        name: &'static str,
        range: std::ops::RangeInclusive<u64>,
    ) -> Result<Option<u64>, String> {
        self.one(name, |text| numbers::in_range(text, range.clone()))
    }

    fn rules(&mut self, game: &str) -> Result<Rules, String> {
        let mut form = Form::new(game.parse().map_err(|_| unknown_game(game))?);
        for setting in form.game().settings() {
            if let Some(value) = self.one(setting.name, |text| numbers::setting(setting, text))? {
                form.set_text(setting, value.to_string());
            }
        }
        form.rules()
    }

    fn seed(&mut self) -> Result<Option<Seed>, String> {
        match (
            self.one("seed", numbers::seed)?,
            self.one("java-seed", numbers::seed)?,
        ) {
            (Some(_), Some(_)) => Err("'seed' cannot be used with 'java-seed'".to_owned()),
            (split, java) => Ok(split.map(Seed::Split).or(java.map(Seed::Java))),
        }
    }

    fn odds(&mut self, game: &str) -> Result<Screen, String> {
        let rules = self.rules(game)?;
        let setup = self.one("strategy", |name| rules.with_strategy(name))?;
        let mut form = Form::of(setup.unwrap_or(rules.with_best_play()));
        form.set_seed(self.one("seed", numbers::seed)?.map(Seed::Split));
        if let Some(games) = self.number("games", 1..=MOST_GAMES)? {
            form.games = oddsbox::wording::grouped(games);
        }
        let workers = self.number("threads", 1..=1024)?;
        Ok(Screen::Odds(form, workers.map(|workers| workers as usize)))
    }

    fn compare(&mut self, game: &str) -> Result<Screen, String> {
        let rules = self.rules(game)?;
        let setups = self.all("strategy", |name| rules.with_strategy(name))?;
        Ok(Screen::Compare(
            rules,
            setups,
            self.one("vary", |text| Vary::parse(rules.kind(), text))?,
        ))
    }

    fn advise(&mut self) -> Result<Screen, String> {
        let rules = self.rules(GameKind::Random.name())?;
        let random = random_rules(rules.with_best_play());
        let mut number = |name| {
            Ok::<_, String>(
                self.number(name, 0..=u32::MAX.into())?
                    .map(|number| number as u32),
            )
        };
        let turn = number("turn")?.unwrap_or(random.turns() / 2 + 1);
        let middle = most_before(random, turn.clamp(1, random.turns())) / 2;
        let position = Position {
            turn,
            player: number("player")?.unwrap_or(middle),
            computer: number("computer")?.unwrap_or(middle),
        };
        ensure_reachable(random, position).map(|()| Screen::Advise(rules, position))
    }

    fn finish(self) -> Result<(), String> {
        match self
            .given
            .iter()
            .find(|(key, _)| !self.known.contains(&key.as_str()))
        {
            None => Ok(()),
            Some((key, _)) if self.known.is_empty() => Err(format!(
                "unexpected '{key}': this screen takes no parameters"
            )),
            Some((key, _)) => Err(format!(
                "unexpected '{key}': this screen takes {}",
                listed(&self.known, "and")
            )),
        }
    }
}

/// The address of `screen` for `rules`, with further parameters.
pub fn of(
    screen: &str,
    rules: Rules,
    more: impl IntoIterator<Item = (&'static str, String)>,
) -> String {
    let changed = |(setting, value): (&Setting, u32)| {
        (value != setting.default).then(|| (setting.name, value.to_string()))
    };
    // No value has a character that an address would misread.
    let pairs = rules.settings().filter_map(changed).chain(more);
    let query: Vec<String> = pairs
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    let mark = if query.is_empty() { "" } else { "?" };
    format!(
        "#/{screen}/{}{mark}{}",
        rules.kind().name(),
        query.join("&")
    )
}

pub fn play(rules: Rules, seed: Option<Seed>) -> String {
    of(
        "play",
        rules,
        seed.map(seed_flag)
            .map(|(flag, value)| (flag, value.to_string())),
    )
}

pub fn odds(setup: Setup, more: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let strategy = setup
        .strategy_name()
        .filter(|_| setup != setup.rules().with_best_play());
    of(
        "odds",
        setup.rules(),
        strategy
            .map(|name| ("strategy", name))
            .into_iter()
            .chain(more),
    )
}

pub fn replay(id: u64) -> String {
    format!("{HISTORY}/{id}")
}

/// Keeps the address in step with a screen's controls. It waits for a slider to come to rest,
/// because browsers limit how often an address may change.
#[hook]
pub fn use_address(address: Option<String>) {
    use_effect_with(address, |address| {
        let (address, before) = (address.clone(), browser::address());
        let timer = Timeout::new(150, move || {
            if let Some(address) = address.filter(|_| browser::address() == before) {
                browser::rename(&address);
            }
        });
        move || drop(timer)
    });
}
