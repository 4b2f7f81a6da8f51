import { mdiDeleteOutline, mdiExportVariant, mdiFlashOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { actionIcon, chip, dotted, element, toggle } from "../parts";
import { Query } from "../query";
import type { Rule } from "../shapes";
import { View } from "../view";

const PAGE = 10;

@element("keepsake-rules")
export class Rules extends View {
  @state() private offset = 0;
  private readonly page = new Query<{ rules: Rule[]; total: number }>(
    this,
    "rules/list",
    ["learning", "turns"],
    () => ({ offset: this.offset, limit: PAGE }),
  );

  protected override render() {
    return html`<section class="card">
      <h2>${this.say("rules.heading")}</h2>
      ${this.result(this.page, ({ rules, total }) =>
        total
          ? html`<p class="quiet">${this.say("rules.help")}</p>
              <ul class="list">
                ${repeat(
                  rules,
                  ({ id }) => id,
                  (rule) => this.rule(rule),
                )}
              </ul>
              ${this.pager(this.offset, PAGE, total, (to) => (this.offset = to))}`
          : this.empty(mdiFlashOutline, "rules.none", this.say("rules.none_next")),
      )}
    </section>`;
  }

  private rule({
    id,
    phrases,
    does,
    origin,
    room,
    private: isPrivate,
    uses,
    enabled,
    problem,
    can_export,
    automation_id,
  }: Rule) {
    const [name = "", ...others] = phrases;
    const quoted = (text: string) => this.say("quoted", { text });
    const about = dotted(
      this.words.name("origin", origin),
      automation_id && this.say("rules.automated"),
      room,
      isPrivate && this.say("private"),
      this.say("rules.uses", { count: uses }),
    );
    return html`<li class="row wrap end">
      <div class="grow" style="flex-basis: 14em">
        <strong class="text">${quoted(name)}</strong>
        ${others.length ? html`<p class="text quiet clamp">${others.map(quoted).join(" ")}</p>` : nothing}
        <p class="text">${does.join("\n")}</p>
        <p class="quiet">${about}</p>
        ${problem ? chip(problem, "careful") : nothing}
      </div>
      <div class="row">
        ${can_export ? actionIcon(id, mdiExportVariant, this.say("rules.export"), () => this.export(id)) : nothing}
        ${actionIcon(id, mdiDeleteOutline, this.say("rules.delete_this", { name }), () => this.delete(id, name, Boolean(automation_id)))}
        ${toggle(name, enabled, (on) => this.switch(id, name, on))}
      </div>
    </li>`;
  }

  private switch(id: string, name: string, on: boolean) {
    const set = (enabled: boolean) => this.home.ask("rules/set_enabled", { rule_id: id, enabled });
    return this.attempt("learning", async () => {
      await set(on);
      this.home.frame.toast(this.say(on ? "rules.on" : "rules.off", { name }), () => set(!on));
    });
  }

  private export(id: string) {
    return this.attempt("proposals", async () => {
      await this.home.ask("rules/export", { rule_id: id });
      this.home.frame.toast(this.say("rules.exported"));
    });
  }

  private async delete(id: string, name: string, hasAutomation: boolean) {
    const agreed = await this.home.frame.confirm({
      heading: this.say("rules.delete_this", { name }),
      text: this.say(hasAutomation ? "rules.delete_automation_help" : "rules.delete_help"),
      action: this.say("delete"),
      danger: true,
    });
    if (!agreed) return;
    await this.attempt("learning", async () => {
      const { proposal_id } = await this.home.ask<{ proposal_id?: string }>("rules/delete", {
        rule_id: id,
      });
      this.home.frame.toast(
        this.say(proposal_id ? "rules.removal_proposed" : "rules.deleted", { name }),
      );
    });
  }
}
