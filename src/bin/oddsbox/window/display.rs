//! Opening a real window, and saying plainly why that failed.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, bail, ensure};
use eframe::egui::{Ui, ViewportBuilder, ViewportCommand};

use super::{art, keys, theme};
use crate::console;

pub const SMALLEST_SIZE: [f32; 2] = [800.0, 600.0];
const SIZE: [f32; 2] = [1000.0, 720.0];

pub use platform::has_display;

/// Calls `frame` to draw, until it returns true. Breaks if the window is closed before that.
pub fn run(title: &str, frame: impl FnMut(&mut Ui) -> bool) -> Result<ControlFlow<()>> {
    ensure!(
        has_display(),
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"
    );
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(title)
            .with_app_id("oddsbox")
            .with_icon(art::window_icon())
            .with_inner_size(SIZE)
            .with_min_inner_size(SMALLEST_SIZE),
        event_loop_builder: Some(Box::new(platform::choose_backend)),
        ..Default::default()
    };
    let mut stage = Stage::Opening;
    let create = |creation: &eframe::CreationContext| {
        theme::install(&creation.egui_ctx);
        keys::install(&creation.egui_ctx);
        let stage = &mut stage;
        Ok(Box::new(Frames { frame, stage }) as Box<dyn eframe::App>)
    };
    let result =
        catching_toolkit_panics(|| eframe::run_native("oddsbox", options, Box::new(create)));
    match (stage, result) {
        (Stage::Done, _) => Ok(ControlFlow::Continue(())),
        (Stage::Opening, Err(report)) => bail!(platform::cause(&report)),
        (Stage::Open, Err(_)) => {
            console::note("The window is gone.");
            Ok(ControlFlow::Break(()))
        }
        (_, Ok(())) => Ok(ControlFlow::Break(())),
    }
}

#[derive(PartialEq)]
enum Stage {
    Opening,
    Open,
    Done,
}

struct Frames<'a, F> {
    frame: F,
    stage: &'a mut Stage,
}

impl<F: FnMut(&mut Ui) -> bool> eframe::App for Frames<'_, F> {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if *self.stage == Stage::Done {
            return;
        }
        *self.stage = Stage::Open;
        IS_IN_TOOLKIT.set(false);
        if (self.frame)(ui) {
            *self.stage = Stage::Done;
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
        IS_IN_TOOLKIT.set(true);
    }
}

thread_local! {
    static IS_IN_TOOLKIT: Cell<bool> = const { Cell::new(false) };
}

/// The toolkit panics if certain libraries are missing, or if its window is destroyed from outside.
/// A panic in our own drawing is a fault, and stays a panic.
fn catching_toolkit_panics(run: impl FnOnce() -> eframe::Result) -> Result<(), String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !IS_IN_TOOLKIT.get() {
            usual_hook(info);
        }
    }));
    IS_IN_TOOLKIT.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    match (result, IS_IN_TOOLKIT.replace(false)) {
        (Ok(result), _) => result.map_err(|error| format!("{error:?}")),
        (Err(payload), false) => panic::resume_unwind(payload),
        (Err(payload), true) => Err(payload
            .downcast::<String>()
            .map(|text| *text)
            .unwrap_or_default()),
    }
}

/// X11 and Wayland, where a display may be unset or stale and libraries are loaded at run time.
#[cfg(all(unix, not(target_vendor = "apple")))]
mod platform {
    use std::env;
    use std::os::unix::net::UnixStream;
    use std::path::Path;

    use winit::platform::x11::EventLoopBuilderExtX11;

    /// What the toolkit's report may name, and the Debian package that has it.
    const LIBRARIES: [(&str, &str); 8] = [
        ("libwayland-egl", "libwayland-egl1"),
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        ("libX11-xcb", "libx11-xcb1"),
        ("libX11", "libx11-6"),
        ("libXcursor", "libxcursor1"),
        ("libXi", "libxi6"),
        ("WaylandLib", "libwayland-client0"),
    ];

    fn variable(name: &str) -> Option<String> {
        env::var(name).ok().filter(|value| !value.is_empty())
    }

    pub fn has_display() -> bool {
        variable("DISPLAY")
            .or(variable("WAYLAND_DISPLAY"))
            .is_some()
    }

    fn wayland_answers() -> bool {
        let folder = variable("XDG_RUNTIME_DIR").unwrap_or_default();
        variable("WAYLAND_DISPLAY")
            .is_some_and(|socket| UnixStream::connect(Path::new(&folder).join(socket)).is_ok())
    }

    /// Left alone, the toolkit insists on a stale `WAYLAND_DISPLAY` even where X11 works.
    pub fn choose_backend(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
        if variable("DISPLAY").is_some() && !wayland_answers() {
            builder.with_x11();
        }
    }

    pub fn cause(report: &str) -> String {
        if let Some((name, package)) = LIBRARIES.iter().find(|(name, _)| report.contains(name)) {
            return format!("{name} is missing (on Debian and Ubuntu, install {package})");
        }
        let is_x11 = variable("DISPLAY").is_some() && !wayland_answers();
        if report.contains("Glutin") || report.contains("OpenGL") {
            let packages = if is_x11 {
                "libgl1"
            } else {
                "libegl1 and libwayland-egl1"
            };
            return format!("OpenGL is missing (on Debian and Ubuntu, install {packages})");
        }
        let name = if is_x11 { "DISPLAY" } else { "WAYLAND_DISPLAY" };
        let value = variable(name).unwrap_or_default();
        format!("the display does not answer ({name}={value})")
    }
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
mod platform {
    pub fn has_display() -> bool {
        true
    }

    pub fn choose_backend(_: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

    pub fn cause(report: &str) -> String {
        format!("the desktop or its OpenGL driver refused ({report})")
    }
}
