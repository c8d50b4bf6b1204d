// A button that gives the page the whole screen, where the browser allows that.
import { button } from "./dom.js";
import { tr } from "./words.js";

export function fullScreenButton() {
  const element = button(tr("Full screen"), () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  element.hidden = !document.fullscreenEnabled;
  return element;
}
