//! A roster's balance: the findings, then what they were drawn from.

use joute_app::lab::balance_report::{BalanceReport, FindingCard};
use joute_app::{Response, Status};
use joute_engine::Level;
use joute_lab::{Assumed, Balance, FighterDetails, Measure, Standing, Thresholds};
use schemars::JsonSchema;
use serde::Serialize;

use super::charts;
use super::comparison::changes;
use super::findings::{findings, skill_name};
use super::rates::{band, interval, percent, points, round_percent, verdict, with_interval};
use super::settings::{self, listed};
use crate::chart::chart;
use crate::fighters::name_in;
use crate::section::Section;
use crate::{Document, Lang, Line, Shown, Table, Tone, say};

/// A balance whose findings have their English words, since its JSON holds them.
#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub struct WordedBalance(BalanceReport);

impl From<BalanceReport> for WordedBalance {
    fn from(mut report: BalanceReport) -> Self {
        let word = |cards: &mut [FindingCard], balance: &Balance| {
            cards
                .iter_mut()
                .zip(findings(Lang::EN, balance, false))
                .for_each(|(card, (_, words))| card.words = words);
        };
        word(&mut report.findings, &report.balance);
        if let Some(against) = &mut report.against {
            word(&mut against.findings, &against.comparison.old);
        }
        Self(report)
    }
}

impl Response for WordedBalance {
    fn status(&self) -> Status {
        self.0.status()
    }

    fn records(&self) -> Vec<serde_json::Value> {
        self.0.records()
    }
}

impl Shown for WordedBalance {
    fn document(&self, lang: Lang) -> Document<'_> {
        let BalanceReport { balance, against, subject, is_check, mended, .. } = &self.0;
        let mut sections = vec![faults(lang, balance, mended.is_some())];
        sections.extend(against.iter().map(|against| changes(lang, &against.comparison)));
        sections.push(ranking(lang, balance));
        // Where there are findings, they lead the report.
        let caveats = if balance.findings.is_empty() { Vec::new() } else { caveats(lang, balance) };
        let others = settings::section(lang, &balance.standings, &balance.names);
        sections.extend(others.map(|mut own| {
            own.paragraphs.splice(..0, caveats);
            own
        }));
        sections.push(duels(lang, balance));
        sections.extend((!balance.pairs.is_empty()).then(|| pairs(lang, balance)));
        if let Some(details) = &balance.details {
            sections.extend([skills(lang, balance, details), reactions(lang, details)]);
        }
        sections.extend([lengths(lang, balance), method(lang, balance)]);
        let mut document = Document::default().titled(lang, say!(lang, "lab-balance"), subject);
        for own in balance.standings.iter().filter(|own| *is_check && own.is_asked) {
            let (outside, band) = (own.outside(), band(lang, balance.study.band));
            let mut title = say!(lang, "lab-outside", band = band, count = outside.len());
            if balance.standings.get(1).is_some_and(|second| second.is_asked) {
                title += &format!(" ({})", settings::setting(lang, own));
            }
            let failure =
                Section::new("outside", title).saying([with_rates(lang, balance, own, &outside)]);
            document.asides.extend(failure.lines(lang).into_iter().filter(|_| !outside.is_empty()));
        }
        if mended.as_ref().is_some_and(|own| own.is_as_before) {
            document = document.aside(say!(lang, "lab-nothing-to-mend"));
        }
        let saved = mended.iter().flat_map(|own| [&own.file, &own.rules_file]).flatten();
        saved.fold(document.sections(lang, sections), |all, file| {
            all.aside(say!(lang, "saved", file = file))
        })
    }
}

fn with_rates(lang: Lang, balance: &Balance, standing: &Standing, members: &[usize]) -> String {
    let rate = |member: usize| percent(lang, standing.win_rates[member].value());
    let named = members.iter().map(|&at| format!("{} {}", balance.names[at], rate(at)));
    named.collect::<Vec<_>>().join(", ")
}

fn faults(lang: Lang, balance: &Balance, is_mended: bool) -> Section {
    let title = say!(lang, "lab-findings", ai = balance.study.level.id(), size = balance.team_size);
    let section =
        Section { findings: findings(lang, balance, is_mended), ..Section::new("findings", title) };
    if !balance.findings.is_empty() {
        return section;
    }
    let is_alike = settings::verdicts(lang, &balance.standings, &balance.names).is_empty();
    let clean =
        if is_alike { say!(lang, "lab-no-findings") } else { say!(lang, "lab-no-findings-here") };
    section.saying([borderline(lang, balance).unwrap_or(clean)]).saying(caveats(lang, balance))
}

/// What other settings say that the first does not.
fn caveats(lang: Lang, balance: &Balance) -> Vec<String> {
    let neglected = balance.details.as_ref().filter(|own| !own.neglected.is_empty()).map(|own| {
        let skill = |&(at, skill): &(usize, usize)| skill_name(&own.fighters[at], skill);
        let skills = listed(lang, own.neglected.iter().map(skill).collect(), ", ");
        say!(lang, "lab-neglected", ai = balance.study.level.id(), skills = skills)
    });
    settings::verdicts(lang, &balance.standings, &balance.names)
        .into_iter()
        .chain(neglected)
        .collect()
}

fn borderline(lang: Lang, balance: &Balance) -> Option<String> {
    let members = Some(balance.borderline()).filter(|members| !members.is_empty())?;
    let (names, band) = (
        with_rates(lang, balance, &balance.standings[0], &members),
        band(lang, balance.study.band),
    );
    Some(say!(lang, "lab-borderline", names = names, band = band, count = members.len()))
}

fn ranking(lang: Lang, balance: &Balance) -> Section {
    const CELLS: f64 = 30.0;
    let Balance { names, win_rates, study, .. } = balance;
    let row = |(rank, member): (usize, usize)| {
        let rate = win_rates[member];
        let (shown, within) = (percent(lang, rate.value()), interval(lang, rate.interval()));
        [
            (rank + 1).to_string(),
            names[member].clone(),
            shown,
            within,
            verdict(lang, study.band, rate),
        ]
    };
    let titles = [
        String::new(),
        say!(lang, "column-name"),
        say!(lang, "lab-wins"),
        say!(lang, "column-interval"),
        String::new(),
    ];
    let table = Table::titled("rlrrl", titles, balance.ranking().into_iter().enumerate().map(row));
    let bar = |member: usize| "█".repeat((CELLS * win_rates[member].value()).round() as usize);
    let drawn = table.clone().with_column(4, balance.ranking().into_iter().map(bar));
    let rows: Vec<_> =
        balance.ranking().into_iter().map(|at| (&*names[at], win_rates[at], None)).collect();
    let (chart, drawing) =
        (Some(charts::win_rates(lang, study.band, &rows)), Some(drawn.indented_lines(2)));
    let about = say!(lang, "lab-ranking-about", band = band(lang, study.band));
    Section { chart, drawing, ..Section::new("ranking", say!(lang, "lab-ranking")) }
        .saying([about])
        // Where there are findings, they lead the report.
        .saying(borderline(lang, balance).filter(|_| !balance.findings.is_empty()))
        .with(table)
}

fn duels(lang: Lang, balance: &Balance) -> Section {
    const NAME: usize = 12;
    let (duels, count) = (&balance.duels, balance.duels.members.len());
    let name = |at: usize| balance.names[duels.members[at]].clone();
    let numbers: String = (1..=count).map(|number| format!("{number:>4}")).collect();
    let mut drawing = vec![Tone::Faint.line(numbers).indented(NAME + 5)];
    let mut rows = Vec::new();
    for row in 0..count {
        let cells = || (0..count).map(|column| duels.cell(row, column));
        let sign = |cell: Option<_>| cell.map_or("·".to_owned(), charts::duel_sign);
        let head =
            Tone::Faint.line(format!("{:>4} ", row + 1)).then(Line::from(name(row)).fitted(NAME));
        drawing.push(cells().fold(head, |line, cell| {
            let tone = match cell.map_or(0.5, |[wins, _]| wins.value()) {
                ..0.1 => Tone::Error,
                ..0.35 => Tone::Damage,
                ..=0.65 => Tone::Faint,
                ..=0.9 => Tone::Plain,
                _ => Tone::Info,
            };
            line.and(tone, format!("{:>4}", sign(cell)))
        }));
        rows.push(std::iter::once(name(row)).chain(cells().map(sign)).collect());
    }
    let titles: Vec<_> = std::iter::once(String::new()).chain((0..count).map(name)).collect();
    let table = Table::titled(&format!("l{}", "r".repeat(count)), titles, rows);
    let limited =
        (count < balance.names.len()).then(|| say!(lang, "lab-duels-limited", count = count / 2));
    let about = say!(lang, "lab-duels-about", battles = lang.grouped(duels.battles));
    let (chart, drawing) = (Some(charts::duels(lang, balance)), Some(drawing));
    Section { chart, drawing, ..Section::new("duels", say!(lang, "lab-duels")) }
        .saying([about])
        .saying(limited)
        .with(table)
}

fn pairs(lang: Lang, balance: &Balance) -> Section {
    let rows = balance.pairs.iter().map(|pair| {
        let ([one, other], wins) = (pair.members.map(|member| &balance.names[member]), pair.wins);
        let synergy = points(lang, wins.value() - pair.expected);
        [
            format!("{one} + {other}"),
            percent(lang, wins.value()),
            interval(lang, wins.interval()),
            synergy,
        ]
    });
    let titles = [
        String::new(),
        say!(lang, "lab-wins"),
        say!(lang, "column-interval"),
        say!(lang, "lab-synergy"),
    ];
    let section =
        Section::new("pairs", say!(lang, "lab-pairs")).saying([say!(lang, "lab-pairs-about")]);
    section.with(Table::titled("lrrr", titles, rows))
}

fn skills(lang: Lang, balance: &Balance, details: &FighterDetails) -> Section {
    let FighterDetails { fighters, assumed, .. } = details;
    let ordinary = |fighter: usize| {
        (0..fighters[fighter].skills.len())
            .filter(move |&at| !fighters[fighter].skills[at].is_ultimate)
    };
    let most = (0..fighters.len()).map(|fighter| ordinary(fighter).count()).max().unwrap_or(0);
    let has_ultimates = fighters.iter().any(|fighter| fighter.ultimate().is_some());
    // A terminal has no room for the skills' names.
    let table = |has_names: bool| {
        let rows =
            fighters.iter().zip(&details.skills).enumerate().map(|(place, (fighter, uses))| {
                let share = |action: usize| percent(lang, uses[action].share.value());
                let skill = |at: usize| {
                    if has_names {
                        format!("{} {}", share(at + 1), fighter.skills[at].name)
                    } else {
                        share(at + 1)
                    }
                };
                let mut row = vec![fighter.name.clone()];
                row.extend(assumed.basic_strike.map(|_| share(0)));
                row.extend(
                    ordinary(place).map(skill).chain(std::iter::repeat(String::new())).take(most),
                );
                let ultimate = details
                    .ultimate(place)
                    .map(|(at, own)| [skill(at), percent(lang, own.used.value())]);
                row.extend(
                    has_ultimates.then(|| ultimate.unwrap_or_default()).into_iter().flatten(),
                );
                row
            });
        let (mut titles, side) = (vec![(String::new(), 'l')], if has_names { 'l' } else { 'r' });
        titles.extend(assumed.basic_strike.map(|_| (say!(lang, "lab-strike"), 'r')));
        titles.extend((1..=most).map(|number| (say!(lang, "lab-skill", number = number), side)));
        if has_ultimates {
            titles.extend([(say!(lang, "lab-ultimate"), side), (say!(lang, "lab-fires"), 'r')]);
        }
        let (titles, sides): (Vec<_>, String) = titles.into_iter().unzip();
        Table::titled(&sides, titles, rows)
    };
    let habit = (balance.study.level == Level::Normal).then(|| say!(lang, "lab-skills-normal"));
    let section = Section {
        drawing: Some(table(false).indented_lines(2)),
        ..Section::new("skills", say!(lang, "lab-skills"))
    };
    section.saying([say!(lang, "lab-skills-about")]).saying(habit).with(table(true))
}

fn reactions(lang: Lang, details: &FighterDetails) -> Section {
    let section = Section::new("reactions", say!(lang, "lab-reactions"));
    if details.reactions.is_empty() {
        return section.saying([say!(lang, "lab-no-reactions")]);
    }
    let rows = details.reactions.iter().map(|each| {
        let [seen, share, damage, wins] = [each.seen, each.share, each.damage, each.opener_wins]
            .map(|rate| percent(lang, rate.value()));
        [name_in(lang, &each.names).to_owned(), share, seen, damage, wins]
    });
    let titles = [
        String::new(),
        say!(lang, "lab-of-reactions"),
        say!(lang, "lab-of-battles"),
        say!(lang, "lab-of-damage"),
        say!(lang, "lab-opener-wins"),
    ];
    section.with(Table::titled("lrrrr", titles, rows))
}

fn lengths(lang: Lang, balance: &Balance) -> Section {
    let summary = say!(
        lang,
        "lab-lengths-about",
        mean = lang.decimal(format_args!("{:.1}", balance.mean_rounds())),
        median = balance.rounds_within(0.5),
        most = balance.rounds_within(0.9),
        draws = percent(lang, balance.draws.value()),
    );
    // A crumb past the last length makes the chart call its last row "at least".
    let last = charts::longest_shown(balance);
    let mut counts: Vec<_> =
        balance.lengths.entries().map(|(rounds, count)| (rounds.min(last), count as f64)).collect();
    counts.extend((balance.rounds_within(1.0) > last).then_some((last + 1, 0.0)));
    let drawing =
        Some(chart(lang, &counts, 8, |rounds| (rounds as u64, rounds as u64)).indented_lines(2));
    let first = say!(lang, "lab-first-side", rate = with_interval(lang, balance.first_side));
    let section = Section::new("lengths", say!(lang, "lab-lengths")).saying([summary, first]);
    Section { chart: Some(charts::lengths(lang, balance)), drawing, ..section }
}

fn method(lang: Lang, balance: &Balance) -> Section {
    let shown = |share| round_percent(lang, share);
    let played = say!(
        lang,
        "lab-method-battles",
        battles = lang.grouped(balance.battles()),
        size = balance.team_size,
        ai = balance.study.level.id(),
        seed = balance.study.seed.to_string(),
    );
    let judged = say!(
        lang,
        "lab-method-thresholds",
        comparisons = balance.comparisons,
        risk = shown(Thresholds::RISK),
        band = band(lang, balance.study.band),
        draws = shown(Thresholds::DRAWS),
        side = shown(0.5 + Thresholds::SIDE_EDGE),
    );
    let section = Section::new("method", say!(lang, "lab-method")).saying([played, judged]);
    let Some(FighterDetails { fighters, assumed, .. }) = &balance.details else { return section };
    let Assumed { max_rounds, basic_strike, default_points: [one, two, three, cost], .. } =
        *assumed;
    let of_fighters = say!(
        lang,
        "lab-method-fighters",
        ratio = joute_fighters::Slip::RATIO,
        ultimate = shown(Thresholds::RARE_ULTIMATE),
        idle = shown(Thresholds::IDLE_SKILL),
        share = shown(Measure::Share.threshold()),
        damage = shown(Measure::Damage.threshold()),
        opener = shown(Measure::OpenerWins.threshold()),
    );
    let defaults = say!(
        lang,
        "lab-method-defaults",
        rounds = max_rounds,
        strike = basic_strike.map_or("none".to_owned(), |power| power.to_string()),
    );
    let points = say!(
        lang,
        "lab-method-points",
        gains = format!("{one}, {two}, {three}"),
        cost = cost,
        count = assumed.skills_at_default,
        skills = fighters.iter().map(|fighter| fighter.skills.len()).sum::<usize>(),
    );
    let has_ultimates = fighters.iter().any(|fighter| fighter.ultimate().is_some());
    let defaults = if has_ultimates { format!("{defaults} {points}") } else { defaults };
    let heal = |&(at, skill): &(usize, usize)| skill_name(&fighters[at], skill);
    let heals: Vec<_> = assumed.guessed_heals.iter().map(heal).collect();
    let guessed =
        (!heals.is_empty()).then(|| say!(lang, "lab-method-heals", skills = heals.join(", ")));
    section.saying([of_fighters, defaults]).saying(guessed)
}
