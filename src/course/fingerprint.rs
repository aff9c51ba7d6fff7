//! Short texts that stand for a student's work. Each starts with a letter, so that no spreadsheet takes it for a number.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::read::pattern;
use crate::check::work::JavaFile;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|\w+|\S"#)
});

/// Of all that was handed in, each file with its name. Only their order and line endings do not count.
pub fn of_files<'a>(files: impl Iterator<Item = (&'a str, Vec<u8>)>) -> String {
    let named = |(name, mut bytes): (&str, Vec<u8>)| {
        bytes.retain(|&byte| byte != b'\r');
        [name.as_bytes(), b"\0", &bytes].concat()
    };
    checksum("v2", files.map(named))
}

/// Stored decisions may hold this older fingerprint. It covers the Java texts, or all bytes if there is no Java file.
pub fn version_1(contents: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    checksum("v1", contents)
}

fn checksum(version: &str, contents: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let sum = |content: &[u8]| crc32fast::hash(content).to_be_bytes();
    let mut sums = Vec::from_iter(contents.into_iter().map(|content| sum(content.as_ref())));
    sums.sort();
    format!("{version}-{:08x}", crc32fast::hash(sums.as_flattened()))
}

/// The same for programs that differ only in comments and spacing. It holds within one run.
pub fn shape(files: &[JavaFile]) -> Option<u64> {
    let code = |file| {
        let tokens = TOKEN.find_iter(file).map(|token| token.as_str());
        Vec::from_iter(tokens.filter(|token| !token.starts_with("//") && !token.starts_with("/*")))
    };
    let (mut codes, mut hasher) = (
        Vec::from_iter(files.iter().map(|file| code(&file.text))),
        DefaultHasher::new(),
    );
    codes.sort();
    codes.hash(&mut hasher);
    (!files.is_empty()).then(|| hasher.finish())
}
