import {
  mdiAlertCircleOutline,
  mdiBookmarkOutline,
  mdiChevronLeft,
  mdiChevronRight,
  mdiHomeOutline,
  mdiLockOutline,
  mdiMessageOutline,
  mdiTimelineClockOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { choices, element, icon, iconButton, valueOf, type Tone } from "../parts";
import { Query } from "../query";
import type { Entry } from "../shapes";
import { base } from "../styles";
import { View } from "../view";
import { addDays } from "../wording";

const PAGE = 15;
const SHORT_LENGTH = 240;
const SHORT_LINES = 4;
const KINDS: Record<Entry["kind"], [Tone, string]> = {
  event: ["plain", mdiHomeOutline],
  interaction: ["accent", mdiMessageOutline],
  memory: ["good", mdiBookmarkOutline],
  error: ["bad", mdiAlertCircleOutline],
};

@element("keepsake-timeline")
export class Timeline extends View {
  static override styles = [
    base,
    css`
      li {
        position: relative;
        display: flex;
        gap: 12px;
        padding-bottom: 12px;
      }
      li:not(:last-child)::before {
        content: "";
        position: absolute;
        inset: 34px auto 2px 15px;
        border-left: 2px solid var(--line);
      }
      li > div {
        padding-top: 6px;
      }
      .stamp {
        float: inline-end;
        gap: 4px;
        margin-inline-start: 12px;
      }
      .lock {
        display: flex;
      }
      .lock .icon {
        width: 14px;
        height: 14px;
      }
      input {
        min-height: 36px;
        padding: 4px 8px;
      }
      .days {
        gap: 0;
        margin-inline-end: -8px;
      }
      .more {
        min-height: 32px;
        margin-inline-start: -10px;
      }
      time {
        white-space: nowrap;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  /** Unset for today, so that the page moves on at midnight. */
  @state() private date?: string;
  @state() private kind?: string;
  @state() private offset = 0;
  /** The long entries that are shown whole. */
  @state() private opened: string[] = [];
  private readonly day = new Query<{
    date: string;
    today: string;
    entries: Entry[];
    total: number;
  }>(this, "day", ["day", "memories"], () => ({
    date: this.date,
    kind: this.kind,
    offset: this.offset,
    limit: PAGE,
  }));

  protected override render() {
    const today = this.day.value?.today ?? this.words.dateOf();
    const date = this.date ?? today;
    const show = (day: string) => {
      this.date = day < today ? day : undefined;
      this.offset = 0;
    };
    const go = (days: number) => () => show(addDays(date, days));
    const picked = (event: Event) => {
      // A year that is still being typed is out of range.
      if ((event.target as HTMLInputElement).validity.valid) show(valueOf(event));
    };
    const kinds = Object.keys(KINDS).map((kind): [string, string] => [
      kind,
      this.words.name("kind", kind),
    ]);
    return html`<section class="card">
      <div class="row wrap">
        <h2 style="flex: auto" aria-live="polite">${this.words.day(date, { weekday: "long" })}</h2>
        <div class="row days">
          ${iconButton(mdiChevronLeft, this.say("today.day_before"), go(-1))}
          <input
            type="date"
            required
            min="2000-01-01"
            max=${today}
            aria-label=${this.say("today.pick_day")}
            .value=${date}
            @change=${picked}
          />
          ${iconButton(mdiChevronRight, this.say("today.day_after"), date < today && go(1))}
        </div>
      </div>
      ${choices<string | undefined>(
        this.say("show"),
        [[undefined, this.say("all")], ...kinds],
        this.kind,
        (kind) => {
          this.kind = kind;
          this.offset = 0;
        },
      )}
      ${this.result(this.day, ({ entries, total }) =>
        total
          ? html`<ol>
                ${entries.map((entry) => this.entry(entry))}
              </ol>
              ${this.pager(this.offset, PAGE, total, (to) => (this.offset = to))}`
          : this.empty(
              mdiTimelineClockOutline,
              "today.no_entries",
              this.say("today.no_entries_next"),
            ),
      )}
    </section>`;
  }

  private entry({ id, time, kind, text, speaker, reply, person }: Entry) {
    const [tone, path] = KINDS[kind];
    const isLong = [text, reply ?? ""].some(
      (each) => each.length > SHORT_LENGTH || each.split("\n").length > SHORT_LINES,
    );
    const isOpen = this.opened.includes(id);
    const clamp = isLong && !isOpen ? "clamp" : "";
    const flip = () =>
      (this.opened = isOpen ? this.opened.filter((each) => each !== id) : [...this.opened, id]);
    return html`<li>
      <span class="badge ${tone}" role="img" aria-label=${this.words.name("kind", kind)}
        >${icon(path)}</span
      >
      <div class="grow">
        <span class="row stamp">
          ${person ? html`<span class="quiet lock" role="img" aria-label=${this.say("private")} title=${this.say("private")}>${icon(mdiLockOutline)}</span>` : nothing}
          <time class="quiet" datetime=${time}>${this.words.time(time)}</time>
        </span>
        <p class="text ${clamp}">${speaker ? this.say("said", { speaker, text }) : text}</p>
        ${reply ? html`<p class="text quiet ${clamp}">${reply}</p>` : nothing}
        ${isLong ? html`<button class="flat more" aria-expanded=${isOpen} @click=${flip}>${this.say(isOpen ? "show_less" : "show_all")}</button>` : nothing}
      </div>
    </li>`;
  }
}
