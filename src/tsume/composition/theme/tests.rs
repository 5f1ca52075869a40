use super::Theme;
use crate::solver::{Limits, Problem};
use crate::tsume::composition::{Annotation, annotate};

fn studied(sfen: &str, solution: &str) -> Annotation {
    let problem = Problem::new(sfen.parse().unwrap(), None).unwrap();
    let moves = solution.split_whitespace().map(|mv| mv.parse().unwrap());
    annotate(&problem, &moves.collect::<Vec<_>>(), &Limits::none()).unwrap()
}

/// A position, its solution, and all its themes.
const EXAMPLES: &[(&str, &str, &str)] = &[
    ("4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b", "head-gold"),
    ("9/9/9/9/9/9/4p4/9/4K4 w g", "G*5h", "head-gold"),
    ("7lk/7nl/9/9/9/9/9/9/9 b N", "N*2c", "knight-mate"),
    ("7lk/7p1/7G1/9/9/9/9/9/9 b L", "L*1e", "distant-mate"),
    (
        "8k/7g1/8S/9/9/9/9/9/9 b GN",
        "N*2c 2b2c G*1b",
        "head-gold gold-last deflection",
    ),
    (
        "8k/7g1/7+R1/9/9/9/9/9/9 b GP",
        "P*1b 2b1b G*2a",
        "belly-gold gold-last deflection",
    ),
    (
        "8k/5+Rs1n/9/9/9/9/9/9/9 b S",
        "4b3a 3b2a S*2b",
        "pin interposition",
    ),
    (
        "8k/7R1/9/5B1g1/5r3/9/9/9/9 b -",
        "2b2d 4e4d G*2b",
        "shoulder-gold discovered-check",
    ),
    (
        "7g1/7R1/7Bk/6G2/9/9/9/9/9 b -",
        "2c1b+ 2a1b 2b2d+",
        "promotion escape-block clearance",
    ),
    (
        "3+P1kb2/3+R1ss2/9/9/5N3/9/9/9/9 b -",
        "4e5c 4b5c 6a5a",
        "non-promotion deflection",
    ),
    (
        "9/9/4p1kp1/4NPpg1/4+B4/9/9/9/9 b G",
        "4d4c+ 3c4c G*4b",
        "tail-gold promotion double-check luring-sacrifice",
    ),
    ("7nk/9/9/6B2/9/9/9/9/9 b R", "R*1b", "exact-drop"),
    (
        "3S1kl2/3bR1l2/6b2/9/9/9/9/9/9 b G",
        "5b5a 6b5a G*5b",
        "shoulder-gold focal-sacrifice clearance",
    ),
    (
        "5B1kl/5sP2/7S1/9/9/9/9/9/9 b P",
        "3b3a+ 4b3a P*2b 3a2b 4a3b+",
        "promotion deflection clearance pawn-drop-mate",
    ),
];

#[test]
fn each_example_has_just_its_themes_whichever_way_round() {
    for (sfen, solution, themes) in EXAMPLES {
        let found = studied(sfen, solution);
        assert_eq!(found.theme_ids().join(" "), *themes, "{sfen}");
        let mirrored = sfen.parse::<crate::shogi::Setup>().unwrap().mirrored();
        let moves = found
            .solution
            .iter()
            .map(|mv| mv.map_squares(|square| square.mirrored()));
        let moves: Vec<_> = moves.map(|mv| mv.to_string()).collect();
        let again = studied(&mirrored.to_string(), &moves.join(" "));
        assert_eq!(
            (again.themes, again.rating),
            (found.themes, found.rating),
            "{sfen}"
        );
    }
}

#[test]
fn every_theme_has_an_example_and_its_id_reads_back() {
    for theme in Theme::ALL {
        let shows_it = |(.., themes): &(_, _, &str)| themes.split(' ').any(|id| id == theme.id());
        assert!(EXAMPLES.iter().any(shows_it), "{theme:?}");
        assert_eq!(Theme::from_id(theme.id()), Some(theme));
    }
}

#[test]
fn an_unsound_puzzle_without_a_usable_solution_is_solved_and_rated() {
    let spare_silver = "9/4k4/9/4P4/9/9/9/9/9 b 2GS";
    for known in ["", "G*5c", "G*9i", "1a1b"] {
        assert_eq!(studied(spare_silver, known).solution.len(), 3);
    }
    let hopeless = Problem::new("4k4/9/9/9/9/9/9/9/9 b G".parse().unwrap(), None).unwrap();
    assert_eq!(annotate(&hopeless, &[], &Limits::none()), None);
}

#[test]
fn the_rating_rises_with_length_and_with_surprise() {
    let ratings = [
        "4k4/9/4P4/9/9/9/9/9/9 b G",
        "7lk/7p1/7G1/9/9/9/9/9/6R2 b -",
        "9/4k4/9/4P4/9/9/9/9/9 b 2G",
        "9/9/9/4k4/9/4P4/9/9/9 b 4G",
        "7g1/7R1/7Bk/6G2/9/9/9/9/9 b -",
    ]
    .map(|sfen| studied(sfen, "").rating);
    let [head_gold, surprise_in_1, chase_in_3, chase_in_7, surprise] = ratings;
    assert!(head_gold <= 450 && chase_in_7 <= 850, "{ratings:?}");
    for rising in [
        [head_gold, surprise_in_1, surprise],
        [head_gold, chase_in_3, chase_in_7],
        [chase_in_3, chase_in_7, surprise],
    ] {
        assert!(
            rising.is_sorted_by(|easier, harder| easier < harder),
            "{ratings:?}"
        );
    }
}
