//! The pages' own files, which are part of the program.

use joute_api::HttpResponse;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/", $name), include_str!(concat!("../assets/", $name)))),*]
    };
}

pub(crate) fn find(path: &str) -> Option<HttpResponse> {
    let files = embedded![
        "icon.svg",
        "style/base.css",
        "style/battle.css",
        "style/cast.css",
        "style/deck.css",
        "style/effects.css",
        "style/field.css",
        "style/tools.css",
        "app.js",
        "lib/api.js",
        "lib/dom.js",
        "lib/folder.js",
        "lib/guards.js",
        "lib/host.js",
        "lib/memory.js",
        "lib/notices.js",
        "lib/parts.js",
        "lib/words.js",
        "battle/arena.js",
        "battle/backdrop.js",
        "battle/commands.js",
        "battle/effects.js",
        "battle/ending.js",
        "battle/field.js",
        "battle/figure.js",
        "battle/figure/bodies.js",
        "battle/figure/heads.js",
        "battle/figure/paint.js",
        "battle/figure/weapons.js",
        "battle/game.js",
        "battle/gauntlet.js",
        "battle/icons.js",
        "battle/portrait.js",
        "battle/reference.js",
        "battle/replay.js",
        "battle/saved.js",
        "battle/setup.js",
        "battle/theatre.js",
        "battle/tips.js",
        "battle/toolbar.js",
        "battle/unit.js",
        "creator/link.js",
        "creator/saving.js",
        "creator/sheet.js",
        "creator/start.js",
        "files/actions.js",
        "files/editor.js",
        "files/list.js",
        "lab/actions.js",
        "lab/bench.js",
        "lab/cells.js",
        "lab/choices.js",
        "lab/editor.js",
        "lab/equip.js",
        "lab/grid.js",
        "lab/history.js",
        "lab/jobs.js",
        "lab/lab.css",
        "lab/matches.js",
        "lab/page.js",
        "lab/picker.js",
        "lab/plot.js",
        "lab/printout.js",
        "lab/report.js",
        "lab/rules.js",
        "lab/saving.js",
        "lab/shelf.js",
        "lab/source.js",
        "lab/table.js",
        "lab/tune.js",
        "lab/watch.js",
        "lab/work.js",
        "dice.js",
        "home.js",
        "links.js",
    ];
    let others =
        [("/", include_str!("../assets/index.html")), ("/style/report.css", joute_view::STYLE)];
    let (_, text) = files.into_iter().chain(others).find(|(own, _)| *own == path)?;
    let kind = match path.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some(HttpResponse::new(kind, text))
}
