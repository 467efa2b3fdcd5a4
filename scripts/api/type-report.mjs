// Prints what the compiler makes of each export, sorted, so that neither files, comments nor order show.
import ts from "typescript";
import {
  fieldsOf,
  hasFields,
  hasModifier,
  isForeign,
  isForeignReference,
  isOptional,
  parametersOf,
  typeArguments,
} from "./type-parts.mjs";

const NAMED = ts.SymbolFlags.Class | ts.SymbolFlags.Interface;
const angled = (names) => (names.length > 0 ? `<${names.join(", ")}>` : "");

/** The text of one entry point's report. */
export function typeReport({ checker, current }, specifier) {
  const everyExport = [...current.values()].flatMap((exports) => [...exports.values()]);
  const importable = new Set(everyExport.map(({ symbol }) => symbol));
  const { mentioned, print, declare } = createPrinter(checker);
  const exported = [...current.get(specifier)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, { symbol, type, value }]) => [
      ...(type ? [`export ${declare(name, symbol)}`] : []),
      ...(value ? [`export const ${name}: ${print(value)};`] : []),
    ]);
  const hidden = [];
  // Declaring one type can mention more, which the set then yields too.
  for (const symbol of mentioned) if (!importable.has(symbol)) hidden.push(declare(symbol.name, symbol));
  const rest = hidden.length > 0 ? ["// Mentioned but not importable:", ...hidden.sort()] : [];
  return `${[`// ${specifier}, written by \`npm run api\`.`, ...exported, ...rest].join("\n\n")}\n`;
}

function createPrinter(checker) {
  const mentioned = new Set();
  const open = new Set();

  function declare(name, symbol) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const parameters = ts.getEffectiveTypeParameterDeclarations(
      symbol.declarations.find((node) => !ts.isVariableDeclaration(node)),
    );
    return `type ${name}${angled(parameters.map((node) => node.name.text))} = ${shape(type)};`;
  }

  function print(type) {
    if (type.aliasSymbol && !isForeign(type.aliasSymbol))
      return mention(type.aliasSymbol, type.aliasTypeArguments ?? []);
    const isInstance = type.objectFlags & (ts.ObjectFlags.ClassOrInterface | ts.ObjectFlags.Reference);
    if (isInstance && type.symbol?.flags & NAMED && !isForeign(type.symbol))
      return mention(type.symbol, typeArguments(checker, type));
    if (open.has(type)) return "(itself)";
    open.add(type);
    const text = shape(type);
    open.delete(type);
    return text;
  }

  function mention(symbol, args) {
    mentioned.add(symbol);
    return symbol.name + angled(args.map(print));
  }

  function shape(type) {
    if (type.isUnion()) return union(type.types);
    if (isForeignReference(checker, type)) {
      const args = typeArguments(checker, type).map(print);
      return checker.isTupleType(type) ? `[${args.join(", ")}]` : type.symbol.name + angled(args);
    }
    if (hasFields(type)) return object(type);
    return type.isIntersection()
      ? `(${type.types.map(print).sort().join(" & ")})`
      : checker.typeToString(type);
  }

  function union(types) {
    const bracket = (type) =>
      types.length > 1 && type.getCallSignatures().length > 0 ? `(${print(type)})` : print(type);
    const names = new Set(types.map(bracket));
    if (names.has("true") && names.delete("false")) names.add("boolean").delete("true");
    const sorted = [...names].sort();
    return sorted.length > 6 ? sorted.map((name) => `\n  | ${name}`).join("") : sorted.join(" | ");
  }

  function optionalType(type) {
    const isPresent = ({ flags }) => !(flags & ts.TypeFlags.Undefined);
    if (!type.isUnion()) return print(type);
    const present = checker.getNonNullableType(type);
    const hasNull = type.types.some(({ flags }) => flags & ts.TypeFlags.Null);
    return hasNull ? union(type.types.filter(isPresent)) : print(present);
  }

  function signature(call) {
    const parameters = parametersOf(checker, call).map(({ name, type, rest, optional }) => {
      if (rest) return `...${name}: ${print(type)}`;
      return optional ? `${name}?: ${optionalType(type)}` : `${name}: ${print(type)}`;
    });
    const generics = angled((call.typeParameters ?? []).map(print));
    return `${generics}(${parameters.join(", ")}) => ${print(call.getReturnType())}`;
  }

  function object(type) {
    const calls = [
      ...type.getCallSignatures().map(signature),
      ...type.getConstructSignatures().map((call) => `new ${signature(call)}`),
    ];
    // What a class inherits from Error depends on the version of Node's types, not on us.
    const isInherited = (field) => type.symbol?.flags & ts.SymbolFlags.Class && isForeign(field);
    const fields = [...fieldsOf(checker, type)]
      .filter(([, field]) => !isInherited(field))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, field]) => {
        const label = hasModifier(field, ts.ModifierFlags.Readonly) ? `readonly ${name}` : name;
        const value = checker.getTypeOfSymbol(field);
        return isOptional(field) ? `${label}?: ${optionalType(value)}` : `${label}: ${print(value)}`;
      });
    const indexes = checker
      .getIndexInfosOfType(type)
      .map((index) => `[key: ${print(index.keyType)}]: ${print(index.type)}`);
    const members = [...calls, ...indexes, ...fields];
    if (members.length === 1 && calls.length === 1) return calls[0];
    if (members.length === 0) return "{}";
    return `{\n${members.map((member) => `${member};`.replace(/^/gm, "  ")).join("\n")}\n}`;
  }

  return {
    mentioned,
    print: (type) => print(type).replace(/ +$/gm, ""),
    declare: (name, symbol) => declare(name, symbol).replace(/ +$/gm, ""),
  };
}
