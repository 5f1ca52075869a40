//! What holds the king in.

use crate::shogi::{Color, Position};
use crate::text::{Wording, list};
use crate::tsume::explain::{Cover, Net, Seeming};

impl Wording {
    /// A sentence for each piece that covers, and in a `mate` for each defence that only seems one.
    pub(crate) fn net(self, position: &Position, defender: Color, mate: bool) -> Vec<String> {
        let (net, mut said) = (Net::around(position, defender), Vec::new());
        for piece in net.coverers() {
            let squares = net.with(Cover::By(piece));
            let empty = squares.without(position.occupied());
            let covers = (!empty.is_empty()).then(|| format!("covers {}", self.squares(empty)));
            let guards = (squares & position.occupied())
                .map(|square| format!("guards the {}", self.piece_on(position, square)));
            let work = list(covers.into_iter().chain(guards), "and");
            said.push(format!("The {} {work}.", self.piece_on(position, piece)));
        }
        let (own, free) = (net.with(Cover::Own), net.with(Cover::Free));
        said.extend(match own.len() {
            0 => None,
            1 => Some(format!("The king's own piece fills {}.", self.squares(own))),
            _ => Some(format!("The king's own pieces fill {}.", self.squares(own))),
        });
        if !free.is_empty() {
            let free = list(free.map(|square| self.square(square)), "or");
            said.push(format!("○ Nothing covers {free}."));
        }
        if mate {
            said.extend(net.seeming.iter().map(|&it| self.seeming(position, it)));
        }
        said
    }

    fn seeming(self, mated: &Position, seeming: Seeming) -> String {
        match seeming {
            Seeming::DoubleCheck => "It is double check: no capture or block stops both.".into(),
            Seeming::Pinned { piece, to, by } => format!(
                "The {} cannot {} on {}: the {} pins it.",
                self.piece_on(mated, piece),
                if mated.piece_at(to).is_some() {
                    "take"
                } else {
                    "block"
                },
                self.square(to),
                self.piece_on(mated, by)
            ),
            Seeming::Blocks(squares) => format!(
                "A block on {} is futile: it is taken, and the mate stands.",
                list(squares.map(|square| self.square(square)), "or")
            ),
            Seeming::NoBlock => "The defender has no legal block.".into(),
        }
    }
}
