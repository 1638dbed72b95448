import { join } from 'node:path';
import { describe, it } from 'node:test';
import { run } from '../support/folders.js';
import { useBrowser } from '../support/tabs.js';
import { createApp, playApp, TSCONFIG } from './support/framework.js';
import { tool } from './support/project.js';

describe('Angular', () => {
  const { visitFolder } = useBrowser();

  it('compiles strictly, mounts, hears events, changes properties, unmounts and mounts again', () => {
    const project = createApp('Angular', {
      compilerOptions: { ...TSCONFIG.compilerOptions, noEmit: false, experimentalDecorators: true },
      angularCompilerOptions: { strictTemplates: true },
    });
    run(project, [tool('ng'), 'build'], { NG_CLI_ANALYTICS: 'false' });
    return visitFolder(join(project, 'dist/app/browser'), '/', playApp);
  });
});
