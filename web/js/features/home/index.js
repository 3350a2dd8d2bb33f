// The menu and Help.

import { onButton } from "../../board/input/buttons.js";
import { openHelp } from "./help.js";
import { openMenu } from "./menu.js";

export function start() {
  onButton("modes", openMenu);
  onButton("help", openHelp);
}
