use super::*;
use crate::progress::{Attempt, Event, Outcome};
use crate::ui::testing::Harness;

/// Three weeks of a learner who overlooks pins and the rule of two pawns.
fn three_weeks() -> Harness {
    let mut screen = Harness::new(80, 24, |app| Box::new(Stats::new(app)));
    screen.shows("No weak spot shows yet.");
    for number in 0..60_u32 {
        screen.set_time(&format!(
            "2027-03-{:02}T09:30:00+09:00",
            1 + number * number / 170
        ));
        let pin = number % 4 == 0;
        let attempt = Attempt {
            puzzle: format!("deleted-{number}"),
            outcome: Outcome::Solved,
            misses: u32::from(pin && number % 3 > 0),
            hints: 0,
            millis: 20_000 + number * 900,
            rating: Some(700 + 8 * number),
            daily: None,
            began: None,
            plies: Some(if number < 20 { 1 } else { 3 }),
            themes: vec![if pin { "pin" } else { "head-gold" }.into()],
        };
        screen.app().record(Event::Attempt(attempt));
    }
    for correct in [true, false, false, false, false, false, false, true] {
        let rules = vec!["two-pawns".to_owned()];
        let missed = if correct { Vec::new() } else { rules.clone() };
        screen.app().record(Event::Quiz {
            drill: "drops".into(),
            rules,
            missed,
            correct,
        });
    }
    screen.app().record(Event::Run { solved: 9 });
    screen.settle();
    screen
}

#[test]
fn four_pages_chart_the_journal_and_a_key_leads_to_practice() {
    let mut screen = three_weeks();
    let mut page = |name| screen.click_text(name).screen();
    let pages = [
        page("Overview"),
        page("Activity"),
        page(" Puzzles "),
        page(" Quiz"),
    ];
    insta::assert_snapshot!(pages.join("\n"));
    screen.type_text("1").shows("Drop quiz").press(Input::Esc);
    screen.type_text("2").shows("Train · Pin");
}
