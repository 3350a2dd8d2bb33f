import { fetchWhenOpened } from "../../board/draw/late-screen.js";

export const start = () => fetchWhenOpened("lab", () => import("./pages.js"));
