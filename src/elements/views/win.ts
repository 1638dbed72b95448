import { html, nothing, type TemplateResult } from 'lit';
import { nextUtcMidnight } from '../../engine/daily.ts';
import { button, paragraph } from './basics.ts';
import { newBoardButton, sizeLabel } from './heading.ts';
import type { Scene } from './scene.ts';

async function share({ state, settings, messages, language, sharing, say }: Scene): Promise<void> {
  const edition = state.date ? language.formatDate(state.date) : '';
  const title = [messages.title, sizeLabel(state.size), edition].filter(Boolean).join(' · ');
  const url = settings.shareUrl
    ? Object.assign(document.createElement('a'), { href: settings.shareUrl }).href
    : location.href;
  const outcome = await sharing.share(
    `${title}\n${messages.solved(state.moves, state.hints)}`,
    url,
  );
  if (outcome === 'copied') say(({ copied }) => copied);
}

/** The next steps after a win, below the board. */
export function win(scene: Scene): TemplateResult | typeof nothing {
  const { state, messages, language, questions, replay, sharing } = scene;
  if (!state.solved) return nothing;
  const offer = newBoardButton(scene, 'accented');
  const nextDaily = state.date && !offer && language.formatTime(nextUtcMidnight(Date.now()));
  const disabled = !replay.tiles;
  // The last button stays the same element when watching starts and stops, so it keeps the focus.
  return html`<div class="win" ?inert=${!!questions.current}>
    ${nextDaily && !replay.isOpen ? paragraph(messages.nextDaily(nextDaily)) : nothing}
    <div class="row">
      ${
        replay.isOpen
          ? [
              button(
                replay.isPlaying ? messages.pause : messages.play,
                () => replay.togglePlaying(),
                { look: 'accented', disabled },
              ),
              button(messages.step, () => replay.step(), { disabled }),
            ]
          : [offer, button(messages.share, () => share(scene))]
      }
      ${
        replay.isOpen
          ? button(messages.stopWatching, () => replay.close())
          : button(messages.watch, () => replay.open())
      }
    </div>
    ${sharing.outcome === 'copied' ? paragraph(messages.copied) : nothing}
    ${
      sharing.outcome === 'by-hand'
        ? html`<label>
            <span .textContent=${messages.copyByHand}></span>
            <textarea readonly rows="4" .value=${sharing.text}></textarea>
          </label>`
        : nothing
    }
  </div>`;
}
