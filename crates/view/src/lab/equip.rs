//! The best artefacts for a fighter.

use joute_app::lab::equip::EquipReport;
use joute_fighters::artefacts::bonuses;
use joute_lab::{Aim, Build, Outfitting};

use super::rates::with_interval;
use crate::fighters::artefacts;
use crate::section::Section;
use crate::{Document, Lang, Shown, Table, say};

fn names(build: &Build) -> Vec<&str> {
    build.fighter.artefacts().iter().map(|artefact| artefact.name.as_str()).collect()
}

impl Shown for EquipReport {
    fn document(&self, lang: Lang) -> Document<'_> {
        let (found, rules) = (&self.outfitting, &self.rules);
        let Outfitting { aim, bare, builds, .. } = found;
        let row = |rank: String, build: &Build, worn: String| {
            let gain =
                (*aim != Aim::Wins && bare.score > 0.0 && !names(build).is_empty()).then(|| {
                    lang.percent(format_args!("{:+.0}", 100.0 * (build.score / bare.score - 1.0)))
                });
            let wins = build.wins.map(|wins| with_interval(lang, wins)).unwrap_or_default();
            [
                rank,
                if *aim == Aim::Wins {
                    String::new()
                } else {
                    lang.decimal(format_args!("{:.2}", build.score))
                },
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
            Aim::Wins => (String::new(), say!(lang, "lab-aim-wins")),
            Aim::Survival => {
                (say!(lang, "lab-hits"), say!(lang, "lab-aim-survival", stat = found.rival_stat))
            }
        };
        let wins = found.trial.map(|_| say!(lang, "lab-wins")).unwrap_or_default();
        let table = Table::titled(
            "rrrrl",
            [String::new(), score, String::new(), wins, String::new()],
            rows,
        );
        let count = lang.grouped(found.combinations.try_into().unwrap_or(u64::MAX));
        let searched = if found.is_exact {
            say!(lang, "lab-searched", count = count)
        } else {
            say!(lang, "lab-sampled", count = count)
        };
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
        let never_wins = builds[0].wins.is_some_and(|wins| wins.value() == 0.0);
        let ranking = Section::new("builds", title)
            .saying([about, searched])
            .saying(tried)
            .saying((never_wins && *aim == Aim::Wins).then(|| say!(lang, "lab-no-build-wins")))
            .with(table);

        let worn = builds[0].fighter.artefacts();
        let total = say!(
            lang,
            "lab-total",
            bonuses = artefacts::bonuses(lang, &bonuses(worn, rules), rules)
        );
        let usage = say!(lang, "lab-to-wear", member = &self.builds[0].member);
        let drawing = Some(artefacts::cards(lang, worn, rules));
        let best = Section { drawing, ..Section::new("best", say!(lang, "lab-best-build")) }
            .saying([total, usage]);
        Document::default()
            .titled(lang, say!(lang, "lab-equipment"), &bare.fighter.name)
            .sections(lang, vec![ranking, best])
    }
}
