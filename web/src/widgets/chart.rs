//! A chart at the width that it has, which can be saved as the program's slide.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use oddsbox::app::report::svg::{self, Figure, Key};
use web_sys::Element;
use yew::prelude::*;

use super::save_button;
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
}

impl PartialEq for ChartProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.figure, &other.figure)
    }
}

#[component]
pub fn Chart(
    ChartProps {
        figure,
        description,
        on_pick,
    }: &ChartProps,
) -> Html {
    let palette = use_context::<Theme>()
        .expect("the app provides it")
        .palette();
    let (frame, width) = (use_node_ref(), use_state_eq(|| 0));
    let (measured, set) = (frame.clone(), width.setter());
    use_effect_with((), move |()| {
        let measure = move || {
            set.set(
                measured
                    .cast::<Element>()
                    .map_or(0, |frame| frame.client_width() as u32),
            )
        };
        measure();
        let listener = EventListener::new(&window(), "resize", move |_| measure());
        move || drop(listener)
    });
    let size = (*width, (*width * 9 / 20).max(270));
    let text_size = (f64::from(*width) / 42.0).clamp(15.0, 25.0);
    // The drawing holds our own words and numbers, and nothing that a user typed.
    let drawing = (*width >= 100)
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
    let slide = |figure: Rc<dyn Figure>| move || svg::slide(&*figure).unwrap_or_default();
    let for_png = slide(figure.clone());
    html! {
        <figure>
            if !keys.is_empty() {
                <ul class="key">{for keys.into_iter().map(key)}</ul>
            }
            <div class="chart" ref={frame} {onclick} role="img" aria-label={format!("Chart: {description}")}>
                {drawing.map(|drawing| Html::from_html_unchecked(drawing.into()))}
            </div>
            <div class="tools">
                {save_button("Save SVG", "oddsbox-chart.svg".to_owned(), slide(figure.clone()))}
                <button class="small" onclick={move |_| browser::save_png("oddsbox-chart.png", &for_png())}>{"Save PNG"}</button>
            </div>
        </figure>
    }
}
