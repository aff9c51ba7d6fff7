//! The Dice Game's odds, from the coefficients of a polynomial's power.

use dashu_int::UBig;

use super::Odds;
use super::fraction::{Fraction, ratio};
use crate::distribution::{Distribution, Measure};
use crate::games::dice::Rules;

/// The Dice Game's odds, with the distribution of the margin.
pub fn dice(rules: Rules) -> Odds {
    // With s sides, a round is lost, tied and won in the proportion s - 1 : 2 : s - 1. So the
    // weight of the margin k - n after n rounds is the coefficient of x^k in (a + bx + ax²)^n.
    let n = rules.rounds();
    let (a, b) = (rules.sides() - 1, 2);
    let total = UBig::from(a + b + a).pow(n as usize);

    // For P = Q^n, the derivative gives Q P' = n Q' P. Comparing coefficients there yields each
    // weight from the two before it.
    let (mut previous, mut weight) = (UBig::ZERO, UBig::from(a).pow(n as usize));
    let mut losses = Vec::new();
    for k in 0..n {
        losses.push(ratio(&weight, &total));
        let next = (&weight * (b * (n - k)) + previous * (a * (2 * n - k + 1))) / (a * (k + 1));
        (previous, weight) = (weight, next);
    }

    // The wins mirror the losses.
    let wins = losses.iter().rev().copied().collect();
    let margins = [losses, vec![ratio(&weight, &total)], wins].concat();
    let win = Fraction::new((&total - &weight) / 2_u32, total.clone());
    Odds::from_fractions(
        [win.clone(), win, Fraction::new(weight, total)],
        Distribution::new(Measure::Margin, -(n as i32), margins),
    )
}
