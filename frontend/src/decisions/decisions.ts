import { mdiCheckAll, mdiHelpCircleOutline, mdiLockOutline, mdiWrenchOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { element, notice } from "../parts";
import { Query } from "../query";
import type { Proposal } from "../shapes";
import { View } from "../view";
import "./audit";
import "./proposal";

const PAGE = 10;
const OPEN = ["pending", "approved", "applying"];

@element("keepsake-decisions")
export class Decisions extends View {
  /** The proposal that a notification linked to. */
  @property({ attribute: false }) chosen: string | null = null;
  @state() private offset = 0;

  private readonly list = new Query<{ proposals: Proposal[]; include_missing: boolean }>(
    this,
    "proposals/list",
    ["proposals"],
    () => (this.home.overview.admin ? {} : null),
  );

  protected override render() {
    if (!this.home.overview.admin) {
      return html`<section class="card">
        ${this.empty(mdiLockOutline, "decisions.admins_only", this.say("decisions.admins_only_next"))}
      </section>`;
    }
    return html`<div class="columns">
      <div class="stack">
        ${this.result(this.list, ({ proposals, include_missing }) => this.proposals(proposals, include_missing))}
      </div>
      <keepsake-audit .home=${this.home}></keepsake-audit>
    </div>`;
  }

  private proposals(all: Proposal[], includeMissing: boolean) {
    const chosen = all.filter(({ id }) => id === this.chosen);
    const others = all.filter(({ id }) => id !== this.chosen);
    const open = [...chosen, ...others.filter(({ status }) => OPEN.includes(status))];
    const closed = others.filter(({ status }) => !OPEN.includes(status));
    const repairs = html`<a class="button" href="/config/repairs"
      >${this.say("decisions.open_repairs")}</a
    >`;
    const show = (proposals: Proposal[], full: boolean) =>
      repeat(
        proposals,
        ({ id }) => id,
        (proposal) =>
          html`<keepsake-proposal
            .home=${this.home}
            .proposal=${proposal}
            .full=${full}
          ></keepsake-proposal>`,
      );
    return html`${this.chosen && !chosen.length ? notice("plain", mdiHelpCircleOutline, this.say("decisions.gone")) : nothing}
    ${includeMissing && open.length ? notice("careful", mdiWrenchOutline, this.say("decisions.include_missing"), repairs) : nothing}
    ${
      open.length
        ? show(open, true)
        : html`<section class="card">
            ${this.empty(mdiCheckAll, "decisions.none", this.say("decisions.none_next"))}
          </section>`
    }
    ${closed.length ? html`<h2>${this.say("decisions.earlier")}</h2>` : nothing}
    ${show(closed.slice(this.offset, this.offset + PAGE), false)}
    ${this.pager(this.offset, PAGE, closed.length, (to) => (this.offset = to))}`;
  }
}
