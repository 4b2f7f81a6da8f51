import {
  mdiBellOutline,
  mdiBookOpenPageVariantOutline,
  mdiCalendarToday,
  mdiChartBoxOutline,
  mdiCheckDecagramOutline,
  mdiCommentQuestionOutline,
  mdiFlaskOutline,
  mdiHelpCircleOutline,
  mdiMenu,
  mdiPowerPlugOffOutline,
} from "@mdi/js";
import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import "./decisions/decisions";
import "./dialog";
import type { Confirm } from "./dialog";
import type { Hass } from "./hass";
import { Home, type Confirmation, type Frame, type Question } from "./home";
import "./learning/learning";
import "./memory/memory";
import { element, icon, iconButton, notice } from "./parts";
import { Query } from "./query";
import "./reminders/reminders";
import type { Overview } from "./shapes";
import { base, palette } from "./styles";
import { TapGuard } from "./taps";
import "./toast";
import "./today/today";
import { Updates } from "./updates";
import "./why/why";

const TABS = {
  today: mdiCalendarToday,
  reminders: mdiBellOutline,
  memory: mdiBookOpenPageVariantOutline,
  decisions: mdiCheckDecagramOutline,
  learning: mdiChartBoxOutline,
  why: mdiCommentQuestionOutline,
};
type Tab = keyof typeof TABS;

/** The frame: tabs, live updates, and what the views share. */
@element("keepsake-panel")
export class Panel extends LitElement implements Frame {
  static override styles = [
    palette,
    base,
    css`
      :host {
        min-height: 100vh;
        background: var(--primary-background-color);
        color: var(--ink);
        line-height: 1.45;
      }
      header {
        position: sticky;
        top: 0;
        z-index: 2;
        height: var(--header-height, 56px);
        padding: 0 16px;
        border-bottom: 1px solid var(--line);
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      header button.round {
        margin-inline-start: -8px;
        color: inherit;
      }
      .help {
        display: flex;
        margin-inline: auto -10px;
        padding: 10px;
        color: inherit;
      }
      h1 {
        margin-inline-end: 16px;
        font-size: 1.4em;
        font-weight: 400;
      }
      nav {
        display: flex;
        align-self: stretch;
        overflow-x: auto;
      }
      nav a {
        position: relative;
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 0 14px;
        color: inherit;
        text-decoration: none;
        white-space: nowrap;
        outline-offset: -4px;
      }
      nav a:hover {
        background: var(--wash);
      }
      nav a[aria-current] {
        box-shadow: inset 0 -3px var(--primary-color);
        font-weight: 500;
      }
      nav b {
        min-width: 18px;
        padding: 0 5px;
        border-radius: 9px;
        background: var(--accent);
        color: var(--card);
        font-size: 12px;
        line-height: 18px;
        text-align: center;
      }
      main {
        max-width: 1160px;
        margin: 0 auto;
        padding: 20px;
        container-type: inline-size;
      }
      keepsake-toast {
        position: fixed;
        z-index: 3;
        inset: auto 12px 24px;
        width: fit-content;
        max-width: 560px;
        margin: 0 auto;
      }
      .away {
        visibility: hidden;
        height: 0;
        overflow: hidden;
      }
      :host([narrow]) nav {
        position: fixed;
        inset: auto 0 0;
        padding-bottom: var(--safe-area-inset-bottom, 0px);
        border-top: 1px solid var(--line);
        background: var(--card);
        color: var(--quiet);
      }
      :host([narrow]) nav a {
        flex: 1 1 auto;
        flex-direction: column;
        justify-content: center;
        gap: 2px;
        height: 58px;
        padding: 0 2px;
        font-size: 11px;
      }
      :host([narrow]) nav a[aria-current] {
        box-shadow: inset 0 3px var(--primary-color);
        color: var(--accent);
      }
      :host([narrow]) nav b {
        position: absolute;
        top: 5px;
        left: calc(50% + 6px);
      }
      :host([narrow]) main {
        padding: 12px 12px 136px;
      }
      :host([narrow]) keepsake-toast {
        bottom: calc(72px + var(--safe-area-inset-bottom, 0px));
      }
    `,
  ];

  @property({ attribute: false }) hass!: Hass;
  @property({ attribute: false }) route?: { path: string };
  @property({ type: Boolean, reflect: true }) narrow = false;
  @state() home!: Home;
  @state() private message?: Confirmation;
  @state() private asking?: { question: Question; answer: (agreed: boolean) => void };

  private readonly overview = new Query<Overview>(this, "overview", ["proposals", "memories"]);
  private looks = "";
  private locale = "";
  readonly taps = new TapGuard(this);

  constructor() {
    super();
    this.addController(new Updates(this));
  }

  toast(text: string, undo?: Confirmation["undo"]): void {
    this.message = { text, undo };
  }

  confirm(question: Question): Promise<boolean> {
    return new Promise((answer) => (this.asking = { question, answer }));
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (!this.hass) return false;
    const { language, locale, config, themes, dockedSidebar } = this.hass;
    const before = this.looks;
    this.looks = [
      language,
      locale.time_format,
      config.time_zone,
      themes.darkMode,
      dockedSidebar,
    ].join();
    return this.looks !== before || changed.size !== 1 || !changed.has("hass");
  }

  protected override willUpdate(): void {
    const locale = [
      this.hass.language,
      this.hass.locale.time_format,
      this.hass.config.time_zone,
    ].join();
    if (locale !== this.locale) {
      this.locale = locale;
      this.home = new Home(this);
      this.lang = this.home.words.language;
    }
    if (this.overview.value) this.home.overview = this.overview.value;
    this.taps.willDraw(this.renderRoot);
    this.style.colorScheme = this.hass.themes.darkMode ? "dark" : "light";
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("route") && changed.get("route")?.path !== this.route?.path) scrollTo(0, 0);
  }

  protected override render() {
    const { words } = this.home;
    const [, first = ""] = (this.route?.path ?? "").split("/");
    const tab = (Object.keys(TABS).includes(first) ? first : "today") as Tab;
    const openMenu = () =>
      this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
    const hasMenu = this.narrow || this.hass.dockedSidebar === "always_hidden";
    return html`<header class="row">
        ${hasMenu ? iconButton(mdiMenu, words.say("menu"), openMenu) : nothing}
        <h1>Keepsake</h1>
        <nav aria-label="Keepsake">
          ${Object.keys(TABS).map((each) => this.link(each as Tab, tab))}
        </nav>
        <a
          class="help"
          href="/keepsake-help"
          aria-label=${words.say("help")}
          title=${words.say("help")}
          >${icon(mdiHelpCircleOutline)}</a
        >
      </header>
      <main class="stack">${this.trouble()} ${this.overview.value ? this.view(tab) : nothing}</main>
      <div role="status">
        ${
          this.message
            ? html`<keepsake-toast
                .home=${this.home}
                .confirmation=${this.message}
                @closed=${() => (this.message = undefined)}
              ></keepsake-toast>`
            : nothing
        }
      </div>
      ${
        this.asking
          ? html`<keepsake-confirm
              .home=${this.home}
              .question=${this.asking.question}
              @closed=${this.answered}
            ></keepsake-confirm>`
          : nothing
      }`;
  }

  private answered(event: Event): void {
    this.asking?.answer((event.target as Confirm).agreed);
    this.asking = undefined;
  }

  private link(tab: Tab, current: Tab) {
    const { admin, waiting } = this.overview.value ?? {};
    if (tab === "decisions" && !admin) return nothing;
    return html`<a href="/keepsake/${tab}" aria-current=${tab === current ? "page" : nothing}>
      ${icon(TABS[tab])}${this.home.words.say(`tab.${tab}`)}
      ${tab === "decisions" && waiting ? html`<b>${waiting}</b>` : nothing}
    </a>`;
  }

  private trouble() {
    const { words } = this.home;
    if (this.overview.failure) {
      const retry = () => this.home.changed("everything");
      return notice(
        "bad",
        mdiPowerPlugOffOutline,
        this.overview.failure,
        html`<button @click=${retry}>${words.say("retry")}</button>`,
      );
    }
    return this.overview.value?.sample
      ? notice("careful", mdiFlaskOutline, words.say("sample"))
      : nothing;
  }

  private view(tab: Tab) {
    const home = this.home;
    const chosen = new URLSearchParams(location.search);
    // Hidden and not removed, so that a reload of Keepsake loses nobody's typing.
    const views = {
      today: () =>
        html`<keepsake-today .home=${home} .waiting=${home.overview.waiting}></keepsake-today>`,
      reminders: () => html`<keepsake-reminders .home=${home}></keepsake-reminders>`,
      memory: () => html`<keepsake-memory .home=${home}></keepsake-memory>`,
      decisions: () =>
        html`<keepsake-decisions
          .home=${home}
          .chosen=${chosen.get("proposal")}
        ></keepsake-decisions>`,
      learning: () => html`<keepsake-learning .home=${home}></keepsake-learning>`,
      why: () => html`<keepsake-why .home=${home}></keepsake-why>`,
    };
    return html`<div class=${this.overview.failure ? "away" : ""}>${views[tab]()}</div>`;
  }
}
