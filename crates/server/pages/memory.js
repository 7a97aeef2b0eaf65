// What the browser remembers for this server. It forgets where storage is switched off.
/** @import { Identity } from "./types" */

/** @param {string} key */
const scoped = (key) => `inarow ${new URL(".", location.href).pathname} ${key}`;

export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(scoped(key));
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: string) => boolean} */
  set(key, value) {
    try {
      localStorage.setItem(scoped(key), value);
      return true;
    } catch {
      return false;
    }
  },
  /** Removes all that holds `secret`, or is filed under it. @param {string} secret */
  forget(secret) {
    try {
      for (const [key, value] of Object.entries(localStorage))
        if (`${key} ${value}`.includes(secret)) localStorage.removeItem(key);
    } catch {
      // Then nothing was kept.
    }
  },
};

/** Whoever is signed in on this browser. @returns {Identity} */
export const rememberedIdentity = () => JSON.parse(memory.get("identity") ?? "{}");
