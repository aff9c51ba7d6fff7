//! The links that lead to a server which is `listening` on some address, or on all.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Parts of the names that virtual machines, containers and VPNs give their networks.
const VIRTUAL: [&str; 11] = [
    "docker",
    "br-",
    "veth",
    "vmnet",
    "vmware",
    "vbox",
    "virbr",
    "virtual",
    "tun",
    "vpn",
    "tailscale",
];

fn link(host: IpAddr, listening: SocketAddr) -> String {
    format!("http://{}/", SocketAddr::new(host, listening.port()))
}

/// Loopback where possible, so that the link still works when the network changes.
pub fn on_this_computer(listening: SocketAddr) -> String {
    let host = match listening.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        host => host,
    };
    link(host, listening)
}

/// The link was printed under this `name`.
pub fn open_in_browser(link: String, name: &'static str) {
    // Some desktops answer only when the browser is closed.
    std::thread::spawn(move || {
        if open::that(link).is_err() {
            crate::console::warning(format_args!(
                "no browser could be started. Open the {name} address in one"
            ));
        }
    });
}

/// At least one, and the likeliest to work first.
pub fn for_students(listening: SocketAddr) -> Vec<String> {
    let networks = if_addrs::get_if_addrs().unwrap_or_default();
    let named = networks
        .iter()
        .map(|network| (&*network.name, network.ip()));
    among(named.collect(), listening)
}

fn among(mut networks: Vec<(&str, IpAddr)>, listening: SocketAddr) -> Vec<String> {
    networks.retain(|(_, host)| host.is_ipv4() == listening.is_ipv4() && !host.is_loopback());
    if networks.is_empty() || !listening.ip().is_unspecified() {
        return vec![on_this_computer(listening)];
    }
    networks.sort_by_key(|(name, host)| {
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|part| name.contains(part));
        let is_unassigned = matches!(host, IpAddr::V4(host) if host.is_link_local());
        let is_wireless = name.starts_with("wl") || name.starts_with("wi-fi");
        (is_virtual || is_unassigned, !is_wireless)
    });
    let hosts = networks.into_iter().map(|(_, host)| host);
    hosts.map(|host| link(host, listening)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn links(networks: &[(&str, [u8; 4])], listening: &str) -> Vec<String> {
        let networks = networks.iter().map(|&(name, host)| (name, host.into()));
        among(networks.collect(), listening.parse().unwrap())
    }

    #[test]
    fn the_wireless_network_comes_first_and_a_virtual_one_last() {
        let networks = [
            ("lo", [127, 0, 0, 1]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("Ethernet", [10, 0, 0, 5]),
            ("Wi-Fi", [192, 168, 1, 20]),
        ];
        let expected = ["192.168.1.20", "10.0.0.5", "172.20.0.1"];
        assert_eq!(
            links(&networks, "0.0.0.0:7777"),
            expected.map(|host| format!("http://{host}:7777/"))
        );
        assert_eq!(links(&networks, "10.0.0.5:81"), ["http://10.0.0.5:81/"]);
        assert_eq!(
            links(&networks[..1], "0.0.0.0:81"),
            ["http://127.0.0.1:81/"]
        );
    }
}
