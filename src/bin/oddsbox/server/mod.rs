//! The HTTP server of the live class and of the desk: its port and its connections, all on one thread.

mod crowd;
mod desk;
mod http;
pub mod links;
mod phones;
mod refusal;
mod room;
mod routes;

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, anyhow};
pub use desk::DeskSite;
use http::Site;
pub use http::fresh_secret;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use refusal::Refusal;
pub use room::Room;
pub use routes::ClassSite;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::task::{JoinHandle, LocalSet, spawn_local};
use tokio::time::{sleep, timeout};

const MOST_CONNECTIONS: usize = 1000;
/// For a request's head, and for its body.
const MOST_BYTES: usize = 16 * 1024;
const PATIENCE: Duration = Duration::from_secs(10);
/// Enough for the page, when a whole school shares a poor network.
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);

pub struct Server {
    listener: TcpListener,
    runtime: Runtime,
}

impl Server {
    /// A port that is in use gives way to so many `spare` ones after it.
    pub fn listen(wanted: SocketAddr, spare: u16) -> Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let _context = runtime.enter();
        let mut ports = wanted.port()..=wanted.port() + spare;
        let free = ports.find_map(|port| match bind(SocketAddr::new(wanted.ip(), port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => None,
            bound => Some(bound),
        });
        let (host, port) = (wanted.ip(), wanted.port());
        match free {
            Some(Ok(listener)) => Ok(Self { listener, runtime }),
            Some(Err(error)) if error.kind() == ErrorKind::AddrNotAvailable => Err(anyhow!(
                "{host} is no address of this computer. Choose another --host; 0.0.0.0 is all of them"
            )),
            Some(Err(error)) => Err(anyhow!(
                "cannot listen on {wanted}: {error}. Choose another --port"
            )),
            None => Err(anyhow!("port {port} is in use. Choose another --port")),
        }
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Until the program is ended.
    pub fn run(self, site: impl Site) -> ! {
        allow_enough_open_files();
        let site = Rc::new(site);
        match LocalSet::new().block_on(&self.runtime, accept(self.listener, site)) {}
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4(),
        SocketAddr::V6(_) => TcpSocket::new_v6(),
    }?;
    // Or --resume would have to wait a minute. On Windows it would mean sharing the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(MOST_CONNECTIONS as u32)
}

/// macOS starts with 256, and the class's file needs one beside the connections.
fn allow_enough_open_files() {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource::RLIMIT_NOFILE, getrlimit, setrlimit};
        if let Ok((soft, hard)) = getrlimit(RLIMIT_NOFILE) {
            let _ = setrlimit(RLIMIT_NOFILE, soft.max(4096).min(hard), hard);
        }
    }
}

async fn accept(listener: TcpListener, site: Rc<impl Site>) -> Infallible {
    let mut open: Vec<(IpAddr, JoinHandle<_>)> = Vec::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(Duration::from_millis(10)).await;
            continue;
        };
        open.retain(|(_, task)| !task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            let (greediest, _) = crowd::largest(open.iter().map(|(address, _)| *address));
            let oldest = open.iter().position(|(address, _)| *address == greediest);
            open.remove(oldest.unwrap_or(0)).1.abort();
        }
        let serving = serve(stream, peer.ip(), site.clone());
        open.push((peer.ip(), spawn_local(timeout(LONGEST_CONNECTION, serving))));
    }
}

/// One request, so that a phone which went to sleep holds nothing.
async fn serve(mut stream: TcpStream, peer: IpAddr, site: Rc<impl Site>) {
    let site = &*site;
    let answer =
        |request| async move { Ok::<_, Infallible>(http::answer(site, request, peer).await) };
    let served = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(MOST_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .serve_connection(TokioIo::new(&mut stream), service_fn(answer))
        .await;
    if served.is_err_and(|error| error.is_incomplete_message()) {
        let answer = format!("HTTP/1.1 400 Bad Request\r\n\r\n{}", Refusal::Cut);
        let _ = stream.write_all(answer.as_bytes()).await;
    }
    // Closing with unread input would reset the connection, and the refusal could be lost.
    let _ = stream.shutdown().await;
    let mut nowhere = tokio::io::sink();
    let rest = tokio::io::copy(&mut stream, &mut nowhere);
    let _ = timeout(Duration::from_secs(1), rest).await;
}
