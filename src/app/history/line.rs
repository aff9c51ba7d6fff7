//! A finished game's line in the history.

use std::collections::BTreeMap;

use anyhow::{Context, Error, Result};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Record, VERSION, settings_in};
use crate::app::catalog::{GameKind, Setting};
use crate::app::dialogue::{Name, Score};
use crate::app::rows::{outcome_key, rule_key};
use crate::chance::Seed;
use crate::games::Outcome;

/// Format versions 1 and 2, field for field: they differ only in the keys of `rules`. Every later
/// release must read both.
#[derive(Serialize, Deserialize)]
pub struct Line {
    pub version: u8,
    id: u64,
    time: Timestamp,
    game: String,
    rules: BTreeMap<String, u32>,
    /// Text, because many JSON readers round large numbers.
    seed: String,
    java_seed: bool,
    moves: Vec<String>,
    name: Option<String>,
    outcome: String,
    score: Score,
    hint: bool,
    chosen_seed: bool,
}

impl From<Record> for Line {
    fn from(record: Record) -> Self {
        let (Seed::Split(seed) | Seed::Java(seed)) = record.seed;
        let settings = record.rules.settings();
        Self {
            version: VERSION,
            id: record.id,
            time: record.time,
            game: record.rules.kind().name().to_owned(),
            rules: settings
                .map(|(setting, value)| (rule_key(setting), value))
                .collect(),
            seed: seed.to_string(),
            java_seed: matches!(record.seed, Seed::Java(_)),
            moves: record.moves,
            name: record.name.map(|name| name.to_string()),
            outcome: outcome_key(record.outcome).to_owned(),
            score: record.score,
            hint: record.hint,
            chosen_seed: record.chosen_seed,
        }
    }
}

impl TryFrom<Line> for Record {
    type Error = Error;

    fn try_from(line: Line) -> Result<Self> {
        let game: GameKind = line.game.parse()?;
        let mut stored = BTreeMap::new();
        for setting in settings_in(game, line.version) {
            let key = rule_key(setting);
            let value = line.rules.get(&key);
            stored.insert(
                setting.name,
                *value.with_context(|| format!("the rule {key} is missing"))?,
            );
        }
        let value = |setting: &Setting| *stored.get(setting.name).unwrap_or(&setting.default);
        let seed = line.seed.parse().context("the seed is no number")?;
        let is_stored = |outcome: &Outcome| outcome_key(*outcome) == line.outcome;
        let name = line
            .name
            .map(|name| Name::new(&name).context("the name is unfit"));
        Ok(Self {
            id: line.id,
            time: line.time,
            rules: game.rules(value)?,
            seed: if line.java_seed {
                Seed::Java(seed)
            } else {
                Seed::Split(seed)
            },
            outcome: Outcome::ALL
                .into_iter()
                .find(is_stored)
                .context("the outcome is unknown")?,
            moves: line.moves,
            name: name.transpose()?,
            score: line.score,
            hint: line.hint,
            chosen_seed: line.chosen_seed,
        })
    }
}
