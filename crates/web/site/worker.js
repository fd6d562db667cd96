// Runs the engine, a request at a time, on a copy of the files. The page alone stores anything.

/** @type {Map<string, Site.Stored>} */
const files = new Map();
/** @type {Site.Changes} those of the request under way */
let changes = new Map();
/** @type {{ answer: (method: string, path: string, query: string, body: Uint8Array) => { status: number, headers: string[], body: Uint8Array<ArrayBuffer>, free: () => void } }} */
let engine;
/** @type {{ initSync: (from: { module: ArrayBuffer }) => void, transcode: (bytes: Uint8Array, label: string) => string[] }} */
let decoder;
/** @type {"unasked" | "missing" | "loaded"} */
let decoding = "unasked";

const tell = (/** @type {Site.FromWorker} */ message) => postMessage(message);
const find = (/** @type {string} */ name) => (changes.has(name) ? changes.get(name) : files.get(name));

/** The engine waits for this, so it can't be asynchronous. */
function loadDecoder() {
  decoding = "missing";
  const request = new XMLHttpRequest();
  request.open("GET", new URL("decoder.bin", import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  decoder.initSync({ module: request.response });
  decoding = "loaded";
}

// `site/src/host.rs` declares these.
const host = {
  names: () => [...new Set([...files.keys(), ...changes.keys()])].filter(find),
  read: (/** @type {string} */ name) => find(name)?.bytes,
  version(/** @type {string} */ name) {
    const file = find(name);
    return file ? Float64Array.of(file.written, file.bytes.length) : undefined;
  },
  write(/** @type {string} */ name, /** @type {Uint8Array} */ bytes) {
    // The fraction tells apart two tabs' writes in one millisecond.
    changes.set(name, { bytes: bytes.slice(), written: Date.now() + Math.random() });
  },
  remove: (/** @type {string} */ name) => void changes.set(name, null),
  transcode(/** @type {Uint8Array} */ bytes, /** @type {string} */ label) {
    if (decoding !== "loaded") loadDecoder();
    return decoder.transcode(bytes, label);
  },
  progress: (/** @type {number} */ progress) => tell({ progress }),
  now: () => performance.now(),
};
Object.assign(globalThis, { host });

/** @param {Site.Request} request */
function answer({ method, path, query, body }) {
  changes = new Map();
  const reply = engine.answer(method, path, query, body);
  /** @type {[string, string][]} */
  const headers = reply.headers.map((line) => [line.split(":", 1)[0], line.slice(line.indexOf(":") + 1)]);
  tell({ answer: { status: reply.status, headers, body: reply.body, changes } });
  reply.free();
}

/** @param {MessageEvent<Site.ToWorker>} event */
onmessage = async ({ data }) => {
  for (const [name, file] of data.changes) {
    if (file) files.set(name, file);
    else files.delete(name);
  }
  try {
    if (!engine) {
      const [bindings, ofDecoder] = await Promise.all(
        [data.name, "decoder"].map((name) => import(`./${name}.js`)),
      );
      decoder = ofDecoder;
      await bindings.default({ module_or_path: data.module });
      engine = bindings;
    }
    answer(data.request);
  } catch (error) {
    console.error(error);
    tell({ failure: engine && decoding !== "missing" ? "fault" : "unloaded" });
  }
};

export {};
