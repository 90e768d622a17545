// `#engine-imports`: the glue's functions, in the order that the engine's module numbers them.

declare const glue: WebAssembly.ModuleImports;
export default glue;
