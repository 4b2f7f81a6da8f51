import type { ReactiveController } from "lit";
import type { Hass } from "./hass";
import type { Home } from "./home";
import type { Topic } from "./shapes";

const RETRY_MS = 3000;

/**
 * Keeps the panel subscribed to Keepsake's changes. The connection's own way of subscribing again
 * won't do: after a restart it is back before Keepsake's commands are, and it tries only once.
 */
export class Updates implements ReactiveController {
  private connection?: Hass["connection"];
  private subscription?: Promise<(() => Promise<void>) | void>;
  private timer?: number;

  constructor(private readonly host: { hass: Hass; home: Home; isConnected: boolean }) {}

  hostUpdate(): void {
    if (this.connection || !this.host.isConnected) return;
    this.connection = this.host.hass.connection;
    this.connection.addEventListener("ready", this.subscribe);
    this.subscribe();
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.connection?.removeEventListener("ready", this.subscribe);
    this.subscription?.then((end) => end?.()).catch(() => undefined);
    this.connection = this.subscription = undefined;
  }

  private readonly subscribe = (): void => {
    clearTimeout(this.timer);
    this.subscription = this.connection
      ?.subscribeMessage<{ topics: Topic[] }>(
        ({ topics }) => this.host.home.changed(...topics),
        { type: "keepsake/subscribe" },
        { resubscribe: false },
      )
      .catch(() => {
        this.timer = window.setTimeout(this.subscribe, RETRY_MS);
      });
  };
}
