/** The part of the object that Home Assistant gives a custom panel, which this one uses. */
export interface Hass {
  language: string;
  locale: { time_format: string };
  config: { time_zone: string };
  themes: { darkMode: boolean };
  dockedSidebar: string;
  connection: {
    subscribeMessage<T>(
      listener: (event: T) => void,
      message: object,
      options: { resubscribe: boolean },
    ): Promise<() => Promise<void>>;
    addEventListener(event: "ready", listener: () => void): void;
    removeEventListener(event: "ready", listener: () => void): void;
  };
  callWS<T>(message: object): Promise<T>;
  fetchWithAuth(path: string, init: RequestInit): Promise<Response>;
  loadBackendTranslation(
    category: string,
    domain: string,
  ): Promise<(key: string, values?: object) => string>;
}

export interface HassError {
  code?: string | number;
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: object;
}
