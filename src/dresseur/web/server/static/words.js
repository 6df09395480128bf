/** @typedef {Record<string, string | string[]>} Strings from a strings.py, in one language */

const STARTS_WITH_A_VOWEL = /^(?!oui|y[aeéiou])[aâeéèêiîoôuy]\p{L}/iu;

/**
 * A sentence with its placeholders filled. Of two forms, `values.n` picks one.
 * @param {Strings} strings
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(strings, key, values = {}) {
  const forms = strings[key];
  if (forms === undefined) throw new Error(`No sentence is named ${key}`);
  const singular = values.n === 1 || (values.n === 0 && strings.lang === "fr");
  const form = typeof forms === "string" ? forms : forms[singular ? 0 : 1];
  return form.replace(/(\b(?:d|qu)e )?\{(\w+)\}/gi, (_, before = "", name) => {
    const value = String(values[name]);
    const elides = before && strings.lang === "fr" && STARTS_WITH_A_VOWEL.test(value);
    return (elides ? `${before.slice(0, -2)}'` : before) + value;
  });
}
