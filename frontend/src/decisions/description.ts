import { css, html, nothing, type TemplateResult } from "lit";
import type { DescriptionNode } from "../shapes";

export const descriptionStyles = css`
  .description p {
    margin-block: 4px;
    white-space: pre-wrap;
  }
  .description ul {
    margin-inline-start: 4px;
    padding-inline-start: 12px;
    border-inline-start: 2px solid color-mix(in srgb, var(--accent) 55%, transparent);
  }
`;

const branch = ({ text, children }: DescriptionNode): TemplateResult =>
  html`<p class="text">${text}</p>
    ${
      children.length
        ? html`<ul>
            ${children.map((child) => html`<li>${branch(child)}</li>`)}
          </ul>`
        : nothing
    }`;

/** What a proposal does, whole. A rule down the side marks what is inside a step. */
export const descriptionTree = (nodes: DescriptionNode[]) =>
  html`<div class="description">${nodes.map(branch)}</div>`;
