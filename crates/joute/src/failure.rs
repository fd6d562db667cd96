//! How a command fails, and with which exit status.

use std::io;

use joute_app::Refusal;
use joute_files::Severity;
use joute_terminal::{Output, Stop};
use joute_view::problems::Complaint;
use joute_view::{Lang, say};

pub(crate) type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) enum Failure {
    Usage(Complaint),
    Input(Complaint),
    Refused(Refusal),
    /// Bad input or a failed check, whose details are printed already.
    Reported,
    /// By Ctrl-C, after which what was known so far has been printed.
    CutShort,
    Stopped(Stop),
}

impl Failure {
    pub(crate) fn report(self, lang: Lang, output: Output) -> u8 {
        let (status, message) = match self {
            Self::Usage(complaint) => (2, complaint),
            Self::Input(complaint) => (1, complaint),
            Self::Reported | Self::Refused(_) => return 1,
            Self::CutShort => return 130,
            // Whoever reads our output has had enough, as `head` does.
            Self::Stopped(Stop::Broken(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return 0;
            }
            Self::Stopped(Stop::Broken(error)) => {
                (1, Complaint::of(lang, &joute_files::Problem::from(error)))
            }
            Self::Stopped(Stop::EndOfInput { question }) => {
                (1, Complaint::new(say!(lang, "end-of-input", question = question)))
            }
            Self::Stopped(Stop::Nonsense { question }) => {
                (1, Complaint::new(say!(lang, "nonsense-input", question = question)))
            }
            Self::Stopped(Stop::Interrupted) => {
                output.aside(&["".into(), say!(lang, "interrupted").into()]);
                return 130;
            }
        };
        output.aside(&message.lines(lang, Severity::Error));
        status
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stopped(error.into())
    }
}
