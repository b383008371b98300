//! Whether two imports with the same moves are one game, and what is known of it from both.

use crate::play::{ImportedGame, Opening, Tags};
use crate::study::archive::words::{cut_word, words, year};

/// They are, unless something that both say differs.
pub fn is_same_game(one: &ImportedGame, other: &ImportedGame) -> bool {
    let (a, b) = (&one.tags, &other.tags);
    // WTHOR does not say how a game ended that stops short.
    let is_from_wthor = a.wthor.is_some() || b.wthor.is_some();
    let has_same_end =
        if is_from_wthor { agree(one.outcome, other.outcome) } else { one.outcome == other.outcome };
    one.record == other.record
        && has_same_end
        && agree(a.wthor, b.wthor)
        && dates_agree(&a.date, &b.date)
        && [(&a.black, &b.black), (&a.white, &b.white), (&a.event, &b.event)]
            .into_iter()
            .all(|(a, b)| is_part_of(a, b) || is_part_of(b, a))
}

/// Takes the fuller of each detail.
pub fn merged(known: &ImportedGame, copy: &ImportedGame) -> ImportedGame {
    // `???` is how the first release stored WTHOR's unknown player.
    let fuller = |a: &String, b: &String| {
        if words(b).concat().len() > words(a).concat().len() { b } else { a }.clone()
    };
    let (a, b) = (&known.tags, &copy.tags);
    ImportedGame {
        tags: Tags {
            black: fuller(&a.black, &b.black),
            white: fuller(&a.white, &b.white),
            event: fuller(&a.event, &b.event),
            date: fuller(&a.date, &b.date),
            wthor: a.wthor.or(b.wthor),
        },
        outcome: known.outcome.or(copy.outcome),
        // Its owner may have said since that the first moves were not dealt, so the same file must not undo that.
        opening: if known.opening == Opening::STANDARD && a != b { copy.opening } else { known.opening },
        ..known.clone()
    }
}

fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// `1985` agrees with `1985-06-01`, and `1985.??.??` with both.
fn dates_agree(one: &str, other: &str) -> bool {
    let numbers = |date: &str| {
        let numbers =
            date.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|number| number.parse().ok());
        numbers.collect::<Vec<u64>>()
    };
    let is_only_year = |date: &str| numbers(date).len() == 1;
    if is_only_year(one) || is_only_year(other) {
        return agree(year(one), year(other));
    }
    numbers(one).iter().zip(&numbers(other)).all(|(a, b)| a == b)
}

/// Whether every word of a name is in a fuller one, in any order. An initial or a cut-off word begins one there.
fn is_part_of(name: &str, fuller: &str) -> bool {
    let (mut unused, cut) = (words(fuller), cut_word(name));
    words(name).into_iter().all(|word| {
        let is_beginning =
            !word.contains(char::is_numeric) && (word.len() == 1 || cut.as_ref() == Some(&word));
        let whole = unused.iter().position(|other| *other == word);
        let found =
            whole.or_else(|| unused.iter().position(|other| is_beginning && other.starts_with(&word)));
        found.map(|index| unused.swap_remove(index)).is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_reordered_shortened_or_cut_off_but_not_changed() {
        for (name, fuller) in [
            ("Tastet Marc", "Marc TASTET"),
            ("M. Tastet", "Tastet Marc"),
            ("Bernard-Guelle Thie", "Thierry Bernard-Guellé"),
            ("???", "Anyone"),
            ("EGP Paris", "EGP Paris - 1985"),
        ] {
            assert!(is_part_of(name, fuller), "{name}");
        }
        for (name, other) in [("Ann", "Anna"), ("Board 1", "Board 10"), ("T. Tastet", "Tastet Marc")] {
            assert!(!is_part_of(name, other), "{name}");
        }
    }

    #[test]
    fn a_year_agrees_with_any_day_in_it() {
        assert!(
            dates_agree("1985", "1985-06-01")
                && dates_agree("01/06/1985", "1985.??.??")
                && dates_agree("", "1985")
        );
        assert!(!dates_agree("1986", "1985-06-01") && !dates_agree("1985-06-02", "1985-06-01"));
    }
}
