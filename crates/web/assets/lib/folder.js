// The stored files, as the pages offer them. One in error is offered too, and says so.

import { call } from "./api.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {Api.Reply<"GET /files">} Folder
 * @typedef {Folder["files"][number]} Listed
 */

export const listFiles = () => call("GET /files", {});

/** @type {(folder: Folder, ...contents: Listed["content"][]) => string[][]} The options of a list. */
export const choices = ({ files }, ...contents) =>
  files
    .filter((file) => contents.includes(file.content))
    .map(({ name, content, problems }) => [
      name,
      content ? (problems ? t("with-errors", { name }) : name) : t("unrecognised", { name }),
    ]);

/** @param {Folder} folder */
export function unoffered({ files, unlisted }) {
  const count = unlisted + files.filter((file) => !file.content).length;
  return (
    count > 0 && h("p", { class: "faint small" }, h("a", { href: "#/files" }, t("other-files", { count })))
  );
}

/**
 * A name that a user typed, with an extension that Joute writes.
 * @param {string} typed
 */
export const asTextFile = (typed) =>
  /\.(txt|csv|tsv)$/i.test(typed.trim()) ? typed.trim() : `${typed.trim()}.txt`;

/** The page where a character is played. */
export const playPage = (/** @type {string} */ file) => `#/table/${encodeURIComponent(file)}`;

/** @type {(text: string, file?: { has_windows_lines?: boolean }) => string} It keeps that file's line ends. */
export const withLineEnds = (text, file) => (file?.has_windows_lines ? text.replace(/\r?\n/g, "\r\n") : text);
