import { mdiBellOutline, mdiBellRingOutline, mdiMessageOutline, mdiPlus, mdiRepeat } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { actionButton, chip, dotted, element, icon } from "../parts";
import { Query } from "../query";
import type { Reminder, ReminderPage } from "../shapes";
import { base } from "../styles";
import { View } from "../view";
import "./form";

const PAGE = 15;
const SNOOZES = [
  [10, "reminders.ten_minutes"],
  [60, "reminders.an_hour"],
  [1440, "reminders.a_day"],
] as const;

@element("keepsake-reminders")
export class Reminders extends View {
  static override styles = [
    base,
    css`
      :host {
        max-width: 720px;
        margin: 0 auto;
      }
      li.row {
        align-items: flex-start;
        gap: 12px;
      }
      .when::first-letter {
        text-transform: uppercase;
      }
      .buttons {
        margin-inline-start: -10px;
        gap: 0;
      }
    `,
  ];

  @state() private offset = 0;
  @state() private adding = false;
  /** The reminder whose lengths of snooze are shown. */
  @state() private snoozing?: string;
  private readonly page = new Query<ReminderPage>(this, "reminders/list", ["reminders"], () => ({
    offset: this.offset,
    limit: PAGE,
  }));

  protected override render() {
    return html`<section class="card">${this.result(this.page, (page) => this.list(page))}</section>
      ${
        this.adding && this.page.value
          ? html`<keepsake-reminder-form
              .home=${this.home}
              .people=${this.page.value.people}
              @closed=${() => (this.adding = false)}
            ></keepsake-reminder-form>`
          : nothing
      }`;
  }

  private list({ reminders, total }: ReminderPage) {
    return html`<div class="row">
        <h2 class="grow">${this.say("tab.reminders")}</h2>
        <button class="main" @click=${() => (this.adding = true)}>
          ${icon(mdiPlus)}${this.say("memory.add")}
        </button>
      </div>
      ${
        total
          ? html`<ul class="list">
                ${repeat(
                  reminders,
                  ({ id }) => id,
                  (reminder) => this.reminder(reminder),
                )}
              </ul>
              ${this.pager(this.offset, PAGE, total, (to) => (this.offset = to))}`
          : this.empty(mdiBellOutline, "reminders.none", this.say("reminders.none_next"))
      }`;
  }

  private reminder(reminder: Reminder) {
    const { text, person, person_name, from, when, status, delivered } = reminder;
    const hasCome = status !== "waiting";
    const usual = reminder.message
      ? mdiMessageOutline
      : reminder.repeat
        ? mdiRepeat
        : mdiBellOutline;
    const isMine = person === this.home.overview.person;
    const whose = !person
      ? this.say("reminders.for_household")
      : isMine
        ? this.say("reminders.for_you")
        : this.say("reminders.for", { name: person_name ?? this.say("someone") });
    return html`<li class="row">
      <span class="badge ${hasCome ? "careful" : "accent"}"
        >${icon(hasCome ? mdiBellRingOutline : usual)}</span
      >
      <div class="grow">
        <strong class="text">${text}</strong>
        ${!hasCome || reminder.due ? html`<p class="text when">${reminder.due && !reminder.repeat ? this.words.moment(reminder.due) : when}</p>` : nothing}
        <p class="quiet">
          ${dotted(whose, from !== person_name && from && this.say("reminders.from", { name: from }))}
        </p>
        ${hasCome ? chip(dotted(this.say(`reminder.${status}`), delivered && this.words.moment(delivered)), "careful") : nothing}
        <div class="row wrap buttons">${this.buttons(reminder)}</div>
      </div>
    </li>`;
  }

  private buttons(reminder: Reminder) {
    const { id, due, status } = reminder;
    // A repeat stays in its place when it is done, but it is then about another day.
    const button = (label: string, click: () => unknown) =>
      actionButton([id, due, status, label].join(), label, click, "flat");
    if (this.snoozing === id) {
      return html`${SNOOZES.map(([minutes, label]) =>
        button(this.say(label), () => this.change("snooze", reminder, { minutes })),
      )}
      ${button(this.say("reminders.keep"), () => (this.snoozing = undefined))}`;
    }
    // One that waits for something to happen has no time to put off.
    const maySnooze = due || status !== "waiting";
    return html`${button(this.say("reminders.done"), () => this.change("done", reminder))}
    ${maySnooze ? button(this.say("reminders.snooze"), () => (this.snoozing = id)) : nothing}
    ${button(this.say("reminders.cancel"), () => this.change("cancel", reminder))}`;
  }

  private change(operation: "done" | "snooze" | "cancel", { id, text }: Reminder, fields = {}) {
    return this.attempt("reminders", async () => {
      const { change_id, reminder } = await this.home.ask<{
        change_id: string;
        reminder: Reminder | null;
      }>(`reminders/${operation}`, { reminder_id: id, ...fields });
      this.snoozing = undefined;
      const next =
        reminder?.due && this.say("reminders.next", { when: this.words.moment(reminder.due) });
      this.home.frame.toast(dotted(this.say(`reminders.after_${operation}`, { text }), next), () =>
        this.home.ask("reminders/undo", { change_id }),
      );
    });
  }
}
