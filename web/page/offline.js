// Fetches the rest of Roundel for use offline, once the first cards are on the screen.

import { compiled } from "./workers.js";

/** By then the first cards have come, and the download takes nothing from them. */
const QUIET_MS = 3000;

await compiled("session");
setTimeout(() => {
  // A page that is not served securely has no service workers, and works online only.
  navigator.serviceWorker?.register(new URL("service-worker.js", location.href)).catch(() => {});
}, QUIET_MS);
