//! Lays out the static site, from the pages and the WebAssembly modules. `scripts/site` runs it
//! from the checkout's root: `joute-site-builder FOLDER MODULES`, where MODULES is their folder.
//!
//! All but the entry page and the offline worker go in a folder named after their content. A page
//! thus only ever loads files of its own version, whatever a cache has kept.

mod order;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use wasm_bindgen_cli_support::Bindgen;

type Files = BTreeMap<String, Vec<u8>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A version's folder is this, and sixteen hexadecimal digits.
const VERSION_PREFIX: &str = "joute-";
/// Each holds all that the one before it does.
const ENGINES: [&str; 3] = ["games", "engine", "printer"];
const ON_DEMAND: [&str; 3] = ["site/printer.js", "site/printer.bin", "site/decoder.bin"];
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, modules] = &arguments[..] else {
        return Err("usage: joute-site-builder FOLDER MODULES".into());
    };
    let mut files = Files::new();
    gather(Path::new("crates/web/assets"), "", &mut files)?;
    gather(Path::new("crates/web/site"), "site/", &mut files)?;
    files.insert("style/report.css".into(), fs::read("crates/view/src/document.css")?);
    for name in ENGINES {
        let module = bind(modules, name, &mut files)?;
        files.insert(format!("site/{name}.bin"), packed(&module)?);
    }
    // A worker loads this one in the middle of a request, and so can't wait for it to be unpacked.
    let decoder = bind(modules, "decoder", &mut files)?;
    files.insert("site/decoder.bin".into(), decoder);

    let mut hasher = DefaultHasher::new();
    (POLICY, &files).hash(&mut hasher);
    let version = format!("{VERSION_PREFIX}{:016x}", hasher.finish());
    let mut take =
        |name: &str| Ok::<_, Box<dyn Error>>(String::from_utf8(files.remove(name).ok_or(name)?)?);
    let (page, offline) = (take("index.html")?, take("site/offline.js")?);
    let page = entry_page(&page, &version, &files);
    files.insert("index.html".into(), page.clone().into());

    let kept: Vec<_> = files.keys().filter(|name| !ON_DEMAND.contains(&name.as_str())).collect();
    let offline = offline
        .replace("\"VERSION\"", &format!("{version:?}"))
        .replace("[\"FILES\"]", &format!("{kept:?}"));
    for (name, bytes) in &files {
        let path = folder.join(&version).join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    // These lead to the version, so they come once it is whole.
    fs::write(folder.join("index.html"), page)?;
    fs::write(folder.join("offline.js"), offline)?;
    remove_other_versions(folder, &version)
}

fn gather(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            gather(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// Adds a module's script, and gives the module.
fn bind(modules: &Path, name: &str, files: &mut Files) -> Result<Vec<u8>> {
    let mut bindgen = Bindgen::new();
    let mut bound =
        bindgen.input_path(modules.join(format!("{name}.wasm"))).web(true)?.generate_output()?;
    files.insert(format!("site/{name}.js"), bound.js().into());
    Ok(order::by_name(&bound.wasm_mut().emit_wasm())?)
}

/// A module is packed here and unpacked by the page, since not every host would compress it.
fn packed(module: &[u8]) -> Result<Vec<u8>> {
    let once = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(once, zopfli::Format::Gzip, module, &mut packed)?;
    Ok(packed)
}

/// The server's page, made to load this version, with the engine in place of the server.
fn entry_page(page: &str, version: &str, files: &Files) -> String {
    let is_for_page = |name: &&String| {
        name.ends_with(".js")
            && !name.starts_with("lab/")
            && !name.starts_with("table/")
            && !ENGINES
                .iter()
                .chain(&["worker", "decoder"])
                .any(|own| **name == format!("site/{own}.js"))
    };
    let scripts = files
        .keys()
        .filter(is_for_page)
        .map(|name| format!(r#"<link rel="modulepreload" href="./{name}" />"#));
    let head = [
        format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}" />"#),
        r#"<link rel="manifest" href="./site/manifest.json" />"#.to_owned(),
        r#"<link rel="apple-touch-icon" href="./site/icon-192.png" />"#.to_owned(),
        r#"<link rel="preload" as="fetch" crossorigin href="./site/games.bin" />"#.to_owned(),
    ];
    let head: Vec<_> = head.into_iter().chain(scripts).chain(["<title>".to_owned()]).collect();
    page.replace("./app.js", "./site/main.js")
        .replace("<title>", &head.join("\n    "))
        .replace("=\"./", &format!("=\"./{version}/"))
}

fn remove_other_versions(folder: &Path, version: &str) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let (path, name) =
            entry.map(|entry| (entry.path(), entry.file_name().display().to_string()))?;
        let is_version = name.len() == version.len()
            && name.starts_with(VERSION_PREFIX)
            && path.join("site/engine.bin").is_file();
        if is_version && name != version {
            fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}
