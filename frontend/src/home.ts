import type { Hass, HassError } from "./hass";
import type { Overview, Topic } from "./shapes";
import type { TapGuard } from "./taps";
import { Wording } from "./wording";

export interface Question {
  heading: string;
  text: string;
  action: string;
  danger?: boolean;
}

export interface Confirmation {
  text: string;
  undo?: () => Promise<unknown>;
}

/** What the frame around the views does for them. */
export interface Frame {
  hass: Hass;
  taps: TapGuard;
  toast(text: string, undo?: Confirmation["undo"]): void;
  confirm(question: Question): Promise<boolean>;
}

/** The views' way to Keepsake. Unlike `hass`, it isn't replaced whenever a state changes. */
export class Home {
  readonly words: Wording;
  /** Who is looking. The frame shows no view before it knows. */
  overview!: Overview;
  private readonly listeners = new Set<(topics: Topic[]) => void>();

  constructor(readonly frame: Frame) {
    this.words = new Wording(frame.hass);
  }

  ask<T>(command: string, fields: object = {}): Promise<T> {
    return this.frame.hass.callWS<T>({ type: `keepsake/${command}`, ...fields });
  }

  async call<T>(action: string, data: object = {}): Promise<T> {
    const { response } = await this.frame.hass.callWS<{ response: T }>({
      type: "call_service",
      domain: "keepsake",
      service: action,
      service_data: data,
      return_response: true,
    });
    return response;
  }

  listen(listener: (topics: Topic[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(...topics: Topic[]): void {
    this.listeners.forEach((listener) => listener(topics));
  }

  nameOf(person: string): string {
    const known = this.overview.people.find((each) => each.person === person);
    return known?.name ?? this.words.say("someone");
  }

  /** Say what went wrong, in the user's language. */
  async explain(thrown: unknown): Promise<string> {
    const error = (thrown ?? {}) as HassError;
    if (error.code === "unauthorized") return this.words.say("error.unauthorized");
    if (error.code === "unknown_command") return this.words.say("error.starting");
    if (error.translation_domain === "keepsake") {
      const key = `component.keepsake.exceptions.${error.translation_key}.message`;
      const message = await this.frame.hass.loadBackendTranslation("exceptions", "keepsake").then(
        (localize) => localize(key, error.translation_placeholders),
        () => "",
      );
      if (message) return message;
    }
    if (typeof error.code !== "string") return this.words.say("error.connection");
    if (error.code === "unknown_error" || !error.message) return this.words.say("error.unknown");
    return error.message;
  }
}
