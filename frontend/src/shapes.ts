/** What the WebSocket commands return. Times are ISO 8601. */

export type Topic =
  | "everything"
  | "day"
  | "status"
  | "memories"
  | "persona"
  | "proposals"
  | "learning"
  | "turns"
  | "reminders"
  | "roles";

export interface Overview {
  admin: boolean;
  person: string | null;
  people: { person: string; name: string }[];
  waiting: number;
  sample: boolean;
}

export interface Finding {
  id: string;
  severity: "info" | "notice" | "warning" | "critical";
  text: string;
  can_mute: boolean;
}

export interface Mute {
  id: string;
  name: string;
  until: string | null;
}

export interface Status {
  paused: boolean;
  next_runs: { job: string; at: string }[];
  briefing: { message: string; when: string; written_by: string } | null;
  quiet_hours: { start: string; end: string; now: boolean } | null;
  checked: boolean;
  findings: Finding[];
  mutes: Mute[];
  search: {
    encoder: "ready" | "loading" | "off" | "failed";
    downloaded: number;
    download_size: number;
    indexed: number;
    pending: number;
  };
}

/** One with no name is Home Assistant's own notifications. */
export interface Channel {
  id: string;
  name: string | null;
}

export interface ChecklistSteps {
  assist: boolean;
  unlinked_logins: string[];
  unlinked_chats: string[];
  unreachable: string[];
  channels: Channel[];
}

export interface Reminder {
  id: string;
  text: string;
  person: string | null;
  person_name: string | null;
  from: string | null;
  due: string | null;
  /** In words. */
  when: string;
  repeat: string | null;
  status: "waiting" | "delivered" | "held" | "unconfirmed";
  delivered: string | null;
  message: boolean;
}

export interface ReminderPage {
  reminders: Reminder[];
  total: number;
  people: { id: string; name: string }[];
}

export interface DeviceRole {
  entity_id: string;
  name: string;
  role: string;
  chosen: boolean;
  choices: string[];
}

export interface Entry {
  id: string;
  time: string;
  kind: "event" | "interaction" | "memory" | "error";
  text: string;
  source: string;
  person: string | null;
  speaker: string | null;
  reply: string | null;
}

export const BANKS = [
  "facts",
  "preferences",
  "goals",
  "experience",
  "emotions",
  "sessions",
  "history",
  "versions",
] as const;
export type Bank = (typeof BANKS)[number];

export interface Memory {
  id: string;
  bank: Bank;
  text: string;
  when: string;
  source: string;
  person: string | null;
  tags: string[];
  expires: string | null;
  expired: boolean;
  corrected: boolean;
  inferred: boolean;
  faded: boolean;
  vital: boolean;
  reinforced: number;
  speaker: string | null;
  details: Record<string, unknown>;
}

export interface MemoryPage {
  memories: Memory[];
  total: number;
  next: string | null;
  banks: Partial<Record<Bank, number>>;
}

export interface MemoryStory {
  memory: Memory;
  earlier: Memory[];
  sources: Memory[];
  may_change_owner: boolean;
}

export interface ImportReport {
  imported: number;
  skipped: number;
  reasons: Record<string, number>;
  private?: number;
  unknown_people?: string[];
}

export type Traits = Record<string, string | string[]>;

export interface Persona {
  soul: Traits;
  guidelines: string[];
}

export interface Backtest {
  text: string;
  replayed: boolean;
  start: string;
  end: string;
  runs: { at: string; by_hand: boolean }[];
  manual: string[];
}

interface Party {
  via: string;
  name: string | null;
}

export interface DescriptionNode {
  text: string;
  children: DescriptionNode[];
}

export interface Proposal {
  id: string;
  digest: string;
  status: string;
  title: string;
  description: DescriptionNode[];
  reason: string | null;
  undo: string;
  if_ignored: string;
  preview: string;
  previous: string;
  touches: { entity_id: string; name: string }[];
  warnings: string[];
  sensitive: boolean;
  backtest: Backtest | null;
  created: string;
  expires: string;
  asked_by: Party;
  decided_by: Party | null;
  decided: string | null;
  result: string | null;
  can_undo: boolean;
  can_reopen: boolean;
}

export interface AuditEntry {
  at: string;
  event: string;
  title: string;
  who: string | null;
  via: string | null;
  detail: string | null;
}

export interface Habit {
  id: string;
  text: string;
  evidence: string;
  hits: number;
  chances: number;
  last_seen: string | null;
  status: "kept" | "fading";
  grid: number[][];
  proposal_id: string | null;
}

export interface Rule {
  id: string;
  phrases: string[];
  does: string[];
  origin: string;
  enabled: boolean;
  room: string | null;
  private: boolean;
  problem: string | null;
  uses: number;
  can_export: boolean;
  automation_id: string | null;
}

export interface UsageDay {
  date: string;
  with_model: number;
  without_model: number;
}

export interface Version {
  version: number;
  when: string;
  cause: string;
  /** The cause in the home's language, with the version that it undid or went back to. */
  title: string;
  can_undo: boolean;
  summary: string;
  current: boolean;
}

export interface Change {
  text: string;
  what: string;
  file: string;
  field: string;
  before: string | null;
  after: string | null;
}

export interface Turn {
  id: string;
  when: string;
  text: string;
  reply: string;
  route: string;
  outcome: "answered" | "not_understood" | "failed";
  speaker: string | null;
  channel: string;
}

export interface Trace extends Turn {
  agent: string | null;
  recalled: Memory[];
  tools: { name: string; failed: boolean }[];
  prompt: string;
}
