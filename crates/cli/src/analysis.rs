//! `analyse`, for either game for two.

use brav_core::play::{Account, Evaluation, Luck, Record, Review, Seat, Solvable};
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
    let luck = G::HAS_LUCK
        .then(|| Luck::of(&standing.state_after(0), standing.line(), &context))
        .transpose()?;
    let name = |seat: Seat| G::SEATS[seat as usize].1;
    let mut text =
        format!("The lead is the margin that {} can expect at the end.\n", name(Seat::First));
    if G::HAS_LUCK {
        text += "Its chances to win, draw and lose follow, and then the mover's luck in the card drawn.\n";
    }
    let (mut moves, slips): (Vec<Value>, _) = (Vec::new(), review.slips());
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
        let chances = Evaluation::after(annotation).chances(Seat::First, &slips, index + 1);
        let drawn = luck.as_ref().map(|luck| luck.after(index));
        if let Some((chances, drawn)) = chances.zip(drawn) {
            let [win, draw, loss] = chances.in_parts(100);
            text += &format!("  {win:3}/{draw:3}/{loss:3}%  luck {:+4.1}", tenths(drawn));
        }
        if let Some(mark) = annotation.mark() {
            text += &format!(
                "  {:2} costs {loss:.1}; better was {}",
                mark.symbol(),
                joined(&line, " ")
            );
        }
        text += "\n";
        let mut judged = json!({
            "seat": seat, "move": played, "lead": lead, "best": best, "loss": loss,
            "costly": annotation.mark().is_some(), "exact": annotation.judged.is_exact, "line": line,
        });
        if let Some((chances, drawn)) = chances.zip(drawn) {
            let [first, draw, second] = chances.in_parts(1000).map(|part| f64::from(part) / 1000.0);
            judged["chances"] =
                json!({ name(Seat::First): first, "draw": draw, name(Seat::Second): second });
            judged["luck"] = json!((f64::from(drawn) * 100.0).round() / 100.0 + 0.0);
        }
        moves.push(judged);
    }
    let mut accuracies = Map::new();
    for seat in Seat::BOTH {
        let accuracy = review.accuracy(seat).map(tenths);
        text.extend(
            accuracy.map(|accuracy| format!("Accuracy of {}: {accuracy:.1}%\n", name(seat))),
        );
        accuracies.insert(name(seat).into(), json!(accuracy));
    }
    let mut json = json!({ "moves": moves, "accuracy": accuracies });
    if let Some(accounts) = luck.and_then(|luck| Account::of(&standing, &luck)) {
        let [play, luck] = [accounts[Seat::First].play, accounts[Seat::First].luck].map(tenths);
        text += &format!(
            "Margin of {}: {play:+.1} from play, {luck:+.1} from luck\n",
            name(Seat::First)
        );
        json["margin"] = json!({ "play": play, "luck": luck });
    }
    Ok(Report { text, json })
}
