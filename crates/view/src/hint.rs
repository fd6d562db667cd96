//! Why an advised move is good, from its previews and from what the foes would do.

use crate::scene::{Aim, Preview, Scene, rough};
use crate::{Lang, say};

/// More would not be read.
const MOST_REASONS: usize = 2;

/// `plans` are the reasons that only the game knows. None if the scene offers no such move.
pub(crate) fn why(lang: Lang, scene: &Scene, number: usize, plans: Vec<String>) -> Option<String> {
    let aims = || scene.menu.iter().flat_map(|menu| &menu.options).flat_map(|option| &option.aims);
    let aim = aims().find(|aim| aim.number == number)?;
    let is_foe = |preview: &&Preview| Some(scene.tiles[preview.seat].side) != scene.turn;
    let name = |preview: &Preview| &scene.tiles[preview.seat].name;
    let foes = || aim.previews.iter().filter(is_foe);

    let likeliest = foes().max_by(|one, other| one.knock_out.total_cmp(&other.knock_out));
    let knock_out =
        likeliest.filter(|preview| preview.knock_out > 0.0).map(|preview| {
            match rough(lang, preview.knock_out) {
                _ if preview.knock_out > 1.0 - 1e-9 => {
                    say!(lang, "why-fells", target = name(preview))
                }
                chance => say!(lang, "why-may-fell", target = name(preview), chance = chance),
            }
        });
    let reaction = foes().find_map(|preview| {
        let reaction = preview.reaction.as_ref().filter(|reaction| !reaction.is_wasted)?;
        Some(say!(lang, "why-reacts", reaction = &reaction.name, meaning = &reaction.meaning))
    });
    let is_threatened = |preview: &&Preview| {
        let mut threats = scene.intents.iter().flat_map(|intent| &intent.previews);
        threats.any(|threat| threat.seat == preview.seat && threat.change < 0.0)
    };
    let helped = || aim.previews.iter().filter(|preview| preview.change > 0.0);
    let rescue = match helped().find(is_threatened) {
        Some(preview) => Some(say!(lang, "why-protects", target = name(preview))),
        None => helped().next().map(|preview| say!(lang, "why-helps", target = name(preview))),
    };
    let damage = |aim: &Aim| -aim.previews.iter().filter(is_foe).map(|it| it.change).sum::<f64>();
    let is_hardest = damage(aim) > 0.0 && aims().all(|other| damage(other) <= damage(aim));
    let hardest = is_hardest.then(|| say!(lang, "why-hardest"));
    let choice = aim.target.and_then(|seat| why_this_foe(lang, scene, seat));

    let reasons = [knock_out, reaction, rescue].into_iter().flatten().chain(plans);
    let reasons = reasons.chain(hardest).chain(choice);
    let reasons: Vec<_> = reasons.take(MOST_REASONS).collect();
    Some(if reasons.is_empty() { say!(lang, "why-played-out") } else { reasons.join(" ") })
}

fn why_this_foe(lang: Lang, scene: &Scene, seat: usize) -> Option<String> {
    let foes = scene.team(scene.turn?.other()).filter(|(_, tile)| tile.hp > 0.0);
    let foes: Vec<_> = foes.map(|(seat, _)| seat).collect();
    let health = |seat: usize| scene.tiles[seat].hp + scene.tiles[seat].shield;
    let threat = |seat| {
        let intents = scene.intents.iter().filter(|intent| intent.seat == seat);
        -intents.flat_map(|intent| &intent.previews).map(|it| it.change.min(0.0)).sum::<f64>()
    };
    let (target, mut others) = (&scene.tiles[seat].name, foes.iter().filter(|&&it| it != seat));
    match () {
        () if foes.len() < 2 || !foes.contains(&seat) => None,
        () if others.clone().all(|&other| health(other) > health(seat)) => {
            Some(say!(lang, "why-weakest", target = target))
        }
        () => (others.all(|&other| threat(other) < threat(seat)))
            .then(|| say!(lang, "why-threat", target = target)),
    }
}
