//! Upper bounds that spare the solver most of its moves.
//!
//! A cell's points only rise as cards are laid beside it. So the mover can do no better than in a
//! kinder game, where every card that they lay is wild (it matches all of theirs and none of the
//! opponent's), no card leaves their hand, and the opponent answers without looking ahead.
//! In that game a move is only a cell: one of about 20, not of 400.

use fearless_simd::{Simd, prelude::*};
use fearless_simd_macros::simd;

use super::field::{Field, SPOTS};
use super::lanes::{Hands, Play, Tops};

/// Calls `visit` with each open spot, the mover's most points there, and a bound on the margin from
/// all later moves, until it returns false. A bound that reaches `cap(points)` says nothing.
#[inline(always)]
pub fn each_ceiling<S: Simd>(
    field: &mut Field<S>,
    hands: Hands,
    moves: u32,
    cap: impl Fn(i32) -> i32,
    mut visit: impl FnMut(usize, i32, i32) -> bool,
) {
    let Hands { mine, theirs } = hands;
    let tops = field.tops();
    let mut points = [0; SPOTS];
    for spot in field.open() {
        points[spot] = mine.best(field.best_on(spot)).points() as u8;
    }
    // The same reply answers every spot but its own, so it is laid once, beforehand.
    let reply = safest(field, tops, hands);
    let others = safest(field, tops.without(reply.spot()), hands);
    let all = field.open();
    for (reply, spots) in [(others, all.only(reply.spot())), (reply, all.without(reply.spot()))] {
        let hands = Hands { mine, theirs: theirs.after(reply) };
        let before = field.lay(theirs, reply);
        let tops = field.tops();
        let mut goes_on = true;
        for spot in spots {
            let points = i32::from(points[spot]);
            let rest = if moves == 2 {
                last_move(field, tops, hands, spot)
            } else {
                let before = field.lay_wild(mine, spot);
                let rest =
                    ceiling(field.simd(), field, hands, moves - 1, cap(points) + reply.points());
                field.lift_wild(mine, spot, before);
                rest
            };
            goes_on = visit(spot, points, rest - reply.points());
            if !goes_on {
                break;
            }
        }
        field.lift(theirs, reply, before);
        if !goes_on {
            break;
        }
    }
}

/// A bound on the mover's margin from two or more `moves`.
#[simd]
fn ceiling<S: Simd>(_: S, field: &mut Field<S>, hands: Hands, moves: u32, cap: i32) -> i32 {
    let mut highest = i32::MIN;
    each_ceiling(
        field,
        hands,
        moves,
        #[inline(always)]
        |points| cap - points,
        #[inline(always)]
        |_, points, rest| {
            highest = highest.max(points + rest);
            highest < cap
        },
    );
    highest
}

/// Of each card's best play, the one that gains the opponent most over what it offers the mover.
#[inline(always)]
fn safest<S: Simd>(field: &Field<S>, tops: Tops<S>, Hands { mine, theirs }: Hands) -> Play {
    let most = theirs.best(tops.first).points();
    let (mut best, mut lanes) = ((i32::MIN, Play::default()), theirs.held());
    while lanes != 0 {
        let play = Play(tops.first[lanes.trailing_zeros() as usize]);
        lanes &= lanes - 1;
        if play.points() == most {
            let offered = mine.best(field.tops_after(tops, theirs, play).first).points();
            best = best.max((play.points() - offered, play));
        }
    }
    best.1
}

/// A bound on the margin from the mover's last move, after a wild card on `spot`.
#[inline(always)]
fn last_move<S: Simd>(field: &Field<S>, tops: Tops<S>, hands: Hands, spot: usize) -> i32 {
    let tops = tops.without(spot);
    let mine = hands.mine.best(tops.first.max(field.best_beside_wild(spot)));
    // The mover's card takes one more spot from the opponent's.
    mine.points() - hands.theirs.best(tops.second).points()
}
