//! A well and its pieces, from which practice or a problem starts.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use brav_core::play::Fields;
use brav_core::words::{Message, Result, items, msg, parse_number};

use super::{Kind, Well};

/// Pieces in a chosen order. The list has a fixed size, since a start is copied with every state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue {
    kinds: [Kind; Self::LONGEST],
    length: usize,
}

impl Queue {
    pub const LONGEST: usize = 100;
    pub const EMPTY: Self = Self { kinds: [Kind::I; Self::LONGEST], length: 0 };
}

/// Pieces past the limit are left out.
impl FromIterator<Kind> for Queue {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let mut queue = Self::EMPTY;
        for kind in kinds.into_iter().take(Self::LONGEST) {
            queue.kinds[queue.length] = kind;
            queue.length += 1;
        }
        queue
    }
}

impl Deref for Queue {
    type Target = [Kind];

    fn deref(&self) -> &[Kind] {
        &self.kinds[..self.length]
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|kind| kind.letter().fmt(f))
    }
}

impl FromStr for Queue {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let kinds = items(text).flat_map(str::chars).map(Kind::from_letter);
        let kinds = kinds.collect::<Result<Vec<Kind>>>()?;
        if kinds.len() > Self::LONGEST {
            return Err(msg!("a queue has {} pieces at most", Self::LONGEST));
        }
        Ok(kinds.into_iter().collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub well: Well,
    pub piece: Kind,
    pub held: Option<Kind>,
    /// The pieces that come before those of the code.
    pub queue: Queue,
    /// How many pieces have come, of the queue and then of the code.
    pub drawn: u64,
}

impl Scene {
    pub(super) fn read(fields: &mut impl Fields) -> Result<Option<Self>> {
        let kind = |text: &str| Kind::from_letter(text.parse().unwrap_or('?'));
        let Some(well) = fields.optional("start.field", Well::from_lettered)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            well,
            piece: fields.required("start.piece", kind)?,
            held: fields.optional("start.held", kind)?,
            queue: fields.optional("start.queue", str::parse)?.unwrap_or(Queue::EMPTY),
            drawn: fields.required("start.drawn", parse_number)? as u64,
        }))
    }
}
