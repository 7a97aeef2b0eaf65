// The part of Fluent's syntax that the pages use: `{ $name }`, and choices with one line each.

const MESSAGE = /^([\w-]+) = (.*(?:\n .*)*)/gm;
const CHOICE = /\{ \$(\w+) ->\n([^]*?)\n +\}/g;
const VARIANT = /^ +(\*?)\[(\w+)\] (.*)$/gm;
export const PLACEHOLDER = /\{ \$(\w+) \}/g;

/** Each message's pattern, by its key. @type {(source: string) => Map<string, string>} */
export const parse = (source) =>
  new Map([...source.matchAll(MESSAGE)].map(([, key, pattern]) => [key, pattern]));

/**
 * A choice goes by the exact value, then by its plural form, and then to the starred variant.
 * @type {(pattern: string, args: Record<string, string | number>, plurals: Intl.PluralRules) => string}
 */
export function format(pattern, args, plurals) {
  const chosen = pattern.replace(CHOICE, (_, name, lines) => {
    const variants = [...lines.matchAll(VARIANT)];
    const named = (/** @type {string} */ key) => variants.find((variant) => variant[2] === key);
    const variant =
      named(String(args[name])) ??
      named(plurals.select(Number(args[name]))) ??
      variants.find(([, star]) => star);
    return variant?.[3] ?? "";
  });
  // In one pass, so that braces in a name stay text.
  return chosen.replace(PLACEHOLDER, (whole, name) => String(args[name] ?? whole));
}
