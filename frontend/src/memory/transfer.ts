import { mdiDownload, mdiUpload } from "@mdi/js";
import { html } from "lit";
import { property, query } from "lit/decorators.js";
import { element, icon } from "../parts";
import { View } from "../view";

const MAX_IMPORT = 50 * 1024 * 1024;

@element("keepsake-transfer")
export class Transfer extends View {
  /** Whose memories the filter names. */
  @property({ attribute: false }) person?: string;
  @query("input") private picker!: HTMLInputElement;

  protected override render() {
    const help = this.person
      ? this.say("transfer.help_person", { name: this.home.nameOf(this.person) })
      : this.say("transfer.help");
    return html`<section class="card">
      <h2>${this.say("transfer.heading")}</h2>
      <p class="quiet">${help}</p>
      <div class="row wrap">
        <button @click=${this.download}>${icon(mdiDownload)}${this.say("transfer.export")}</button>
        <button @click=${() => this.picker.click()}>
          ${icon(mdiUpload)}${this.say("transfer.import")}
        </button>
        <input type="file" accept=".json,.jsonl,.ndjson" hidden @change=${this.upload} />
      </div>
    </section>`;
  }

  private download() {
    return this.attempt("status", async () => {
      // A signed address needs no header, so the companion apps can download it too.
      const { path } = await this.home.frame.hass.callWS<{ path: string }>({
        type: "auth/sign_path",
        path: `/api/keepsake/export${this.person ? `?person=${this.person}` : ""}`,
      });
      Object.assign(document.createElement("a"), { href: path, download: "" }).click();
    });
  }

  private async upload() {
    const file = this.picker.files?.[0];
    if (!file) return;
    const { frame } = this.home;
    await this.attempt("memories", async () => {
      if (file.size > MAX_IMPORT) return frame.toast(this.say("transfer.too_large"));
      frame.toast(this.say("transfer.importing"));
      const response = await frame.hass.fetchWithAuth("/api/keepsake/import", {
        method: "POST",
        body: file,
      });
      const answer = await response.json();
      if (!response.ok) throw answer;
      frame.toast(this.say("transfer.imported", answer));
    });
    this.picker.value = "";
  }
}
