import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Dialog } from "../dialog";
import { element, field, options, valueOf } from "../parts";
import type { Bank, Memory } from "../shapes";

/** The other banks are records of what happened, which are not for rewriting. */
export const WRITABLE: Bank[] = ["facts", "preferences", "goals", "experience", "emotions"];

const EXPERIENCE = ["problem", "solution", "root_cause", "applies_to"];

/** Adds a memory, or corrects `memory`. */
@element("keepsake-memory-form")
export class MemoryForm extends Dialog {
  @property({ attribute: false }) memory?: Memory;
  @property({ attribute: false }) person?: string;
  @property({ attribute: false }) bank?: Bank;
  @property({ attribute: false }) mayChangeOwner = false;

  private get kind(): Bank {
    return this.memory?.bank ?? (this.bank && WRITABLE.includes(this.bank) ? this.bank : "facts");
  }

  protected override draftKey() {
    return `memory ${this.memory?.id}`;
  }

  protected heading() {
    return this.say(this.memory ? "memory.edit_heading" : "memory.add_heading");
  }

  protected body() {
    const { memory } = this;
    const fields = html`<label>
        <span class="quiet">${this.say("memory.text")}</span>
        <textarea
          name="text"
          rows="3"
          maxlength="16000"
          required
          autofocus
          .defaultValue=${memory?.text ?? ""}
        ></textarea>
      </label>
      ${this.kind === "experience" ? this.experience() : nothing}
      <div class="fields">
        ${memory ? nothing : this.kindField()}
        ${!memory || this.mayChangeOwner ? this.ownerField() : nothing}
        ${this.kind === "goals" ? this.goal() : nothing}
        ${field(this.say("memory.until"), html`<input type="date" name="expires" value=${this.expiry} />`)}
      </div>
      <label class="check">
        <input type="checkbox" name="vital" ?checked=${memory?.vital} />
        ${this.say("memory.vital_help")}
      </label>
      ${memory ? html`<p class="quiet">${this.say(this.mayChangeOwner ? "memory.edit_owner_help" : "memory.edit_help")}</p>` : nothing}`;
    return this.form(fields, this.say("save"), (form) => this.save(form));
  }

  private get expiry(): string {
    return this.memory?.expires ? this.words.dateOf(this.memory.expires) : "";
  }

  private named(group: string, values: string[], chosen: unknown) {
    return options(
      values.map((value) => [value, this.words.name(group, value)]),
      chosen,
    );
  }

  private kindField() {
    const chosen = (event: Event) => (this.bank = valueOf(event) as Bank);
    return field(
      this.say("memory.kind"),
      html`<select name="bank" @change=${chosen}>
        ${this.named("bank", WRITABLE, this.kind)}
      </select>`,
    );
  }

  private ownerField() {
    const owners = this.home.overview.people.map(({ person, name }): [string, string] => [
      person,
      this.say("memory.private_to", { name }),
    ]);
    // A feeling is always someone's own.
    if (this.kind !== "emotions") owners.unshift(["", this.say("household")]);
    const owner = this.memory
      ? (this.memory.person ?? "")
      : (this.person ?? (this.kind === "emotions" ? this.home.overview.person : ""));
    return field(
      this.say("memory.whose"),
      html`<select
        name="person"
        @change=${(event: Event) => (this.person = valueOf(event) || undefined)}
      >
        ${keyed(this.kind === "emotions", options(owners, owner))}
      </select>`,
    );
  }

  private experience() {
    const details = this.memory?.details ?? {};
    return EXPERIENCE.filter((name) => name === "solution" || details[name]).map((name) =>
      field(
        this.words.name("field", name),
        html`<textarea
          name=${name}
          rows="2"
          .defaultValue=${String(details[name] ?? "")}
        ></textarea>`,
      ),
    );
  }

  private goal() {
    const { priority = "P1", status = "open", due = "" } = this.memory?.details ?? {};
    return html`${field(
      this.say("field.priority"),
      html`<select name="priority">
        ${this.named("priority", ["P0", "P1", "P2"], priority)}
      </select>`,
    )}
    ${field(
      this.say("field.status"),
      html`<select name="status">
        ${this.named("status", ["open", "done", "dropped"], status)}
      </select>`,
    )}
    ${field(this.say("field.due"), html`<input type="date" name="due" value=${String(due)} />`)}`;
  }

  private save(form: FormData) {
    const fields: Record<string, unknown> = {};
    form.forEach((value, name) => (fields[name] = String(value).trim() || null));
    fields.text = form.get("text");
    // A box that was left alone is no choice, so Keepsake goes on deciding by the words.
    if (form.has("vital") === Boolean(this.memory?.vital)) delete fields.vital;
    else fields.vital = form.has("vital");
    if (this.memory) {
      // The form has only the date, so sending it back would lose the time of day.
      if (form.get("expires") === this.expiry) delete fields.expires;
      if (this.mayChangeOwner && fields.person !== this.memory.person)
        fields.owner = fields.person ?? "household";
      Object.assign(fields, { memory_id: this.memory.id, person: this.memory.person });
    }
    return this.attempt("memories", async () => {
      const { status } = await this.home.ask<{ status: string }>(
        this.memory ? "memories/edit" : "memories/add",
        fields,
      );
      this.finishForm();
      // It may have gone out of this user's sight.
      if (fields.owner) this.dispatchEvent(new Event("moved"));
      this.home.frame.toast(this.words.name("saved", status));
    });
  }
}
