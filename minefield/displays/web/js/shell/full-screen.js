// A button that gives the page the whole screen, where the browser allows that.
import { button } from "./dom.js";

export function fullScreenButton() {
  const element = button("Full screen", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  element.hidden = !document.fullscreenEnabled;
  return element;
}
