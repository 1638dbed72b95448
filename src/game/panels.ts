export type Panel = 'earlier' | 'help' | 'privacy';

/** What the player has unfolded. */
export class Panels {
  isGoalOpen = false;
  panel: Panel | null = null;

  toggleGoal(): void {
    this.isGoalOpen = !this.isGoalOpen;
  }

  toggle(panel: Panel): void {
    this.panel = panel === this.panel ? null : panel;
  }

  /** "Earlier boards" closes where it does not apply. */
  reconcile(hasEarlier: boolean): void {
    if (this.panel === 'earlier' && !hasEarlier) this.panel = null;
  }
}
