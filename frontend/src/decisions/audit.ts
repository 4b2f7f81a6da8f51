import { mdiHistory } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { chip, dotted, element } from "../parts";
import { Query } from "../query";
import type { AuditEntry } from "../shapes";
import { View } from "../view";
import { TONES } from "./proposal";

const PAGE = 10;

@element("keepsake-audit")
export class Audit extends View {
  @state() private offset = 0;
  private readonly trail = new Query<{ entries: AuditEntry[]; total: number }>(
    this,
    "proposals/audit",
    ["proposals", "memories"],
    () => ({ offset: this.offset, limit: PAGE }),
  );

  protected override render() {
    return html`<section class="card">
      <h2>${this.say("audit.heading")}</h2>
      ${this.result(this.trail, ({ entries, total }) =>
        total
          ? html`<ol class="list">
                ${entries.map((entry) => this.entry(entry))}
              </ol>
              ${this.pager(this.offset, PAGE, total, (to) => (this.offset = to))}`
          : this.empty(mdiHistory, "audit.none", this.say("audit.none_next")),
      )}
    </section>`;
  }

  private entry({ at, event, title, who, via, detail }: AuditEntry) {
    return html`<li>
      <p>
        ${chip(this.words.name("event", event), TONES[event])} <span class="text">${title}</span>
      </p>
      ${detail && event !== "proposed" ? html`<p class="quiet text">${detail}</p>` : nothing}
      <p class="quiet">
        ${dotted(who, via && this.words.name("source", via), this.words.moment(at))}
      </p>
    </li>`;
  }
}
