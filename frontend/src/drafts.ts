type Values = Map<string, string | boolean>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** In memory only, since a draft may be private. They last until the page is loaded again. */
const kept = new Map<string, Values>();

const controlsOf = (form: HTMLFormElement) => [...form.querySelectorAll<Control>("[name]")];
const isBox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

/** What has been typed into a form, kept until it is saved or cancelled. */
export class Draft {
  private hasHistoryEntry = false;

  /** `back` is called when the user goes back with something typed. */
  constructor(
    private readonly key: string,
    private readonly back: () => void,
  ) {}

  get exists(): boolean {
    return kept.has(this.key);
  }

  note(form: HTMLFormElement): void {
    const values = controlsOf(form).map(
      (control) => [control.name, isBox(control) ? control.checked : control.value] as const,
    );
    kept.set(this.key, new Map(values));
    this.catchBack();
  }

  restore(form: HTMLFormElement): void {
    for (const control of controlsOf(form)) {
      const value = kept.get(this.key)?.get(control.name);
      if (value === undefined) continue;
      if (isBox(control)) control.checked = Boolean(value);
      else control.value = String(value);
      control.dispatchEvent(new Event("change"));
    }
    this.catchBack();
  }

  discard(): void {
    kept.delete(this.key);
  }

  /** Call it when the form has gone. */
  release(): void {
    removeEventListener("popstate", this.wentBack);
    if (this.hasHistoryEntry && history.state?.keepsakeDraft) history.back();
    this.hasHistoryEntry = false;
  }

  /** Give Back a step to take, or it would leave the page and take the draft along. */
  private catchBack(): void {
    if (this.hasHistoryEntry) return;
    this.hasHistoryEntry = true;
    history.pushState({ keepsakeDraft: true }, "");
    addEventListener("popstate", this.wentBack);
  }

  private readonly wentBack = (): void => {
    this.hasHistoryEntry = false;
    this.back();
  };
}
