export { openCustomBoard } from "./custom-board.js";
export { openModes } from "./modes.js";
export { openReview } from "./review.js";
export { openRival } from "./rival.js";
export { openSettings } from "./settings.js";
export { openShare, shareAtOnce } from "./share.js";
export { openStats } from "./stats.js";
