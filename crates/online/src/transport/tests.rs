//! What the transport tells to whom. Nothing here leaves loopback.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Poll;
use std::time::Duration;

use iroh::address_lookup::{AddressLookup, EndpointData};
use iroh::{EndpointAddr, SecretKey};

use super::addresses::InnerAddresses;
use super::announcer::Announcer;
use super::relay::{self, Pulse};
use super::{Transport, worker};
use crate::route::{Event, Plan};
use crate::testing::LOOPBACK;

const RELAY: &str = "https://relay.example.org/";

/// Stands in for a look-up service, and passes on all that it is handed.
#[derive(Debug)]
struct StandIn(Sender<EndpointData>);

impl AddressLookup for StandIn {
    fn publish(&self, data: &EndpointData) {
        self.0.send(data.clone()).ok();
    }
}

#[track_caller]
fn await_advert(handed: &Receiver<EndpointData>, advert: Option<&str>) {
    let is_it = |data: EndpointData| {
        data.has_addrs() && data.user_data().map(ToString::to_string).as_deref() == advert
    };
    while !is_it(handed.recv_timeout(Duration::from_secs(60)).unwrap()) {}
}

fn sockets(text: &str) -> Vec<SocketAddr> {
    text.split_whitespace().map(|address| SocketAddr::new(address.parse().unwrap(), 4000)).collect()
}

fn docker() -> InnerAddresses {
    InnerAddresses(vec![[172, 17, 0, 1].into()])
}

fn own(addresses: &str) -> EndpointAddr {
    let key = SecretKey::from_bytes(&[7; 32]).public();
    sockets(addresses).into_iter().fold(EndpointAddr::new(key), EndpointAddr::with_ip_addr)
}

#[test]
fn a_name_is_handed_only_to_the_local_service_and_only_while_it_is_offered() {
    let ((outside, handed_outside), (local, handed_locally)) = (mpsc::channel(), mpsc::channel());
    let plan = Plan { route: LOOPBACK, secret_key: [7; 32], sockets: Vec::new(), host: None };
    let transport = Transport::start_with(
        plan,
        move |endpoint, _| {
            endpoint.address_lookup().unwrap().add(StandIn(outside.clone()));
            Some(Box::new(StandIn(local.clone())))
        },
        |_| {},
    )
    .unwrap();
    await_advert(&handed_locally, None);
    transport.advertise(Some(("reversi", Default::default(), "Ana")));
    await_advert(&handed_locally, Some("reversi::Ana"));
    transport.advertise(None);
    await_advert(&handed_locally, None);
    transport.close();

    let handed: Vec<EndpointData> = handed_outside.try_iter().collect();
    assert!(
        !handed.is_empty() && handed.iter().all(|data| data.user_data().is_none()),
        "{handed:?}"
    );
}

#[test]
fn the_local_network_is_told_no_relay_and_no_inner_address() {
    let (service, handed) = mpsc::channel();
    let mut data = EndpointData::new(Vec::new());
    data.add_ip_addrs(sockets("172.17.0.1 192.168.1.2"));
    data.add_relay_url(RELAY.parse().unwrap());
    Announcer::new(Box::new(StandIn(service)), docker()).publish(&data);
    let told = handed.try_recv().unwrap();
    assert_eq!(told.ip_addrs().copied().collect::<Vec<_>>(), sockets("192.168.1.2"));
    assert_eq!(told.relay_urls().count(), 0);
}

#[test]
fn an_invitation_with_a_relay_holds_no_address() {
    let own = own("192.168.1.2 203.0.113.2 2001:db8::7").with_relay_url(RELAY.parse().unwrap());
    let host = docker().for_invitation(&own);
    assert_eq!((host.relay.as_deref(), host.addresses), (Some(RELAY), Vec::new()));
}

#[test]
fn one_without_a_relay_holds_the_addresses_that_a_friend_could_use() {
    for (all, usable) in [
        ("10.8.0.2 127.0.0.1 169.254.1.1 172.17.0.1 192.168.1.2 fe80::1", "10.8.0.2 192.168.1.2"),
        ("169.254.1.1", "169.254.1.1"),
        ("127.0.0.1", "127.0.0.1"),
    ] {
        assert_eq!(docker().for_invitation(&own(all)).addresses, sockets(usable));
    }
}

#[test]
fn a_relay_on_a_slow_link_is_not_taken_for_lost_but_a_late_answer_confirms_a_doubt() {
    let work = worker::spawn(async {
        let after = |milliseconds| async move {
            tokio::time::sleep(Duration::from_millis(milliseconds)).await;
            Ok(())
        };
        let answers = tokio::join!(
            relay::answers(after(1100), relay::PATIENCE_IN_DOUBT),
            relay::answers(after(3100), relay::PATIENCE_IN_DOUBT),
            relay::answers(after(3100), relay::PATIENCE),
        );
        assert_eq!(answers, (true, false, true));
        let refusal = async { Err::<(), _>(io::ErrorKind::ConnectionRefused.into()) };
        assert!(!relay::answers(refusal, relay::PATIENCE).await);
    });
    work.unwrap().join().unwrap();
}

#[test]
fn a_relays_return_restarts_only_a_side_that_hears_nobody() {
    let work = worker::spawn(async {
        for is_heard in [false, true] {
            let (pulse, mut outages) = (Pulse::default(), 0);
            if is_heard {
                pulse.follow(&Event::Datagram((), Vec::new()));
            }
            let one_outage = || {
                outages += 1;
                poll_fn(move |_| if outages == 1 { Poll::Ready(()) } else { Poll::Pending })
            };
            let restart = relay::until_unheard_after(one_outage, &pulse);
            assert_eq!(tokio::time::timeout(Duration::ZERO, restart).await.is_ok(), !is_heard);
        }
    });
    work.unwrap().join().unwrap();
}
