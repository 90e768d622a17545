// Guards what a public entry exports until its module has started.

/**
 * Makes a function or a class say what is missing, where the glue would fail on an undefined value.
 * @template {Function} T
 * @param {T} target
 * @param {() => boolean} isReady
 * @param {string} name The module's, for the message.
 * @returns {T}
 */
export function afterInit(target, isReady, name) {
  const check = () => {
    if (!isReady()) throw new Error(`the ${name} is not loaded: await init() first`);
  };
  return new Proxy(target, {
    apply: (_, self, values) => check() ?? Reflect.apply(target, self, values),
    construct: (_, values, made) => check() ?? Reflect.construct(target, values, made),
  });
}
