import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';

export function buildDeclarations() {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'scripts/build/tsconfig.json'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  // These are written as declarations, because compiling them would need React and Vue.
  cpSync('integrations/types', 'dist/types', { recursive: true });
}

const isPublic = ({ name, privacy }) => !name.startsWith('#') && (privacy ?? 'public') === 'public';

/** Describes the package as it is published: one module that exports one element. */
export function buildManifest() {
  const modules = ['configurable-element', 'slide-puzzle'].map((name) => {
    const path = `src/elements/${name}.ts`;
    return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  });
  const manifest = create({ modules });
  const [base, element] = manifest.modules.map(({ declarations }) =>
    declarations.find(({ kind }) => kind === 'class'),
  );
  const own = (list) => list.filter(({ inheritedFrom }) => !inheritedFrom);
  const declaration = {
    ...element,
    superclass: base.superclass,
    members: [...base.members, ...own(element.members)].filter(isPublic),
    attributes: [...base.attributes, ...own(element.attributes)],
  };
  const reference = { name: element.name, module: 'dist/index.js' };
  manifest.modules = [
    {
      kind: 'javascript-module',
      path: reference.module,
      declarations: [declaration],
      exports: [
        { kind: 'js', name: element.name, declaration: reference },
        { kind: 'custom-element-definition', name: element.tagName, declaration: reference },
      ],
    },
  ];
  writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
