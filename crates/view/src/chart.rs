//! Chances in words, and their distributions as bars.

use joute_engine::Likelihood;

use crate::{Align, Lang, Table, Tone};

const BAR_CELLS: f64 = 30.0;
/// This much of each end of a distribution joins the chart's first or last row.
const FOLDED_TAIL: f64 = 0.002;

/// Never `0 %` for what can happen, nor `100 %` for what can fail.
pub(crate) fn likelihood(lang: Lang, likelihood: Likelihood) -> String {
    const SMALLEST: f64 = 1e-300;
    const MOST_DECIMALS: usize = 10;
    match likelihood {
        Likelihood::Never => lang.percent(0),
        Likelihood::Always => lang.percent(100),
        Likelihood::AtMost(bound) => format!("< 1e{}", bound.max(SMALLEST).log10().ceil()),
        Likelihood::About(chance) if chance < SMALLEST => format!("< {SMALLEST:e}"),
        Likelihood::About(chance) if chance < 1e-6 => lang.decimal(format_args!("{chance:.2e}")),
        Likelihood::About(chance) => {
            // Enough decimals to show the first digits of the gap to the nearer end.
            let gap = 100.0 * chance.min(1.0 - chance).max(0.0);
            match (1.0 - gap.log10().floor()).max(2.0) as usize {
                decimals @ ..=MOST_DECIMALS => {
                    lang.percent(format_args!("{:.decimals$}", 100.0 * chance))
                }
                _ => format!(
                    "> {}",
                    lang.percent(format_args!("99.{}", "9".repeat(MOST_DECIMALS - 1)))
                ),
            }
        }
    }
}

/// A share that was counted, and so is exact at either end.
pub(crate) fn share(lang: Lang, share: f64) -> String {
    likelihood(
        lang,
        match share {
            0.0 => Likelihood::Never,
            1.0 => Likelihood::Always,
            _ => Likelihood::About(share),
        },
    )
}

/// At most `rows` bars for chances by index, in order. Index `n` stands for the whole numbers
/// `span(n)`. Chances are shown as shares of their sum.
pub(crate) fn chart<T: std::fmt::Display + PartialEq>(
    lang: Lang,
    chances: &[(usize, f64)],
    rows: usize,
    span: impl Fn(usize) -> (T, T),
) -> Table {
    let mut table = Table::new([Align::Right, Align::Right]);
    let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
    let past_tail = |entries: &mut dyn Iterator<Item = &(usize, f64)>| {
        let mut sums = entries.scan(0.0, |sum, &(at, chance)| {
            *sum += chance;
            Some((at, *sum))
        });
        sums.find(|(_, sum)| *sum > FOLDED_TAIL * total).map(|(at, _)| at)
    };
    let Some((low, high)) =
        past_tail(&mut chances.iter()).zip(past_tail(&mut chances.iter().rev()))
    else {
        return table;
    };
    let step = (high - low + 1).div_ceil(rows);
    let mut bars = vec![0.0; (high - low) / step + 1];
    chances
        .iter()
        .for_each(|&(at, chance)| bars[(at.clamp(low, high) - low) / step] += chance / total);

    let tallest = bars.iter().copied().fold(0.0, f64::max);
    for (row, &bar) in bars.iter().enumerate() {
        let (first, last) = (low + row * step, high.min(low + (row + 1) * step - 1));
        let label = match (span(first).0, span(last).1) {
            (_, to) if row == 0 && chances[0].0 < first => format!("≤ {to}"),
            (from, _) if last == high && chances[chances.len() - 1].0 > last => format!("≥ {from}"),
            (from, to) if from == to => from.to_string(),
            // A dash would run into a minus sign.
            (from, to) if from.to_string().starts_with('-') => format!("{from} … {to}"),
            (from, to) => format!("{from}–{to}"),
        };
        let is_alone =
            bars.len() == 1 && (chances[0].0, chances[chances.len() - 1].0) == (low, high);
        let shown = if bar == 0.0 || is_alone {
            share(lang, bar.round())
        } else {
            likelihood(lang, Likelihood::About(bar))
        };
        table.row([
            label.into(),
            shown.into(),
            Tone::Info.line("█".repeat((BAR_CELLS * bar / tallest).round() as usize)),
        ]);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_near_either_end_is_never_shown_as_that_end() {
        let shown = [0.1726, 0.9997, 0.00002, 7.18e-7, 0.0, 1.0 - 7.2e-7, 1.0]
            .map(|chance| likelihood(Lang::EN, Likelihood::About(chance)));
        assert_eq!(
            shown,
            [
                "17.26%",
                "99.970%",
                "0.0020%",
                "7.18e-7",
                "< 1e-300",
                "99.999928%",
                "> 99.999999999%"
            ]
        );
        assert_eq!(likelihood(Lang::FR, Likelihood::AtMost(3e-19)), "< 1e-18");
        assert_eq!(likelihood(Lang::FR, Likelihood::AtMost(1e-305)), "< 1e-300");
    }

    #[test]
    fn a_chart_folds_its_tails_and_groups_its_rows() {
        let chances = [(1, 0.001), (5, 0.249), (6, 0.25), (7, 0.25), (8, 0.25)];
        let lines = chart(Lang::EN, &chances, 2, |at| (at as u64, at as u64)).lines();
        assert_eq!(
            lines.iter().map(|line| line.to_string().replace('█', "")).collect::<Vec<_>>(),
            ["≤ 6  50.00%  ", "7–8  50.00%  "]
        );
    }
}
