//! A chart at the width that it has, which can be saved as the program's slide.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use oddsbox::app::report::svg::{self, Figure, Key};
use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::theme::Theme;

#[derive(Properties)]
pub struct ChartProps {
    pub figure: Rc<dyn Figure>,
    /// What it shows, for those who cannot see it.
    pub description: AttrValue,
    /// Gets where the plot was tapped, as parts of its width and height.
    #[prop_or_default]
    pub on_pick: Option<Callback<(f64, f64)>>,
    /// It is outdated or unfinished, and so not fit to save.
    #[prop_or_default]
    pub is_stale: bool,
    /// It shares a projector's screen with another, and needs larger text.
    #[prop_or_default]
    pub is_projected: bool,
}

impl PartialEq for ChartProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.figure, &other.figure) && self.is_stale == other.is_stale
    }
}

#[component]
pub fn Chart(
    ChartProps {
        figure,
        description,
        on_pick,
        is_stale,
        is_projected,
    }: &ChartProps,
) -> Html {
    let palette = use_context::<Theme>()
        .expect("the app provides it")
        .palette();
    let (frame, size) = (use_node_ref(), use_state_eq(|| (0, 0)));
    let (measured, set) = (frame.clone(), size.setter());
    use_effect_with(*is_projected, move |&is_projected| {
        let size_in = move |frame| size_in(&frame, is_projected);
        let measure = move || set.set(measured.cast().map_or((0, 0), size_in));
        measure();
        let listener = EventListener::new(&window(), "resize", move |_| measure());
        move || drop(listener)
    });
    let size @ (width, _) = *size;
    let text_size = match is_projected {
        true => (f64::from(width) / 24.0).max(15.0),
        false => (f64::from(width) / 42.0).clamp(15.0, 25.0),
    };
    // The drawing holds our own words and numbers, and nothing that a user typed.
    let drawing = (width >= 100)
        .then(|| svg::on_screen(&**figure, size, text_size, palette).unwrap_or_default());

    let origin = frame.clone();
    let onclick = on_pick.as_ref().map(|on_pick| {
        on_pick.reform(move |click: MouseEvent| {
            let corner = origin
                .cast::<Element>()
                .map(|frame| frame.get_bounding_client_rect());
            let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
            svg::place_in_plot(
                (
                    f64::from(click.client_x()) - left,
                    f64::from(click.client_y()) - top,
                ),
                size,
                text_size,
            )
        })
    });
    let key = |Key {
                   stroke,
                   colour,
                   label,
               }| {
        html! {
            <li><span class={format!("{stroke:?}").to_lowercase()} style={format!("color:{colour}")} />{label}</li>
        }
    };
    let keys = figure.key(palette);
    let save_button = |label, ending, save: fn(&str, &str)| {
        let figure = figure.clone();
        let onclick = move |_| {
            save(
                &browser::file_name(&figure.title(), ending),
                &svg::slide(&*figure).unwrap_or_default(),
            )
        };
        html! { <button class="small" disabled={*is_stale} {onclick}>{label}</button> }
    };
    html! {
        <figure>
            if !keys.is_empty() {
                <ul class="key">{for keys.into_iter().map(key)}</ul>
            }
            <div class="chart" ref={frame} {onclick} role="img" aria-label={format!("Chart: {description}")}>
                {drawing.map(|drawing| Html::from_html_unchecked(drawing.into()))}
            </div>
            <div class="tools">
                {save_button("Save SVG", "svg", browser::save)}
                {save_button("Save PNG", "png", browser::save_png)}
            </div>
        </figure>
    }
}

/// It leaves half of a low window to the controls, and on a projector room for the class's numbers.
fn size_in(frame: &Element, is_projected: bool) -> (u32, u32) {
    let (width, window) = (frame.client_width(), document_element().client_height());
    let (twentieths, room) = match is_projected {
        true => (13, (window / 2).min(window - 370)),
        false => (9, window / 2),
    };
    let height = (width * twentieths / 20).max(270).min(room.max(170));
    (width as u32, height as u32)
}
