import {
  mdiAlertOutline,
  mdiBellOffOutline,
  mdiCheckCircleOutline,
  mdiCheckDecagramOutline,
  mdiClockOutline,
  mdiInformationOutline,
  mdiPauseCircleOutline,
  mdiSleep,
  mdiWeatherNight,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { actionButton, dotted, element, icon, notice, toggle, type Tone } from "../parts";
import { Query } from "../query";
import type { Finding, Mute, Status } from "../shapes";
import { base } from "../styles";
import { View } from "../view";
import "./checklist";
import "./timeline";

const TONES: Record<Finding["severity"], Tone> = {
  info: "plain",
  notice: "accent",
  warning: "careful",
  critical: "bad",
};
const FINDINGS_A_PAGE = 3;
const MUTES_A_PAGE = 10;
const PROGRESS_MS = 2000;
const CLOCK_MS = 60_000;

@element("keepsake-today")
export class Today extends View {
  static override styles = [
    base,
    css`
      li.row {
        gap: 12px;
      }
      .finding {
        align-items: flex-start;
      }
      .card > .pager {
        margin: -8px 0;
      }
      .finding .wrap {
        margin-inline-start: -10px;
        gap: 0;
      }
      .finding button {
        min-height: 34px;
        font-size: 0.93em;
      }
      @container (min-width: 820px) {
        .columns {
          grid-template-rows: auto 1fr;
        }
        .day {
          grid-area: 1 / 1 / span 2;
        }
      }
    `,
  ];

  @property({ attribute: false }) waiting = 0;
  @state() private findingsFrom = 0;
  @state() private mutesFrom = 0;
  private readonly status = new Query<Status>(this, "status", ["status"]);
  private timer?: number;
  private clock?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    // Progress changes too often to be announced, so it is looked at while there is any.
    this.timer = window.setInterval(() => {
      const search = this.status.value?.search;
      if (search?.encoder === "loading" || (search?.encoder === "ready" && search.pending))
        this.status.refresh();
    }, PROGRESS_MS);
    // Nothing announces that quiet hours have begun, or that a snooze has run out.
    this.clock = window.setInterval(() => this.status.refresh(), CLOCK_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
    clearInterval(this.clock);
  }

  protected override render() {
    return this.result(
      this.status,
      (status) =>
        html`<div class="stack">
          ${this.notices(status)}
          ${this.home.overview.sample ? nothing : html`<keepsake-checklist .home=${this.home} .search=${status.search}></keepsake-checklist>`}
          <div class="columns">
            ${this.findings(status)}
            <div class="stack day">
              <keepsake-timeline .home=${this.home}></keepsake-timeline>${this.briefing(status)}
            </div>
            <div class="stack">${this.schedule(status)} ${this.search(status.search)}</div>
          </div>
        </div>`,
    );
  }

  private notices({ paused, quiet_hours: quiet }: Status) {
    const count = this.waiting;
    const review = html`<a class="button" href="/keepsake/decisions"
      >${this.say("today.review")}</a
    >`;
    const resume = actionButton("pause", this.say("today.resume"), () => this.pause(false));
    return html`${paused ? notice("careful", mdiPauseCircleOutline, this.say("today.paused"), resume) : nothing}
    ${quiet?.now ? notice("plain", mdiSleep, this.say("today.quiet_now", { end: this.words.clock(quiet.end) })) : nothing}
    ${count ? notice("accent", mdiCheckDecagramOutline, this.say("today.waiting", { count }), review) : nothing}`;
  }

  private findings({ checked, findings, mutes }: Status) {
    const from = this.findingsFrom;
    const page = findings.slice(from, from + FINDINGS_A_PAGE);
    return html`<section class="card">
      <h2>${this.say("today.findings")}</h2>
      ${
        findings.length
          ? html`<ul class="list">
              ${repeat(
                page,
                (finding) => finding.id,
                (finding) => this.finding(finding),
              )}
            </ul>`
          : this.empty(
              checked ? mdiCheckCircleOutline : mdiClockOutline,
              checked ? "today.no_findings" : "today.not_checked",
              this.say(checked ? "today.no_findings_next" : "today.not_checked_next"),
            )
      }
      ${this.pager(from, FINDINGS_A_PAGE, findings.length, (to) => (this.findingsFrom = to))}
      ${mutes.length ? this.mutes(mutes) : nothing}
    </section>`;
  }

  private finding({ id, severity, text, can_mute }: Finding) {
    const mute = (snooze: boolean) => () =>
      this.attempt("status", async () => {
        const { mute } = await this.home.ask<{ mute: Mute }>("findings/mute", {
          finding_id: id,
          snooze,
        });
        this.home.frame.toast(
          this.say(snooze ? "today.snoozed" : "today.muted_now", { name: mute.name }),
          () => this.home.ask("mutes/undo", { mute_id: mute.id }),
        );
      });
    const serious = severity === "warning" || severity === "critical";
    return html`<li class="row finding">
      <span
        class="badge ${TONES[severity]}"
        role="img"
        aria-label=${this.words.name("severity", severity)}
      >
        ${icon(serious ? mdiAlertOutline : mdiInformationOutline)}
      </span>
      <div class="grow">
        <p class="text">${text}</p>
        ${
          can_mute
            ? html`<div class="row wrap">
                ${actionButton(id, this.say("today.snooze"), mute(true), "flat")}
                ${actionButton(id, this.say("today.mute"), mute(false), "flat")}
              </div>`
            : nothing
        }
      </div>
    </li>`;
  }

  private mutes(mutes: Mute[]) {
    const from = this.mutesFrom;
    const unmute = (id: string, name: string) =>
      this.attempt("status", async () => {
        await this.home.ask("mutes/undo", { mute_id: id });
        this.home.frame.toast(this.say("today.unmuted", { name }), () =>
          this.home.ask("mutes/restore", { mute_id: id }),
        );
      });
    return html`<h3 class="quiet">${this.say("today.mutes")}</h3>
      <ul class="list">
        ${repeat(
          mutes.slice(from, from + MUTES_A_PAGE),
          ({ id }) => id,
          ({ id, name, until }) =>
            html`<li class="row">
              <span class="badge plain">${icon(mdiBellOffOutline)}</span>
              <div class="grow">
                <p class="text">${name}</p>
                <p class="quiet">
                  ${until ? this.say("today.muted_until", { when: this.words.moment(until) }) : this.say("today.muted")}
                </p>
              </div>
              ${actionButton(id, this.say("today.unmute"), () => unmute(id, name), "flat")}
            </li>`,
        )}
      </ul>
      ${this.pager(from, MUTES_A_PAGE, mutes.length, (to) => (this.mutesFrom = to))}`;
  }

  private briefing({ briefing }: Status) {
    return html`<section class="card">
      <h2>${this.say("today.briefing")}</h2>
      ${
        briefing
          ? html`<p class="quiet">
                ${dotted(this.words.moment(briefing.when), this.words.name("written_by", briefing.written_by))}
              </p>
              <p class="text">${briefing.message || this.say("today.briefing_not_kept")}</p>`
          : this.empty(mdiWeatherNight, "today.no_briefing", this.say("today.no_briefing_next"))
      }
    </section>`;
  }

  private schedule({ paused, next_runs, quiet_hours: quiet }: Status) {
    return html`<section class="card">
      <h2>${this.say("today.next")}</h2>
      <ul class="list">
        ${next_runs.map(
          ({ job, at }) =>
            html`<li class="row">
              <span class="grow">${this.words.name("job", job)}</span>
              <span class="quiet"
                >${paused ? this.say("today.on_hold") : this.words.moment(at)}</span
              >
            </li>`,
        )}
        <li class="row">
          <span class="grow">${this.say("today.quiet")}</span>
          <span class="quiet"
            >${quiet ? `${this.words.clock(quiet.start)} – ${this.words.clock(quiet.end)}` : this.say("today.no_quiet")}</span
          >
        </li>
        <li class="row">
          <div class="grow">
            <strong>${this.say("today.pause")}</strong>
            <p class="quiet">${this.say("today.pause_help")}</p>
          </div>
          ${toggle(this.say("today.pause"), paused, (on) => this.pause(on))}
        </li>
      </ul>
    </section>`;
  }

  private pause(paused: boolean) {
    return this.attempt("status", () => this.home.ask("pause", { paused }));
  }

  private search({ encoder, downloaded, download_size, indexed, pending }: Status["search"]) {
    const bar = (text: string, value: number, max: number) =>
      html`<label
        ><span class="quiet">${text}</span><progress value=${value} max=${max}></progress
      ></label>`;
    const megabytes = (bytes: number) => Math.round(bytes / 1e6);
    const total = indexed + pending;
    return html`<section class="card">
      <h2>${this.say("today.search")}</h2>
      <p>${this.say(`encoder.${encoder}`)}</p>
      ${
        encoder === "loading" && downloaded < download_size
          ? bar(
              this.say("today.downloading", {
                done: megabytes(downloaded),
                total: megabytes(download_size),
              }),
              downloaded,
              download_size,
            )
          : nothing
      }
      ${encoder === "ready" && pending ? bar(this.say("today.indexing", { done: indexed, total }), indexed, total) : nothing}
    </section>`;
  }
}
