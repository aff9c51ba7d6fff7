//! The first screen: the games, and their rules behind a fold.

use oddsbox::app::catalog::GameKind;
use oddsbox::app::form::Form;
use yew::prelude::*;

use crate::play::emblem;
use crate::{address, widgets};

#[component]
pub fn HomeScreen() -> Html {
    let form = use_state(|| Form::new(GameKind::ALL[0]));
    let chosen = |game| {
        form.with(|form| form.choose_game(game))
            .rules()
            .and_then(|rules| Ok((rules, form.seed()?)))
    };
    let tile = |game: GameKind| {
        let (href, rules) = match chosen(game) {
            Ok((rules, seed)) => (Some(address::play(rules, seed)), rules.to_string()),
            Err(problem) => (None, problem),
        };
        html! {
            <a class={classes!("card", "game", game.name())} {href}>
                {emblem(game)}
                <div><h2>{game.title()}</h2><p>{game.description().summary}</p><p class="weak">{rules}</p></div>
            </a>
        }
    };
    let settings = |game: GameKind| {
        html! {
            <fieldset>
                <legend>{game.title()}</legend>
                {for game.settings().iter().map(|setting| widgets::setting_dial(&form, setting))}
            </fieldset>
        }
    };
    let (for_seed, for_kind) = (form.clone(), form.clone());
    let on_seed = move |text| for_seed.set(for_seed.with(|form| form.seed = text));
    let on_kind = move |_| for_kind.set(for_kind.with(|form| form.is_java_seed ^= true));
    html! {
        <>
            <div class="hero">{widgets::heading("Three games of chance", "Play one, and then see how likely that was.")}</div>
            <div class="games">{for GameKind::ALL.map(tile)}</div>
            <details class="card">
                <summary>{"Change the rules"}</summary>
                <div class="columns">{for GameKind::ALL.map(settings)}</div>
                <div class="columns">
                    {widgets::field(Form::SEED_LABEL, &form.seed, on_seed.into())}
                    <label class="check"><input type="checkbox" checked={form.is_java_seed} onchange={on_kind} />{Form::JAVA_SEED_LABEL}</label>
                </div>
                {GameKind::ALL.into_iter().find_map(|game| chosen(game).err()).map(|problem| widgets::problem(&problem))}
            </details>
        </>
    }
}
