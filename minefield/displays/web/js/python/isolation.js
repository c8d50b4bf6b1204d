// A Python for someone else's code. The browser itself keeps it from storage, the page
// and the network; docs/architecture.md says how.
import { make } from "../shell/dom.js";
import { Python } from "./python.js";

// Scripts can come only from memory, and nothing else can be fetched at all.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const LONGEST_RESULT = 1_000_000;
const NONSENSE = { crash: "The isolated Python sent something that is not an answer." };

/** The frame's whole script, which gets there as text. It never hears from Python. */
function inFrame() {
  self.onmessage = ({ source, data: kit, ports: [forWorker, forFrame] }) => {
    if (source !== parent) return;
    const script = new Blob([kit.script], { type: "text/javascript" });
    // Chromium starts no module worker in a frame like this.
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = () => forFrame.postMessage("failed");
    worker.postMessage(kit, [forWorker]);
  };
}

/** A worker in a frame that has no origin, so the site's storage is not its own. */
class FramedWorker {
  /**
   * @param {import("./parts.js").Kit} kit
   * @param {(message: unknown) => void} hear
   */
  constructor(kit, hear) {
    const [toWorker, toFrame] = [new MessageChannel(), new MessageChannel()];
    this.ports = [toWorker.port1, toFrame.port1];
    toWorker.port1.onmessage = ({ data }) => hear(data);
    toFrame.port1.onmessage = () => hear({ crash: "The isolated worker failed." });
    this.frame = make("iframe", {
      sandbox: "allow-scripts",
      hidden: "",
      srcdoc:
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
        `<script>(${inFrame})()</script>`,
    });
    const handOver = () =>
      this.frame.contentWindow?.postMessage(kit, "*", [toWorker.port2, toFrame.port2]);
    this.frame.addEventListener("load", handOver, { once: true });
    document.body.append(this.frame);
  }

  /** @param {import("./python.js").Request} request */
  postMessage(request) {
    this.ports[0].postMessage(request);
  }

  terminate() {
    for (const port of this.ports) {
      port.onmessage = null;
      port.close();
    }
    // A worker ends with the document that made it.
    this.frame.remove();
  }
}

/**
 * Its results are JSON, but of any shape: the code that it runs can forge them.
 * @template {import("./python.js").Calls} [Module=import("./python.js").Calls]
 * @extends {Python<Module>}
 */
export class IsolatedPython extends Python {
  /** Kept, so that a fresh Python needs no download. @type {import("./parts.js").Kit | undefined} */
  kit;

  async launch() {
    if (!this.kit) {
      // The ordinary worker fetches, and names any file that does not come.
      this.openWorker();
      await this.ask({ kitFor: this.wanted.bundle });
    }
    this.worker?.terminate();
    const kit = /** @type {import("./parts.js").Kit} */ (this.kit);
    this.worker = new FramedWorker(kit, (data) => this.onMessage(this.believed(data)));
    this.become("loading");
    return this.ask({ start: this.wanted });
  }

  /** @param {import("./python.js").Reply} data */
  onMessage(data) {
    if (data.kit) this.kit = data.kit;
    else super.onMessage(data);
  }

  /** @param {unknown} message @returns {import("./python.js").Reply} */
  believed(message) {
    const { result, pulse, crash } = Object(message);
    if (typeof crash === "string" && crash) return { crash };
    if (!this.waiting.length) return NONSENSE;
    if (pulse === true) return { pulse };
    if (typeof result !== "string" || result.length > LONGEST_RESULT) return NONSENSE;
    try {
      JSON.parse(result);
      return { result };
    } catch {
      return NONSENSE;
    }
  }
}
