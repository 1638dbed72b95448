import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { settings } from './settings.mjs';

const properties = settings.filter(({ isNative }) => !isNative);

function propTypes() {
  const props = (nameOf) =>
    properties
      .map(
        (row) =>
          `  /** ${row.description} */\n  '${nameOf(row)}'?: ${row.inTemplates} | null | undefined;`,
      )
      .join('\n');
  return [
    `/** What React and Vue templates may pass. */\nexport interface Props {\n${props((row) => row.name)}\n}`,
    `/** The same, under the attributes' names. */\nexport interface AttributeProps {\n${props((row) => row.attribute)}\n}\n`,
  ].join('\n\n');
}

/** A mapped type cannot give a setter a wider type than its getter, so each pair is written out. */
function accessorTypes() {
  const pairs = properties.map(
    ({ name, description, gives, takes }) => `    /** ${description} */
    get ${name}(): ${gives};
    set ${name}(value: Given${takes ? `<${takes}>` : ''});`,
  );
  return `import { LitElement } from 'lit';
import type { Mode } from '../engine/puzzle-id.ts';
/** A setter takes its own type, or whatever the attribute takes. Null restores the default. */
type Given<Value = string> = Value | string | null | undefined;
/** The attributes of \`<slide-puzzle>\` and their properties. The settings table describes them. */
export declare abstract class ConfigurableElement extends LitElement {
    #private;
${pairs.join('\n')}
}
export {};
`;
}

export function buildDeclarations() {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'scripts/build/tsconfig.json'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  // These are written as declarations, because compiling them would need React and Vue.
  cpSync('integrations/types', 'dist/types', { recursive: true });
  writeFileSync('dist/types/props.d.ts', propTypes());
  writeFileSync('dist/types/elements/configurable-element.d.ts', accessorTypes());
}

const isPublic = ({ name, privacy }) =>
  !/^[#[]|^SEAM/.test(name) && (privacy ?? 'public') === 'public';

function analysed(path) {
  const source = ts.createSourceFile(
    path,
    readFileSync(path, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const manifest = create({ modules: [source] });
  return [manifest, manifest.modules[0].declarations.find(({ kind }) => kind === 'class')];
}

function moduleOf(path, declaration) {
  const reference = { name: declaration.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'js', name: declaration.name, declaration: reference },
      { kind: 'custom-element-definition', name: declaration.tagName, declaration: reference },
    ],
  };
}

/** Describes the package as it is published: two modules that each export one element. */
export function buildManifest() {
  const [manifest, element] = analysed('src/elements/slide-puzzle.ts');
  const [, set] = analysed('src/set/slide-puzzle-set.ts');
  const fields = properties.map(({ name, gives, attribute, description }) => ({
    kind: 'field',
    name,
    type: { text: gives },
    attribute,
    description,
  }));
  const declaration = {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: [...fields, ...element.members.filter(isPublic)],
    attributes: settings.map(({ attribute, name, description, gives, isNative }) => ({
      name: attribute,
      description,
      type: { text: gives },
      ...(!isNative && { fieldName: name }),
    })),
  };
  manifest.modules = [
    moduleOf('dist/index.js', declaration),
    moduleOf('dist/set.js', {
      ...set,
      superclass: { name: 'HTMLElement' },
      members: set.members.filter(isPublic),
    }),
  ];
  writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
