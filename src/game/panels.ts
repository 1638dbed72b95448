export type Panel = 'earlier' | 'help' | 'privacy';

/** What the player has unfolded. */
export class Panels {
  isGoalOpen = false;
  isMoreOpen = false;
  panel: Panel | null = null;

  toggleGoal(): void {
    this.isGoalOpen = !this.isGoalOpen;
  }

  toggleMore(): void {
    this.isMoreOpen = !this.isMoreOpen;
    this.panel = null;
  }

  toggle(panel: Panel): void {
    this.panel = panel === this.panel ? null : panel;
    this.isMoreOpen = panel !== 'help' && (this.isMoreOpen || !!this.panel);
  }

  /** "Earlier boards" closes where it does not apply. */
  reconcile(hasEarlier: boolean): void {
    if (this.panel === 'earlier' && !hasEarlier) this.panel = null;
  }
}
