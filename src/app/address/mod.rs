//! The address of each of the page's screens. Its parameters are the program's flags.

mod parameters;
#[cfg(test)]
mod tests;

use parameters::Parameters;

use super::catalog::{GameKind, Rules, Setting, Setup, seed_flag, unknown_game};
use super::form::Form;
use super::lessons::advise::{ensure_reachable, most_before, random_rules};
use super::lessons::advise_form::AdviseForm;
use super::lessons::compare::Vary;
use super::lessons::compare_form::CompareForm;
use super::lessons::fair;
use super::numbers;
use super::report::run::MOST_GAMES;
use crate::chance::Seed;
use crate::games::random::Position;
use crate::wording::grouped;

pub const HOME: &str = "#/";
pub const ODDS: &str = "#/odds";
pub const COMPARE: &str = "#/compare";
pub const ADVISE: &str = "#/advise";
pub const CLASS: &str = "#/class";
pub const FAIR: &str = "#/fair";
pub const LESSONS: &str = "#/lessons";
pub const LIVE: &str = "#/live";
pub const TEACH: &str = "#/teach";
pub const HISTORY: &str = "#/history";
pub const LICENCES: &str = "#/licences";

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Home,
    Play(Rules, Option<Seed>),
    /// With the number of workers, if it is chosen.
    Odds(Form, Option<usize>),
    Compare(CompareForm),
    Advise(AdviseForm),
    Class,
    /// A real die's counts, and a mystery die's seed.
    Fair(Vec<u64>, Option<i64>),
    Lessons,
    /// A student's, in a live class.
    Live,
    /// The projector's, with the teacher's secret until that is put away.
    Teach(Option<String>),
    History,
    Replay {
        id: u64,
        step: Option<u64>,
    },
    Licences,
}

impl Screen {
    pub fn at(address: &str) -> Result<Self, String> {
        Self::with_remark(address).map(|(screen, _)| screen)
    }

    /// With a sentence on the parameters that have no effect, if there are any.
    pub fn with_remark(address: &str) -> Result<(Self, Option<String>), String> {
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
            ["fair"] => parameters.fair()?,
            ["lessons"] => Self::Lessons,
            ["live"] => Self::Live,
            ["teach"] => Self::Teach(None),
            ["teach", secret] => Self::Teach(Some(secret.to_owned())),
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
        parameters.finish().map(|remark| (screen, remark))
    }
}

/// What each screen reads.
impl Parameters {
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
            form.games = grouped(games);
        }
        let workers = self.number("threads", 1..=1024)?;
        Ok(Screen::Odds(form, workers.map(|workers| workers as usize)))
    }

    fn compare(&mut self, game: &str) -> Result<Screen, String> {
        let rules = self.rules(game)?;
        let setups = self.all("strategy", |name| rules.with_strategy(name))?;
        let vary = self.one("vary", |text| Vary::parse(rules.kind(), text))?;
        Ok(Screen::Compare(CompareForm::new(rules, &setups, vary)))
    }

    fn fair(&mut self) -> Result<Screen, String> {
        let sides = self
            .number("sides", fair::SIDES)?
            .map_or(fair::USUAL_SIDES, |sides| sides as usize);
        let counts = self.one("counts", fair::rolls::counts)?;
        Ok(Screen::Fair(
            counts.unwrap_or(vec![0; sides]),
            self.one("seed", numbers::seed)?,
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
        ensure_reachable(random, position)
            .map(|()| Screen::Advise(AdviseForm::new(rules, position)))
    }
}

/// The address of `screen` for `rules`, with further parameters.
fn of(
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

/// The odds screen with all that `form` says, unless its rules are wrong.
pub fn of_odds_form(form: &Form) -> Option<String> {
    let seed = form
        .seed()
        .ok()
        .flatten()
        .map(|seed| ("seed", seed_flag(seed).1.to_string()));
    let games = form
        .games()
        .ok()
        .filter(|_| form.games != Form::new(form.game()).games);
    let games = games.map(|games| ("games", games.to_string()));
    Some(odds(form.setup().ok()?, seed.into_iter().chain(games)))
}

pub fn of_compare_form(form: &CompareForm) -> Option<String> {
    let comparison = form.comparison().ok()?;
    let strategies = form
        .strategy_names()
        .ok()?
        .into_iter()
        .map(|name| ("strategy", name));
    let vary = comparison.vary.map(|vary| ("vary", vary.to_string()));
    Some(of("compare", comparison.rules, strategies.chain(vary)))
}

pub fn of_advise_form(form: &AdviseForm) -> Option<String> {
    let (setup, position) = form.asked().ok()?;
    let numbers = [
        ("turn", position.turn),
        ("player", position.player),
        ("computer", position.computer),
    ];
    Some(of(
        "advise",
        setup.rules(),
        numbers.map(|(name, number)| (name, number.to_string())),
    ))
}

pub fn fair(counts: &[u64], seed: Option<i64>) -> String {
    match seed {
        Some(seed) => format!("{FAIR}?seed={seed}"),
        None => format!(
            "{FAIR}?counts={}",
            Vec::from_iter(counts.iter().map(u64::to_string)).join(",")
        ),
    }
}

pub fn replay(id: u64) -> String {
    format!("{HISTORY}/{id}")
}

pub fn teach(secret: &str) -> String {
    format!("{TEACH}/{secret}")
}
