// The plainest static host: no compression, no header but a few types, and the site under a path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/somebody/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `served` gathers each file that is sent. `/blank.html` is an empty page of the same origin. */
export async function host(folder) {
  const served = [];
  const server = createServer(async ({ url }, response) => {
    const name = new URL(url, "http://host").pathname.replace(/\/$/, "/index.html");
    const stored =
      name.startsWith(PATH) && (await readFile(join(folder, name.slice(PATH.length))).catch(() => null));
    const bytes = name === "/blank.html" ? "<!doctype html>" : stored;
    if (stored) served.push({ name, bytes });
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, served, stop };
}
