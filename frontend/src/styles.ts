import { css } from "lit";
import { controls } from "./controls";

/** Every colour derives from Home Assistant's theme. */
export const palette = css`
  :host {
    --ink: var(--primary-text-color);
    --quiet: var(--secondary-text-color);
    --line: var(--divider-color);
    --card: var(--card-background-color);
    /* Mixed with the text's colour, it is readable on light and on dark. */
    --accent: color-mix(in srgb, var(--primary-color) 72%, var(--ink));
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --radius: var(--ha-card-border-radius, 12px);
  }
`;

const layout = css`
  * {
    box-sizing: border-box;
  }
  :host {
    display: block;
    min-width: 0;
    scroll-margin-top: 72px;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  pre,
  figure {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: 1.2em;
    font-weight: 500;
  }
  h3,
  strong {
    font-size: 1em;
    font-weight: 500;
  }
  ul,
  ol {
    list-style: none;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  [tabindex="-1"]:focus {
    outline: none;
  }
  .card,
  .stack {
    display: flex;
    flex-direction: column;
    gap: 16px;
    min-width: 0;
  }
  .card {
    gap: 12px;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .columns {
    display: grid;
    gap: 16px;
    align-items: start;
    grid-template-columns: minmax(0, 1fr);
  }
  @container (min-width: 820px) {
    .card {
      padding: 20px;
    }
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .end {
    justify-content: flex-end;
  }
  .row > h2 + .round,
  .row > h2 + .round + .round {
    margin-block: -8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .quiet {
    color: var(--quiet);
    font-size: 0.93em;
  }
  .text {
    white-space: pre-line;
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .clamp {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
  }
  .block {
    display: block;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: currentColor;
  }
  .list > li {
    padding: 10px 0;
  }
  .list > li + li {
    border-top: 1px solid var(--line);
  }
  .list > li:last-child {
    padding-bottom: 0;
  }
  .list > li:first-child {
    padding-top: 0;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 6px 16px;
  }
  dt {
    color: var(--quiet);
    overflow-wrap: break-word;
  }
  pre {
    padding: 12px;
    border-radius: 8px;
    background: var(--wash);
    font:
      0.9em/1.5 ui-monospace,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 8px 0;
    cursor: pointer;
    color: var(--accent);
    font-weight: 500;
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 4px;
  }
`;

const signs = css`
  .plain {
    --tone: var(--quiet);
  }
  .accent {
    --tone: var(--primary-color);
  }
  .good {
    --tone: var(--success-color);
  }
  .careful {
    --tone: var(--warning-color);
  }
  .bad {
    --tone: var(--error-color);
  }
  .chip,
  .badge,
  .notice {
    background: color-mix(in srgb, var(--tone) 13%, transparent);
  }
  .chip,
  .badge,
  .notice > .icon {
    color: color-mix(in srgb, var(--tone) 55%, var(--ink));
  }
  .chip {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    max-width: 100%;
    padding: 1px 8px;
    border-radius: 10px;
    font-size: 0.86em;
    overflow-wrap: anywhere;
  }
  .chip .icon {
    width: 13px;
    height: 13px;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
  }
  .badge .icon {
    width: 18px;
    height: 18px;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    padding: 10px 14px;
    border-radius: var(--radius);
  }
  .notice .text {
    flex-basis: 60%;
  }
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
    padding: 20px 8px;
    text-align: center;
  }
  .empty .icon {
    width: 36px;
    height: 36px;
    color: var(--quiet);
    opacity: 0.6;
  }
  .empty p {
    max-width: 32em;
    color: var(--quiet);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 16px;
    color: var(--quiet);
    font-size: 0.86em;
  }
  .legend i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 6px;
  }
  .loading {
    height: 72px;
    border-radius: 8px;
    background: var(--wash);
    animation: breathe 1s infinite alternate;
  }
  @keyframes breathe {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

export const base = [layout, controls, signs];
