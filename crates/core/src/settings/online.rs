//! The settings for playing a friend on another machine.

use std::net::IpAddr;

use toml_edit::Value;

use super::{SettingValue, settings};
use crate::words::{Result, closest, excerpt, keyword, msg};

settings! {
    NAME: Name = "online.name", "", "what friends see of the first player";
    GREETINGS: bool = "online.greetings", "true", "false hides the greetings of friends";
    RELAY: Relay = "online.relay", "default", "default (iroh's public relays), none, or https://your.relay";
    ADDRESS: Address = "online.address", "any", "any, or the one IP address of this machine to play on";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(pub String);

impl SettingValue for Name {
    fn read(text: &str) -> Result<Self> {
        Ok(Self(text.to_owned()))
    }

    fn written(&self) -> Value {
        self.0.as_str().into()
    }
}

/// What carries a game when the two machines cannot reach each other directly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relay {
    Public,
    None,
    Own(String),
}

impl SettingValue for Relay {
    fn read(text: &str) -> Result<Self> {
        let is_address = text.split_once("://").is_some_and(|(scheme, host)| {
            matches!(keyword(scheme).as_str(), "http" | "https")
                && !host.is_empty()
                && !host.contains(char::is_whitespace)
        });
        match keyword(text).as_str() {
            "default" => Ok(Self::Public),
            "none" | "off" | "false" => Ok(Self::None),
            _ if is_address => Ok(Self::Own(text.to_owned())),
            word => Err(msg!(
                "“{}” is not default, none, or an address like https://relay.example.org",
                excerpt(text)
            )
            .suggesting(closest(word, ["default", "none"]))),
        }
    }

    fn written(&self) -> Value {
        match self {
            Self::Public => "default".into(),
            Self::None => "none".into(),
            Self::Own(address) => address.into(),
        }
    }
}

/// The address to listen on. `None` stands for every address that the machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address(pub Option<IpAddr>);

impl SettingValue for Address {
    fn read(text: &str) -> Result<Self> {
        if keyword(text) == "any" {
            return Ok(Self(None));
        }
        let address = text.parse().map(|address| Self(Some(address)));
        address.map_err(|_| msg!("“{}” is neither any nor an IP address", excerpt(text)))
    }

    fn written(&self) -> Value {
        self.0.map_or("any".to_owned(), |address| address.to_string()).into()
    }
}
