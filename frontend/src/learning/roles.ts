import { mdiMagnify } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { element, valueOf } from "../parts";
import { Query } from "../query";
import type { DeviceRole } from "../shapes";
import { base } from "../styles";
import { View } from "../view";

const PAGE = 6;

/** What Keepsake takes each watched sensor for, and the way to correct it. */
@element("keepsake-roles")
export class Roles extends View {
  static override styles = [
    base,
    css`
      label .text {
        font-weight: 500;
      }
    `,
  ];

  @state() private query = "";
  @state() private offset = 0;
  private readonly list = new Query<{ entities: DeviceRole[] }>(this, "roles/list", ["roles"]);

  protected override render() {
    return html`<section class="card">
      <h2>${this.say("roles.heading")}</h2>
      <p class="quiet">${this.say("roles.help")}</p>
      ${this.result(this.list, ({ entities }) => this.devices(entities))}
    </section>`;
  }

  private devices(all: DeviceRole[]) {
    if (!all.length) return html`<p>${this.say("roles.none")}</p>`;
    const found = all.filter(({ name, entity_id, role }) =>
      [name, entity_id, this.words.name("role", role)].join().toLowerCase().includes(this.query),
    );
    const typed = (event: Event) => {
      this.query = valueOf(event).trim().toLowerCase();
      this.offset = 0;
    };
    const label = this.say("roles.search");
    return html`${all.length > PAGE ? html`<input type="search" aria-label=${label} placeholder=${label} @input=${typed} />` : nothing}
    ${
      found.length
        ? html`<ul class="list">
            ${repeat(
              found.slice(this.offset, this.offset + PAGE),
              ({ entity_id }) => entity_id,
              (device) => this.device(device),
            )}
          </ul>`
        : this.empty(mdiMagnify, "memory.no_match", this.say("roles.no_match_next"))
    }
    ${this.pager(this.offset, PAGE, found.length, (to) => (this.offset = to))}`;
  }

  private device(device: DeviceRole) {
    const { name, role, chosen, choices } = device;
    const guess = this.say("roles.guess", { role: this.words.name("role", role) });
    return html`<li>
      <label>
        <span class="text">${name}</span>
        <select @change=${(event: Event) => this.choose(device, event.target as HTMLSelectElement)}>
          <option value="" .selected=${!chosen}>
            ${chosen ? this.say("roles.decide") : guess}
          </option>
          ${choices.map(
            (choice) =>
              html`<option value=${choice} .selected=${chosen && choice === role}>
                ${this.words.name("role", choice)}
              </option>`,
          )}
        </select>
      </label>
    </li>`;
  }

  /** It isn't an `attempt`: a choice made while the last is being saved must count too. */
  private async choose({ entity_id, name, role, chosen }: DeviceRole, select: HTMLSelectElement) {
    const set = (to: string) => this.home.ask("roles/set", { entity_id, role: to || null });
    const [before, after] = [chosen ? role : "", select.value];
    try {
      await set(after);
      const now = after ? this.words.name("role", after) : this.say("roles.decide");
      this.home.frame.toast(this.say("roles.saved", { name, role: now }), () => set(before));
    } catch (error) {
      select.value = before;
      this.failed(await this.home.explain(error));
    }
    this.home.changed("roles");
  }
}
