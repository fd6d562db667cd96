//! Rules as a file that gives every key, so that it means the same whatever the defaults become.

use super::{Names, Rules};
use crate::ULTIMATE;
use crate::artefacts::Bonus;
use crate::write::effects_text;

/// Names hold no control character, so these two escapes are all that TOML needs.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn section(kind: &str, Names { id, fr, en }: &Names) -> String {
    format!("\n[{kind}.{}]\nfr = {}\nen = {}\n", quoted(id), quoted(fr), quoted(en))
}

impl Rules {
    /// What [`Rules::read_whole`] reads back.
    pub fn text(&self) -> String {
        let Self { max_rounds, basic_strike, freeze_immunity, points, points_ceiling, .. } = self;
        let mut text = format!(
            "[battle]\nmax_rounds = {max_rounds}\nbasic_strike = {basic_strike}\nfreeze_immunity = {freeze_immunity}\n\n\
             [ultimate]\ngains = {:?}\ncost = {}\nceiling = {points_ceiling}\n",
            &points[..ULTIMATE],
            points[ULTIMATE],
        );
        for element in &self.elements {
            let aliases: Vec<_> = element.aliases.iter().map(|alias| quoted(alias)).collect();
            text += &section("elements", &element.names);
            text.extend(element.code.map(|code| format!("code = {code}\n")));
            text += &format!("aliases = [{}]\naura = {}\n", aliases.join(", "), element.lingers);
        }
        for reaction in &self.reactions {
            let [one, other] = [Some(reaction.pair.0), reaction.pair.1]
                .map(|id| quoted(id.map_or("any", |id| &self.element(id).names.id)));
            text += &section("reactions", &reaction.names);
            text += &format!(
                "pair = [{one}, {other}]\nmultiplier = {}\nfreeze = {}\neffects = {}\nenabled = {}\n",
                reaction.multiplier,
                reaction.freeze,
                quoted(&effects_text(&reaction.effects).join(",")),
                reaction.enabled,
            );
        }
        for set in &self.sets {
            let listed = |bonuses: &[Bonus]| {
                quoted(&bonuses.iter().map(|bonus| bonus.text(self)).collect::<Vec<_>>().join(","))
            };
            text += &section("sets", &set.names);
            text += &format!("two = {}\nfour = {}\n", listed(&set.two), listed(&set.four));
        }
        text
    }
}
