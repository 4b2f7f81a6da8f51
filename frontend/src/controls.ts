import { css } from "lit";

/** The look of buttons and form fields. */
export const controls = css`
  button,
  input,
  select,
  textarea {
    font: inherit;
    color: inherit;
  }
  button,
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    max-width: 100%;
    padding: 0 16px;
    border: 1px solid var(--line);
    border-radius: 20px;
    background: none;
    color: var(--accent);
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    background: var(--wash);
  }
  :host([aria-busy]) button {
    cursor: progress;
    opacity: 0.6;
  }
  button[aria-disabled="true"]:not([data-acts-on]) {
    opacity: 0.35;
    background: none;
    cursor: default;
  }
  button.danger {
    --accent: color-mix(in srgb, var(--error-color) 80%, var(--ink));
  }
  button.main {
    border-color: transparent;
    background: var(--accent);
    color: var(--card);
  }
  .flat,
  button.flat {
    border-color: transparent;
    padding: 0 10px;
  }
  button.round {
    width: 40px;
    padding: 0;
    border: none;
    color: var(--quiet);
  }
  button.item {
    display: flex;
    align-items: flex-start;
    gap: 12px;
    width: calc(100% + 16px);
    max-width: none;
    margin: 0 -8px;
    padding: 10px 8px;
    border: none;
    border-radius: 8px;
    color: inherit;
    font-weight: inherit;
    text-align: start;
  }
  button.item[aria-pressed="true"] {
    background: color-mix(in srgb, var(--primary-color) 12%, transparent);
  }
  button.switch {
    position: relative;
    width: 48px;
    padding: 0;
    border: none;
    background: none;
  }
  .switch::before,
  .switch::after {
    content: "";
    position: absolute;
    border-radius: 12px;
    transition: 0.15s;
  }
  .switch::before {
    inset: 8px 2px;
    background: color-mix(in srgb, var(--quiet) 55%, var(--card));
  }
  .switch::after {
    top: 11px;
    left: 5px;
    width: 18px;
    height: 18px;
    background: var(--card);
  }
  .switch[aria-checked="true"]::before {
    background: var(--accent);
  }
  .switch[aria-checked="true"]::after {
    left: 25px;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  @container (max-width: 500px) {
    .choices {
      flex-wrap: nowrap;
      overflow-x: auto;
      margin: -4px -16px;
      padding: 4px 16px;
      scrollbar-width: none;
    }
  }
  .choices button {
    min-height: 34px;
    padding: 0 12px;
    color: var(--quiet);
    font-weight: 400;
  }
  .choices [aria-pressed="true"] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--primary-color) 12%, transparent);
    color: var(--ink);
  }
  label {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  input,
  select,
  textarea {
    min-width: 0;
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid color-mix(in srgb, var(--quiet) 50%, transparent);
    border-radius: 8px;
    background: var(--card); /* A phone zooms in on anything smaller. */
    font-size: max(1em, 16px);
  }
  label.check {
    flex-direction: row;
    align-items: center;
    gap: 12px;
  }
  label.check input {
    flex: none;
    width: 20px;
    accent-color: var(--accent);
  }
  select {
    padding-inline-end: 32px;
    appearance: none;
    text-overflow: ellipsis;
    background:
      linear-gradient(45deg, transparent 50%, var(--quiet) 0) right 17px center / 5px 5px no-repeat,
      linear-gradient(-45deg, transparent 50%, var(--quiet) 0) right 12px center / 5px 5px no-repeat
        var(--card);
  }
  :is(input, select, textarea):focus-visible {
    outline-offset: -1px;
  }
  textarea {
    resize: vertical;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
`;
