//! Charts. Their figures are also in the text beside them.

use yew::prelude::*;

use crate::app::view::{Bar, Chart, Graph};

/// Of the activity chart: those that fit a phone.
const WEEKS_SHOWN: usize = 26;

fn path(points: impl Iterator<Item = (f32, f32)>) -> String {
    let command = |index| if index == 0 { 'M' } else { 'L' };
    String::from_iter(
        points
            .enumerate()
            .map(|(at, (x, y))| format!("{}{x:.1} {y:.1}", command(at))),
    )
}

pub(super) fn draw(chart: &Chart) -> Html {
    match chart {
        Chart::Rating { points, dates } => rating(points, dates),
        Chart::Activity {
            days,
            months,
            weekdays,
        } => activity(days, months, weekdays),
        Chart::Bars(bars) => html! { <dl class="bars">{ for bars.iter().map(bar) }</dl> },
    }
}

fn bar(bar: &Bar) -> Html {
    html! {
        <>
            <dt>{ &bar.name }</dt>
            <dd>
                <svg aria-hidden="true"><rect class="track" width="100%" height="100%" /><rect width={format!("{:.1}%", bar.share * 100.0)} height="100%" /></svg>
                <span>{ &bar.figures }</span>
            </dd>
        </>
    }
}

fn rating(points: &[u32], [first, last]: &[String; 2]) -> Html {
    let (low, high) = points.iter().fold((u32::MAX, 0), |(low, high), &it| {
        (low.min(it), high.max(it))
    });
    let (low, high) = (low / 50 * 50, high / 50 * 50 + 50);
    // One point makes a level line.
    let step = points.len().div_ceil(400).max(1);
    let shown = Vec::from_iter(points.iter().step_by(step).chain(points.last()));
    let place = |(index, &&points): (usize, &&u32)| {
        let x = 400.0 * index as f32 / (shown.len() - 1) as f32;
        (x, 100.0 * (high - points) as f32 / (high - low) as f32)
    };
    let line = path(shown.iter().enumerate().map(place));
    html! {
        <figure class="rating">
            <div class="scale"><span>{ high }</span><span>{ low }</span></div>
            <svg viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true"><path class="area" d={format!("{line}V100H0z")} /><path class="line" d={line} /></svg>
            <figcaption><span>{ first }</span><span>{ last }</span></figcaption>
        </figure>
    }
}

fn activity(days: &[u32], months: &[Option<String>], weekdays: &[String]) -> Html {
    let skipped = days.len().div_ceil(7).saturating_sub(WEEKS_SHOWN);
    let left = |week: usize| (28 + 13 * week).to_string();
    let top = |day: usize| 16 + 13 * day;
    // More work makes a larger square, as well as a deeper one.
    let cells = days.iter().skip(7 * skipped).enumerate().map(|(index, &count)| {
        let (class, size) = match count {
            0 => ("idle", 5),
            1..5 => ("some", 8),
            5..15 => ("some", 10),
            _ => ("much", 12),
        };
        let transform = format!("translate({0} {0})", f32::from(12_u8 - size) / 2.0);
        html! { <rect {class} x={left(index / 7)} y={top(index % 7).to_string()} width={size.to_string()} height={size.to_string()} rx="2" {transform} /> }
    });
    let months = months
        .iter()
        .skip(skipped)
        .enumerate()
        .filter_map(|(week, name)| {
            Some(html! { <text x={left(week)} y="10">{ name.as_ref()? }</text> })
        });
    let weekdays =
        weekdays.iter().enumerate().step_by(2).map(
            |(day, name)| html! { <text x="0" y={(top(day) + 10).to_string()}>{ name }</text> },
        );
    html! { <svg class="activity" viewBox="0 0 380 108" aria-hidden="true">{ for months }{ for weekdays }{ for cells }</svg> }
}

pub(super) fn graph(graph: &Graph) -> Html {
    let across =
        |index: usize| 100.0 * index as f32 / graph.shares.len().saturating_sub(1).max(1) as f32;
    let down = |index: usize| Some(100.0 - 100.0 * (*graph.shares.get(index)?)?);
    let line =
        path((0..graph.shares.len()).filter_map(|index| Some((across(index), down(index)?))));
    let marks = graph.marks.iter().filter_map(|&(index, is_blunder)| {
        let x = format!("{}%", across(index));
        let y = format!("{}%", down(index)?.clamp(15.0, 85.0));
        Some(html! { <text {x} {y}>{ if is_blunder { "✗" } else { "?" } }</text> })
    });
    html! {
        <figure class="graph">
            <figcaption><span>{ &graph.caption }</span><span>{ &graph.key }</span></figcaption>
            <svg aria-hidden="true">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    if !line.is_empty() { <path class="area" d={format!("{line}V100H0z")} /><path class="line" d={line} /> }
                    <path class="guide" d={format!("M0 50H100M{} 0V100", across(graph.current))} />
                </svg>
                { for marks }
            </svg>
        </figure>
    }
}
