import { mdiCalendarClockOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { chip, dotted, element } from "../parts";
import { Query } from "../query";
import type { Habit } from "../shapes";
import { base } from "../styles";
import { View } from "../view";

const PAGE = 6;
const HOURS = [...Array(24).keys()];
const WEEKDAYS = [...Array(7).keys()];

@element("keepsake-habits")
export class Habits extends View {
  static override styles = [
    base,
    css`
      .map {
        display: grid;
        grid-template-columns: auto repeat(24, minmax(0, 1fr));
        gap: 2px;
        align-items: center;
        color: var(--quiet);
        font-size: 11px;
      }
      .map span {
        padding-inline-end: 4px;
        white-space: nowrap;
      }
      .map .hour {
        grid-column: span 6;
      }
      .map i {
        height: 18px;
      }
      i {
        border-radius: 3px;
        background: color-mix(in srgb, var(--primary-color) var(--heat), var(--wash));
      }
      .legend {
        justify-content: flex-end;
        gap: 3px;
      }
      .legend i {
        margin: 0;
      }
      .sure {
        display: flex;
        flex: none;
        width: 56px;
        height: 6px;
        margin-top: 8px;
        border-radius: 3px;
        background: var(--line);
      }
      .sure b {
        border-radius: inherit;
        background: var(--primary-color);
      }
      li a {
        display: block;
        width: fit-content;
        margin: -8px 0 8px;
        position: relative;
        font-size: 0.93em;
      }
    `,
  ];

  @state() private chosen?: string;
  @state() private offset = 0;
  private readonly found = new Query<{ habits: Habit[]; days_recorded: number }>(
    this,
    "habits/list",
    ["learning"],
  );

  protected override render() {
    return html`<section class="card">
      <h2>${this.say("habits.heading")}</h2>
      ${this.result(this.found, ({ habits, days_recorded }) =>
        habits.length
          ? this.habits(habits)
          : this.empty(
              mdiCalendarClockOutline,
              "habits.none",
              this.say("habits.none_next", { count: days_recorded }),
            ),
      )}
    </section>`;
  }

  private habits(habits: Habit[]) {
    const chosen = habits.filter(({ id }) => id === this.chosen);
    return html`<p class="quiet text">${chosen[0]?.text ?? this.say("habits.help")}</p>
      ${this.heatMap(chosen.length ? chosen : habits)}
      <ul>
        ${habits.slice(this.offset, this.offset + PAGE).map((habit) => this.habit(habit))}
      </ul>
      ${this.pager(this.offset, PAGE, habits.length, (to) => (this.offset = to))}`;
  }

  private heatMap(habits: Habit[]) {
    const { words } = this;
    const grid = WEEKDAYS.map((day) =>
      HOURS.map((hour) => habits.reduce((sum, { grid }) => sum + (grid[day]?.[hour] ?? 0), 0)),
    );
    const most = Math.max(1, ...grid.flat());
    const peak = Math.max(0, grid.flat().indexOf(most));
    const when = (day: number, hour: number) => `${words.weekday(day)} ${words.hour(hour)}`;
    const heat = (share: number) => `--heat: ${share ? Math.round(25 + 75 * share) : 0}%`;
    const cell = (count: number, day: number, hour: number) =>
      html`<i
        style=${heat(count / most)}
        title=${dotted(when(day, hour), this.say("times", { count }))}
      ></i>`;
    return html`<div
        class="map"
        role="img"
        aria-label=${this.say("habits.map", { when: when(Math.floor(peak / 24), peak % 24) })}
      >
        ${grid.map((counts, day) => html`<span>${words.weekday(day)}</span>${counts.map((count, hour) => cell(count, day, hour))}`)}
        <span></span
        >${[0, 6, 12, 18].map((hour) => html`<span class="hour">${words.hour(hour)}</span>`)}
      </div>
      <div class="legend" aria-hidden="true">
        ${this.say("habits.less")}
        ${[0, 0.1, 0.5, 1].map((share) => html`<i style=${heat(share)}></i>`)}
        ${this.say("habits.more")}
      </div>`;
  }

  private habit({ id, text, evidence, hits, chances, last_seen, status, proposal_id }: Habit) {
    const isChosen = id === this.chosen;
    const seen = last_seen && this.say("habits.last_seen", { day: this.words.date(last_seen) });
    return html`<li>
      <button
        class="item"
        aria-pressed=${isChosen}
        @click=${() => (this.chosen = isChosen ? undefined : id)}
      >
        <span class="grow">
          <span class="text block">${text}</span>
          <span class="quiet">${dotted(evidence, seen)}</span>
        </span>
        ${status === "fading" ? chip(this.say("habits.fading")) : nothing}
        <span class="sure" aria-hidden="true"
          ><b style="width: ${(100 * hits) / chances}%"></b
        ></span>
      </button>
      ${
        proposal_id && this.home.overview.admin
          ? html`<a href="/keepsake/decisions?proposal=${encodeURIComponent(proposal_id)}"
              >${this.say("habits.proposal")}</a
            >`
          : nothing
      }
    </li>`;
  }
}
