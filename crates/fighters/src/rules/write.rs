//! Rules as a file that stands alone, so that it means the same whatever the defaults become.

use super::{Names, Rules, TurnOrder};
use crate::artefacts::Bonus;
use crate::{Effect, Rounding, Status, StatusId};

/// Names hold no control character, so these two escapes are all that TOML needs.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(crate) fn section(kind: &str, Names { id, fr, en }: &Names) -> String {
    format!("\n[{kind}.{}]\nfr = {}\nen = {}\n", quoted(id), quoted(fr), quoted(en))
}

impl Rules {
    /// A text without statuses stands for these two, whatever the immunity.
    fn has_only_burn_and_freeze(&self) -> bool {
        let ([burn, freeze], [usual_burn, usual]) = (&self.statuses[..], Self::burn_and_freeze())
        else {
            return false;
        };
        burn == usual_burn
            && freeze.immunity.is_some()
            && *usual == Status { immunity: usual.immunity, ..freeze.clone() }
    }

    /// What [`Rules::read_whole`] reads back.
    pub fn text(&self) -> String {
        let Self { max_rounds, points: [gains @ .., cost], points_ceiling, .. } = self;
        let strike = self.basic_strike.map_or("false".to_owned(), |power| power.to_string());
        let mut text = format!("[battle]\nmax_rounds = {max_rounds}\nbasic_strike = {strike}\n");
        let immunity = self.status(StatusId::FREEZE).immunity;
        text.extend(immunity.map(|moves| format!("freeze_immunity = {moves}\n")));
        let options = [
            (self.has_any_skills, "skills = \"any\"\n".to_owned()),
            (self.order == TurnOrder::Gauge, "order = \"gauge\"\n".to_owned()),
            (self.rounding == Rounding::Whole, "rounding = \"whole\"\n".to_owned()),
            (self.variance > 0, format!("variance = {}\n", self.variance)),
        ];
        text.extend(options.into_iter().filter_map(|(is_set, line)| is_set.then_some(line)));
        text += &format!(
            "\n[ultimate]\ngains = {gains:?}\ncost = {cost}\nceiling = {points_ceiling}\n"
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
                quoted(&Effect::list_text(&reaction.effects, self)),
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
        for stat in &self.own_stats {
            text += &format!("{}default = {}\n", section("stats", &stat.names), stat.default);
        }
        for resource in &self.resources {
            text += &section("resources", &resource.names);
            text += &format!("max = {}\nregen = {}\n", resource.max, resource.regen);
            text.extend(resource.start.map(|start| format!("start = {start}\n")));
        }
        if !self.has_only_burn_and_freeze() {
            text.extend(self.statuses.iter().map(|status| status.text(self)));
        }
        text.extend(self.formulas.first().map(|_| "\n[formulas]\n"));
        for (id, formula) in &self.formulas {
            text += &format!("{} = {}\n", quoted(id), quoted(formula.text()));
        }
        text
    }
}
