// "My work": whose it is, and how to carry it to another device.
import { openDialog } from "../shell/dialog.js";
import { all, button, make, showTrouble } from "../shell/dom.js";
import { exportWork, importWork, learnerNamed } from "./transfer.js";

const LONGEST_NAME = "60";

/** @typedef {import("../shell/context.js").Context} Context */

/** @param {Context} context */
export function offerMyWork(context) {
  const { store } = context;
  const openers = all(document, ".my-work").map((place) =>
    place.appendChild(button("My work", () => openMyWork(context))),
  );
  for (const place of all(document, ".export-work")) {
    place.append(button("Export my work", () => exportWork(store)));
  }
  const refresh = () => {
    const { name } = store.learner;
    for (const opener of openers) {
      opener.textContent = name ? `My work: ${name}` : "My work";
    }
  };
  store.addEventListener("change", refresh);
  refresh();
}

/** @param {Context} context */
function openMyWork(context) {
  const { store } = context;
  const news = make("div", { role: "status" });
  const name = make("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  });
  const select = make("select");
  const switcher = make("label", {}, "Switch learner ", select);
  const file = make("input", { type: "file", hidden: "" });
  const refresh = () => {
    const options = store.learners.map(({ id, name }) =>
      make("option", { value: id }, name || "(no name yet)"),
    );
    select.replaceChildren(...options);
    select.value = store.learner.id;
    switcher.hidden = options.length < 2;
    name.value = store.learner.name;
  };
  /** @param {() => Promise<(Node | string)[]>} action */
  const telling = (action) => async () => {
    try {
      news.replaceChildren(...(await action()));
      refresh();
    } catch (error) {
      showTrouble(news, error);
    }
  };
  const rename = telling(async () => {
    const wanted = name.value.trim();
    const other = learnerNamed(wanted, store);
    if (!wanted) throw new Error("Type a name first.");
    if (other && other.id !== store.learner.id) {
      throw new Error(`${wanted} is on this device already. Switch to them instead.`);
    }
    await store.become({ ...store.learner, name: wanted });
    return [`This work now belongs to ${wanted}.`];
  });
  const add = telling(async () => {
    const nameless = learnerNamed("", store);
    if (nameless && store.recordsOf(nameless.id).size > 0) {
      await store.become(nameless);
      throw new Error(
        "First give a name to the work that is here, so that it can be found.",
      );
    }
    await (nameless ? store.become(nameless) : store.addLearner(""));
    name.focus();
    return ["A fresh start. Type your name above."];
  });
  const erase = telling(async () => {
    const owner = store.learner.name || "this learner";
    if (!confirm(`Erase all the work of ${owner} from this device?`)) return [];
    await store.removeLearner();
    return [`The work of ${owner} is erased.`];
  });
  select.onchange = telling(async () => {
    await store.become(
      store.learners.find(({ id }) => id === select.value) ?? store.learner,
    );
    return [`Switched to ${store.learner.name || "the learner with no name"}.`];
  });
  file.onchange = telling(async () => {
    const [chosen] = file.files ?? [];
    news.replaceChildren("Reading the file…");
    return (chosen ? importWork(chosen, context) : Promise.resolve([])).finally(() => {
      file.value = "";
    });
  });
  name.onkeydown = (event) => void (event.key === "Enter" && rename());
  /** @param {Node[]} parts */
  const row = (...parts) => make("div", { class: "tools" }, ...parts);
  refresh();
  openDialog(
    "My work",
    make(
      "p",
      {},
      "Your work is saved in this browser as you type. It is not sent anywhere.",
    ),
    row(make("label", {}, "Your name ", name), button("Save name", rename)),
    make("h3", {}, "Take it with you"),
    make(
      "p",
      {},
      "School computers are often wiped. Keep an exported file somewhere safe.",
    ),
    row(
      button("Export", () => exportWork(store), "main"),
      button("Import", () => file.click()),
      file,
    ),
    make("h3", {}, "Sharing this computer?"),
    row(switcher, button("New learner", add), button("Erase this learner", erase)),
    news,
  );
}
