use super::*;
use crate::shogi::Position;
use crate::trainer::settings::{Colours, Faces};
use crate::ui::testing::Harness;
use crate::ui::{App, Response, Screen};

/// Shows each event of the board in the panel.
struct Echo {
    view: BoardView,
    scene: Scene,
    events: Vec<String>,
}

impl Screen for Echo {
    fn draw(&mut self, frame: &mut Frame, _app: &App) {
        let panel = Panel::new().text(format!("<{}>", self.events.join(" ")));
        self.view.draw(frame, &self.scene, &panel);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        self.view.keys(&self.scene, Vec::new())
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match self.view.handle(input, &self.scene, app) {
            BoardEvent::Ignored => return Response::Ignored,
            BoardEvent::Handled => {}
            BoardEvent::Move(mv) => self.events.push(mv.to_string()),
            BoardEvent::Picked(squares) => {
                self.events.extend(squares.iter().map(Square::to_string))
            }
            BoardEvent::PickedHand(piece) => self.events.push(format!("{:?}", piece.kind)),
        }
        Response::Handled
    }
}

const SFEN: &str = "5g1nl/P3+R1p1k/5+N1p1/4S4/6+b1P/9/9/9/9 b G2Prb2g3s2n3l12p";

fn board(width: usize, height: usize, mode: Mode) -> Harness {
    let mut scene = Scene::of(&SFEN.parse::<Position>().unwrap());
    scene.mode = mode;
    let echo = Echo {
        view: BoardView::default(),
        scene,
        events: Vec::new(),
    };
    Harness::new(width, height, |_| Box::new(echo))
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn three_sizes_without_colour() {
    for (width, height) in [(60, 20), (80, 24), (120, 40)] {
        let mut board = board(width, height, Mode::Move);
        board
            .press(Input::Up)
            .press(Input::Enter)
            .press(Input::Left);
        insta::assert_snapshot!(format!("board_{width}x{height}"), board.screen());
    }
}

#[test]
fn ascii_is_ascii_with_every_face_size_and_palette() {
    for (width, height) in [(50, 16), (70, 20), (80, 24), (120, 40)] {
        for faces in [Faces::Letters, Faces::Both, Faces::Kanji, Faces::Moves] {
            for colours in [Colours::Full, Colours::None] {
                let mut board = board(width, height, Mode::Move);
                let settings = &mut board.app().settings;
                (settings.ascii, settings.faces, settings.colours) = (true, faces, colours);
                board.click_square(square("5d")).click_square(square("5c"));
                assert!(board.shows("Promote the silver?").screen().is_ascii());
            }
        }
    }
}

#[test]
fn clicks_drags_arrows_and_typing_make_the_same_move() {
    for flip in [false, true] {
        let mut board = board(80, 24, Mode::Move);
        board.app().settings.flip = flip;
        board
            .settle()
            .click_square(square("1e"))
            .click_square(square("1d"));
        let (from, to) = (board.point_of(square("1e")), board.point_of(square("1d")));
        board
            .press(Input::Press(from))
            .press(Input::Drag(to))
            .press(Input::Release(to));
        let (back, forward) = if flip {
            (Input::Up, Input::Down)
        } else {
            (Input::Down, Input::Up)
        };
        board
            .press(back)
            .press(Input::Enter)
            .press(forward)
            .press(Input::Enter);
        board.type_text("P-1d\n1e1d\n:i5i6\n１四歩\n");
        board.shows("<1e1d 1e1d 1e1d 1e1d 1e1d 1e1d 1e1d>");
    }
}

#[test]
fn promotion_is_asked_only_when_there_is_a_choice() {
    let mut board = board(80, 24, Mode::Move);
    for answer in ["y", "n", "\n", "\t\n"] {
        board.click_square(square("5d")).click_square(square("5c"));
        board.shows("Promote the silver?").type_text(answer);
    }
    board.click_square(square("9b")).click_square(square("9a"));
    board.click_square(square("5d")).click_square(square("5a"));
    board.type_text("S-5c\nS-5c+\n");
    board.shows("<5d5c+ 5d5c 5d5c+ 5d5c 9b9a+ 5d5a 5d5c 5d5c+>");
}

#[test]
fn tab_and_a_click_reach_the_hand() {
    let mut board = board(80, 24, Mode::Move);
    board
        .type_text("\t\t\n\n")
        .click_text("G  P")
        .click_square(square("9i"));
    board.shows("<P*5e G*9i>");
}

#[test]
fn escape_undoes_one_thing_at_a_time() {
    let mut board = board(80, 24, Mode::Move);
    board.click_square(square("5d")).type_text("Gq");
    assert!(!board.press(Input::Esc).press(Input::Esc).is_closed());
    assert!(board.press(Input::Esc).is_closed());
}

#[test]
fn a_drag_marks_each_square_once() {
    let mut board = board(80, 24, Mode::Mark);
    let [a, b] = ["9i", "8i"].map(|name| board.point_of(square(name)));
    for input in [
        Input::Press(a),
        Input::Drag(b),
        Input::Drag(a),
        Input::Release(a),
    ] {
        board.press(input);
    }
    board
        .type_text("5e, 55 a1\n5z\n")
        .shows("<9i 8i 5e 5e 9i>")
        .shows("\"5z\" is not a square");
}

#[test]
fn a_tiny_window_asks_for_room() {
    board(49, 30, Mode::Move)
        .shows("at least 50 by 16")
        .resize(0, 0)
        .press(Input::Enter);
}
