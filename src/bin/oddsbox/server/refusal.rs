//! Every reason to turn a request down.

use hyper::StatusCode;
use oddsbox::app::live::MOST_GAMES_IN_A_CALL;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("this server has only the page and the class. Open the address on the projector")]
    NotFound,
    #[error("this address takes only {0}")]
    Method(&'static str),
    #[error("this server answers only to its IP address. Open the address on the projector")]
    Host,
    #[error("another site's page may not use this server")]
    Origin,
    #[error("only the teacher may do that. Open the Teacher address that `oddsbox class` printed")]
    Secret,
    #[error(
        "this address is wrong, or an earlier desk's. Open the one that `oddsbox desk` printed"
    )]
    DeskSecret,
    #[error("the request is cut short. Send it again")]
    Cut,
    #[error("the request took too long. Send it again")]
    Stalled,
    #[error("a request may have {0} bytes and {MOST_GAMES_IN_A_CALL} games at most")]
    Huge(usize),
    #[error("the request is not one of this page's ({0:.100}). Reload the page")]
    Unreadable(String),
    #[error("this phone sends too fast, and must wait a moment")]
    TooFast,
    #[error("the class is full, with {0} phones")]
    Full(usize),
    #[error("{0}")]
    NotDone(String),
}

impl Refusal {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::Method(_) => StatusCode::METHOD_NOT_ALLOWED,
            Self::Host | Self::Origin | Self::Secret | Self::DeskSecret => StatusCode::FORBIDDEN,
            Self::Cut | Self::Unreadable(_) => StatusCode::BAD_REQUEST,
            Self::Stalled => StatusCode::REQUEST_TIMEOUT,
            Self::Huge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::Full(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::NotDone(_) => StatusCode::CONFLICT,
        }
    }
}
