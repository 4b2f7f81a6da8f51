import {
  mdiEmoticonOutline,
  mdiFlagOutline,
  mdiHeartOutline,
  mdiHistory,
  mdiLightbulbOutline,
  mdiLockOutline,
  mdiMedicalBag,
  mdiMessageOutline,
  mdiNotebookOutline,
  mdiWrenchOutline,
} from "@mdi/js";
import { html, nothing } from "lit";
import type { Home } from "../home";
import { chip, dotted, icon } from "../parts";
import type { Bank, Memory } from "../shapes";

const ICONS: Record<Bank, string> = {
  facts: mdiLightbulbOutline,
  preferences: mdiHeartOutline,
  goals: mdiFlagOutline,
  experience: mdiWrenchOutline,
  emotions: mdiEmoticonOutline,
  sessions: mdiNotebookOutline,
  history: mdiMessageOutline,
  versions: mdiHistory,
};

/** A memory in a list, as a button that opens it. */
export function memoryRow(home: Home, memory: Memory, open: () => unknown) {
  const { words } = home;
  const isRecord = ["sessions", "history", "versions"].includes(memory.bank);
  return html`<li>
    <button class="item" @click=${open}>
      <span class="badge ${isRecord ? "plain" : "accent"}">${icon(ICONS[memory.bank])}</span>
      <span class="grow">
        <span class="text clamp">${memory.text}</span>
        <span class="row wrap">
          <span class="quiet"
            >${dotted(words.name("bank", memory.bank), words.day(words.dateOf(memory.when)), words.name("source", memory.source))}</span
          >
          ${memory.person ? chip(home.nameOf(memory.person), "plain", mdiLockOutline) : nothing}
          ${memory.vital ? chip(words.say("memory.vital"), "accent", mdiMedicalBag) : nothing}
          ${memory.inferred ? chip(words.say("memory.inferred"), "careful") : nothing}
          ${memory.corrected ? chip(words.say("memory.corrected"), "careful") : nothing}
          ${memory.expired ? chip(words.say("memory.expired")) : nothing}
        </span>
      </span>
    </button>
  </li>`;
}
