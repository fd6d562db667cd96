//! A response with its warnings, whatever its type, and the JSON of both.

use std::any::Any;
use std::io;

use joute_app::{Answer, Notice, Refusal, Response, Status};
use joute_files::Severity;
use joute_view::problems::WordedNotice;
use joute_view::{Attachment, Document, Lang, Shown};
use schemars::JsonSchema;
use serde::Serialize;

pub trait Reply: Send {
    fn notices(&self) -> &[Notice];

    /// An error among the notices fails it too.
    fn status(&self) -> Status;

    fn document(&self, lang: Lang) -> Document<'_>;

    fn attachment(&self, lang: Lang) -> Option<Attachment>;

    fn records(&self) -> Vec<serde_json::Value>;

    /// It is written as it is serialised. `lang` is that of its warnings.
    fn write_json(&self, lang: Lang, writer: &mut dyn io::Write, is_pretty: bool)
    -> io::Result<()>;

    /// For a front end that knows which use it called.
    fn response(&self) -> &dyn Any;

    fn json(&self, lang: Lang) -> Vec<u8> {
        self.json_while(lang, &mut || true).expect("memory takes any JSON")
    }

    /// A long list is made as it is written, so `goes_on` is asked now and then. None if it says no.
    fn json_while(&self, lang: Lang, goes_on: &mut dyn FnMut() -> bool) -> Option<Vec<u8>> {
        let mut writer = Stoppable { bytes: Vec::new(), goes_on };
        self.write_json(lang, &mut writer, false).ok().map(|()| writer.bytes)
    }
}

struct Stoppable<'a> {
    bytes: Vec<u8>,
    goes_on: &'a mut dyn FnMut() -> bool,
}

impl io::Write for Stoppable<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        const ASK_EVERY: usize = 64 * 1024;
        let is_due = self.bytes.len() % ASK_EVERY + more.len() >= ASK_EVERY;
        if is_due && !(self.goes_on)() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<R: Response + Shown> From<Answer<R>> for Box<dyn Reply> {
    fn from(Answer { response, notices }: Answer<R>) -> Self {
        Box::new(Typed { response, notices, is_check: false })
    }
}

pub(crate) struct Typed<R> {
    pub(crate) response: R,
    pub(crate) notices: Vec<Notice>,
    pub(crate) is_check: bool,
}

/// A check always has `valid`, `problems` and `warnings`; any other use has its warnings, if any.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct Envelope<R> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "bool")]
    valid: Option<bool>,
    #[serde(flatten)]
    pub(crate) response: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<WordedNotice>")]
    problems: Option<Vec<WordedNotice>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<WordedNotice>")]
    warnings: Option<Vec<WordedNotice>>,
}

impl<R> Envelope<R> {
    pub(crate) fn new(lang: Lang, response: R, notices: &[Notice], is_check: bool) -> Self {
        let [problems, warnings] = [Severity::Error, Severity::Warning]
            .map(|severity| WordedNotice::all(lang, notices, severity));
        let kept = |list: Vec<_>| (is_check || !list.is_empty()).then_some(list);
        Self {
            valid: is_check.then_some(problems.is_empty()),
            response,
            problems: kept(problems),
            warnings: kept(warnings),
        }
    }
}

/// What stands in place of a response.
#[derive(Serialize, JsonSchema)]
pub struct Refused {
    valid: bool,
    pub problems: Vec<WordedNotice>,
    warnings: Vec<WordedNotice>,
}

impl Refused {
    pub fn of(lang: Lang, refusal: &Refusal) -> Self {
        let all = |severity| WordedNotice::all(lang, &refusal.notices, severity);
        Self { valid: false, problems: all(Severity::Error), warnings: all(Severity::Warning) }
    }
}

impl<R: Response + Shown> Reply for Typed<R> {
    fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn status(&self) -> Status {
        let has_errors = self.notices.iter().any(|notice| notice.severity == Severity::Error);
        if has_errors { Status::Failed } else { self.response.status() }
    }

    fn document(&self, lang: Lang) -> Document<'_> {
        self.response.document(lang)
    }

    fn attachment(&self, lang: Lang) -> Option<Attachment> {
        self.response.attachment(lang)
    }

    fn records(&self) -> Vec<serde_json::Value> {
        self.response.records()
    }

    fn write_json(
        &self,
        lang: Lang,
        writer: &mut dyn io::Write,
        is_pretty: bool,
    ) -> io::Result<()> {
        let worded = self.response.worded(lang);
        let envelope = Envelope::new(
            lang,
            worded.as_ref().unwrap_or(&self.response),
            &self.notices,
            self.is_check,
        );
        // Only a terminal asks for it, and its code would weigh on the static site.
        Ok(if is_pretty && !cfg!(target_family = "wasm") {
            serde_json::to_writer_pretty(writer, &envelope)
        } else {
            serde_json::to_writer(writer, &envelope)
        }?)
    }

    fn response(&self) -> &dyn Any {
        &self.response
    }
}
