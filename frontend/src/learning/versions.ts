import { mdiHistory, mdiRestore } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { Dialog } from "../dialog";
import { chip, dotted, element, icon } from "../parts";
import { Query } from "../query";
import type { Change, Version } from "../shapes";
import { View } from "../view";

const PAGE = 6;

@element("keepsake-versions")
export class Versions extends View {
  @state() private offset = 0;
  @state() private opened?: Version;
  private readonly list = new Query<{ versions: Version[] }>(this, "versions/list", [
    "learning",
    "persona",
  ]);

  protected override render() {
    return html`<section class="card">
        <h2>${this.say("versions.heading")}</h2>
        ${this.result(this.list, ({ versions }) =>
          versions.length
            ? html`<ol>
                  ${versions.slice(this.offset, this.offset + PAGE).map((each) => this.version(each))}
                </ol>
                ${this.pager(this.offset, PAGE, versions.length, (to) => (this.offset = to))}`
            : this.empty(mdiHistory, "versions.none", this.say("versions.none_next")),
        )}
      </section>
      ${
        this.opened
          ? html`<keepsake-diff
              .home=${this.home}
              .version=${this.opened}
              @closed=${() => (this.opened = undefined)}
            ></keepsake-diff>`
          : nothing
      }`;
  }

  private version(version: Version) {
    return html`<li>
      <button class="item" @click=${() => (this.opened = version)}>
        <span class="badge ${version.current ? "accent" : "plain"}">${version.version}</span>
        <span class="grow">
          <span class="block">${this.words.name("cause", version.cause)}</span>
          <span class="quiet">${dotted(this.words.moment(version.when), version.summary)}</span>
        </span>
        ${version.current ? chip(this.say("versions.current"), "good") : nothing}
      </button>
    </li>`;
  }
}

/** What one version changed, and the way back to it or to the one before. */
@element("keepsake-diff")
export class Diff extends Dialog {
  static override styles = [
    Dialog.styles,
    css`
      del,
      ins {
        display: block;
        margin-top: 4px;
        padding: 4px 8px;
        border-radius: 6px;
        background: color-mix(in srgb, var(--tone) 13%, transparent);
      }
      ins {
        text-decoration: none;
      }
      h3:not(:first-of-type) {
        margin-top: 16px;
      }
      del::before {
        content: "− ";
      }
      ins::before {
        content: "+ ";
      }
    `,
  ];

  @property({ attribute: false }) version!: Version;
  private readonly diff = new Query<{ changes: Change[] }>(this, "versions/diff", [], () => ({
    version: this.version.version,
  }));

  protected heading() {
    return this.say("versions.version", { number: this.version.version });
  }

  protected body() {
    const { version, current, cause, when } = this.version;
    const target = current ? version - 1 : version;
    return html`<p class="quiet">
        ${dotted(this.words.name("cause", cause), this.words.moment(when))}
      </p>
      ${this.result(this.diff, ({ changes }) =>
        changes.length
          ? html`<div>
              ${changes.map((change, index) => this.change(change, changes[index - 1]))}
            </div>`
          : html`<p>${this.say("versions.no_changes")}</p>`,
      )}
      ${
        current && cause === "first"
          ? nothing
          : html`<div class="row end actions">
              <button @click=${() => this.rollBack(target)}>
                ${icon(mdiRestore)}${this.say(current ? "versions.undo" : "versions.restore")}
              </button>
            </div>`
      }`;
  }

  private change({ file, field, before, after }: Change, above?: Change) {
    const isNewPlace = file !== above?.file || field !== above.field;
    const where = field.split(".").map((part) => this.words.name("field", part));
    return html`${isNewPlace ? html`<h3>${dotted(this.words.name("file", file), ...where)}</h3>` : nothing}
    ${before === null ? nothing : html`<del class="text bad">${before}</del>`}
    ${after === null ? nothing : html`<ins class="text good">${after}</ins>`}`;
  }

  private async rollBack(version: number) {
    const agreed = await this.home.frame.confirm({
      heading: this.say("versions.restore_ask", { number: version }),
      text: this.say("versions.restore_help"),
      action: this.say("versions.roll_back"),
    });
    if (!agreed) return;
    await this.attempt("learning", async () => {
      await this.home.call("rollback", { version });
      this.close();
      this.home.frame.toast(this.say("versions.restored", { number: version }));
    });
  }
}
