//! Who has joined, and how fast each may send.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::{Refusal, crowd};

pub const MOST_PHONES: usize = 500;
/// A phone's allowance. A request costs 1 for each new game in it, and at least 1.
const RATE_A_SECOND: f64 = 3.0;
const BURST: f64 = 40.0;
/// A phone has left after this long, which is ten missed requests.
const QUIET: Duration = Duration::from_secs(15);
/// In a full class, a phone that is silent for longer loses its seat.
const GONE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Phones(HashMap<u32, Phone>);

pub struct Phone {
    address: IpAddr,
    heard: Instant,
    credit: f64,
}

impl Phone {
    pub fn charge(&mut self, games: usize) {
        self.credit -= games.max(1) as f64;
    }
}

impl Phones {
    /// Those that are still calling.
    pub fn present(&self, now: Instant) -> usize {
        self.0
            .values()
            .filter(|phone| now - phone.heard < QUIET)
            .count()
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    pub fn admit(&mut self, id: u32, address: IpAddr, now: Instant) -> Result<&mut Phone, Refusal> {
        if self.count() >= MOST_PHONES && !self.0.contains_key(&id) {
            let leaver = self
                .giving_way(address, now)
                .ok_or(Refusal::Full(MOST_PHONES))?;
            self.0.remove(&leaver);
        }
        let phone = self.0.entry(id).or_insert(Phone {
            address,
            heard: now,
            credit: BURST,
        });
        let earned = RATE_A_SECOND * (now - phone.heard).as_secs_f64();
        (phone.heard, phone.credit) = (now, BURST.min(phone.credit + earned));
        (phone.credit >= 1.0)
            .then_some(phone)
            .ok_or(Refusal::TooFast)
    }

    /// One that is gone, or else one of an address that has more seats than the newcomer's would.
    fn giving_way(&self, newcomer: IpAddr, now: Instant) -> Option<u32> {
        let addresses = || self.0.values().map(|phone| phone.address);
        let (greediest, seats) = crowd::largest(addresses());
        let is_unfair = seats > 1 + addresses().filter(|&other| other == newcomer).count();
        let may_go =
            |phone: &Phone| now - phone.heard > GONE || is_unfair && phone.address == greediest;
        let leavers = self.0.iter().filter(|(_, phone)| may_go(phone));
        Some(*leavers.min_by_key(|(_, phone)| phone.heard)?.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn call(phones: &mut Phones, id: u32, host: u8, now: Instant) -> Result<(), Refusal> {
        let phone = phones.admit(id, [10, 0, 0, host].into(), now);
        phone.map(|phone| phone.charge(0))
    }

    #[test]
    fn a_flooding_phone_waits_and_no_other_does() {
        let (mut phones, start) = (Phones::default(), Instant::now());
        let mut flood = |id, seconds| {
            let now = start + Duration::from_secs(seconds);
            let calls = (0..100).map(|_| call(&mut phones, id, 1, now));
            calls.filter(Result::is_ok).count()
        };
        assert_eq!([flood(1, 0), flood(2, 0), flood(1, 2)], [40, 40, 6]);
    }

    #[test]
    fn a_full_class_finds_a_seat_only_at_the_cost_of_the_greedy_or_the_gone() {
        let (mut phones, start) = (Phones::default(), Instant::now());
        (0..500).for_each(|id| call(&mut phones, id, 1, start).unwrap());
        assert_eq!(call(&mut phones, 500, 1, start), Err(Refusal::Full(500)));
        assert_eq!(call(&mut phones, 501, 2, start), Ok(()));
        assert_eq!(call(&mut phones, 502, 1, start), Err(Refusal::Full(500)));
        let later = start + Duration::from_secs(61);
        assert_eq!(call(&mut phones, 502, 1, later), Ok(()));
        assert_eq!((phones.count(), phones.present(later)), (500, 1));
    }
}
