// Saving a draft as a sheet, never over another character or a newer file unasked.

import { isRefusal } from "../lib/api.js";
import { asTextFile } from "../lib/folder.js";
import { announce } from "../lib/notices.js";
import { t } from "../lib/words.js";

/**
 * @param {import("./link.js").Draft} draft
 * @param {(request: { file: string, force?: boolean }) => Promise<void>} send
 */
export function saving(draft, send) {
  /** @param {?string} typed null if the user gave up */
  async function saveTo(typed) {
    if (!typed?.trim()) return;
    const file = asTextFile(typed);
    await send({ file }).catch(async (error) => {
      if (!isRefusal(error, "file_exists", "file_changed")) throw error;
      if (confirm(t("confirm-replace", { reason: error.message, file }))) await send({ file, force: true });
    });
    if (draft.saved) announce(t("saved-as", { file: draft.file ?? "" }));
  }

  const saveAs = () => saveTo(prompt(t("ask-file-name"), draft.own_file));

  function save() {
    const { file, own_file, renamed } = draft;
    // A workbook holds more than the sheet, so it is never replaced.
    if (file && file !== asTextFile(file)) return saveAs();
    if (file && renamed && file !== own_file) return saveTo(prompt(t("ask-renamed", { file }), own_file));
    return saveTo(file ?? own_file);
  }

  return { save, saveAs };
}
