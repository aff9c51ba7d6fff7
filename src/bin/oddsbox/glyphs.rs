//! The fonts of Windows' console have few signs, and draw the others as boxes.

const STAND_INS: [(char, &str); 8] = [
    ('✓', "√"),
    ('✗', "×"),
    ('▏', "|"),
    ('▎', "|"),
    ('▍', "▌"),
    ('▋', "▌"),
    ('▊', "█"),
    ('▉', "█"),
];

pub fn for_windows(text: &str) -> String {
    let replace = |text: String, (sign, stand_in): &(char, &str)| text.replace(*sign, stand_in);
    STAND_INS.iter().fold(text.to_owned(), replace)
}
