import type { LitElement } from 'lit';

export type Host = LitElement;

export const focusedIn = (host: Host): HTMLElement | null =>
  (host.shadowRoot?.activeElement ?? null) as HTMLElement | null;

export const findIn = (host: Host, selector: string): HTMLElement | null =>
  host.renderRoot.querySelector(selector);
