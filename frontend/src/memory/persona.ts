import { mdiAccountOutline, mdiPencilOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { Dialog } from "../dialog";
import { element, facts, iconButton } from "../parts";
import { Query } from "../query";
import type { Persona, Traits } from "../shapes";
import { View } from "../view";

const BLANK_PROFILE: Traits = { response_style: "", interests: [] };

interface Editing {
  heading: string;
  traits: Traits;
  save: (changes: Traits) => Promise<unknown>;
}

/** The assistant's persona, and one resident's profile. */
@element("keepsake-persona")
export class PersonaCards extends View {
  @property({ attribute: false }) person: string | null = null;
  @state() private editing?: Editing;

  private readonly persona = new Query<Persona>(this, "persona/get", ["persona"]);
  private readonly profile = new Query<{ traits: Traits }>(this, "profile/get", ["persona"], () =>
    this.person ? { person: this.person } : null,
  );

  protected override render() {
    return html`<div class="stack">
        <section class="card">
          ${this.result(this.persona, (persona) => this.soul(persona))}
        </section>
        <section class="card">
          ${
            this.person
              ? this.result(this.profile, ({ traits }) => this.resident(this.person!, traits))
              : this.empty(
                  mdiAccountOutline,
                  "profile.no_person",
                  this.say("profile.no_person_next"),
                )
          }
        </section>
      </div>
      ${
        this.editing
          ? html`<keepsake-traits-form
              .home=${this.home}
              .editing=${this.editing}
              @closed=${() => (this.editing = undefined)}
            ></keepsake-traits-form>`
          : nothing
      }`;
  }

  private soul({ soul, guidelines }: Persona) {
    const heading = this.say("persona.heading");
    const save = (changes: Traits) => this.home.ask("persona/update", { changes });
    return html`${this.headline({ heading, traits: soul, save }, this.home.overview.admin)}
    ${this.traits(soul)}
    ${
      guidelines.length
        ? html`<details>
            <summary>${this.say("persona.guidelines")}</summary>
            <ul class="list">
              ${guidelines.map((rule) => html`<li class="text">${rule}</li>`)}
            </ul>
          </details>`
        : nothing
    }`;
  }

  private resident(person: string, traits: Traits) {
    const heading = this.say("profile.heading", { name: this.home.nameOf(person) });
    const save = (changes: Traits) => this.home.ask("profile/update", { person, changes });
    return html`${this.headline({ heading, traits: { ...BLANK_PROFILE, ...traits }, save }, true)}
    ${Object.values(traits).some((value) => value.length) ? this.traits(traits) : html`<p class="quiet">${this.say("profile.none")}</p>`}`;
  }

  private headline(editing: Editing, mayEdit: boolean) {
    const label = this.say("edit_this", { name: editing.heading });
    return html`<div class="row">
      <h2 class="grow text">${editing.heading}</h2>
      ${mayEdit ? iconButton(mdiPencilOutline, label, () => (this.editing = editing)) : nothing}
    </div>`;
  }

  private traits(traits: Traits) {
    return facts(
      Object.entries(traits).map(([key, value]) => [this.words.name("field", key), asLines(value)]),
    );
  }
}

const asLines = (value: string | string[]) => (Array.isArray(value) ? value.join("\n") : value);

@element("keepsake-traits-form")
export class TraitsForm extends Dialog {
  @property({ attribute: false }) editing!: Editing;

  protected override draftKey() {
    return JSON.stringify([this.editing.heading, this.editing.traits]);
  }

  protected heading() {
    return this.editing.heading;
  }

  protected body() {
    const fields = Object.entries(this.editing.traits).map(([key, value], index) => {
      const name = this.words.name("field", key);
      const isList = Array.isArray(value);
      return html`<label>
        <span class="quiet">${isList ? this.say("one_a_line", { name }) : name}</span>
        <textarea
          name=${key}
          rows=${isList || value.length > 40 ? 3 : 1}
          ?autofocus=${!index}
          .defaultValue=${asLines(value)}
        ></textarea>
      </label>`;
    });
    return this.form(fields, this.say("save"), (form) => this.save(form));
  }

  /** Only what was changed is sent, so that it overwrites nobody else's edit. */
  private save(form: FormData) {
    const changes: Traits = {};
    for (const [key, before] of Object.entries(this.editing.traits)) {
      const text = String(form.get(key)).trim();
      if (text === asLines(before)) continue;
      changes[key] = Array.isArray(before) ? text.split("\n").filter((line) => line.trim()) : text;
    }
    return this.attempt("persona", async () => {
      await this.editing.save(changes);
      this.finishForm();
    });
  }
}
