import { mdiDownload, mdiUpload } from "@mdi/js";
import { html } from "lit";
import { property, query, state } from "lit/decorators.js";
import { element, icon } from "../parts";
import type { ImportReport } from "../shapes";
import { View } from "../view";

const MAX_IMPORT = 50 * 1024 * 1024;
const KINDS = ".txt,.text,.md,.markdown,.csv,.tsv,.json,.jsonl,.ndjson,text/*,application/json";

@element("keepsake-transfer")
export class Transfer extends View {
  /** Whose memories the filter names. */
  @property({ attribute: false }) person?: string;
  @query("input") private picker!: HTMLInputElement;
  /** What the last import came to. It stays, being too long for a toast. */
  @state() private report: string[] = [];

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
        <input type="file" accept=${KINDS} hidden @change=${this.upload} />
      </div>
      <div role="status">${this.report.map((line) => html`<p class="text">${line}</p>`)}</div>
    </section>`;
  }

  private get query(): string {
    return this.person ? `?person=${encodeURIComponent(this.person)}` : "";
  }

  protected override failed(message: string): void {
    this.report = [message];
  }

  private download() {
    return this.attempt("status", async () => {
      // A signed address needs no header, so the companion apps can download it too.
      const { path } = await this.home.frame.hass.callWS<{ path: string }>({
        type: "auth/sign_path",
        path: `/api/keepsake/export${this.query}`,
      });
      Object.assign(document.createElement("a"), { href: path, download: "" }).click();
    });
  }

  private async upload() {
    const file = this.picker.files?.[0];
    if (!file) return;
    const {
      home: { frame },
      person,
    } = this;
    await this.attempt("memories", async () => {
      if (file.size > MAX_IMPORT) return this.failed(this.say("transfer.too_large"));
      this.report = [this.say("transfer.importing")];
      const response = await frame.hass.fetchWithAuth(`/api/keepsake/import${this.query}`, {
        method: "POST",
        body: file,
      });
      const answer = await response.json();
      if (!response.ok) throw answer;
      this.report = this.explain(answer, person);
    });
    this.picker.value = "";
  }

  private explain(report: ImportReport, person?: string): string[] {
    const { imported, skipped, reasons, private: owned = 0, unknown_people = [] } = report;
    const lines = [this.say("transfer.imported", { imported, skipped })];
    if (person && imported) {
      lines.push(this.say("transfer.went_to", { name: this.home.nameOf(person) }));
    } else if (imported) {
      lines.push(this.say("transfer.split", { shared: imported - owned, owned }));
    }
    for (const [reason, count] of Object.entries(reasons)) {
      lines.push(
        this.say("transfer.reason", { reason: this.words.name("skipped", reason), count }),
      );
    }
    if (unknown_people.length) {
      lines.push(this.say("transfer.unknown_people", { names: unknown_people.join(", ") }));
    }
    return lines;
  }
}
