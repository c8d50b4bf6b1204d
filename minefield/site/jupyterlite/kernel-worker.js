// JupyterLite starts its kernel only once the notebook is drawn, and each takes seconds.
// So start the kernel's worker now, and hand it over when JupyterLite asks for one.
import { address } from "../../displays/web/js/shell/address.js";

const KERNELS_SCRIPT = /\/comlink\.worker\.\w+\.js/;

export function giveKernelAHeadStart() {
  // On an isolated page, JupyterLite uses a worker of another kind.
  if (crossOriginIsolated) return;
  const RealWorker = Worker;
  // The build writes this script; see minefield/site/jupyterlite/publish.py.
  const early = new Worker(address("lite/early-kernel.js"), { type: "module" });
  const standDown = () => {
    window.Worker = RealWorker;
  };
  early.addEventListener("error", standDown);
  window.Worker = new Proxy(RealWorker, {
    construct(_, [script, options]) {
      if (!KERNELS_SCRIPT.test(script)) return new RealWorker(script, options);
      standDown();
      return early;
    },
  });
}
