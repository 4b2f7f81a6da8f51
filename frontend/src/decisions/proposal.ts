import { mdiAlertOutline, mdiCheck, mdiShieldAlertOutline, mdiUndo } from "@mdi/js";
import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { actionButton, chip, dotted, element, facts, icon, notice, type Tone } from "../parts";
import type { Proposal } from "../shapes";
import { base } from "../styles";
import { View } from "../view";
import { backtestChart, backtestStyles } from "./backtest";
import { descriptionStyles, descriptionTree } from "./description";

export const TONES: Record<string, Tone> = {
  pending: "accent",
  approved: "careful",
  applied: "good",
  failed: "bad",
  undo_failed: "bad",
};

@element("keepsake-proposal")
export class ProposalCard extends View {
  static override styles = [base, backtestStyles, descriptionStyles];

  @property({ attribute: false }) proposal!: Proposal;
  /** Otherwise its description is folded away. */
  @property({ attribute: false }) full = false;

  protected override render() {
    const { title, status, result } = this.proposal;
    return html`<article class="card" aria-labelledby="title">
      <div>
        <div class="row">
          <h2 id="title" class="grow text">${title}</h2>
          ${chip(this.words.name("proposal", status), TONES[status])}
        </div>
        <p class="quiet">${this.byline()}</p>
      </div>
      ${result ? html`<p class="text">${result}</p>` : nothing}
      ${
        this.full
          ? this.description()
          : html`<details>
              <summary>${this.say("decisions.details")}</summary>
              <div class="stack">${this.description()}</div>
            </details>`
      }
      ${this.actions()}
    </article>`;
  }

  private byline(): string {
    const { asked_by, created, decided_by, decided } = this.proposal;
    const [party, at, key] =
      decided_by && decided
        ? ([decided_by, decided, "decisions.decided_by"] as const)
        : ([asked_by, created, "decisions.asked_by"] as const);
    return dotted(
      party.name && this.say(key, { name: party.name }),
      this.words.name("source", party.via),
      this.words.moment(at),
    );
  }

  private description() {
    const { description, warnings, sensitive, backtest, preview, previous, ...proposal } =
      this.proposal;
    const code = (heading: string, yaml: string) =>
      yaml
        ? html`<details>
            <summary>${heading}</summary>
            <pre>${yaml}</pre>
          </details>`
        : nothing;
    return html`${descriptionTree(description)}
    ${warnings.map((warning, index) =>
      sensitive && !index
        ? notice("bad", mdiShieldAlertOutline, warning)
        : notice("careful", mdiAlertOutline, warning),
    )}
    ${backtest ? backtestChart(this.words, backtest) : nothing}
    ${facts([
      [this.say("decisions.reason"), proposal.reason],
      [this.say("decisions.touches"), proposal.touches.map(({ name }) => name).join(", ")],
      [this.say("decisions.how_to_undo"), proposal.undo],
      [this.say("decisions.if_ignored"), proposal.status === "pending" && proposal.if_ignored],
    ])}
    ${preview || previous ? html`<div>${code(this.say("decisions.yaml"), preview)} ${code(this.say("decisions.yaml_before"), previous)}</div>` : nothing}`;
  }

  private actions() {
    const { id, digest, status, can_undo, can_reopen } = this.proposal;
    const button = (label: unknown, click: () => unknown, kind?: string) =>
      actionButton([id, digest, status].join(), label, click, kind);
    if (status === "pending") {
      return html`<div class="row end">
        ${button(this.say("decisions.decline"), () => this.decide(false))}
        ${button([icon(mdiCheck), this.say("decisions.approve")], () => this.decide(true), "main")}
      </div>`;
    }
    if (!can_undo && !can_reopen) return nothing;
    return html`<div class="row end">
      ${
        can_undo
          ? button([icon(mdiUndo), this.say("undo")], () => this.undo())
          : button(this.say("decisions.reopen"), () => this.send("reopen"))
      }
    </div>`;
  }

  private async decide(approve: boolean) {
    const { sensitive, title, warnings, digest } = this.proposal;
    const question = {
      heading: title,
      text: warnings[0] ?? "",
      action: this.say("decisions.approve"),
      danger: true,
    };
    if (approve && sensitive && !(await this.home.frame.confirm(question))) return;
    await this.send("decide", { approve, digest });
  }

  private async undo() {
    const { title } = this.proposal;
    const question = {
      heading: title,
      text: this.say("decisions.undo_help"),
      action: this.say("undo"),
    };
    if (await this.home.frame.confirm(question)) await this.send("undo");
  }

  private send(command: string, fields: object = {}) {
    return this.attempt("proposals", async () => {
      const { proposal } = await this.home.ask<{ proposal: Proposal }>(`proposals/${command}`, {
        proposal_id: this.proposal.id,
        ...fields,
      });
      const mayUndo = command === "decide" && (proposal.can_undo || proposal.status === "declined");
      this.home.frame.toast(
        proposal.status === "failed" && proposal.result
          ? proposal.result
          : dotted(proposal.title, this.words.name("proposal", proposal.status)),
        mayUndo ? () => this.home.ask("proposals/undo", { proposal_id: proposal.id }) : undefined,
      );
    });
  }
}
