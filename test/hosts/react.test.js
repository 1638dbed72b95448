import { describe } from 'node:test';
import { testFramework } from './support/framework.js';

const tagWith = (props) =>
  `import 'slide-puzzle/react';\nexport default <slide-puzzle ${props} />;`;

describe('React', () =>
  testFramework('React', 'tsc', {
    'WrongMode.tsx': [tagWith('mode="weekly"'), /"weekly"/],
    'WrongSize.tsx': [tagWith('size={true}'), /'true' is not assignable/],
    'WrongName.tsx': [tagWith('sise={3}'), /'sise' does not exist/],
    'WrongDetail.tsx': [
      tagWith('onslide-puzzle-solved={(event) => event.detail.tile}'),
      /'tile' does not exist/,
    ],
  }));
