//! The folder's files.

use joute_app::folder::{
    self, AddRequest, FileRequest, FileText, ListRequest, ListedFile, Listing, RenameRequest,
    WriteRequest,
};
use joute_app::{Answer, Given, Request, Result, in_file, request};
use joute_files::{Encoding, Source};
use joute_view::Attachment;
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::http::HttpResponse;
use crate::reply::Envelope;
use crate::route::{Nothing, Removed, Route};

request! {
    pub(super) struct DecodeRequest {
        /// What errors call the file.
        name: Option<String>,
        encoding: Option<Encoding>,
    }
}

#[derive(Serialize, JsonSchema)]
struct Folder {
    folder: String,
    files: Vec<Envelope<ListedFile>>,
    /// How many more files there are.
    unlisted: usize,
    /// Some other folders, and files of kinds that Joute does not read.
    ignored: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Renamed {
    name: String,
}

pub(super) fn routes() -> Vec<Route> {
    let add = |call: &Call, add: AddRequest| call.reply(|context| add.run(call.body, context));
    vec![
        Route::new("GET /files", list),
        Route { takes_bytes: true, ..Route::new("POST /files", add) },
        Route::new("GET /files/{id}", |call, file: FileRequest| {
            call.reply(|context| file.text(context))
        }),
        Route::new("PUT /files/{id}", |call, write: WriteRequest| {
            call.reply(|context| write.run(context))
        }),
        Route::new("PATCH /files/{id}", |call, rename: RenameRequest| {
            call.reply(|context| Ok(Renamed { name: rename.run(context)? }))
        }),
        Route::new("DELETE /files/{id}", |call, file: FileRequest| {
            call.gather(|context| file.delete(context)).map(|_| Removed {})
        }),
        Route::new("POST /files/{id}/check", |call, FileRequest { id }| {
            let _turn = call.api.reading.wait()?;
            Ok(worded(call, call.gather(|context| folder::check(&id, context))?.response))
        }),
        Route::download::<FileRequest>("GET /files/{id}/bytes", bytes),
        Route::download::<Nothing>("GET /archive", archive),
        Route { takes_bytes: true, ..Route::new("POST /decode", decode) },
    ]
}

fn worded(call: &Call, mut file: ListedFile) -> Envelope<ListedFile> {
    let notices = std::mem::take(&mut file.notices);
    Envelope::new(call.lang, file, &notices, false)
}

fn list(call: &Call, request: ListRequest) -> Result<Folder> {
    let _turn = call.api.reading.wait()?;
    let Listing { files, unlisted, ignored } =
        call.gather(|context| Ok(request.run(context)))?.response;
    let files = files.into_iter().map(|file| worded(call, file)).collect();
    Ok(Folder { folder: call.api.folder.clone(), files, unlisted, ignored })
}

fn bytes(call: &Call, given: Given) -> Result<HttpResponse> {
    let bytes = call.gather(|context| FileRequest::read(&given)?.bytes(context))?.response;
    Ok(HttpResponse::new("application/octet-stream", bytes))
}

fn archive(call: &Call, given: Given) -> Result<HttpResponse> {
    let (Nothing {}, _turn) = (Nothing::read(&given)?, call.api.reading.wait()?);
    let Answer { response: bytes, notices } =
        call.gather(|context| Ok(folder::archive(context)))?;
    let zip = Attachment { subject: "joute".into(), extension: "zip", bytes };
    Ok(HttpResponse::download(zip).warning(call.lang, &notices))
}

/// Any bytes that Joute reads, a workbook's too, as text.
fn decode(
    call: &Call,
    DecodeRequest { name, encoding }: DecodeRequest,
) -> Result<Envelope<FileText>> {
    let name = name.as_deref().unwrap_or("body");
    let source = Source::from_bytes_as(name, call.body, encoding.or(call.api.encoding))
        .map_err(in_file(name))?;
    call.reply(|context| Ok(FileText::of(&source, context)))
}
