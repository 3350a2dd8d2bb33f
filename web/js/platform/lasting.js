// Whether the browser will keep what is saved, and asking it to.

import { isInstalled, isSafari } from "./device.js";
import { isFirstTime } from "./remembered.js";

/** The others decide by themselves, and may say yes to a site that they refused before. */
const ASKS_THE_PLAYER = /Firefox\//.test(navigator.userAgent);

let isGranted = false;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Told when work has been saved that the browser may not keep. */
export const onWorkAtRisk = (listener) => listeners.push(listener);

export async function announceWorkSaved() {
  await askToKeepStorage();
  if (threat()) for (const listener of listeners) listener();
}

export async function askToKeepStorage() {
  if (isGranted || (ASKS_THE_PLAYER && !isFirstTime("asked-to-persist"))) return;
  isGranted = !!(await navigator.storage?.persist?.().catch(() => false));
}

/**
 * Safari clears a site after a week without a visit, and another site's frame when it quits.
 * @returns {"week" | "frame" | ""}
 */
export function threat() {
  if (!isSafari) return "";
  const isInAnotherSite = [...(location.ancestorOrigins ?? [])].some((each) => each !== origin);
  if (isInAnotherSite) return "frame";
  return isGranted || isInstalled() ? "" : "week";
}
