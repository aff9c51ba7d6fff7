//! A student's phone: it sends each finished game until that has arrived, and hears of new rounds.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use oddsbox::app::live::{Answer, Call, Entry, MOST_GAMES_IN_A_CALL, PHONES_PATH, Receipt, Round};
use oddsbox::wording::count;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::line::{ask, nap, wake};
use crate::storage;

const MILLISECONDS_BETWEEN_CALLS: u32 = 1500;

thread_local! {
    /// The games without a final receipt, oldest first. The storage has them too, where it can.
    static OUTBOX: RefCell<Vec<Entry>> = RefCell::default();
}

/// All that the phone has heard.
#[derive(Clone, Default, PartialEq)]
pub struct News {
    pub round: Option<Round>,
    /// Why the last call failed.
    pub trouble: Option<String>,
    /// By code.
    receipts: Rc<BTreeMap<String, Receipt>>,
    waiting: usize,
}

/// It may be handed in any number of times.
pub fn hand_in(round: Round, code: &str) {
    let entry = Entry {
        class: round.class,
        round: round.number,
        code: code.to_owned(),
    };
    OUTBOX.with_borrow_mut(|outbox| {
        outbox.retain(|other| *other != entry);
        storage::add_to_outbox(&entry);
        outbox.push(entry);
    });
    wake();
}

/// A student's phone calls for as long as the page is open, whatever it shows.
#[hook]
pub fn use_phone(is_student: bool) -> News {
    let news = use_state_eq(News::default);
    let (tell, is_calling) = (news.setter(), use_mut_ref(|| false));
    if is_student && !is_calling.replace(true) {
        spawn_local(async move {
            let (phone, mut news) = (storage::phone(), News::default());
            loop {
                news.trouble = news.call(phone).await.err();
                news.waiting = OUTBOX.with_borrow(Vec::len);
                tell.set(news.clone());
                nap(MILLISECONDS_BETWEEN_CALLS).await;
            }
        });
    }
    (*news).clone()
}

impl News {
    async fn call(&mut self, phone: u32) -> Result<(), String> {
        let games = OUTBOX.with_borrow_mut(|outbox| {
            // Those of a tab that was closed.
            let mut left = storage::outbox();
            left.retain(|entry| !outbox.contains(entry));
            outbox.splice(..0, left);
            // The newest go first, since the player is waiting for those.
            Vec::from_iter(outbox.iter().rev().take(MOST_GAMES_IN_A_CALL).cloned())
        });
        let call = Call { phone, games };
        let answer: Answer = ask(PHONES_PATH, &call, "").await?;
        self.round = Some(answer.round);
        for (game, receipt) in call.games.into_iter().zip(answer.receipts) {
            if !matches!(receipt, Receipt::Later(_)) {
                OUTBOX.with_borrow_mut(|outbox| outbox.retain(|other| *other != game));
                storage::remove_from_outbox(&game);
            }
            Rc::make_mut(&mut self.receipts).insert(game.code, receipt);
        }
        Ok(())
    }

    /// What has become of the game with this `code`.
    pub fn receipt(&self, code: &str) -> Html {
        let (class, text) = match (self.receipts.get(code), &self.trouble) {
            (Some(Receipt::Counted), _) => ("player", "✓ Your game has arrived.".to_owned()),
            (Some(Receipt::Refused(why)), _) => ("unsent", format!("Not counted: {why}.")),
            (_, Some(why)) | (Some(Receipt::Later(why)), _) => (
                "unsent",
                format!("Not there yet: {why}. It is sent again by itself."),
            ),
            (None, None) => ("weak", "Sending your game…".to_owned()),
        };
        html! { <p class={classes!("receipt", class)}>{text}</p> }
    }

    /// A line for the games that must wait, while there are any.
    pub fn backlog(&self) -> Option<String> {
        let is_later = |receipt: &Receipt| matches!(receipt, Receipt::Later(_));
        let is_stuck = self.trouble.is_some() || self.receipts.values().any(is_later);
        let games = count(self.waiting as u64, "finished game");
        (is_stuck && self.waiting > 0)
            .then(|| format!("Waiting to send {games}. Keep this page open."))
    }
}
