import { Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Puzzle } from './puzzle';

@Component({
  selector: 'app-root',
  imports: [Puzzle],
  template: `
    <button id="resize" (click)="size.set(7 - size())">Resize</button>
    <button id="toggle" (click)="isShown.set(!isShown())">Toggle</button>
    @if (isShown()) {
      <app-puzzle [size]="size()" />
    }
  `,
})
class App {
  readonly size = signal(3);
  readonly isShown = signal(true);
}

void bootstrapApplication(App);
