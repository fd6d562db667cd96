//! All that ever happens to PV and shields.

use super::Condition;
use crate::Hp;

impl Condition {
    /// The PV lost, and what the shield took before them.
    #[inline(always)]
    pub(crate) fn take_hit(&mut self, damage: Hp) -> (Hp, Hp) {
        if self.shield == Hp::ZERO {
            return (self.lose(damage), Hp::ZERO);
        }
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        (self.lose(damage - absorbed), absorbed)
    }

    /// The PV really lost. A shield is no help.
    #[inline(always)]
    pub(crate) fn lose(&mut self, damage: Hp) -> Hp {
        let lost = damage.min(self.hp);
        self.hp -= damage;
        lost
    }

    /// The PV really gained.
    #[inline(always)]
    pub(crate) fn heal(&mut self, amount: Hp, max_hp: Hp) -> Hp {
        let gained = amount.min(max_hp - self.hp);
        self.hp += gained;
        gained
    }

    /// The shield that stays: shields do not add up.
    #[inline(always)]
    pub(crate) fn raise_shield(&mut self, amount: Hp) -> Hp {
        self.shield = amount.max(self.shield);
        self.shield
    }

    #[inline(always)]
    pub(crate) fn is_out(&self) -> bool {
        self.hp == Hp::ZERO
    }
}
