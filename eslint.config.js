import js from "@eslint/js";
import typescript from "typescript-eslint";

/** Each layer may import only those before it. */
const LAYERS = [
  "stats",
  "work",
  "language",
  "polity",
  "corpus",
  "readers",
  "text",
  "neural",
  "measures",
  "figures",
  "report",
  "sections",
  "study",
  "replication",
  "app",
  "cli",
];

const importsPointUp = LAYERS.slice(0, -1).map((layer, position) => {
  const banned = [...LAYERS.slice(position + 1), ...(layer === "measures" ? ["readers"] : [])];
  const pattern = { regex: `^(\\.\\./)+(${banned.join("|")})/`, message: "Imports point up the list of layers." };
  return { files: [`src/${layer}/**`], rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] } };
});

export default typescript.config(
  { ignores: ["dist", "study", "hustings-demo", "hustings-sample"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["src/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "VariableDeclarator[id.type=ArrayPattern] > ArrayExpression.init:not(:has(> SpreadElement))",
          message: "Declare each variable on its own.",
        },
      ],
    },
  },
  importsPointUp,
);
