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
          `  /** ${row.description} */\n  '${nameOf(row)}'?: ${row.type} | null | undefined;`,
      )
      .join('\n');
  return [
    `/** What React and Vue templates may pass. */\nexport interface Props {\n${props((row) => row.name)}\n}`,
    `/** The same, under the attributes' names. */\nexport interface AttributeProps {\n${props((row) => row.attribute)}\n}\n`,
  ].join('\n\n');
}

function describeAccessors(path) {
  let text = readFileSync(path, 'utf8');
  for (const { name, description } of properties) {
    const getter = `    get ${name}()`;
    if (!text.includes(getter)) throw new Error(`The setting ${name} has no accessor.`);
    text = text.replace(getter, () => `    /** ${description} */\n${getter}`);
  }
  writeFileSync(path, text);
}

export function buildDeclarations() {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'scripts/build/tsconfig.json'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
  // These are written as declarations, because compiling them would need React and Vue.
  cpSync('integrations/types', 'dist/types', { recursive: true });
  writeFileSync('dist/types/props.d.ts', propTypes());
  describeAccessors('dist/types/elements/configurable-element.d.ts');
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
  const described = (member) => {
    const { attribute, description } = settings.find(({ name }) => name === member.name) ?? {};
    return { ...member, attribute, description };
  };
  const declaration = {
    ...element,
    superclass: base.superclass,
    members: [...base.members.map(described), ...own(element.members)].filter(isPublic),
    attributes: settings.map(({ attribute, name, description, isNative }) => ({
      name: attribute,
      description,
      type: base.members.find((member) => member.name === name)?.type ?? { text: 'string' },
      ...(!isNative && { fieldName: name }),
    })),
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
