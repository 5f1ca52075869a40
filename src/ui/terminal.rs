//! The shell in a real terminal, through cursive.

#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use cursive::backends::crossterm::{Backend, crossterm};
use cursive::event::{Event, EventResult, Key, MouseButton, MouseEvent};
use cursive::style::{Color, ColorStyle, Effect};
use cursive::view::Nameable;
use cursive::{Cursive, CursiveRunner, Printer, Vec2, View};

use super::shell::Shell;
use super::{Canvas, Input, Palette, Point, Shade, Style};

const SURFACE: &str = "surface";
const WHILE_BUSY: Duration = Duration::from_millis(4);
const WHILE_TIMING: Duration = Duration::from_millis(100);
/// An idle screen is still drawn now and then, so that midnight changes it.
const WHILE_IDLE: Duration = Duration::from_secs(20);

/// The one cursive view: it shows the shell's canvas and passes every event on.
struct Surface {
    canvas: Canvas,
    palette: Palette,
    events: mpsc::Sender<Event>,
}

impl View for Surface {
    fn draw(&self, printer: &Printer) {
        for (y, row) in self.canvas.rows().iter().enumerate() {
            for (x, cell) in row
                .iter()
                .enumerate()
                .filter(|(_, cell)| !cell.text.is_empty())
            {
                let style = translate_style(cell.style, self.palette);
                printer.with_style(style, |printer| printer.print((x, y), &cell.text));
            }
        }
    }

    fn required_size(&mut self, room: Vec2) -> Vec2 {
        room
    }

    fn on_event(&mut self, event: Event) -> EventResult {
        // The receiver outlives the view.
        let _ = self.events.send(event);
        EventResult::consumed()
    }
}

fn translate_style(style: Style, palette: Palette) -> cursive::style::Style {
    let colour = |Shade(rgb, index)| match (palette, rgb.to_be_bytes()) {
        (Palette::Full, [_, red, green, blue]) => Color::Rgb(red, green, blue),
        (Palette::Indexed, _) => Color::from_256colors(index),
        (Palette::None, _) => Color::TerminalDefault,
    };
    let mut translated: cursive::style::Style =
        ColorStyle::new(colour(style.front), colour(style.back)).into();
    if style.bold {
        translated = translated.combine(Effect::Bold);
    }
    if style.inverse && palette == Palette::None {
        translated = translated.combine(Effect::Reverse);
    }
    translated
}

fn translate_event(event: Event) -> Option<Input> {
    Some(match event {
        Event::Char(symbol) => Input::Char(symbol),
        Event::Key(Key::Enter) | Event::CtrlChar('j') => Input::Enter,
        Event::Key(Key::Esc) => Input::Esc,
        Event::Key(Key::Tab) => Input::Tab,
        Event::Shift(Key::Tab) => Input::BackTab,
        Event::Key(Key::Backspace | Key::Del) | Event::CtrlChar('h') => Input::Backspace,
        Event::Key(Key::Up) => Input::Up,
        Event::Key(Key::Down) => Input::Down,
        Event::Key(Key::Left) => Input::Left,
        Event::Key(Key::Right) => Input::Right,
        Event::Key(Key::Home) => Input::Home,
        Event::Key(Key::End) => Input::End,
        Event::Key(Key::PageUp) => Input::PageUp,
        Event::Key(Key::PageDown) => Input::PageDown,
        Event::Mouse {
            position, event, ..
        } => {
            let point = Point {
                x: position.x,
                y: position.y,
            };
            match event {
                MouseEvent::Press(MouseButton::Left) => Input::Press(point),
                MouseEvent::Hold(MouseButton::Left) => Input::Drag(point),
                MouseEvent::Release(MouseButton::Left) => Input::Release(point),
                MouseEvent::WheelUp => Input::WheelUp,
                MouseEvent::WheelDown => Input::WheelDown,
                _ => return None,
            }
        }
        _ => return None,
    })
}

/// Runs until the learner quits. A panic's message is kept until the terminal can show it.
pub(super) fn run(shell: &mut Shell) -> io::Result<()> {
    // cursive panics on a bracketed paste, which the program that started us may have left on.
    crossterm::execute!(io::stdout(), crossterm::event::DisableBracketedPaste)?;
    let backend = Backend::init()?;
    // The palette has already taken NO_COLOR into account, and the settings may overrule it.
    crossterm::style::force_color_output(true);
    // Dropping the back end would wipe what was in the terminal before we started.
    let mut runner = ManuallyDrop::new(Cursive::new().into_runner(backend));

    let messages = Arc::new(Mutex::new(Vec::new()));
    let (kept, usual_hook) = (Arc::clone(&messages), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if let Ok(mut kept) = kept.lock() {
            kept.push(panic.to_string());
        }
    }));
    let ended = panic::catch_unwind(AssertUnwindSafe(|| event_loop(&mut runner, shell)));
    panic::set_hook(usual_hook);
    let restored = restore();
    match ended {
        Ok(ended) => ended.and(restored),
        Err(panic) => {
            for message in messages.lock().iter().flat_map(|messages| messages.iter()) {
                eprintln!("komadai has a bug, and {message}");
            }
            panic::resume_unwind(panic)
        }
    }
}

fn event_loop(runner: &mut CursiveRunner<Cursive>, shell: &mut Shell) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let surface = Surface {
        canvas: Canvas::default(),
        palette: Palette::None,
        events: sender,
    };
    runner.set_theme(cursive::theme::Theme::terminal_default());
    runner.clear_global_callbacks(Event::CtrlChar('c'));
    runner.add_fullscreen_layer(surface.with_name(SURFACE));
    while shell.is_running() {
        let (width, height) = crossterm::terminal::size()?;
        let frame = shell.draw(width.into(), height.into());
        let changed = runner.call_on_name(SURFACE, |surface: &mut Surface| {
            let changed = (&surface.canvas, surface.palette) != (&frame.canvas, frame.palette);
            (surface.canvas, surface.palette) = (frame.canvas, frame.palette);
            changed
        });
        if changed == Some(true) {
            runner.refresh();
        }
        crossterm::event::poll(if shell.busy() {
            WHILE_BUSY
        } else if shell.shows_a_clock() {
            WHILE_TIMING
        } else {
            WHILE_IDLE
        })?;
        runner.process_events();
        for (number, event) in events.try_iter().enumerate() {
            if event == Event::CtrlChar('c') {
                shell.quit();
            } else if matches!(event, Event::WindowResize | Event::CtrlChar('l')) {
                runner.clear();
                runner.call_on_name(SURFACE, |surface: &mut Surface| {
                    surface.canvas = Canvas::default()
                });
            } else if let Some(input) = translate_event(event) {
                if number > 0 {
                    // What a key means can depend on what the one before it brought to the screen.
                    shell.draw(width.into(), height.into());
                }
                shell.handle(input);
            }
        }
        shell.tick();
    }
    Ok(())
}

fn restore() -> io::Result<()> {
    use crossterm::{cursor, event, style, terminal};
    let left = crossterm::execute!(
        io::stdout(),
        style::ResetColor,
        event::DisableMouseCapture,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    terminal::disable_raw_mode().and(left)
}
