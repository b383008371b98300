//! How files spell dates.

use std::ops::Range;

use time::OffsetDateTime;

/// From 1973 to 2033. A larger number is more likely a year, month, day and hour.
const UNIX_TIMES: Range<i64> = 100_000_000..2_000_000_000;

/// `2021-03-11` for PGN's `2021.03.11` and for the Unix time of early GGS games. Any other date as it is.
pub(super) fn tidied(date: String) -> String {
    respell_day(&date, '.', '-').or_else(|| day_of_unix_time(&date)).unwrap_or(date)
}

fn day_of_unix_time(date: &str) -> Option<String> {
    let seconds = date.parse().ok().filter(|seconds| UNIX_TIMES.contains(seconds))?;
    Some(OffsetDateTime::from_unix_timestamp(seconds).ok()?.date().to_string())
}

pub(super) fn for_pgn(date: &str) -> String {
    if date.is_empty() { "????.??.??".into() } else { respell_day(date, '-', '.').unwrap_or(date.into()) }
}

/// `2021.03.11_21:02:25`, with zeros for what is unknown, if the date starts with a year.
/// Edax takes all six numbers for granted.
pub(super) fn for_ggf(date: &str) -> String {
    let mut numbers = date.split(|symbol: char| !symbol.is_ascii_digit());
    let Some(year) = numbers.next().filter(|year| year.len() == 4) else { return date.into() };
    let mut numbers = numbers.take_while(|number| (1..=2).contains(&number.len())).fuse();
    let [month, day, hour, minute, second] = std::array::from_fn(|_| numbers.next().unwrap_or_default());
    let full = format!("{year}.{month:0>2}.{day:0>2}_{hour:0>2}:{minute:0>2}:{second:0>2}");
    // GGS adds a time zone.
    if date.starts_with(&full) { date.into() } else { full }
}

/// A year, month and day with another mark between them, if the date is just that.
fn respell_day(date: &str, from: char, to: char) -> Option<String> {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then_some(part.len());
    date.split(from).map(digits).eq([4, 2, 2].map(Some)).then(|| date.replace(from, &to.to_string()))
}
