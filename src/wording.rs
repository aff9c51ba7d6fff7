//! Numbers and other people's text, made fit to read.

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u64>) -> String {
    let mut digits = number.into().to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// The other way. Only groups of three count, so that a decimal comma as in `1,5` is not read as 15.
pub fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let is_regular = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    is_regular.then(|| groups.concat())
}

/// `1 guess`, `2 guesses`, `1,000 games`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

/// `a, b and c`, with `last` for the "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [before @ .., end] if !before.is_empty() => format!("{} {last} {end}", before.join(", ")),
        _ => items.concat(),
    }
}

/// A probability in percent. What is merely rare never shows as 0%, nor the nearly certain as 100%.
pub fn percent(probability: f64, decimals: usize) -> String {
    let smallest = 0.1_f64.powi(decimals as i32);
    match probability * 100.0 {
        0.0 => "0%".to_owned(),
        _ if probability == 1.0 => "100%".to_owned(),
        value if value < smallest / 2.0 => format!("<{smallest:.decimals$}%"),
        value if value >= 100.0 - smallest / 2.0 => format!(">{:.decimals$}%", 100.0 - smallest),
        value => format!("{value:.decimals$}%"),
    }
}

/// Whether a character steers the display (escapes, line breaks, text direction) or is no text.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
        )
}

/// Text that is safe to show: each control character but the line break becomes `�`.
pub fn printable(text: &str) -> String {
    text.replace(|character| is_control(character) && character != '\n', "�")
}

/// With `\n` for the line ends of Windows and of old Macs.
pub fn plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        let numbers = [0_u64, 999, 1000, 123_456, 1_000_000_000_000];
        let expected = ["0", "999", "1,000", "123,456", "1,000,000,000,000"];
        assert_eq!(numbers.map(grouped), expected);
    }

    #[test]
    fn only_the_impossible_and_the_certain_show_as_0_and_100_percent() {
        let shown = [0.0, 1e-9, 0.74996, 1.0 - 1e-9, 1.0].map(|chance| percent(chance, 1));
        assert_eq!(shown, ["0%", "<0.1%", "75.0%", ">99.9%", "100%"]);
    }
}
