// Addresses of the pages, which pass on the language and the spectators' key that this one has.

const query = new URLSearchParams(location.search);

/** The key of a private competition's spectators' link, if the page was opened with one. */
export const spectatorKey = query.get("spectator");

/**
 * `base` with a query, in which anything empty is left out.
 * @type {(base: string, parameters?: Record<string, string | number | null | undefined>, hash?: string) => string}
 */
export function pageAddress(base, parameters = {}, hash = "") {
  const all = Object.entries({ ...parameters, language: query.get("language") });
  const search = new URLSearchParams(
    all.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return `${base}${String(search) && `?${search}`}${hash}`;
}

/** @type {(id: number, key?: string | null) => string} */
export const competitionAddress = (id, key) => pageAddress("competition", { id, spectator: key });

/** @type {(game: number, key: string | null) => string} */
export const watchAddress = (game, key) => pageAddress("./", { spectator: key }, `#watch=${game}`);

export const homeAddress = pageAddress("./", { spectator: spectatorKey });
