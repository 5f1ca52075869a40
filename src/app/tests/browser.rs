//! What only a browser does: addresses, links, and files that are handed in.

use rand::RngExt;

use super::*;
use crate::app::{Address, GivenFile, News, ShellRequest};
use crate::content::salvage;
use crate::platform::memory::Memory;
use crate::shogi::testing::seeded;
use crate::trainer::settings::{Settings, Theme};

const LINKS: &str = include_str!("../../../tests/samples/format-1-browser/links.tsv");
const PACK: &str =
    "title = 'Club'\n[[puzzle]]\nsfen = '4k4/9/4P4/9/9/9/9/9/9 b G'\nnote = 'Well done'\n";

fn browser() -> Learner {
    Learner::on(Memory::default().in_a_browser(), |_| Vec::new())
}

impl Learner {
    fn visits(&mut self, address: &str) -> &mut Learner {
        self.act(Action::Visit(vec![Some(Address(address.into()))]))
    }

    fn opens(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Learner {
        let (name, bytes) = (name.into(), Some(bytes.into()));
        self.act(Action::Open(vec![GivenFile { name, bytes }]))
    }

    fn shares(&mut self) -> (String, String) {
        match self.does(&[Share]).app.take_requests().pop() {
            Some(ShellRequest::Share { text, address }) => (text, address.0),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_links_and_settings_of_a_release_keep_their_meaning() {
    let mut learner = browser();
    for (address, seen) in LINKS.lines().filter_map(|it| it.split_once('\t')) {
        assert_eq!(learner.visits(address).sees(seen).view().notice, None);
    }
    let settings = include_str!("../../../tests/samples/format-1-browser/settings.toml");
    learner.memory.write("settings.toml", settings);
    let (read, faults) = salvage::<Settings>(&learner.context().folder.settings());
    assert_eq!((read.mute, read.theme, faults), (true, Theme::Dark, vec![]));
    assert_eq!(read.language.as_deref(), Some("sv"));
    assert_eq!(read.backed_up, "2027-03-01".parse().ok());
}

#[test]
fn a_reload_opens_the_same_screens() {
    let mut learner = browser();
    for way in [
        &["Learn", "Lessons", "The knight"][..],
        &["Solve", "Daily"],
        &["Solve", "Train"],
        &["Solve", "Tactics"],
        &["Solve", "Puzzles", "path"],
        &["Solve", "Calendar"],
        &["Play", "Analysis"],
        &["You", "Settings"],
        &["You", "Your files"],
    ] {
        way.iter()
            .fold(learner.visits(""), |it, name| it.chooses(name));
        let addresses = learner.app.addresses();
        assert!(addresses.len() > 1 && addresses.iter().all(Option::is_some));
        let mut again = Learner::on(learner.memory.clone(), |_| Vec::new());
        again.act(Action::Visit(addresses.clone()));
        assert_eq!(again.app.addresses(), addresses);
        assert_eq!(again.view().title, learner.view().title);
        assert_eq!(again.view().board, learner.view().board, "{way:?}");
    }
}

#[test]
fn a_game_goes_on_at_its_address() {
    let mut learner = browser();
    learner.chooses("Play").chooses("friend").plays("7g7f 3c3d");
    let mut again = Learner::on(learner.memory.clone(), |_| Vec::new());
    again.act(Action::Visit(learner.app.addresses()));
    assert_eq!(again.view().moves.as_ref().unwrap().moves, ["P-7f", "P-3d"]);
    browser().visits("game/2020").sees("not on this device");
}

#[test]
fn a_broken_link_gets_its_cause_and_leaves_home_open() {
    let pack = LINKS.lines().find(|it| it.starts_with("pack/")).unwrap();
    for (address, cause) in [
        ("nonsense", "no page called \"nonsense\""),
        ("lesson/none", "no lesson \"none\""),
        ("puzzle/none?in=path", "no puzzle \"none\""),
        ("puzzles/none", "no set of puzzles"),
        ("daily/2027-02-30", "\"2027-02-30\" is neither"),
        (&pack[..60], "cut short"),
        ("position/4k4/9/9/9/9/9/9/9/RRR6_b_-", "3 rooks"),
        ("editor/4k4_b", "Link: "),
    ] {
        let mut learner = browser();
        learner.visits(address).sees(cause);
        assert_eq!(learner.app.addresses()[0], Some(Address(String::new())));
    }
}

#[test]
fn no_damage_to_a_link_makes_a_panic() {
    let (mut learner, mut rng) = (browser(), seeded(21));
    let addresses = LINKS.lines().filter_map(|it| it.split('\t').next());
    for address in addresses.flat_map(|it| [it; 12]) {
        let mut signs = Vec::from_iter(address.chars());
        let at = rng.random_range(0..signs.len());
        match rng.random_range(0..3) {
            0 => signs.truncate(at),
            1 => signs.insert(at, ['9', '/', '-', '歩', '\u{1b}'][rng.random_range(0..5)]),
            _ => _ = signs.remove(at),
        }
        let address = Some(Address(String::from_iter(signs)));
        learner.app.act(Action::Visit(vec![address]));
        assert!(learner.app.is_running() && !learner.words().contains('\u{1b}'));
    }
    for far in [
        "daily/+262142-12-31",
        "calendar/-262143-01-01",
        "analysis/99/",
        "progress/99",
    ] {
        assert!(learner.visits(far).app.is_running());
    }
}

#[test]
fn a_teachers_puzzle_travels_whole_in_a_link() {
    let mut teacher = browser();
    teacher.opens("club.toml", PACK).sees("Club One puzzle");
    assert_eq!(teacher.memory.names(), [""; 0]);
    teacher.chooses("Keep").sees("Added 1 puzzle");
    teacher.visits("puzzles").chooses("Club");
    let (_, link) = teacher.shares();
    let mut pupil = browser();
    pupil.visits(&link).chooses("Solve it").plays("G*5b");
    pupil.sees("Solved").sees("Well done");
}

#[test]
fn a_shared_daily_gives_nothing_away() {
    let mut learner = browser();
    let puzzle = crate::trainer::daily::puzzle(learner.context().daily());
    learner.visits("daily").does(&[Hint]);
    let (text, address) = learner.plays(&puzzle.solution[0].to_string()).shares();
    assert_eq!(address, "daily/2027-03-10/beginner");
    assert!(text.contains("1 hint") && text.contains("10 Mar"), "{text}");
    assert!(!text.contains(&puzzle.solution[0].to().to_string()));
}

#[test]
fn a_backup_is_offered_in_time_and_merges_elsewhere() {
    let mut learner = browser();
    for _ in 0..20 {
        let event = crate::progress::Event::Saved { puzzle: "a".into() };
        learner.context().record(event);
    }
    learner.settle().sees_no("Back up");
    learner.set_time("2027-03-17T09:00:00+09:00");
    learner.chooses("Back up").chooses("Back up");
    let Some(ShellRequest::Download { name, bytes }) = learner.app.take_requests().pop() else {
        panic!("no download");
    };
    learner.does(&[Back]).sees_no("Back up");
    let mut other = browser();
    other.opens(&name, bytes.clone()).sees("Added 20 events");
    other.opens("renamed.txt", bytes).sees("Added 0 events");
    assert_eq!(other.context().journal().entries().len(), 20);
}

#[test]
fn each_kind_of_file_opens_or_gets_its_cause() {
    let lesson = "id = 'mine'\ntitle = 'My lesson'\n[[step]]\nkind = 'read'\ntext = 'Look.'\nsfen = 'startpos'\n";
    let mut learner = browser();
    learner
        .opens("mine.toml", lesson)
        .sees("My lesson")
        .sees("Look.");
    learner.opens("a.usi", "position startpos moves 7g7f 3c3d");
    learner.sees_no("Solve").chooses("Analyse the game");
    assert_eq!(learner.app.screen_name(), "GameReviewScreen");
    learner.opens("b.toml", format!("{PACK}[[puzzle]]\nsfen = 'x'\n"));
    learner.sees("b.toml:6").sees("Solve it");
    learner
        .opens("c.png", [0x89, b'P', 0, 1])
        .sees("Nothing here")
        .sees("c.png");
    learner.opens("d.jsonl", "no").sees("not a komadai journal");
    learner
        .visits("files")
        .chooses("mine")
        .does(&[Erase, Yes])
        .sees_no("mine");
}

#[test]
fn what_another_tab_stores_is_taken_in() {
    let mut one = browser();
    let mut other = Learner::on(one.memory.clone(), |_| Vec::new());
    one.opens("club.toml", PACK)
        .chooses("Keep")
        .chooses("Solve it")
        .plays("G*5b");
    let paths = Vec::from_iter(one.memory.names().into_iter().map(Into::into));
    other.act(Action::Hear(News::Changed(paths)));
    other.visits("puzzles").sees("✓ Club 1 / 1");
}

#[test]
fn a_browser_names_no_key_and_cannot_be_quit() {
    let mut learner = browser();
    assert!(learner.view().offer_of(Back).is_none());
    learner.opens("club.toml", PACK).chooses("Solve it");
    let before = learner.view().clone();
    learner
        .plays("G*4b")
        .sees("Try another move.")
        .sees_no("Enter");
    let (view, board) = (learner.view(), learner.view().board.as_ref().unwrap());
    let announced = view.announcement_after(&before);
    assert!(announced.contains("Try another move.") && !announced.contains("Mate in 1"));
    let said = board.spoken(square("5c"), view.wording).words();
    assert_eq!(said, "5c, your pawn");
}
