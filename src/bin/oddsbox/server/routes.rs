//! The live class's three addresses, and who may use them.

use std::cell::RefCell;
use std::net::IpAddr;

use hyper::Request;
use hyper::body::{Bytes, Incoming};
use hyper::header::AUTHORIZATION;
use oddsbox::app::live::{MAKES_NO_REQUEST, MAY_CALL_HOME, PHONES_PATH, TEACHERS_PATH};

use super::http::{Content, Site, header, json, read};
use super::{MOST_BYTES, Refusal, Room};

pub struct ClassSite {
    page: Bytes,
    room: RefCell<Room>,
}

impl ClassSite {
    pub fn new(page: &str, room: Room) -> Self {
        Self {
            page: page.replacen(MAKES_NO_REQUEST, MAY_CALL_HOME, 1).into(),
            room: RefCell::new(room),
        }
    }
}

impl Site for ClassSite {
    async fn route(&self, request: Request<Incoming>, peer: IpAddr) -> Result<Content, Refusal> {
        match (request.uri().path(), request.method().as_str()) {
            ("/", "GET" | "HEAD") => Ok(("text/html", self.page.clone())),
            (PHONES_PATH, "POST") => {
                let call = read(request, MOST_BYTES).await?;
                self.room.borrow_mut().answer(&call, peer).map(json)
            }
            (TEACHERS_PATH, "POST") => {
                let secret =
                    header(&request, AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer "));
                if !secret.is_some_and(|secret| self.room.borrow().is_secret(secret)) {
                    return Err(Refusal::Secret);
                }
                let order = read(request, MOST_BYTES).await?;
                self.room.borrow_mut().obey(order).map(json)
            }
            ("/", _) => Err(Refusal::Method("GET, HEAD")),
            (PHONES_PATH | TEACHERS_PATH, _) => Err(Refusal::Method("POST")),
            _ => Err(Refusal::NotFound),
        }
    }
}
