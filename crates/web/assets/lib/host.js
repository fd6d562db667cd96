// Where the pages run: before `joute serve`, unless the static site has put its own engine here.

/** @typedef {{ method: string, body?: string | Blob }} Sent */

export const host = {
  /** @type {(url: string, request: Sent) => Promise<Response>} */
  fetch: (url, request) => fetch(url, request),
  /** @type {?() => Promise<string>} Says how safe the files are, if the browser is what keeps them. */
  describeStorage: null,
  /** A sheet is open, so a PDF may soon be asked for. */
  expectPrinting() {},
};
