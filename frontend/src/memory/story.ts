import { mdiAccountGroupOutline, mdiDeleteOutline, mdiPencilOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { Dialog } from "../dialog";
import { actionButton, dotted, element, facts, icon } from "../parts";
import { Query } from "../query";
import type { Memory, MemoryStory } from "../shapes";
import { WRITABLE } from "./form";

/** One memory, with where it came from and what it replaced. */
@element("keepsake-story")
export class Story extends Dialog {
  @property({ attribute: false }) memory!: Memory;
  @state() private editing = false;

  private readonly story = new Query<MemoryStory>(this, "memories/get", ["memories"], () => ({
    memory_id: this.memory.id,
    person: this.memory.person ?? undefined,
  }));

  protected heading() {
    return this.words.name("bank", this.memory.bank);
  }

  protected body() {
    return this.result(
      this.story,
      ({ memory, earlier, sources, may_change_owner }) =>
        html`<p class="text" style="font-size: 1.15em">${memory.text}</p>
          ${this.about(memory)} ${this.related(this.say("memory.sources"), sources)}
          ${this.related(this.say("memory.earlier"), earlier)} ${this.actions(memory)}
          ${
            this.editing
              ? html`<keepsake-memory-form
                  .home=${this.home}
                  .memory=${memory}
                  .mayChangeOwner=${may_change_owner}
                  @closed=${() => (this.editing = false)}
                  @moved=${() => this.close()}
                ></keepsake-memory-form>`
              : nothing
          }`,
    );
  }

  private about(memory: Memory) {
    const { words } = this;
    const { person, reinforced, expires } = memory;
    // A change's text tells it all, and its details are for programs.
    const details = memory.bank === "versions" ? {} : memory.details;
    return facts([
      [
        this.say("memory.whose"),
        person
          ? this.say("memory.private_to", { name: this.home.nameOf(person) })
          : this.say("household"),
      ],
      [this.say("memory.source"), dotted(words.name("source", memory.source), memory.speaker)],
      [this.say("memory.when"), words.moment(memory.when)],
      [this.say("memory.inferred"), memory.inferred && this.say("memory.inferred_help")],
      [this.say("memory.repeated"), reinforced && this.say("times", { count: reinforced })],
      [this.say("memory.faded"), memory.faded && this.say("memory.faded_help")],
      [
        this.say(memory.expired ? "memory.expired" : "memory.expires"),
        expires && words.moment(expires),
      ],
      [this.say("memory.tags"), memory.tags.join(", ")],
      ...Object.entries(details).map(([key, value]): [string, string] => [
        words.name("field", key),
        this.detail(key, value),
      ]),
    ]);
  }

  private detail(key: string, value: unknown): string {
    if (Array.isArray(value)) return value.map((item) => this.detail(key, item)).join("\n");
    if (typeof value === "object") {
      const { date, note } = (value ?? {}) as Record<string, string>;
      return date && note ? dotted(this.words.date(date), note) : JSON.stringify(value);
    }
    if (this.memory.bank !== "goals") return String(value);
    if (key === "due") return this.words.date(String(value));
    return key === "priority" || key === "status"
      ? this.words.name(key, String(value))
      : String(value);
  }

  private related(heading: string, memories: Memory[]) {
    if (!memories.length) return nothing;
    return html`<h3>${heading}</h3>
      <ol class="list">
        ${memories.map(
          ({ text, when, source, speaker, details }) =>
            html`<li>
              <p class="text">${text}</p>
              ${facts([[this.say("field.solution"), details.solution]])}
              <p class="quiet">
                ${dotted(speaker, this.words.moment(when), this.words.name("source", source))}
              </p>
            </li>`,
        )}
      </ol>`;
  }

  private actions(memory: Memory) {
    if (memory.bank === "versions" && !this.home.overview.admin) return nothing;
    const mayShare =
      memory.person && memory.person === this.home.overview.person && memory.bank !== "emotions";
    return html`<div class="row wrap end actions">
      ${actionButton(this.memory.id, [icon(mdiDeleteOutline), this.say("memory.forget")], () => this.forget(memory), "danger")}
      ${
        mayShare
          ? actionButton(
              this.memory.id,
              [icon(mdiAccountGroupOutline), this.say("memory.share")],
              () => this.share(memory),
            )
          : nothing
      }
      ${
        WRITABLE.includes(memory.bank)
          ? html`<button @click=${() => (this.editing = true)}>
              ${icon(mdiPencilOutline)}${this.say("edit")}
            </button>`
          : nothing
      }
    </div>`;
  }

  private forget({ id, person }: Memory) {
    return this.finish("forget", () =>
      this.home.call("forget", { id, person: person ?? undefined }),
    );
  }

  private share({ id }: Memory) {
    return this.finish("share", () => this.home.call("share_memory", { id }));
  }

  private async finish(what: "forget" | "share", change: () => Promise<unknown>) {
    const agreed = await this.home.frame.confirm({
      heading: this.say(`memory.${what}_ask`),
      text: this.say(`memory.${what}_help`),
      action: this.say(`memory.${what}`),
      danger: what === "forget",
    });
    if (!agreed) return;
    await this.attempt("memories", async () => {
      await change();
      this.close();
      this.home.frame.toast(this.say(`memory.${what}_done`));
    });
  }
}
