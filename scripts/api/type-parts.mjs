// What the report and the comparison both ask of a type.
import ts from "typescript";

/** Whether it is declared by TypeScript, Node or a dependency. */
export const isForeign = (symbol) =>
  symbol?.declarations?.every((node) => node.getSourceFile().fileName.includes("/node_modules/")) ?? false;

/** An array, a tuple, or a class or interface that is not ours. It is known by its name and type arguments. */
export const isForeignReference = (checker, type) =>
  checker.isTupleType(type) ||
  (isForeign(type.symbol) && Boolean(type.symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface)));

export const typeArguments = (checker, type) =>
  type.objectFlags & ts.ObjectFlags.Reference
    ? checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
    : [];

/** Whether it is made of fields. `string & {}` is not. */
export const hasFields = (type) =>
  type.isIntersection() ? type.types.every(hasFields) : Boolean(type.flags & ts.TypeFlags.Object);

export const isOptional = (property) => Boolean(property.flags & ts.SymbolFlags.Optional);

export const hasModifier = (symbol, flag) =>
  Boolean(symbol.valueDeclaration && ts.getCombinedModifierFlags(symbol.valueDeclaration) & flag);

/** The public fields by name. The compiler's own name for a symbol key holds a counter, so it is spelled out. */
export function fieldsOf(checker, type) {
  const isPublic = ({ name }) => name !== "prototype" && !name.startsWith("#");
  return new Map(
    checker
      .getPropertiesOfType(type)
      .filter((field) => isPublic(field) && !hasModifier(field, ts.ModifierFlags.Private))
      .map((field) => [field.name.replace(/^__@(\w+)@\d+$/, "[Symbol.$1]"), field]),
  );
}

export const parametersOf = (checker, signature) =>
  signature.parameters.map((symbol) => {
    const node = symbol.valueDeclaration;
    const rest = Boolean(node?.dotDotDotToken);
    const optional = rest || Boolean(node && checker.isOptionalParameter(node));
    const declared = checker.getTypeOfSymbol(symbol);
    // A parameter with a default takes `undefined`, although its declared type does not say so.
    const type = node?.initializer ? checker.getNullableType(declared, ts.TypeFlags.Undefined) : declared;
    return { name: symbol.name.replace(/^__\d+$/, "options"), type, rest, optional };
  });
