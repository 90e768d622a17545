// `npm run lint`: formatting, lints and types. The build comes first, for the types of the wasm glue.

import './build.mjs';
import { npmTool, run, say, WASM } from './tools.mjs';

/** @type {[string, string[]][]} */
const CHECKS = [
  ...[
    'fmt --check --all',
    'fmt --check --manifest-path fuzz/Cargo.toml',
    'fmt --check --manifest-path scripts/bindgen/Cargo.toml',
    'clippy --manifest-path scripts/bindgen/Cargo.toml --target-dir target -- -D warnings',
    'clippy --workspace --all-targets --all-features -- -D warnings',
    'clippy --package fourfall-server --no-default-features -- -D warnings',
    `clippy --lib --tests --features page,worker,reader,importer,encoder,server --target ${WASM} -- -D warnings`,
    `clippy --lib --target ${WASM} -- -D warnings`,
  ].map((line) => /** @type {[string, string[]]} */ (['cargo', line.split(' ')])),
  npmTool('biome', 'ci', '--error-on-warnings'),
  npmTool('tsc'),
  npmTool('tsc', '--project', 'www/site'),
];

for (const [command, args] of CHECKS) {
  say(`${command} ${args.join(' ')}`);
  run(command, args);
}
