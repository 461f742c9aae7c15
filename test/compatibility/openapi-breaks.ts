/** How an OpenAPI document would break a client that was written against an earlier one. Empty if it only adds. */
export function openApiBreaks(before, after) {
  const resolve = (document, node) =>
    node?.$ref
      ? resolve(
          document,
          node.$ref
            .split('/')
            .slice(1)
            .reduce((parent, key) => parent?.[key], document),
        )
      : node;
  const choicesOf = (document, schema) => {
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return choices.flatMap((choice) => choicesOf(document, resolve(document, choice)));
    return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
  };
  const tagOf = ({ type, properties }) =>
    `${type === 'integer' ? 'number' : type} ${properties?.type?.const ?? ''}`;
  const compared = new Map();

  /** What a client sends may only be allowed more. What it is sent must keep every field, and its type. */
  function compare(oldNode, newNode, sent) {
    const [old, now] = [resolve(before, oldNode), resolve(after, newNode)];
    if (!now) return [': is gone'];
    const key = oldNode.$ref && `${oldNode.$ref} ${newNode.$ref} ${sent}`;
    if (!key || !compared.has(key))
      compared.set(key, compareChoices(choicesOf(before, old), choicesOf(after, now), sent));
    return compared.get(key);
  }

  function compareChoices(olds, nows, sent) {
    const isNull = ({ type }) => type === 'null';
    const breaks = !sent && nows.some(isNull) && !olds.some(isNull) ? [': may now be null'] : [];
    for (const old of olds.filter((choice) => sent || !isNull(choice))) {
      const alike = nows.filter((now) => tagOf(now) === tagOf(old)).map((now) => compareOne(old, now, sent));
      breaks.push(
        ...(alike.sort((a, b) => a.length - b.length)[0] ?? [`: is no longer ${tagOf(old).trim()}`]),
      );
    }
    return breaks;
  }

  function compareOne(old, now, sent) {
    const breaks = [];
    const [narrow, wide] = sent ? [now, old] : [old, now];
    if (narrow.type === 'integer' && wide.type === 'number')
      breaks.push(`: changed from ${old.type} to ${now.type}`);
    const allowed = 'const' in old ? [old.const] : old.enum;
    for (const value of allowed ?? [])
      if (now.enum && !now.enum.includes(value)) breaks.push(`: lost ${value}`);
    for (const name of narrow.required ?? []) {
      if (!wide.required?.includes(name))
        breaks.push(`.${name}: is ${sent ? 'now required' : 'no longer always there'}`);
    }
    if (sent) {
      const tighter = [
        ...['maximum', 'maxLength', 'maxItems'].filter((bound) => now[bound] < (old[bound] ?? Infinity)),
        ...['minimum', 'minLength', 'minItems'].filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
        ...['pattern', 'multipleOf'].filter((rule) => now[rule] !== undefined && now[rule] !== old[rule]),
        ...(now.enum && !allowed ? ['enum'] : []),
      ];
      breaks.push(...tighter.map((bound) => `: has a tighter ${bound}`));
    }
    for (const [name, field] of Object.entries(old.properties ?? {})) {
      breaks.push(...compare(field, now.properties?.[name], sent).map((what) => `.${name}${what}`));
    }
    if (old.items) breaks.push(...compare(old.items, now.items, sent).map((what) => `[]${what}`));
    return breaks;
  }

  function compareContent(oldNode, newNode, sent) {
    return Object.entries(resolve(before, oldNode)?.content ?? {}).flatMap(([type, { schema }]) => {
      const content = resolve(after, newNode)?.content?.[type];
      return !content ? [`: lost ${type}`] : schema ? compare(schema, content.schema, sent) : [];
    });
  }

  function compareOperation(old, now) {
    if (!now) return [': is gone'];
    const asObject = ({ parameters = [] }) => ({
      type: 'object',
      properties: Object.fromEntries(parameters.map((each) => [`${each.in}.${each.name}`, each.schema])),
      required: parameters.filter(({ required }) => required).map((each) => `${each.in}.${each.name}`),
    });
    return [
      ...(old.operationId === now.operationId ? [] : [': has another operationId']),
      ...compareOne(asObject(old), asObject(now), true),
      ...compareContent(old.requestBody, now.requestBody, true).map((what) => ` body${what}`),
      ...Object.entries(old.responses).flatMap(([status, response]) =>
        (now.responses[status] ? compareContent(response, now.responses[status], false) : [': is gone']).map(
          (what) => ` ${status}${what}`,
        ),
      ),
    ];
  }

  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      compareOperation(operation, after.paths[path]?.[method]).map(
        (what) => `${method.toUpperCase()} ${path}${what}`,
      ),
    ),
  );
}
