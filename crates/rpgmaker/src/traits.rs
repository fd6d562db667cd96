//! Traits: what actors, classes, equipment, enemies and states do to their bearer.

use crate::{Id, Param};

/// A number that traits add to or multiply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stat(u8);

impl Stat {
    pub(crate) const COUNT: usize = 38;
    /// A battler keeps this many up to date: all but the rates of parameters and debuffs.
    pub(crate) const KEPT: usize = 22;
    /// The marks of the eight parameters.
    pub(crate) const PARAM_MARKS: Marks = 0xff * Self::rate_of(Param::Mhp).mark();
    pub(crate) const HIT: Self = Self::extra(0);
    pub(crate) const EVASION: Self = Self::extra(1);
    pub(crate) const CRITICAL: Self = Self::extra(2);
    pub(crate) const CRITICAL_EVASION: Self = Self::extra(3);
    pub(crate) const MAGIC_EVASION: Self = Self::extra(4);
    pub(crate) const REFLECTION: Self = Self::extra(5);
    pub(crate) const COUNTER: Self = Self::extra(6);
    pub(crate) const HP_REGENERATION: Self = Self::extra(7);
    pub(crate) const MP_REGENERATION: Self = Self::extra(8);
    pub(crate) const TP_REGENERATION: Self = Self::extra(9);
    pub(crate) const ATTACK_SPEED: Self = Self(10);
    pub(crate) const ATTACK_TIMES: Self = Self(11);
    pub(crate) const TARGET_RATE: Self = Self::special(0);
    pub(crate) const GUARD_EFFECT: Self = Self::special(1);
    pub(crate) const RECOVERY: Self = Self::special(2);
    pub(crate) const MP_COST: Self = Self::special(4);
    pub(crate) const TP_CHARGE: Self = Self::special(5);
    pub(crate) const PHYSICAL_DAMAGE: Self = Self::special(6);
    pub(crate) const MAGICAL_DAMAGE: Self = Self::special(7);

    /// One of the editor's ten ex-parameters.
    pub(crate) const fn extra(index: u8) -> Self {
        Self(index)
    }

    /// One of the editor's ten sp-parameters.
    pub(crate) const fn special(index: u8) -> Self {
        Self(12 + index)
    }

    pub(crate) const fn rate_of(param: Param) -> Self {
        Self(22 + param as u8)
    }

    pub(crate) const fn debuff_rate_of(param: Param) -> Self {
        Self(30 + param as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn mark(self) -> Marks {
        1 << self.0
    }

    #[inline]
    pub(crate) fn combine(self, so_far: f64, value: f64) -> f64 {
        if self.0 < Self::special(0).0 { so_far + value } else { so_far * value }
    }
}

/// A bit for each stat and each sort of trait, so that the rules need not look for what is not there.
pub(crate) type Marks = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    /// The trait's id is the stat's index.
    Stat,
    ElementRate,
    StateRate,
    StateResist,
    AttackElement,
    AttackState,
    AttackSkill,
    AddSkillType,
    SealSkillType,
    AddSkill,
    SealSkill,
    WeaponType,
    ArmorType,
    SealEquipment,
    DualWield,
    ExtraAction,
    AutoBattle,
    Guard,
    Substitute,
    PreserveTp,
}

impl Sort {
    /// The marks of the traits that can take equipment off.
    pub(crate) const BARRING: Marks = Self::SealEquipment.mark() | Self::DualWield.mark();

    #[inline]
    pub(crate) const fn mark(self) -> Marks {
        1 << (Stat::COUNT + self as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trait {
    pub(crate) sort: Sort,
    pub(crate) id: Id,
    pub(crate) value: f64,
}

impl Trait {
    /// There is none for a code that has no say in a battle, such as the way to collapse.
    pub(crate) fn from_code(code: u32, id: Id, value: f64) -> Option<Self> {
        let stat = |stat: Stat| Some(Self { sort: Sort::Stat, id: stat.0.into(), value });
        let sort = match (code, id) {
            (12, _) => return stat(Stat::debuff_rate_of(Param::from_id(id)?)),
            (21, _) => return stat(Stat::rate_of(Param::from_id(id)?)),
            (22, 0..10) => return stat(Stat::extra(id as u8)),
            (23, 0..10) => return stat(Stat::special(id as u8)),
            (33, _) => return stat(Stat::ATTACK_SPEED),
            (34, _) => return stat(Stat::ATTACK_TIMES),
            (11, _) => Sort::ElementRate,
            (13, _) => Sort::StateRate,
            (14, _) => Sort::StateResist,
            (31, _) => Sort::AttackElement,
            (32, _) => Sort::AttackState,
            (35, _) => Sort::AttackSkill,
            (41, _) => Sort::AddSkillType,
            (42, _) => Sort::SealSkillType,
            (43, _) => Sort::AddSkill,
            (44, _) => Sort::SealSkill,
            (51, _) => Sort::WeaponType,
            (52, _) => Sort::ArmorType,
            (54, _) => Sort::SealEquipment,
            (55, 1) => Sort::DualWield,
            (61, _) => Sort::ExtraAction,
            (62, 0) => Sort::AutoBattle,
            (62, 1) => Sort::Guard,
            (62, 2) => Sort::Substitute,
            (62, 3) => Sort::PreserveTp,
            _ => return None,
        };
        Some(Self { sort, id, value })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Traits {
    /// Those of one sort are together, in the order in which they came.
    list: Vec<Trait>,
    /// Where each sort ends in the list.
    ends: [u32; Sort::PreserveTp as usize + 1],
    pub(crate) marks: Marks,
}

impl Traits {
    pub(crate) fn push(&mut self, own: Trait) {
        self.list.insert(self.ends[own.sort as usize] as usize, own);
        self.ends[own.sort as usize..].iter_mut().for_each(|end| *end += 1);
        self.marks |= if own.sort == Sort::Stat { 1 << own.id } else { own.sort.mark() };
    }

    pub(crate) fn extend(&mut self, others: &Self) {
        let (own, mut from) = (std::mem::take(&mut self.list), [0, 0]);
        for (end, &other_end) in self.ends.iter_mut().zip(&others.ends) {
            let to = [*end as usize, other_end as usize];
            self.list.extend_from_slice(&own[from[0]..to[0]]);
            self.list.extend_from_slice(&others.list[from[1]..to[1]]);
            (*end, from) = (*end + other_end, to);
        }
        self.marks |= others.marks;
    }

    pub(crate) fn all(&self) -> &[Trait] {
        &self.list
    }

    #[inline]
    pub(crate) fn of(&self, sort: Sort) -> &[Trait] {
        let start = (sort as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.list[start as usize..self.ends[sort as usize] as usize]
    }

    #[inline]
    pub(crate) fn has(&self, sort: Sort, id: Id) -> bool {
        self.of(sort).iter().any(|own| own.id == id)
    }

    /// What these traits make of a stat that is `so_far` without them.
    #[inline]
    pub(crate) fn apply(&self, stat: Stat, so_far: f64) -> f64 {
        let own = self.of(Sort::Stat).iter().filter(|own| own.id == Id::from(stat.0));
        own.fold(so_far, |so_far, own| stat.combine(so_far, own.value))
    }

    /// Applies these traits to the first stats.
    #[inline]
    pub(crate) fn apply_to(&self, stats: &mut [f64]) {
        for own in self.of(Sort::Stat) {
            if let Some(so_far) = stats.get_mut(own.id as usize) {
                *so_far = Stat(own.id as u8).combine(*so_far, own.value);
            }
        }
    }

    /// Each stat of a bearer who has no other trait.
    pub(crate) fn stats(&self) -> [f64; Stat::COUNT] {
        let mut stats = std::array::from_fn(|index| f64::from(index >= Stat::special(0).index()));
        self.apply_to(&mut stats);
        stats
    }
}
