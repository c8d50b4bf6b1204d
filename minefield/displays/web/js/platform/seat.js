// What a page of a SCORM package knows of the launch that it is inside.
import { tr } from "../shell/words.js";

/** @typedef {import("../work/roster.js").Learner} Learner */

const PREFIX = "pupil-";

/** The SCORM version of the package that this page is in, which scorm.py writes. */
export const packagedAs = globalThis.document
  ?.querySelector("meta[name=minefield-scorm]")
  ?.getAttribute("content");

/** The id under which a device keeps a pupil's work. @param {string} platformsId */
export const idFor = (platformsId) => PREFIX + encodeURIComponent(platformsId);

/** @param {string} id a learner's */
export const isPupil = (id) => id.startsWith(PREFIX);

/** The launch page calls this before it opens any other. @param {Learner} pupil */
export const seat = (pupil) => Reflect.set(window, "minefieldPupil", pupil);

/** @returns {Learner | undefined} */
function findPupil() {
  for (const look of [() => window.parent, () => window.opener?.parent]) {
    try {
      const found = look()?.minefieldPupil;
      if (found) return structuredClone(found);
    } catch {
      // That window is another site's.
    }
  }
  return undefined;
}

/** Whom the learning platform launched the course for. */
export const pupil = packagedAs ? findPupil() : undefined;

/** A page that was opened in a tab of its own cannot know who is there. */
export const isAdrift = Boolean(packagedAs) && !pupil;

export const ADRIFT = tr(
  "This tab is not connected to your learning platform, so nothing here is saved. " +
    "To do your work, open the course from the platform.",
);
