//! The best artefacts for a fighter.

use joute_fighters::Rules;
use joute_fighters::artefacts::bonuses;
use joute_lab::{Aim, Build, Outfitting};
use serde_json::{Value, json};

use super::{Document, Grid, Reported, Section, joined, rate_json, with_interval};
use crate::fighters::artefacts;
use crate::{Lang, say};

fn names(build: &Build) -> Vec<&str> {
    build.fighter.artefacts().iter().map(|artefact| artefact.name.as_str()).collect()
}

/// As `--left` takes it.
fn member(build: &Build) -> String {
    std::iter::once(build.fighter.name.as_str()).chain(names(build)).collect::<Vec<_>>().join("+")
}

/// With the rules that name its sets and elements.
impl Reported for (&Outfitting, &Rules) {
    fn document(&self, lang: Lang) -> Document {
        let (found, rules) = *self;
        let Outfitting { aim, bare, builds, .. } = found;
        let row = |rank: String, build: &Build, worn: String| {
            let gain = (bare.score > 0.0 && !names(build).is_empty()).then(|| {
                lang.percent(format_args!("{:+.0}", 100.0 * (build.score / bare.score - 1.0)))
            });
            let wins = build.wins.map(|wins| with_interval(lang, wins)).unwrap_or_default();
            [
                rank,
                lang.decimal(format_args!("{:.2}", build.score)),
                gain.unwrap_or_default(),
                wins,
                worn,
            ]
        };
        let ranked = builds
            .iter()
            .zip(1..)
            .map(|(build, rank)| row(format!("{rank}"), build, names(build).join(", ")));
        let rows = ranked.chain([row(String::new(), bare, say!(lang, "lab-bare"))]);
        let (score, about) = match aim {
            Aim::Damage => (
                say!(lang, "lab-damage"),
                say!(lang, "lab-aim-damage", turns = found.turns, stat = found.rival_stat),
            ),
            Aim::Survival => {
                (say!(lang, "lab-hits"), say!(lang, "lab-aim-survival", stat = found.rival_stat))
            }
        };
        let wins = found.trial.map(|_| say!(lang, "lab-wins")).unwrap_or_default();
        let grid =
            Grid::new("rrrrl", [String::new(), score, String::new(), wins, String::new()], rows);
        let searched = say!(
            lang,
            "lab-searched",
            count = lang.grouped(found.combinations.try_into().unwrap_or(u64::MAX))
        );
        let tried = found.trial.zip(bare.wins).map(|((level, seed), wins)| {
            say!(
                lang,
                "lab-tried",
                battles = lang.grouped(wins.trials()),
                ai = level.id(),
                seed = seed.to_string()
            )
        });
        let title = say!(lang, "lab-builds", name = &bare.fighter.name);
        let ranking =
            Section::new("builds", title).saying([about, searched]).saying(tried).with(grid);

        let worn = builds[0].fighter.artefacts();
        let total = say!(
            lang,
            "lab-total",
            bonuses = artefacts::bonuses(lang, &bonuses(worn, rules), rules)
        );
        let usage = say!(lang, "lab-to-wear", member = member(&builds[0]));
        let drawing = Some(artefacts::cards(lang, worn, rules, None));
        let best = Section { drawing, ..Section::new("best", say!(lang, "lab-best-build")) }
            .saying([total, usage]);
        Document { lang, title: say!(lang, "lab-equipment"), sections: vec![ranking, best] }
    }

    fn json(&self) -> Value {
        let (found, _) = *self;
        let build = |build: &Build| json!({ "member": member(build), "artefacts": names(build), "score": build.score, "wins": build.wins.map(rate_json) });
        let (ai, seed) = found.trial.unzip();
        json!({
            "name": found.bare.fighter.name,
            "aim": found.aim,
            "turns": (found.aim == Aim::Damage).then_some(found.turns),
            "rival_stat": found.rival_stat,
            "combinations": u64::try_from(found.combinations).ok(),
            "builds": found.builds.iter().map(build).collect::<Value>(),
            "bare": build(&found.bare),
            "ai": ai,
            "seed": seed,
        })
    }

    fn records(&self) -> Vec<Value> {
        let build = |build: &Build| {
            let own = json!({ "member": member(build), "score": build.score });
            joined(own, build.wins.map(rate_json).unwrap_or_default())
        };
        self.0.builds.iter().chain([&self.0.bare]).map(build).collect()
    }
}
