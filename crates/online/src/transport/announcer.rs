//! What a side tells its own network. This is the only way by which a name leaves the encrypted link.

use std::sync::{Mutex, PoisonError};

use iroh::EndpointId;
use iroh::address_lookup::{AddressLookup, EndpointData, Error, Item};
use n0_future::boxed::BoxStream;

use super::addresses::InnerAddresses;

/// Adds the advert to what the local look-up service is told. iroh's own user data would go to
/// every service, the public ones too.
#[derive(Debug)]
pub struct Announcer {
    service: Box<dyn AddressLookup>,
    inner: InnerAddresses,
    told: Mutex<EndpointData>,
}

impl Announcer {
    pub fn new(service: Box<dyn AddressLookup>, inner: InnerAddresses) -> Self {
        Self { service, inner, told: Mutex::new(EndpointData::new(Vec::new())) }
    }

    /// A host with no advert still tells where it is, for a guest who has its key.
    pub fn advertise(&self, advert: Option<&str>) {
        self.change(|told| told.set_user_data(advert.and_then(|text| text.parse().ok())));
    }

    fn change(&self, change: impl FnOnce(&mut EndpointData)) {
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut told);
        self.service.publish(&told);
    }
}

impl AddressLookup for Announcer {
    fn publish(&self, own: &EndpointData) {
        self.change(|told| {
            told.clear_ip_addrs();
            told.add_ip_addrs(self.inner.usable(own.ip_addrs().copied()));
        });
    }

    fn resolve(&self, id: EndpointId) -> Option<BoxStream<Result<Item, Error>>> {
        self.service.resolve(id)
    }
}
