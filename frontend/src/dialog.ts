import { mdiAlertCircleOutline, mdiClose } from "@mdi/js";
import { css, html, nothing, type CSSResultGroup } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Question } from "./home";
import { element, iconButton, notice } from "./parts";
import { base } from "./styles";
import { View } from "./view";

/** A modal dialog. It opens when it is shown, and fires `closed` for its owner to drop it. */
export abstract class Dialog extends View {
  static override styles: CSSResultGroup = [
    base,
    css`
      :host {
        display: contents;
      }
      dialog {
        width: min(560px, 100vw - 24px);
        max-width: none;
        max-height: 90dvh;
        padding: 12px 20px 20px;
        border: 1px solid var(--line);
        border-radius: 20px;
        background: var(--card);
        color: var(--ink);
        visibility: visible;
      }
      .actions {
        position: sticky;
        bottom: -20px;
        margin: -12px 0 -20px;
        padding: 12px 0 20px;
        background: var(--card);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 45%);
      }
      header {
        margin-inline-end: -8px;
      }
      .fields {
        display: grid;
        gap: 12px;
        grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
      }
    `,
  ];

  @state() private failure = "";
  @query("dialog") private dialog!: HTMLDialogElement;

  protected abstract heading(): string;
  protected abstract body(): unknown;

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override failed(message: string): void {
    this.failure = message;
  }

  protected close(): void {
    this.dialog.close();
  }

  protected form(fields: unknown, action: string, submit: (form: FormData) => unknown): unknown {
    const submitted = (event: SubmitEvent) => {
      event.preventDefault();
      this.failure = "";
      submit(new FormData(event.target as HTMLFormElement));
    };
    return html`<form class="stack" @submit=${submitted}>
      ${fields}
      <div class="row end actions">
        <button type="button" @click=${this.close}>${this.say("cancel")}</button>
        <button class="main">${action}</button>
      </div>
    </form>`;
  }

  protected override render(): unknown {
    const closed = () => this.dispatchEvent(new Event("closed"));
    return html`<dialog aria-labelledby="heading" @close=${closed}>
      <div class="stack">
        <header class="row">
          <h2 id="heading" class="grow text">${this.heading()}</h2>
          ${iconButton(mdiClose, this.say("close"), () => this.close())}
        </header>
        ${this.failure ? notice("bad", mdiAlertCircleOutline, this.failure) : nothing}
        ${this.body()}
      </div>
    </dialog>`;
  }
}

@element("keepsake-confirm")
export class Confirm extends Dialog {
  @property({ attribute: false }) question!: Question;
  agreed = false;

  protected heading() {
    return this.question.heading;
  }

  protected body() {
    const agree = () => {
      this.agreed = true;
      this.close();
    };
    return html`<p class="text">${this.question.text}</p>
      <div class="row end">
        <button autofocus @click=${this.close}>${this.say("cancel")}</button>
        <button class="main ${this.question.danger ? "danger" : ""}" @click=${agree}>
          ${this.question.action}
        </button>
      </div>`;
  }
}
