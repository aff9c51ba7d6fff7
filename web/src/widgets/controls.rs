//! Fields, sliders and buttons.

use std::ops::RangeInclusive;

use oddsbox::app::catalog::{GameKind, Setting};
use oddsbox::app::form::Form;
use oddsbox::app::numbers;
use web_sys::{File, FileList, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser;

fn typed(on_input: Callback<String>) -> Callback<InputEvent> {
    on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

/// What marks a field as wrong, and the note that says why.
fn complaint(label: &str, problem: Option<String>) -> (Option<&'static str>, Option<String>, Html) {
    let Some(problem) = problem else {
        return (None, None, html! {});
    };
    let id = format!("problem-{}", label.replace(' ', "-"));
    let note = html! { <div id={id.clone()}>{super::problem(&problem)}</div> };
    (Some("true"), Some(id), note)
}

pub fn field(label: &str, text: &str, on_input: Callback<String>) -> Html {
    checked_field(label, text, None, on_input)
}

pub fn checked_field(
    label: &str,
    text: &str,
    problem: Option<String>,
    on_input: Callback<String>,
) -> Html {
    let (invalid, note_id, note) = complaint(label, problem);
    html! {
        <div>
            <label class="field">
                <span>{label}</span>
                <input
                    value={text.to_owned()}
                    maxlength="40"
                    autocomplete="off"
                    aria-invalid={invalid}
                    aria-describedby={note_id}
                    oninput={typed(on_input)}
                />
            </label>
            {note}
        </div>
    }
}

/// A number to type or to drag. The slider covers the usual `range`; the field takes any.
pub fn dial(
    label: &str,
    text: &str,
    range: RangeInclusive<u32>,
    on_input: Callback<String>,
) -> Html {
    checked_dial(label, text, range, None, on_input)
}

fn checked_dial(
    label: &str,
    text: &str,
    range: RangeInclusive<u32>,
    problem: Option<String>,
    on_input: Callback<String>,
) -> Html {
    let (invalid, note_id, note) = complaint(label, problem);
    let value = numbers::in_range(text, 0..=u64::MAX).unwrap_or_default();
    html! {
        <div class="dial">
            <label class="field">
                <span>{label}</span>
                <input
                    value={text.to_owned()}
                    inputmode="numeric"
                    maxlength="40"
                    autocomplete="off"
                    aria-invalid={invalid}
                    aria-describedby={note_id}
                    oninput={typed(on_input.clone())}
                />
            </label>
            <input
                type="range"
                aria-label={format!("{label}, slider")}
                min={range.start().to_string()}
                max={range.end().to_string()}
                value={value.to_string()}
                oninput={typed(on_input)}
            />
            {note}
        </div>
    }
}

/// What a slider offers. With the other rules as they are, the solver can take all of it.
pub fn usual_range(setting: &Setting) -> RangeInclusive<u32> {
    let top = if setting.max <= 100 && setting.min == 0 {
        setting.max
    } else {
        // A default of 0 must still leave room to drag.
        (setting.default * 5 / 2).max(10)
    };
    setting.min..=top
}

pub fn setting_dial(form: &UseStateHandle<Form>, setting: &'static Setting) -> Html {
    let edited = form.clone();
    let on_input = move |text| edited.set(edited.with(|form| form.set_text(setting, text)));
    rule_dial(form, setting, on_input.into())
}

/// A rule, with its problem below it.
pub fn rule_dial(form: &Form, setting: &'static Setting, on_input: Callback<String>) -> Html {
    let (text, range) = (form.text(setting), usual_range(setting));
    let dial = checked_dial(setting.label, &text, range, form.problem(setting), on_input);
    html! { <div key={setting.name}>{dial}</div> }
}

/// One of several, by its place among the `labels`.
pub fn choices(
    legend: &'static str,
    labels: impl IntoIterator<Item = &'static str>,
    chosen: usize,
    on_choice: Callback<usize>,
) -> Html {
    let choice = |(place, label)| {
        html! {
            <label>
                <input type="radio" name={legend} checked={place == chosen} onchange={on_choice.reform(move |_| place)} />
                <span>{label}</span>
            </label>
        }
    };
    html! { <fieldset class="choices"><legend>{legend}</legend>{for labels.into_iter().enumerate().map(choice)}</fieldset> }
}

pub fn games_choice(chosen: GameKind, on_choice: Callback<GameKind>) -> Html {
    let place = GameKind::ALL
        .iter()
        .position(|game| *game == chosen)
        .unwrap_or(0);
    choices(
        "Game",
        GameKind::ALL.map(GameKind::title),
        place,
        on_choice.reform(|place: usize| GameKind::ALL[place]),
    )
}

/// For a file that has its name from the assignment or the manual.
pub fn save_button(
    label: &str,
    file_name: &'static str,
    content: impl Fn() -> String + 'static,
) -> Html {
    html! { <button class="small" onclick={move |_| browser::save(file_name, &content())}>{label}</button> }
}

pub fn csv_button(subject: String, csv: impl Fn() -> String + 'static) -> Html {
    let onclick = move |_| browser::save(&browser::file_name(&subject, "csv"), &csv());
    html! { <button class="small" {onclick}>{"Save CSV"}</button> }
}

pub fn files_of(list: Option<FileList>) -> Vec<File> {
    list.map_or(Vec::new(), |list| {
        (0..list.length())
            .filter_map(|place| list.get(place))
            .collect()
    })
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: AttrValue,
    /// Called only when the button is pressed.
    pub text: Callback<(), String>,
    /// What to do with the copy.
    #[prop_or_default]
    pub advice: Option<&'static str>,
}

/// Where the clipboard is forbidden, it shows the text to copy by hand.
#[component]
pub fn CopyButton(
    CopyProps {
        label,
        text,
        advice,
    }: &CopyProps,
) -> Html {
    let copied = use_state(|| None);
    let (text, done) = (text.clone(), copied.setter());
    let onclick = move |_| {
        let (text, done) = (text.emit(()), done.clone());
        spawn_local(async move { done.set(Some(browser::copy(&text).await.map_err(|_| text))) });
    };
    html! {
        <>
            <button class="small" {onclick}>{label}</button>
            <span role="status" class="weak copied">{matches!(*copied, Some(Ok(()))).then_some("Copied")}</span>
            if let (Some(_), Some(advice)) = (&*copied, advice) {
                <p role="status" class="weak wide">{*advice}</p>
            }
            if let Some(Err(text)) = &*copied {
                <label class="field wide">
                    <span>{"This browser does not let the page copy. Select and copy this:"}</span>
                    <textarea readonly=true value={text.clone()} />
                </label>
            }
        </>
    }
}
