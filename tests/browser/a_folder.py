"""A folder for the marking page to watch. No test can work the browser's own picker."""

FOLDER = """async () => {
  const top = await navigator.storage.getDirectory();
  const folder = await top.getDirectoryHandle("9B", { create: true });
  window.showDirectoryPicker = async () => folder;
  window.saveInFolder = async (name, text) => {
    const file = await folder.getFileHandle(name, { create: true });
    const stream = await file.createWritable();
    await stream.write(text);
    await stream.close();
  };
}"""


def save_in_folder(page, name, text):
    page.evaluate("([name, text]) => saveInFolder(name, text)", [name, text])


def watch(page, files):
    page.evaluate(FOLDER)
    for name, text in files.items():
        save_in_folder(page, name, text)
    page.get_by_role("button", name="Watch a folder").click()
