import { mdiAlertCircleOutline, mdiClose } from "@mdi/js";
import { css, html, nothing, type CSSResultGroup } from "lit";
import { property, query, state } from "lit/decorators.js";
import { Draft } from "./drafts";
import type { Question } from "./home";
import { actionButton, element, iconButton, notice } from "./parts";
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
  private draft?: Draft;
  @query("dialog") private dialog!: HTMLDialogElement;

  protected abstract heading(): string;
  protected abstract body(): unknown;

  /** Tells this form's draft from those of other forms. */
  protected draftKey(): string {
    return this.localName;
  }

  protected override async firstUpdated() {
    this.dialog.showModal();
    const form = this.renderRoot.querySelector("form");
    if (!form) return;
    this.draft = new Draft(this.draftKey(), () => this.close());
    if (!this.draft.exists) return;
    this.draft.restore(form);
    // A restored choice may have brought more fields with it.
    await this.updateComplete;
    this.draft.restore(form);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.draft?.release();
  }

  protected override failed(message: string): void {
    this.failure = message;
  }

  protected close(): void {
    this.home.frame.taps.uncover(this.dialog);
    this.dialog.close();
  }

  /** Close a form that is saved or cancelled. Any other way out keeps its draft. */
  protected finishForm(): void {
    this.draft?.discard();
    this.close();
  }

  protected form(fields: unknown, action: string, submit: (form: FormData) => unknown): unknown {
    const submitted = (event: SubmitEvent) => {
      event.preventDefault();
      this.failure = "";
      submit(new FormData(event.target as HTMLFormElement));
    };
    const typed = (event: Event) => this.draft?.note(event.currentTarget as HTMLFormElement);
    return html`<form class="stack" @submit=${submitted} @input=${typed}>
      ${fields}
      <div class="row end actions">
        ${actionButton("form", this.say("cancel"), () => this.finishForm())}
        <button class="main">${action}</button>
      </div>
    </form>`;
  }

  protected override render(): unknown {
    const closed = () => {
      if (this.draft?.exists) this.home.frame.toast(this.say("draft_kept"));
      this.dispatchEvent(new Event("closed"));
    };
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
        ${actionButton("question", this.question.action, agree, this.question.danger ? "main danger" : "main")}
      </div>`;
  }
}
