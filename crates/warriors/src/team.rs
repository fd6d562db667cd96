//! Figures about a team.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::{Characteristic, Warrior};

/// A warrior with its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Member {
    pub name: String,
    pub team: Option<String>,
    #[serde(flatten)]
    pub warrior: Warrior,
}

/// An exact mean, so that a whole one can be told from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, schemars::JsonSchema)]
#[schemars(with = "f64")]
pub struct Mean {
    sum: u64,
    count: u64,
}

impl Mean {
    pub fn whole(self) -> Option<u64> {
        self.sum.is_multiple_of(self.count).then(|| self.sum / self.count)
    }

    pub fn value(self) -> f64 {
        self.sum as f64 / self.count as f64
    }
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.value()),
        }
    }
}

/// `moyenne_caracteristique`: over the whole team, the dead too. An empty team has none.
pub fn mean(team: &[Member], on: Characteristic) -> Option<Mean> {
    let sum = team.iter().map(|member| u64::from(member.warrior.get(on))).sum();
    (!team.is_empty()).then_some(Mean { sum, count: team.len() as u64 })
}

/// `les_plus`: the names of all who have the highest value, in team order.
pub fn best(team: &[Member], on: Characteristic) -> Vec<&str> {
    let highest = team.iter().map(|member| member.warrior.get(on)).max();
    let leaders = team.iter().filter(|member| Some(member.warrior.get(on)) == highest);
    leaders.map(|member| member.name.as_str()).collect()
}
