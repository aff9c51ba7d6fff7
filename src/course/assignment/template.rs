//! Writes an assignment file for a teacher to edit.

use std::fmt::Write;

use super::syntax::VERSION;
use super::{Assignment, rule_value};
use crate::app::catalog::GameKind;
use crate::check::{Id, demands};
use crate::course::points::Points;

/// With every requirement. One that is left out is a comment, under its reason if `reasons` has one.
pub fn write(assignment: &Assignment, reasons: &[(Id, String)]) -> String {
    let mut text = String::new();
    let mut line = |entry: String, comment: &str| {
        _ = writeln!(text, "{}", format!("{entry:28} {comment}").trim_end())
    };
    let (game, musts) = (assignment.game(), &assignment.must_pass);
    line(
        format!(
            "# Mark with: oddsbox check {} PATH --assignment THIS_FILE",
            game.name()
        ),
        "",
    );
    line(format!("version = {VERSION}"), "");
    line(format!("game = {:?}", game.name()), "");
    line(format!("title = {:?}", game.title()), "");
    if !musts.is_empty() {
        line(
            format!("must-pass = {musts:?}"),
            "# if one of these fails, the score is 0",
        );
    }
    if game == GameKind::Dice {
        line(
            format!("tie-counter = {}", assignment.handout.counts_ties),
            "# if false, totals needs just the two sides' wins",
        );
    }
    line("\n[rules]".into(), "");
    for (rule, number) in assignment.handout.rules() {
        line(
            format!("{} = {}", rule.name(), rule_value(rule, number)),
            &format!("# {}", rule.setting.label.to_lowercase()),
        );
    }
    line("\n# What you take out here is neither judged nor needed, but for compiles and runs.\n[points]".into(), "");
    for (id, demand) in demands(&assignment.handout)
        .into_iter()
        .filter(|(id, _)| assignment.handout.can_demand(id))
    {
        let sign = if assignment.handout.demands(id) {
            ""
        } else {
            "# "
        };
        let points = if assignment.handout.demands(id) {
            assignment.points_of(id)
        } else {
            Points::ONE
        };
        line(format!("{sign}{id} = {points}"), &format!("# {demand}"));
        for (_, reason) in reasons.iter().filter(|reason| reason.0 == id) {
            line(
                "#".into(),
                &format!("# Left out. Your solution: {}", reason.replace('\n', " ")),
            );
        }
    }
    text
}
