import { mdiCheck, mdiCircleOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { actionButton, element, icon } from "../parts";
import { Query } from "../query";
import type { Channel, ChecklistSteps, Status } from "../shapes";
import { base } from "../styles";
import { View } from "../view";
import type { Key } from "../wording";

const SENTENCES = ["remember", "ask", "remind", "history"] as const;
const OPTIONS = "/config/integrations/integration/keepsake";
const USER_DATA = "keepsake_checklist";

/** Home Assistant keeps it with the user's other preferences. */
interface Progress {
  hidden?: boolean;
  tested?: string[];
}

/** On a new install: what is left to set up, and a few things to say. */
@element("keepsake-checklist")
export class Checklist extends View {
  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
      li.row {
        align-items: flex-start;
        gap: 12px;
      }
      li .flat {
        margin-inline-start: -10px;
      }
      .sentences li {
        width: fit-content;
        margin-top: 6px;
        padding: 6px 12px;
        border-radius: 14px;
        background: var(--wash);
      }
    `,
  ];

  @property({ attribute: false }) search!: Status["search"];
  @state() private progress?: Progress;
  @state() private unreached: Channel[] = [];
  private readonly checklist = new Query<{ new: boolean; steps: ChecklistSteps | null }>(
    this,
    "checklist/get",
    ["status"],
  );

  protected override async firstUpdated() {
    const stored = await this.home.frame.hass
      .callWS<{ value: Progress | null }>({ type: "frontend/get_user_data", key: USER_DATA })
      .catch(() => undefined);
    this.progress = stored?.value ?? {};
  }

  protected override render() {
    const checklist = this.checklist.value;
    if (!checklist?.new || !this.progress || this.progress.hidden) return nothing;
    const hide = () =>
      this.attempt("status", async () => {
        await this.note({ hidden: true });
        this.home.frame.toast(this.say("start.hidden"), () => this.note({ hidden: false }));
      });
    return html`<section class="card">
      <div class="row">
        <h2 class="grow">${this.say("start.heading")}</h2>
        ${actionButton("checklist", this.say("start.hide"), hide, "flat")}
      </div>
      <div class="columns">
        ${checklist.steps ? this.steps(checklist.steps) : nothing}
        <div>
          <h3>${this.say("start.try")}</h3>
          <ul class="sentences">
            ${SENTENCES.map((name) => html`<li>${this.say("quoted", { text: this.say(`try.${name}`) })}</li>`)}
          </ul>
        </div>
      </div>
    </section>`;
  }

  private steps({
    assist,
    unlinked_logins: logins,
    unlinked_chats: chats,
    unreachable,
    channels,
  }: ChecklistSteps) {
    const link = (href: string, label: Key) =>
      html`<a class="button flat" href=${href}>${this.say(label)}</a>`;
    const todo = (text: string, action: unknown) =>
      html`<p class="quiet text">${text}</p>
        ${action}`;
    const { encoder, pending } = this.search;
    return html`<ul class="list">
      ${this.step(
        "start.assist",
        assist,
        todo(
          this.say("start.assist_help"),
          link("/config/voice-assistants/assistants", "start.open_assist"),
        ),
      )}
      ${this.step("start.people", !logins.length && !chats.length && !unreachable.length, [
        unreachable.length
          ? todo(this.say("start.unreachable_help", { names: unreachable.join(", ") }), nothing)
          : nothing,
        logins.length
          ? todo(
              this.say("start.logins_help", { names: logins.join(", ") }),
              link("/config/person", "start.open_people"),
            )
          : nothing,
        chats.length
          ? todo(
              this.say("start.chats_help", { names: chats.join(", ") }),
              link(OPTIONS, "start.open_options"),
            )
          : nothing,
      ])}
      ${this.step(
        "start.channel",
        channels.every(({ id }) => this.progress?.tested?.includes(id)),
        todo(
          this.unreached.length
            ? this.say("start.not_sent", { names: this.names(this.unreached) })
            : this.say("start.channel_help", { names: this.names(channels) }),
          actionButton("channels", this.say("start.test"), () => this.test(), "flat"),
        ),
      )}
      ${this.step(
        "start.search",
        encoder === "ready" && !pending,
        todo(this.say(`encoder.${encoder === "ready" ? "loading" : encoder}`), nothing),
      )}
    </ul>`;
  }

  private step(name: Key, done: boolean, todo: unknown) {
    return html`<li class="row">
      <span
        class="badge ${done ? "good" : "plain"}"
        role="img"
        aria-label=${this.say(done ? "start.done" : "start.to_do")}
        >${icon(done ? mdiCheck : mdiCircleOutline)}</span
      >
      <div class="grow" style="padding-top: 5px">
        <strong>${this.say(name)}</strong>${done ? nothing : todo}
      </div>
    </li>`;
  }

  private names(channels: Channel[]): string {
    return channels.map(({ name }) => name ?? this.say("start.notifications")).join(", ");
  }

  private test() {
    return this.attempt("status", async () => {
      const { channels } = await this.home.ask<{ channels: (Channel & { sent: boolean })[] }>(
        "checklist/test_channels",
      );
      const reached = channels.filter(({ sent }) => sent);
      this.unreached = channels.filter(({ sent }) => !sent);
      await this.note({ tested: reached.map(({ id }) => id) });
      if (reached.length)
        this.home.frame.toast(this.say("start.sent", { names: this.names(reached) }));
    });
  }

  private async note(change: Progress): Promise<void> {
    const value = { ...this.progress, ...change };
    await this.home.frame.hass.callWS({ type: "frontend/set_user_data", key: USER_DATA, value });
    this.progress = value;
  }
}
