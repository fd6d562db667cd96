//! Made-up people.

use std::ops::RangeInclusive;

use joute_engine::{Chance, Generator};

use crate::{Identity, Sex};

const OPENINGS: [&str; 16] = [
    "Al", "Bor", "Cal", "Dra", "El", "Fen", "Gal", "Hes", "Ith", "Kor", "Lys", "Mor", "Nev", "Or",
    "Tal", "Vor",
];
const MIDDLES: [&str; 8] = ["", "", "an", "ed", "il", "om", "ur", "av"];
const ENDINGS: [[&str; 2]; 6] =
    [["us", "a"], ["on", "ia"], ["ek", "elle"], ["ar", "ys"], ["im", "ine"], ["os", "ae"]];
const HOUSES: [&str; 16] = [
    "Ash", "Bel", "Cor", "Dun", "Esk", "Far", "Gron", "Hal", "Jor", "Kes", "Mar", "Nor", "Quel",
    "Ros", "Tor", "Zan",
];
const HOUSE_ENDINGS: [&str; 10] =
    ["ane", "dar", "eval", "ik", "mont", "oss", "rek", "tane", "ul", "wen"];
const CALLINGS: [[&str; 2]; 8] = [
    ["Aventurier", "Aventurière"],
    ["Vagabond des étoiles", "Vagabonde des étoiles"],
    ["Noble déchu", "Noble déchue"],
    ["Colon", "Pionnière"],
    ["Agent de l'Empire", "Agente de l'Empire"],
    ["Fugitif", "Fugitive"],
    ["Chasseur d'épaves", "Chasseuse d'épaves"],
    ["Vétéran", "Vétérane"],
];

/// With a calling that suits any skills.
pub(super) fn identity(ages: RangeInclusive<u32>, chance: &mut Generator) -> Identity {
    let (sex, ages, youngest) = (chance.pick(2), ages.clone().count(), *ages.start());
    let given = [one_of(OPENINGS, chance), one_of(MIDDLES, chance), one_of(ENDINGS, chance)[sex]];
    let house = [" ", one_of(HOUSES, chance), one_of(HOUSE_ENDINGS, chance)];
    Identity {
        name: [given, house].as_flattened().concat(),
        archetype: one_of(CALLINGS, chance)[sex].to_owned(),
        sex: [Sex::M, Sex::F][sex],
        // The mean of two draws favours the middle.
        age: youngest + (chance.pick(ages) + chance.pick(ages)) as u32 / 2,
    }
}

fn one_of<T: Copy, const N: usize>(options: [T; N], chance: &mut Generator) -> T {
    options[chance.pick(N)]
}
