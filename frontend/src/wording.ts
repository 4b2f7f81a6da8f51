import type { Hass } from "./hass";
import de from "./words/de.json";
import en from "./words/en.json";
import es from "./words/es.json";
import fr from "./words/fr.json";
import it from "./words/it.json";
import nl from "./words/nl.json";
import pl from "./words/pl.json";
import pt from "./words/pt-BR.json";
import zh from "./words/zh-Hans.json";

export type Key = keyof typeof en;
type Values = Record<string, string | number>;

const LANGUAGES: Record<string, Record<Key, string>> = { de, en, es, fr, it, nl, pl, pt, zh };
export const DAY = 86_400_000;

/** Move a date such as "2026-03-02" by whole days. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** Words, numbers and times in the user's language. Times are in the home's time zone. */
export class Wording {
  readonly language: string;
  private readonly words: Record<string, string>;
  private readonly formats = new Map<string, Intl.DateTimeFormat>();
  private readonly plurals: Intl.PluralRules;
  private readonly settings: Intl.DateTimeFormatOptions;

  constructor(hass: Hass) {
    const known = LANGUAGES[hass.language.split("-")[0]!];
    this.words = known ?? en;
    this.language = known ? hass.language : "en-GB";
    this.plurals = new Intl.PluralRules(this.language);
    const cycles = { "12": "h12", "24": "h23" } as const;
    this.settings = {
      timeZone: hass.config.time_zone,
      hourCycle: cycles[hass.locale.time_format as keyof typeof cycles],
    };
  }

  /** A message with `|` has forms for `count`: one, a few if the language has that, and the rest. */
  say(key: Key, values: Values = {}): string {
    const forms = this.words[key]!.split("|");
    const kind = this.plurals.select(Number(values.count));
    const form = kind === "one" ? forms[0] : kind === "few" ? forms[1] : undefined;
    return (form ?? forms.at(-1)!).replace(/{(\w+)}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** Name something that the server chose. What this bundle doesn't know is shown as it is. */
  name(group: string, item: string): string {
    return this.words[`${group}.${item}`] ?? item.replaceAll("_", " ");
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.language, options);
  }

  time(at: string): string {
    return this.format(at, { hour: "numeric", minute: "2-digit" });
  }

  /** Write a time of day such as "22:00". */
  clock(time: string): string {
    return this.format(`2024-01-01T${time}Z`, {
      hour: "numeric",
      minute: "2-digit",
      timeZone: "UTC",
    });
  }

  /** The home's date at a moment, as "2026-03-02". */
  dateOf(at: string | number = Date.now()): string {
    return this.format(at, { dateStyle: "short" }, "sv");
  }

  /** How far into the home's day a moment is, from 0 to 1. */
  partOfDay(at: string): number {
    const clock = this.format(at, { timeStyle: "short", hourCycle: "h23" }, "sv");
    return (Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3))) / 1440;
  }

  /** Write a date such as "2026-03-02". */
  date(date: string, options: Intl.DateTimeFormatOptions = {}): string {
    const year = date.slice(0, 4) === this.dateOf().slice(0, 4) ? undefined : "numeric";
    return this.format(date, { year, month: "short", day: "numeric", timeZone: "UTC", ...options });
  }

  /** The same, but the nearest days go by their names. */
  day(date: string, options?: Intl.DateTimeFormatOptions): string {
    const away = (Date.parse(date) - Date.parse(this.dateOf())) / DAY;
    const near = (["yesterday", "today", "tomorrow"] as const)[away + 1];
    return near ? this.say(near) : this.date(date, options);
  }

  moment(at: string): string {
    return this.say("moment", { day: this.day(this.dateOf(at)), time: this.time(at) });
  }

  /** Name a weekday. Monday is 0. */
  weekday(index: number): string {
    return this.format(addDays("2024-01-01", index), { weekday: "short", timeZone: "UTC" });
  }

  hour(hour: number): string {
    return this.format(Date.UTC(2024, 0, 1, hour), { hour: "numeric", timeZone: "UTC" });
  }

  private format(at: string | number, options: Intl.DateTimeFormatOptions, language?: string) {
    const key = JSON.stringify(options);
    if (!this.formats.has(key)) {
      const all = { ...this.settings, ...options };
      this.formats.set(key, new Intl.DateTimeFormat(language ?? this.language, all));
    }
    const moment = new Date(at);
    return Number.isNaN(moment.getTime()) ? String(at) : this.formats.get(key)!.format(moment);
  }
}
