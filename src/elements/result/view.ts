import { html, nothing, type TemplateResult } from 'lit';
import { nextUtcMidnight } from '../../engine/dates.ts';
import { linkOf } from '../../game/link.ts';
import { resolved, withLink } from '../page/links.ts';
import { newBoardButton, sizeLabel } from '../header/view.ts';
import type { Scene } from '../scene.ts';
import { button, paragraph } from '../widgets/view.ts';

function share(scene: Scene): Promise<void> {
  const { state, settings, settled, messages, language, sharing } = scene;
  const edition = state.date ? language.formatDate(state.date) : '';
  const title = [messages.title, sizeLabel(settled.id.shape), edition].filter(Boolean).join(' · ');
  const url = withLink(
    settings.shareUrl ? resolved(settings.shareUrl) : location.href,
    linkOf(scene),
  );
  return sharing.share(`${title}\n${messages.solved(state.moves, state.hints)}`, url);
}

/** The next steps after a win, below the board. */
export function result(scene: Scene): TemplateResult | typeof nothing {
  const { state, messages, language, question, replay, sharing, dispatch, today } = scene;
  if (!state.solved) return nothing;
  const offer = newBoardButton(scene, 'accented');
  const nextDaily =
    state.date &&
    !offer &&
    !scene.settings.date &&
    language.formatTime(nextUtcMidnight(Date.parse(today)));
  const disabled = !replay?.route;
  // The last button stays the same element when watching starts and stops, so it keeps the focus.
  return html`<div class="win" ?inert=${!!question}>
    ${nextDaily && !replay ? paragraph(messages.nextDaily(nextDaily)) : nothing}
    <div class="row">
      ${
        replay
          ? [
              button(
                replay.isPlaying ? messages.pause : messages.play,
                () => dispatch('togglePlaying'),
                { look: 'accented', disabled },
              ),
              button(messages.step, () => dispatch('step'), { disabled }),
            ]
          : [offer, button(messages.share, () => share(scene))]
      }
      ${
        replay
          ? button(messages.stopWatching, () => dispatch('stopWatching'))
          : button(messages.watch, () => dispatch('watch'))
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
