"""Tell one start of Python from another, and look at the snapshots that are kept."""

import re
from typing import NamedTuple

# Each ordinary start hashes strings in a new way, and a snapshot keeps its own.
# This is at the top level, which a check does not seed.
REVEAL = """import random, sys
seen = hash("start"), random.getrandbits(60), hasattr(sys, "is_used")
sys.is_used = True
raise Exception("SEEN", *seen)"""
# Gives each one's checksum, after running a statement that changes `snapshot`.
SNAPSHOTS = """async (change) => {
  const result = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const all = await indexedDB.databases();
  const found = all.find(({ name }) => name.startsWith("minefield-snapshots"));
  if (!found) return [];
  const database = await result(indexedDB.open(found.name));
  const table = () =>
    database.transaction("snapshots", "readwrite").objectStore("snapshots");
  const sums = [];
  for (const key of await result(table().getAllKeys())) {
    const snapshot = await result(table().get(key));
    sums.push(snapshot.checksum);
    if (typeof change !== "string") continue;
    new Function("snapshot", change)(snapshot);
    await result(table().put(snapshot, key));
  }
  await result(table().count());
  database.close();
  return sums;
}"""


class Seen(NamedTuple):
    start: str
    mine: str
    is_used: bool


def seen_in(report):
    start, mine, used = re.search(r"'SEEN', (-?\d+), (\d+), (\w+)", report).groups()
    return Seen(start, mine, used == "True")


def wait_for_a_snapshot(page, other_than=None):
    for _ in range(300):
        if (kept := page.evaluate(SNAPSHOTS)) and kept != other_than:
            return kept
        page.wait_for_timeout(100)
    raise AssertionError("no snapshot was kept")
