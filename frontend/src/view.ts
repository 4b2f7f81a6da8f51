import { mdiAlertCircleOutline, mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, LitElement, nothing, type CSSResultGroup, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { Home } from "./home";
import { icon, iconButton, notice } from "./parts";
import type { Query } from "./query";
import type { Topic } from "./shapes";
import { base } from "./styles";
import type { Key } from "./wording";

/** A part of the panel that talks to Keepsake. */
export class View extends LitElement {
  static override styles: CSSResultGroup = base;

  @property({ attribute: false }) home!: Home;
  @state() protected busy = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.home.frame.taps.forget(this.renderRoot);
  }

  protected override update(changed: PropertyValues): void {
    if (this.isConnected) this.home.frame.taps.willDraw(this.renderRoot);
    super.update(changed);
  }

  protected get words() {
    return this.home.words;
  }

  protected say(key: Key, values?: Record<string, string | number>): string {
    return this.home.words.say(key, values);
  }

  /** Make a change, once however often it is clicked, and have `topic` read again. */
  protected async attempt(topic: Topic, change: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.setAttribute("aria-busy", "true");
    try {
      await change();
    } catch (error) {
      this.failed(await this.home.explain(error));
    }
    this.removeAttribute("aria-busy");
    this.busy = false;
    this.home.changed(topic);
  }

  protected failed(message: string): void {
    this.home.frame.toast(message);
  }

  /** Show a result, or that it is on its way, or why there is none. */
  protected result<T>(query: Query<T>, show: (value: T) => unknown): unknown {
    if (query.failure) {
      const retry = html`<button @click=${() => query.refresh()}>${this.say("retry")}</button>`;
      return notice("bad", mdiAlertCircleOutline, query.failure, retry);
    }
    if (query.value === undefined) {
      return html`<div class="loading" role="status" aria-label=${this.say("loading")}></div>`;
    }
    return show(query.value);
  }

  protected empty(path: string, heading: Key, next: string): unknown {
    return html`<div class="empty">
      ${icon(path)}<strong>${this.say(heading)}</strong>
      <p>${next}</p>
    </div>`;
  }

  protected pager(offset: number, size: number, total: number, go: (offset: number) => void) {
    if (!offset && total <= size) return nothing;
    if (offset >= total) {
      // The page's last row has gone.
      queueMicrotask(() => go(Math.max(0, Math.ceil(total / size) - 1) * size));
      return nothing;
    }
    const to = Math.min(offset + size, total);
    const turn = (next: number) => () => {
      go(next);
      if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
    };
    return html`<div class="pager">
      <span class="quiet" aria-live="polite">
        ${this.say("page", { from: offset + 1, to, total })}
      </span>
      ${iconButton(mdiChevronLeft, this.say("previous"), offset > 0 && turn(offset - size))}
      ${iconButton(mdiChevronRight, this.say("next"), to < total && turn(offset + size))}
    </div>`;
  }
}
