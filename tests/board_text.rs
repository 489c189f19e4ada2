#![cfg(not(target_arch = "wasm32"))]
mod common;

use std::fs;

use common::{code, games, seeded};
use impossible_chessboard::core::board_text::{MAX_BYTES, Remark, TextError, read, write};
use impossible_chessboard::core::*;
use proptest::prelude::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/board-text");

fn rows(board: &Board, heads: &str, tails: &str, between: &str) -> Vec<String> {
    let row = |row: &str| row.chars().map(|c| if c == 'H' { heads } else { tails }).collect::<Vec<_>>().join(between);
    write(board).lines().map(row).collect()
}

#[test]
fn every_good_sample_is_the_same_board() {
    let paths = fs::read_dir(SAMPLES).unwrap().map(|entry| entry.unwrap());
    let good: Vec<_> = paths
        .filter(|entry| entry.path().is_file() && !entry.file_name().to_string_lossy().starts_with("bad-"))
        .collect();
    assert_eq!(good.len(), 9);
    for entry in good {
        let text = fs::read_to_string(entry.path()).unwrap();
        for line_end in ["\n", "\r\n", "\r", "\n\n", "\u{2028}"] {
            let text = text.replace("\r\n", "\n").replace('\n', line_end);
            for title in ["", "\u{feff}Board 1 of 10\n\n", "Game: 1\n", "Heads and tails, 2026-01-10\n"] {
                assert_eq!(code(&format!("{title}{text}")), "8748875c2f3232d7", "{title}{text}");
            }
        }
    }
}

#[test]
fn every_bad_sample_names_its_fault() {
    let message = |name| code(&fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap());
    assert!(message("bad-short-row.txt").contains("line 5 has 7 coins where 8 are needed"));
    assert!(message("bad-stray-symbol.txt").contains("line 3, “Y”"));
    assert!(message("bad-six-by-six.txt").contains("36 squares is not a power of two. The sizes that work are 2×2"));
}

#[test]
fn other_forms_give_the_right_board() {
    for (text, expected) in [
        ("board = np.array([[1., 0.],\n [0., 0.]], dtype=float)", "8"),
        ("  0 1\n0 0 1\n1 1 1", "7"),
        ("Row 1: H T\nRow 2: heads true", "b"),
        ("+-+-\n----\n--+-\n---+", "a021"),
        ("WAHR;FALSCH\nFALSCH;WAHR", "9"),
        (". H\n. .", "4"),
        ("10, 11", "b"),
        ("Heads: 10, 11", "0030000000000000"),
        ("1, 2, 12", "6008000000000000"),
        ("a8 and H1.", "8000000000000001"),
        ("Tails: 0", "7fffffffffffffff"),
        ("Heads: none", "0000000000000000"),
        ("0\n1\n2\n3", "f000000000000000"),
        ("5", "0400000000000000"),
        ("The tails are on squares 0 and 63.", "7ffffffffffffffe"),
        ("Heads: #1, #2, 3", "7000000000000000"),
        ("On the 8x8 board the heads are 1 and 2", "6000000000000000"),
        ("Heads = 1, 2", "6000000000000000"),
        ("Heads: 0, 1, 2, 3\n10, 11", "f030000000000000"),
        ("cara cruz\ncruz cruz", "8"),
        ("X C\nX X", "4"),
        ("Caras: 0 y 63", "8000000000000001"),
        ("[[1, 1],\n [1, 1]]", "f"),
        ("H,T,\nT,T,", "8"),
        ("T,\n,", "7"),
        ("```csv\n,,,\n,,1,\n,,,\n,,,\n```", "0200"),
        ("1,(1),(1),1\n1,1,1,1\n1,1,1,1\n1,1,1,1", "9fff"),
        ("Ana;T;T;H;H\nJosé Luis;H;T;T;T\nEva;T;H;T;H\nPau;H;H;H;T", "385e"),
        (&"Margaret;T;T;H;H\n".repeat(4), "3333"),
        ("H,T,T,H\nT,T,T,T,checked\nH,H,T,T\nH,T,H,T", "90ca"),
        ("X = tails, O = heads\nXO\nOO", "7"),
        ("HT\nTT\nRound: 10", "8"),
        (r"\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}", "9"),
    ] {
        assert_eq!(code(text), expected, "{text}");
    }
}

#[test]
fn doubtful_text_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n", "No coins"),
        ("8748875c2f3232d7", "board code"),
        ("8000000000000000\n", "board code"),
        ("1 0 0 1\n0 1 1\n1 1 1 1\n0 0 0 0", "line 2 has 3 coins"),
        ("HTT\nHHHH\nTTTT\nHTHT", "line 1 has 3 coins"),
        ("1 0 0 1\n0 1 2 1\n1 1 1 1\n0 0 0 0", "line 2, “2”"),
        ("HTHTHTHT\nHHHHTTTT", "2 rows of 8"),
        ("HT\nTY", "line 2, “Y”"),
        ("Heads: 3,\n64", "line 2, “64”"),
        ("3, 14, 3", "square 3 is listed a second time"),
        ("Heads: 1, 2\nTails: 3, 4", "line 2"),
        ("Heads: (2,3), (4,5)", "pairs"),
        ("Heads: (0,1), (1,1)", "pairs"),
        ("2,3\n4,5\n6,7", "pairs"),
        ("2 3; 4 5", "pairs"),
        ("0x8748875C2F3232D7", "hex"),
        ("0x87, 0x48, 0x87, 0x5c", "hex"),
        ("All heads except 3, 14", "“All heads except”"),
        ("Heads: 5-8, 12, 33", "“5-8” is not a square"),
        ("Heads: 5-8", "“5-8” is not a square"),
        ("Heads: 5*, 12, 33", "“5*” is not a square"),
        ("Heads: -5, 12", "“-5” is not a square"),
        ("Heads: 1.5, 2", "“1.5” is not a square"),
        ("1. 5\n2. 12\n3. 33", "line 1, “1. 5”"),
        ("Heads (numbered from 1): 5, 12, 33", "“Heads numbered from”"),
        ("5, 12 are tails", "“are” may change"),
        ("Heads: 3, 14\nMoved: 15", "line 2, “Moved”"),
        ("Row 0: 2, 5, 6\nRow 1: 3", "line 2, “Row”"),
        ("Heads: 3, 14\nKey: 64", "line 2, “64”"),
        ("yes,no,no,no\nno,perhaps,no,no\nno,no,yes,no\nno,no,no,yes", "line 2, “perhaps”"),
        ("H T Unsure T\nH T T T\nH H T T\nT T T H", "line 1, “Unsure”"),
        ("H,T,H,T\nH,,T,T\nT,T,T,T\nH,H,H,H", "line 2, a cell is empty"),
        (",H,,H\n,,,\n,H,,H", "3 by 4"),
        (",,,\n,H,,H\n,,,\n,H,,H\n,,,", "5 by 4"),
        ("H T #N/A T\nH T T T\nH H T T\nT T T H", "line 1, “#N”"),
        ("H,,,T\n,,,\n,,,\nT,,,H", "line 1, a cell is empty"),
        (",,,\nSecond half,,,\n,,1,\n,,,\n,,,", "line 3 has a gap"),
        ("H     H\n  H H", "line 1 has a gap"),
    ] {
        assert!(code(text).contains(cause), "{text} gave {}", code(text));
    }
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1), Size::EIGHT), Err(TextError::TooLong));
    assert_eq!(read(&" ".repeat(MAX_BYTES), Size::EIGHT), Err(TextError::NoCoins));
    for filler in ["H", "H T\n", "1,", "Heads: 5\n"] {
        assert!(read(&filler.repeat(MAX_BYTES / filler.len()), Size::EIGHT).is_err_and(|it| it != TextError::TooLong));
    }
}

#[test]
fn a_list_that_is_named_for_tails_is_never_read_as_heads() {
    for name in ["tail_squares =", "tailSquares =", "TAILS=", "let tails_at: Vec<u8> =", "self.tails ="] {
        assert_eq!(code(&format!("{name} [0, 7, 62]")), "7efffffffffffffd", "{name}");
    }
    assert_eq!(code("details = [0, 7, 62]"), "8100000000000002");
    for name in ["T =", "T:", "zeros =", "not_heads =", "nonHeads =", "Zeros:\n", "Heads down:", "Heads, with tails:"] {
        assert!(code(&format!("{name} [0, 7, 62]")).contains("may change what the list means"), "{name}");
    }
}

#[test]
fn yes_is_heads_whichever_comes_first() {
    for (yes, no) in [("Yes", "No"), ("SÍ", "NO"), ("Y", "N"), ("T", "F"), ("✓", "✗"), ("✔️", "❌"), ("", "no")]
    {
        for board in ["385e", "c7a1"] {
            let text = rows(&board.parse().unwrap(), yes, no, "\t").join("\n");
            assert_eq!(code(&text), board, "{text}");
        }
    }
}

#[test]
fn full_width_forms_and_decimal_commas_are_read() {
    for (text, expected) in [
        ("０，７，６２", "8100000000000002"),
        ("ＨＴ\nT　Ｈ", "9"),
        ("1,00;0,00\n0,00;1,00", "9"),
        ("\"1,00\",\"0,00\"\n\"1,00\",\"1,00\"", "b"),
        ("1,0\t\t\t\n\t\t\t\n\t\t\t\n\t\t\t1,0", "8001"),
        ("1,00;;;\n;;;\n;;;\n;;;", "8000"),
        ("1,0;0,0", "8"),
        ("1,0\n0,0", "8"),
    ] {
        assert_eq!(code(text), expected, "{text}");
    }
}

#[test]
fn a_refusal_names_the_real_cause() {
    for (text, cause) in [
        (",1,,1\n,,,\n1,,3,\n,,,", "line 3, “3” is not a coin"),
        ("x,,,\n,?,,\n,,,\n,,x,x", "line 2, “?” is not a coin"),
        ("1,,,1\n,,,\n,,,\n,1,,11", "line 4, “11” is not a coin"),
        ("Say that squares 3, 9 and 20 show heads, and that the rest show tails.", "Paste a list alone"),
        ("00 1 0 0 1\n01 1 0 0 1\n10 1 0 1\n11 0 0 0 0", "line 3 has 3 coins where 4"),
    ] {
        assert!(code(text).contains(cause), "{text} gave {}", code(text));
    }
}

#[test]
fn what_was_assumed_or_passed_over_is_reported() {
    let left_out = |line, text: &str| Remark::LeftOut { line, text: text.into() };
    let blanks = Remark::Blanks(Face::Tails);
    for (name, board, heads, key, remarks) in [
        ("title-and-blanks.csv", "8021", Some("x"), None, vec![blanks.clone(), left_out(1, "Club night")]),
        ("one-head.tsv", "0200", None, None, vec![blanks.clone()]),
        ("blanks-with-margins.md", "4080", None, None, vec![blanks.clone(), Remark::Margins]),
        ("named-rows.csv", "385e", None, None, vec![Remark::Margins]),
        ("matrix.tex", "385e", None, None, vec![left_out(1, "$$"), left_out(8, "$$")]),
        ("signs.txt", "385e", Some("1"), None, vec![]),
        ("legend.txt", "385e", Some("0"), None, vec![]),
        ("key-and-value.txt", "385e", None, Some(6), vec![left_out(6, "Value: 1100")]),
    ] {
        let text = fs::read_to_string(format!("{SAMPLES}/kinds/{name}")).unwrap();
        let read = read(&text, Size::EIGHT).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!((read.board.to_string().as_str(), read.taken_as_heads.as_deref()), (board, heads), "{name}");
        assert_eq!((read.key, read.remarks), (key.map(Square::new), remarks), "{name}");
    }
}

#[test]
fn a_number_in_a_lists_caption_is_reported() {
    let left_out = Remark::LeftOut { line: 1, text: "4x4 board. Heads".into() };
    assert_eq!(read("4x4 board. Heads: 5, 12", Size::EIGHT).unwrap().remarks[1..], [left_out]);
}

#[test]
fn the_key_is_never_a_head() {
    for text in [
        "Heads: 3, 14\nKey: 9",
        "key=9\n3, 14",
        "Heads on 3 and 14, and the key on b7.",
        "3 14\nKey 9",
        "Key 9, heads 3 14",
    ] {
        let read = read(text, Size::EIGHT).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((read.board.to_string().as_str(), read.key), ("1002000000000000", Some(Square::new(9))), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn grids_round_trip_with_any_separator_and_margin(
        (board, _) in games(&Size::SQUARE),
        (heads, tails) in prop::sample::select(
            &[("H", "T"), ("1", "0"), ("Heads", "tails"), ("\"TRUE\"", "\"FALSE\"")][..]
        ),
        between in prop::sample::select(&[" ", "\t", ", ", ";", " | ", "\u{a0}"][..]),
        margin in 0..4usize,
    ) {
        prop_assert_eq!(code(&write(&board)), board.to_string());
        let side = usize::from(board.size().width());
        let mut lines = rows(&board, heads, tails, between);
        if margin > 0 {
            let down = |i: usize| [i, i + 1, side - i][margin - 1];
            let letter = |i: usize| char::from(b'A' + i as u8).to_string();
            let across = |i: usize| if margin == 3 { letter(i) } else { down(i).to_string() };
            lines = lines.iter().enumerate().map(|(i, row)| format!("{}{between}{row}", down(i))).collect();
            lines.insert(0, (0..side).map(|i| format!("{between}{}", across(i))).collect());
        }
        prop_assert_eq!(code(&lines.join("\n")), board.to_string(), "{}", lines.join("\n"));
    }

    #[test]
    fn the_apps_own_edge_labels_and_totals_are_no_coins(
        (board, _) in games(&[Size::FOUR, Size::EIGHT, Size::SIXTEEN]),
        tails in prop::sample::select(&["0", ""][..]),
        edge in 0..5usize,
    ) {
        prop_assume!(!board.heads().is_empty());
        let side = usize::from(board.size().width());
        let binary = |line: usize| format!("{line:0digits$b}", digits = side.ilog2() as usize);
        let heads = |axis, line: usize| board.heads_under(&board.size().line(axis, line as u8));
        let across = |cell: &dyn Fn(usize) -> String| (0..side).map(cell).collect::<Vec<_>>().join("\t");
        let edged = |(index, row): (usize, String)| match edge {
            0 => format!("{}\t{row}", binary(index)),
            1 => format!("{}\t{row}", index * side),
            2 | 3 => format!("{row}\t{}", heads(Axis::Row, index)),
            _ => row,
        };
        let mut lines: Vec<String> = rows(&board, "1", tails, "\t").into_iter().enumerate().map(edged).collect();
        match edge {
            0 => lines.insert(0, format!("\t{}", across(&binary))),
            1 => lines.insert(0, format!("\t{}", across(&|column| column.to_string()))),
            2 => {}
            _ => lines.push(across(&|column| heads(Axis::Column, column).to_string())),
        }
        prop_assert_eq!(code(&lines.join("\n")), board.to_string(), "\n{}", lines.join("\n"));
    }

    #[test]
    fn the_first_of_two_other_symbols_is_heads(
        (board, _) in games(&[Size::FOUR, Size::EIGHT]),
        (one, other) in prop::sample::select(&[("X", "O"), ("⚪️", "⚫"), ("👍🏽", "👍🏿"), ("#", "."), ("x", "-")][..]),
        between in prop::sample::select(&["", " "][..]),
    ) {
        let read = read(&rows(&board, one, other, between).join("\n"), Size::EIGHT).unwrap();
        let starts_with_heads = board.face(Square::new(0)) == Face::Heads;
        prop_assert_eq!(read.board, if starts_with_heads { board } else { board.inverted() });
        let first = if starts_with_heads { one } else { other };
        prop_assert!(first.starts_with(&read.taken_as_heads.unwrap()));
    }

    #[test]
    fn empty_cells_keep_their_places(
        size in prop::sample::select(&Size::SQUARE[..]),
        seed: u64,
        heads in 1..40usize,
        symbol in prop::sample::select(&["H", "1", "x", "\"Heads\"", "yes", "●"][..]),
        between in prop::sample::select(&["\t", ",", ";", ", "][..]),
    ) {
        let board = Dice::new(seed).board_with(size, heads.min(size.area() - 1));
        let text = rows(&board, symbol, "", between).join("\r\n");
        prop_assert_eq!(code(&text), board.to_string(), "{}", text);
    }

    #[test]
    fn lists_round_trip((board, _) in games(&[Size::FOUR, Size::EIGHT, Size::SIXTEEN]), chess: bool) {
        let name = |s: Square| s.chess_name().filter(|_| chess && board.size() == Size::EIGHT).unwrap_or(s.to_string());
        let text = format!("Heads: {}", board.heads().iter().map(name).collect::<Vec<_>>().join(", "));
        prop_assert_eq!(read(&text, board.size()).map(|read| read.board), Ok(board));
    }

    #[test]
    fn any_text_gives_a_board_or_a_sentence(
        text in "([HT012a8 ,;\"１:.=\\[\\]*\\-\n\r\u{fe0f}\u{200d}]|heads|row|none|key|is|\t|\\(|\\)|\\+1|\\PC){0,60}"
    ) {
        match read(&text, Size::EIGHT) {
            Ok(read) => prop_assert!(Size::SQUARE.contains(&read.board.size())),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}

#[test]
fn totals_and_a_count_are_never_taken_for_a_list() {
    assert_eq!(code("1\t1\t0\t1\n1\t0\t0\t0\n0\t1\t1\t1\n0\t0\t1\t1\nHeads\t9"), "d873");
    assert_eq!(code("H\tH\tH\tH\t4\nT\tH\tH\tH\t3\nT\tT\tH\tH\t2\nT\tT\tT\tH\t1\n1\t2\t3\t4\t10"), "f731");
    assert!(code("1 1 0 1\n1 0 0\n0 1 1 1\n0 0 1 1\nHeads: 9").contains("line 2 has 3 coins"));
    assert!(code("Si hay caras en {5, 12, 33, 58}, entonces:").contains("Paste a list alone"));
}

#[test]
fn two_blocks_that_fit_equally_are_refused() {
    for text in ["HT HT\nTT HH\n", "HT\nTT\n\nHH\nTT", "1,0,,1,1\n0,0,,0,1", "HTTH\nTTHH\nHHHT\nTHTH\nHHTT"] {
        assert!(read(text, Size::EIGHT).is_err(), "{text}");
    }
}
