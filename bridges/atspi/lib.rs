//! What AccessKit uses of this crate, with a program that is ready for calls before it registers.
//!
//! AccessKit registers the program before zbus has run the task that takes calls. On a busy machine
//! Orca's first call can come sooner than that task runs. The call is then lost, and Orca is frozen
//! for 15 s while it waits for the answer. To provoke this, run the program beside Orca under
//! `strace -f -e inject=sendmsg:delay_exit=30000`.

pub use atspi_common::*;

pub mod proxy {
    pub use atspi_proxies::bus;

    pub mod socket {
        use atspi_common::ObjectRefOwned;
        use atspi_proxies::socket;
        use zbus::fdo::DBusProxy;
        use zbus::zvariant::ObjectPath;
        use zbus::{Connection, Result};

        pub struct SocketProxy<'a>(socket::SocketProxy<'a>);

        impl SocketProxy<'_> {
            pub async fn new(connection: &Connection) -> Result<Self> {
                socket::SocketProxy::new(connection).await.map(Self)
            }

            /// Registers the program.
            pub async fn embed(&self, root: &(&str, ObjectPath<'_>)) -> Result<ObjectRefOwned> {
                // Any question to the bus will do, since zbus runs its tasks while it waits.
                DBusProxy::new(self.0.inner().connection()).await?.get_id().await?;
                self.0.embed(root).await
            }
        }
    }
}
