// What this browser can do, as too-old.js found.

const lack = document.documentElement.getAttribute("data-lacks");

/** Without Python, stored work can still be exported. */
export const canRunScripts = lack !== "scripts";
export const canRunPython = !lack;
