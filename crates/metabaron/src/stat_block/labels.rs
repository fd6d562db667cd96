//! The labels of a block's fields.

use super::scan::squash;
use crate::{Heading, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// Under `Skills:`, a skill does not follow its attribute.
    Totals {
        follows_attributes: bool,
    },
    Heading(Heading),
    /// `Occupation`, which names a template.
    Occupation,
    /// `Type`, which is the archetype of a character who has a name.
    Type,
    /// Any other line that may stand between a name and the attributes.
    Header,
    Record(Key),
    /// A number that no rule reads, such as Move.
    Figure,
    /// Natural weapons and armour are among them.
    Abilities,
    Prose,
    Unknown,
}

/// Each label's spellings, squashed.
const LABELS: [(Label, &str); 11] = [
    (Label::Heading(Heading::Sex), "gender genre"),
    (Label::Totals { follows_attributes: true }, "attributes attributs stats caracteristiques"),
    (Label::Totals { follows_attributes: false }, "skills competences"),
    (Label::Occupation, "occupation profession metier"),
    (Label::Type, "type template templatetype charactertype modele"),
    (Label::Header, "species race espece height taille weight poids homeworld"),
    (Label::Record(Key::StrengthDamage), "physiquedamage strdamage degatsdevigueur"),
    (
        Label::Record(Key::Item),
        "gear weapons armes armures possessions materiel attacks attaques \
 damage degats armorvalue armourvalue valeurdarmure",
    ),
    (
        Label::Figure,
        "move mouvement deplacement bodypoints pointsdevie pointsdecorps woundlevels \
         niveauxdeblessure funds fonds credits silver extranormal darksidepoints scale echelle",
    ),
    (
        Label::Abilities,
        "naturalabilities specialabilities abilities advantages disadvantages naturalweapons \
         capacitesnaturelles capacitesspeciales capacites avantages desavantages armesnaturelles",
    ),
    (Label::Prose, "description capsule background personality objectives quote historique"),
];

impl Label {
    pub(super) fn of(text: &str) -> Self {
        let squashed = squash(text);
        let listed = LABELS.iter().find(|(_, names)| names.split(' ').any(|it| it == squashed));
        let is_equipment = || squashed.contains("equipment") || squashed.contains("equipement");
        match (listed, Heading::named(text), Key::named(text)) {
            (Some(&(label, _)), ..) => label,
            (_, Some(heading), _) => Self::Heading(heading),
            (.., Some(Key::Weapon | Key::Armour)) => Self::Record(Key::Item),
            (.., Some(Key::Toughness)) => Self::Abilities,
            (.., Some(key)) => Self::Record(key),
            _ if is_equipment() && !text.contains([',', '.', ';', '(']) => Self::Record(Key::Item),
            _ => Self::Unknown,
        }
    }

    /// Whether a number may follow it without a colon, as in `Move 10`.
    pub(super) fn takes_number(self) -> bool {
        matches!(self, Self::Figure | Self::Record(Key::Amarax | Key::Award | Key::StrengthDamage))
    }

    pub(super) fn is_header(self) -> bool {
        matches!(
            self,
            Self::Heading(_)
                | Self::Occupation
                | Self::Type
                | Self::Header
                | Self::Record(Key::Setting)
        )
    }
}
