import { mdiClose } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { Confirmation } from "./home";
import { actionButton, actionIcon, element } from "./parts";
import { base } from "./styles";
import { View } from "./view";

const SHOWN_MS = 8000;
const SHOWN_WITH_UNDO_MS = 20_000;

/** Says what was just done, and offers to undo it. It fires `closed` for its owner to drop it. */
@element("keepsake-toast")
export class Toast extends View {
  static override styles = [
    base,
    css`
      .row {
        padding: 4px 4px 4px 16px;
        border-radius: 10px;
        background: var(--ink);
        color: var(--card);
      }
      .text {
        max-height: 30vh;
        padding: 6px 0;
        overflow-y: auto;
      }
      .row button {
        color: inherit;
      }
      .row .flat {
        text-decoration: underline;
      }
    `,
  ];

  @property({ attribute: false }) confirmation!: Confirmation;
  private timer?: number;
  /** Tells one message from the next, even if they read the same. */
  private serial = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("confirmation")) return;
    this.home.frame.taps.uncover(this);
    this.serial += 1;
    clearTimeout(this.timer);
    const shown = this.confirmation.undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS;
    this.timer = window.setTimeout(() => this.close(), shown);
  }

  protected override render() {
    const { text, undo } = this.confirmation;
    const subject = String(this.serial);
    const takeBack = () =>
      this.attempt("everything", async () => {
        await undo?.();
        this.home.frame.toast(this.say("undone"));
      });
    return html`<div class="row">
      <span class="text">${text}</span>
      ${undo ? actionButton(subject, this.say("undo"), takeBack, "flat") : nothing}
      ${actionIcon(subject, mdiClose, this.say("close"), () => this.close())}
    </div>`;
  }

  private close(): void {
    this.home.frame.taps.uncover(this);
    this.dispatchEvent(new Event("closed"));
  }
}
