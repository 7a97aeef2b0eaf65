// What the browser remembers for this server. It forgets where storage is switched off.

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
};
