import { mdiChartBar } from "@mdi/js";
import { css, html } from "lit";
import { state } from "lit/decorators.js";
import { choices, element } from "../parts";
import { Query } from "../query";
import type { UsageDay } from "../shapes";
import { base } from "../styles";
import { View } from "../view";

/** Turns answered with and without a model, day by day. */
@element("keepsake-usage")
export class Usage extends View {
  static override styles = [
    base,
    css`
      .share {
        font-size: 2.2em;
        line-height: 1.1;
      }
      .bars {
        display: flex;
        gap: 1%;
        height: 120px;
        border-bottom: 1px solid var(--line);
      }
      .bars.long {
        gap: 1px;
      }
      .bars div {
        display: flex;
        flex: 1;
        flex-direction: column;
        justify-content: flex-end;
      }
      .bars .with {
        border-radius: 3px 3px 0 0;
      }
      .with {
        background: color-mix(in srgb, var(--quiet) 40%, transparent);
      }
      .without {
        background: var(--primary-color);
      }
      .axis {
        justify-content: space-between;
        margin-top: -8px;
      }
    `,
  ];

  @state() private days = 7;
  private readonly usage = new Query<{ days: UsageDay[] }>(this, "rules/usage", ["turns"], () => ({
    days: this.days,
  }));

  protected override render() {
    const spans = [7, 30, 90].map((count): [number, string] => [
      count,
      this.say("days", { count }),
    ]);
    return html`<section class="card">
      <h2>${this.say("usage.heading")}</h2>
      ${choices(this.say("show"), spans, this.days, (days) => (this.days = days))}
      ${this.result(this.usage, ({ days }) => this.chart(days))}
    </section>`;
  }

  private chart(days: UsageDay[]) {
    const { words } = this;
    const without = days.reduce((sum, day) => sum + day.without_model, 0);
    const total = days.reduce((sum, day) => sum + day.with_model, without);
    if (!total) return this.empty(mdiChartBar, "usage.none", this.say("usage.none_next"));
    const most = Math.max(...days.map((day) => day.with_model + day.without_model));
    const summary = this.say("usage.summary", { without, total });
    const bar = ({ date, with_model, without_model }: UsageDay) =>
      html`<div
        title=${this.say("usage.day", { day: words.date(date), with_model, without_model })}
      >
        <i class="with" style="height: ${(100 * with_model) / most}%"></i>
        <i class="without" style="height: ${(100 * without_model) / most}%"></i>
      </div>`;
    return html`<div>
        <p class="share">${words.number(without / total, { style: "percent" })}</p>
        <p class="quiet">${summary}</p>
      </div>
      <div class="bars ${days.length > 30 ? "long" : ""}" role="img" aria-label=${summary}>
        ${days.map(bar)}
      </div>
      <div class="legend axis">
        <span>${words.date(days[0]!.date)}</span><span>${words.day(days.at(-1)!.date)}</span>
      </div>
      <div class="legend">
        <span><i class="without"></i>${this.say("usage.without")}</span>
        <span><i class="with"></i>${this.say("usage.with")}</span>
      </div>`;
  }
}
