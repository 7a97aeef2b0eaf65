// The languages of the pages. docs/architecture.md says how to add one.

/** English comes first, and stands in for any message that another lacks. */
export const LANGUAGES = [
  { code: "en", ownName: "English", direction: "ltr" },
  { code: "es", ownName: "Español", direction: "ltr" },
  { code: "de", ownName: "Deutsch", direction: "ltr" },
  { code: "fr", ownName: "Français", direction: "ltr" },
  { code: "ru", ownName: "Русский", direction: "ltr" },
  { code: "zh", ownName: "中文", direction: "ltr" },
  { code: "fa", ownName: "فارسی", direction: "rtl" },
];
