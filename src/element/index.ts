// The entry point of `fivefold/element`. Importing it defines `<fivefold-board>`.
import { BoardElement } from "./element.ts";

// A page may have the script more than once, for example one copy with each snippet that was pasted into it.
if (!customElements.get("fivefold-board")) customElements.define("fivefold-board", BoardElement);
