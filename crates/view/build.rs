//! Joins each language's message files into one, so that a new file needs no list to be kept.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for language in ["en", "fr"] {
        let mut files = Vec::new();
        for entry in fs::read_dir(Path::new("locales").join(language))? {
            files.push(entry?.path());
        }
        files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts: Vec<_> = files.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
        fs::write(out.join(format!("{language}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
