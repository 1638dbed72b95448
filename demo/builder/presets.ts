// The designs to start from. Each sets the boards, the picture and the controls, and keeps the rest.

import { SAMPLE, SAMPLE_ALT } from './picture.ts';

const WITH_SAMPLE = `${new URLSearchParams({ image: SAMPLE, 'image-alt': SAMPLE_ALT })}`;

const PRESETS: Record<string, string> = {
  numbers: '',
  photo: WITH_SAMPLE,
  day: 'image=pictures/{date}.jpg&heading=Picture of the day&sizes=4x3&modes=daily&aspect=1.5',
  children: `${WITH_SAMPLE}&image-position=top&sizes=3x2&modes=practice&shuffle=light&solved-text=Well done!&hide=hint&hide=status&hide=share&hide=watch`,
};

const PICTURE = ['image', 'image-alt', 'image-position', 'aspect'];
const BOARDS_AND_CONTROLS = ['kind', 'sizes', 'modes', 'shuffle', 'hide'];

/** The form's values with a preset applied. The author's own words stay, and their picture stands in for the sample. */
export function withPreset(values: URLSearchParams, name: string): URLSearchParams {
  const all = Object.values(PRESETS).map((query) => new URLSearchParams(query));
  const isOwn = (field: string): boolean =>
    !!values.get(field) && all.every((other) => other.get(field) !== values.get(field));
  const preset = new URLSearchParams(PRESETS[name]);
  const keepsPicture = preset.get('image') === SAMPLE && isOwn('image');
  const replaced = [
    ...BOARDS_AND_CONTROLS,
    ...(keepsPicture ? [] : PICTURE),
    ...['heading', 'solved-text'].filter((field) => !isOwn(field)),
  ];
  return new URLSearchParams([
    ...[...values].filter(([field]) => !replaced.includes(field)),
    ...[...preset].filter(([field]) => replaced.includes(field)),
  ]);
}
