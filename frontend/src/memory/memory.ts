import { mdiBookOpenPageVariantOutline, mdiLockOutline, mdiMagnify, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { choices, element, icon, notice, options, valueOf } from "../parts";
import { Query } from "../query";
import { BANKS, type Bank, type Memory, type MemoryPage } from "../shapes";
import { base } from "../styles";
import { View } from "../view";
import "./form";
import "./persona";
import { memoryRow } from "./row";
import "./story";
import "./transfer";

const PAGE = 20;
const TYPING_MS = 250;
const HOUSEHOLD = "household";

@element("keepsake-memory")
export class Memories extends View {
  static override styles = [
    base,
    css`
      input {
        flex: 1 1 100%;
      }
      select {
        flex: 1;
      }
    `,
  ];

  @state() private query = "";
  @state() private bank?: Bank;
  @state() private owner = "";
  /** Where each page so far began. The first needs no cursor. */
  @state() private cursors: string[] = [];
  @state() private opened?: Memory;
  @state() private adding = false;
  private typing?: number;

  private readonly page = new Query<MemoryPage>(this, "memories/list", ["memories"], () => ({
    query: this.query || undefined,
    bank: this.bank,
    owner: this.owner || undefined,
    cursor: this.cursors.at(-1),
    limit: PAGE,
  }));

  /** The person whom the filter names, if it names one. */
  private get named(): string | undefined {
    return this.owner && this.owner !== HOUSEHOLD ? this.owner : undefined;
  }

  protected override render() {
    const { home } = this;
    const person = this.named ?? home.overview.person;
    return html`<div class="columns">
        <section class="card">
          <h2>${this.say("memory.heading")}</h2>
          ${this.filters()} ${this.result(this.page, (page) => this.list(page))}
        </section>
        <div class="stack">
          <keepsake-persona .home=${home} .person=${person}></keepsake-persona>
          ${home.overview.admin ? html`<keepsake-transfer .home=${home} .person=${this.named}></keepsake-transfer>` : nothing}
        </div>
      </div>
      ${
        this.opened
          ? html`<keepsake-story
              .home=${home}
              .memory=${this.opened}
              @closed=${() => (this.opened = undefined)}
            ></keepsake-story>`
          : nothing
      }
      ${
        this.adding
          ? html`<keepsake-memory-form
              .home=${home}
              .person=${this.named}
              .bank=${this.bank}
              @closed=${() => (this.adding = false)}
            ></keepsake-memory-form>`
          : nothing
      }`;
  }

  private filter(change: () => unknown): void {
    change();
    this.cursors = [];
  }

  private typed(event: Event): void {
    const query = valueOf(event).trim();
    clearTimeout(this.typing);
    this.typing = window.setTimeout(() => this.filter(() => (this.query = query)), TYPING_MS);
  }

  private filters() {
    const { people, person: me } = this.home.overview;
    const owners: [string, string][] = [
      ["", this.say(me ? "memory.mine_and_shared" : "household")],
      ...(me ? [[HOUSEHOLD, this.say("household")] as [string, string]] : []),
      ...people.map(({ person, name }): [string, string] => [
        person,
        person === me ? this.say("memory.mine") : this.say("memory.private_to", { name }),
      ]),
    ];
    const counts = this.page.value?.banks ?? {};
    const banks = BANKS.filter((bank) => counts[bank] || bank === this.bank).map(
      (bank): [Bank, string, string] => [
        bank,
        this.words.name("banks", bank),
        this.words.number(counts[bank] ?? 0),
      ],
    );
    return html`<div class="row wrap" role="search">
        <input
          type="search"
          maxlength="500"
          aria-label=${this.say("memory.search")}
          placeholder=${this.say("memory.search_hint")}
          @input=${this.typed}
        />
        <select
          aria-label=${this.say("memory.whose")}
          @change=${(event: Event) => this.filter(() => (this.owner = valueOf(event)))}
        >
          ${options(owners, this.owner)}
        </select>
        <button class="main" @click=${() => (this.adding = true)}>
          ${icon(mdiPlus)}${this.say("memory.add")}
        </button>
      </div>
      ${
        banks.length
          ? choices<Bank | undefined>(
              this.say("memory.kind"),
              [[undefined, this.say("all")], ...banks],
              this.bank,
              (bank) => this.filter(() => (this.bank = bank)),
            )
          : nothing
      }
      ${
        this.named && this.named !== me
          ? notice(
              "careful",
              mdiLockOutline,
              this.say("memory.someone_elses", { name: this.home.nameOf(this.named) }),
            )
          : nothing
      }`;
  }

  private list({ memories, total, next }: MemoryPage) {
    if (!total) {
      return this.query || this.bank || this.owner
        ? this.empty(mdiMagnify, "memory.no_match", this.say("memory.no_match_next"))
        : this.empty(mdiBookOpenPageVariantOutline, "memory.none", this.say("memory.none_next"));
    }
    if (!memories.length) {
      // The page's last row has gone.
      if (!this.page.isLoading && this.cursors.length)
        queueMicrotask(() => (this.cursors = this.cursors.slice(0, -1)));
      return nothing;
    }
    const offset = this.cursors.length * PAGE;
    const go = (to: number) => {
      if (to < offset) this.cursors = this.cursors.slice(0, -1);
      else if (next && next !== this.cursors.at(-1)) this.cursors = [...this.cursors, next];
    };
    return html`<ul aria-label=${this.say("memory.heading")}>
        ${repeat(
          memories,
          ({ id }) => id,
          (memory) => memoryRow(this.home, memory, () => (this.opened = memory)),
        )}
      </ul>
      ${this.pager(offset, PAGE, total, go)}`;
  }
}
