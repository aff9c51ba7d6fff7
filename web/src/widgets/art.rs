//! Pictures drawn from shapes, since no font is sure to have them.

use yew::prelude::*;

fn picture(class: &'static str, shapes: Html) -> Html {
    html! { <svg {class} viewBox="-50 -50 100 100" aria-hidden="true">{shapes}</svg> }
}

fn face(text: &str, size: u32) -> Html {
    html! { <text y="1" font-size={size.to_string()}>{text}</text> }
}

/// Twelve sides make a dodecahedron, any other number a rounded square.
pub fn die(sides: u32, top: &str) -> Html {
    picture(
        "art",
        html! {
            if sides == 12 {
                <path opacity="0.78" d="M0-48 28-39 46-15 46 15 28 39 0 48-28 39-46 15-46-15-28-39Z" />
                <path class="edges" d="M0-31 29.5-9.5 18 25-18 25-29.5-9.5ZM0-31V-48M29.5-9.5 46-15M18 25 28 39M-18 25-28 39M-29.5-9.5-46-15" />
                {face(top, 28)}
            } else {
                <rect x="-42" y="-42" width="84" height="84" rx="17" />
                {face(top, if top.len() > 2 { 28 } else { 42 })}
            }
        },
    )
}

pub fn question_mark() -> Html {
    picture("art", html! { <><circle r="46" />{face("?", 58)}</> })
}

pub fn bars() -> Html {
    picture(
        "art",
        html! {
            <>
                <rect x="-46" y="4" width="26" height="40" rx="5" opacity="0.6" />
                <rect x="-13" y="-44" width="26" height="88" rx="5" />
                <rect x="20" y="-20" width="26" height="64" rx="5" opacity="0.78" />
            </>
        },
    )
}

pub fn logo() -> Html {
    picture(
        "art",
        html! {
            <>
                <rect x="-48" y="-48" width="96" height="96" rx="22" />
                <path class="pips" d="M-23-23h0M23-23h0M0 0h0M-23 23h0M23 23h0" />
            </>
        },
    )
}

pub fn half_moon() -> Html {
    picture(
        "art",
        html! { <path fill-rule="evenodd" d="M0-46A46 46 0 0 0 0 46 46 46 0 0 0 0-46ZM0-36A36 36 0 0 1 0 36Z" /> },
    )
}
