//! A command: its words, its fields, and what it does with them.

use joute_api::Entry;
use joute_app::{Field, Given, Request};

use crate::context::Context;
use crate::failure::Result;

type Action = Box<dyn Fn(&Context, Given) -> Result>;

pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) fields: Vec<Field>,
    pub(crate) run: Action,
}

impl Command {
    /// It runs the use, and prints its reply.
    pub(crate) fn of_use(entry: &'static Entry) -> Self {
        let run = move |context: &Context, given| match context.run((entry.read)(&given)?) {
            Ok(reply) => context.show(&*reply),
            Err(refusal) if entry.is_check => Err(context.show_check(refusal)),
            Err(refusal) => Err(refusal.into()),
        };
        Self { name: entry.name, fields: (entry.fields)(), run: Box::new(run) }
    }

    /// For what only the command line does. It stands in place of a use of the same name.
    pub(crate) fn own<Q: Request + 'static>(
        name: &'static str,
        run: fn(&Context, Q) -> Result,
    ) -> Self {
        Self {
            name,
            fields: Q::all_fields(),
            run: Box::new(move |context, given| run(context, Q::read(&given)?)),
        }
    }

    /// It offers no flag for these fields, which the request then goes without.
    pub(crate) fn without(mut self, names: &[&str]) -> Self {
        self.fields.retain(|field| !names.contains(&field.name));
        self
    }
}
