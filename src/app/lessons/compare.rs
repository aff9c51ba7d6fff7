//! Which strategy is better, and what does a rule change? Exact odds, row by row.

use std::collections::HashMap;
use std::fmt;
use std::iter::once;
use std::num::NonZeroU32;

use serde_json::{Value, json};

use super::Rows;
use crate::app::catalog::{GameKind, Rules, Setting, Setup};
use crate::app::report::outcome_label;
use crate::app::{numbers, rows};
use crate::games::Outcome;
use crate::wording::{grouped, listed, percent};

const MOST_ROWS: u64 = 1000;
/// In text, a longer range is thinned out.
const MOST_LINES: usize = 21;

/// A rule, or a strategy's number, and the values to give it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vary {
    pub setting: &'static Setting,
    pub from: u32,
    pub to: u32,
    pub step: u32,
}

impl Vary {
    pub fn choices(game: GameKind) -> Vec<&'static Setting> {
        game.settings()
            .iter()
            .copied()
            .chain(
                game.strategies()
                    .filter_map(|strategy| Some(strategy.number?.0)),
            )
            .collect()
    }

    pub fn example(game: GameKind) -> String {
        let first = game.default_rules().settings().next();
        format!("{}=1..10", first.expect("every game has rules").0.name)
    }

    /// `bonus=0..100:5`.
    pub fn parse(game: GameKind, text: &str) -> Result<Self, String> {
        let choices = Self::choices(game);
        let shape = || {
            format!(
                "write NAME=FROM..TO or NAME=FROM..TO:STEP, as in {}",
                Self::example(game)
            )
        };
        let (name, range) = text.split_once('=').ok_or_else(shape)?;
        let Some(setting) = choices.iter().find(|setting| {
            setting
                .name
                .eq_ignore_ascii_case(&name.trim().replace('_', "-"))
        }) else {
            return Err(format!(
                "there is no '{name}' to vary. Choose {}",
                listed(choices.iter().map(|setting| setting.name), "or")
            ));
        };
        let (range, step) = range.split_once(':').unwrap_or((range, "1"));
        let (from, to) = range.split_once("..").ok_or_else(shape)?;
        Self::new(setting, [from, to.trim_start_matches('='), step])
    }

    pub fn new(setting: &'static Setting, [from, to, step]: [&str; 3]) -> Result<Self, String> {
        let end = |text| {
            numbers::setting(setting, text)
                .map_err(|fix| format!("for each end of the range, {fix}"))
        };
        let step = numbers::in_range(step, 1..=u32::MAX.into())
            .map_err(|_| "give a step of 1 or more")? as u32;
        match (end(from)?, end(to)?) {
            (from, to) if from > to => {
                Err(format!("the range goes backwards. Go from {to} to {from}"))
            }
            (from, to) => Ok(Self {
                setting,
                from,
                to,
                step,
            }),
        }
    }

    /// Otherwise it is a strategy's number.
    pub fn is_rule_of(self, game: GameKind) -> bool {
        game.settings().contains(&self.setting)
    }

    pub(super) fn values(self) -> impl Iterator<Item = u32> {
        (self.from..=self.to).step_by(self.step as usize)
    }
}

impl fmt::Display for Vary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}..{}", self.setting.name, self.from, self.to)?;
        if self.step > 1 {
            write!(f, ":{}", self.step)
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub setup: Setup,
    /// The line of the plot that it is on.
    pub series: String,
    /// None where nothing that varies matters to it.
    pub value: Option<u32>,
    /// By outcome, once the front end has had them found.
    pub chances: Option<[f64; 3]>,
}

impl Row {
    /// Its series in the controls' words.
    pub(super) fn label(&self) -> String {
        let Some(strategy) = self.setup.strategy() else {
            return self.series.clone();
        };
        match strategy.number {
            Some((setting, number)) if self.series == strategy.to_string() => {
                format!("{} {}", setting.label, grouped(number))
            }
            _ => strategy.label.to_owned(),
        }
    }

    pub(super) fn shown(&self, outcome: Outcome) -> String {
        self.chances.map_or("…".to_owned(), |chances| {
            percent(chances[outcome as usize], 1)
        })
    }

    pub(super) fn wins(&self) -> Option<f64> {
        Some(self.chances?[Outcome::Player as usize])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub rules: Rules,
    pub vary: Option<Vary>,
    pub rows: Vec<Row>,
    /// A value of what varies, at which to read the lines.
    pub mark: Option<u32>,
}

impl Comparison {
    /// With no `strategies`, it takes those that need no number, or the one whose number varies.
    pub fn new(rules: Rules, strategies: &[String], vary: Option<Vary>) -> Result<Self, String> {
        let setups = |rules: Rules| match strategies {
            [] => Ok(usual_setups(rules)),
            _ => strategies
                .iter()
                .map(|name| rules.with_strategy(name))
                .collect::<Result<Vec<_>, _>>(),
        };
        let row = |setup: Setup, value| Row {
            setup,
            series: setup
                .strategy_name()
                .unwrap_or(outcome_label(Outcome::Player).into()),
            value,
            chances: None,
        };
        let fixed: Vec<Row> = setups(rules)?
            .into_iter()
            .map(|setup| row(setup, None))
            .collect();
        let mut rows = Vec::new();
        match vary {
            None => rows = fixed,
            Some(vary) if vary.is_rule_of(rules.kind()) => {
                ensure_few(vary, fixed.len(), 0)?;
                for value in vary.values() {
                    let varied = rules.kind().rules(|setting| {
                        if setting == vary.setting {
                            value
                        } else {
                            rules.value(setting)
                        }
                    });
                    rows.extend(
                        setups(varied.map_err(|error| error.to_string())?)?
                            .into_iter()
                            .map(|setup| row(setup, Some(value))),
                    );
                }
            }
            Some(vary) => {
                ensure_few(vary, 1, strategies.len())?;
                for number in vary.values().filter_map(NonZeroU32::new) {
                    let numbered = rules
                        .setups(number)
                        .into_iter()
                        .filter(|setup| number_of(*setup) == Some(vary.setting));
                    rows.extend(numbered.map(|setup| Row {
                        series: format!("{}:N", vary.setting.name),
                        ..row(setup, Some(number.get()))
                    }));
                }
                rows.extend(fixed.into_iter().filter(|_| !strategies.is_empty()));
            }
        }
        rows.dedup();
        Ok(Self {
            rules,
            vary,
            rows,
            mark: None,
        })
    }

    /// Finds out before the work is done, not after.
    pub fn ensure_solvable(&self) -> Result<(), String> {
        let too_large = self
            .rows
            .iter()
            .rev()
            // Even starting to solve costs time, and what is quick is never too large.
            .filter(|row| !row.setup.is_quick())
            .find_map(|row| row.setup.odds_in_steps().err());
        too_large.map_or(Ok(()), |error| {
            Err(format!("{error}. Choose smaller rules, or a shorter range"))
        })
    }

    /// Whether both have the same rows to solve.
    pub fn is_same_work(&self, other: &Self) -> bool {
        let work = |row: &Row| (row.setup, row.value);
        self.vary == other.vary && self.rows.iter().map(work).eq(other.rows.iter().map(work))
    }

    /// Takes over the points of `old`, so that lines move and do not blink while the new ones come.
    pub fn start_from(&mut self, old: &Self) {
        if self.is_same_work(old) {
            self.rows.clone_from(&old.rows);
        } else if self.vary == old.vary {
            let points = old.points();
            for row in &mut self.rows {
                row.chances = points
                    .get(&(&*row.series, row.value))
                    .and_then(|old| old.chances);
            }
        }
    }

    fn points(&self) -> HashMap<(&str, Option<u32>), &Row> {
        self.rows
            .iter()
            .map(|row| ((&*row.series, row.value), row))
            .collect()
    }

    /// The first row of each.
    pub(super) fn series(&self) -> Vec<&Row> {
        let mut firsts: Vec<&Row> = Vec::new();
        for row in &self.rows {
            if firsts.iter().all(|first| first.series != row.series) {
                firsts.push(row);
            }
        }
        firsts
    }

    pub(super) fn has_strategies(&self) -> bool {
        self.rules.kind().strategies().next().is_some()
    }

    /// Over a range, the best of the rows that vary.
    pub(super) fn best(&self) -> Option<&Row> {
        most_wins(
            self.rows
                .iter()
                .filter(|row| row.value.is_some() == self.vary.is_some()),
        )
    }

    /// Each strategy's three chances or, over a range, its chance to win. A terminal gets fewer
    /// lines, and the strategies as its flag names them.
    pub fn table(&self, is_for_terminal: bool) -> Rows {
        let name = |row: &Row| {
            if is_for_terminal {
                row.series.clone()
            } else {
                row.label()
            }
        };
        let line = |first: String, rest: Vec<String>| [vec![first], rest].concat();
        let outcomes = Outcome::ALL
            .map(|outcome| outcome_label(outcome).to_owned())
            .to_vec();
        let chances = |row: &Row| Outcome::ALL.map(|outcome| row.shown(outcome)).to_vec();
        let Some(vary) = self.vary else {
            let strategy = |row| {
                if self.has_strategies() {
                    name(row)
                } else {
                    "none".to_owned()
                }
            };
            let lines = self
                .rows
                .iter()
                .map(|row| line(strategy(row), chances(row)));
            return once(line("Strategy".to_owned(), outcomes))
                .chain(lines)
                .collect();
        };
        let (series, points) = (self.series(), self.points());
        let cells = |value| {
            let rows = series
                .iter()
                .map(|first| points[&(&*first.series, first.value.and(Some(value)))]);
            match self.has_strategies() {
                true => rows.map(|row| row.shown(Outcome::Player)).collect(),
                false => rows.flat_map(chances).collect(),
            }
        };
        let headings = match self.has_strategies() {
            true => series.iter().copied().map(name).collect(),
            false => outcomes,
        };
        let last = vary.values().count() - 1;
        let stride = if is_for_terminal {
            // An even stride would hide that odd and even numbers of rounds differ.
            last.div_ceil(MOST_LINES - 1) | 1
        } else {
            1
        };
        let best = self.best().and_then(|best| best.value);
        let kept = vary
            .values()
            .enumerate()
            .filter(|&(place, value)| place % stride == 0 || place == last || Some(value) == best);
        let lines = kept.map(|(_, value)| line(value.to_string(), cells(value)));
        once(line(vary.setting.label.to_owned(), headings))
            .chain(lines)
            .collect()
    }

    fn objects(&self) -> impl Iterator<Item = Value> {
        self.rows.iter().map(|row| {
            let mut object = json!({"rules": rows::rules_object(row.setup.rules()), "strategy": row.setup.strategy_name()});
            for outcome in Outcome::ALL {
                object[rows::outcome_key(outcome)] = row.chances.map(|chances| chances[outcome as usize]).into();
            }
            object
        })
    }

    pub fn json(&self) -> String {
        let vary = self.vary.map(|vary| vary.setting.name);
        rows::json(
            &json!({"game": self.rules.kind().name(), "vary": vary, "rows": self.objects().collect::<Value>()}),
        )
    }

    pub fn csv(&self) -> String {
        let rules = Vec::from_iter(
            self.rules
                .settings()
                .map(|(setting, _)| rows::rule_key(setting)),
        );
        let flat = |mut object: Value| {
            for key in &rules {
                object[key] = object["rules"][key].take();
            }
            object
        };
        let columns = format!("strategy,{},player,computer,tie", rules.join(","));
        rows::csv(&columns, self.objects().map(flat))
    }
}

/// With each strategy that needs no number.
pub(super) fn usual_setups(rules: Rules) -> Vec<Setup> {
    let all = rules.default_setups().into_iter();
    all.filter(|setup| number_of(*setup).is_none()).collect()
}

/// The first of them, if several win as often.
pub(super) fn most_wins<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<&'a Row> {
    let solved = rows.filter(|row| row.wins().is_some());
    solved.reduce(|best, row| if row.wins() > best.wins() { row } else { best })
}

fn number_of(setup: Setup) -> Option<&'static Setting> {
    Some(setup.strategy()?.number?.0)
}

fn ensure_few(vary: Vary, for_each_value: usize, more: usize) -> Result<(), String> {
    match (u64::from((vary.to - vary.from) / vary.step) + 1) * for_each_value as u64 + more as u64 {
        0..=MOST_ROWS => Ok(()),
        rows => Err(format!(
            "that makes {} rows, and the most is {}. Choose a larger step, or a shorter range",
            grouped(rows),
            grouped(MOST_ROWS)
        )),
    }
}
