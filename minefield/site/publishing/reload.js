// `minefield serve` adds this to each page. It is never part of the built site.
const EVERY = 1500;
const mine = new URL(import.meta.url).searchParams.get("build");

setInterval(async () => {
  if (document.hidden) return;
  const response = await fetch("/.minefield/build").catch(() => undefined);
  if (response?.ok && (await response.text()) !== mine) location.reload();
}, EVERY);
