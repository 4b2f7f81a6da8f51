/** Longer than a double click, and than it takes to notice that something has moved. */
const SETTLE_MS = 700;
const SAME_PLACE_PX = 4;

interface Sighting {
  subject: string | undefined;
  x: number;
  y: number;
}

/**
 * Lets a tap act only on what was seen. A button that changes something says what it acts on, in
 * `data-acts-on`. It takes no tap for a moment after it has appeared, moved or got another subject,
 * whether an earlier tap did that or an update from the house.
 */
export class TapGuard {
  private readonly roots = new Set<ParentNode>();
  private readonly held = new Map<HTMLElement, { timer: number; keysToo: boolean }>();
  private before?: Map<HTMLElement, Sighting>;

  constructor(host: HTMLElement) {
    host.addEventListener("click", (event) => this.check(event), { capture: true });
  }

  /** Call it before `root` is drawn again. */
  willDraw(root: ParentNode): void {
    if (!this.before) {
      this.before = this.look();
      requestAnimationFrame(() => this.compare());
    }
    this.roots.add(root);
  }

  forget(root: ParentNode): void {
    this.roots.delete(root);
  }

  /** Call it before something that covers the page goes, since a tap may be on its way to it. */
  uncover(cover: Element): void {
    const { top, bottom } = cover.getBoundingClientRect();
    for (const button of this.look().keys()) {
      const place = button.getBoundingClientRect();
      if (place.bottom > top && place.top < bottom) this.hold(button, false);
    }
  }

  private look(): Map<HTMLElement, Sighting> {
    const buttons = [...this.roots].flatMap((root) => [
      ...root.querySelectorAll<HTMLElement>("[data-acts-on]"),
    ]);
    return new Map(
      buttons.map((button) => {
        const { x, y } = button.getBoundingClientRect();
        return [button, { subject: button.dataset.actsOn, x, y }];
      }),
    );
  }

  private compare(): void {
    const { before } = this;
    if (!before) return;
    this.before = undefined;
    for (const [button, now] of this.look()) {
      const then = before.get(button);
      if (then && then.subject !== now.subject) this.hold(button, true);
      else if (!then || Math.hypot(now.x - then.x, now.y - then.y) > SAME_PLACE_PX)
        this.hold(button, false);
    }
  }

  /** A key goes to the focused button wherever that is, so only a new subject stops it. */
  private hold(button: HTMLElement, keysToo: boolean): void {
    const earlier = this.held.get(button);
    clearTimeout(earlier?.timer);
    const timer = window.setTimeout(() => {
      this.held.delete(button);
      button.removeAttribute("aria-disabled");
    }, SETTLE_MS);
    this.held.set(button, { timer, keysToo: keysToo || Boolean(earlier?.keysToo) });
    button.setAttribute("aria-disabled", "true");
  }

  private check(event: MouseEvent): void {
    const button = event
      .composedPath()
      .find((each): each is HTMLElement => each instanceof HTMLElement && "actsOn" in each.dataset);
    if (!button) return;
    this.compare();
    const held = this.held.get(button);
    if (held && (held.keysToo || event.detail > 0)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.hold(button, true);
    }
  }
}
