import { html, nothing, type TemplateResult } from 'lit';
import type { Scene } from '../scene.ts';
import { button, paragraph } from '../widgets/view.ts';
import { outcomeText } from '../wording.ts';

/** A browser needs the address only until the download has begun. */
const DOWNLOAD_MS = 10_000;

async function saveCopy({ dispatch, today }: Scene): Promise<void> {
  const file = new Blob([await dispatch('exportProgress')], { type: 'application/json' });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), {
    href,
    download: `slide-puzzle-${today}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function privacy(scene: Scene): TemplateResult {
  const { settings, messages, outcome, dispatch } = scene;
  const chooseFile = ({ target }: Event): void =>
    ((target as Element).parentElement?.querySelector('input') as HTMLInputElement).click();
  const loadCopy = ({ target }: Event): void => {
    const chooser = target as HTMLInputElement;
    const [file] = chooser.files ?? [];
    if (file) void dispatch('importProgress', file);
    // Otherwise the same file could not be chosen twice.
    chooser.value = '';
  };
  return html`${paragraph(settings.save ? messages.privacySaved : messages.privacyUnsaved)}
    ${settings.save ? paragraph(`${messages.privacySafari} ${messages.deleteScope}`) : nothing}
    ${settings.privacyUrl ? html`<a href=${settings.privacyUrl} .textContent=${messages.privacyLink}></a>` : nothing}
    <div class="row">
      ${button(messages.saveCopy, () => saveCopy(scene))} ${button(messages.loadCopy, chooseFile)}
      <input type="file" hidden @change=${loadCopy} />
      ${settings.save ? button(messages.deleteProgress, () => dispatch('askToDelete')) : nothing}
    </div>
    ${outcome === null ? nothing : paragraph(outcomeText(outcome, messages), 'outcome')}`;
}
