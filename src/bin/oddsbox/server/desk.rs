//! The desk's one address, which is its secret.

use std::cell::RefCell;
use std::net::IpAddr;

use hyper::Request;
use hyper::body::{Bytes, Incoming};

use super::Refusal;
use super::http::{Content, Site, is_secret, json, read};
use crate::desk::Folder;

/// Enough for the largest program that `check` reads as one file.
const MOST_BYTES: usize = 4 << 20;

pub struct DeskSite {
    secret: String,
    page: Bytes,
    folder: RefCell<Folder>,
}

impl DeskSite {
    pub fn new(secret: String, folder: Folder) -> Self {
        Self {
            secret,
            page: oddsbox::course::desk::page().into(),
            folder: RefCell::new(folder),
        }
    }
}

impl Site for DeskSite {
    async fn route(&self, request: Request<Incoming>, _: IpAddr) -> Result<Content, Refusal> {
        if !is_secret(request.uri().path().trim_matches('/'), &self.secret) {
            return Err(Refusal::DeskSecret);
        }
        match request.method().as_str() {
            "GET" | "HEAD" => Ok(("text/html", self.page.clone())),
            "POST" => {
                let request = read(request, MOST_BYTES).await?;
                let answer = self.folder.borrow_mut().answer(&request);
                answer
                    .map(json)
                    .map_err(|why| Refusal::NotDone(format!("{why:#}")))
            }
            _ => Err(Refusal::Method("GET, HEAD, POST")),
        }
    }
}
