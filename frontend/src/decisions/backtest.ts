import { css, html, nothing } from "lit";
import type { Backtest } from "../shapes";
import { addDays, type Wording } from "../wording";

export const backtestStyles = css`
  figure {
    display: grid;
    gap: 8px;
    padding: 12px;
    border-radius: 8px;
    background: var(--wash);
  }
  .replay {
    display: flex;
    gap: 3px;
    color: var(--quiet);
    font-size: 11px;
  }
  .replay > div {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
  .replay > .hours {
    flex: none;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    height: 112px;
    padding-inline-end: 4px;
    text-align: end;
    line-height: 1;
  }
  .track {
    position: relative;
    height: 112px;
    margin-bottom: 2px;
    border-radius: 4px;
    background: var(--card);
  }
  .track i {
    position: absolute;
    left: 50%;
    translate: -50% -50%;
  }
  i.run {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--primary-color);
  }
  i.hand {
    width: 14px;
    height: 14px;
    border: 2px solid var(--warning-color);
    border-radius: 50%;
  }
  .legend i {
    vertical-align: middle;
  }
`;

/** A column for each day, from midnight at the top, with a mark for each run. */
export function backtestChart(words: Wording, backtest: Backtest) {
  const { text, replayed, start, end, runs, manual } = backtest;
  const heading = html`<figcaption>
    <strong>${words.say("backtest.heading")}</strong>
    <p class="text">${text}</p>
  </figcaption>`;
  if (!replayed || !(runs.length || manual.length)) return html`<figure>${heading}</figure>`;

  const days: string[] = [];
  for (let day = words.dateOf(start); day <= words.dateOf(end); day = addDays(day, 1))
    days.push(day);
  const marks = [
    ...manual.map((at) => ({ at, kind: "hand" })),
    ...runs.map(({ at }) => ({ at, kind: "run" })),
  ].map((mark) => ({ ...mark, day: words.dateOf(mark.at) }));
  const column = (day: string) =>
    html`<div>
      <div class="track">
        ${marks
          .filter((mark) => mark.day === day)
          .map(
            ({ at, kind }) =>
              html`<i
                class=${kind}
                style="top: ${words.partOfDay(at) * 100}%"
                title=${words.moment(at)}
              ></i>`,
          )}
      </div>
      ${Number(day.slice(8))}
    </div>`;
  return html`<figure>
    ${heading}
    <div class="replay" role="img" aria-label=${text}>
      <div class="hours">${[0, 12, 24].map((hour) => html`<span>${words.hour(hour)}</span>`)}</div>
      ${days.map(column)}
    </div>
    <div class="legend">
      <span><i class="run"></i>${words.say("backtest.run")}</span>
      ${manual.length ? html`<span><i class="hand"></i>${words.say("backtest.by_hand")}</span>` : nothing}
    </div>
  </figure>`;
}
