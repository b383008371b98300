use reversi_rules::files;

use crate::reading::*;

#[test]
fn moves_read_the_same_from_a_japanese_keyboard() {
    for text in [
        "棋譜：f5d6c3d3",
        "棋譜f5d6c3d3",
        "【棋譜】f5d6c3d3",
        "棋譜「f5d6c3d3」",
        "第１局：Ｆ５Ｄ６Ｃ３Ｄ３",
        "ｆ５　ｄ６　ｃ３　ｄ３",
        "ｆ５、ｄ６、ｃ３、ｄ３。",
        "f5・d6・c3・d3",
        "ｆ５ーｄ６ーｃ３ーｄ３",
        "１．ｆ５　ｄ６　２．ｃ３　ｄ３",
        "①f5②d6③c3④d3",
        "黒f5 白d6 黒c3 白d3",
        "先手：f5\n後手：d6\n先手c3 後手d3",
        "初手f5、2手目d6、3手目c3、4手目d3",
        "●f5 ○d6 ●c3 〇d3",
        "1手目 黒：f5\n2手目 白：d6\n3手目c3\n4手目d3",
        "f5d6（縦取り、f6 も可）c3d3",
        "f5d6c3d3です",
        "f5 d6 c3 d3まで",
        "f5d6c3d3が好き",
        "f5d6c3d3 c4が良かった",
        "f5d6c3d3 c4f4f6が良かった",
        "f5d6c3d3※ c4 が次",
        "黒：黒田　白：白井\nf5d6c3d3",
        "c4さん対e6さん\nf5d6c3d3",
    ] {
        assert_reads(text, &["f5d6c3d3"]);
    }
    assert_reads("棋譜：f5d6c3d3c4f4f6", &["f5d6c3d3c4f4f6"]);
    assert_reads(&AFTER_F5.replace('-', "－").replace('X', "Ｘ").replace('O', "Ｏ"), &[AFTER_F5]);
}

#[test]
fn a_pass_may_be_written_in_kana() {
    for pass in ["パス", "ﾊﾟｽ", " 黒パス ", "（パス）"] {
        assert_reads(&format!("{WITH_PASS}{pass}e3"), &[&format!("{WITH_PASS}e3")]);
    }
    assert_reads("f5 パス d6", &["game 1, move 2: white passes but has a move"]);
}

#[test]
fn names_and_bad_games_stay_as_they_were_typed() {
    let file = "第１局\n[Black \"Ｔａｒｏ①\"]\nｆ５ *\n(;GM[2]PB[ﾀﾛｳ];B[fe])\n棋譜：ｆ５ｄ６ｈ８\n";
    let [pgn, sgf, bad] = files::read(file.as_bytes()).unwrap().try_into().unwrap();
    assert_eq!([pgn.unwrap().black, sgf.unwrap().black], ["Ｔａｒｏ①", "ﾀﾛｳ"]);
    assert_eq!(bad.unwrap_err().text(), "棋譜：ｆ５ｄ６ｈ８");
}
