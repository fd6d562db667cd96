//! A response in words, whatever it will be shown on.

use joute_app::Lazy;
use maud::{DOCTYPE, PreEscaped, html};

use crate::section::Section;
use crate::table::Table;
use crate::text::{Line, Tone};
use crate::words::Lang;
use crate::{csv, say};

/// A document's HTML has no inline style and no script, so a page under a strict
/// Content-Security-Policy only needs to serve this. It styles nothing outside the class `lab`.
pub const STYLE: &str = include_str!("document.css");

/// What a response adds to be read by people.
pub trait Shown {
    fn document(&self, lang: Lang) -> Document<'_>;

    /// The file that it is, if it is one to be saved rather than read.
    fn attachment(&self, _lang: Lang) -> Option<Attachment> {
        None
    }

    /// For a response whose JSON holds words: a copy that has them, in this language.
    fn worded(&self, _: Lang) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

pub struct Attachment {
    /// What to name it after. It may hold any character.
    pub subject: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

impl Shown for joute_app::template::Template {
    fn document(&self, _: Lang) -> Document<'_> {
        Document::default().drawing(self.text.lines().map(Line::from).collect())
    }
}

/// It gives both the terminal's text and a page's HTML.
#[derive(Default)]
pub struct Document<'a> {
    blocks: Vec<Block<'a>>,
    /// Only a whole page shows its title.
    title: String,
    /// The blocks say these too, but a bare table of figures would not.
    caveats: Vec<Line>,
    /// A terminal prints it after the warnings, so that neither scrolls out of sight.
    pub conclusion: Option<Line>,
    /// A terminal prints these on its standard error, since they are not part of the result.
    pub asides: Vec<Line>,
}

enum Block<'a> {
    Paragraph(Line),
    Heading(String),
    Section(Box<Section>, Lang),
    /// With the columns by which a terminal indents it.
    Table(Table, usize),
    /// Lines whose characters are laid out in columns.
    Drawing(Vec<Line>),
    /// Paragraphs, too many to be held in memory.
    Stream(Lazy<'a, Line>),
}

impl<'a> Document<'a> {
    fn and(mut self, blocks: impl IntoIterator<Item = Block<'a>>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    pub fn saying(self, paragraphs: impl IntoIterator<Item = impl Into<Line>>) -> Self {
        self.and(paragraphs.into_iter().map(|line| Block::Paragraph(line.into())))
    }

    /// A terminal leaves an empty line there.
    pub fn gap(self) -> Self {
        self.saying([Line::default()])
    }

    pub fn heading(self, title: String) -> Self {
        self.gap().and([Block::Heading(title)])
    }

    /// A page's title says what the report is, and the file or the match that it is about.
    pub(crate) fn titled(self, lang: Lang, title: String, subject: &str) -> Self {
        Self {
            title: lang.unbroken(&say!(lang, "labelled", label = title, text = subject)),
            ..self
        }
    }

    pub(crate) fn caveats(self, texts: impl Iterator<Item = String>) -> Self {
        Self { caveats: texts.map(|text| Tone::Warning.line(text)).collect(), ..self }
    }

    /// Puts the response's records in place of the blocks, and the caveats aside.
    pub fn into_csv(self, records: &[serde_json::Value]) -> Self {
        let asides = [self.caveats, self.asides].concat();
        Self { asides, ..Self::default() }.drawing(csv::lines(records))
    }

    pub(crate) fn sections(self, lang: Lang, sections: Vec<Section>) -> Self {
        sections.into_iter().fold(self, |document, section| {
            let is_apart = document
                .blocks
                .last()
                .is_none_or(|last| matches!(last, Block::Paragraph(line) if line.width() == 0));
            let document = if is_apart { document } else { document.gap() };
            document.and([Block::Section(Box::new(section), lang)])
        })
    }

    pub fn table(self, table: Table, indent: usize) -> Self {
        self.and([Block::Table(table, indent)])
    }

    pub fn drawing(self, lines: Vec<Line>) -> Self {
        self.and([Block::Drawing(lines)])
    }

    pub fn stream<I: Iterator<Item = Line> + 'a>(self, lines: impl Fn() -> I + 'a) -> Self {
        self.and([Block::Stream(Lazy::new(lines))])
    }

    pub fn then(self, other: Self) -> Self {
        self.and(other.blocks)
    }

    pub fn concluding(self, conclusion: String) -> Self {
        Self { conclusion: Some(Tone::Strong.line(conclusion)), ..self }
    }

    pub fn aside(mut self, text: String) -> Self {
        self.asides.push(Tone::Info.line(text));
        self
    }

    /// Without its conclusion.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.blocks.iter().flat_map(|block| -> Box<dyn Iterator<Item = Line>> {
            match block {
                Block::Paragraph(line) => Box::new([line.clone()].into_iter()),
                Block::Heading(title) => Box::new([Tone::Strong.line(title)].into_iter()),
                Block::Section(section, lang) => Box::new(section.lines(*lang).into_iter()),
                Block::Table(table, indent) => {
                    Box::new(table.clone().indented_lines(*indent).into_iter())
                }
                Block::Drawing(lines) => Box::new(lines.iter().cloned()),
                Block::Stream(lines) => lines.iter(),
            }
        })
    }

    /// As plain text, with its conclusion.
    pub fn text(&self) -> String {
        let lines: Vec<_> =
            self.lines().chain(self.conclusion.clone()).map(|line| line.to_string()).collect();
        lines.join("\n").trim_matches('\n').to_owned()
    }

    /// Gives a whole page that loads nothing.
    pub fn page(&self, lang: Lang) -> String {
        const BODY: &str = ":root{color-scheme:light dark}\
            body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:0 auto;padding:1rem}\
            h1{line-height:1.2;overflow-wrap:anywhere}";
        let page = html! { (DOCTYPE) html lang=(lang.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (self.title) }
                style { (PreEscaped(BODY)) (PreEscaped(STYLE)) }
            }
            body { main { h1 { (self.title) } (PreEscaped(self.html(lang))) } }
        } };
        page.into_string() + "\n"
    }

    /// An `<article>`, whose headings are `<h2>`.
    pub fn html(&self, lang: Lang) -> String {
        let paragraph = |line: &Line| html! { @if line.width() > 0 { p { (line.html()) } } };
        let article = html! { article.lab {
            @for block in &self.blocks { @match block {
                Block::Paragraph(line) => (paragraph(line)),
                Block::Heading(title) => h2 { (title) },
                Block::Section(section, lang) => (section.html(*lang)),
                Block::Table(table, _) => (table.html()),
                Block::Drawing(lines) => pre.lab-scroll tabindex="0" { @for line in lines { (line.html()) "\n" } },
                Block::Stream(lines) => @for line in lines.iter() { (paragraph(&line)) },
            } }
            @if let Some(line) = &self.conclusion { (paragraph(line)) }
        } };
        // Every `<` and `>` of the text is escaped by now, so these are those of the tags.
        let unbroken = |piece: &str| match piece.split_once('<') {
            Some((text, tag)) => format!("{}<{tag}", lang.unbroken(text)),
            None => lang.unbroken(piece),
        };
        article.into_string().split_inclusive('>').map(unbroken).collect()
    }
}
