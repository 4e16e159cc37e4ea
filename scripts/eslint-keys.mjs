// An ESLint rule. Preact reuses an element for the next one of the same tag that has no key. So a
// key of the pad can become Save during its own click, and the browser then submits the form.
// The usual `jsx-key` rules see neither conditions nor the small functions that draw a button.

// Text alone may be reused. A component is taken to hold a control.
const CONTROL = /<(a|button|input|select|summary|textarea|[A-Z]\w*)[\s>]/;
const FUNCTIONS = ["ArrowFunctionExpression", "FunctionDeclaration", "FunctionExpression"];

const isFunction = (node) => FUNCTIONS.includes(node?.type);

const hasKey = ({ openingElement }) =>
  Boolean(openingElement?.attributes.some(({ name }) => name?.name === "key"));

/** Undefined for a component or a fragment. */
function tagOf({ openingElement }) {
  const name = openingElement?.name.name;
  return /^[a-z]/.test(name ?? "") ? name : undefined;
}

function returnedBy(statement) {
  switch (statement?.type) {
    case "ReturnStatement":
      return [statement.argument];
    case "BlockStatement":
      return statement.body.flatMap(returnedBy);
    case "IfStatement":
      return [statement.consequent, statement.alternate].flatMap(returnedBy);
    default:
      return [];
  }
}

function create(context) {
  const { sourceCode } = context;
  const reported = new Set();
  const holdsControl = (element) => CONTROL.test(sourceCode.getText(element));

  /** The function or the value that a name was given in this file. */
  function definitionOf(identifier) {
    for (let scope = sourceCode.getScope(identifier); scope; scope = scope.upper) {
      const [definition] = scope.set.get(identifier.name)?.defs ?? [];
      if (definition?.type === "FunctionName") return definition.node;
      if (definition) return definition.node.id === definition.name ? definition.node.init : null;
    }
    return null;
  }

  /** The elements that an expression may come to. For a function, those that it may return. */
  function outcomesOf(node, visiting = []) {
    if (!node || visiting.includes(node)) return [];
    const among = (...nodes) => nodes.flatMap((one) => outcomesOf(one, [...visiting, node]));
    if (isFunction(node)) return among(...(node.expression ? [node.body] : returnedBy(node.body)));
    switch (node.type) {
      case "JSXElement":
      case "JSXFragment":
        return [node];
      case "ConditionalExpression":
        return among(node.consequent, node.alternate);
      case "LogicalExpression":
        return among(node.left, node.right);
      case "CallExpression":
        return among(node.callee);
      case "Identifier":
        return among(definitionOf(node));
      default:
        return [];
    }
  }

  function requireKeys(elements, messageId) {
    for (const element of elements.filter(holdsControl)) {
      if (hasKey(element) || reported.has(element)) continue;
      reported.add(element);
      context.report({ node: element.openingElement ?? element, messageId });
    }
  }

  /** Of elements that may take each other's place, those with a control and one tag need keys. */
  function checkRivals(elements) {
    const controls = elements.filter((one) => tagOf(one) && holdsControl(one));
    const hasRival = (one) => controls.filter((other) => tagOf(other) === tagOf(one)).length > 1;
    requireKeys(controls.filter(hasRival), "swapped");
  }

  function checkChildren({ children }) {
    const conditional = children
      .map(({ expression }) => expression)
      .filter((one) => ["ConditionalExpression", "LogicalExpression"].includes(one?.type));
    checkRivals(conditional.flatMap((one) => outcomesOf(one)));
  }

  return {
    "CallExpression[callee.property.name=/^(map|flatMap|from)$/]": (call) =>
      requireKeys(outcomesOf(call.arguments.at(-1)), "listed"),
    ArrayExpression: ({ elements }) =>
      requireKeys(
        elements.flatMap((one) => outcomesOf(one)),
        "listed",
      ),
    "JSXElement, JSXFragment": checkChildren,
    ":function, ConditionalExpression": (node) => checkRivals(outcomesOf(node)),
  };
}

export default {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      listed: "A control in a list needs a key.",
      swapped: "A control that can take another's place needs a key of its own.",
    },
  },
  create,
};
