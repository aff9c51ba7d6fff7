//! Work on another thread, so that no frame has to wait for it.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::thread;

use eframe::egui::Context;

/// Holds the newest result that the work has posted. Dropping it tells the work to stop.
pub struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// Runs `work`, which gets a function to post results with. That breaks once nobody listens.
    pub fn start(
        context: &Context,
        work: impl FnOnce(&dyn Fn(T) -> ControlFlow<()>) + Send + 'static,
    ) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let (listener, context) = (Arc::downgrade(&slot), context.clone());
        let post = move |result| {
            let Some(slot) = listener.upgrade() else {
                return ControlFlow::Break(());
            };
            *slot.lock().expect("nothing panics with the lock") = Some(result);
            context.request_repaint();
            ControlFlow::Continue(())
        };
        thread::spawn(move || work(&post));
        Self(slot)
    }

    /// For work with a single result.
    pub fn once(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start(context, |post| _ = post(work()))
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().expect("nothing panics with the lock").take()
    }
}
