//! Each use of Joute, written once: a request goes in, and a response comes out with its warnings.
//!
//! A request holds its own defaults and limits, so no front end has any. Files come from a
//! [`Store`](joute_files::Store) and threads from a [`Control`](joute_engine::Control), so nothing
//! here needs a disk or a clock. It words nothing. It is internal to Joute and has no stable API.
//!
//! ```
//! use std::sync::Arc;
//! use joute_app::{Given, Request, Use, odds::OddsRequest, warriors::WarriorsMatch};
//! use joute_engine::Control;
//! use joute_files::{Memory, Store};
//!
//! let given: Given = serde_json::from_str(r#"{ "left": "Helmut", "right": "Olga" }"#).unwrap();
//! let (request, store) = (OddsRequest::<WarriorsMatch>::read(&given).unwrap(), Arc::new(Memory::default()));
//! let answer = request.answer(&(store as Arc<dyn Store>), &mut Control::unwatched(1)).unwrap();
//! assert!(answer.response.chances.right > 0.5);
//! ```

pub mod battle;
mod context;
pub mod dice;
pub mod drafts;
pub mod encounters;
pub mod fighters;
pub mod folder;
mod format;
pub mod games;
mod kept;
pub mod lab;
mod lazy;
pub mod lineup;
pub mod links;
mod lock;
pub mod matches;
pub mod metabaron;
mod notice;
pub mod odds;
mod problem;
mod recognise;
mod request;
pub mod rpgmaker;
pub mod simulate;
pub mod steps;
pub mod template;
pub mod values;
pub mod warriors;

pub use context::{Answer, Context, Effort, Response, Status, Use, fresh_seed};
pub use format::Format;
pub use lazy::Lazy;
pub use lock::lock;
pub use notice::{AnyProblem, Cause, Notice, Refusal, Result, at, in_file};
pub use problem::Problem;
pub use request::{Field, Given, Kind, Part, Request, Value};
