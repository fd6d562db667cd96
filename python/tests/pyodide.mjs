// Runs a Python script in Pyodide, as a school's browser would: `node pyodide.mjs PYODIDE FOLDER SCRIPT`.
// PYODIDE is the npm package's folder, and the script sees FOLDER as its own.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [installed, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(installed, "pyodide.mjs")).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/class", folder);
pyodide.FS.chdir("/class");
pyodide.runPython(script);
