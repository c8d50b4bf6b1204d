// The files that a teacher chooses or drops, folders and all.

/** @typedef {{path: string, file: File | null}} Picked a null file could not be opened */

/** @param {HTMLInputElement} input @returns {Picked[]} */
export function chosenIn(input) {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** A spreadsheet among the pupils' folders may be a pupil's. @param {Picked} picked */
export const isTable = ({ path }) => /^[^/]+\.(csv|tsv|xlsx?|ods|numbers)$/i.test(path);

/** @param {DataTransfer} transfer @returns {Promise<Picked[]>} */
export async function droppedIn(transfer) {
  // The items are gone after the first await, so every walk starts before it.
  const walks = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(walks)).flat();
}

/** @param {any} entry a FileSystemEntry of either kind @returns {Promise<Picked[]>} */
async function walk(entry) {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      return [{ path, file: await new Promise((...ends) => entry.file(...ends)) }];
    }
    const reader = entry.createReader();
    const found = [];
    for (;;) {
      // A folder is read in batches, of about a hundred.
      const batch = await new Promise((...ends) => reader.readEntries(...ends));
      if (!batch.length) return found;
      found.push(...(await Promise.all(batch.map(walk))).flat());
    }
  } catch {
    return [{ path, file: null }];
  }
}

/** @param {Blob} blob @returns {Promise<string | null>} null if it cannot be read */
export function asBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(blob);
  });
}
