//! `oddsbox fair`.

use crate::support::Home;

/// The p-value adds up the multinomial chances of all tallies that are as uneven.
#[test]
fn twenty_sixes_in_sixty_rolls_have_their_exact_p_value() {
    let (home, fair) = (Home::new(), "fair --counts 5,8,9,8,10,20");
    let json = home.run(&format!("{fair} --format json"), "").json();
    assert!((json["p_value"].as_f64().unwrap() - 0.020344).abs() < 5e-7);
    assert!(json["chi_square"] == 13.4 && json["method"] == "exact" && json["rolls"] == 60);
    home.run(&format!("{fair} --plot die.svg"), "")
        .says(&["p-value 0.0203", "at least this uneven 2.0% of the time"]);
    assert!(
        home.svg_text("die.svg")
            .contains("60 rolls of a die with 6 sides")
    );
}

#[test]
fn rolls_count_however_they_are_separated_and_a_wrong_one_is_named() {
    let home = Home::new();
    for rolls in [
        "1 2 2 6",
        "\u{FEFF}Roll\r\n1\r\n2\r\n2\r\n6\r\n",
        "[1, 2;2\t6].",
        "1-2-2-6",
    ] {
        let json = home.run("fair - --format json", rolls).json();
        assert_eq!(
            json["counts"],
            serde_json::json!([1, 2, 0, 0, 0, 1]),
            "{rolls}"
        );
    }
    for wrong in ["7", "0", "-3", "2.5", "six"] {
        home.run("fair -", format!("1 2\n3 {wrong}")).fails(
            1,
            &format!("line 2, roll 4: a die with 6 sides has no '{wrong}'"),
        );
    }
    home.run("fair --counts 0,0", "").fails(1, "no roll");
    home.run("fair --counts 1,,2", "").fails(2, "for each face");
}
