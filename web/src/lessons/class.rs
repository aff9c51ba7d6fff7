//! A class's pasted results, over the exact odds.

use std::rc::Rc;

use oddsbox::app::lessons::class_files::ClassFile;
use oddsbox::app::lessons::pool::{NO_GAME, Pool};
use oddsbox::wording::printable;
use web_sys::{File, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Pooled;
use crate::{address, browser, storage, widgets};

const PASTED: &str = "the pasted text";
const NOT_KEPT: &str =
    "This browser's storage is full or forbidden, so a reload will forget these results.";

#[component]
pub fn ClassScreen() -> Html {
    let pasted = use_state(storage::class_paste);
    let files = use_state(|| Rc::new(storage::class_files()));
    // What became of the files that were added last.
    let remarks = use_state(Vec::<String>::new);
    // Typing does not read the files again.
    let of_files = use_memo((*files).clone(), |files| {
        let mut pooled = Gathered::default();
        files
            .iter()
            .for_each(|file| pooled.read(&file.name, &file.text));
        pooled
    });
    let pooled = use_memo(((*pasted).clone(), (*files).clone()), |(pasted, _)| {
        let mut pooled = (*of_files).clone();
        if !pasted.trim().is_empty() {
            pooled.read(PASTED, pasted);
        }
        (
            pooled.pool.groups(),
            [pooled.without_games, pooled.pool.warnings()].concat(),
            pooled.pool.passed_over(),
        )
    });
    let (set_files, set_remarks) = (files.setter(), remarks.setter());
    let keep = Callback::from(move |(files, remarks): (Vec<ClassFile>, Vec<String>)| {
        storage::set_class_files(&files);
        set_files.set(Rc::new(files));
        set_remarks.set(remarks);
    });
    let added = keep.clone();
    let add = Callback::from(move |chosen: Vec<File>| {
        let added = added.clone();
        if !chosen.is_empty() {
            spawn_local(async move { added.emit(with_files(chosen).await) });
        }
    });
    let onchange = add.reform(|event: Event| widgets::take_files(&event));
    let listed = |file: &ClassFile| {
        let (name, removed) = (printable(&file.name), file.name.clone());
        let onclick = keep.reform(move |_| {
            let mut files = storage::class_files();
            files.retain(|file| file.name != removed);
            (files, Vec::new())
        });
        html! {
            <li key={file.name.clone()}>
                <span>{name.clone()}</span>
                <button class="small" aria-label={format!("Remove {name}")} {onclick}>{"Remove"}</button>
            </li>
        }
    };
    let ondrop = add.reform(|event: DragEvent| {
        let files = widgets::files_of(event.data_transfer().and_then(|dropped| dropped.files()));
        files.iter().take(1).for_each(|_| event.prevent_default());
        files
    });
    let value = (*pasted).clone();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        storage::set_class_paste(&text);
        pasted.set(text);
    };
    let (groups, problems, passed_over) = &*pooled;
    let not_kept = (!storage::is_class_saved()).then_some(NOT_KEPT);
    let problems = Vec::from_iter(problems.iter().map(String::as_str).chain(not_kept));
    html! {
        <>
            {super::heading(address::CLASS, "Did our class match the odds?", "Everyone plays, copies their results, and pastes them into your chat or form.")}
            <div class="study" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                <section class="card controls">
                    <label class="field"><span>{"Paste the whole chat here, or drop files"}</span><textarea rows="9" spellcheck="false" {value} {oninput} /></label>
                    <label class="button small">{"Add files"}<input class="unseen" type="file" multiple=true {onchange} /></label>
                    <ul class="files" aria-label="Files" hidden={files.is_empty()}>{for files.iter().map(listed)}</ul>
                    <div class="news" role="status">{for remarks.iter().map(|remark| html! { <p class="note advice">{printable(remark)}</p> })}</div>
                    // A list of its own: a change in its length must not rebuild the field.
                    <div class="stack" hidden={problems.is_empty()}>{for problems.iter().map(|problem| widgets::problem(problem))}</div>
                    <div>{passed_over.as_ref().map(|(lines, places)| html! { <details><summary>{lines}</summary><p class="weak">{places}</p></details> })}</div>
                </section>
                <div class="stack">
                    {for groups.iter().cloned().map(|(rules, group)| { let key = format!("{}{:?}", rules.arguments(), group.round); html! { <Pooled {key} {rules} {group} /> } })}
                    if groups.is_empty() {
                        <section key="empty" class="card"><p class="weak">{"The games appear here as you paste. Each counts once, however often it comes."}</p></section>
                    }
                </div>
            </div>
        </>
    }
}

#[derive(Clone, Default)]
struct Gathered {
    pool: Pool,
    without_games: Vec<String>,
}

impl Gathered {
    fn read(&mut self, name: &str, text: &str) {
        if !self.pool.read(name, text.lines()) {
            let subject = if name == PASTED {
                "The pasted text"
            } else {
                name
            };
            self.without_games.push(format!("{subject} {NO_GAME}."));
        }
    }
}

/// The class's files once the `chosen` are among them, and what there is to say about that.
async fn with_files(chosen: Vec<File>) -> (Vec<ClassFile>, Vec<String>) {
    let (mut read, mut remarks) = (Vec::new(), Vec::new());
    for file in chosen {
        match browser::read_text(&file).await {
            Ok(text) if text.contains('\0') => remarks.push(format!(
                "{} is no text, and is left out. Save the chat or the form as text or CSV.",
                file.name()
            )),
            Ok(text) => read.push(ClassFile {
                name: file.name(),
                text,
            }),
            Err(why) => remarks.push(why),
        }
    }
    let mut files = storage::class_files();
    for file in read {
        let replaced = format!("{} replaces the earlier file of that name.", file.name);
        remarks.extend(file.add_to(&mut files).then_some(replaced));
    }
    (files, remarks)
}
