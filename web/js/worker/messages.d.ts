// The envelopes between the page and its worker. What they carry is defined in protocol.py.

export interface Download {
  path: string;
  integrity: string;
  size: number;
  type: string;
}

export interface Source {
  site: string;
  files: Download[];
  viaServiceWorker: boolean;
}

export type ToWorker =
  | { kind: "boot"; source: Source }
  | { kind: "start"; job: number; request: string }
  | { kind: "cancel"; job: number };

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | { kind: "working" }
  | { kind: "done"; job: number; response: string }
  | { kind: "failed"; reason: string };
