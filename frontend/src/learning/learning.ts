import { html, nothing } from "lit";
import { element } from "../parts";
import { View } from "../view";
import "./habits";
import "./roles";
import "./rules";
import "./usage";
import "./versions";

@element("keepsake-learning")
export class Learning extends View {
  protected override render() {
    const { home } = this;
    return html`<div class="columns">
      <div class="stack">
        <keepsake-habits .home=${home}></keepsake-habits>
        <keepsake-rules .home=${home}></keepsake-rules>
      </div>
      <div class="stack">
        <keepsake-usage .home=${home}></keepsake-usage>
        ${home.overview.admin ? html`<keepsake-versions .home=${home}></keepsake-versions><keepsake-roles .home=${home}></keepsake-roles>` : nothing}
      </div>
    </div>`;
  }
}
