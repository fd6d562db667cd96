//! Every use by its name, for any front end; and the JSON API, without any network.
//!
//! [`USES`] gives each use its command, its route and its Python call. [`Api`] answers a method and
//! a path, whoever carried them. It is internal to Joute; its routes are not.
//!
//! ```
//! use std::sync::Arc;
//! use joute_api::{Api, HttpRequest};
//!
//! let api = Api::new(Arc::new(joute_files::Memory::default()), "", joute_view::Lang::EN, 1);
//! let body = br#"{ "atk": 20, "def": 25, "power": 150 }"#;
//! let request = HttpRequest { method: "POST", path: "/fighters/damage", query: "", body };
//! assert_eq!(api.answer(&request, &Default::default()).status, 200);
//! ```

mod call;
mod dispatch;
mod http;
mod jobs;
mod openapi;
mod problem;
mod queue;
mod released;
mod reply;
mod route;
mod routes;
mod schema;
mod uses;

pub use call::Api;
pub use http::{HttpRequest, HttpResponse};
pub use problem::Problem;
pub use queue::LONGEST_QUEUE;
pub use reply::{Refused, Reply};
pub use uses::{Entry, USES, Work};
