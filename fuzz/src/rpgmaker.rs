//! RPG Maker projects, and their formulas.

use joute_engine::Control;
use joute_rpgmaker::{Ai, DATA_FILES, Fight, PLUGIN_LIST, Project, Setup};

pub(crate) const PROJECT_SEED: &str = include_str!("../seeds/rpgmaker.txt");
pub(crate) const FORMULA_SEEDS: [&str; 2] = [
    "var x = a.atk ** 2 / b.def; if (b.isStateAffected(2) || v[1] >= 010) { x % 7 } else Math.max(x, .5e1)",
    "(b.result().critical = true); a._hp += Math.randomInt(9), b.addState(1) ? a.addBuff(2, 3) : -a.hpRate() // é",
];
/// The seed's attack has this formula.
const ATTACK: &str = "a.atk * 4 - b.def";

/// Each line is a file: the data files, the list of plugins, and then any plugin.
pub(crate) fn project(bytes: &[u8]) {
    let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
    let open = &mut |path: &str| {
        let at = DATA_FILES.iter().chain([&PLUGIN_LIST]).take_while(|&&name| name != path).count();
        lines.get(at).map(|line| line.to_vec())
    };
    let project = match Project::read(open, &[]) {
        Ok(project) => project,
        Err(errors) => return assert!(!errors.is_empty()),
    };
    assert!(project.check().iter().all(|finding| DATA_FILES.contains(&&*finding.place.file)));
    let Ok(fight) = Fight::new(&project, &Setup::new(1, project.starting_party())) else { return };
    assert!(fight.not_simulated().len() <= project.not_simulated().len());
    for ai in [Ai::Auto, Ai::Hard] {
        let summary = fight.simulate(ai, 1, 0..1, &mut Control::unwatched(1));
        assert_eq!(summary.map(|summary| summary.battles()), Ok(1));
    }
}

pub(crate) fn formula(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let escaped = text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    project(PROJECT_SEED.replace(ATTACK, &escaped).as_bytes());
}
