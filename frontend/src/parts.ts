import { html, nothing } from "lit";

/** Define an element, unless an older bundle in a page that stayed open has done so. */
export const element = (name: string) => (kind: CustomElementConstructor) => {
  if (!customElements.get(name)) customElements.define(name, kind);
};

export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** With nothing to do it is dimmed, but keeps the keyboard's focus. */
export const iconButton = (path: string, label: string, click: (() => unknown) | false) =>
  html`<button
    type="button"
    class="round"
    aria-label=${label}
    title=${label}
    aria-disabled=${!click}
    @click=${() => click && click()}
  >
    ${icon(path)}
  </button>`;

/** A button that changes `subject`. See `TapGuard`. */
export const actionButton = (subject: string, label: unknown, click: () => unknown, kind = "") =>
  html`<button type="button" class=${kind} data-acts-on=${subject} @click=${click}>
    ${label}
  </button>`;

export const actionIcon = (subject: string, path: string, label: string, click: () => unknown) =>
  html`<button
    type="button"
    class="round"
    aria-label=${label}
    title=${label}
    data-acts-on=${subject}
    @click=${click}
  >
    ${icon(path)}
  </button>`;

export const field = (label: string, control: unknown) =>
  html`<label><span class="quiet">${label}</span>${control}</label>`;

export type Tone = "plain" | "accent" | "good" | "careful" | "bad";

export const chip = (text: string, tone: Tone = "plain", path?: string) =>
  html`<span class="chip ${tone}">${path ? icon(path) : nothing}${text}</span>`;

export const notice = (tone: Tone, path: string, text: string, action: unknown = nothing) =>
  html`<div class="notice ${tone}" role=${tone === "bad" ? "alert" : "note"}>
    ${icon(path)}<span class="text grow">${text}</span>${action}
  </div>`;

export const toggle = (label: string, on: boolean, change: (on: boolean) => unknown) =>
  html`<button
    class="switch"
    role="switch"
    aria-label=${label}
    aria-checked=${on}
    data-acts-on=${label}
    @click=${() => change(!on)}
  ></button>`;

/** Buttons of which one is chosen. */
export const choices = <T>(
  label: string,
  options: [value: T, text: string, count?: string][],
  chosen: T,
  choose: (value: T) => unknown,
) =>
  html`<div class="choices" role="group" aria-label=${label}>
    ${options.map(
      ([value, text, count]) =>
        html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>
          ${text}${count ? html` <small>${count}</small>` : nothing}
        </button>`,
    )}
  </div>`;

export const options = (all: [value: string, text: string][], chosen: unknown) =>
  all.map(
    ([value, text]) => html`<option value=${value} ?selected=${value === chosen}>${text}</option>`,
  );

/** Names with their values. Those without a value are left out. */
export const facts = (rows: [name: string, value: unknown][]) =>
  html`<dl>
    ${rows
      .filter(([, value]) => value)
      .map(
        ([name, value]) =>
          html`<dt>${name}</dt>
            <dd class="text">${value}</dd>`,
      )}
  </dl>`;

export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

export const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
