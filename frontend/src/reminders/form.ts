import { html } from "lit";
import { property } from "lit/decorators.js";
import { Dialog } from "../dialog";
import { element, field, options } from "../parts";
import type { Reminder, ReminderPage } from "../shapes";

const REPEATS = {
  never: "",
  daily: "FREQ=DAILY",
  weekdays: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
  weekly: "FREQ=WEEKLY",
  fortnightly: "FREQ=WEEKLY;INTERVAL=2",
  monthly: "FREQ=MONTHLY",
  yearly: "FREQ=YEARLY",
};

@element("keepsake-reminder-form")
export class ReminderForm extends Dialog {
  @property({ attribute: false }) people: ReminderPage["people"] = [];

  protected heading() {
    return this.say("reminders.add_heading");
  }

  protected body() {
    const me = this.home.overview.person;
    const owners: [string, string][] = [
      ...(me ? [[me, this.say("reminders.me")] as [string, string]] : []),
      ["", this.say("household")],
      ...this.people
        .filter(({ id }) => id !== me)
        .map(({ id, name }): [string, string] => [id, name]),
    ];
    const repeats = Object.entries(REPEATS).map(([name, rule]): [string, string] => [
      rule,
      this.words.name("repeat", name),
    ]);
    const today = this.words.dateOf();
    const fields = html`${field(
        this.say("reminders.text"),
        html`<textarea name="text" rows="2" maxlength="500" required autofocus></textarea>`,
      )}
      <div class="fields">
        ${field(this.say("reminders.day"), html`<input type="date" name="day" required min=${today} value=${today} />`)}
        ${field(this.say("reminders.time"), html`<input type="time" name="time" required />`)}
        ${field(
          this.say("reminders.repeat"),
          html`<select name="repeat">
            ${options(repeats, "")}
          </select>`,
        )}
        ${field(
          this.say("reminders.whom"),
          html`<select name="person">
            ${options(owners, me ?? "")}
          </select>`,
        )}
      </div>`;
    return this.form(fields, this.say("save"), (form) => this.save(form));
  }

  private save(form: FormData) {
    return this.attempt("reminders", async () => {
      const { reminder, said } = await this.home.ask<{ reminder: Reminder; said: string }>(
        "reminders/add",
        {
          text: form.get("text"),
          // With no zone it is the home's time, wherever the phone is.
          at: `${form.get("day")}T${form.get("time")}`,
          repeat: form.get("repeat") || null,
          person: form.get("person") || null,
        },
      );
      this.finishForm();
      this.home.frame.toast(said, () =>
        this.home.ask("reminders/cancel", { reminder_id: reminder.id }),
      );
    });
  }
}
