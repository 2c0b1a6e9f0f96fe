// Sizes and times, in the reader's language and time zone.
import { locale, t } from "./i18n.js";

const rounded = (value, digits) => value.toLocaleString(locale, { maximumFractionDigits: digits });

export function bytes(count) {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(count, 1)) / 3));
  return `${rounded(count / 1000 ** power, power > 1 ? 1 : 0)} ${["B", "kB", "MB", "GB"][power]}`;
}

export function duration(milliseconds) {
  if (milliseconds < 999.5) return t("milliseconds", { value: Math.round(Math.max(milliseconds, 0)) });
  if (milliseconds < 59_950) return t("seconds", { value: rounded(milliseconds / 1000, 1) });
  const seconds = Math.round(milliseconds / 1000);
  return t("minutes", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export const moment = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
