import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Home } from "./home";
import type { Topic } from "./shapes";

type Host = ReactiveControllerHost & { home: Home };

/** The result of a command, asked for again when its fields or its topics change. */
export class Query<T> implements ReactiveController {
  value?: T;
  failure?: string;
  private asked?: string;
  private running = false;
  private stale = false;
  private home?: Home;
  private unlisten?: () => void;

  /** `fields` gives null while there is nothing to ask. */
  constructor(
    private readonly host: Host,
    private readonly command: string,
    private readonly topics: Topic[],
    private readonly fields: () => object | null = () => ({}),
  ) {
    host.addController(this);
  }

  /** Whether `value` may be about to change. */
  get isLoading(): boolean {
    return this.running;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.home !== this.host.home) {
      this.hostDisconnected();
      this.home = this.host.home;
      this.unlisten = this.home.listen((changed) => {
        if (changed.some((topic) => topic === "everything" || this.topics.includes(topic))) {
          this.refresh();
        }
      });
    }
    if (this.asked !== JSON.stringify(this.fields())) this.refresh();
  }

  hostDisconnected(): void {
    this.unlisten?.();
    this.home = this.asked = undefined;
  }

  /** One request runs at a time, so a slow machine is never asked faster than it answers. */
  async refresh(): Promise<void> {
    this.stale = true;
    if (this.running) return;
    this.running = true;
    while (this.stale) {
      this.stale = false;
      const fields = this.fields();
      this.asked = JSON.stringify(fields);
      try {
        this.value = fields ? await this.host.home.ask<T>(this.command, fields) : undefined;
        this.failure = undefined;
      } catch (error) {
        this.failure = await this.host.home.explain(error);
      }
      this.host.requestUpdate();
    }
    this.running = false;
  }
}
