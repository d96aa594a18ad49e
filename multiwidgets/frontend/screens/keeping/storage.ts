/** Work kept in this browser, so that it outlives its Python. docs/formats.md has the format. */

import { type DBSchema, openDB } from "idb";
import type { Entry } from "../../types";
import { tabMemory } from "../memory";
import { folded, type Stored } from "./entries";
import { forgetOld, isOld, oldEntries, restoreOld } from "./migrations";

interface Schema extends DBSchema {
  work: { key: string; value: Stored; indexes: { place: string; child: string } };
}

let opened: ReturnType<typeof open> | undefined;

async function open() {
  const database = await openDB<Schema>("multiwidgets", 1, {
    upgrade(fresh) {
      const work = fresh.createObjectStore("work", { keyPath: "id" });
      work.createIndex("place", "place");
      work.createIndex("child", "child");
    },
    // A newer release, or the browser's own clearing, must not wait for this tab.
    blocking() {
      database.close();
      opened = undefined;
    },
    terminated() {
      opened = undefined;
    },
  });
  return database;
}

function database() {
  opened ??= open();
  return opened;
}

/** Storage may be switched off, and then there is nothing in it. */
async function found(index?: "place" | "child", key?: string) {
  try {
    const db = await database();
    return await (index ? db.getAllFromIndex("work", index, key) : db.getAll("work"));
  } catch {
    return [];
  }
}

const newestFirst = (entries: Stored[]) => entries.sort((a, b) => b.saved - a.saved);

export const allEntries = async () => newestFirst([...(await found()), ...oldEntries()]);

/** The entries of one cell or page. `wasHere` picks those of version 1 by their key. */
export async function entriesAt(place: string, wasHere: (key: string) => boolean) {
  const old = oldEntries().filter(({ key }) => wasHere(key));
  return newestFirst([...(await found("place", place)), ...old]);
}

/** One child's practice under all her names, from any notebook or page of this site. */
export async function townOf(names: string[]) {
  const keys = names.map(folded);
  const old = oldEntries().filter(({ child }) => child && keys.includes(child));
  const stored = await Promise.all(keys.map((key) => found("child", key)));
  return newestFirst([...stored.flat(), ...old]);
}

/** The name of each child who has practised here. */
export async function townsfolk() {
  const names = oldEntries().flatMap(({ child, names }) => (child ? names[0] : []));
  try {
    const index = (await database()).transaction("work").store.index("child");
    for await (const { value } of index.iterate(null, "nextunique")) names.push(value.names[0]);
  } catch {
    // Storage is switched off.
  }
  return names;
}

/** How many lines of an entry this tab has cleared, which Python still has. */
const clearedLines = (id: string) => `multiwidgets:cleared:${id}`;

export const wasCleared = (id: string) => tabMemory.get(clearedLines(id)) !== null;

/** Store an entry, and say whether that worked. No other is dropped to make room. */
export async function keep(entry: Entry) {
  const [headings, ...lines] = entry.answers;
  const answers = [headings, ...lines.slice(Number(tabMemory.get(clearedLines(entry.id))))];
  const child = entry.kind === "practice" && entry.names[0] ? folded(entry.names[0]) : undefined;
  const { replaces } = entry;
  try {
    const { store, done } = (await database()).transaction("work", "readwrite");
    const write = async () => {
      await store.put({ ...entry, answers, child, saved: Date.now() });
      const before = replaces && (await store.get(replaces.id));
      // It stays if another tab has played on in it meanwhile.
      if (before && before.saved === replaces.saved) await store.delete(before.id);
    };
    await Promise.all([write(), done]);
  } catch {
    return false;
  }
  if (replaces) forgetOld(replaces.id, replaces.saved);
  return true;
}

/** Delete entries, and return the way to undo that. */
export async function forget(entries: Stored[]) {
  const marks = entries.map(({ id }) => tabMemory.get(clearedLines(id)));
  for (const [n, entry] of entries.entries()) {
    if (isOld(entry)) forgetOld(entry.id, entry.saved);
    else await (await database()).delete("work", entry.id);
    tabMemory.set(clearedLines(entry.id), `${Number(marks[n]) + entry.answers.length - 1}`);
  }
  return async () => {
    for (const [n, entry] of entries.entries()) {
      if (isOld(entry)) restoreOld(entry);
      else await (await database()).put("work", entry);
      tabMemory.set(clearedLines(entry.id), marks[n]);
    }
  };
}
