//! How fighters use their skills, and what reactions come to.

use joute_engine::{Log, MAX_TEAM, Outcome, Seat, Teams};
use joute_fighters::{Event, Fighter, MAX_SKILLS, Matchup, Names, Places, Rules, State};
use joute_files::Order as _;

use super::survey::Notes;
use crate::Rate;
use crate::study::Observer;
use joute_engine::Counts;

const ACTIONS: usize = MAX_SKILLS + 1;

/// A skill's use is measured over the battles of its owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SkillUse {
    /// The share of battles in which it was used at least once.
    pub used: Rate,
    /// The share of battles in which it could have been used.
    pub ready: Rate,
    /// The share of those battles in which it was used.
    pub chosen: Rate,
    /// Its mean share of its owner's moves.
    pub share: Rate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReactionUse {
    pub names: Names,
    /// The share of battles in which it was set off.
    pub seen: Rate,
    /// Its mean share of a battle's reactions.
    pub share: Rate,
    /// In the battles where it is set off, the mean share of the damage that its hits deal.
    pub damage: Rate,
    /// What the side that sets it off first goes on to win.
    pub opener_wins: Rate,
    /// The opener's wins if the reaction did nothing tell a strong reaction from one that strong
    /// fighters set off. They are only measured where the question arises.
    pub defused_wins: Option<Rate>,
}

#[derive(Clone)]
pub(super) struct Usage {
    pub(super) skills: Vec<Vec<SkillUse>>,
    pub(super) reactions: Vec<ReactionUse>,
    battle: Scratch,
}

/// These counts belong to the battle under way.
#[derive(Clone, Default)]
struct Scratch {
    uses: [[u32; ACTIONS]; 2 * MAX_TEAM],
    ready: [Places; 2 * MAX_TEAM],
    damage: u64,
    /// How often each was set off, the damage of those hits, and who did it first.
    reactions: Vec<(u64, u64, Option<Seat>)>,
}

impl Usage {
    pub(super) fn new(fighters: &[Fighter], rules: &Rules) -> Self {
        let unused = |reaction: &joute_fighters::Reaction| {
            let [seen, share, damage, opener_wins] = Default::default();
            ReactionUse {
                names: reaction.names.clone(),
                seen,
                share,
                damage,
                opener_wins,
                defused_wins: None,
            }
        };
        let reactions = vec![Default::default(); rules.reactions().len()];
        Self {
            skills: fighters
                .iter()
                .map(|own| vec![SkillUse::default(); own.skills.len() + 1])
                .collect(),
            reactions: rules.reactions().iter().map(unused).collect(),
            battle: Scratch { reactions, ..Scratch::default() },
        }
    }

    pub(super) fn reactions_seen(&self) -> Vec<ReactionUse> {
        let mut seen = self.reactions.clone();
        seen.retain(|reaction| reaction.opener_wins.trials() > 0);
        seen.order_by(|one, other| other.share.value().total_cmp(&one.share.value()));
        seen
    }
}

impl Log<Event> for Usage {
    #[inline]
    fn record(&mut self, event: Event) {
        let battle = &mut self.battle;
        match event {
            Event::Moved { actor, chosen, .. } => {
                battle.uses[actor.index()][chosen.action.index()] += 1;
            }
            Event::Hurt { damage, .. } => battle.damage += damage.hundredths(),
            Event::Hit { actor, damage, reaction, .. } => {
                battle.damage += damage.hundredths();
                if let Some(id) = reaction {
                    let (count, dealt, opener) = &mut battle.reactions[id.index()];
                    (*count, *dealt) = (*count + 1, *dealt + damage.hundredths());
                    opener.get_or_insert(actor);
                }
            }
            _ => {}
        }
    }
}

impl Observer<Matchup> for Usage {
    #[inline]
    fn see(&mut self, game: &Matchup, state: &State) {
        let Some(actor) = state.actor() else { return };
        let ready = &mut self.battle.ready[actor.index()];
        *ready = ready.with(game.usable_places(state, actor));
    }
}

impl Notes<Matchup> for Usage {
    fn conclude(&mut self, teams: &Teams<usize>, outcome: Outcome) {
        let battle = &mut self.battle;
        for seat in teams.everyone() {
            let uses = std::mem::take(&mut battle.uses[seat.index()]);
            let ready = std::mem::take(&mut battle.ready[seat.index()]);
            let moves: u32 = uses.iter().sum();
            for (action, skill) in self.skills[teams[seat]].iter_mut().enumerate() {
                skill.used.add(uses[action] > 0);
                skill.ready.add(ready.contains(action));
                skill.chosen.add_share((uses[action] > 0).into(), ready.contains(action).into());
                skill.share.add_share(uses[action].into(), moves.into());
            }
        }
        let all_damage = std::mem::take(&mut battle.damage);
        let all_reactions = battle.reactions.iter().map(|(count, ..)| count).sum();
        for (reaction, counted) in self.reactions.iter_mut().zip(&mut battle.reactions) {
            let (count, damage, opener) = std::mem::take(counted);
            reaction.seen.add(count > 0);
            reaction.share.add_share(count, all_reactions);
            reaction.damage.add_share(damage, if count > 0 { all_damage } else { 0 });
            opener.inspect(|&seat| reaction.opener_wins.add_result(outcome, teams.side_of(seat)));
        }
    }
}

impl Counts for SkillUse {
    fn merge(&mut self, other: &Self) {
        self.used.merge(&other.used);
        self.ready.merge(&other.ready);
        self.chosen.merge(&other.chosen);
        self.share.merge(&other.share);
    }
}

impl Counts for ReactionUse {
    fn merge(&mut self, other: &Self) {
        self.seen.merge(&other.seen);
        self.share.merge(&other.share);
        self.damage.merge(&other.damage);
        self.opener_wins.merge(&other.opener_wins);
    }
}

impl Counts for Usage {
    fn merge(&mut self, other: &Self) {
        self.skills.merge(&other.skills);
        self.reactions.merge(&other.reactions);
    }
}
