// The game so far, with the learner's functions in it.
import { button, make, one } from "../shell/dom.js";
import { tr } from "../shell/words.js";
import { takeChoices } from "./changes.js";
import { Stage } from "./stage.js";

const USES = {
  // Translators: these three choose whose function the game uses.
  passed: tr("Mine, as it passed"),
  draft: tr("My latest draft"),
  reference: tr("The course's"),
};

/** @param {HTMLElement} box @param {import("../shell/context.js").Sitting} context */
export function setUpGame(box, context) {
  const { store, signal } = context;
  const exercises = (box.dataset.exercises ?? "").split(" ");
  const written = () =>
    exercises
      .flatMap((name) => store.find("task", name) ?? [])
      .filter(({ draft, passed }) => draft ?? passed);
  const inUse = () =>
    JSON.stringify(written().flatMap((record) => sourceOf(record) ?? []));
  const summary = make("p", { class: "game-summary" });
  const choices = make("div", { class: "game-choices" });
  const picker = make(
    "details",
    {},
    make("summary", {}, tr("Choose whose functions run")),
  );
  picker.append(choices);
  const stage = new Stage(context, one(box, ".game-stage"), () => {
    // Translators: a button that starts a game.
    start.textContent = tr("Play");
  });
  let playing = "";
  const play = async (takeFocus = true, records = store.records) => {
    playing = inUse();
    const result = await stage.start(
      "play",
      { unit: box.dataset.unit, records },
      takeFocus,
    );
    summary.innerHTML = result.summary ?? "";
    start.textContent = stage.screen ? tr("Restart") : tr("Play");
  };
  const start = button(tr("Play"), play, "main");
  const numbers = () => store.records.filter(({ kind }) => kind === "number");
  const plain = button(tr("Play the course's game"), () => play(true, numbers()));
  picker.append(make("div", { class: "tools" }, plain));
  takeChoices(stage.element, context, () => play());
  one(box, ".screen").addEventListener("click", () => play());
  box.append(make("div", { class: "tools" }, start, summary), picker);

  let listed = "";
  let timer = 0;
  const refresh = () => {
    const list = JSON.stringify(written().map((r) => [r.name, !r.passed, r.use]));
    const isEdited = store.records.some((r) => r.kind === "listing" && r.draft);
    picker.hidden = written().length === 0 && !isEdited;
    if (list !== listed) {
      const focused = choices.querySelector(":focus")?.getAttribute("name");
      choices.replaceChildren(...written().map((record) => choice(record, store)));
      if (focused) one(choices, `[name="${focused}"]`).focus();
      listed = list;
    }
    // A draft changes with each key, so wait for a pause before starting again.
    clearTimeout(timer);
    if (stage.screen && playing !== inUse()) timer = setTimeout(() => play(false), 500);
  };
  store.addEventListener("change", refresh, { signal });
  refresh();
}

/** @param {import("../work/record.js").Work} record */
function sourceOf({ use = "passed", draft, passed }) {
  return { passed, draft }[use];
}

/** @param {import("../work/record.js").Work} record @param {import("../work/store.js").Store} store */
function choice({ name, passed, use = "passed" }, store) {
  const options = Object.entries(USES)
    .filter(([value]) => passed || value !== "passed")
    .map(([value, label]) => make("option", { value }, label));
  const select = make("select", { name }, ...options);
  select.value = use === "passed" && !passed ? "reference" : use;
  select.onchange = () => store.update("task", name, { use: select.value });
  return make("label", {}, make("code", {}, name), select);
}
