// What the static site's page and its workers say to each other.

declare namespace Site {
  /** `written` is in milliseconds since 1970. */
  type Stored = { bytes: Uint8Array; written: number };
  /** Null stands for a file that is removed. */
  type Changes = Map<string, Stored | null>;
  type Request = { method: string; path: string; query: string; body: Uint8Array };
  type Answer = {
    status: number;
    headers: [string, string][];
    body: Uint8Array<ArrayBuffer>;
    changes: Changes;
  };
  /** The printer is the engine with all that a PDF needs. */
  type ModuleName = "games" | "engine" | "printer";
  /** `changes` are those since the worker's last request. */
  type ToWorker = { name: ModuleName; module: WebAssembly.Module; request: Request; changes: Changes };
  type FromWorker = { progress: number } | { answer: Answer } | { failure: "unloaded" | "fault" };
}
