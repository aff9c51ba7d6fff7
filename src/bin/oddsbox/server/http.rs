//! What the live class and the desk share: who is answered at all, and how.

use std::net::IpAddr;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{
    ALLOW, CACHE_CONTROL, CONTENT_TYPE, HOST, HeaderName, ORIGIN, X_CONTENT_TYPE_OPTIONS,
    X_FRAME_OPTIONS,
};
use hyper::http::uri::Authority;
use hyper::{Request, Response, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{PATIENCE, Refusal};
use crate::system::fresh_seed;

/// With its media type.
pub type Content = (&'static str, Bytes);

pub trait Site: 'static {
    async fn route(&self, request: Request<Incoming>, peer: IpAddr) -> Result<Content, Refusal>;
}

pub async fn answer(
    site: &impl Site,
    request: Request<Incoming>,
    peer: IpAddr,
) -> Response<Full<Bytes>> {
    let routed = async {
        ensure_own_page(&request)?;
        site.route(request, peer).await
    };
    let mut response = Response::builder();
    let (status, (kind, body)) = match routed.await {
        Ok(content) => (StatusCode::OK, content),
        Err(refusal) => {
            if let Refusal::Method(allowed) = refusal {
                response = response.header(ALLOW, allowed);
            }
            (refusal.status(), ("text/plain", refusal.to_string().into()))
        }
    };
    response
        .status(status)
        .header(CONTENT_TYPE, format!("{kind}; charset=utf-8"))
        .header(CACHE_CONTROL, "no-cache")
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(X_FRAME_OPTIONS, "DENY")
        .body(Full::new(body))
        .expect("all headers are our own")
}

pub fn fresh_secret() -> anyhow::Result<String> {
    Ok(format!("{:016x}{:016x}", fresh_seed()?, fresh_seed()?))
}

/// It takes as long however much of it is right.
pub fn is_secret(given: &str, secret: &str) -> bool {
    let pairs = given.bytes().zip(secret.bytes());
    given.len() == secret.len() && pairs.fold(0, |apart, (a, b)| apart | a ^ b) == 0
}

pub fn header(request: &Request<Incoming>, name: HeaderName) -> Option<&str> {
    let value = request.headers().get(name)?;
    Some(value.to_str().unwrap_or_default())
}

/// Any site can point a name of its own at this computer, and would then pass for our page.
fn ensure_own_page(request: &Request<Incoming>) -> Result<(), Refusal> {
    let host = header(request, HOST).and_then(|host| host.parse::<Authority>().ok());
    let is_ours = |host: &Authority| {
        let name = host.host().trim_matches(['[', ']']);
        name == "localhost" || name.parse::<IpAddr>().is_ok()
    };
    let host = host.filter(is_ours).ok_or(Refusal::Host)?;
    match header(request, ORIGIN) {
        Some(origin) if origin != format!("http://{host}") => Err(Refusal::Origin),
        _ => Ok(()),
    }
}

pub async fn read<T: DeserializeOwned>(
    request: Request<Incoming>,
    most_bytes: usize,
) -> Result<T, Refusal> {
    if request.size_hint().lower() > most_bytes as u64 {
        return Err(Refusal::Huge(most_bytes));
    }
    let body = Limited::new(request.into_body(), most_bytes).collect();
    match timeout(PATIENCE, body).await {
        Ok(Ok(body)) => serde_json::from_slice(&body.to_bytes())
            .map_err(|why| Refusal::Unreadable(why.to_string())),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Refusal::Huge(most_bytes)),
        Ok(Err(_)) => Err(Refusal::Cut),
        Err(_) => Err(Refusal::Stalled),
    }
}

pub fn json(value: impl Serialize) -> Content {
    let bytes = serde_json::to_vec(&value).expect("all keys are strings");
    ("application/json", bytes.into())
}
