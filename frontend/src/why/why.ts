import {
  mdiAlertCircleOutline,
  mdiCommentQuestionOutline,
  mdiCreationOutline,
  mdiFlashOutline,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { memoryRow } from "../memory/row";
import "../memory/story";
import { dotted, element, facts, icon } from "../parts";
import { Query } from "../query";
import type { Memory, Trace, Turn } from "../shapes";
import { base } from "../styles";
import { View } from "../view";

const PAGE = 8;
/** In the order in which every turn tries them. */
const ROUTES = ["rule", "sentence", "trigger", "intent", "model"];

@element("keepsake-why")
export class Why extends View {
  static override styles = [
    base,
    css`
      @container (min-width: 820px) {
        .columns {
          grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
        }
      }
      #trace {
        scroll-margin-top: 72px;
      }
      .bubble {
        max-width: 85%;
        padding: 8px 14px;
        border-radius: 16px 16px 16px 4px;
        background: var(--wash);
        align-self: flex-start;
      }
      .bubble.said {
        align-self: flex-end;
        border-radius: 16px 16px 4px;
        background: color-mix(in srgb, var(--primary-color) 16%, transparent);
      }
      h3 {
        margin-top: 8px;
      }
      .route {
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
        color: var(--quiet);
        font-size: 0.93em;
      }
      .route li {
        padding: 2px 0;
      }
      .route li:not(:last-child)::after {
        content: "›";
        margin-inline: 6px 2px;
      }
      .route li[aria-current] {
        padding: 2px 10px;
        border-radius: 12px;
        background: var(--accent);
        color: var(--card);
      }
    `,
  ];

  @state() private chosen?: string;
  @state() private offset = 0;
  @state() private opened?: Memory;
  @query("#trace") private traceCard!: HTMLElement;

  private readonly turns = new Query<{ turns: Turn[]; total: number }>(
    this,
    "turns/list",
    ["turns", "memories"],
    () => ({ offset: this.offset, limit: PAGE }),
  );
  private readonly trace = new Query<Trace>(this, "turns/get", ["memories"], () =>
    this.shown ? { turn_id: this.shown } : null,
  );

  /** The chosen turn for as long as it is listed, and otherwise the first. */
  private get shown(): string | undefined {
    const turns = this.turns.value?.turns ?? [];
    return (turns.find(({ id }) => id === this.chosen) ?? turns[0])?.id;
  }

  protected override render() {
    return this.result(this.turns, ({ turns, total }) =>
      total
        ? html`<div class="columns">
              <section class="card">
                <h2>${this.say("why.turns")}</h2>
                <ol>
                  ${repeat(
                    turns,
                    ({ id }) => id,
                    (turn) => this.turn(turn),
                  )}
                </ol>
                ${this.pager(this.offset, PAGE, total, (to) => (this.offset = to))}
              </section>
              <section id="trace" class="card" tabindex="-1" aria-labelledby="heading">
                <h2 id="heading">${this.say("why.heading")}</h2>
                ${this.result(this.trace, (trace) => this.explanation(trace))}
              </section>
            </div>
            ${
              this.opened
                ? html`<keepsake-story
                    .home=${this.home}
                    .memory=${this.opened}
                    @closed=${() => (this.opened = undefined)}
                  ></keepsake-story>`
                : nothing
            }`
        : html`<section class="card">
            ${this.empty(mdiCommentQuestionOutline, "why.none", this.say("why.none_next"))}
          </section>`,
    );
  }

  private turn({ id, text, when, route, outcome }: Turn) {
    const [tone, path] =
      outcome !== "answered"
        ? ["careful", mdiAlertCircleOutline]
        : route === "model"
          ? ["accent", mdiCreationOutline]
          : ["good", mdiFlashOutline];
    const how =
      outcome === "answered" ? this.words.name("route", route) : this.say(`outcome.${outcome}`);
    const choose = () => {
      this.chosen = id;
      const isBelow =
        this.traceCard.getBoundingClientRect().left <= this.getBoundingClientRect().left;
      if (isBelow) this.traceCard.scrollIntoView();
    };
    return html`<li>
      <button class="item" aria-pressed=${id === this.shown} @click=${choose}>
        <span class="badge ${tone}">${icon(path)}</span>
        <span class="grow">
          <span class="text clamp">${text}</span>
          <span class="quiet">${dotted(this.words.moment(when), how)}</span>
        </span>
      </button>
    </li>`;
  }

  private explanation(trace: Trace) {
    const { words } = this;
    const { route, outcome, recalled, prompt } = trace;
    const tools = trace.tools.map(({ name, failed }) =>
      failed ? this.say("why.tool_failed", { name }) : name,
    );
    const tried = [...ROUTES.slice(0, Math.max(0, ROUTES.indexOf(route))), route];
    const steps = tried.map((step) => words.name("route", step));
    if (outcome !== "answered") steps.push(this.say(`outcome.${outcome}`));
    return html`<p class="quiet">
        ${dotted(trace.speaker, words.name("source", trace.channel), words.moment(trace.when))}
      </p>
      <p class="bubble said text">${trace.text}</p>
      ${trace.reply ? html`<p class="bubble text">${trace.reply}</p>` : nothing}
      <h3>${this.say("why.route")}</h3>
      <ol class="route">
        ${steps.map((step, index) => html`<li aria-current=${index === steps.length - 1 ? "step" : nothing}>${step}</li>`)}
      </ol>
      <p>
        ${outcome === "answered" ? words.name("route_help", route) : this.say(`outcome_help.${outcome}`)}
      </p>
      ${
        trace.agent || trace.tools.length
          ? facts([
              [this.say("why.agent"), trace.agent],
              [this.say("why.tools"), tools.join("\n")],
            ])
          : nothing
      }
      <h3>${this.say("why.recalled")}</h3>
      ${
        recalled.length
          ? html`<ul>
              ${recalled.map((memory) => memoryRow(this.home, memory, () => (this.opened = memory)))}
            </ul>`
          : html`<p class="quiet">${this.say("why.nothing_recalled")}</p>`
      }
      ${recalled.some(({ corrected }) => corrected) ? html`<p class="quiet">${this.say("why.corrected")}</p>` : nothing}
      <h3>${this.say("why.prompt")}</h3>
      ${prompt ? html`<pre>${prompt}</pre>` : html`<p class="quiet">${this.say("why.no_prompt")}</p>`}`;
  }
}
