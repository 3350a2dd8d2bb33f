import { fetchWhenOpened } from "../../board/draw/late-screen.js";

export const start = () => fetchWhenOpened("classroom", () => import("./page.js"));
