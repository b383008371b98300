//! Names as an organiser types or pastes them.

use super::Refusal;

const LONGEST_NAME: usize = 60;
const LONGEST_TITLE: usize = 80;

/// One name a line. A single line is a list too if it has several commas, since one could be `Smith, Ann`.
pub fn read_names(text: &str) -> Result<Vec<String>, Refusal> {
    let lines: Vec<_> = text.split(['\n', '\r']).map(tidied).filter(|line| !line.is_empty()).collect();
    let names: Vec<_> = match &lines[..] {
        [line] if line.matches(", ").count() > 1 => {
            line.split(',').map(tidied).filter(|name| !name.is_empty()).collect()
        }
        [_] => lines,
        _ => lines.iter().map(|line| without_list_marker(line).into()).collect(),
    };
    match names.iter().find(|name| name.chars().count() > LONGEST_NAME) {
        Some(long) => Err(Refusal::NameTooLong { name: long.chars().take(20).collect(), most: LONGEST_NAME }),
        None => Ok(names),
    }
}

/// It is empty if nothing in the text can be seen.
pub fn read_title(text: &str) -> Result<String, Refusal> {
    let title = tidied(text);
    if title.chars().count() > LONGEST_TITLE { Err(Refusal::TitleTooLong(LONGEST_TITLE)) } else { Ok(title) }
}

/// With single spaces, and none of the invisible marks that come along from documents and chat apps.
fn tidied(text: &str) -> String {
    let is_mark = |symbol| matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    let text = text.replace(is_mark, "").replace(char::is_control, " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn without_list_marker(line: &str) -> &str {
    let is_number = |text: &str| text.parse::<u16>().is_ok();
    match line.split_once(' ') {
        Some((marker, name))
            if ["-", "–", "*", "•"].contains(&marker)
                || marker.strip_suffix(['.', ')']).is_some_and(is_number) =>
        {
            name
        }
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_it_was_pasted() {
        for text in [
            "Ann Lee\nBo\n黒石",
            "\u{feff}Ann\tLee\r\n\r\n Bo\u{a0}\r\n黒石\r\n",
            "1. Ann Lee\r2) Bo\r10. 黒石",
            "- Ann  Lee\n•\t\u{2068}Bo\u{2069}\n* 黒石",
            "Ann Lee, Bo, 黒石,",
        ] {
            assert_eq!(read_names(text).unwrap(), ["Ann Lee", "Bo", "黒石"], "{text:?}");
        }
    }

    #[test]
    fn what_only_looks_like_a_list_stays_a_name() {
        assert_eq!(read_names("Lee, Ann").unwrap(), ["Lee, Ann"]);
        assert_eq!(
            read_names("Lee, Ann, Jr\nJ. Doe\n7 Dwarfs").unwrap(),
            ["Lee, Ann, Jr", "J. Doe", "7 Dwarfs"]
        );
    }
}
