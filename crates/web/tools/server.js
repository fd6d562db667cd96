// The built `joute serve`, in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const JOUTE = process.env.JOUTE ?? inCheckout("target/debug/joute");

export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "joute-"));
  const options = ["serve", "--port", "0", "--no-open", "--lang", "en", "--dir", folder];
  const server = spawn(JOUTE, options, {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const url = (await once(createInterface(server.stdout), "line"))[0].match(/http\S+/)[0];

  async function stop() {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  }
  return { folder, url, stop };
}
