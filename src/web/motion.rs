//! A piece slides to its square, and clicks.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorType};

use super::dom::{element, id_of, matches, piece_on};
use crate::app::Spot;
use crate::app::view::{Board, View};
use crate::shogi::Square;

const SLIDE_MILLISECONDS: f64 = 160.0;

#[wasm_bindgen]
extern "C" {
    /// `web_sys` has this only among its unstable parts.
    type Animated;
    #[wasm_bindgen(catch, method)]
    fn animate(this: &Animated, frames: &JsValue, milliseconds: f64) -> Result<JsValue, JsValue>;
}

#[derive(Default)]
pub(super) struct Motion {
    /// From where, unless it was dragged, and to where.
    arrival: Option<(Option<Spot>, Square)>,
    audio: Option<AudioContext>,
}

/// The one piece that has moved between two arrangements, if that is all.
fn moved(old: &Board, new: &Board) -> Option<(Spot, Square)> {
    let changed = old.differences(new);
    let (reached, left): (Vec<_>, Vec<_>) =
        changed.partition(|&it| new.setup.piece_at(it).is_some());
    match (&left[..], &reached[..]) {
        (&[from], &[to]) => Some((Spot::Square(from), to)),
        ([], &[to]) => Some((Spot::Hand(new.setup.piece_at(to)?.color), to)),
        _ => None,
    }
}

impl Motion {
    pub(super) fn follow(&mut self, old: &View, new: &View, dropped_on: Option<Square>) {
        let boards =
            (old.board.as_ref().zip(new.board.as_ref())).filter(|_| old.title == new.title);
        let moved = boards.and_then(|(old, new)| moved(old, new));
        self.arrival = moved.map(|(from, to)| ((dropped_on != Some(to)).then_some(from), to));
    }

    /// A browser lets sound begin only as the learner does something.
    pub(super) fn allow_sound(&mut self, view: &View) {
        if !view.settings.mute && view.board.is_some() {
            self.audio = self.audio.take().or_else(|| AudioContext::new().ok());
            let _ = self.audio.as_ref().map(AudioContext::resume);
        }
    }

    /// Once the new view is on the page.
    pub(super) fn play(&mut self, view: &View) {
        let Some((from, to)) = self.arrival.take() else {
            return;
        };
        let from = from.filter(|_| !matches("(prefers-reduced-motion)"));
        let has_slid = from.and_then(|from| slide(from, to)).is_some();
        if !view.settings.mute {
            let _ = self.click(if has_slid {
                SLIDE_MILLISECONDS / 1000.0
            } else {
                0.0
            });
        }
    }

    /// Two short tones that die away at once sound like wood on wood.
    fn click(&self, delay: f64) -> Result<(), JsValue> {
        let audio = self.audio.as_ref().ok_or(JsValue::NULL)?;
        let start = audio.current_time() + delay;
        for (hertz, volume, seconds) in [(310.0, 0.22, 0.07), (1250.0, 0.1, 0.03)] {
            let (tone, gain) = (audio.create_oscillator()?, audio.create_gain()?);
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(hertz);
            gain.gain().set_value_at_time(volume, start)?;
            gain.gain()
                .exponential_ramp_to_value_at_time(0.001, start + seconds)?;
            tone.connect_with_audio_node(&gain)?
                .connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(start + seconds)?;
        }
        Ok(())
    }
}

fn slide(from: Spot, to: Square) -> Option<JsValue> {
    let middle = |spot| {
        let area = element(&id_of(spot))?.get_bounding_client_rect();
        Some((
            area.x() + area.width() / 2.0,
            area.y() + area.height() / 2.0,
        ))
    };
    let (start, end) = (middle(from)?, middle(Spot::Square(to))?);
    let (right, down) = (start.0 - end.0, start.1 - end.1);
    let frames = format!(
        r#"[{{"translate": "{right}px {down}px", "zIndex": 5, "easing": "ease-out"}}, {{"translate": "0 0", "zIndex": 5}}]"#
    );
    let piece: Animated = piece_on(Spot::Square(to))?.unchecked_into();
    piece
        .animate(&JSON::parse(&frames).ok()?, SLIDE_MILLISECONDS)
        .ok()
}
