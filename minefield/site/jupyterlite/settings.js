// JupyterLite spends a quarter of its start on its settings. These are the short ways.

/**
 * @typedef {object} Schema
 * @property {unknown} [default]
 * @property {string} [$ref]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema} [items]
 * @property {Schema[]} [allOf]
 * @property {Schema[]} [oneOf]
 *
 * @typedef {{id: string, raw: string, schema: Schema, data?: object}} Plugin
 * @typedef {{validateData(plugin: Plugin, populate?: boolean): unknown}} Validator
 *
 * @typedef {object} Settings
 * @property {(file: string) => Promise<Plugin[]>} _getAll
 * @property {Promise<{keys(): Promise<string[]>, getItem(id: string): unknown}>} storage
 * @property {(id: string) => Promise<Plugin>} fetch
 * @property {(query?: string) => Promise<unknown>} list
 */

/**
 * For any one plugin's settings, JupyterLite fetches every plugin's schema again, and
 * asks its database about each of them in turn.
 * @param {Settings} settings
 */
export function readOnlyWhatIsAsked(settings) {
  const { fetch, list } = settings;
  /** @type {Record<string, Promise<Plugin[]>>} */
  const schemas = {};
  /** @param {string} file */
  const schemasIn = (file) => {
    schemas[file] ??= settings._getAll(file);
    return schemas[file];
  };
  /** The settings as if they had only some plugins. @param {(plugin: Plugin) => boolean} isWanted */
  const narrowed = (isWanted) => {
    /** @param {string} file */
    const _getAll = async (file) =>
      structuredClone((await schemasIn(file)).filter(isWanted));
    const storage = settings.storage.then(async (all) => {
      const stored = await all.keys();
      return { getItem: (id = "") => (stored.includes(id) ? all.getItem(id) : null) };
    });
    return Object.setPrototypeOf({ _getAll, storage, list }, settings);
  };
  settings.fetch = (id) =>
    fetch.call(
      narrowed((plugin) => plugin.id === id),
      id,
    );
  settings.list = (query) =>
    list.call(
      narrowed(() => true),
      query,
    );
}

/**
 * JupyterLab compiles each plugin's schema, twice, to check the user's settings and fill
 * in the rest. Where the user has set nothing, there is nothing to check.
 * @param {() => Validator} makeTheirs
 * @returns {Validator}
 */
export function quickValidator(makeTheirs) {
  /** @type {Validator | undefined} */
  let theirs;
  return {
    validateData(plugin, populate = true) {
      if (plugin.raw.trim() !== "{}") {
        theirs ??= makeTheirs();
        return theirs.validateData(plugin, populate);
      }
      const composite = {};
      fillIn(composite, plugin.schema, plugin.schema);
      if (populate) plugin.data = { composite, user: {} };
      return null;
    },
  };
}

/** Give a value the defaults that it lacks. @param {any} value @param {Schema} schema @param {Schema} whole */
function fillIn(value, schema, whole) {
  if (!value || typeof value !== "object") return;
  if (schema.$ref) {
    const steps = schema.$ref.split("/").slice(1);
    fillIn(value, steps.reduce((part, step) => Object(part)[step], whole) ?? {}, whole);
  }
  for (const part of schema.allOf ?? []) fillIn(value, part, whole);
  for (const { $ref } of schema.oneOf ?? []) fillIn(value, { $ref }, whole);
  if (Array.isArray(value)) {
    for (const item of value) fillIn(item, schema.items ?? {}, whole);
    return;
  }
  for (const [name, part] of Object.entries(schema.properties ?? {})) {
    if (value[name] === undefined && part.default !== undefined) {
      value[name] = structuredClone(part.default);
    }
    fillIn(value[name], part, whole);
  }
}
