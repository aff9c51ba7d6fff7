//! One number of a game's rules. Flags, help, the window's fields and errors all come from here.

/// A number in a game's rules, with its default and its range.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    /// The flag without its dashes.
    pub name: &'static str,
    /// What it means, in a few words.
    pub label: &'static str,
    /// The assignment's value.
    pub default: u32,
    /// The smallest value allowed.
    pub min: u32,
    /// The largest value allowed.
    pub max: u32,
}

impl Setting {
    pub(crate) fn check(&'static self, value: u32) -> Result<u32, RuleError> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(RuleError(Fault::OutOfRange {
                setting: self,
                value,
            }))
        }
    }
}

/// A number in the rules is outside its range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RuleError(Fault);

impl RuleError {
    pub(super) fn min_not_below_max(min: u32, max: u32) -> Self {
        Self(Fault::MinNotBelowMax { min, max })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("{} must be from {} to {}, not {value}", setting.name, setting.min, setting.max)]
    OutOfRange {
        setting: &'static Setting,
        value: u32,
    },
    #[error("the lowest number, {min}, must be below the highest, {max}. Lower min, or raise max")]
    MinNotBelowMax { min: u32, max: u32 },
}
