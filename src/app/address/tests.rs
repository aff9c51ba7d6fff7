use super::*;

#[test]
fn each_screen_writes_the_address_that_opened_it() {
    for address in [
        "#/play/dice?rounds=10&java-seed=-3",
        "#/odds/random?bonus=20&strategy=lead:20&seed=42&games=100",
        "#/compare/guess?max=99&strategy=count-up&vary=guesses=1..9:2",
        "#/compare/random?vary=lead=1..200",
        "#/advise/random?bonus=0&turn=6&player=300&computer=280",
    ] {
        let written = match Screen::at(address).unwrap() {
            Screen::Play(rules, seed) => Some(play(rules, seed)),
            Screen::Odds(form, _) => of_odds_form(&form),
            Screen::Compare(form) => of_compare_form(&form),
            Screen::Advise(form) => of_advise_form(&form),
            _ => None,
        };
        assert_eq!(written.as_deref(), Some(address));
    }
}

#[test]
fn what_a_chat_adds_changes_nothing() {
    let added = "utm_source utm_medium fbclid gclid msclkid igsh si s t ref source usp authuser mc_cid _ga lang from feature";
    for key in added.split(' ') {
        for (address, mark) in [
            ("#/class", '?'),
            ("#/play/dice?seed=42", '&'),
            ("#/odds/guess?max=9", '?'),
        ] {
            assert_eq!(
                Screen::at(&format!("{address}{mark}{key}=x")),
                Screen::at(address),
                "{key}"
            );
            let (_, remark) = Screen::with_remark(&format!("{address}{mark}{key}=x")).unwrap();
            let trackers = ["utm_source", "utm_medium", "fbclid", "gclid", "msclkid"];
            assert_eq!(remark.is_none(), trackers.contains(&key), "{key}");
        }
    }
    assert_eq!(
        Screen::at("#/play/dice?sides=6&amp;seed=1"),
        Screen::at("#/play/dice?sides=6&seed=1")
    );
}

#[test]
fn a_mistyped_or_misplaced_parameter_gets_its_message() {
    for key in "sede sed Seed --seed seed42 round ruonds javaseed java_seed turns max_points points strategy".split(' ') {
        let message = format!("unexpected '{key}': this screen takes rounds, sides, seed and java-seed");
        assert_eq!(Screen::at(&format!("#/play/dice?fbclid=x&{key}=3")), Err(message));
    }
}

#[test]
fn a_wrong_address_says_what_is_wrong() {
    for (address, message) in [
        ("#/nowhere", "no screen at '/nowhere'"),
        ("#/class?seed=1", "takes no parameters"),
        ("#/play/dice?rounds=0", "from 1 to 10,000"),
        ("#/play/dice?seed=1&seed=2", "multiple times"),
        ("#/advise?turn=2&player=101", "totals from 0 to 100"),
    ] {
        assert!(
            Screen::at(address).unwrap_err().contains(message),
            "{address}"
        );
    }
}

#[test]
fn a_parameter_that_is_no_rule_still_plays_and_is_named() {
    let (screen, remark) = Screen::with_remark("#/play/dice?dice=2&fbclid=x").unwrap();
    assert_eq!(Ok(screen), Screen::at("#/play/dice"));
    assert_eq!(
        remark.unwrap(),
        "This screen does not use the address's 'dice'."
    );
}
