//! `analyse`, for either game for two.

use brav_core::play::{Record, Review, Seat, Solvable};
use brav_core::words::{Result, joined};
use serde_json::{Map, Value, json};

use super::duel::Machine;
use super::report::{Report, progress};

fn tenths(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0 + 0.0
}

/// Judges each move of `record` that has not been undone. Leads are given for the first seat.
pub fn analyse<G: Solvable>(record: &Record<G>, machine: &Machine) -> Result<Report> {
    let mut standing = Record::<G>::new(record.start().clone());
    record.played().iter().try_for_each(|played| standing.play(*played)).map_err(Into::into)?;
    let (mut review, context) = (Review::new(&standing), machine.search_context());
    let bar = progress(record.played().len(), "moves");
    while let Some(question) = review.next_question(&Seat::BOTH) {
        review.add(question.answer(&context)?);
        bar.inc(1);
    }
    let name = |seat: Seat| G::SEATS[seat as usize].1;
    let mut text =
        format!("The lead is the margin that {} can expect at the end.\n", name(Seat::First));
    let mut moves: Vec<Value> = Vec::new();
    for (index, annotation) in
        review.moves().filter_map(|(_, _, annotation)| annotation).enumerate()
    {
        let (seat, played) = (name(annotation.before.mover()), annotation.played().to_string());
        let lead = tenths(review.lead(index, Seat::First).unwrap_or_default());
        let (loss, best) = (tenths(annotation.judged.loss), annotation.judged.best.to_string());
        let line: Vec<String> = annotation.best_line.iter().map(ToString::to_string).collect();
        if review.solved_from() == Some(index) {
            text += "The game is solved from here.\n";
        }
        let is_forced = annotation.before.forced().is_some();
        let number = if is_forced {
            String::new()
        } else {
            format!("{}.", annotation.before.moves_made(index) + 1)
        };
        text += &format!("{number:>3} {seat:5} {played:4} lead {lead:+5.1}");
        if let Some(mark) = annotation.mark() {
            text += &format!(
                "  {:2} costs {loss:.1}; better was {}",
                mark.symbol(),
                joined(&line, " ")
            );
        }
        text += "\n";
        moves.push(json!({
            "seat": seat, "move": played, "lead": lead, "best": best, "loss": loss,
            "costly": annotation.mark().is_some(), "exact": annotation.judged.is_exact, "line": line,
        }));
    }
    let mut accuracies = Map::new();
    for seat in Seat::BOTH {
        let accuracy = review.accuracy(seat).map(tenths);
        text.extend(
            accuracy.map(|accuracy| format!("Accuracy of {}: {accuracy:.1}%\n", name(seat))),
        );
        accuracies.insert(name(seat).into(), json!(accuracy));
    }
    Ok(Report { text, json: json!({ "moves": moves, "accuracy": accuracies }) })
}
