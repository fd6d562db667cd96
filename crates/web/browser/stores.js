// A test's own way to the stored files, as another program's or another tab's would be.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const onDisk = (folder) => ({
  read: async (name) => readFileSync(join(folder, name)),
  names: async () =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.includes("."))
      .sort(),
  remove: async (name) => rmSync(join(folder, name)),
  async write(name, content) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  },
});

/** Through the site's own storage module, from an empty page beside the site. */
export function inBrowser(context, url) {
  async function withStorage(work, ...values) {
    const module = new URL(
      (await (await fetch(url)).text()).match(/joute-\w+\/site\//)[0] + "storage.js",
      url,
    );
    const page = await context.newPage();
    await page.goto(new URL("/blank.html", url).href);
    const result = await page.evaluate(
      `import("${module}").then((storage) => (${work})(storage, ...${JSON.stringify(values)}))`,
    );
    await page.close();
    return result;
  }
  const change = async ({ snapshot, commit }, name, bytes) => {
    const file = bytes && { bytes: Uint8Array.from(bytes), written: Date.now() };
    while (!(await commit(await snapshot(), new Map([[name, file]]))));
  };
  return {
    read: async (name) =>
      Buffer.from(
        await withStorage(async ({ snapshot }, name) => [...(await snapshot()).files.get(name).bytes], name),
      ),
    names: () => withStorage(async ({ snapshot }) => [...(await snapshot()).files.keys()].sort()),
    remove: (name) => withStorage(change, name, null),
    write: (name, content) => withStorage(change, name, [...Buffer.from(content)]),
  };
}
