import 'reflect-metadata';
import { GraphQLScalarType } from 'graphql';
import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Field,
  Float,
  ID,
  InputType,
  Int,
  InterfaceType,
  ObjectType,
  registerEnumType,
} from 'type-graphql';
import { z } from 'zod';
import { fieldsOf, unwrap } from '../../kernel/problems';
import { known, typeNames } from '../../kernel/schema';
import { identifiers } from '../../match/identifiers';

// type-graphql's decorators, called as functions, make a GraphQL type of each named zod schema.

export type Class = { new (): object; readonly prototype: object };
type TypeValue = object | TypeValue[];
type Direction = 'input' | 'output';

interface Typing {
  readonly type: () => TypeValue;
  readonly nullable: boolean;
  readonly description: string | undefined;
}

export interface Interface {
  readonly schema: z.ZodType;
  readonly implementations?: readonly z.ZodType[];
  /** The name of the implementation that a value is. */
  readonly resolve?: (value: Record<string, unknown>) => string | undefined;
}

const JSON_SCALAR = new GraphQLScalarType({
  ...GraphQLJSON.toConfig(),
  description: 'Any JSON value: an action, a scenario, a record or a JSON Schema.',
  specifiedByURL: undefined,
});

export function newClass(name: string): Class {
  const made = class {
    [field: string]: unknown;
  };
  return Object.defineProperty(made, 'name', { value: name });
}

export class Types {
  private readonly enums = new Map<string, object>();
  private readonly classes = new Map<string, Class>();
  private readonly meanings = new Map<string, string>();

  constructor(private readonly interfaces: Readonly<Record<string, Interface>>) {}

  /** The type of a field or an argument. An input with a default may be left out. */
  typingOf(schema: z.core.$ZodType, direction: Direction): Typing {
    const nullable =
      z.safeParse(schema, null).success ||
      (direction === 'input' ? z.safeParse(schema, undefined).success : schema instanceof z.ZodOptional);
    const type = this.typeOf(unwrap(schema), direction);
    const description =
      z.globalRegistry.get(schema)?.description ?? z.globalRegistry.get(unwrap(schema))?.description;
    return { type: () => type, nullable, description };
  }

  addFields(target: Class, fields: z.ZodRawShape, direction: Direction): void {
    for (const [name, schema] of Object.entries(fields)) {
      const { type, ...options } = this.typingOf(schema, direction);
      Field(type, options)(target.prototype, name);
    }
  }

  addArguments(target: Class, field: string, input: z.ZodRawShape): void {
    for (const [index, [name, schema]] of Object.entries(input).entries()) {
      const { type, ...options } = this.typingOf(schema, 'input');
      Arg(name, type, options)(target.prototype, field, index);
    }
  }

  classOf(schema: z.core.$ZodType, direction: Direction): Class {
    const fields = fieldsOf(schema);
    const type = known(typeNames.get(schema), `name for the object with ${Object.keys(fields).join(', ')}`);
    const name = direction === 'input' ? `${type.name}Input` : type.name;
    this.claim(name, type.description, Object.keys(fields));
    const existing = this.classes.get(name);
    if (existing) return existing;
    const target = newClass(name);
    this.classes.set(name, target);
    this.addFields(target, fields, direction);
    const { description, implements: parent } = type;
    if (direction === 'input') InputType(name, { description })(target);
    else if (name in this.interfaces) InterfaceType(name, { description })(target);
    else {
      const parents = parent ? [this.interfaceOf(parent)] : [];
      ObjectType(name, { description, implements: parents, simpleResolvers: true })(target);
    }
    return target;
  }

  /** A name has one meaning on a server. A plug-in's begin with its id, so they clash only if that id is unlucky. */
  claim(name: string, description: string, members: readonly string[]): void {
    const meaning = `"${description}" {${members.join(', ')}}`;
    const earlier = this.meanings.get(name) ?? meaning;
    if (earlier !== meaning)
      throw new Error(
        `The GraphQL name ${name} would mean both ${earlier} and ${meaning}. Rename the plug-in's action, event or type, or change its id.`,
      );
    this.meanings.set(name, meaning);
  }

  private interfaceOf(name: string): Class {
    return this.classOf(known(this.interfaces[name], 'such interface').schema, 'output');
  }

  private typeOf(schema: z.core.$ZodType, direction: Direction): TypeValue {
    if (schema instanceof z.ZodArray) return [this.typeOf(schema.element, direction)];
    if (schema instanceof z.ZodObject) return this.classOf(schema, direction);
    // One thing or a list of them, which is how GraphQL reads any list.
    const [one, many] = schema instanceof z.ZodUnion ? schema.options : [];
    if (many instanceof z.ZodArray && many.element === one) return this.typeOf(many, direction);
    if (schema instanceof z.ZodNumber) return schema.format === 'safeint' ? Int : Float;
    if (schema instanceof z.ZodBoolean) return Boolean;
    if (schema instanceof z.ZodEnum) return this.enumOf(schema);
    if (identifiers.get(schema)) return ID;
    const isText = schema instanceof z.core.$ZodString || schema instanceof z.ZodLiteral;
    return isText ? String : JSON_SCALAR;
  }

  private enumOf(schema: z.ZodEnum): object {
    const type = typeNames.get(schema);
    if (!type) return String;
    this.claim(type.name, type.description, Object.keys(schema.enum));
    const values = this.enums.get(type.name) ?? { ...schema.enum };
    if (!this.enums.has(type.name))
      registerEnumType(values, { name: type.name, description: type.description });
    this.enums.set(type.name, values);
    return values;
  }
}
