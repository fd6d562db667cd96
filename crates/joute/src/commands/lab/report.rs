//! Running lab work, and sending out its result: as text, JSON, CSV or a page.

use std::path::Path;

use joute_files::{Existing, Source, save};
use joute_lab::{Control, Halt, Problem};
use joute_terminal::{Stop, Watch};
use joute_view::lab::{Reported, progress};
use joute_view::problems::Complaint;
use joute_view::{Tone, say};

use crate::arguments::lab::Reporting;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// Runs lab work under a progress bar, until Ctrl-C.
pub(super) fn watch<T>(
    context: &Context,
    work: impl FnOnce(&mut Control) -> Result<T, Halt>,
) -> Outcome<T> {
    let mut watch = Watch::start(context.output);
    let (stop, mut show) = (watch.stop_flag(), |done| watch.show(|| progress(context.lang, done)));
    work(&mut Control::new(context.threads(), &stop, &mut show)).map_err(|halt| match halt {
        Halt::Cancelled => Stop::Interrupted.into(),
        Halt::Refused(problem) => refusal(context, &problem),
    })
}

pub(super) fn refusal(context: &Context, problem: &Problem) -> Failure {
    let complaint = Complaint::of(context.lang, problem);
    match problem {
        Problem::UnknownLock { .. } => context.refuse_option("--lock", complaint),
        Problem::UnknownKnob { .. } => context.refuse_option("--vary", complaint),
        Problem::EmptyCourse | Problem::File(_) => {
            context.refuse_option("--start, --stop", complaint)
        }
        _ => Failure::Input(complaint),
    }
}

pub(super) fn deliver(
    context: &Context,
    result: &impl Reported,
    subject: &str,
    options: &Reporting,
) -> Outcome {
    let lines =
        || if options.lab_csv { result.csv() } else { result.document(context.lang).lines() };
    let written = write_page(context, result, subject, options);
    match context.answer(|| result.json(), lines) {
        // A reader who has had enough must not turn a failed check into a success.
        Err(Failure::Stopped(Stop::Broken(error)))
            if error.kind() == std::io::ErrorKind::BrokenPipe =>
        {
            written
        }
        printed => written.and(printed),
    }
}

/// Before the work, so that none is wasted on a page that can't be written.
pub(super) fn check_page(context: &Context, options: &Reporting) -> Outcome {
    let Some(path) = &options.lab_html else { return Ok(()) };
    // An earlier report is replaced, but not a roster named by mistake.
    let is_page =
        |source: Source| source.text().is_empty() || source.text().starts_with("<!DOCTYPE html>");
    if path.is_file() && !Source::open(path).is_ok_and(is_page) {
        let complaint = Complaint::of(context.lang, &joute_files::Problem::FileExists);
        return Err(context.refuse_option(&path.display().to_string(), complaint));
    }
    check_folder(context, path)
}

pub(super) fn check_folder(context: &Context, path: &Path) -> Outcome {
    let problem = match Path::new(".").join(path.parent().unwrap_or(path)).is_dir() {
        _ if path.is_dir() => joute_files::Problem::IsFolder,
        false => joute_files::Problem::FolderNotFound,
        true => return Ok(()),
    };
    Err(context.refuse_option(&path.display().to_string(), Complaint::of(context.lang, &problem)))
}

pub(super) fn write_page(
    context: &Context,
    result: &impl Reported,
    subject: &str,
    options: &Reporting,
) -> Outcome {
    let Some(path) = &options.lab_html else { return Ok(()) };
    // A page is passed around, and need not tell where its author keeps files.
    let name = Path::new(subject).file_name().filter(|_| Path::new(subject).is_file());
    let page = result
        .document(context.lang)
        .page(&name.map_or(subject.into(), |name| name.to_string_lossy()));
    write(context, path, &page, Existing::Replace)?;
    let file = path.display().to_string();
    context.output.aside(&[Tone::Info.line(say!(context.lang, "saved", file = file))]);
    Ok(())
}

pub(super) fn write(context: &Context, path: &Path, text: &str, existing: Existing) -> Outcome {
    save(path, text, existing).map_err(|problem| {
        context.refuse_option(&path.display().to_string(), Complaint::of(context.lang, &problem))
    })
}
