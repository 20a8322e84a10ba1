//! The outside services that turn a host's key into a relay, and a relay's name into an address.

use brav_core::settings::online::Relay;
use brav_core::words::{Result, excerpt, msg};
use iroh::address_lookup::{N0_DNS_PKARR_RELAY_PROD, PkarrPublisher, PkarrResolver};
use iroh::dns::DnsResolver;
use iroh::endpoint::Builder;

use crate::route::Plan;

/// The environment variable that names a look-up service to go with the player's own relay.
const OWN_SERVICE: &str = "BRAV_LOOKUP";

/// A host only tells the service its relay, and a guest only asks for that.
pub fn add_services(builder: Builder, plan: &Plan) -> Result<Builder> {
    // iroh's own resolver turns to public servers when the system's one fails.
    let resolver = DnsResolver::builder().with_system_defaults().disable_fallback().build();
    let builder = builder.dns_resolver(resolver);
    let service = match plan.route.relay {
        Relay::Public => Some(N0_DNS_PKARR_RELAY_PROD.to_owned()),
        Relay::Own(_) => std::env::var(OWN_SERVICE).ok(),
        Relay::None => None,
    };
    let Some(service) = service else { return Ok(builder) };
    let url = service
        .parse()
        .map_err(|_| msg!("{}: “{}” is not a web address", OWN_SERVICE, excerpt(&service)))?;
    Ok(match plan.host {
        None => builder.address_lookup(PkarrPublisher::builder(url)),
        Some(_) => builder.address_lookup(PkarrResolver::builder(url)),
    })
}
