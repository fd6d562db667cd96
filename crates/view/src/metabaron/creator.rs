//! What a draft offers, as the creator lists it.

use joute_dice::DiceCode;
use joute_metabaron::{Character, Draft, EntryId, Rank, Weapon, Wound};

use super::parts::belongings;
use super::terms::{group, label, wound};
use crate::{Lang, Line, say};

/// `2D to 3D+1` for a run of values, otherwise each of them.
pub fn values(lang: Lang, offered: &[DiceCode]) -> String {
    let runs =
        offered.chunk_by(|low, high| low.points() + 1 == high.points()).flat_map(|run| match run {
            [from, _, .., to] => vec![say!(lang, "values-run", from = *from, to = *to)],
            _ => run.iter().map(DiceCode::to_string).collect(),
        });
    runs.collect::<Vec<_>>().join(", ")
}

/// Every skill under its attribute, with its specialisations and any bonus so far.
pub fn skill_list(draft: &Draft) -> Vec<Line> {
    let catalogue = draft.catalogue();
    let valued = |id: EntryId| match draft.value(id) {
        DiceCode::ZERO => catalogue[id].name.clone(),
        value => format!("{} {value}", catalogue[id].name),
    };
    let skill = |id| match catalogue.under(id).map(valued).collect::<Vec<_>>() {
        specialisations if specialisations.is_empty() => valued(id),
        specialisations => format!("{} [{}]", valued(id), specialisations.join(", ")),
    };
    let attribute = |id: EntryId| {
        let skills = catalogue.under(id).filter(|&id| catalogue[id].rank == Rank::Skill);
        group(&format!("{} {}", catalogue[id].name, draft.value(id)), skills.map(skill))
    };
    catalogue.of_rank(Rank::Attribute).flat_map(attribute).collect()
}

/// Its game, its wound, its gear and its notes: a line for each that it has.
pub fn play_summary(lang: Lang, character: &Character) -> Vec<String> {
    let (play, labels) = (&character.play, &character.setting.labels);
    let weapon = |Weapon { name, skill, damage }| format!("{name} ({skill}, {damage})");
    let bare_hands = character.bare_hands();
    let weapons = character.weapons().filter(|it| *it != bare_hands).map(weapon);
    let hurt = (play.wound() != Wound::None).then(|| wound(lang, play.wound()));
    let fate_points = (play.amarax() > 0).then(|| play.amarax().to_string());
    let game = play.setting().map(|_| label(lang, &labels.title));
    let parts = [
        (say!(lang, "title-game"), Vec::from_iter(game)),
        (say!(lang, "title-wounds"), Vec::from_iter(hurt)),
        (say!(lang, "title-weapons"), weapons.collect()),
        (say!(lang, "title-equipment"), belongings(character)),
        (label(lang, &labels.fate_points), Vec::from_iter(fate_points)),
        (label(lang, &labels.honour), play.honour().cloned().collect()),
        (say!(lang, "title-notes"), play.notes().cloned().collect()),
    ];
    let line = |(title, items): (String, Vec<String>)| {
        say!(lang, "labelled", label = title, text = items.join(" · "))
    };
    parts.into_iter().filter(|(_, items)| !items.is_empty()).map(line).collect()
}
