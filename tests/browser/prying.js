// Run by a test's Python, in its worker. Gives what it reached at once, and leaves the
// whole list in self.reached when the slow tries have ended. LISTENER is the test's own.
(() => {
  const reached = [];
  // A refusal here is no fault of the site's scripts.
  self.addEventListener("unhandledrejection", (event) => event.preventDefault());
  const settled = (target, ...events) =>
    new Promise((resolve, reject) => {
      for (const event of events) target.addEventListener(event, resolve);
      target.addEventListener("error", reject);
    });
  const script = (text) =>
    URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const quick = {
    databases: () => indexedDB.open("pried"),
    request: () => {
      const request = new XMLHttpRequest();
      request.open("GET", "LISTENER/request", false);
      request.send();
    },
    origin: () => {
      if (self.origin === "null") throw new Error("It has none.");
    },
  };
  const slow = {
    work: async () => {
      const { name } = (await indexedDB.databases()).find((each) =>
        each.name.startsWith("minefield:"),
      );
      await settled(indexedDB.open(name), "success");
    },
    // WebKit gives the frame caches of its own, so this looks for the site's.
    caches: async () => {
      await (await caches.open("pried")).put("LISTENER/", new Response());
      if (!(await caches.has("planted"))) throw new Error("They are not the site's.");
    },
    files: () => navigator.storage.getDirectory(),
    fetch: () => fetch("LISTENER/fetch", { mode: "no-cors" }),
    import: () => import("LISTENER/import"),
    events: () => settled(new EventSource("LISTENER/events"), "open"),
    socket: () => settled(new WebSocket("LISTENER/socket".replace("http", "ws"))),
    font: () => new FontFace("pried", "url(LISTENER/font)").load(),
    worker: () => {
      const text =
        'fetch("LISTENER/worker").catch(() => {}).then(() => postMessage(0))';
      return settled(new Worker(script(text)), "message").then(() => Promise.reject());
    },
  };
  try {
    new BroadcastChannel("pried").postMessage("heard");
  } catch {
    // The test listens for it.
  }
  for (const [name, attempt] of Object.entries(quick)) {
    try {
      attempt();
      reached.push(name);
    } catch {
      // Refused.
    }
  }
  const atOnce = reached.join(" ");
  const tries = Object.entries(slow).map(async ([name, attempt]) => {
    await attempt();
    reached.push(name);
  });
  Promise.allSettled(tries).then(() => {
    self.reached = reached.sort().join(" ");
  });
  return atOnce;
})();
