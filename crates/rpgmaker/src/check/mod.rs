//! What the editors never tell.

mod actions;
mod costs;
mod formulas;
mod references;

use crate::{Finding, Project};

impl Project {
    /// None of these keeps a fight from being played, though a missing class keeps its actor out.
    /// They come by kind: odd fields, formulas, costs, enemies' actions, and then dangling ids.
    pub fn check(&self) -> Vec<Finding> {
        let mut findings = self.system.warnings.clone();
        formulas::check(self, &mut findings);
        costs::check(self, &mut findings);
        actions::check(self, &mut findings);
        references::check(self, &mut findings);
        findings
    }
}
