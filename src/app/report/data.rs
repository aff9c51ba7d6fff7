//! A report as JSON or CSV. Both are made from the same rows.

use serde_json::{Map, Value, json};

use super::run::Sample;
use super::{Findings, Group, Report};
use crate::app::rows::{self, outcome_key};
use crate::distribution::Distribution;
use crate::games::Outcome;

const COUNTED: &str = "measure,value,count,share,low,high,exact";

pub fn json(report: &Report) -> String {
    rows::json(&object(report))
}

pub fn json_of_all(reports: &[Report]) -> String {
    rows::json(&reports.iter().map(object).collect::<Value>())
}

fn object(report: &Report) -> Value {
    let rules = report.setup.rules();
    let mut root = json!({
        "game": rules.kind().name(),
        "rules": rows::rules_object(rules),
        "strategy": report.setup.strategy_name(),
    });
    if let Findings::Sampled { sample, .. } = &report.findings {
        root["seed"] = sample.seed.to_string().into();
        root["games"] = sample.tally.games().into();
        if sample.is_partial() {
            root["partial"] = true.into();
        }
    }
    if let Findings::Pooled { group, .. } = &report.findings {
        root["games"] = group.tally.games().into();
        root["aided"] = group.aided.into();
        if let Some(round) = group.round {
            root["round"] = round.into();
        }
    }
    let outcomes =
        Outcome::ALL.map(|outcome| (outcome_key(outcome).into(), outcome_row(report, outcome)));
    root["outcomes"] = Map::from_iter(outcomes).into();
    let distribution = report.distribution();
    root["distribution"] = json!({
        "of": distribution.measure().name(),
        "mean": distribution.mean(),
        "sd": distribution.sd(),
    });
    root["distribution"]["values"] = value_rows(report, &distribution).collect();
    root
}

pub fn csv(report: &Report) -> String {
    let columns = match report.findings {
        Findings::Exact { .. } => "measure,value,probability,at_least",
        Findings::Sampled { .. } | Findings::Pooled { .. } => COUNTED,
    };
    rows::csv(columns, csv_rows(report))
}

/// For counted games of several sets of rules.
pub fn csv_of_all(reports: &[Report]) -> String {
    let named = |report: &Report| {
        let rules = report.setup.rules();
        csv_rows(report).into_iter().map(move |mut row| {
            row["game"] = rules.kind().name().into();
            row["rules"] = rules.to_string().into();
            row
        })
    };
    rows::csv(
        &format!("{COUNTED},game,rules"),
        reports.iter().flat_map(named),
    )
}

fn csv_rows(report: &Report) -> Vec<Value> {
    let outcomes = Outcome::ALL.map(|outcome| {
        let mut row = outcome_row(report, outcome);
        row["measure"] = "outcome".into();
        row["value"] = outcome_key(outcome).into();
        row
    });
    let distribution = report.distribution();
    let values = value_rows(report, &distribution).map(|mut row| {
        row["measure"] = distribution.measure().name().into();
        row
    });
    let is_partial =
        matches!(&report.findings, Findings::Sampled { sample, .. } if sample.is_partial());
    let mark = is_partial.then(|| json!({"measure": "partial", "value": true}));
    outcomes.into_iter().chain(values).chain(mark).collect()
}

fn outcome_row(report: &Report, outcome: Outcome) -> Value {
    match &report.findings {
        Findings::Exact { odds, .. } => json!({
            "probability": odds.probability(outcome),
            "fraction": odds.fraction(outcome).map(ToString::to_string),
        }),
        Findings::Sampled {
            sample: Sample { tally, .. },
            exact,
        }
        | Findings::Pooled {
            group: Group { tally, .. },
            exact,
        } => {
            let (low, high) = tally.interval(outcome).into_inner();
            json!({
                "count": tally.count(outcome),
                "share": tally.share(outcome),
                "low": low,
                "high": high,
                "exact": exact.as_ref().map(|odds| odds.probability(outcome)),
            })
        }
    }
}

fn value_rows(report: &Report, distribution: &Distribution) -> impl Iterator<Item = Value> {
    let entries = distribution.entries();
    entries.iter().enumerate().map(|(index, entry)| match &report.findings {
        Findings::Exact { .. } => json!({
            "value": entry.value,
            "probability": entry.probability,
            "at_least": entry.at_least,
        }),
        Findings::Sampled { sample: Sample { tally, .. }, exact } | Findings::Pooled { group: Group { tally, .. }, exact } => json!({
            "value": entry.value,
            "count": tally.value_counts()[index],
            "share": entry.probability,
            "exact": exact.as_ref().map(|odds| odds.distribution().entries()[index].probability),
        }),
    })
}
