//! A program that uses all of the library's interface. It must compile unchanged against every later release.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use komadai::notation::{PositionError, UsiError};
use komadai::shogi::{
    Color, Fault, Hand, Illegal, Impossible, Kind, Move, Piece, Position, Setup, Square,
};
use komadai::solver::{Limits, NoKing, Outcome, Problem, Rules, Solution, Solver, UnknownRules};

#[test]
fn a_position_is_built_played_and_read_back() -> Result<(), Box<dyn Error>> {
    let (king, head) = (Square::new(5, 1).unwrap(), "5b".parse::<Square>()?);
    let mut setup = Setup::default();
    setup.set(king, Some(Piece::new(Color::White, Kind::King)));
    setup.set("5c".parse()?, Some(Piece::new(Color::Black, Kind::Pawn)));
    setup.set_hand(Color::Black, Hand::EMPTY.with(Kind::Gold, 1));
    setup.set_turn(!Color::White);
    assert_eq!(setup, "4k4/9/4P4/9/9/9/9/9/9 b G".parse()?);
    assert_eq!(setup.hand(setup.turn()).iter().count(), 1);

    let position: Position = setup.validate()?;
    let (kind, to) = (Kind::Gold, head);
    let drop = Move::Drop { kind, to };
    assert_eq!((drop.origin(), drop.to()), (None, head));
    assert!(position.legal_moves().contains(&drop) && position.checks().contains(&drop));
    let mated = position.play(drop)?;
    assert!(mated.in_check() && mated.is_checkmate() && mated.perft(1) == 0);
    assert!(mated.hand(Color::Black).is_empty());
    assert_eq!(mated.king(mated.turn()), Some(king));
    assert_eq!(mated.piece_at(head), mated.setup().piece_at(head));
    assert_eq!(mated.to_string(), "4k4/4G4/4P4/9/9/9/9/9/9 w - 1");

    let Piece { color, kind } = Position::start().piece_at("2h".parse()?).unwrap();
    assert_eq!(format!("{color} {kind}"), "Black rook");
    assert_eq!(kind.promoted().map(Kind::unpromoted), Some(kind));
    assert_eq!(Kind::ALL.iter().filter(|it| it.is_promoted()).count(), 6);
    assert_eq!((Kind::IN_HAND.len(), Color::ALL.len()), (7, 2));
    assert_eq!(Square::all().filter(|it| it.file() == it.rank()).count(), 9);
    Ok(())
}

#[test]
fn errors_carry_their_facts() {
    let (from, to) = ("2h".parse().unwrap(), "2c".parse().unwrap());
    let promote = false;
    let blocked = Position::start().play(Move::Board { from, to, promote });
    let blocker = "2g".parse().unwrap();
    assert_eq!(blocked, Err(Illegal::Blocked { blocker }));
    assert_eq!(blocked.map_err(Illegal::id), Err("blocked"));

    assert_eq!("7".parse::<Move>(), Err(UsiError::Move("7".into())));
    assert_eq!("9 b -".parse::<Setup>(), Err(PositionError::RankCount(1)));
    let Err(PositionError::Impossible(impossible)) = "9/9/9/9/9/9/9/9/9 b 3R".parse::<Position>()
    else {
        panic!("three rooks were accepted");
    };
    let (kind, count) = (Kind::Rook, 3);
    assert_eq!(
        Impossible::faults(&impossible),
        [Fault::TooMany { kind, count }]
    );

    let kingless = Problem::literal("9/9/9/9/9/9/9/9/9 b G".parse().unwrap(), Rules::Game);
    assert!(matches!(kingless, Err(NoKing { .. })));
    assert!(matches!("chess".parse::<Rules>(), Err(UnknownRules { .. })));
}

#[test]
fn a_problem_is_solved_on_another_thread_within_limits() -> Result<(), Box<dyn Error>> {
    let position: Position = "9/4k4/9/4P4/9/9/9/9/9 b 2G".parse()?;
    assert_eq!(Rules::default_for(&position), "tsume".parse()?);
    let problem = Problem::new(position.clone(), None)?;
    assert!(problem.defender_got_the_rest() && *problem.position() != position);
    assert_eq!(problem.rules().to_string(), "tsume");

    let cancelled = Limits::none().cancelled_by(Arc::new(AtomicBool::new(true)));
    let stopped = Solver::with_hash(Solver::DEFAULT_HASH).solve(&problem, &cancelled);
    assert_eq!(stopped.outcome, Outcome::Unknown);

    let reported = Arc::new(AtomicU64::new(0));
    let report = reported.clone();
    let limits = (Limits::default().time(Duration::MAX).nodes(1_000_000))
        .reporting(Duration::ZERO, move |nodes, _: Duration| {
            report.store(nodes, Ordering::Relaxed)
        });
    let mut solver = Solver::new().threads(2);
    let search = std::thread::spawn(move || solver.shortest(&problem, &limits));
    let Solution { outcome, nodes, .. } = search.join().unwrap();
    assert!(matches!(outcome, Outcome::Mate { line, shortest: true, .. } if line.len() == 3));
    assert!((1..=nodes).contains(&reported.load(Ordering::Relaxed)));
    Ok(())
}

#[test]
fn a_record_is_read_changed_and_written() -> Result<(), Box<dyn Error>> {
    use komadai::notation::{Encoding, Ending, Format, ReadError, Record};

    let text = "\u{feff}棋戦：春\r\n▲７六歩\r\n*角道\r\n△３四歩\r\n変化：2手\r\n△８四歩\r\n";
    let mut record: Record = text.parse()?;
    let moves: Vec<Move> = record.moves();
    assert_eq!(moves, ["7g7f".parse()?, "3c3d".parse()?]);
    assert!(record.variations().eq([vec![moves[0], "8c8d".parse()?]]));
    assert!(record.comments(1).eq(["角道"]) && record.comments(9).next().is_none());
    assert_eq!(record.positions().next().as_ref(), Some(record.start()));
    assert_eq!((record.header("棋戦"), record.ending()), (Some("春"), None));

    record.add_header("場所", "Malmö");
    record.set_player(Color::White, "Åsa");
    record.set_ending(Some(Ending::Foul(Color::Black)));
    assert_eq!(record.player(Color::White), Some("Åsa"));
    assert_eq!(record.winner(), Some(Color::White));
    assert_eq!(Encoding::of_extension("KIF"), Some(Encoding::ShiftJis));
    for format in [Format::Kif, Format::Ki2, Format::Jkf] {
        for encoding in [Encoding::Utf8, Encoding::ShiftJis] {
            assert_eq!(
                Record::read(&record.to_bytes(format, encoding)),
                [Ok(record.clone())]
            );
        }
    }
    for format in [Format::Csa, Format::Sfen, Format::Usi, Format::Json] {
        assert_eq!(record.to_text(format).parse::<Record>()?.moves(), moves);
    }

    let illegal = Record::from_moves(Position::start(), &[moves[0], moves[0]]);
    assert!(matches!(
        illegal,
        Err(PositionError::IllegalMove { number: 2, .. })
    ));
    let error: ReadError = "▲７六歩\n△３四象".parse::<Record>().unwrap_err();
    assert_eq!(error.line(), 2);
    Ok(())
}
