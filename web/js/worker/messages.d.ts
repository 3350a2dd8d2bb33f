// The envelopes between the page and its worker. What they carry is defined in the engine's Python.

import type { PageWord, Report } from "../messages";

export interface Download {
  path: string;
  url: string;
  key: string;
  integrity: string;
  size: number;
  type: string;
}

export interface Downloads {
  cache: string;
  files: Download[];
  /** The worker's own and Pyodide's, from their names to their URLs. */
  scripts: Record<string, string>;
  languages: Record<string, { page: Download; messages: Download }>;
}

export type Source = Omit<Downloads, "languages"> & { site: string; touchPoints: number };

export type ToWorker =
  { kind: "start"; job: number; request: string } | { kind: "cancel"; job: number };

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | { kind: "working" }
  | { kind: "done"; job: number; response: string }
  | { kind: "failed"; cause: PageWord; values: Record<string, string | number> };

export type FromSandbox = Report & { fault?: "too_deep" | "crashed" | "not_loaded" | "old_safari" };
