/** esbuild plugins that keep a controller from loading what it does not use. V8 holds the text of all that it loads. */
import { isBuiltin } from 'node:module';

/**
 * Modules that a library imports for features which few installations use. With names, the library imports those at
 * its top. With none, it calls `require` only when it needs the module.
 */
const SELDOM_USED = {
  '@kubernetes/client-node/dist': {
    './gen/index.js': ['createConfiguration', 'ServerConfiguration'],
    './middleware.js': ['setHeaderMiddleware'],
    hpagent: ['HttpProxyAgent', 'HttpsProxyAgent'],
    'js-yaml': ['load'],
    'jsonpath-plus': ['JSONPath'],
    'openid-client': ['customFetch', 'discovery', 'refreshTokenGrant'],
    socks: ['SocksClient'],
    'socks-proxy-agent': ['SocksProxyAgent'],
    undici: ['Agent', 'ProxyAgent'],
  },
  fastify: {
    '@fastify/ajv-compiler': [],
    '@fastify/fast-json-stringify-compiler': [],
    '@fastify/proxy-addr': ['all', 'compile'],
    'light-my-request': [],
    semver: ['coerce', 'gt', 'satisfies'],
  },
};

const PARTS = Object.entries(SELDOM_USED).flatMap(([library, modules]) =>
  Object.entries(modules).map(([module, names]) => ({
    library,
    module,
    names,
    file: `on-use-${module.match(/[a-z]+/g).join('-')}`,
  })),
);

/** Makes each of those modules a file of its own, which is read when the library first uses it. */
export const loadOnUse = {
  name: 'load-on-use',
  setup(build) {
    const { initialOptions } = build;
    const folderOf = ({ library }) => `${initialOptions.absWorkingDir}/node_modules/${library}`;
    const partIn = (file) => PARTS.find((part) => part.file === file);
    initialOptions.entryPoints.push(...PARTS.map(({ file }) => ({ in: file, out: file })));

    build.onResolve({ filter: /^on-use-/ }, ({ path }) => ({ path, namespace: 'part' }));
    build.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: exportsOf(partIn(path)),
      resolveDir: folderOf(partIn(path)),
    }));

    const filter = new RegExp(`^(${PARTS.map(({ module }) => module.replaceAll('.', '\\.')).join('|')})$`);
    build.onResolve({ filter }, ({ path, importer }) => {
      const isFrom = ({ library }) => importer.replaceAll('\\', '/').includes(`node_modules/${library}/`);
      const part = PARTS.find((one) => one.module === path && isFrom(one));
      return part && { path: part.file, namespace: 'stand-in' };
    });
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: standInFor(partIn(path)) }));
    build.onResolve({ filter: /^\.\/on-use-/ }, ({ path }) => ({ path, external: true }));
  },
};

function exportsOf({ module, names }) {
  return `export { ${names.length > 0 ? names.join(', ') : 'default'} } from '${module}';`;
}

function standInFor({ file, names }) {
  const load = `require('./${file}.mjs')`;
  if (names.length === 0) return `module.exports = ${load}.default;`;
  return `module.exports = { ${names.map((name) => `get ${name}() { return ${load}.${name}; }`).join(', ')} };`;
}

/**
 * An `import` of one of Node's own modules reads every export, also those that load more when they are read:
 * `node:http` alone then costs 10 MiB, for a WebSocket client. `require` reads only what is used.
 */
export const requireBuiltins = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^(node:|https?$)/ }, ({ path, kind }) =>
      kind === 'import-statement' && isBuiltin(path) ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};
