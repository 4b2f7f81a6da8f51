import { mdiHistory, mdiRestore, mdiUndo } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { Dialog } from "../dialog";
import { actionButton, chip, dotted, element, icon } from "../parts";
import { Query } from "../query";
import type { Change, Version } from "../shapes";
import { View } from "../view";
import type { Wording } from "../wording";

const PAGE = 6;
/** Any other change, such as a merge, is told in a sentence. */
const REWRITES = ["added", "removed", "altered"];

const titleOf = (words: Wording, { cause, title }: Version) =>
  cause === "rollback" ? title : words.name("cause", cause);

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
          <span class="block">${titleOf(this.words, version)}</span>
          <span class="quiet">${dotted(this.words.moment(version.when), version.summary)}</span>
        </span>
        ${version.current ? chip(this.say("versions.current"), "good") : nothing}
      </button>
    </li>`;
  }
}

/** What one version changed, and the ways to undo that or to go back to it. */
@element("keepsake-diff")
export class Diff extends Dialog {
  static override styles = [
    Dialog.styles,
    css`
      .told,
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
    const { version, current, when, can_undo } = this.version;
    const subject = String(version);
    return html`<p class="quiet">
        ${dotted(titleOf(this.words, this.version), this.words.moment(when))}
      </p>
      ${this.result(this.diff, ({ changes }) =>
        changes.length
          ? html`<div>
              ${changes.map((change, index) => this.change(change, changes[index - 1]))}
            </div>`
          : html`<p>${this.say("versions.no_changes")}</p>`,
      )}
      <div class="row wrap end actions">
        ${current ? nothing : actionButton(subject, [icon(mdiRestore), this.say("versions.restore")], () => this.rollBack(version))}
        ${can_undo ? actionButton(subject, [icon(mdiUndo), this.say("versions.undo")], () => this.undo(version)) : nothing}
      </div>`;
  }

  private change({ what, text, file, field, before, after }: Change, above?: Change) {
    const isNewPlace = file !== above?.file || field !== above.field;
    const where = field
      .split(".")
      .map((part) => this.words.name(file === "banks" ? "banks" : "field", part));
    return html`${isNewPlace ? html`<h3>${dotted(this.words.name("file", file), ...where)}</h3>` : nothing}
    ${
      REWRITES.includes(what)
        ? [
            before === null ? nothing : html`<del class="text bad">${before}</del>`,
            after === null ? nothing : html`<ins class="text good">${after}</ins>`,
          ]
        : html`<p class="told text plain">${text}</p>`
    }`;
  }

  private undo(version: number) {
    const takeBack = (version: number) =>
      this.home.ask<{ version: number }>("versions/undo", { version });
    return this.attempt("learning", async () => {
      const made = await takeBack(version);
      this.close();
      this.home.frame.toast(this.say("versions.undone", { number: version }), () =>
        takeBack(made.version),
      );
    });
  }

  private async rollBack(version: number) {
    const agreed = await this.home.frame.confirm({
      heading: this.say("versions.restore_ask", { number: version }),
      text: this.say("versions.restore_help"),
      action: this.say("versions.roll_back"),
    });
    if (!agreed) return;
    await this.attempt("learning", async () => {
      const made = await this.home.call<{ version: number }>("rollback", { version });
      this.close();
      this.home.frame.toast(this.say("versions.restored", { number: version }), () =>
        this.home.ask("versions/undo", { version: made.version }),
      );
    });
  }
}
