export { openCustomBoard } from "./custom-board.js";
export { openHelp } from "./help.js";
export { openMenu } from "./menu.js";
export { openReview } from "./review.js";
export { openPar } from "./par.js";
export { openSettings } from "./settings.js";
export { openShare, shareAtOnce } from "./share.js";
export { openStats } from "./stats.js";
